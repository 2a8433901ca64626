"""The games of a vector environment in the Numba engine."""
