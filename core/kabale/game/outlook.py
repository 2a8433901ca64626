"""Looking ahead as the player can: without the cards that have not been seen."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from kabale.game.history import Entry, replaced, shift
from kabale.kernel import Move, Position
from kabale.kernel.internal import carry_out, counters_of, pack_of, position_from, stacks_of
from kabale.kernel.ir.conditions import SEED
from kabale.kernel.play.changes import Change, Flip, Shift

Appearance = tuple[tuple[tuple[int, ...], ...], tuple[int, ...]]


class Outlook(NamedTuple):
    """A position that holds nothing but what the player knows.

    Its unseen cards are stand-ins, in a fixed order, and its seed is 0. After a move that turns
    one up, or that shuffles, it is no longer `certain`: it is one way that things could go.
    """

    position: Position
    unseen: tuple[tuple[bool, ...], ...]
    certain: bool = True

    @classmethod
    def of(cls, entry: Entry) -> Outlook:
        real = entry.position
        unseen = tuple(tuple(not entry.knows(each) for each in ids) for ids in entry.ids)
        piles = [
            list(zip(*pile, strict=True)) for pile in zip(stacks_of(real), unseen, strict=True)
        ]
        known = Counter(max(card, ~card) for pile in piles for card, veiled in pile if not veiled)
        spare = iter(sorted((Counter(pack_of(real.rules.deck)) - known).elements(), reverse=True))
        stacks = tuple(
            tuple(~next(spare) if veiled else card for card, veiled in pile) for pile in piles
        )
        return cls(position_from(real.rules, stacks, replaced(counters_of(real), SEED, 0)), unseen)

    def after(self, move: Move) -> Outlook:
        """The outlook after a legal move."""
        changes: list[Change] = []
        position = carry_out(self.position, move, changes)
        unseen = list(self.unseen)
        for change in changes:
            if isinstance(change, Shift):
                shift(unseen, change)
            elif not isinstance(change, Flip) or unseen[change.pile][change.at]:
                return Outlook(position, (), certain=False)
        return Outlook(position, tuple(unseen))


def appearance(position: Position) -> Appearance:
    """The position as it looks: every face-down card is alike, and there is no seed."""
    return tuple(map(_masked, stacks_of(position))), replaced(counters_of(position), SEED, 0)


@lru_cache(maxsize=4096)
def _masked(stack: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([card if card >= 0 else -1 for card in stack])
