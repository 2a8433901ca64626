"""What an author probably meant, for slips where the nearest spelling would mislead."""

from __future__ import annotations

import re
from collections.abc import Container

from pydantic import BaseModel

from kabale.kernel.errors import quote
from kabale.spec.key_places import place_of
from kabale.spec.located import as_written
from kabale.spec.models.piles import GroupSpec
from kabale.spec.models.ruleset import RuleSpec

_RULE = "a card rule is a mapping, such as {order: down, colour: alternate}"
_FOR_KEY = {
    "redeals": "give the stock passes: 3 for two redeals",
    "decks": "write deck: {packs: 2}",
    **dict.fromkeys(("move", "moves", "sequence"), "unit says what may move together"),
    **dict.fromkeys(
        ("match", "matches", "matching", "remove"), "pair says which two cards are removed together"
    ),
    **dict.fromkeys(("space", "spaces"), "empty says what may fill an empty pile"),
    **dict.fromkeys(("accept", "accepts"), "build and empty say what a pile takes"),
    **dict.fromkeys(("worry_back", "worrying_back"), "write take_back: true"),
    "columns": "the columns are the group tableau, under piles",
    "if": "a condition goes under when",
}
_FOR_VALUE_OF = {
    **dict.fromkeys(("build", "unit", "pair", "swap", "run"), _RULE),
    "deal": "piles that get different numbers take a list, such as [1, 2, 3]",
    "win": "a condition is a mapping, such as {empty: tableau}",
}


def for_key(path: list[str], model: type[BaseModel], beside: Container[str], cause: str) -> str:
    """Advice on the last key of the path, which is unknown, or nothing if `cause` says enough."""
    from difflib import SequenceMatcher  # only errors pay for the import

    *outer, key = path
    if ":" in key:
        return "put a space after the colon"
    if place := place_of(key, model, outer, beside):
        # A key that is known elsewhere is a misspelling only of a very near word.
        near = re.search(r"did you mean '(\w+)'\?", cause)
        is_close = near and SequenceMatcher(None, key, near[1]).ratio() >= 0.85
        return f"it belongs {place}" + (f", or {near[0]}" if near and is_close else "")
    return _FOR_KEY.get(key, "") if model is RuleSpec else ""


def for_group(name: str) -> str:
    """What is wrong with a group that has no role, if its name is a key from another level."""
    if name in GroupSpec.key_names():
        return f"the key {quote(name)} belongs in a group, one level further in"
    if name in RuleSpec.key_names():
        return f"the key {quote(name)} belongs at the top level, not under 'piles'"
    return ""


def advice_on_several(word: str) -> str:
    """The end of a message about an unknown word that is several in one, as `K or Q` is."""
    parts = re.split(r"\s*[,/|]\s*(?:(?:or|and)\s+)?|\s+(?:or|and|&)\s+", as_written(word))
    return (
        f"; several are written as a list, [{', '.join(parts)}]" if all(parts) and parts[1:] else ""
    )


def for_value(path: list[str], value: object) -> str:
    """Advice on a single word or number that the last key of the path cannot take, or nothing."""
    if path[-1:] == ["suit"] and value == "alternate":
        return "for red on black, write colour: alternate"
    if path[:-1] == ["piles"]:
        return "a group is a mapping, such as {count: 2}"
    return _FOR_VALUE_OF.get(path[-1], "") if path else ""
