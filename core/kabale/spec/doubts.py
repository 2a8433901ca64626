"""What is probably a mistake in a spec that loads, as far as its words alone show it.

Each of these has a meaning, which stays. A warning says what that is, and how to say it plainly.
"""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.errors import Problem, quote
from kabale.spec.located import NOWHERE
from kabale.spec.models.base import Model
from kabale.spec.models.cards import CardRuleSpec, PatternSpec
from kabale.spec.models.conditions import ConditionSpec
from kabale.spec.models.piles import UnitSpec
from kabale.spec.models.ruleset import RuleSpec

_ANY_GROUP = (
    "this unit has no card rule and no size, so any group of face-up cards may move together; "
    "add size: 1 for single cards, or order: any if that is meant"
)
_SPLIT_RULE = (
    "this is a list of rules, so any one of them is enough; if all must hold, write them in one "
    "mapping, as in {order: down, suit: same}, and otherwise put braces round each"
)
_WHEN_EMPTY: dict[type[Model], str] = {
    CardRuleSpec: "this card rule is empty, so it allows any card; write any if that is meant",
    PatternSpec: "this pattern is empty, so it matches any card; write any if that is meant",
    ConditionSpec: "this condition is empty, so it always holds",
}


def doubts(spec: RuleSpec) -> Iterator[Problem]:
    for model in _models(spec):
        blanks = model.blank_keys()
        for key, spot in blanks:
            example = f", such as {key}: true" if _is_flag(model, key) else ""
            yield spot.problem(f"{quote(key)} has no value, so it is ignored; give it one{example}")
        for name in model.model_fields_set:
            if _is_split_rule(rules := getattr(model, name)):
                yield rules[0].spot_of().problem(_SPLIT_RULE)
        cause = None if blanks else _doubt(model)
        if cause and model.spot_of() is not NOWHERE:
            yield model.spot_of().problem(cause)


def _doubt(model: Model) -> str | None:
    if isinstance(model, UnitSpec):
        says_which = model.given(*CardRuleSpec.model_fields, "size", "whole")
        is_meant = says_which or model.face_down or model.inside
        return None if is_meant else _ANY_GROUP
    return None if model.model_fields_set else _WHEN_EMPTY.get(type(model))


def _is_split_rule(value: object) -> bool:
    """Whether the parts of one card rule seem to be listed, as in `[order: down, suit: same]`."""
    if not isinstance(value, list) or not all(isinstance(each, CardRuleSpec) for each in value):
        return False
    keys = [key for each in value for key in each.model_fields_set]
    return 1 < len(value) == len(keys) == len(set(keys)) and all(map(_lacks_braces, value))


def _lacks_braces(model: Model) -> bool:
    entries = model.as_written()
    start = entries.spot.line, entries.spot.column
    spots = map(entries.key_spot, entries)
    return bool(start[0]) and any((each.line, each.column) == start for each in spots)


def _is_flag(model: Model, key: str) -> bool:
    field = type(model).model_fields.get(key)
    return field is not None and isinstance(field.default, bool)


def _models(value: object) -> Iterator[Model]:
    if isinstance(value, Model):
        yield value
        value = [getattr(value, name) for name in value.model_fields_set]
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _models(each)
