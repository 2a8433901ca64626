"""Faults of a spec that loads."""
