"""The save format: versioned JSON with the resolved spec, the start and the moves."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from kabale._files import MEGABYTE, FileError, parse_json, read_bytes
from kabale._writing import FileKind, json_object
from kabale.kernel import KabaleError, Position
from kabale.kernel.errors import printable, quote
from kabale.kernel.shuffle import check_deal_number

if TYPE_CHECKING:
    from kabale.plugins import Registry

FORMAT = 1
MAX_SAVE = 64 * MEGABYTE

_MARK = "kabale-save"
_OPENING = f'{{\n "type": "{_MARK}"'.encode()

# The opening spares an autosave from parsing the last one, and lets it replace a damaged one.
SAVE_FILE = FileKind(
    "a saved game", lambda data: data.startswith(_OPENING) or json_object(data).get("type") == _MARK
)


class SaveError(KabaleError, ValueError):
    """A save is damaged, comes from a later release, or needs a plugin that is missing."""


class Save(NamedTuple):
    """What a save holds. A turn is a move and the automatic moves after it, between spaces."""

    start: Position
    deal: int | None
    autoplay: bool
    played: list[str]
    undone: list[str]  # the next to be redone comes first
    position: Position


def write_save(save: Save) -> str:
    rules = save.start.rules
    data = {
        "type": _MARK,
        "format": FORMAT,
        "spec": rules.to_dict(),
        "deal": save.deal,
        "autoplay": save.autoplay,
        "start": save.start.to_dict(),
        "moves": save.played,
        "undone": save.undone,
        "position": save.position.to_dict(),
    }
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_save(text: str, name: str, registry: Registry | None) -> Save:
    from kabale.spec.loader import examine_data  # playing needs neither pydantic nor PyYAML

    data = _parse(text, name)

    def field(key: str, *kinds: type) -> Any:
        if key not in data:
            raise damaged(name, f"it has no {quote(key)}")
        if type(data[key]) not in kinds:
            raise damaged(name, f"{quote(key)} cannot be {quote(json.dumps(data[key]))}")
        return data[key]

    spec, deal = field("spec", dict), field("deal", int, type(None))
    autoplay, played, undone = field("autoplay", bool), field("moves", list), field("undone", list)
    mappings = field("start", dict), field("position", dict)
    if not all(isinstance(turn, str) and turn.strip() for turn in played + undone):
        raise damaged(name, "a move is text, such as 't1-t3'")
    try:
        rules = examine_data(spec, registry=registry).rules
    except KabaleError as error:
        cause = str(error).replace("<spec>: ", "")
        raise SaveError(
            f"{printable(name)}: the rules in the save cannot be used: {cause}"
        ) from None
    try:
        if deal is not None:
            check_deal_number(deal)
        start, position = (rules.position(each, partial=deal is None) for each in mappings)
    except KabaleError as error:
        raise damaged(name, str(error)) from None
    return Save(start, deal, autoplay, played, undone, position)


def is_save(path: str) -> bool:
    """Whether a file is a save, of any format."""
    with suppress(FileError):
        return os.path.isfile(path) and json_object(read_bytes(path, MAX_SAVE)).get("type") == _MARK
    return False


def damaged(name: str, cause: str) -> SaveError:
    return SaveError(printable(f"{name}: the save is damaged: {cause}"))


def _parse(text: str, name: str) -> dict[str, Any]:
    if not isinstance(text, str):
        raise SaveError(f"expected the text of a save, not {quote(text)}")
    if len(text) > MAX_SAVE:
        raise SaveError(f"{printable(name)}: a save has at most {MAX_SAVE // MEGABYTE} MB")
    try:
        data = parse_json(text)
    except json.JSONDecodeError as error:
        if _MARK in text:
            place = f"{name}:{error.lineno}:{error.colno}"
            raise damaged(place, f"it is not JSON: {error.msg}") from None
        data = None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("type") != _MARK:
        what = "not a saved game of kabale" if text.strip() else "empty, not a saved game"
        raise SaveError(f"{printable(name)}: this is {what}")
    version = data.get("format")
    if type(version) is not int or version < 1:
        found = "" if version is None else f", but {quote(json.dumps(version))}"
        raise damaged(name, f"it has no format number{found}")
    if version > FORMAT:
        raise SaveError(
            f"{printable(name)}: the save has format {quote(version)}, which is newer than this "
            f"kabale reads (up to {FORMAT}); upgrade kabale to open it"
        )
    return data
