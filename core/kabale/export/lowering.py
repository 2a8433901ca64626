"""Instructions that the format does without, said in terms of those that it has."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kabale.kernel.ir.amounts import Compare, CounterValue, SizeOf, WorthOf
from kabale.kernel.ir.conditions import Counter, Place, Size, Worth
from kabale.kernel.ir.operands import MAX_AMOUNT, UNBOUNDED


def _size(test: Size) -> Compare:
    return Compare(SizeOf(test.piles, test.hidden), test.least, test.most)


def _counter(test: Counter) -> Compare:
    return Compare(CounterValue(test.counter), test.least, test.most)


def _worth(test: Worth) -> Compare:
    """The total of a `Worth` stops at `UNBOUNDED`, so a bound beyond that is never reached."""
    amount = WorthOf(test.piles, test.values, Place.TOP if test.tops else Place.EVERYWHERE)
    least = test.least if test.least <= UNBOUNDED else MAX_AMOUNT
    return Compare(amount, least, test.most if test.most < UNBOUNDED else MAX_AMOUNT)


LOWERED: dict[type, Callable[[Any], object]] = {Size: _size, Counter: _counter, Worth: _worth}
