"""The expert's plan: the moves to make until something new shows.

It searches the known cards for lines that end by turning up an unseen one. Then it guesses the
unseen cards many times over, and takes the line after which a short search gets furthest. With
every card known it asks the solver.
"""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt

from kabale.kernel import Move
from kabale.solver.players.compiled import records
from kabale.solver.players.compiled.records import Leaf
from kabale.solver.players.seats import Seat
from kabale.solver.result import Aim
from kabale.solver.solving import solve

Stop = Callable[[], object]

_STATES = 100_000  # for the solver, with one pack of 52
_MEMORY = 128 << 20
_ROUND = 4  # samples between two looks at the race
_FEWEST_SAMPLES = 12
_CLEAR_LEAD = 1.8  # standard errors


def plan(seat: Seat, stop: Stop | None = None) -> list[Move]:
    """With no moves, the expert gives up. After `stop`, they are the best found so far."""
    study, position = seat.study, seat.position()
    seat.adapt(position)
    if not seat.ask(records.SIZE_UP):
        return []
    if seat.record.unseen or study.shuffles:
        return _explored(seat, stop)
    states = _STATES * 52 // max(52, len(study.tables.deck))
    aim: Aim = "score" if study.is_scored else "win"
    line = list(solve(position, aim=aim, states=states, memory=_MEMORY, stop=stop).moves)
    return line if line or study.is_scored or (stop and stop()) else _explored(seat, stop)


def _explored(seat: Seat, stop: Stop | None) -> list[Move]:
    count = seat.ask(records.EXPLORE)
    leaves = [seat.planner.leaves[at] for at in range(count)]
    seat.ask(records.SPELL, leaves.index(_race(seat, leaves, stop)) if leaves else -1)
    return seat.line()


def _race(seat: Seat, leaves: list[Leaf], stop: Stop | None) -> Leaf:
    """Try the leaves on the same samples, and drop each that falls clearly behind."""
    effort, ranked = seat.effort, sorted(leaves, key=lambda leaf: leaf.value)
    # A short trial would overrate a deal, whose harm shows late, against turning up a card.
    deal = seat.planner.tactics.deal
    if ranked[0].line[ranked[0].length - 1] != deal:
        ranked = [leaf for leaf in ranked if leaf.line[leaf.length - 1] != deal]
    distinct = {leaf.print: leaf for leaf in reversed(ranked)}.values()
    costs: dict[Leaf, list[float]] = {leaf: [] for leaf in ranked if leaf in distinct}
    trials = samples = 0
    while len(costs) > 1 and trials < effort.trials and not (stop and stop()):
        for leaf in leaves:
            leaf.is_out = leaf not in costs
        for _ in range(_ROUND):
            samples += 1
            seat.ask(records.TRY_SAMPLE, samples)
            for leaf, each in costs.items():
                each.append(leaf.outcome + effort.trust * leaf.value)
        trials += _ROUND * len(costs)
        best = costs[min(costs, key=lambda leaf: sum(costs[leaf]))]
        if samples >= _FEWEST_SAMPLES:
            costs = {leaf: c for leaf, c in costs.items() if c is best or not _trails(c, best)}
    return min(costs, key=lambda leaf: sum(costs[leaf]))


def _trails(costs: list[float], best: list[float]) -> bool:
    gaps = [cost - least for cost, least in zip(costs, best, strict=True)]
    mean = sum(gaps) / len(gaps)
    error = sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
    return mean >= _CLEAR_LEAD * error
