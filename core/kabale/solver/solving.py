"""One verdict: choose the search, run it, and have the kernel replay its win."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from kabale.kernel import Position
from kabale.solver import kernel_search
from kabale.solver.budget import GIGABYTE, Budget
from kabale.solver.result import Result


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    states: int | None = None,
    memory: int = GIGABYTE,
    stop: Callable[[], object] | None = None,
) -> Result:
    """Whether the position can be won by a player who knows every hidden card."""
    budget = Budget(seconds, states, memory, stop)
    result = kernel_search.search(position, budget)
    return replace(result, seconds=budget.elapsed(), fallback="the kernel search is the only one")
