"""A number for every action, and for every set of piles that could give cards together.

A set's number does not depend on the position. It is the set's place in the kernel's order of
moves, among all the choices of piles that are no longer than the longest possible set.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import comb
from operator import attrgetter

from kabale.kernel import Move
from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.selections import choices_by_size
from kabale.kernel.ir.tables import Action, Collect, Tables
from kabale.kernel.play.kinds.actions import meanings

NUMBER_BITS = 58  # what a move's word has left for its number


def numbered_actions(tables: Tables) -> dict[Move, list[Action]]:
    """Each action with its meanings, in the order of their numbers."""
    return {move: each for move, each in meanings(tables).items() if each}


@dataclass(frozen=True)
class SetRange:
    """The numbers of the sets that one pile takes. `first` is that of no cards at all."""

    target: int
    ways: tuple[Collect, ...]
    sources: tuple[int, ...]
    longest: int
    most_legal: int  # in one position
    first: int

    @property
    def end(self) -> int:
        return self.first + self.subsets(0, self.longest)

    def subsets(self, place: int, most: int) -> int:
        """How many choices of up to `most` piles there are, from this place in `sources` on."""
        return sum(comb(len(self.sources) - place, size) for size in range(most + 1))

    def number(self, piles: Sequence[int]) -> int:
        """Each pile in turn skips the choice so far, and all that go on with an earlier pile."""
        number, start = self.first, 0
        for size, pile in enumerate(piles):
            place, left = bisect_left(self.sources, pile), self.longest - size
            number += 1 + self.subsets(start, left) - self.subsets(place, left)
            start = place + 1
        return number

    def piles(self, number: int) -> list[int]:
        rest, piles = number - self.first, list[int]()
        for place, pile in enumerate(self.sources):
            with_it = self.subsets(place + 1, self.longest - len(piles) - 1)
            if 0 < rest <= with_it:
                piles.append(pile)
                rest -= 1
            elif rest:
                rest -= with_it
        return piles


@fact
def set_ranges(tables: Tables) -> tuple[SetRange, ...]:
    ranges: list[SetRange] = []
    for target, group in groupby(tables.sets, attrgetter("target")):
        ways = tuple(group)
        counts = [choices_by_size(tables, way) for way in ways]
        sources = tuple(sorted({pile for way in ways for pile in way.sources}))
        longest, most_legal = max(map(len, counts)), sum(map(sum, counts))
        first = ranges[-1].end if ranges else 0
        ranges.append(SetRange(target, ways, sources, longest, most_legal, first))
    return tuple(ranges)
