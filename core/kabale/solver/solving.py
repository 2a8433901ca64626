"""One verdict: choose the search, run it, and have the kernel replay its win."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from importlib import import_module

from kabale._extras import has_extra, install_command
from kabale.kernel import Position, Rules
from kabale.kernel.errors import KabaleError, quote, require
from kabale.kernel.internal import tables_of
from kabale.native.instructions import obstacle
from kabale.solver.budget import GIGABYTE, Budget
from kabale.solver.result import AIMS, Aim, Result
from kabale.solver.search import kernel_aims
from kabale.solver.search.replay import end_of

SEARCH = "kabale.solver.search.compiled.entry"
PLAYERS = "kabale.solver.players.compiled.entry"
_failures: list[str] = []  # why Numba failed in this process, so that it is not tried again


def solve(
    position: Position,
    *,
    aim: Aim = "win",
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

    The `aim` is any `"win"`, a `"short"` one, or the best `"score"`, which a lost deal has too.
    The last two go on until the result is `proved_best` or the budget is spent.

    `prune=False` skips nothing but exact repeats, and `compiled=False` searches on the kernel.
    """
    require(position, Position, "solve takes a position, such as rules.deal(1)")
    if aim not in AIMS:
        raise KabaleError(f"aim must be win, short or score, not {quote(aim)}")
    budget = Budget(seconds, states, memory, stop)
    if compiled and not is_ready() and not fallback_reason(position.rules):
        prepare()
        budget.start()
    fallback = fallback_reason(position.rules) if compiled else "the caller asked for it"
    result = None if fallback else _search_compiled(position, budget, prune, aim)
    if result is None:
        fallback = fallback or "one move sets off too many steps"
        result = kernel_aims.search(position, budget, prune, aim)
    score = None
    if result.verdict == "winnable" or aim == "score":
        score = end_of(position, result.moves, must_win=aim != "score").score()
    return replace(result, seconds=budget.elapsed(), fallback=fallback, score=score)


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


def _search_compiled(position: Position, budget: Budget, prune: bool, aim: Aim) -> Result | None:
    from kabale.solver.search import compiled_search

    return compiled_search.search(position, budget, prune, aim)
