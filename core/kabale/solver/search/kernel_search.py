"""Best-first search on the kernel: slow, but it plays any rule set and needs no Numba."""

from __future__ import annotations

import heapq
import sys
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import count, cycle

from kabale.kernel import Move, Position, Rules
from kabale.kernel.analysis.foundations import build_rows
from kabale.kernel.analysis.goals import distance
from kabale.kernel.analysis.pruning import postponed_stock
from kabale.kernel.analysis.symmetry import like_piles
from kabale.kernel.autoplay import safe_moves
from kabale.kernel.internal import (
    counters_of,
    essential_position,
    position_from,
    referee_of,
    stacks_of,
    tables_of,
)
from kabale.kernel.ir.scene import Stack
from kabale.kernel.moves import DEAL
from kabale.solver.budget import Budget
from kabale.solver.result import Limit, Result
from kabale.solver.search import guide
from kabale.solver.search.styles import main_style

# A position's piles and counters, then the node that it came from and the moves that led here.
Node = tuple[tuple[Stack, ...], tuple[int, ...], "Node | None", tuple[Move, ...]]
Waiting = tuple[int, int, int, Node]  # score, age, depth

_STATE_BYTES, _PILE_BYTES = 800, 24  # besides the piles that a move makes anew


def search(start: Position, budget: Budget, prune: bool = True) -> Result:
    """A greedy queue takes turns with one for each depth, as in the compiled search."""
    start = essential_position(start) if prune else start
    rules, estimate = start.rules, Estimate(start)
    classes, waste = _shortcuts(rules) if prune else (None, None)
    expanded: dict[Hashable, bool] = {}
    queues: list[list[Waiting]] = [[]]
    spent, ages = 0, count(0, -1)

    def key_of(stacks: tuple[Stack, ...], counters: tuple[int, ...]) -> Hashable:
        if classes is None:
            return stacks, counters
        return tuple([s for like in classes for s in sorted([stacks[at] for at in like])]), counters

    def unknown(limit: Limit) -> Result:
        return Result("unknown", states=len(expanded), limit=limit)

    def parents() -> Iterator[tuple[Node | None, Position, int]]:
        yield None, start, 1
        level = 0
        for is_greedy in cycle((True, False)):
            level = level if is_greedy else level % (len(queues) - 1) + 1
            queue = queues[0 if is_greedy else level]
            while queue:
                _, _, depth, node = heapq.heappop(queue)
                if not expanded[key := key_of(node[0], node[1])]:
                    expanded[key] = True
                    yield node, position_from(rules, node[0], node[1]), depth + 1
                    break
            else:
                if is_greedy:
                    return

    for parent, position, depth in parents():
        # Any move turns up a card that waits in a first position, so that one may just deal.
        options = _options(position, waste if depth > 2 else None) if parent else [(position, ())]
        for before, moves in options:
            if limit := budget.interruption():
                return unknown(limit)
            after = before.apply(moves[-1]) if moves else before
            while prune and (safe := safe_moves(after)):
                after, moves = after.apply(safe[0]), (*moves, safe[0])
            if (key := key_of(stacks_of(after), counters_of(after))) in expanded:
                continue
            spent += _bytes(position, after) + _STATE_BYTES
            if len(expanded) >= budget.states or spent > budget.memory:
                return unknown("memory" if spent > budget.memory else "states")
            expanded[key] = False
            node = (stacks_of(after), counters_of(after), parent, moves)
            if after.is_won():
                return Result("winnable", _path(node), len(expanded))
            if depth == len(queues):
                queues.append([])
            score, age = estimate(after), next(ages)
            heapq.heappush(queues[0], (score + depth * estimate.depth, age, depth, node))
            heapq.heappush(queues[depth], (score, age, depth, node))
    return Result("unwinnable", states=len(expanded))


@lru_cache(maxsize=16)
def _shortcuts(rules: Rules) -> tuple[list[list[int]] | None, str | None]:
    """The groups of like piles, and the waste if deals can wait."""
    tables = tables_of(rules)
    like, stock = like_piles(tables), postponed_stock(tables)
    groups = [[at for at, first in enumerate(like) if first == each] for each in sorted(set(like))]
    return groups, tables.piles[stock.waste].name if stock else None


def _options(position: Position, waste: str | None) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    """Moves to try, with the position in which the last is made. Deals lead to a waste move."""
    yield from ((position, (move,)) for move in position.legal_moves() if move != DEAL or not waste)
    seen = {stacks_of(position)}
    deals: tuple[Move, ...] = (DEAL,)
    while waste and DEAL in position.legal_moves():
        position = position.apply(DEAL)
        if stacks_of(position) in seen:
            return
        seen.add(stacks_of(position))
        yield from ((position, (*deals, m)) for m in position.legal_moves() if m.source == waste)
        deals += (DEAL,)


def _bytes(before: Position, after: Position) -> int:
    made = [
        new for old, new in zip(stacks_of(before), stacks_of(after), strict=True) if new is not old
    ]
    return (
        _PILE_BYTES * len(stacks_of(after))
        + sum(map(sys.getsizeof, made))
        + 8 * len(counters_of(after))
    )


def _path(last: Node) -> tuple[Move, ...]:
    node: Node | None = last
    moves: list[Move] = []
    while node:
        moves += reversed(node[3])
        node = node[2]
    return tuple(reversed(moves))


class Estimate:
    """The compiled search's greedy estimate, less the features that read more than one pile."""

    def __init__(self, start: Position) -> None:
        tables = tables_of(start.rules)
        style = main_style(tables)
        weights = {name: lanes[0] for name, lanes in style.weights}
        self.depth, self._goal = weights.get("depth", 0), weights.get("goal", 0)
        self._win = tables.win.test
        self._order = guide.order_of(tables, guide.starts(start))
        self._builds = [build_rows(pile) for pile in tables.piles]
        self._weights = [{n: w[0] for n, w in guide.pile_weights(p, style)} for p in tables.piles]
        self._pile = lru_cache(maxsize=2048)(self._read)

    def __call__(self, position: Position) -> int:
        amiss = distance(self._win, referee_of(position))
        return amiss * self._goal + sum(map(self._pile, count(), stacks_of(position)))

    def _read(self, at: int, stack: Stack) -> int:
        builds, size, below = self._builds[at], len(stack), 0
        features = ["filled"] * bool(size) + ["card"] * size
        for under, card in zip((-1, *stack), stack, strict=False):
            kind = max(card, ~card)
            is_built = bool(builds) and min(under, card) >= 0 and bool(builds[under] >> card & 1)
            is_late = bool(below & self._order.lower[kind])
            features += ["hidden"] * (card < 0) + ["disorder"] * is_late
            features += ["blocker"] * bool(below & self._order.earlier[kind])
            features += ["broken", *["stray"] * is_late] if below and not is_built else []
            below |= 1 << kind
        weights = self._weights[at]
        return sum(weights.get(name, 0) for name in features) + weights.get("square", 0) * size**2
