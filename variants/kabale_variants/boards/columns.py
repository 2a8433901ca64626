"""Boards with a line for each column, and named lines for the other piles."""

from __future__ import annotations

import re
from dataclasses import replace

from kabale.kernel import Position, PositionError, Rules
from kabale_variants.boards.decks import recognises_cards
from kabale_variants.boards.draft import Draft
from kabale_variants.boards.foundations import Top, fill_foundations, fill_pile, pile_played_to
from kabale_variants.boards.tableau import fill_tableau
from kabale_variants.boards.words import Line, Word, card_in, is_json, lines_of

_HEADINGS = {
    "foundations": "foundations?|founds?|decks?|hole",
    "cells": "free ?cells?|fc|cells?",
    "talon": "talon",
    "stock": "stock",
    "waste": "waste",
    "reserve": "reserves?",
}
_PADDED_GAP = re.compile(r"\S {5,}\S")  # as wide as a card with a space or two on each side
_NUMBERED_COLUMN = re.compile(r"(?:col|column|pile|tableau)? ?([0-9]{1,3})")


def recognises(text: str, rules: Rules) -> bool:
    if is_json(text) or recognises_cards(text, rules):
        return False
    try:
        lines = lines_of(text, rules)
    except PositionError:
        return False
    return any(
        _heading(line) or (not line.is_prose and any(word.card for word in line.words))
        for line in lines
    )


def read(text: str, rules: Rules) -> Position:
    """Errors start with `line:column:` where the fault has a place."""
    draft = Draft(rules)
    columns: list[Line] = []
    foundations: list[Line] = []
    lines, has_begun = lines_of(text, rules), False
    for line in lines:
        has_begun = has_begun or bool(columns and not columns[-1].is_blank)
        is_named = _take_named(draft, line, foundations)
        if is_named or (line.is_prose and not has_begun):
            if not has_begun:
                columns.clear()  # blank lines above a heading are no columns
        elif line.label:
            raise line.place.fault(f"this game has no pile {line.label[:20]!r}")
        else:
            columns.append(line)
    _face_stock(draft, lines)
    fill_tableau(draft, columns, is_terminated=text.endswith(("\n", "\r")))
    _take_foundations(draft, foundations)
    _check_case(draft, lines)
    return draft.finish()


def example(rules: Rules) -> str:
    """Deal 1, as `read` takes it."""
    draft = Draft(rules)
    lines, columns = [], []
    for pile in rules.piles:
        cards = draft.opening.pile(pile.name)
        if pile.role == "tableau":
            columns.append(" ".join([":", *map(str, cards)]))
        elif pile.role == "stock" and cards:
            lines.append(" ".join(["Talon:", *(card.code for card in reversed(cards))]))
        elif cards:
            is_played_to = pile.name == pile_played_to(draft) and len(cards) == 1
            label = "Foundations" if is_played_to and cards[0].face_up else pile.name
            lines.append(" ".join([f"{label}:", *map(str, cards)]))
    counters = [f"{name}: {draft.opening.to_dict()[name]}" for name in draft.counter_names]
    return "\n".join(counters + lines + columns)


def _heading(line: Line) -> str | None:
    label = (line.label or "").casefold()
    return next((role for role, names in _HEADINGS.items() if re.fullmatch(names, label)), None)


def _take_named(draft: Draft, line: Line, foundations: list[Line]) -> bool:
    """Take a line that says where its cards go. Foundations wait until the rest is known."""
    label, heading = (line.label or "").casefold(), _heading(line)
    if not label:
        return False
    if label in draft.counter_names:
        value = " ".join(word.text for word in line.words)
        is_number = label != "base" and re.fullmatch("[0-9]{1,19}", value)
        draft.counters[label] = int(value) if is_number else value
    elif any(pile.name == label for pile in draft.rules.piles):
        _take_pile(draft, label, line)
    elif heading == "foundations":
        foundations.append(line)
    elif heading in ("talon", "stock") and (stock := draft.named("stock")):
        _take_pile(draft, stock[0], line)
    elif heading:
        return _take_group(draft, heading, line)
    elif number := _NUMBERED_COLUMN.fullmatch(label):
        names = draft.named("tableau")
        if not 1 <= int(number[1]) <= len(names):
            raise line.place.fault(f"this game has columns 1 to {len(names)}, not {number[1]}")
        _take_pile(draft, names[int(number[1]) - 1], line)
    else:
        return False
    return True


def _take_pile(draft: Draft, pile: str, line: Line) -> None:
    cards = [card for word in line.words if (card := word.card_or_gap())]
    is_talon = _heading(line) == "talon" and pile != "talon"
    draft.put(pile, cards[::-1] if is_talon else cards, line.place)


def _face_stock(draft: Draft, lines: list[Line]) -> None:
    """Other programs mark no faces in the stock. `str(position)`, with only names, marks all."""
    names = [pile.name for pile in draft.rules.piles] + draft.counter_names
    if all(line.is_blank or line.label in names for line in lines):
        return
    for pile in draft.named("stock"):
        cards = draft.piles.get(pile, [])
        is_talon = any(_heading(line) == "talon" for line in lines)
        if not is_talon and len(cards) > 1 and all(card.face_up for card in cards):
            cause = f"the last card, {cards[-1]}, is taken to be dealt next"
            draft.guess(draft.places[pile], f"{cause}; write 'Talon:' if the first one is")
        draft.face_as_dealt(pile)


def _take_group(draft: Draft, role: str, line: Line) -> bool:
    piles = draft.named(role)
    if role != "cells" and not piles and line.is_prose and line.words:
        return False
    if role != "cells" and len(piles) == 1:
        _take_pile(draft, piles[0], line)
    else:
        noun = {"cells": "free cells", "talon": "stock", "stock": "stock"}.get(role)
        cards = [word.card_or_gap() for word in line.words]
        draft.put_one_each(piles, cards, line.place, noun or f"{role} piles")
        if role == "cells" and len(cards) < len(piles) and _PADDED_GAP.search(line.text):
            cause = "spaces are not taken for an empty cell, so the cells fill from the left"
            draft.guess(line.place, f"{cause}; write '-' for an empty one")
    return True


def _take_foundations(draft: Draft, lines: list[Line]) -> None:
    words = [word for line in lines for word in line.words]
    pile = pile_played_to(draft)
    if pile and (cards := [word.card for word in words if word.card]):
        for word in words:
            word.card_or_gap()
        if len(cards) == 1:
            fill_pile(draft, pile, cards[0], words[0].place)
        else:
            draft.put(pile, cards, words[0].place)
    elif tops := [top for slot, word in enumerate(words) if (top := _top(draft, word, slot))]:
        fill_foundations(draft, tops)


def _top(draft: Draft, word: Word, slot: int) -> Top | None:
    """`H-5` and `5H` are a foundation's top card. `H-0` and `-` are an empty one."""
    if word.is_gap:
        return None
    if word.card:
        return Top(replace(word.card, face_up=True), word.place, slot)
    suit, _, rank = re.sub("[–—]", "-", word.text).partition("-")
    lowest = draft.rules.deck.ranks[0].code
    card = card_in(draft.rules, (lowest if rank == "0" else rank) + suit) if rank else None
    if not card or not card.suit:
        raise word.place.fault(f"{word.text[:20]!r} is not a foundation, such as H-5")
    return None if rank == "0" else Top(card, word.place)


def _check_case(draft: Draft, lines: list[Line]) -> None:
    """Mixed case with no brackets, in a game that hides cards, was probably meant to mark faces."""
    hides = any(not c.face_up for name in draft.named("tableau") for c in draft.opening.pile(name))
    words = [word for line in lines for word in line.words if word.card]
    lower = [word for word in words if word.text[-1].islower()]
    is_marked = any(word.card and not word.card.face_up for word in words)
    if hides and not is_marked and 0 < len(lower) < len(words):
        cause = f"{lower[0].text!r} is read as face up, though some programs write a lower-case"
        draft.guess(lower[0].place, f"{cause} suit for face down; write <{lower[0].card}> for that")
