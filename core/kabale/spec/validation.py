"""Located data into a pydantic model, with every fault worded and placed."""

from __future__ import annotations

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from kabale.kernel.errors import Problem, SpecError, listing, nearest, quote, suggestion
from kabale.spec.located import Entries, Items, Spot, spot_of, without
from kabale.spec.models.base import SHAPES, found_text
from kabale.spec.tips import for_group, for_idiom, for_key, for_value

M = TypeVar("M", bound=BaseModel)

MAX_PROBLEMS = 100
_EXPECTED = {"model_type": "a mapping", "dict_type": "a mapping", "list_type": "a list"}
_WRONG_SHAPE = (*_EXPECTED, "union_tag_invalid", "wrong_scalar")


def validate(model: type[M], data: Entries) -> M:
    """The data as a model. Raises a `SpecError` with every fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise SpecError(_problems(error, data, model)) from None


def salvage(model: type[M], data: Entries) -> M | None:
    """The model that is left when the faulty values are taken out, to look for further faults."""
    for _ in range(6):
        try:
            return model.model_validate(data)
        except ValidationError as error:
            if error.error_count() > MAX_PROBLEMS:
                return None
            for path in [_follow(data, details)[0] for details in error.errors()]:
                data = without(data, path)
    return None


def _problems(error: ValidationError, data: Entries, model: type[BaseModel]) -> list[Problem]:
    found = error.errors(include_url=False)
    misspelt = {  # a key that is missing is no further fault if it is there, misspelt
        (details["loc"][:-1], details["ctx"]["near"])
        for details in found[:MAX_PROBLEMS]
        if details["type"] == "unknown_key"
    }
    problems = [
        _problem(data, details, model)
        for details in found[:MAX_PROBLEMS]
        if details["type"] != "missing" or (details["loc"][:-1], details["loc"][-1]) not in misspelt
    ]
    if len(found) > MAX_PROBLEMS:
        problems.append(data.spot.problem(f"only the first {MAX_PROBLEMS} faults are shown"))
    return problems


def _problem(data: Entries, details: ErrorDetails, model: type[BaseModel]) -> Problem:
    path, parent, spot = _follow(data, details)
    kind, context = details["type"], details.get("ctx", {})
    keys = [step for step in path if isinstance(step, str)]
    counters = named if isinstance(named := data.get("counters"), dict) else {}
    if keys[:1] == ["piles"] and keys[1:] and isinstance(groups := data["piles"], Entries):
        group = groups[keys[1]]
        has_role = isinstance(group, Entries) and "role" in group
        if not has_role and (tip := for_group(keys[1])):
            return groups.key_spot(keys[1]).problem(tip)
    if kind == "missing":
        if keys[-1:] == [details["loc"][-1]] and parent.get(keys[-1], "") is None:
            return spot.problem(f"the key {quote(keys[-1])} needs a value")
        cause = f"the key {quote(details['loc'][-1])} is missing"
        return spot.problem(cause + (f" from {quote(keys[-1])}" if keys else ""))
    if kind in ("unknown_key", "extra_forbidden") and isinstance(parent, Entries):
        known = model.model_fields if len(path) == 1 else ()  # as in a plugin's options
        unknown = f"unknown key {quote(path[-1])}{suggestion(path[-1], known)}"
        cause = details["msg"] if kind == "unknown_key" else unknown
        near = context.get("near") or nearest(path[-1], known)
        if tip := for_idiom(keys, counters) or for_key(keys, model, parent, near):
            cause = f"unknown key {quote(keys[-1])}; {tip}"
        return parent.key_spot(keys[-1]).problem(cause)
    if kind in _EXPECTED:
        cause = f"expected {_EXPECTED[kind]}, not {found_text(details['input'])}"
    elif kind == "union_tag_invalid":
        shapes = [
            t for tag, texts in SHAPES.items() if tag in context["expected_tags"] for t in texts
        ]
        cause = f"expected {listing(shapes, 'or')}, not {found_text(details['input'])}"
    elif kind == "too_short":
        cause = f"expected at least {context['min_length']}, and found {context['actual_length']}"
    elif kind == "too_long":
        cause = f"there are more than the limit of {context['max_length']:,} entries"
    else:
        cause = details["msg"].removeprefix("Value error, ")
    is_plain = isinstance(details["input"], str | int) and kind != "misspelt_word"
    if (is_plain or kind in _WRONG_SHAPE) and (tip := for_value(keys, details["input"], counters)):
        cause += f"; {tip}"
    # Where there is no text, the place is a path that ends with the key already.
    return spot.problem(f"{keys[-1][:60]}: {cause}" if keys and spot.line else cause)


def _follow(data: Entries, details: ErrorDetails) -> tuple[list[str | int], Any, Spot]:
    """The path that an error takes through the data, the last container, and the place."""
    path: list[str | int] = []
    value: Any = data
    parent, spot = data, data.spot
    for step in details["loc"]:
        if isinstance(value, Entries) and isinstance(step, str) and step in value:
            parent, value, spot = value, value[step], value.spots[step]
        elif isinstance(value, Items) and isinstance(step, int) and step < len(value):
            parent, value, spot = value, value[step], spot_of(value[step], spot)  # type: ignore[assignment]
        else:
            continue  # the tag of a union, or a key that is missing
        path.append(step)
    return path, parent, spot
