"""A unit of compilation: one function that Python calls, with all that it calls in turn.

The engine is one unit and the search another, so each user compiles only what they need.
"""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.resources import files
from types import FunctionType, ModuleType
from typing import Any, cast

import numba
from numba.core.caching import NullCache
from numba.core.compiler_lock import global_compiler_lock

from kabale.native import jit
from kabale.native.bounds import CHECKED
from kabale.native.cache import with_checked_cache
from kabale.native.memory import Record, fields_of

Entry = Callable[[int, int, int], int]  # the address of a record, a request and its argument

_SIGNATURE = (numba.int64,) * 3
_CODE_GENERATORS = ("bounds.py", "checking.py", "jit.py", "memory.py", "unit.py")


class Unit:
    """Compiles a `native` function when it is first loaded, and keeps the code on disk."""

    def __init__(self, name: str, serve: Entry) -> None:
        self.version = version = int(digest_of(serve)[:15], 16)

        def run(address: int, request: int, argument: int) -> int:
            return serve(address, request, argument) if address else version

        run.__qualname__ = f"{name}_checked" if CHECKED else name  # it names the cache's file
        options: dict[str, Any] = {"nogil": True, "_nrt": False, "no_cfunc_wrapper": True}
        try:
            self._run = with_checked_cache(numba.njit(cache=True, **options)(run), version)
        except RuntimeError:  # no folder can be written, not even the user's own cache
            self._run = numba.njit(**options)(run)

    def is_loaded(self) -> bool:
        # NUMBA_DISABLE_JIT leaves a plain function
        return bool(getattr(self._run, "overloads", None))

    def load(self, before_compiling: Callable[[], object] | None = None) -> Entry:
        """The compiled function: from memory, from the cache, or else compiled now."""
        if numba.config.DISABLE_JIT:
            raise RuntimeError("its setting DISABLE_JIT is on")
        if not self.is_loaded():
            with global_compiler_lock:
                if not self.is_loaded() and not self._load_cached():
                    if before_compiling:
                        before_compiling()
                    self._compile()
        return cast(Entry, self._run)

    def _load_cached(self) -> bool:
        """Numba's own way first imports all that it can compile, and takes half a second."""
        cache = self._run._cache
        if isinstance(cache, NullCache):
            return False
        try:
            cached = cache._load_overload(_SIGNATURE, self._run.targetctx)
            if cached is None:
                return False
            if cached.entry_point(0, 0, 0) == self.version:
                self._run.add_overload(cached)
                return True
        except Exception:  # a damaged file can fail in any way, and is only a cache
            pass
        with suppress(OSError):
            cache.flush()
        return False

    def _compile(self) -> None:
        jit.learn_records()
        try:
            self._run.compile(_SIGNATURE)
        except OSError:  # it could not be saved
            if not self.is_loaded():
                raise


def digest_of(function: Entry) -> str:
    """It changes with anything that is compiled into the function, and with little else.

    Numba watches only the file of the function that it caches. This follows the names in the
    bytecode instead, so editing a comment, or Python that is not compiled, costs no compilation.
    """
    digest = hashlib.sha256(repr(list(_compiled_in(function, set()))).encode())
    for name in _CODE_GENERATORS:
        digest.update((files("kabale.native") / name).read_bytes())
    return digest.hexdigest()


def _compiled_in(value: object, met: set[object]) -> Iterator[object]:
    """The constants, layouts of records and code that a value brings with it."""
    if isinstance(value, int | tuple):
        yield value
    elif isinstance(value, type) and issubclass(value, Record):
        yield value.__name__
        if value not in met:
            met.add(value)
            yield value.__annotations__
            for kind in fields_of(cast(Any, value)).values():
                yield from _compiled_in(kind, met)
    elif isinstance(value, FunctionType):
        yield value.__module__, value.__name__
        if value not in met:
            met.add(value)
            code, scope = value.__code__, value.__globals__
            constants = [each for each in code.co_consts if not isinstance(each, str)]
            yield code.co_code, code.co_names, value.__annotations__, vars(value)
            yield [each for each in constants if isinstance(each, int | float | tuple)]
            for name in (*code.co_names, *value.__annotations__.values()):
                named = scope.get(name)
                is_module = isinstance(named, ModuleType)
                for each in map(vars(named).get, code.co_names) if is_module else (named,):
                    yield from _compiled_in(each, met)
