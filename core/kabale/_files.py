"""Reading the files that people save, and writing files so that nothing is lost."""

from __future__ import annotations

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path

from kabale.kernel.errors import KabaleError, printable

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
        raise FileError(name, f"cannot read the file: {_cause(error)}") from None
    if len(data) > most:
        raise FileError(name, f"the file is larger than the limit of {most // MEGABYTE} MB")
    return data


def decode(data: bytes, name: str) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    # Text with no mark that is not UTF-8 was nearly always saved by Windows as "ANSI".
    for encoding in encodings or ["utf-8", "cp1252"]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise FileError(name, "the file is not text in a known encoding; save it as UTF-8")


def write_text(path: str | os.PathLike[str], text: str) -> None:
    write_bytes(path, text.encode(errors="backslashreplace"))


def write_bytes(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace a file in one step, so that a failure or a kill leaves the old one whole."""
    name = os.fspath(path)
    try:
        target = Path(os.path.realpath(name))
        if target.exists() and not target.is_file():  # a device or a pipe cannot be replaced
            Path(name).write_bytes(data)
            return
        draft = target.with_name(f".{target.name[:100]}.{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise FileError(name, f"cannot write the file: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
