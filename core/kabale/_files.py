"""Reading the files that people save."""

from __future__ import annotations

import codecs
import json
import math
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from kabale.kernel.errors import KabaleError, Problem, printable, quote, warn_of

MEGABYTE = 1024 * 1024

_LAST_COMMA = "remove the comma after the last item"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class FileError(KabaleError):
    """A file cannot be read or written."""

    def __init__(self, file: str, cause: str) -> None:
        super().__init__(file, cause)
        self.file = file
        self.cause = cause

    def __str__(self) -> str:
        return printable(f"{self.file}: {self.cause}")


def read_text(path: str | os.PathLike[str], most: int = MEGABYTE) -> str:
    """The text of a file of at most `most` bytes, in any usual encoding."""
    return decode(read_bytes(path, most), os.fspath(path))


def read_bytes(path: str | os.PathLike[str], most: int = MEGABYTE) -> bytes:
    name = os.fspath(path)
    try:
        with open(name, "rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise FileError(name, f"cannot read the file: {cause_of(error)}") from None
    if len(data) > most:
        raise FileError(name, f"the file is larger than the limit of {most // MEGABYTE} MB")
    return data


def decode(data: bytes, name: str) -> str:
    """Warns if the encoding is a guess."""
    text, guess = decode_or_guess(data, name)
    if guess:
        warn_of(guess)
    return text


def decode_or_guess(data: bytes, name: str) -> tuple[str, Problem | None]:
    """The text, and a warning at the first character that had to be guessed."""
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    # Text with no mark that is not UTF-8 was nearly always saved by Windows as "ANSI".
    for encoding in encodings or ["utf-8", "cp1252"]:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            return text, _guess(text, name) if encoding == "cp1252" else None
    raise FileError(name, "the file is not text in a known encoding; save it as UTF-8")


def _guess(text: str, name: str) -> Problem:
    at = next(at for at, character in enumerate(text) if not character.isascii())
    cause = (
        f"the file is not UTF-8, so it is read as Windows-1252, in which this is "
        f"{quote(text[at])}; save it as UTF-8"
    )
    return Problem(name, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at), cause)


def parse_json(text: str) -> Any:
    """JSON as people and other programs leave it. A `JSONDecodeError` names the usual slips."""
    text = text.lstrip("\ufeff")
    if fence := re.match(r"(\s*)```\w*", text):  # blanked, so that every line keeps its number
        text = fence[1] + text[fence.end() :].rstrip().removesuffix("```")
    try:
        return json.loads(text, parse_float=read_number)
    except json.JSONDecodeError as error:
        at, before, after = error.pos, text[: error.pos].rstrip(), text[error.pos :]
        cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
        if not after:
            cause = "the text stops before it is complete" if before else "the file is empty"
        elif after.startswith(("//", "/*", "#")):
            cause = "a comment is not allowed"
        elif re.match(r",\s*[]}]", after):  # where Python 3.13 and later put the error
            cause = _LAST_COMMA
        elif before.endswith(",") and after[0] in "]}":
            at, cause = len(before) - 1, _LAST_COMMA
        raise json.JSONDecodeError(cause, text, at) from None


def read_number(text: str) -> float:
    """Some JSON writers know no integers, and write 617 as 617.0."""
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def in_any_case(path: Path) -> Path:
    """The path, or if there is no such file, a neighbour whose name differs only in letter case."""
    if not path.exists():
        with suppress(OSError):
            for name in sorted(os.listdir(path.parent)):
                if name.casefold() == path.name.casefold():
                    return path.with_name(name)
    return path


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
