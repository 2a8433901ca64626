"""A definition is said by its own sentence, unless the author asks to see what it stands for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from kabale.kernel.messages import Message, Part, listed
from kabale.plugins.internal import languages_of
from kabale.spec.compiler.context import Context, Expansion
from kabale.spec.compiler.instances import values_of
from kabale.spec.compiler.macros import expansion_of
from kabale.spec.definitions import BLANK
from kabale.spec.located import Number, as_key
from kabale.spec.models.base import PluginUse, many
from kabale.spec.models.conditions import Quantity
from kabale.spec.models.definitions import BlankSpec, MacroSpec
from kabale.spec.prose import piles
from kabale.spec.prose.cards import pattern
from kabale.spec.prose.grammar import run_on, sentences
from kabale.spec.prose.piles import ANYWHERE, Here
from kabale.spec.prose.plugin_words import macro_note, macro_text, plugin_text, sentence
from kabale.spec.translations import served

_STOP = re.compile(r"\. (?=[A-ZÀ-Þ])")

# A blank may hold an amount, and an amount a definition, so the phrases for amounts are handed in.
Quantities = Callable[[Quantity, Here], Part]


def use_text(
    context: Context, kind: str, use: PluginUse | None, here: Here, quantity: Quantities
) -> Message | None:
    """The sentence of a definition, a macro or a Python word. None if there is no such word."""
    found = expansion_of(context, kind, use)
    if found is None:
        return plugin_text(context, kind, use)
    if found.spec.language:
        return _definition_text(context, found, "says", here, quantity)
    return macro_text(context, found.spec, here)


def spelt_out(context: Context, kind: str, use: PluginUse | None) -> MacroSpec | None:
    """What a definition stands for, in a text that is to have none of their sentences."""
    found = expansion_of(context, kind, use) if context.spells_out else None
    return found.spec if found and found.spec.language else None


def macro_notes(context: Context, quantity: Quantities) -> Iterator[Message]:
    """What the macros in use have to explain, each thing once."""
    notes: dict[object, Message] = {}
    for found in list(filter(None, context.expansions.values())):
        macro = found.spec
        if macro.language and context.spells_out and macro.kind != "deck":
            continue
        if macro.language and (
            said := _definition_text(context, found, "note", ANYWHERE, quantity)
        ):
            notes.setdefault(said.get("text"), said)
        elif macro.note:
            said = macro_note(context, macro)
            notes.setdefault(said.get("text"), said)
    yield from notes.values()


def _definition_text(
    context: Context, found: Expansion, key: str, here: Here, quantity: Quantities
) -> Message | None:
    """Its `says` or its `note`, in each language that it has."""
    macro, values = found.spec, values_of(found.spec)
    if getattr(macro, key) is None:
        return None
    blanks = {name: _shown(value) for name, value in values.items()}

    def worded(spec: BlankSpec) -> Part:
        if spec.piles is not None:
            return piles.all_of(context, spec.piles, here)
        if spec.cards is not None:
            return pattern(context, spec.cards, here)
        return quantity(spec.amount or 0, here)

    def blank(name: str, manner: str | None) -> Part:
        if spec := found.blanks.get(f"{name}:{manner}"):
            blanks[as_key(name)] = worded(spec)
            return blanks[as_key(name)]
        return _shown(values.get(as_key(name)))

    def filled(text: str) -> Message:
        """Sentence by sentence, so that each is measured alone."""
        return sentences([run_on(*pieces(each)) for each in _STOP.split(text.removesuffix("."))])

    def pieces(text: str) -> list[Part]:
        parts: list[Any] = BLANK.split(text)
        parts[1::3] = map(blank, parts[1::3], parts[2::3])
        del parts[2::3]
        return parts

    languages = languages_of(context.registry)
    texts: dict[str, Part] = {
        f"in-{code}": filled(getattr(each, key))
        for code, each in served(macro.translations, languages).items()
        if getattr(each, key)
    }
    text, word = filled(getattr(macro, key)), str(macro.word)
    if found.is_own:  # so that it is not taken for a pile or a counter of the same name
        word, texts["defined-at"] = f"define {word}", f"define.{word}"
    word += " note" * (key == "note")
    return sentence(word, text, blanks | texts, languages.serving(str(macro.language)))


def _shown(value: object) -> Part:
    """A number, a word or a list of those, as it is written."""
    parts: list[Part] = [
        int(each) if isinstance(each, Number) else str(each).replace("_", " ")
        for each in many(value)
    ]
    return listed(parts) if parts[1:] else parts[0] if parts else ""
