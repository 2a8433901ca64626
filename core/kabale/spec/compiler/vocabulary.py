"""Finding a plugin's word by its name, and binding its options."""

from __future__ import annotations

import json
from functools import partial
from typing import Any

from pydantic import BaseModel

from kabale.kernel.errors import PluginError, SpecError, nearest, quote, suggestion
from kabale.kernel.ir.plugged import Plugged
from kabale.plugins.names import Claims, slug
from kabale.plugins.words import Word
from kabale.spec.compiler.context import Context
from kabale.spec.definitions import Definition, known_words
from kabale.spec.located import Entries, Text, as_word, spot_of
from kabale.spec.models.base import PluginUse, name_and_options
from kabale.spec.validation import validate

_KEYS_OF_USE = {
    "condition": "test: in a condition",
    "effect": "the step do:",
    "action": "use: in an action",
    "amount": "use: in an amount",
    "deck": "use: in a deck",
}


def find_word(context: Context, kind: str, name: str) -> tuple[str, Word | Definition] | None:
    """A plugin's word with its long name, or None after noting what is wrong."""
    spot = spot_of(name)
    key = kind, name, spot.plugin
    try:
        found = context.words.get(key) or _known(context, kind).find(name, spot.plugin)
    except PluginError as error:
        context.fault(spot, str(error), certain=True)
        return None
    if found is None:
        context.fault(spot, _unknown(context, kind, as_word(name)), certain=True)
        context.problems.update(known_words(context.registry, kind).problems)
        return None
    context.tidied[spot], context.words[key] = found[0], found
    return found


def options_of(context: Context, kind: str, name: str) -> type[BaseModel] | None:
    """The model of a word's options, if its plugin is here."""
    try:
        found = _known(context, kind).find(name)
    except PluginError:
        return None
    return found[1].options if found else None


def plugged(context: Context, kind: str, use: PluginUse | None) -> Plugged | None:
    """A plugin's word with its options bound, or None after noting what is wrong."""
    if use is None:
        return None
    name, options = name_and_options(use)
    if (found := find_word(context, kind, name)) is None:
        return None
    spot, (long_name, word) = spot_of(name), found
    if isinstance(word, Definition):
        return None
    if word.options is None:
        if options:
            context.fault(options, f"the {kind} {quote(name)} has no options", certain=True)
        return Plugged(long_name, "", word.function, word.description)
    try:
        chosen = validate(word.options, options or Entries(spot))
        values: dict[str, Any] = chosen.model_dump(mode="json")
    except SpecError as error:
        context.problems.update(error.problems)
        context.unknown_words.update(error.problems)
        return None
    except Exception as error:
        context.fault(spot, f"the options of {long_name} failed: {error!r}")
        return None
    text = word.description
    for key, value in values.items():
        if isinstance(value, bool) and isinstance(written := (options or {}).get(key), Text):
            context.tidied[written.spot] = value
        text = text.replace(f"{{{key}}}", str(value))
    return Plugged(long_name, json.dumps(values), partial(word.function, options=chosen), text)


def _known(context: Context, kind: str) -> Claims[Word | Definition]:
    return known_words(context.registry, kind).claims


def _names(context: Context, kind: str) -> list[str]:
    own = (slug(name) for name, each in context.definitions.items() if each.kind == kind)
    return [*own, *_known(context, kind).shortest()]


def _unknown(context: Context, kind: str, name: str) -> str:
    for other, key in _KEYS_OF_USE.items():
        if other != kind and name in _names(context, other):
            return f"{quote(name)} is no {kind}; this {other} is used with {key}"
    plugin, known = name.rpartition(":")[0], _names(context, kind)
    is_missing = plugin and plugin not in context.registry.plugins
    cause = f"unknown {kind} {quote(name)}"
    if is_missing:
        cause += f": it needs the plugin {quote(plugin)}, which is not installed"
    else:
        cause += suggestion(name, known)
    if is_missing or nearest(name, known) is None:
        cause += "; a word of your own goes under define" * (kind in _KEYS_OF_USE)
        cause += "; to add a plugin, install it or pass --plugin FILE"
    return cause + "".join(f" ({failure})" for failure in context.registry.failures.values())
