"""Seeded play, and positions arranged for the checks."""
