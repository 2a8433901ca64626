"""Whether the compiled search is at hand, and getting it there without keeping a player waiting."""

from __future__ import annotations

import atexit
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from kabale._extras import has_extra
from kabale.kernel import Rules
from kabale.solver.solving import fallback_reason, is_ready, prepare

_THREAD = "kabale-warm-up"
_COMPILE = "from kabale.solver.solving import prepare; prepare()"


def is_ready_for(rules: Rules) -> bool:
    return is_ready() and fallback_reason(rules) is None


def prepare_for(rules: Rules, before_compiling: Callable[[], object] | None = None) -> bool:
    """Make the compiled search ready if these rules can use it, and say whether they can."""
    if fallback_reason(rules) is not None:
        return False
    prepare(before_compiling)
    return True


def warm_up() -> None:
    """Start loading the compiled search, and return at once. Calling it again does no harm.

    If it has never been compiled, another process does that: a thread would hold up this one.
    """
    started = any(thread.name == _THREAD for thread in threading.enumerate())
    if not started and not is_ready() and has_extra("solver"):
        loading = threading.Lock()
        atexit.register(loading.acquire)  # Python must not end while LLVM is at work
        threading.Thread(target=_load, args=(loading,), name=_THREAD, daemon=True).start()


class _NotCached(Exception):
    pass


def _load(loading: threading.Lock) -> None:
    def refuse() -> None:
        raise _NotCached

    with suppress(_NotCached), loading:
        return prepare(refuse)
    if getattr(sys, "frozen", False):  # its executable is the application, and no Python
        return prepare()
    with suppress(_NotCached, OSError):
        quiet = subprocess.DEVNULL
        subprocess.run(
            [sys.executable, "-P", "-c", _COMPILE], stdin=quiet, stdout=quiet, stderr=quiet
        )
        with loading:
            prepare(refuse)
