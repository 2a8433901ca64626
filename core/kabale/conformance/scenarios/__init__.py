"""Scenario files: their words, and running them."""
