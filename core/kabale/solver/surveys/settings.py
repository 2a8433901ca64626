"""One spec with a key set to each of several values, as in `piles.cells.count=0,1,2`."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple, get_args

from kabale.kernel import KabaleError, Rules, SpecError
from kabale.kernel.errors import quote, suggestion
from kabale.kernel.ir.tables import Role
from kabale.plugins import Registry
from kabale.spec.document import adopt_document, parse_document
from kabale.spec.inheritance import merge
from kabale.spec.loader import examine_data
from kabale.spec.models.ruleset import RuleSpec

MOST_SETTINGS = 100

_EXAMPLE = "piles.cells.count=0,1,2"
_FIXED = ("format", "extends", "name", "key_order")
# What a key names under each of these, in how many levels it may add one, and those always known.
_NAMED: dict[tuple[str, ...], tuple[str, int, tuple[str, ...]]] = {
    ("piles",): ("group", 1, get_args(Role)),
    ("counters",): ("counter", 0, ()),
    ("actions",): ("action", 1, ()),
    ("deck", "marks"): ("mark", 2, ()),
}
_MERGED_LEVELS = 3  # `extends` merges piles, a group and its keys


class Axis(NamedTuple):
    """A key of the spec, with dots between its levels, and the values to try."""

    key: str
    values: tuple[Any, ...]


class Setting(NamedTuple):
    label: str
    values: dict[str, Any]
    rules: Rules
    warnings: tuple[str, ...]


def read_axis(text: str) -> Axis:
    """The values are YAML, so one that has commas of its own goes in brackets or braces."""
    key, _, listed = (part.strip() for part in text.partition("="))
    if not listed or not all(key.split(".")):
        raise KabaleError(f"--vary takes a key and its values, such as {_EXAMPLE}: {quote(text)}")
    if key.split(".")[0] in _FIXED:
        raise KabaleError(f"--vary: {quote(key)} is no rule, so it cannot be varied")
    try:
        values = parse_document(f"values: [{listed}]", "--vary").root["values"]
    except SpecError as error:
        raise KabaleError(f"--vary {quote(text)}: {error.problems[0].cause}") from None
    distinct = {json.dumps(value): None for value in values}
    return Axis(key, tuple(map(json.loads, distinct)))


def settings(rules: Rules, axes: Sequence[Axis], registry: Registry) -> Iterator[Setting]:
    """The rules with every combination of the values."""
    keys = [axis.key for axis in axes]
    if twice := next((key for key in keys if keys.count(key) > 1), None):
        raise KabaleError(f"--vary: {quote(twice)} is given twice; list its values in one")
    if (count := math.prod(len(axis.values) for axis in axes)) > MOST_SETTINGS:
        raise KabaleError(f"--vary: {count:,} settings are more than the limit of {MOST_SETTINGS}")
    for chosen in product(*(axis.values for axis in axes)):
        values = dict(zip(keys, chosen, strict=True))
        label = ", ".join(f"{key}={_spelt(value)}" for key, value in values.items())
        try:
            spec = rules.to_dict()
            for key, value in values.items():
                spec = _with(spec, re.sub(r"\[(\d+)\]", r".\1", key).split("."), value)
            varied, warnings = examine_data(spec, registry=registry)
        except SpecError as error:
            cause = error.problems[0].cause + _tip_on_ranges(chosen, error)
            raise KabaleError(f"--vary {label}: {cause}") from None
        yield Setting(label, values, varied, tuple(each.cause for each in warnings))


def _tip_on_ranges(values: Sequence[object], error: SpecError) -> str:
    """`2..6` is one value, a range of ranks, so it cannot also stand for several."""
    ranges = (each for each in map(str, values) if re.fullmatch(r"\d+\.\.\d+", each))
    is_at_fault = any(quote(each) in error.problems[0].cause for each in ranges)
    return f"; list each value, as in {_EXAMPLE}" if is_at_fault else ""


def _spelt(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")


def _with(spec: dict[str, Any], path: list[str], value: object) -> dict[str, Any]:
    """As if a spec that extends this one had said so."""
    for place, (noun, may_add, known) in _NAMED.items():
        named, rest = _under(spec, place), path[len(place) :]
        if path[0] in named and path[0] not in RuleSpec.key_names():
            raise SpecError(f"the key starts at the top of the spec: {'.'.join([*place, *path])}")
        if tuple(path[: len(place)]) != place or not rest:
            continue
        is_removal = value is None and len(rest) == 1
        if (is_removal or len(rest) > may_add) and rest[0] not in (*named, *known):
            raise SpecError(f"there is no {noun} {quote(rest[0])}{suggestion(rest[0], named)}")
        if is_removal and noun != "group":  # `extends` removes a group by itself
            return _with(spec, list(place), {k: v for k, v in named.items() if k != rest[0]})
    changed = _replaced(spec, path, value)
    levels = path[: _MERGED_LEVELS if path[0] == "piles" else 1]
    for level in levels:
        changed = changed[level]
    for level in reversed(levels):
        changed = {level: changed}
    heading = {key: spec[key] for key in ("format", "name", "description") if key in spec}
    parent, child = (adopt_document(each, "--vary").root for each in (spec, heading | changed))
    return dict(merge(parent, child, []))


def _under(spec: Any, place: Sequence[str]) -> dict[str, Any]:
    for key in place:
        spec = spec.get(key) if isinstance(spec, dict) else None
    return spec if isinstance(spec, dict) else {}


def _replaced(holder: Any, path: list[str], value: object) -> Any:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(holder, list) and key.isdecimal() and 1 <= int(key) <= len(holder):
        at = int(key) - 1
        return [*holder[:at], _replaced(holder[at], rest, value), *holder[at + 1 :]]
    if isinstance(holder, list):
        raise SpecError(f"expected a place in the list from 1 to {len(holder)}, not {quote(key)}")
    if holder is not None and not isinstance(holder, dict):
        raise SpecError(f"{quote(_spelt(holder))} has no key {quote(key)}; vary it as a whole")
    return {**(holder or {}), key: _replaced((holder or {}).get(key), rest, value)}
