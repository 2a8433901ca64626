"""Whether the compiled code is at hand, and getting it there without keeping a player waiting."""

from __future__ import annotations

import atexit
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from kabale._extras import has_extra
from kabale.kernel import Rules
from kabale.solver.solving import PLAYERS, SEARCH, fallback_reason, is_ready, prepare

_THREAD = "kabale-warm-up"
_COMPILE = "import sys, kabale.solver.solving as s; s.prepare(unit=sys.argv[1])"


def is_ready_for(rules: Rules) -> bool:
    return is_ready() and fallback_reason(rules) is None


def prepare_for(
    rules: Rules, before_compiling: Callable[[], object] | None = None, unit: str = SEARCH
) -> bool:
    """Make compiled code ready if these rules can use it, and say whether they can."""
    if not is_ready(unit) and fallback_reason(rules) is None:
        prepare(before_compiling, unit)
    return fallback_reason(rules) is None


def has_expert_for(rules: Rules, may_compile: bool) -> bool:
    """Whether the compiled expert can play now. Once the search is loaded, it comes along."""
    if not is_ready_for(rules):
        return False
    if may_compile:
        prepare(unit=PLAYERS)
    elif not is_ready(PLAYERS) and not _is_warming_up():
        try:
            prepare(_refuse, PLAYERS)
        except _NotCached:
            warm_up()
    return is_ready(PLAYERS)


def warm_up() -> None:
    """Start loading the compiled search and players, and return at once. Twice does no harm.

    If they have never been compiled, another process does that: a thread would hold up this one.
    """
    if not _is_warming_up() and not (is_ready() and is_ready(PLAYERS)) and has_extra("solver"):
        loading = threading.Lock()
        atexit.register(loading.acquire)  # Python must not end while LLVM is at work
        threading.Thread(target=_load, args=(loading,), name=_THREAD, daemon=True).start()


class _NotCached(Exception):
    pass


def _refuse() -> None:
    raise _NotCached


def _is_warming_up() -> bool:
    return any(thread.name == _THREAD for thread in threading.enumerate())


def _load(loading: threading.Lock) -> None:
    for unit in SEARCH, PLAYERS:
        _load_unit(unit, loading)


def _load_unit(unit: str, loading: threading.Lock) -> None:
    with suppress(_NotCached), loading:
        return prepare(_refuse, unit)
    if getattr(sys, "frozen", False):  # its executable is the application, and no Python
        return prepare(unit=unit)
    with suppress(_NotCached, OSError):
        quiet = subprocess.DEVNULL
        command = [sys.executable, "-P", "-c", _COMPILE, unit]
        subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet)
        with loading:
            prepare(_refuse, unit)
