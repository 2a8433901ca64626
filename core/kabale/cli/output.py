"""Writing to a terminal or a pipe, whatever it can encode."""

from __future__ import annotations

import codecs
import errno
import io
import json
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

from kabale._files import cause_of
from kabale.kernel.errors import KabaleWarning, Problem, printable

BAD_INPUT, INTERRUPTED = 2, 130  # exit statuses

_ASCII = dict(zip("♣♦♥♠×–·±’", [*"CDHSx-.", "+/-", "'"], strict=True))


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end


class _Output(io.FileIO):
    """Standard output, which ends the command if it cannot be written, whoever prints to it."""

    has_failed = False

    def write(self, data: Any) -> int:
        if self.has_failed:  # Python flushes again on its way out
            return len(data)
        try:
            return super().write(data)
        except OSError as error:
            self.has_failed = True
            # A reader that has had enough, as `head` has, is no news. Windows calls that EINVAL.
            if error.errno not in (errno.EPIPE, errno.EINVAL):
                with suppress(OSError):
                    os.write(2, f"cannot write to standard output: {cause_of(error)}\n".encode())
            sys.exit(BAD_INPUT)


def prepare_streams() -> None:
    """On an ASCII terminal, suit symbols become letters rather than errors."""
    codecs.register_error("kabale-letters", _plain_letters)
    if sys.stdout is None:  # it was closed, or there is no console
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    elif not sys.stdout.isatty() and sys.__stdout__ and sys.stdout is sys.__stdout__:
        sys.stdout.flush()
        raw = _Output(sys.stdout.fileno(), "w", closefd=False)
        encoding = sys.stdout.encoding
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(raw), encoding, line_buffering=True)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="kabale-letters")


def say(text: str = "") -> None:
    """Print to standard output. Whatever a user's text holds, a terminal only shows it."""
    print(_safe(text), flush=True)


def warn(text: str) -> None:
    print(_safe(text), file=sys.stderr, flush=True)


@contextmanager
def printing_warnings() -> Iterator[None]:
    """Print each `KabaleWarning` once, as `file:line:column: warning: cause`."""
    printed: set[Problem] = set()
    show_other = warnings.showwarning

    def show(message: Warning | str, *details: Any, **more: Any) -> None:
        if not isinstance(message, KabaleWarning):
            return show_other(message, *details, **more)
        problem = Problem(message.file, message.line, message.column, f"warning: {message.cause}")
        if problem not in printed:
            printed.add(problem)
            warn(str(problem))

    with warnings.catch_warnings(action="always", category=KabaleWarning):
        warnings.showwarning = show
        yield


def say_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def _safe(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


_NARROW = dict.fromkeys(map(ord, "♣♦♥♠·"))


def width_of(text: str) -> int:
    """How many columns of a terminal the text takes: two for a wide character, none for a mark."""
    if text.translate(_NARROW).isascii():
        return len(text)
    from rich.cells import cell_len  # slow to import

    return cell_len(text)


def padding(text: str, width: int) -> str:
    """The spaces that bring the text to this width."""
    return " " * (width - width_of(text))


def can_show(text: str) -> bool:
    """Whether standard output can encode this text."""
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True
