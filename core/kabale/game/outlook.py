"""Looking ahead as the player can: without the cards that have not been seen."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from kabale.game.history import Entry
from kabale.game.tracking import replaced
from kabale.kernel import IllegalMove, Move, Position
from kabale.kernel.analysis.counters import idle_counters
from kabale.kernel.analysis.win_terms import terms_of_win
from kabale.kernel.internal import (
    carry_out,
    counters_of,
    is_settled,
    position_from,
    quick_plan,
    referee_of,
    stacks_of,
    tables_of,
)
from kabale.kernel.ir.operands import SEED
from kabale.kernel.marks import left_over
from kabale.kernel.play.changes import Change, Flip, Reorder, Shift

Appearance = tuple[tuple[tuple[int, ...], ...], tuple[int, ...]]


class Outlook(NamedTuple):
    """A position that holds nothing but what the player knows.

    Its unseen cards are stand-ins, in a fixed order, and its seed is 0. After a move that turns
    one up, or that shuffles, it is no longer `certain`: it is one way that things could go.
    With `unseen` empty, it is that of a solver, who knows every card and every shuffle.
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
        known = (card for pile in piles for card, veiled in pile if not veiled)
        spare = iter(sorted(left_over(real.rules.deck, known), reverse=True))
        stacks = tuple(
            tuple(~next(spare) if veiled else card for card, veiled in pile) for pile in piles
        )
        return cls(position_from(real.rules, stacks, replaced(counters_of(real), SEED, 0)), unseen)

    def after(self, move: Move) -> Outlook:
        """The outlook after a legal move."""
        if not self.unseen:
            return Outlook(self.position.apply(move), ())
        if is_settled(self.position) and (plan := quick_plan(self.position, move)):
            return self._after_plain(move, *plan)
        if not (self.has_unseen() or tables_of(self.position.rules).counters[SEED].shown):
            # Nothing can come to light, so a redeal need not be followed card by card.
            position = _without_idle(carry_out(self.position, move), self.position)
            return Outlook(position, tuple([(False,) * len(each) for each in stacks_of(position)]))
        changes: list[Change] = []
        position = _without_idle(carry_out(self.position, move, changes), self.position)
        unseen = list(self.unseen)
        certain = True
        for change in changes:
            if isinstance(change, Shift):
                change.carry(unseen)
            elif isinstance(change, Flip):
                certain &= not unseen[change.pile][change.at]
            elif isinstance(change, Reorder):
                certain, unseen[change.pile] = False, (True,) * len(unseen[change.pile])
        return Outlook(position, tuple(unseen), certain)

    def attempt(self, move: Move) -> Position | None:
        """After a move that is legal in the real game. None if a rule refuses it the stand-ins."""
        try:
            return self.position.apply(move)
        except IllegalMove:
            return None

    def _after_plain(
        self, move: Move, source: int, target: int, size: int, turns_up: bool
    ) -> Outlook:
        """Face-up cards go from one pile to another, and the card under them may turn up."""
        position, unseen = self.position.apply(move), list(self.unseen)
        left = unseen[source] = unseen[source][:-size]
        unseen[target] += (False,) * size
        return Outlook(position, tuple(unseen), not (turns_up and left and left[-1]))

    def has_unseen(self) -> bool:
        return any(map(any, self.unseen))


def distance(position: Position) -> int:
    """Roughly how many cards or piles still fail what can be seen of the condition for a win."""
    referee = referee_of(position)
    return sum([term(referee) for term in terms_of_win(referee.tables)])


def appearance(position: Position) -> Appearance:
    """The position as it looks: every face-down card is alike, and no seed or idle count shows."""
    counters = list(counters_of(position))
    for at in SEED, *idle_counters(tables_of(position.rules)):
        counters[at] = 0
    return tuple(map(masked, stacks_of(position))), tuple(counters)


def _without_idle(position: Position, before: Position) -> Position:
    """Counters that decide nothing stand still, or no position would ever come round again."""
    idle = idle_counters(tables_of(position.rules), scoring=True)
    if not idle:
        return position
    pairs = enumerate(zip(counters_of(before), counters_of(position), strict=True))
    counters = tuple(old if at in idle else new for at, (old, new) in pairs)
    return position_from(position.rules, stacks_of(position), counters)


@lru_cache(maxsize=4096)
def masked(stack: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([card if card >= 0 else -1 for card in stack])
