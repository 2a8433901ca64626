"""What a word means as a set of cards."""

from __future__ import annotations

import re

from kabale.kernel.card_rules import mask_of
from kabale.kernel.cards import Deck, Rank, Suit, rank_spellings
from kabale.kernel.errors import quote, suggestion
from kabale.kernel.internal import kinds_of
from kabale.spec.advice import advice_on_several
from kabale.spec.compiler.context import Context
from kabale.spec.located import as_word, as_written
from kabale.spec.models.base import many

_BASE = re.compile(r"base([+-][0-9]{1,4})?")


def base_offset(word: str) -> int | None:
    """How far from the base rank a word such as `base-1` is, if it is such a word."""
    match = _BASE.fullmatch(word)
    return int(match[1] or 0) if match else None


def ranks_named(deck: Deck, word: str) -> list[Rank]:
    first, dots, last = word.partition("..")
    if dots:
        ends = [deck.ranks.index(r) for end in (first, last) for r in _one_rank(deck, end)]
        return list(deck.ranks[min(ends) : max(ends) + 1]) if len(ends) == 2 else []
    return _one_rank(deck, word)


def suits_named(deck: Deck, word: str) -> list[Suit]:
    return [
        suit
        for suit in deck.suits
        if word in map(as_word, (suit.code, suit.name, suit.name.removesuffix("s"), suit.symbol))
    ][:1]


def meanings(deck: Deck, word: str, reading: str | None = None) -> dict[str, int]:
    """The cards that a word stands for, under each of its readings, or just the one given."""
    cards = list(enumerate(deck.cards))
    ranks, suits = set(ranks_named(deck, word)), suits_named(deck, word)
    found = {}
    if word in ("any", "none"):
        return {"card": (1 << len(cards)) - 1 if word == "any" else 0}
    if ranks:
        found["rank"] = mask_of(kind for kind, card in cards if card.rank in ranks)
    if suits:
        found["suit"] = mask_of(kind for kind, card in cards if card.suit == suits[0])
    if any(suit.colour == word for suit in deck.suits):
        found["colour"] = mask_of(kind for kind, card in cards if card.colour == word)
    if word in kinds_of(deck):
        found["card"] = 1 << kinds_of(deck)[word]
    elif word in ("joker", "jokers") and deck.joker:
        found["card"] = 1 << len(cards) - 1
    if reading:
        return {reading: found[reading]} if reading in found else {}
    if "card" in found and _is_plural(word, ranks):
        del found["rank"]  # `14S` is a card before it is the fourteens
    return found


def cards_named(context: Context, word: str, reading: str | None = None) -> int:
    """The mask for a word, which must have one meaning, or the `reading` that is asked for."""
    deck, written = context.deck, as_written(word)
    context.spend(1 + len(deck.cards) // 16)
    found = meanings(deck, word, reading)
    if len(set(found.values())) > 1:
        first, second = list(found)[:2]
        # The deck's own `without` takes words alone, and no pattern.
        is_without = any(word is each for each in many(context.spec.deck.without))
        advice = "list the cards themselves" if is_without else f"write {{{first}: {written}}}"
        context.fault(word, f"{quote(written)} is both a {first} and a {second}; {advice}")
    if not found:
        known = {
            "rank": [name for rank in deck.ranks for name in (rank.code, rank.name)],
            "suit": [name for suit in deck.suits for name in (suit.code, suit.name)],
            "colour": list(dict.fromkeys(suit.colour for suit in deck.suits)),
        }
        every = ["any", "none", "base", *(name for names in known.values() for name in names)]
        hint = (
            advice_on_several(word)
            or _by_number(deck, word, reading)
            or suggestion(word, known[reading] if reading else every)
        )
        what = reading or "rank, suit, colour or card"
        cause = f"{quote(written)} is not a {what} of this deck{hint}"
        context.fault(word, cause, certain=not context.spec.given("deck"))
    return next(iter(found.values()), 0)


def _by_number(deck: Deck, word: str, reading: str | None) -> str:
    """A hint for a number, which is a rank's value or a range: its spelling says nothing."""
    if reading not in (None, "rank"):
        return ""
    if (ends := re.fullmatch(r"(\w+)-(?:to-)?(\w+)", word)) and ranks_named(
        deck, "..".join(ends.groups())
    ):
        return f"; a range of ranks is written {ends[1].upper()}..{ends[2].upper()}"
    if not re.fullmatch("[0-9]{1,4}", word):
        return ""
    codes = [rank.code for rank in deck.ranks if rank.value == int(word)]
    if codes:
        return f"; did you mean {quote(codes[0])}?"
    return f"; its ranks run from {deck.ranks[0].code} to {deck.ranks[-1].code}"


def _is_plural(word: str, ranks: set[Rank]) -> bool:
    spellings = {as_word(each) for rank in ranks for each in (rank.name, *rank_spellings(rank))}
    return bool(ranks) and word not in spellings


def _one_rank(deck: Deck, word: str) -> list[Rank]:
    by_code = [rank for rank in deck.ranks if word in map(str.casefold, rank_spellings(rank))]
    names = (word, word.removesuffix("s"), word.removesuffix("es"))
    return by_code or [rank for rank in deck.ranks if as_word(rank.name) in names][:1]
