"""What an author probably meant, for slips where the nearest spelling would mislead."""

from __future__ import annotations

import re
from collections.abc import Container

from pydantic import BaseModel

from kabale.kernel.errors import quote
from kabale.spec.key_places import place_of
from kabale.spec.located import as_key, as_written
from kabale.spec.models.conditions import AMOUNTS, COMPARISONS, STARTS
from kabale.spec.models.piles import GroupSpec
from kabale.spec.models.ruleset import RuleSpec

_CONDITIONS = ("when", "where", "win", "lose", "draw_when", "redeal_when")
_STEPS = (
    *("then", "else", "repeat", "before_deal", "after_deal", "after_move", "after_leave"),
    *("after_turn_up", "redeal", "draw_steps"),
)
_RANGE = "a range is written {min: 1, max: 4}"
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
_AMOUNTS = ("amount", "of", "minus", "times", "greatest", "least", *COMPARISONS)
_FOR_AMOUNT = {
    **dict.fromkeys(("plus", "add", "sum"), "a list adds amounts, as in [a, b]"),
    **dict.fromkeys(("divide", "div", "over", "per"), "write {of: a, divided_by: b}"),
    **dict.fromkeys(("mod", "remainder"), "write {of: a, modulo: b}"),
    **dict.fromkeys(("max", "maximum", "highest"), "write {greatest: [a, b]}, or cap with at_most"),
    **dict.fromkeys(("min", "minimum", "lowest"), "write {least: [a, b]}, or raise with at_least"),
}
_FOR_AN_AMOUNT = {
    "deal": "the step deal takes an amount, as in after_deal",
    "passes": "redeal_when can ask about a counter",
    "sum": "an action with choose can ask for {total: chosen, value: AMOUNT}",
    **dict.fromkeys(("capacity", "size", "keep"), "a when can compare sizes with any amount"),
}
_FOR_VALUE_OF = {
    **dict.fromkeys(("build", "unit", "pair", "swap", "run"), _RULE),
    "marks": "write marks: {gold: {}, locked: {shown: true}}",
    "deal": "piles that get different numbers take a list, such as [1, 2, 3]",
    **dict.fromkeys(_CONDITIONS, "a condition is a mapping, such as {empty: tableau}"),
    "score": "write score: {amount: points} for a counter, or {cards: {foundations: 1}}",
}
_FOR_VERB = {
    **dict.fromkeys(
        ("move", "moves", "discard", "remove", "draw"),
        "a step moves cards with deal or gather, as in {gather: t1, count: 1, to: t2}",
    ),
    **dict.fromkeys(
        ("subtract", "minus", "decrease", "decrement", "take_away"),
        "add a negative amount, as in {add: {health: -1}}",
    ),
    **dict.fromkeys(("flip", "reveal"), "write {turn: up, in: t1}"),
}


def for_key(
    path: list[str], model: type[BaseModel], beside: Container[str], near: str | None
) -> str:
    """Advice on the last key of the path, which is unknown. `near` is the key that it is like."""
    from difflib import SequenceMatcher  # only errors pay for the import

    *outer, key = path
    if ":" in key:
        return "put a space after the colon"
    if place := place_of(key, model, outer, beside):
        # A key that is known elsewhere is a misspelling only of a very near word.
        is_close = near and SequenceMatcher(None, key, near).ratio() >= 0.85
        return f"it belongs {place}" + (f", or did you mean {quote(near)}?" if is_close else "")
    return _FOR_KEY.get(key, "") if model is RuleSpec else ""


def for_idiom(path: list[str], counters: Container[str]) -> str:
    """Advice on an unknown key in a step or a condition, where the language has another way."""
    *outer, key = [each for each in path if each not in ("not", "any", "all")] or [""]
    if not outer:
        return ""
    if key in STARTS and outer[-1] == "size":  # of a way of taking cards, or of a set
        return _fixed("size")
    if key in _FOR_AMOUNT and (outer[-1] in _AMOUNTS or outer[-2:-1] in (["set"], ["add"])):
        return _FOR_AMOUNT[key]
    if outer[-1] in _CONDITIONS:
        if key in counters:
            return f"a counter is asked about with {{counter: {{{key}: ...}}}}"
        return "compare it as in {amount: score, at_least: 50}" if key == "score" else ""
    if outer[-1] in AMOUNTS and outer[-2:-1] and outer[-2] in _CONDITIONS:
        return f"{_RANGE}, and a pile is named as in {{total: PILE, {outer[-1]}: 3}}"
    if outer[-1] in _STEPS and key in counters:
        return f"a counter is changed with {{add: {{{key}: 1}}}} or {{set: {{{key}: 0}}}}"
    return _FOR_VERB.get(key, "") if outer[-1] in _STEPS else ""


def _for_list(path: list[str]) -> str:
    """Advice on a list where a number or a range belongs."""
    is_asked = any(each in _CONDITIONS for each in path)
    several = "put a condition for each under any" if is_asked else "write the rule once for each"
    return f"{_RANGE}; for separate numbers, {several}"


def tip_on_arithmetic(word: str, known: Container[str]) -> str:
    """The end of a message about an unknown amount that is a formula, as `health - 1` is."""
    terms = [each for each in re.split(r"[-+*/%()×]+", word) if each]
    if terms == [word] or not all(each in known or each.isdigit() for each in terms):
        return ""
    if word == f"-{''.join(terms[:1])}":
        return f"; its negative is {{of: {word[1:]}, times: -1}}"
    keys = "divided_by: b, modulo: c" if re.search("[/%]", word) else "minus: b, times: c"
    return f"; a spec has no formulas: a list adds amounts, and {{of: a, {keys}}} does more"


def _is_range(path: list[str]) -> bool:
    return path[-1] in (*AMOUNTS, "pass") or path[-2:-1] == ["counter"]


def for_group(name: str) -> str:
    """What is wrong with a group that has no role, if its name is a key from another level."""
    if name in GroupSpec.key_names():
        return f"the key {quote(name)} belongs in a group, one level further in"
    if name in RuleSpec.key_names():
        return f"the key {quote(name)} belongs at the top level, not under 'piles'"
    return ""


def tip_on_several(word: str) -> str:
    """The end of a message about an unknown word that is several in one, as `K or Q` is."""
    parts = re.split(r"\s*[,/|]\s*(?:(?:or|and)\s+)?|\s+(?:or|and|&)\s+", as_written(word))
    return (
        f"; several are written as a list, [{', '.join(parts)}]" if all(parts) and parts[1:] else ""
    )


def for_value(path: list[str], value: object, counters: Container[object]) -> str:
    """Advice on a value that the last key of the path cannot take, or nothing."""
    key = next((each for each in reversed(path) if each not in ("min", "max")), "")
    is_amount = isinstance(value, dict) or (isinstance(value, str) and as_key(value) in counters)
    if is_amount and key in _FOR_AN_AMOUNT:
        return _fixed(key)
    if isinstance(value, list) and path and _is_range(path):
        return _for_list(path)
    if path[-2:-1] == ["marks"]:
        return f"write {path[-1]}: {{}}, or give it keys, as in {{cards: K}}"
    if path[-1:] == ["suit"] and value == "alternate":
        return "for red on black, write colour: alternate"
    if path[-1:] == ["unit"] and value == "bottom":
        return "for a pile that gives its bottom card, write unit: {take: bottom}"
    if path[:-1] == ["piles"]:
        return "a group is a mapping, such as {count: 2}"
    if path[:-1] == ["counters"] and isinstance(value, int):
        end = "min" if value < 0 else "max"
        return f"give it a range of its own, such as {{start: {value}, {end}: {value}}}"
    if (
        isinstance(value, str)
        and path
        and _is_range(path)
        and re.search(r"[<>+≤≥]|\d\s*(\.\.|-|to|or)", value)
    ):
        return f"{_RANGE}, and either end may be left out"
    return _FOR_VALUE_OF.get(path[-1], "") if path else ""


def _fixed(key: str) -> str:
    return f"this number is fixed; {_FOR_AN_AMOUNT[key]}"
