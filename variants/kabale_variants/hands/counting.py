"""Amounts that both kinds of hand are made of. A hand is the face-up top cards of some piles."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from math import comb
from typing import Any

from kabale.kernel import Deck

Amount = dict[str, Any]
Piles = Callable[[str | Sequence[str]], list[str]]

RANKS = "A23456789TJQK"
SUITS = "clubs", "diamonds", "hearts", "spades"
WILD = "wild"
RANGE = re.compile(r"(\D+)([0-9]{1,3})\.\.\1([0-9]{1,3})")


def spelt_out(words: str | Sequence[str]) -> list[str]:
    """The words, with one for each pile in place of a range such as `t1..t4`."""
    piles = []
    for word in [words] if isinstance(words, str) else words:
        found = RANGE.fullmatch(word)
        numbers = range(int(found[2]), int(found[3]) + 1) if found else ()
        piles += [f"{found[1]}{number}" for number in numbers] if found and numbers else [word]
    return piles


def strange_card(deck: Deck) -> str | None:
    """Why hands from this deck have no value, if it has a rank or a suit that they do not know."""
    for card in deck.cards:
        if card.rank and card.suit and not (card.rank.code in [*RANKS] and card.suit.name in SUITS):
            return f"{card.code} has no place in a hand, as it is not one of the usual 52 cards"
    return None


def tally(hand: Sequence[str], worth: Mapping[str, int], **more: object) -> Amount:
    """What the hand adds up to, if these cards count for so much and all others for nothing."""
    return {"top_value": hand, "worth": {**worth, "any": 0}, **more}


def points_for(hand: Sequence[str], worth: Mapping[str, int], total: int, points: int) -> Amount:
    """The points if the tally is just `total`, and otherwise none."""
    return tally(hand, worth, minus=total - 1, table=[0, points, 0])


def pairs(hand: Sequence[str]) -> list[Amount]:
    """How many pairs of equal rank can be picked: three from three of a kind."""
    return [tally(hand, {rank: 1}, table=[comb(held, 2) for held in range(6)]) for rank in RANKS]
