"""Letting one process or thread at a time write a file."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def turn_to_write(file: Path) -> Iterator[bool]:
    """Wait until nobody else writes this file. The value is false where there are no locks.

    The lock is on a hidden file beside it, because replacing the file itself would lose the lock.
    The system frees the lock of a killed process, and the next writer removes its file.
    """
    path = hidden_beside(file, "lock")
    descriptor = _acquire(path)
    try:
        yield descriptor is not None
    finally:
        if descriptor is not None:
            _release(path, descriptor)


def hidden_beside(file: Path, suffix: str) -> Path:
    # Most systems allow a name 255 bytes, and a character takes up to four.
    stem = file.name[:100] if len(os.fsencode(file.name[:100])) <= 230 else file.name[:57]
    return file.with_name(f".{stem}.{suffix}")


def _acquire(path: Path) -> int | None:
    while True:
        try:
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666)
        except OSError:  # the write that follows fails with a better message, or needs no new file
            return None
        try:
            _lock(descriptor)
            # The last holder may have removed the file meanwhile, and then its lock bars nobody.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(descriptor), path.stat()):
                    return descriptor
        except OSError:  # some network file systems
            _release(path, descriptor)
            return None
        except BaseException:
            os.close(descriptor)
            raise
        os.close(descriptor)


if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        while True:
            try:
                return msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # which only says that ten seconds have passed
                    raise

    def _release(path: Path, descriptor: int) -> None:
        with suppress(OSError):
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        os.close(descriptor)
        with suppress(OSError):  # fails, as it should, if another writer has it open
            path.unlink()

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX)

    def _release(path: Path, descriptor: int) -> None:
        with suppress(OSError):
            path.unlink()
        with suppress(OSError):  # closing is not enough if a forked child has the descriptor too
            fcntl.flock(descriptor, fcntl.LOCK_UN)
        os.close(descriptor)
