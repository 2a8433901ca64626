"""The words of a spec in plain English, for the rules text and for refusals."""
