"""Writing to a terminal or a pipe, whatever it can encode."""

from __future__ import annotations

import codecs
import io
import json
import sys

import click

from kabale.kernel.errors import printable

BAD_INPUT = 2  # the exit status

_ASCII = dict(zip("♣♦♥♠×–·±’", [*"CDHSx-.", "+/-", "'"], strict=True))


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end


def prepare_streams() -> None:
    """On an ASCII terminal, suit symbols become letters rather than errors."""
    codecs.register_error("kabale-letters", _plain_letters)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="kabale-letters")


def say(text: str = "") -> None:
    """Print to standard output. Whatever a user's text holds, a terminal only shows it."""
    print(_safe(text), flush=True)


def warn(text: str) -> None:
    print(_safe(text), file=sys.stderr, flush=True)


def say_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def _safe(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def can_show(text: str) -> bool:
    """Whether standard output can encode this text."""
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True
