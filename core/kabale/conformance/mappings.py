"""Positions as mappings, which is how other rules, engines and recordings are compared."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from kabale.conformance.results import Fault
from kabale.kernel import Position, Rules
from kabale.kernel.errors import PositionError
from kabale.kernel.internal import tables_of

Table = dict[str, Any]  # a position's mapping, with its cards spelt as kabale spells them


def counters_shown(rules: Rules) -> frozenset[str]:
    """The counters that the mapping of a position has."""
    return frozenset(counter.name for counter in tables_of(rules).counters if counter.shown)


def filled(table: Table) -> Table:
    """Without its empty piles."""
    return {key: value for key, value in table.items() if value != ""}


def given(position: Position) -> Table:
    """As a scenario would start from it."""
    return filled(position.to_dict())


def spelt(rules: Rules, key: str, value: str | int | None) -> tuple[str, str | int]:
    """A pile or a counter as kabale writes it, or as it came if kabale cannot read it."""
    name = key.strip().casefold()
    if name == "base" or name in tables_of(rules).index:
        with suppress(PositionError):
            return name, rules.position({name: value}, partial=True).to_dict()[name]
    return name, "" if value is None else value


def position_of(rules: Rules, table: Table, partial: bool = True) -> Position:
    """Empty piles and counters that the rules lack are passed over: they show by what they do."""
    known = counters_shown(rules).union(tables_of(rules).index)
    kept = {k: v for k, v in table.items() if k in known or (v and not is_counter(k, v))}
    return rules.position(kept, partial=partial)


def table_difference(ours: Table, theirs: Table, names: tuple[str, str]) -> Fault | None:
    """A pile that one side lacks is as good as empty. A counter shows by what it does."""
    for key in ours | theirs:
        one, other = ours.get(key, ""), theirs.get(key, "")
        if one != other and not (is_counter(key, one) or is_counter(key, other)):
            cause = f"{key} is {one or 'empty'} in {names[0]}, but {other or 'empty'} in {names[1]}"
            return Fault(cause, {"expect": {key: one} if key in ours else ours})
    for key in ours:
        if key in theirs and ours[key] != theirs[key]:
            cause = f"{key} is {ours[key]} in {names[0]}, but {theirs[key]} in {names[1]}"
            return Fault(cause, {"expect": {key: ours[key]}})
    return None


def is_counter(key: str, value: object) -> bool:
    return key == "base" or isinstance(value, int)
