"""A plugin's word is said by its own description, with its options in the blanks."""

from __future__ import annotations

import json
import re
from typing import Any

from kabale.kernel.messages import Message, Part, own, say
from kabale.languages import ENGLISH
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.vocabulary import options_of, plugged
from kabale.spec.located import as_word, plain, spot_of, word_at
from kabale.spec.models.base import PluginUse, many
from kabale.spec.models.definitions import MacroSpec
from kabale.spec.prose import piles
from kabale.spec.prose.piles import Here

_PILES = re.compile(r"\{piles:([^{}]+)\}")  # a blank in a macro's description


def plugin_text(context: Context, kind: str, use: PluginUse | None) -> Message | None:
    """Of a word that is Python. None if there is no such word."""
    if (call := plugged(context, kind, use)) is None:
        return None
    return sentence(call.name, call.text, _blanks(json.loads(call.options or "{}")))


def macro_note(context: Context, macro: MacroSpec) -> Message:
    note = str(macro.note).removesuffix(".")
    return sentence(f"{macro.word} note", note, _blanks(_options(context, macro)))


def macro_text(context: Context, macro: MacroSpec, here: Here) -> Message:
    pieces: list[Any] = _PILES.split(macro.says or "")
    spot, options = spot_of(macro.says), _options(context, macro)
    named: dict[tuple[str, ...], Message] = {}
    for at in range(1, len(pieces), 2):
        chosen = [word_at(each, spot) for each in pieces[at].split(",")]
        pieces[at] = named[tuple(chosen)] = piles.all_of(context, chosen, here)
    blanks = _blanks(options)
    for name, value in options.items():
        words = tuple(as_word(str(each)) for each in many(value)) or ("none",)
        blanks |= {name: named[words]} if words in named else {}
    return sentence(macro.word, say("run-on", parts=tuple(pieces)), blanks)


def _options(context: Context, macro: MacroSpec) -> dict[str, Any]:
    """With their defaults, unless the macro comes from a save whose plugin is gone."""
    given: dict[str, Any] = plain(macro.options) or {}
    model = options_of(context, macro.kind, macro.word)
    try:
        return model.model_validate(given).model_dump(mode="json") if model else given
    except ValueError:  # the plugin has changed since the save was made
        return given


def _blanks(options: dict[str, Any]) -> dict[str, Part]:
    return {name: v if type(v) is int else str(v) for name, v in options.items()}


def sentence(word: str, text: Part, blanks: dict[str, Part], language: str = ENGLISH) -> Message:
    options = {name: blanks[name] for name in blanks.keys() - {"word", "text", "language"}}
    return own(
        "sentence", word, {"text": text, "language": language, **dict(sorted(options.items()))}
    )
