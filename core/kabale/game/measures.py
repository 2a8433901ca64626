"""How near a win a position is, and how well its cards lie, for any rule set.

Both read the tables and the face-up cards alone.
"""

from __future__ import annotations

from itertools import pairwise

from kabale.kernel import Position
from kabale.kernel.conditions import NO_CARD, Count, PluginTest, Size, Test
from kabale.kernel.referee import Referee, Stack
from kabale.kernel.tables import Action, PileRules

_NEARER = 40  # for each step toward the win
_HOME = 10
_HIDDEN = 16
_UNPLAYED = {"stock": 14, "waste": 14, "reserve": 18, "cells": 5}
_SPACE = 8
_BREAK = 6  # a card that lies on one it could not be built on
_SEAM = 3  # a card that cannot move along with the one under it


def distance(position: Position) -> int:
    """Roughly how many cards or piles still fail the condition for a win."""
    return _gap(position.rules._tables.win.test, position._referee(), True)


def worth(position: Position) -> int:
    """Higher is better. Turning a stock over changes nothing."""
    piles = zip(position.rules._tables.piles, position._stacks, strict=True)
    return sum([_pile_worth(*each) for each in piles]) - _NEARER * distance(position)


def _gap(test: Test, referee: Referee, wanted: bool) -> int:
    """How far the test is from giving the wanted answer."""
    if isinstance(test, PluginTest):  # it could read a hidden card
        return 0
    if isinstance(test, Size) and wanted and not test.hidden:
        size = sum([len(referee.stack(pile)) for pile in test.piles])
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


def _pile_worth(pile: PileRules, stack: Stack) -> int:
    if pile.role == "foundations":
        return _HOME * len(stack)
    if pile.role != "tableau":
        return -_UNPLAYED.get(pile.role, 0) * len(stack)
    if not stack:
        return _SPACE
    total = -_HIDDEN * sum([card < 0 for card in stack]) if min(stack) < 0 else 0
    build = next((a.build for a in pile.accepts if a.build and a.action is Action.PLACE), None)
    if build is not None:
        run = next((lift.run for lift in pile.lifts if lift.run), build)
        for onto, card in pairwise(stack):
            if not build.allows(card, onto):
                total -= _BREAK
            elif not run.allows(card, onto):
                total -= _SEAM
    return total
