"""Recorded behaviour: pins and traces."""
