"""The code that Numba compiles, once for all rule sets, and the records that it reads.

It mirrors the kernel's `conditions`, `referee`, `board` and `steps`, on flat memory.
"""
