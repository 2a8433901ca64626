"""Reading the bits of a word."""

from __future__ import annotations

from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from kabale.native.jit import inlined


@inlined
def lowest_bit(word: int) -> int:
    return int(trailing_zeros(word))


@inlined
def bit_length(word: int) -> int:
    return 64 - int(leading_zeros(word))
