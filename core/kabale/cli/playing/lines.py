"""What the player types, or a pipe holds, a line at a time."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from kabale._files import MEGABYTE, FileError, decode

_LONGEST_LINE = MEGABYTE


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def input_lines() -> Iterator[str]:
    if is_interactive():
        return _typed_lines()
    return iter(()) if sys.stdin is None else _piped_lines()


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):  # Windows edits lines by itself
        import readline  # noqa: F401
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while True:
        try:
            yield input("> ")
        except (EOFError, KeyboardInterrupt):
            print()
            return


def _piped_lines() -> Iterator[str]:
    """Each line is answered as it comes, so that another program can hold a conversation."""
    stream = sys.stdin.buffer
    while data := stream.readline(_LONGEST_LINE + 1):
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
            data += stream.read(_LONGEST_LINE)  # a line of UTF-16 does not end at its newline byte
        if len(data) > _LONGEST_LINE:
            raise FileError("<stdin>", "a line is longer than the limit of 1 MB")
        yield from decode(data, "<stdin>").splitlines()
