"""How near a win a position is, and how well its cards lie, for any rule set.

Both read the tables and the face-up cards alone.
"""

from __future__ import annotations

from functools import cache, reduce
from itertools import pairwise
from operator import or_

from kabale.kernel import Position
from kabale.kernel.card_rules import kinds_in, mask_of
from kabale.kernel.internal import referee_of, stacks_of, tables_of
from kabale.kernel.ir.conditions import NO_CARD, Count, PluginTest, Size, Test
from kabale.kernel.ir.tables import Landing
from kabale.kernel.play.referee import Referee, Stack

_NEARER = 30  # for each step toward the win
_HOME = 5
_HIDDEN = 24
_UNPLAYED = {"stock": 22, "waste": 22, "reserve": 26, "cells": 14}
_SPACE = 14
_BREAK = 8  # a card that lies on one it could not be built on
_SEAM = 3  # a card that cannot move along with the one under it
_BLOCK = 10  # a card that lies over one which must go home before it


def distance(position: Position) -> int:
    """Roughly how many cards or piles still fail the condition for a win."""
    return _gap(tables_of(position.rules).win.test, referee_of(position), True)


def distance_to_deal(position: Position) -> int:
    """The same for the conditions on dealing from the stock."""
    referee = referee_of(position)
    checks = (check for deal in tables_of(position.rules).deals[:1] for check in deal.when)
    return sum(_gap(check.test, referee, True) for check in checks)


class Appraiser:
    """Rates the positions of the game that began with `start`."""

    def __init__(self, start: Position) -> None:
        self._piles = tables_of(start.rules).piles
        self._turns = _turns_home(start)
        self._pile_worth = cache(self._rate_pile)

    def worth(self, position: Position) -> int:
        """Higher is better. Turning a stock over changes nothing."""
        piles = sum(map(self._pile_worth, range(len(self._piles)), stacks_of(position)))
        return piles - _NEARER * distance(position)

    def _rate_pile(self, at: int, stack: Stack) -> int:
        pile = self._piles[at]
        if pile.role == "foundations":
            return _HOME * len(stack)
        if pile.role != "tableau":
            return -_UNPLAYED.get(pile.role, 0) * len(stack)
        if not stack:
            return _SPACE
        total = -_HIDDEN * sum(card < 0 for card in stack) - _BLOCK * self._blockers(stack)
        build = next(
            (a.build for a in pile.accepts if a.build and a.landing is Landing.PLACE), None
        )
        if build is not None:
            run = next((lift.run for lift in pile.lifts if lift.run), build)
            for onto, card in pairwise(stack):
                if not build.allows(card, onto):
                    total -= _BREAK
                elif not run.allows(card, onto):
                    total -= _SEAM
        return total

    def _blockers(self, stack: Stack) -> int:
        turns = [self._turns[card] for card in stack if card in self._turns]
        return sum(turn > min(turns[:at]) for at, turn in enumerate(turns) if at)


def _turns_home(start: Position) -> dict[int, int]:
    """For each card that goes home in a set order, how many cards go before it."""
    tables, referee = tables_of(start.rules), referee_of(start)
    kinds = range(len(tables.deck.cards))
    turns: dict[int, int] = {}
    for at in tables.with_role("foundations"):
        pile = tables.piles[at]
        for accept in pile.accepts:
            build = accept.build
            if build is None or any(build.allows(0, card) for card in kinds_in(build.rows[0])):
                continue  # it builds both ways, or not at all
            referee.source = referee.target = at
            first = accept.empty.test.candidates(referee) & pile.only.test.candidates(referee)
            cards = mask_of(c for c in stacks_of(start)[at][:1] if c >= 0) or first & mask_of(kinds)
            reached = turn = 0
            while cards := cards & ~reached:
                turns |= {card: min(turn, turns.get(card, turn)) for card in kinds_in(cards)}
                reached, turn = reached | cards, turn + 1
                cards = reduce(or_, (build.rows[card] for card in kinds_in(cards)))
    return turns


def _gap(test: Test, referee: Referee, wanted: bool) -> int:
    """How far the test is from giving the wanted answer."""
    if isinstance(test, PluginTest):  # it could read a hidden card
        return 0
    if isinstance(test, Size) and wanted and not test.hidden:
        size = sum(map(len, map(referee.stack, test.piles)))
        return max(test.least - size, size - test.most, 0)
    if isinstance(test, Count) and wanted:
        fails = len(test.tests) - test.most
        return _nearest(test, referee, True, test.least) + _nearest(test, referee, False, fails)
    if isinstance(test, Count) and test.least == 1 and test.most >= len(test.tests):
        return _nearest(test, referee, False, len(test.tests))
    return int(test.holds(referee, NO_CARD) != wanted)


def _nearest(test: Count, referee: Referee, wanted: bool, count: int) -> int:
    if count <= 0:
        return 0
    return sum(sorted([_gap(each, referee, wanted) for each in test.tests])[:count])
