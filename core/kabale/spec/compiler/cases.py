"""A step that needs a plain number of cards is given an amount: it gets a case for each number."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from kabale.kernel.analysis.bounds import span_of
from kabale.kernel.analysis.footprint import declared
from kabale.kernel.ir.amounts import Amount, Compare
from kabale.kernel.ir.conditions import ALWAYS, NEVER, Test
from kabale.kernel.ir.effects import Reads, ReadsCounter
from kabale.kernel.ir.operands import MAX_AMOUNT, SEED
from kabale.kernel.ir.steps import If, Step, Steps
from kabale.kernel.ir.tables import CounterRules
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.counters import own_counters


def by_cases(
    context: Context, amount: Amount, steps_for: Callable[[int], Iterable[Step]], spare: int = 0
) -> Steps:
    """A search by halves, which is over before any card moves. Below 1, nothing is done.

    With a `spare` case, a number beyond the deck is not taken for the whole deck.
    """
    shared: dict[Step, Step] = {}  # each case repeats the last, and a shared step is read once

    def between(least: int, most: int) -> Steps:
        if least == most:
            return tuple(shared.setdefault(s, s) for s in steps_for(least)) if least else ()
        middle = (least + most) // 2
        return (If(exceeds(amount, middle), between(middle + 1, most), between(least, middle)),)

    return between(0, most_of(context, amount) + spare)


def exceeds(amount: Amount, number: int) -> Test:
    return Compare(amount, number + 1, MAX_AMOUNT)


def most_of(context: Context, amount: Amount) -> int:
    """A number of cards that the amount never passes, or else the whole deck."""
    cards, built_in = len(context.deck), [CounterRules("", 0, False)] * (SEED + 1)
    most = span_of([*built_in, *own_counters(context)], amount, cards)[1]
    return max(min(most, cards), 1)


def is_steady(amount: Amount, piles: set[int]) -> bool:
    """Whether it stays as it is while cards are dealt among these piles."""

    def is_apart(read: tuple[int, ...]) -> bool:
        return piles.isdisjoint(read) and min((0, *read, *piles)) == 0  # `source` may be any

    return all(
        isinstance(effect, ReadsCounter) or (isinstance(effect, Reads) and is_apart(effect.piles))
        for effect in declared(amount)
    )


def guarded(test: Test, *steps: Step) -> Steps:
    return steps if test == ALWAYS else () if test == NEVER or not steps else (If(test, steps),)
