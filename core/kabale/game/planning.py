"""A best-first search for a better table, through what the player knows."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from random import Random

from kabale.game.guard import LoopGuard
from kabale.game.history import is_redeal
from kabale.game.measures import distance
from kabale.game.outlook import Outlook, appearance, masked
from kabale.kernel import Move, Position
from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.goals import pull_to_win
from kabale.kernel.analysis.symmetry import like_piles
from kabale.kernel.internal import is_settled, may_advance, quick_plan, stacks_of, tables_of
from kabale.kernel.ir.scene import Stack
from kabale.kernel.play.quick_moves import Plan

WIN = 10**12
MOVE_COST = 2  # a plan must be worth its length
_POINT = 2  # of the score

# Effort is counted, not timed, so that a hint is the same on every machine.
_GLANCE, _VISIT, _TRIAL = 1, 8, 12  # rating a plain move, listing a table's, and making any other
_PER_CARD = 3

# A table to search from: its rank (three numbers), the best value on the way, its worth and its
# fingerprint; the plan's first move; and its outlook, or the one before and a move not yet made.
_Lead = tuple[int, int, int, int, int, int, Move | None, Outlook, Move | None]

_like_piles = fact(like_piles)


class Planner:
    """Finds the first move of the plan that gains most, and more than `bar`.

    A plan ends where it would show an unseen card. It passes no table that the game has shown, and
    none twice, even with like piles exchanged. As the search goes best first, it finds the same
    plan again, or a better one, a move later.
    """

    def __init__(self, guard: LoopGuard, bar: int) -> None:
        self._guard, self._appraiser, start = guard, guard.appraiser, guard.outlook.position
        tables = tables_of(start.rules)
        self._likes, self._chance = _like_piles(tables), Random(0)
        self._prints: dict[tuple[int, Stack], int] = {}
        self._known: list[dict[Stack, tuple[int, int]]] = [{} for _ in tables.piles]
        self._plain: dict[Move, tuple[Plan, int] | None] = {}
        self._may_glance = tables.score is None and not self._appraiser.can_lose
        self._reached = {self._fingerprint(*look) for look in guard.shown}
        self._order, self._spent = count(), 0
        worth = self._worth(start)
        self._best = self._bar = worth + bar
        self._choice: Move | None = None
        fingerprint = self._fingerprint(*appearance(start))
        self._waiting: list[_Lead] = [
            (0, 0, 0, worth, worth, fingerprint, None, guard.outlook, None)
        ]

    def search(self, effort: int) -> Move | None:
        """Go on until so much effort has been spent in all."""
        waiting = self._waiting
        while waiting and self._spent < effort and self._best < WIN // 2:
            _, _, depth, peak, worth, fingerprint, first, outlook, last = heappop(waiting)
            outlook = outlook if last is None else outlook.after(last)
            cost = MOVE_COST * (depth + 1)
            moves = outlook.position.legal_moves() if first else self._guard.fresh_moves()
            self._spent += _VISIT + _GLANCE * len(moves)
            for move, rated, mark, after in self._steps(outlook, moves, worth, fingerprint):
                value = rated - cost
                if value > self._best:
                    self._best, self._choice = value, first or move
                if after is not None:
                    rank = -value, next(self._order), depth + 1, max(peak, value)
                    unmade = move if after is outlook else None
                    heappush(waiting, (*rank, rated, mark, first or move, after, unmade))
        return self._choice

    def way_on(self, effort: int) -> Move | None:
        """As `search`, but toward the best table from which the search could still go on.

        With no card left to come, the very best table is often a trap: all that follows it has
        been searched, and is worse.
        """
        choice = self.search(effort)
        if self._best >= WIN // 2 or not self._waiting:
            return choice
        _, _, _, peak, _, _, first, _, _ = self._waiting[0]
        return first if peak > self._bar else None

    def _steps(
        self, outlook: Outlook, moves: list[Move], worth: int, fingerprint: int
    ) -> Iterator[tuple[Move, int, int, Outlook | None]]:
        """Each new table with its worth, its fingerprint, and an outlook if a plan can go on.

        A plain move is not made: it is rated by the two piles that it would change.
        """
        position, reached, rate = outlook.position, self._reached, self._rate
        stacks, may_glance = stacks_of(position), self._may_glance and is_settled(position)
        gap, nearer, plans = distance(position), self._appraiser.taste.nearer, self._plain
        for move in moves:
            if move not in plans:
                plans[move] = self._plan_of(position, move)
            if may_glance and (plan := plans[move]) and plan[1] < gap:
                (source, target, size, turns_up), advance = plan
                giver, taker = stacks[source], stacks[target]
                left = giver[:-size]
                if not (turns_up and left and left[-1] < 0):
                    a, b = rate(source, left), rate(target, taker + giver[-size:])
                    c, d = rate(source, giver), rate(target, taker)
                    mark = fingerprint + a[1] + b[1] - c[1] - d[1]
                    if mark not in reached:
                        reached.add(mark)
                        gain = a[0] + b[0] - c[0] - d[0] + nearer * advance
                        yield move, worth + gain, mark, outlook
                    continue
            self._spent += _TRIAL + (_dealing(position) if move.is_deal else 0)
            after = outlook.after(move)
            if after.position.is_lost():
                continue
            if not after.certain:
                if not move.is_deal:  # dealing unseen cards is for when nothing else helps
                    yield move, self._worth(after.position), 0, None
            elif (mark := self._fingerprint(*appearance(after.position))) not in reached:
                reached.add(mark)
                bonus = WIN if after.position.is_won() else 0
                yield move, self._worth(after.position) + bonus, mark, after

    def _plan_of(self, position: Position, move: Move) -> tuple[Plan, int] | None:
        """What a plain move does, and how much nearer it brings the win."""
        plan, pull = quick_plan(position, move), pull_to_win(tables_of(position.rules))
        if plan is not None and pull is not None:
            return plan, plan[2] * (pull[plan[1]] - pull[plan[0]])
        return None if plan is None or may_advance(position.rules, move) else (plan, 0)

    def _worth(self, position: Position) -> int:
        return self._appraiser.worth(position) + _POINT * (position.score() or 0)

    def _rate(self, pile: int, stack: Stack) -> tuple[int, int]:
        """A pile's worth, and its part of a table's fingerprint."""
        known = self._known[pile].get(stack)
        if known is None:
            mark = self._print(self._likes[pile], masked(stack))
            known = self._known[pile][stack] = self._appraiser.pile_worth(pile, stack), mark
        return known

    def _print(self, like: int, look: Stack) -> int:
        key = like, look
        return self._prints.get(key) or self._prints.setdefault(key, self._chance.getrandbits(60))

    def _fingerprint(self, looks: tuple[Stack, ...], counters: tuple[int, ...]) -> int:
        """A sum of random numbers, so it is the same in whichever of like piles the cards lie."""
        return sum(map(self._print, self._likes, looks)) + self._print(-1, counters)


def _dealing(position: Position) -> int:
    """The further effort of a deal. Without a waste, a redeal lays the cards out one by one."""
    lays_out = not tables_of(position.rules).with_role("waste") and is_redeal(position)
    return _PER_CARD * len(position.rules.deck) if lays_out else 0
