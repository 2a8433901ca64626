"""Typed addresses, which Python and compiled code use alike.

Numba counts references to every array that a function is given, which costs more than a move
does. So the engine works on raw memory that a `Heap` owns, through pointers whose bounds are
checked only in the mode that `bounds` describes.
"""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, ClassVar, Self, TypeVar, get_type_hints

import numpy as np
from numpy.typing import NDArray

from kabale.native.bounds import CHECKED, real, register, release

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
        return ctypes.c_int64.from_address(real(self.address, 0) - WORD).value


class _Numbers(Pointer):
    __slots__ = ()
    item: ClassVar[Any]

    def __getitem__(self, at: int) -> int:
        return (self + at).read(1)[0]

    def __setitem__(self, at: int, value: int) -> None:
        (self + at).write([value])

    def __iter__(self) -> Iterator[int]:
        return iter(self.read(len(self)))

    def read(self, count: int) -> list[int]:
        return list(self._items(count)[:])

    def write(self, values: Sequence[int]) -> None:
        self._items(len(values))[:] = values

    def _items(self, count: int) -> Any:
        return (self.item * count).from_address(real(self.address, count * self.width))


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


def _checked_word(address: int) -> ctypes.c_int64:
    return ctypes.c_int64.from_address(real(address, WORD))


def _field(name: str, offset: int) -> property:
    word_at = _checked_word if CHECKED else ctypes.c_int64.from_address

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
        self._registered: list[int] = []
        if CHECKED:
            weakref.finalize(self, release, self._registered)

    def new(self, kind: type[P], count: int = 1, spare: int = 0) -> P:
        """So many items. The `spare` ones that follow them do not count in the length."""
        size = (count + spare) * kind.width
        needed = WORD + -(-size // WORD) * WORD
        if self._free + needed > self._end:
            block = np.zeros(max(needed, _BLOCK) // WORD, np.int64)
            self._blocks.append(block)
            self.size += block.nbytes
            self._free = block.ctypes.data
            self._end = self._free + block.nbytes
        ctypes.c_int64.from_address(self._free).value = count
        start = self._free + WORD
        self._free += needed
        return kind(self._register(start, size) if CHECKED else start)

    def adopt(self, kind: type[P], array: NDArray[Any]) -> P:
        """Keep a contiguous array alive, and point at it. The pointer has no length."""
        self._blocks.append(array)
        self.size += array.nbytes
        start = array.ctypes.data
        return kind(self._register(start, array.nbytes) if CHECKED else start)

    def _register(self, start: int, size: int) -> int:
        self._registered.append(register(start, size))
        return self._registered[-1]

    def ints(self, values: Sequence[int]) -> Ints:
        numbers = self.new(Ints, len(values))
        numbers.write(values)
        return numbers

    def bytes(self, values: bytes) -> Bytes:
        numbers = self.new(Bytes, len(values))
        ctypes.memmove(real(numbers.address, len(values)), values, len(values))
        return numbers
