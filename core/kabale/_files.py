"""Reading the files that people save."""

from __future__ import annotations

import codecs
import os
from contextlib import suppress

from kabale.kernel.errors import KabaleError, Problem, printable, quote, warn_of

MEGABYTE = 1024 * 1024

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


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
