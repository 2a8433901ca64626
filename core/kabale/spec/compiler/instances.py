"""One use of a definition, as the same record that a plugin's macro gives."""

from __future__ import annotations

from typing import Any

from kabale.kernel.errors import SpecError, listing, quote
from kabale.spec.definitions import BLANK, MANNERS, Definition
from kabale.spec.inheritance import named_deck
from kabale.spec.located import Entries, Spot, as_key, spot_of, text_at
from kabale.spec.models.base import found_text, many
from kabale.spec.models.definitions import BODIES, BlankSpec, MacroSpec
from kabale.spec.templates import Filler, moved
from kabale.spec.validation import validate


def instance_of(
    definition: Definition, name: str, options: Entries | None, use: Spot, inside: Spot | None
) -> Entries:
    """The data of a `MacroSpec`. A plugin's own words are all placed `inside` the use."""
    written = definition.spec.as_written()
    record: Entries = moved(written, inside) if inside else written.copy()
    values = _values(record.get("defaults"), options)
    unknown = [key for key in options or () if key not in definition.parameters]
    if unknown:
        raise SpecError([spot_of(key).problem(definition.no_parameter(key)) for key in unknown])
    if missing := [key for key in definition.parameters if key not in values]:
        example = f"{{{name}: {{{missing[0]}: ...}}}}"
        cause = f"{quote(name)} needs a value for {listing(map(quote, missing))}, as in {example}"
        raise SpecError([use.problem(cause)])
    key = BODIES[definition.kind]
    body = Filler(values).value(record[key])
    record[key] = named_deck(body) if key == "deck" else body
    record.put("word", text_at(name, record.spot), record.spot)
    record.put("options", options or None, use)
    record.put("language", definition.language, record.spot)
    return record


def values_of(macro: MacroSpec) -> dict[str, Any]:
    return _values(macro.defaults, macro.options)


def blanks_of(macro: MacroSpec) -> dict[str, BlankSpec]:
    """What a definition's sentences put into words. A macro's have been filled in by its plugin."""
    values, blanks = values_of(macro), {}
    for text in macro.texts if macro.language else ():
        for name, manner in BLANK.findall(text):
            value = values.get(as_key(name))
            spot = spot_of(value, spot_of(text))
            if manner in MANNERS and value is not None:
                data = Entries(spot)
                data.put(manner, value, spot)
                blanks[f"{name}:{manner}"] = validate(BlankSpec, data)
            elif value is None or any(isinstance(each, dict | list) for each in many(value)):
                worded = listing((f"{{{name}:{each}}}" for each in MANNERS), "or")
                cause = f"the blank {{{name}}} cannot show {found_text(value)}; write {worded}"
                raise SpecError([spot_of(text).problem(cause)])
    return blanks


def _values(*givens: object) -> dict[str, Any]:
    mappings = (each for each in givens if isinstance(each, dict))
    return {key: value for each in mappings for key, value in each.items() if value is not None}
