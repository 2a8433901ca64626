"""One verdict: choose the search, run it, and have the kernel replay its win."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from importlib import import_module

from kabale._extras import has_extra, install_command
from kabale.kernel import Move, Position, Rules
from kabale.kernel.errors import quote, require
from kabale.kernel.internal import counters_of, stacks_of, tables_of
from kabale.kernel.play.board import Board
from kabale.kernel.play.kinds import kind_of
from kabale.native.instructions import obstacle
from kabale.solver.budget import GIGABYTE, Budget
from kabale.solver.result import Result
from kabale.solver.search import kernel_search

SEARCH = "kabale.solver.search.compiled.entry"
PLAYERS = "kabale.solver.players.compiled.entry"
_failures: list[str] = []  # why Numba failed in this process, so that it is not tried again


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    states: int | None = None,
    memory: int = GIGABYTE,
    stop: Callable[[], object] | None = None,
    prune: bool = True,
    compiled: bool = True,
) -> Result:
    """Whether the position can be won by a player who knows every hidden card.

    The verdict is `unknown` once the search has taken `seconds`, kept `states` positions, needs
    more than `memory` bytes, or finds that `stop()` is true; it asks every few milliseconds.
    Compiling, which happens once for each installation, does not count as searching.

    `prune=False` skips nothing but exact repeats, and `compiled=False` searches on the kernel.
    """
    require(position, Position, "solve takes a position, such as rules.deal(1)")
    budget = Budget(seconds, states, memory, stop)
    if compiled and not is_ready() and not fallback_reason(position.rules):
        prepare()
        budget.start()
    fallback = fallback_reason(position.rules) if compiled else "the caller asked for it"
    result = None if fallback else _search_compiled(position, budget, prune)
    if result is None:
        fallback = fallback or "one move sets off too many steps"
        result = kernel_search.search(position, budget, prune)
    if result.verdict == "winnable" and not _wins(position, result.moves):
        raise RuntimeError(
            f"a win in {quote(position.rules.name)} does not replay: a bug in kabale"
        )
    return replace(result, seconds=budget.elapsed(), fallback=fallback)


def fallback_reason(rules: Rules) -> str | None:
    """Why these rules get the slow search on the kernel, or None if they get the compiled one."""
    if reason := _obstacle(rules):
        return reason
    if SEARCH not in sys.modules and not has_extra("solver"):
        return f"Numba is not installed: {install_command('solver')}"
    if os.environ.get("NUMBA_DISABLE_JIT") == "1":
        return "Numba is switched off by NUMBA_DISABLE_JIT"
    return next(iter(_failures), None)


def prepare(before_compiling: Callable[[], object] | None = None, unit: str = SEARCH) -> None:
    """Load compiled code, if Numba is installed. When it is not cached, compile it.

    `before_compiling` is called first in that case alone, and may raise to call it off.
    If Numba fails, `fallback_reason` says so from then on.
    """
    if _failures or not has_extra("solver"):
        return
    is_called_off = False

    def announce() -> None:
        nonlocal is_called_off
        is_called_off = True
        if before_compiling:
            before_compiling()
        is_called_off = False

    try:
        import_module(unit).load(announce)
    except Exception as error:  # another version of Numba can fail in any way
        if is_called_off:
            raise
        _failures.append(f"Numba failed to compile the search: {quote(repr(error), 200)}")


def is_ready(unit: str = SEARCH) -> bool:
    """Whether this process has the compiled code loaded. It imports nothing."""
    is_loaded = getattr(sys.modules.get(unit), "is_loaded", None)
    return bool(is_loaded and is_loaded())


@lru_cache(maxsize=64)
def _obstacle(rules: Rules) -> str | None:
    return obstacle(tables_of(rules))


def _search_compiled(position: Position, budget: Budget, prune: bool) -> Result | None:
    from kabale.solver.search import compiled_search, planning

    return compiled_search.search(position, planning.plan_for(position, prune), budget)


def _wins(start: Position, moves: Sequence[Move]) -> bool:
    """Have the kernel judge and play each move, without the cost of a position for each."""
    board = Board(start.rules, stacks_of(start), counters_of(start))
    for move in moves:
        board, kind = Board(start.rules, board.stacks, board.counters), kind_of(move)
        if board.is_lost() or not (rule := kind.judge(board, move)):
            return False
        kind.apply(board, move, rule)
        board.settle()
    return board.is_won()
