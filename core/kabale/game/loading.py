"""Opens a save of any format, and plays its turns again."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from kabale.game.history import Edit, Entry
from kabale.game.saves import Save, SaveError, damaged, parse_save, position_in, read_fields
from kabale.game.turns import Turn, taken, turns_in
from kabale.kernel import KabaleError, Rules
from kabale.kernel.errors import printable, quote

if TYPE_CHECKING:
    from kabale.plugins import Registry

_OLD_KEYS = "type format spec deal autoplay start moves undone position".split()  # as written


def read_save(text: str, name: str, registry: Registry | None) -> Save:
    return save_in(parse_save(text, name), name, registry)


def save_in(
    data: dict[str, Any], name: str, registry: Registry | None, known: Rules | None = None
) -> Save:
    if data["format"] > 2 or [key for key in data if key in _OLD_KEYS] == _OLD_KEYS:
        return read_fields(data, name, registry, known)
    return _read_rearranged(data, name, registry)


def _read_rearranged(data: dict[str, Any], name: str, registry: Registry | None) -> Save:
    """Formats 1 and 2 kept the order of a spec's keys only as text, which a store may change."""
    from kabale.plugins.registry import installed_registry
    from kabale.spec.lost_order import LostOrderError, recover

    with suppress(SaveError):
        if _is_as_written(data, save := read_fields(data, name, registry)):
            replayed(save, name)
            return save
    lists = (data.get("moves"), data.get("undone"))
    parts = [data, *(turn for turns in lists if isinstance(turns, list) for turn in turns)]
    holders = [p for p in parts if isinstance(p, dict) and isinstance(p.get("spec"), dict)]
    texts = [json.dumps(holder["spec"], sort_keys=True) for holder in holders]
    specs = {text: holder["spec"] for text, holder in zip(texts, holders, strict=True)}

    def trial(arranged: list[dict[str, Any]]) -> Save:
        by_text = dict(zip(specs, arranged, strict=True))
        for text, holder in zip(texts, holders, strict=True):
            holder["spec"] = by_text[text]
        replayed(save := read_fields(data, name, registry), name)
        return save

    try:
        return recover(list(specs.values()), registry or installed_registry(), trial)
    except LostOrderError as error:
        raise SaveError(printable(f"{name}: the save cannot be opened: {error}")) from None


def _is_as_written(data: dict[str, Any], save: Save) -> bool:
    """Whether only the outermost keys have moved: the piles have not, and by no mere chance."""
    piles = list(data["start"])
    is_sorted = any(
        all(list(keys) == sorted(keys, key=by) for keys in (data, piles))
        for by in (str, lambda key: (len(key), key))  # the second is PostgreSQL's
    )
    return piles == list(save.start.to_dict()) and len(piles) > 6 and not is_sorted


def replayed(save: Save, name: str) -> tuple[list[Entry], list[Turn]]:
    """The history, and the undone turns with the next to be redone last."""
    history, undone = [last := Entry.opening(save.start)], list[Entry]()
    for number, step in enumerate(save.played + save.undone, 1):
        try:
            entries = taken(last, step if isinstance(step, Edit) else step.split())
        except KabaleError as error:
            what = "an edit" if isinstance(step, Edit) else quote(step)
            raise damaged(name, f"move {number}, {what}, is refused: {error}") from None
        (history if number <= len(save.played) else undone).extend(entries)
        last = entries[-1]
    now = history[-1].position
    if now != position_in(name, "position", save.position, now.rules):
        raise damaged(name, "its moves do not lead to its position")
    return history, turns_in(undone)[::-1]
