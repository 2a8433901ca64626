"""Checks that a rule set, or another engine, does what the rules say."""
