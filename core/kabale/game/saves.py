"""The save format: versioned JSON with the resolved spec, the start, the moves and the edits."""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from kabale._files import MEGABYTE, FileError, parse_json, read_bytes
from kabale._writing import FileKind, json_object
from kabale.game.history import Edit
from kabale.kernel import KabaleError, Position, Rules
from kabale.kernel.errors import printable, quote
from kabale.kernel.shuffle import check_deal_number

if TYPE_CHECKING:
    from kabale.plugins import Registry

FORMAT = 2  # a save with no edit and no `meta` is written as format 1
MAX_SAVE = 64 * MEGABYTE
MAX_META_DEPTH = 64

Step = str | Edit  # a move and the automatic moves after it, between spaces; or an edit

_MARK = "kabale-save"
_OPENING = f'{{\n "type": "{_MARK}"'.encode()

# The opening spares an autosave from parsing the last one, and lets it replace a damaged one.
SAVE_FILE = FileKind(
    "a saved game", lambda data: data.startswith(_OPENING) or json_object(data).get("type") == _MARK
)


class SaveError(KabaleError, ValueError):
    """A save is damaged, is from a later release, or needs a plugin; or `meta` cannot be saved."""


class Save(NamedTuple):
    """What a save holds."""

    start: Position
    deal: int | None
    autoplay: bool
    played: list[Step]
    undone: list[Step]  # the next to be redone comes first
    position: dict[str, Any]  # only the steps tell by which rules to read it
    meta: dict[str, Any]


def write_save(save: Save) -> str:
    check_meta(save.meta)
    is_edited = any(isinstance(step, Edit) for step in save.played + save.undone)
    data = {
        "type": _MARK,
        "format": FORMAT if is_edited or save.meta else 1,
        "spec": save.start.rules.to_dict(),
        "deal": save.deal,
        "autoplay": save.autoplay,
        "start": save.start.to_dict(),
        "moves": list(map(_plain, save.played)),
        "undone": list(map(_plain, save.undone)),
        "position": save.position,
    } | ({"meta": save.meta} if save.meta else {})
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in data.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text) > MAX_SAVE:
        raise SaveError(f"the game cannot be saved: a save has at most {MAX_SAVE // MEGABYTE} MB")
    return text


def _plain(step: Step) -> object:
    if isinstance(step, str):
        return step
    return {"edit": step.calls} | ({"spec": step.rules.to_dict()} if step.rules else {})


def check_meta(value: object, place: str = "meta", depth: int = 0) -> None:
    """Refuse what JSON would lose or change."""
    if depth > MAX_META_DEPTH:
        raise SaveError(f"meta holds itself, or is nested deeper than {MAX_META_DEPTH}")
    if isinstance(value, dict):
        for key, each in value.items():
            if not isinstance(key, str):
                raise SaveError(f"{place} cannot be saved: its key {quote(key)} is not text")
            check_meta(each, f"{place}[{quote(key)}]", depth + 1)
    elif not depth:
        raise SaveError(f"meta is a dict, not a {type(value).__name__}")
    elif isinstance(value, list | tuple):
        for at, each in enumerate(value):
            check_meta(each, f"{place}[{at}]", depth + 1)
    elif isinstance(value, int | float):
        if not abs(value) <= sys.float_info.max:
            raise SaveError(f"{place} cannot be saved: JSON has no room for {quote(value)}")
    elif not isinstance(value, str | None):
        raise SaveError(f"{place} cannot be saved: a {type(value).__name__} is not JSON data")


def read_save(text: str, name: str, registry: Registry | None) -> Save:
    from kabale.spec.loader import examine_data  # playing needs neither pydantic nor PyYAML

    data = _parse(text, name)

    def field(key: str, *kinds: type) -> Any:
        if key not in data:
            raise damaged(name, f"it has no {quote(key)}")
        if type(data[key]) not in kinds:
            raise damaged(name, f"{quote(key)} cannot be {quote(json.dumps(data[key]))}")
        return data[key]

    @cache  # a booster may switch between two rule sets all game long
    def rules_in(spec: str) -> Rules:
        try:
            return examine_data(json.loads(spec), registry=registry).rules
        except KabaleError as error:
            cause = str(error).replace("<spec>: ", "")
            raise SaveError(
                f"{printable(name)}: the rules in the save cannot be used: {cause}"
            ) from None

    def step(turn: Any) -> Step:
        if isinstance(turn, str) and turn.strip():
            return turn
        if data["format"] == 1 or not isinstance(turn, dict):
            raise damaged(name, "a move is text, such as 't1-t3'")
        calls, spec = turn.get("edit"), turn.get("spec")
        if not (isinstance(calls, list) and isinstance(spec, dict | None)):
            raise damaged(name, "an edit has a list of changes as 'edit', and may have a 'spec'")
        return Edit(tuple(calls), None if spec is None else rules_in(json.dumps(spec)))

    spec, deal = field("spec", dict), field("deal", int, type(None))
    autoplay, first, last = field("autoplay", bool), field("start", dict), field("position", dict)
    played, undone = (list(map(step, field(key, list))) for key in ("moves", "undone"))
    meta = field("meta", dict) if data["format"] > 1 and "meta" in data else {}
    rules = rules_in(json.dumps(spec))
    try:
        if deal is not None:
            check_deal_number(deal)
        check_meta(meta)
        start = rules.position(first, partial=deal is None)
    except KabaleError as error:
        raise damaged(name, str(error)) from None
    return Save(start, deal, autoplay, played, undone, last, meta)


def looks_like_save(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{_MARK}"' in text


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
