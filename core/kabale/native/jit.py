"""What compiled source is written with: two marks for its functions, and a few machine operations.

All of it is plain Python, so the source can be imported, and its records written, without Numba.
`lowering` says what each compiles to.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from kabale.native.memory import Bytes, Ints
from kabale.native.records import CHUNK

F = TypeVar("F", bound=Callable[..., Any])

MARKED: list[Callable[..., Any]] = []


def native(function: F) -> F:
    """Let compiled code call a function, by its annotations. Its numbers have 64 bits, and wrap."""
    vars(function)["inline"] = False
    MARKED.append(function)
    return function


def inlined(function: F) -> F:
    """As `native`, for a function that is too small or too busy to be called."""
    vars(native(function))["inline"] = True
    return function


def shift_right(word: int, bits: int) -> int:
    """Shift a word as if it had no sign."""
    return word % (1 << 64) >> bits


def remainder(word: int, divisor: int) -> int:
    """The remainder of a word that has no sign."""
    return word % (1 << 64) % divisor


def lowest_bit(word: int) -> int:
    return (word & -word).bit_length() - 1


def bit_length(word: int) -> int:
    return word.bit_length()


def bit_count(word: int) -> int:
    return (word % (1 << 64)).bit_count()


def word_at(cards: Bytes) -> int:
    """Eight cards as one word, the first in the lowest bits."""
    return Ints(cards.address)[0]


def set_word(cards: Bytes, word: int) -> None:
    Ints(cards.address)[0] = word


def reversed_word(word: int) -> int:
    """The same eight cards in the other order."""
    return int.from_bytes(word.to_bytes(8, "little", signed=True), "big", signed=True)


def prefetch(memory: Ints) -> None:
    """Have the processor begin to fetch what will soon be read."""


def copy_chunk(target: Bytes, source: Bytes) -> None:
    target.write(source.read(CHUNK))


def clear(memory: Bytes, size: int) -> None:
    memory.write([0] * size)


def expect(claim: bool) -> None:
    """An assertion that only the checked mode compiles."""
    assert claim
