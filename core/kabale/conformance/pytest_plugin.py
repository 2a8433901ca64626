"""Collects scenario files as tests."""
