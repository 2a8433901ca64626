"""A board that plays by the tables with labels, and logs each labelled step that fires."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from kabale.kernel.ir.labels import Labelled
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.steps import Steps
from kabale.kernel.play.board import Board
from kabale.kernel.play.rulebook import Rulebook


class Firing(NamedTuple):
    """It stands in the log after the changes that the step made."""

    label: str
    own_pile: int | None
    card: int  # or `NO_CARD`
    counters: tuple[tuple[int, int, int], ...]  # each that it changed, by how much, and to what


class Announcer(Board):
    __slots__ = ("_firings", "_told")

    def __init__(
        self, book: Rulebook, stacks: Sequence[Stack], counters: Sequence[int], log: list[Any]
    ) -> None:
        super().__init__(book, stacks, counters, log)
        self.tables = book.labelled
        self._firings = log
        self._told = [0] * len(counters)  # for each counter, the sum of the changes in firings

    def run(self, steps: Steps) -> None:
        for step in steps:
            if isinstance(step, Labelled):
                self._announce(step)
            else:
                super().run((step,))

    def _announce(self, step: Labelled) -> None:
        changed, card, before = self.changed, self.card, self._untold()
        self.run(step.steps)
        if self.changed == changed:
            return
        counters = []
        for at, (old, new) in enumerate(zip(before, self._untold(), strict=True)):
            if at > SEED and new != old:
                counters.append((at, new - old, self.counters[at]))
                self._told[at] += new - old
        pile = None if step.pile is None else self.pile_at(step.pile)
        is_named = pile is not None and 0 <= pile < len(self.tables.piles)
        self._firings.append(Firing(step.label, pile if is_named else None, card, tuple(counters)))

    def _untold(self) -> list[int]:
        """The counters less what was told, so that a step leaves out the firings inside it."""
        return [value - told for value, told in zip(self.counters, self._told, strict=True)]
