"""A plugin's word in English: its own description, and never its expansion."""

from __future__ import annotations

import re
from collections.abc import Iterator

from kabale.spec.compiler.context import Context
from kabale.spec.compiler.macros import macro_of
from kabale.spec.english import piles
from kabale.spec.english.piles import Here
from kabale.spec.located import spot_of, word_at
from kabale.spec.models.base import PluginUse


def word_text(context: Context, kind: str, use: PluginUse | None, here: Here) -> str | None:
    """None if there is no such word."""
    if macro := macro_of(context, kind, use):

        def named(match: re.Match[str]) -> str:
            words = [word_at(each, spot_of(macro.says)) for each in match[1].split(",")]
            return piles.all_of(context, words, here)

        return re.sub(r"\{piles:([^{}]+)\}", named, macro.says)
    call = context.plugged(kind, use)
    return call.text if call else None


def macro_notes(context: Context) -> Iterator[str]:
    """What the macros in use have to explain, each thing once."""
    notes = (each.spec.note for each in context.expansions.values() if each)
    yield from dict.fromkeys(str(note).removesuffix(".") for note in notes if note)
