"""Positions that agree with all that a player has seen, and a hint's small searches on them."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.game.history import replaced
from kabale.game.outlook import Outlook
from kabale.kernel import Position, Rules
from kabale.kernel.internal import counters_of, pack_of, position_from, stacks_of, tables_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.shuffle import SplitMix64
from kabale.solver.budget import Budget
from kabale.solver.loading import is_ready_for
from kabale.solver.result import Result
from kabale.solver.solving import solve

# States for one pack of 52. A state of a larger pack costs more, so it gets fewer.
_STATES, _SAMPLES = 180_000, 12
_STATES_ON_KERNEL, _SAMPLES_ON_KERNEL = 1800, 4
_MEMORY = 128 << 20


def is_open(outlook: Outlook) -> bool:
    """Whether the player knows all: every card, and that no shuffle is to come."""
    return not (any(map(any, outlook.unseen)) or _shuffles(outlook))


def samples(outlook: Outlook, count: int) -> Iterator[Position]:
    """The outlook with its unseen cards, and the shuffles to come, drawn afresh each time.

    The generator always starts alike, so the samples change only when the player learns more.
    """
    position, generator = outlook.position, SplitMix64(0)
    piles = [
        list(zip(*pile, strict=True))
        for pile in zip(stacks_of(position), outlook.unseen, strict=True)
    ]
    pool = [card for pile in piles for card, unseen in pile if unseen]
    for _ in range(count):
        generator.shuffle(pool)
        drawn = iter(pool)
        stacks = tuple(
            tuple(next(drawn) if unseen else card for card, unseen in pile) for pile in piles
        )
        seed = generator.seed() if _shuffles(outlook) else 0
        yield position_from(position.rules, stacks, replaced(counters_of(position), SEED, seed))


def _shuffles(outlook: Outlook) -> bool:
    return tables_of(outlook.position.rules).counters[SEED].shown


class Searcher:
    """The searches of one hint, which may keep `states` positions between them."""

    def __init__(self, rules: Rules, budget: Budget) -> None:
        self._budget = budget
        self._compiled = is_ready_for(rules)
        states, self.samples = (
            (_STATES, _SAMPLES) if self._compiled else (_STATES_ON_KERNEL, _SAMPLES_ON_KERNEL)
        )
        self.states = self._left = states * 52 // max(52, len(pack_of(rules.deck)))

    def is_spent(self) -> bool:
        return self._left <= 0 or self._budget.interruption() is not None

    def solve(self, position: Position, states: int) -> Result:
        if self.is_spent():
            return Result("unknown", limit="stop")
        stop = self._budget.interruption
        result = solve(position, states=states, memory=_MEMORY, stop=stop, compiled=self._compiled)
        self._left -= result.states
        return result
