"""Simulated players, who know only what has been seen."""
