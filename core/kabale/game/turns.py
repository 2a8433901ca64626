"""A turn is what one undo takes back: a move and the automatic moves after it, or an edit."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.game.edits import repeat
from kabale.game.events import Event
from kabale.game.history import Edit, Entry
from kabale.kernel import Move

Turn = tuple[Move, ...] | Edit


def taken(
    before: Entry, turn: Sequence[Move | str] | Edit, told: list[Event] | None = None
) -> list[Entry]:
    """The entries that a turn adds to a history. What happened is added to `told`."""
    if isinstance(turn, Edit):
        return [repeat(before, turn, told)]
    entries = [before]
    for at, move in enumerate(turn):
        entries.append(entries[-1].after(move, automatic=at > 0, told=told))
    return entries[1:]


def turns_in(entries: Sequence[Entry]) -> list[Turn]:
    """The turns that made these entries, which must begin with a whole one."""
    turns: list[list[Move] | Edit] = []
    for entry in entries:
        if not entry.automatic:
            turns.append(entry.edit or [])
        if entry.move and isinstance(turns[-1], list):
            turns[-1].append(entry.move)
    return [turn if isinstance(turn, Edit) else tuple(turn) for turn in turns]
