"""The Numba engine: the kernel's rules on flat memory, compiled once for all rule sets.

`boards.Boards` plays many games from Python, and other compiled code calls `dealer`, `finder`,
`steps` and `referee` directly. Importing this package imports nothing, so that
`instructions` can be asked without Numba.
"""
