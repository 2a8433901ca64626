"""How near a win a position is, and how well its cards lie, for any rule set.

Both read the tables and the face-up cards alone.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from kabale.kernel import Position
from kabale.kernel.analysis import goals
from kabale.kernel.analysis.foundations import builds_both_ways, first_cards, ladders, turns_home
from kabale.kernel.internal import counters_of, referee_of, stacks_of, tables_of
from kabale.kernel.ir.operands import BASE
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Landing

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
    return goals.distance(tables_of(position.rules).win.test, referee_of(position))


def distance_to_deal(position: Position) -> int:
    """The same for the conditions on dealing from the stock."""
    referee = referee_of(position)
    checks = (check for deal in tables_of(position.rules).deals[:1] for check in deal.when)
    return sum(goals.distance(check.test, referee) for check in checks)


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
    tables, base = tables_of(start.rules), counters_of(start)[BASE]
    homes, firsts = tables.with_role("foundations"), first_cards(tables, stacks_of(start), base)
    one_way = [
        0 if builds_both_ways(tables.piles[at]) else cards
        for at, cards in zip(homes, firsts, strict=True)
    ]
    return turns_home(ladders(tables, one_way, base))
