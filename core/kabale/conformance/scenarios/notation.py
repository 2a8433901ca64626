"""The short ways in which a scenario writes cards and shapes."""

from __future__ import annotations

import re
from collections import Counter
from itertools import groupby
from typing import Any

from kabale.conformance.scenarios.format import Scenario
from kabale.kernel.cards import MARK_SIGN, MAX_CARDS, Card, Deck, cards_between
from kabale.kernel.errors import PositionError, quote, suggestion
from kabale.kernel.internal import pack_of, read_stack, stacks_of, tables_of
from kabale.kernel.marks import left_over
from kabale.kernel.rules import Position, Rules
from kabale.spec.located import as_key

_FACES = re.compile(r"([0-9]{1,4}) ?(up|down)\b[ ,]*")


def check_key(rules: Rules, key: str) -> None:
    """Explain the slips for which the nearest name of a pile would be bad advice."""
    tables, name = tables_of(rules), key.strip().casefold()
    if name in tables.index or any(name == counter.name for counter in tables.counters):
        return
    if meant := _piles_of_a_kind(rules, name):
        raise PositionError(
            f"{quote(key)} is not one pile; a whole pile name is needed, such as {quote(meant[0])}"
        )
    if name in Scenario.key_names():
        raise PositionError(
            f"{quote(key)} is no pile or counter; it belongs to the scenario, one level further out"
        )
    written = key.replace("_", " ").upper()  # the reader has made a key of it
    try:
        cards = read_stack(rules.deck, spelt_out(rules.deck, written))
    except PositionError:
        return
    if cards:
        raise PositionError(
            f"{quote(written)} stands where a pile's name should; "
            "cards are separated by spaces, not by commas"
        )


def _piles_of_a_kind(rules: Rules, name: str) -> list[str]:
    """The piles of a group, or those that a move means by `f`."""
    return [
        pile.name
        for pile in rules.piles
        if name in (as_key(pile.group), pile.name.rstrip("0123456789"))
    ]


def spelt_out(deck: Deck, cards: Any) -> Any:
    """The cards of a pile, with each range such as `AC..QC` written in full."""
    if isinstance(cards, list):
        cards = " ".join(map(str, cards))
    if not isinstance(cards, str) or ".." not in cards:
        return cards
    words = cards.replace(",", " ").split()[: MAX_CARDS + 1]
    return " ".join(_range(deck, word) if ".." in word else word for word in words)


def _range(deck: Deck, word: str) -> str:
    hidden = word.startswith("<") and word.endswith(">")
    first, last = (deck.card(end.strip("<>")) for end in word.split("..", 1))
    if not (first.rank and last.rank) or first.suit != last.suit:
        raise PositionError(f"the ends of the range {quote(word)} must be of one suit")
    if first.marks and first.marks != last.marks:
        raise PositionError(
            f"the marks of the range {quote(word)} go at its end, for all its cards"
        )
    codes = [MARK_SIGN.join([c.plain_code, *last.marks]) for c in cards_between(deck, first, last)]
    return " ".join(f"<{code}>" if hidden else code for code in codes)


def with_rest(position: Position, pile: str) -> Position:
    """The position with the cards that it lacks at the bottom of a pile, in the pack's order."""
    rules = position.rules
    held = position.pile(pile)
    lacking = Counter(left_over(rules.deck, (c for stack in stacks_of(position) for c in stack)))
    rest = (rules.deck.cards[k].code for k in (Counter(pack_of(rules.deck)) & lacking).elements())
    hidden = tables_of(rules).index[pile] == tables_of(rules).stock or (
        held and not held[0].face_up
    )
    cards = [f"<{code}>" if hidden else code for code in rest] + list(map(str, held))
    return rules.position(position.to_dict() | {pile: cards})


def piles_named(rules: Rules, key: str) -> list[str]:
    """A pile, a group, or a range such as `t1..t4`."""
    names = [pile.name for pile in rules.piles]
    first, _, last = key.partition("..")
    if first in names and (last or first) in names:
        start, end = sorted((names.index(first), names.index(last or first)))
        return names[start : end + 1][:: 1 if names[start] == first else -1]
    if group := [pile.name for pile in rules.piles if as_key(pile.group) == key]:
        return group
    check_key(rules, key)
    known = [*names, *(pile.group for pile in rules.piles)]
    raise PositionError(f"this game has no pile or group {quote(key)}{suggestion(key, known)}")


def read_shape(value: object) -> int | str:
    """A number of cards, or their faces as `shape_of` writes them."""
    if isinstance(value, int) and not isinstance(value, bool) and value >= 0:
        return int(value)
    text = value.casefold().strip() if isinstance(value, str) and len(value) < 9999 else "?"
    if not text or _FACES.sub("", text):
        raise PositionError(
            f"expected a number of cards, or faces such as '6 down 1 up', not {quote(value)}"
        )
    return _faces([face == "up" for times, face in _FACES.findall(text) for _ in range(int(times))])


def shape_of(cards: tuple[Card, ...]) -> str:
    """`6 down 1 up`, from the bottom."""
    return _faces([card.face_up for card in cards])


def _faces(faces: list[bool]) -> str:
    runs = [f"{len(list(run))} {'up' if face_up else 'down'}" for face_up, run in groupby(faces)]
    return " ".join(runs) or "0"
