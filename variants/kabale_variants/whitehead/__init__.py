"""Whitehead: the smallest useful plugin, with one rule set and one word."""

from __future__ import annotations

from pathlib import Path

from kabale.plugins import Adviser, Word, hookimpl
from kabale_variants.whitehead.adviser import advise


@hookimpl
def kabale_rulesets() -> list[Path]:
    return [Path(__file__).parent]


@hookimpl
def kabale_words() -> list[Word]:
    return [Adviser("whitehead", "The good habits of Whitehead", advise)]
