"""The one compiled function, and its cache."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable
from importlib.resources import files
from typing import Any, cast

import numba
from numba.core import event

from kabale.solver.native import records
from kabale.solver.native.identity import rehash
from kabale.solver.native.moves import list_moves, make_move
from kabale.solver.native.records import Search
from kabale.solver.native.search import search_slice, trace

Entry = Callable[[int, int, int], int]

# Compiled code has the constants of these kernel modules built in.
_KERNEL_SOURCES = ("board.py", "conditions.py", "steps.py", "tables.py")


def source_digest() -> str:
    """Numba watches only the file of the function that it caches, and this covers the rest."""
    own = sorted(files("kabale.solver.native").iterdir(), key=lambda file: file.name)
    sources = [*own, *(files("kabale.kernel") / name for name in _KERNEL_SOURCES)]
    code = b"".join(file.read_bytes() for file in sources if file.name.endswith(".py"))
    return hashlib.sha256(code).hexdigest()


def _dispatcher() -> Any:
    version = int(source_digest()[:15], 16)

    def run(address: int, request: int, argument: int) -> int:
        search = Search(address)
        if request == records.SEARCH:
            return search_slice(search, argument)
        if request == records.TRACE:
            return trace(search)
        if request == records.REHASH:
            rehash(search, argument)
            return 0
        if request == records.LIST_MOVES:
            return list_moves(search.board)
        if request == records.MAKE_MOVE:
            return 1 if make_move(search.board, argument) else 0
        return version  # what a function closes over is part of its key in the cache

    options: dict[str, Any] = {"nogil": True, "_nrt": False, "no_cfunc_wrapper": True}
    try:
        return numba.njit(cache=True, **options)(run)
    except RuntimeError:  # no folder can be written, not even the user's own cache
        return numba.njit(**options)(run)


_RUN = _dispatcher()


class _Herald(event.Listener):
    """Numba tells it of each compilation, but not of what it finds in the cache."""

    def __init__(self, announce: Callable[[], object] | None) -> None:
        self._announce, self._thread = announce, threading.get_ident()

    def on_start(self, started: Any) -> None:
        is_mine = started.data["dispatcher"] is _RUN and threading.get_ident() == self._thread
        if is_mine and self._announce:
            self._announce()

    def on_end(self, ended: Any) -> None:
        pass


def is_loaded() -> bool:
    return bool(_RUN.overloads)


def load(before_compiling: Callable[[], object] | None = None) -> Entry:
    """The compiled function: from memory, from the cache, or else compiled now."""
    if not is_loaded():
        with event.install_listener("numba:compile", _Herald(before_compiling)):
            _RUN.compile((numba.int64,) * 3)
    return cast(Entry, _RUN)
