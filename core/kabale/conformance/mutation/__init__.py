"""Small changes to a spec, which measure how strong its scenarios are."""
