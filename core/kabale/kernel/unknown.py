"""Face-down cards that a position's writer has not seen, and so wrote as `??`.

The cards that are left over stand in for them, and the places of those are followed through play.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from kabale.kernel.analysis.footprint import peeks
from kabale.kernel.cards import MAX_CARDS, Card, Deck
from kabale.kernel.errors import PositionError
from kabale.kernel.ir.tables import Tables
from kabale.kernel.mapping import read_mapping
from kabale.kernel.marks import left_over
from kabale.kernel.moves import Move
from kabale.kernel.play.changes import Change, Flip, Reorder, Shift
from kabale.kernel.play.rulebook import State

UNKNOWN = Card("??", None, None, face_up=False)
_SPELLINGS = (UNKNOWN.code, str(UNKNOWN))

Unknowns = tuple[tuple[bool, ...], ...]  # for each card of each pile, whether it is a stand-in


def read_with_stand_ins(
    tables: Tables, mapping: Mapping[str, Any], partial: bool
) -> tuple[State, Unknowns | None]:
    """As `read_mapping`, and where the stand-ins lie, if there are any."""
    written = _piles_with_unknowns(tables.deck, mapping)
    if not written:
        return read_mapping(tables, mapping, partial), None
    if peeks(tables):
        raise PositionError("these rules look at face-down cards, so none can be written ??")
    known = {key: [w for w in words if w not in _SPELLINGS] for key, words in written.items()}
    stacks, counters = read_mapping(tables, {**mapping, **known}, partial=True)
    spare = sorted(left_over(tables.deck, (card for stack in stacks for card in stack)))
    count = sum(len(written[key]) - len(known[key]) for key in written)
    if count > len(spare) or (count < len(spare) and not partial):
        raise PositionError(f"{len(spare)} cards are not named, but {count} are written ??")
    filled, flags = list(stacks), [(False,) * len(stack) for stack in stacks]
    for key, words in written.items():
        at = tables.index[str(key).strip().casefold()]
        flags[at], cards = tuple(word in _SPELLINGS for word in words), iter(stacks[at])
        filled[at] = tuple(~spare.pop() if is_unknown else next(cards) for is_unknown in flags[at])
    return (tuple(filled), counters), tuple(flags)


def followed(before: Unknowns, move: Move, changes: Iterable[Change]) -> Unknowns:
    """Where the stand-ins lie after the changes that a move made. None may be turned up."""
    unknown = list(before)
    for change in changes:
        if isinstance(change, Shift):
            change.carry(unknown)
        elif isinstance(change, Reorder):
            unknown[change.pile] = tuple(unknown[change.pile][at] for at in change.order)
        elif isinstance(change, Flip) and unknown[change.pile][change.at]:
            raise PositionError(
                f"{move} turns up a card that is written ??; to go on, make the move at your "
                "own table, and write the board with that card"
            )
    return tuple(unknown)


def _piles_with_unknowns(deck: Deck, mapping: Mapping[str, Any]) -> dict[str, list[str]]:
    """The words of each such pile. What is wrong in other ways is left to `read_mapping`."""
    if not isinstance(mapping, Mapping) or UNKNOWN.code in deck._kinds:
        return {}
    piles = {}
    for key, value in mapping.items():
        if isinstance(value, list | tuple) and len(value) <= MAX_CARDS:
            value = " ".join(map(str, value))
        if isinstance(value, str) and UNKNOWN.code in value:
            words = re.findall(r"[^\s,]+", value)
            if any(word in _SPELLINGS for word in words):
                piles[key] = words
    return piles
