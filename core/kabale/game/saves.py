"""The save format: versioned JSON with the resolved spec, the start, the moves and the edits.

Nothing in it rests on the order of keys, on how a number is spelt, or on one beyond 2**53.
"""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from kabale._files import MEGABYTE, FileError, parse_json, read_bytes
from kabale._writing import FileKind, json_object
from kabale.game.history import Edit
from kabale.game.meta import LARGEST_EXACT, MetaError, read_meta, write_meta
from kabale.game.turns import Turn
from kabale.kernel import KabaleError, Position, Rules
from kabale.kernel.errors import printable, quote
from kabale.kernel.internal import digest_of, with_own_cards

if TYPE_CHECKING:
    from kabale.plugins import Registry

FORMAT = 3
MAX_SAVE = 64 * MEGABYTE

Step = str | Edit  # a move and the automatic moves after it, between spaces; or an edit

_MARK = "kabale-save"
_SHAPES: dict[type, str] = {list: "a list", dict: "an object"}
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
    meta, big_numbers = checked_meta(save.meta)
    data = {
        "type": _MARK,
        "format": FORMAT,
        **_rules_part(save.start.rules),
        "deal": str(save.deal) if (save.deal or 0) > LARGEST_EXACT else save.deal,
        "autoplay": save.autoplay,
        "start": save.start.to_dict(),
        "moves": list(map(_plain, save.played)),
        "undone": list(map(_plain, save.undone)),
        "position": save.position,
    }
    data |= {key: value for key, value in (("meta", meta), ("big_numbers", big_numbers)) if value}
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in data.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text) > MAX_SAVE:
        raise SaveError(f"the game cannot be saved: a save has at most {MAX_SAVE // MEGABYTE} MB")
    return text


def step_of(turn: Turn) -> Step:
    return turn if isinstance(turn, Edit) else " ".join(map(str, turn))


def _plain(step: Step) -> object:
    if isinstance(step, str):
        return step
    return {"edit": step.calls} | (_rules_part(step.rules) if step.rules else {})


def _rules_part(rules: Rules) -> dict[str, Any]:
    """Python compiles the spec. A runtime, which cannot, finds the rules by the digest."""
    return {"spec": rules.to_dict(), "digest": digest_of(with_own_cards(rules))}


def checked_meta(meta: object) -> tuple[dict[str, Any], list[Any]]:
    """As `write_meta`, but it raises `SaveError`."""
    try:
        return write_meta(meta)
    except MetaError as error:
        raise SaveError(str(error)) from None


def read_fields(
    data: dict[str, Any], name: str, registry: Registry | None, known: Rules | None = None
) -> Save:
    """If the save has the very spec of the `known` rules, that is not compiled again."""
    from kabale.spec.loader import examine_data  # playing needs neither pydantic nor PyYAML

    def field(key: str, *kinds: type) -> Any:
        if key not in data:
            raise damaged(name, f"it has no {quote(key)}")
        if type(data[key]) not in kinds:
            found = _SHAPES.get(type(data[key])) or quote(json.dumps(data[key]))
            raise damaged(name, f"{quote(key)} cannot be {found}")
        return data[key]

    @cache  # a booster may switch between two rule sets all game long
    def rules_in(written: str) -> Rules:
        spec = json.loads(written)
        try:
            if isinstance(spec, str):  # from a compiled file that has no `key_order`
                spec = parse_json(spec)
            return examine_data(spec, registry=registry).rules
        except (KabaleError, ValueError, RecursionError) as error:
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
        if not (isinstance(calls, list) and isinstance(spec, dict | str | None)):
            raise damaged(name, "an edit has a list of changes as 'edit', and may have a 'spec'")
        return Edit(tuple(calls), None if spec is None else rules_in(json.dumps(spec)))

    spec, deal = field("spec", dict, str), read_deal(field("deal", int, str, type(None)))
    autoplay, first, last = field("autoplay", bool), field("start", dict), field("position", dict)
    played, undone = (list(map(step, field(key, list))) for key in ("moves", "undone"))
    meta = field("meta", dict) if data["format"] > 1 and "meta" in data else {}
    big_numbers = field("big_numbers", list) if "big_numbers" in data else []
    is_known = data["format"] > 2 and known and spec == known.to_dict()
    rules = known if known and is_known else rules_in(json.dumps(spec))
    start = position_in(name, "start", first, rules)
    try:
        write_meta(meta)
        meta = read_meta(meta, big_numbers) if data["format"] > 2 else meta
        if deal is not None and start != rules.deal(deal):
            raise KabaleError(f"its start is not deal {deal}")
    except KabaleError as error:
        raise damaged(name, str(error)) from None
    return Save(start, deal, autoplay, played, undone, last, meta)


def read_deal(deal: Any) -> Any:
    """A deal number may be text, as JSON needs it to be from 2**53 on."""
    return int(deal) if isinstance(deal, str) and re.fullmatch("[0-9]{1,19}", deal) else deal


def position_in(name: str, key: str, mapping: dict[str, Any], rules: Rules) -> Position:
    """The cause of a fault is left out, as it could say where a hidden card lies."""
    try:
        return rules.position(mapping, partial=True)
    except KabaleError:
        raise damaged(name, f"its {key} has piles, cards or counters that its rules lack") from None


def looks_like_save(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{_MARK}"' in text


def is_save(path: str) -> bool:
    """Whether a file is a save, of any format."""
    with suppress(FileError):
        return os.path.isfile(path) and json_object(read_bytes(path, MAX_SAVE)).get("type") == _MARK
    return False


def damaged(name: str, cause: str) -> SaveError:
    return SaveError(printable(f"{name}: the save is damaged: {cause}"))


def parse_save(text: str, name: str) -> dict[str, Any]:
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
