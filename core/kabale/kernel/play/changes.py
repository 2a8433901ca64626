"""The smallest changes to a table. Each move is a sequence of them, and each can be undone.

Places in a pile count from 0 at the bottom.
"""

from __future__ import annotations

from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Shift(NamedTuple):
    """`size` cards leave the source from place `at` and, in order, enter the target at `to`."""

    source: int
    at: int
    size: int
    target: int
    to: int

    def reverse(self) -> Shift:
        return Shift(self.target, self.to, self.size, self.source, self.at)

    def carry(self, piles: list[tuple[T, ...]]) -> tuple[T, ...]:
        """Do the same to anything that is kept card by card, and return what moved."""
        source, at, size, target, to = self
        moved = piles[source][at : at + size]
        piles[source] = piles[source][:at] + piles[source][at + size :]
        piles[target] = piles[target][:to] + moved + piles[target][to:]
        return moved


class Flip(NamedTuple):
    """One card turns over where it lies."""

    pile: int
    at: int

    def reverse(self) -> Flip:
        return self


class Recast(NamedTuple):
    """One card gains or loses marks where it lies, and so changes its kind."""

    pile: int
    at: int
    was: int
    kind: int

    def reverse(self) -> Recast:
        return Recast(self.pile, self.at, self.kind, self.was)


class Reorder(NamedTuple):
    """A pile is shuffled: place i gets the card that was at `order[i]`."""

    pile: int
    order: tuple[int, ...]

    def reverse(self) -> Reorder:
        places = range(len(self.order))
        return Reorder(self.pile, tuple(sorted(places, key=self.order.__getitem__)))


Change = Shift | Flip | Recast | Reorder
