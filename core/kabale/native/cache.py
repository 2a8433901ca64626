"""Numba's cache on disk, with a checksum.

Numba runs whatever its cache file holds, so one damaged block there would crash every later run.
"""

from __future__ import annotations

import hashlib
import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.serialize import dumps

from kabale._files import FileError
from kabale._writing import held

_DIGEST_SIZE = hashlib.sha256().digest_size

# Numba's key for compiled code: the signature, the processor, and hashes of the function.
Key = tuple[Any, Any, Any]


def with_checked_cache(dispatcher: Any, source_stamp: object) -> Any:
    """Make a function from `njit(cache=True)` compile again when its cache is damaged."""
    if cache := getattr(dispatcher, "_cache", None):  # NUMBA_DISABLE_JIT leaves a plain function
        stem = Path(cache.cache_path, cache._impl.filename_base)
        cache._cache_file = CheckedFiles(stem, source_stamp)
    return dispatcher


class CheckedFiles:
    """Stands in for Numba's index and data files. Each file is a checksum, then the code.

    The checksum also covers what the code was compiled from, so a stale file fails it just as a
    damaged one does, and no index is needed.
    """

    def __init__(self, stem: Path, source_stamp: object) -> None:
        self._stem = stem
        self._origin = (numba.__version__, source_stamp)

    def load(self, key: Key) -> Any:
        try:
            content = self._path(key).read_bytes()
        except OSError:
            return None
        checksum, code = content[:_DIGEST_SIZE], content[_DIGEST_SIZE:]
        return pickle.loads(code) if checksum == self._checksum(key, code) else None

    def save(self, key: Key, compiled: object) -> None:
        code = dumps(compiled)
        with suppress(FileError), held(self._path(key)) as file:  # else the next run compiles again
            file.replace(self._checksum(key, code) + code)

    def flush(self) -> None:
        for path in self._stem.parent.iterdir():
            if path.name.startswith(f"{self._stem.name}."):
                path.unlink(missing_ok=True)

    def _path(self, key: Key) -> Path:
        """Machines that share a folder get a file each. Changed source replaces the old file."""
        variant = hashlib.sha256(repr(key[:2]).encode()).hexdigest()[:12]
        return self._stem.with_name(f"{self._stem.name}.{variant}.nbc")

    def _checksum(self, key: Key, code: bytes) -> bytes:
        return hashlib.sha256(repr((self._origin, key)).encode() + code).digest()
