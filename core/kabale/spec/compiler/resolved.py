"""The spec as a save keeps it: plain data that needs no parent, and no macro's plugin."""

from __future__ import annotations

import json
from typing import Any

from kabale.kernel.errors import SpecError
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.macros import TOO_LARGE, members
from kabale.spec.key_order import with_key_order
from kabale.spec.located import (
    MAX_NODES,
    Entries,
    Spot,
    Text,
    plain,
)
from kabale.spec.models.base import models_in


def resolved_text(context: Context, data: Entries) -> str:
    """As JSON. Data that was given in Python may hold what JSON cannot."""
    spec = with_key_order(_resolved(context, data))
    try:
        return json.dumps(spec, allow_nan=False)
    except (TypeError, ValueError) as error:
        cause = f"a spec holds plain data: {error}"
        raise SpecError([context.spec.spot_of().problem(cause)]) from None


def _resolved(context: Context, data: Entries) -> dict[str, Any]:
    """The spec as plain data, with long names, true flags, and just the expansions that it uses."""
    for model in models_in(context.spec):
        for key, written in model.as_written().items():
            if isinstance(written, Text) and isinstance(flag := getattr(model, key, None), bool):
                context.tidied[written.spot] = flag
    expansions = [each for each in context.expansions.values() if each]
    for each in reversed(expansions):
        for echo in each.echoes.values():
            _tidy_alike(context.tidied, each.spec.options, echo)
    spec: dict[str, Any] = plain(data, context.tidied)
    spec.pop("macros", None)
    if used := [each for each in expansions if not each.is_own]:
        spec["macros"] = [plain(each.spec.as_written(), context.tidied) for each in used]
        if _nodes(spec) > MAX_NODES:
            largest = max(used, key=lambda each: _nodes(each.spec.as_written())).spec
            context.fault(largest, TOO_LARGE)
            context.stop_at_faults()
    spec.pop("host_cards", None)  # `with_cards` adds them again
    return spec


def _tidy_alike(tidied: dict[Spot, str | bool], read: object, echo: object) -> None:
    """Uses with equal options share an expansion, which has read the options of only the first."""
    if isinstance(read, Text) and isinstance(echo, Text) and read.spot in tidied:
        tidied[echo.spot] = tidied[read.spot]
    elif isinstance(read, dict) and isinstance(echo, dict):
        keys = {key: key for key in echo}
        for key in keys.keys() & read.keys():
            _tidy_alike(tidied, read[key], echo[key])
        for key in read:
            _tidy_alike(tidied, key, keys.get(key))
    elif isinstance(read, list) and isinstance(echo, list):
        for pair in zip(read, echo, strict=False):
            _tidy_alike(tidied, *pair)


def _nodes(value: object) -> int:
    return 1 + sum(map(_nodes, members(value))) if isinstance(value, dict | list) else 1
