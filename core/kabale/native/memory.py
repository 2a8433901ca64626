"""Typed addresses, which Python and the compiled search use alike.

Numba counts references to every array that a function is given, which costs more than a move
does. So the search works on raw memory that a `Heap` owns, through pointers with no bounds checks.
"""

from __future__ import annotations

import ctypes
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, ClassVar, Self, TypeVar, get_type_hints

import numpy as np

WORD = 8
_BLOCK = 1 << 14


class Pointer:
    """An address. What a `Heap` makes has its length in the word before it, so it iterates."""

    __slots__ = ("address",)
    width: ClassVar[int]

    def __init__(self, address: int) -> None:
        self.address = address

    def __add__(self, items: int) -> Self:
        return type(self)(self.address + items * self.width)

    def __bool__(self) -> bool:
        return self.address != 0

    def __len__(self) -> int:
        return ctypes.c_int64.from_address(self.address - WORD).value


class _Numbers(Pointer):
    __slots__ = ()
    item: ClassVar[Any]

    def __getitem__(self, at: int) -> int:
        return int(self.item.from_address(self.address + at * self.width).value)

    def __setitem__(self, at: int, value: int) -> None:
        self.item.from_address(self.address + at * self.width).value = value

    def __iter__(self) -> Iterator[int]:
        return iter(self.read(len(self)))

    def read(self, count: int) -> list[int]:
        return list((self.item * count).from_address(self.address)[:])

    def write(self, values: Sequence[int]) -> None:
        (self.item * len(values)).from_address(self.address)[:] = values


class Ints(_Numbers):
    """Signed 64-bit numbers."""

    __slots__ = ()
    width, item = WORD, ctypes.c_int64


class Bytes(_Numbers):
    """Signed 8-bit numbers."""

    __slots__ = ()
    width, item = 1, ctypes.c_int8


class Record(Pointer):
    """A word for each annotated field: a number or a pointer. `record[n]` is the nth neighbour."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        cls.width = WORD * len(cls.__annotations__)
        for at, name in enumerate(cls.__annotations__):
            setattr(cls, name, _field(name, at * WORD))

    def __getitem__(self, at: int) -> Self:
        return self + at

    def __iter__(self) -> Iterator[Self]:
        return (self + at for at in range(len(self)))

    def set(self, **fields: int | Pointer) -> Self:
        for name, value in fields.items():
            getattr(type(self), name).fset(self, value)
        return self


@cache
def fields_of(record: Any) -> dict[str, type]:
    """The names and types of the fields of a class of records, in order."""
    hints = get_type_hints(record)
    return {name: hints[name] for name in record.__annotations__}


def _field(name: str, offset: int) -> property:
    word_at = ctypes.c_int64.from_address

    def read(record: Record) -> Any:
        kind: type = type(record)
        return fields_of(kind)[name](word_at(record.address + offset).value)

    def write(record: Record, value: int | Pointer) -> None:
        word = value.address if isinstance(value, Pointer) else value
        word_at(record.address + offset).value = word

    return property(read, write)


P = TypeVar("P", bound=Pointer)


class Heap:
    """Owns zeroed memory, which stays where it is for as long as the heap lives."""

    def __init__(self) -> None:
        self.size = 0
        self._blocks: list[object] = []
        self._free = self._end = 0

    def new(self, kind: type[P], count: int = 1) -> P:
        needed = WORD + -(-count * kind.width // WORD) * WORD
        if self._free + needed > self._end:
            block = np.zeros(max(needed, _BLOCK) // WORD, np.int64)
            self._blocks.append(block)
            self.size += block.nbytes
            self._free = block.ctypes.data
            self._end = self._free + block.nbytes
        Ints(self._free)[0] = count
        pointer = kind(self._free + WORD)
        self._free += needed
        return pointer

    def ints(self, values: Sequence[int]) -> Ints:
        numbers = self.new(Ints, len(values))
        numbers.write(values)
        return numbers

    def bytes(self, values: bytes) -> Bytes:
        numbers = self.new(Bytes, len(values))
        ctypes.memmove(numbers.address, values, len(values))
        return numbers
