"""How near a win a position is, and how well its cards lie, for any rule set.

Both read the tables and the face-up cards alone.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from kabale.game.tastes import build_of, taste_for
from kabale.kernel import Position
from kabale.kernel.analysis import goals
from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.foundations import builds_both_ways, first_cards, ladders, turns_home
from kabale.kernel.internal import counters_of, referee_of, stacks_of, tables_of
from kabale.kernel.ir.conditions import NEVER
from kabale.kernel.ir.operands import BASE, UNBOUNDED
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Check, PileRules, Tables

_SAFETY = 3  # for each step that the game is from being lost
_SAFE_ENOUGH = 40
_REMEMBERED = 10_000  # ratings of piles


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
        self._tables = tables = tables_of(start.rules)
        piles = _pile_rater(tables, tuple(sorted(_turns_home(start).items())))
        self.pile_worth, self.taste = piles.worth, piles.taste
        self.can_lose = tables.lose != Check(NEVER)

    def worth(self, position: Position) -> int:
        """Higher is better. Turning a stock that goes round changes nothing."""
        stacks = stacks_of(position)
        worth = sum(map(self.pile_worth, range(len(stacks)), stacks))
        if self.can_lose:
            margin = goals.distance(self._tables.lose.test, referee_of(position))
            worth += _SAFETY * min(margin, _SAFE_ENOUGH)
        return worth - self.taste.nearer * distance(position)


class _PileRater:
    def __init__(self, tables: Tables, turns: tuple[tuple[int, int], ...]) -> None:
        self._piles, self.taste, self._turns = tables.piles, taste_for(tables), dict(turns)
        self.worth = lru_cache(_REMEMBERED)(self._rate)

    def _rate(self, at: int, stack: Stack) -> int:
        pile, taste = self._piles[at], self.taste
        if pile.role == "foundations":
            return taste.home * len(stack)
        if pile.role == "tableau":
            return -self._disorder(pile, stack) if stack else taste.space
        if pile.role == "waste" and taste.buried:
            return -taste.unplayed * len(stack) - taste.buried * sum(self._lateness(stack))
        if pile.role in ("stock", "waste"):
            return -taste.unplayed * len(stack)
        if not pile.lifts or pile.role == "aside":  # its cards are out of play
            return 0
        return -(taste.cell if pile.role == "cells" else taste.reserve) * len(stack)

    def _disorder(self, pile: PileRules, stack: Stack) -> int:
        taste, late = self.taste, self._lateness(stack)
        total = taste.hidden * sum([card < 0 for card in stack]) + taste.late * sum(late)
        if (build := build_of(pile)) is not None:
            run = next((lift.run for lift in pile.lifts if lift.run), build)
            for (onto, card), is_late in zip(pairwise(stack), late[1:], strict=True):
                if not build.allows(card, onto):
                    total += taste.broken + taste.stray * is_late
                elif not run.allows(card, onto):
                    total += taste.seam
        return total

    def _lateness(self, stack: Stack) -> list[bool]:
        """For each card, whether one under it goes home sooner."""
        late, soonest = [], UNBOUNDED
        for turn in map(self._turns.get, stack):
            late.append(turn is not None and turn > soonest)
            if turn is not None and turn < soonest:
                soonest = turn
        return late


_pile_rater = fact(_PileRater)  # one hint meets much the same piles as the next


def _turns_home(start: Position) -> dict[int, int]:
    """For each card that goes home in a set order, how many cards go before it."""
    tables, base = tables_of(start.rules), counters_of(start)[BASE]
    homes, firsts = tables.with_role("foundations"), first_cards(tables, stacks_of(start), base)
    one_way = [
        0 if builds_both_ways(tables.piles[at]) else cards
        for at, cards in zip(homes, firsts, strict=True)
    ]
    return turns_home(ladders(tables, one_way, base))
