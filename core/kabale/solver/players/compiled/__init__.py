"""What Numba compiles for the players. They play on boards of the engine."""
