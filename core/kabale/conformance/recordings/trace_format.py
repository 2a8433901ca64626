"""The file of recorded games, which is JSON, with or without gzip."""

from __future__ import annotations

import gzip
import io
import json
import os
import re
import zlib
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr, ValidationError

from kabale._files import MEGABYTE, FileError, decode, read_bytes
from kabale._writing import FileKind, json_object, write_bytes
from kabale.conformance.recordings.json_files import read_json
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position
from kabale.spec.models.ruleset import Format

FORMAT = 1
MAX_FILE = 32 * MEGABYTE

_GZIP_MARK = b"\x1f\x8b"
_DAMAGED = OSError, EOFError, zlib.error
_OPENING = b'{"format":1,"game":'  # of our own, which can be too long to parse

_Mapping = dict[str, StrictStr | StrictInt]


class Step(BaseModel):
    legal: list[StrictStr]
    play: StrictStr
    after: _Mapping
    shuffled: StrictBool = False


class Trace(BaseModel):
    deal: StrictInt
    start: _Mapping
    steps: list[Step]
    legal: list[StrictStr]
    won: StrictBool


class Recording(BaseModel):
    """Other programs write these too, so keys that replay does not read are let be."""

    format: Format = FORMAT
    traces: Annotated[list[Trace], Field(min_length=1)]


def recorded_form(move: Move | str) -> str | None:
    """A move as `legal` lists it: any foundation is `f`, and none gives to another."""
    text = re.sub(r"-f[0-9]+(?=x[0-9]+$|$)", "-f", str(move))
    return None if re.match(r"f[0-9]+-f(x[0-9]+)?$", text) else text


def listed(position: Position) -> dict[str, Move]:
    return {text: move for move in position.legal_moves() if (text := recorded_form(move))}


def read_recording(path: str | os.PathLike[str]) -> Recording:
    name = os.fspath(path)
    data = read_bytes(name, MAX_FILE)
    try:
        data = _unpacked(data)
    except _DAMAGED as error:
        raise FileError(name, f"the gzip data is damaged: {error}") from None
    if len(data) > MAX_FILE:
        raise FileError(name, f"it unpacks to more than the limit of {MAX_FILE // MEGABYTE} MB")
    try:
        return Recording.model_validate(read_json(decode(data, name), name))
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        raise FileError(
            name, f"this is not a file of traces: {place[1:] or 'it'}: {cause}"
        ) from None


def _unpacked(data: bytes) -> bytes:
    """No more than just past the limit."""
    is_packed = data.startswith(_GZIP_MARK)
    return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_FILE + 1) if is_packed else data


def _holds_traces(data: bytes) -> bool:
    try:
        data = _unpacked(data)
    except _DAMAGED:
        return False
    is_ours = data.startswith(_OPENING) and b',"traces":[{' in data
    return is_ours or isinstance(json_object(data).get("traces"), list)


TRACES_FILE = FileKind("a file of traces", _holds_traces)


def write_recording(path: str | os.PathLike[str], recording: dict[str, Any]) -> None:
    """A name that ends in `.gz` asks for gzip."""
    data = json.dumps({"format": FORMAT, **recording}, separators=(",", ":")).encode() + b"\n"
    is_packed = os.fspath(path).lower().endswith(".gz")
    write_bytes(path, gzip.compress(data, mtime=0) if is_packed else data, TRACES_FILE)
