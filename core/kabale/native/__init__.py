"""The Numba engine: the kernel's rules on flat memory, compiled once for all rule sets.

Importing this package imports nothing, so that `instructions` can be asked without Numba.
"""
