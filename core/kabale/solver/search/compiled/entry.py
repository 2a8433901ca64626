"""The one compiled function, and its cache."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any, cast

import numba
from numba.core.caching import NullCache
from numba.core.compiler_lock import global_compiler_lock

from kabale.native import records
from kabale.native.cache import with_checked_cache
from kabale.native.records import Search
from kabale.solver.search.compiled.identity import rehash
from kabale.solver.search.compiled.moves import list_moves, make_move
from kabale.solver.search.compiled.search import search_slice, trace

Entry = Callable[[int, int, int], int]

# Compiled code has the constants of these kernel modules built in.
_KERNEL_SOURCES = ("play/board.py", "ir/conditions.py", "ir/steps.py", "ir/tables.py")


def source_digest() -> str:
    """Numba watches only the file of the function that it caches, and this covers the rest."""
    folders = files("kabale.native"), files("kabale.solver.search.compiled")
    own = [file for each in folders for file in sorted(each.iterdir(), key=lambda f: f.name)]
    sources = [*own, *(files("kabale.kernel") / name for name in _KERNEL_SOURCES)]
    code = b"".join(file.read_bytes() for file in sources if file.name.endswith(".py"))
    return hashlib.sha256(code).hexdigest()


def _dispatcher(version: int) -> Any:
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
        return with_checked_cache(numba.njit(cache=True, **options)(run))
    except RuntimeError:  # no folder can be written, not even the user's own cache
        return numba.njit(**options)(run)


_VERSION = int(source_digest()[:15], 16)
_RUN = _dispatcher(_VERSION)
_SIGNATURE = (numba.int64,) * 3


def is_loaded() -> bool:
    return bool(getattr(_RUN, "overloads", None))  # NUMBA_DISABLE_JIT leaves a plain function


def load(before_compiling: Callable[[], object] | None = None) -> Entry:
    """The compiled function: from memory, from the cache, or else compiled now."""
    if numba.config.DISABLE_JIT:
        raise RuntimeError("its setting DISABLE_JIT is on")
    if not is_loaded():
        with global_compiler_lock:
            if not is_loaded() and not _load_cached():
                if before_compiling:
                    before_compiling()
                _compile()
    return cast(Entry, _RUN)


def _load_cached() -> bool:
    """Numba's own way first imports all that it can compile, SciPy too, and takes half a second."""
    cache = _RUN._cache
    if isinstance(cache, NullCache):
        return False
    try:
        cached = cache._load_overload(_SIGNATURE, _RUN.targetctx)
        if cached is None:
            return False
        if cached.entry_point(0, records.VERSION, 0) == _VERSION:
            _RUN.add_overload(cached)
            return True
    except Exception:  # a damaged file can fail in any way, and is only a cache
        pass
    with suppress(OSError):
        cache.flush()
    return False


def _compile() -> None:
    try:
        _RUN.compile(_SIGNATURE)
    except OSError:  # it could not be saved
        if not is_loaded():
            raise
