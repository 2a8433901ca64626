"""What a word means as a set of cards."""

from __future__ import annotations

import re

from kabale.kernel.card_rules import mask_of
from kabale.kernel.cards import Deck, Rank, Suit, rank_spellings
from kabale.kernel.errors import quote, suggestion
from kabale.kernel.internal import kinds_of
from kabale.spec.compiler.context import Context
from kabale.spec.located import as_word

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


def meanings(deck: Deck, word: str) -> dict[str, int]:
    """The cards that a word stands for, under each of its readings."""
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
    return found


def cards_named(context: Context, word: str, reading: str | None = None) -> int:
    """The mask for a word, which must have one meaning, or the `reading` that is asked for."""
    deck = context.deck
    context.spend(1 + len(deck.cards) // 16)
    found = {key: mask for key, mask in meanings(deck, word).items() if reading in (None, key)}
    if len(set(found.values())) > 1:
        first, second = list(found)[:2]
        cause = f"{quote(word)} is both a {first} and a {second}; write {{{first}: {word}}}"
        context.fault(word, cause)
    if not found:
        known = {
            "rank": [name for rank in deck.ranks for name in (rank.code, rank.name)],
            "suit": [name for suit in deck.suits for name in (suit.code, suit.name)],
            "colour": list(dict.fromkeys(suit.colour for suit in deck.suits)),
        }
        every = ["any", "none", "base", *(name for names in known.values() for name in names)]
        hint = suggestion(word, known[reading] if reading else every)
        if "," in word:
            context.fault(word, "several cards are written as a list, such as [K, Q]", certain=True)
            return 0
        what = reading or "rank, suit, colour or card"
        cause = f"{quote(word)} is not a {what} of this deck{hint}"
        context.fault(word, cause, certain=not context.spec.given("deck"))
    return next(iter(found.values()), 0)


def _one_rank(deck: Deck, word: str) -> list[Rank]:
    by_code = [rank for rank in deck.ranks if word in map(str.casefold, rank_spellings(rank))]
    names = (word, word.removesuffix("s"), word.removesuffix("es"))
    return by_code or [rank for rank in deck.ranks if as_word(rank.name) in names][:1]
