"""A cache that is read by indexing, which costs less than a call."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A table that fills itself, and starts over rather than grow without limit."""

    __slots__ = ("_make", "_most")

    def __init__(self, make: Callable[[K], V], most: int = 2048) -> None:
        self._make = make
        self._most = most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._make(key)
        return value
