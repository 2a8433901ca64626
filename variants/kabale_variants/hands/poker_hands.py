"""The value of a poker hand."""

from __future__ import annotations

from pydantic import field_validator

from kabale.plugins import AmountMacro, Options
from kabale_variants.hands.counting import RANKS, SUITS, Amount, pairs, points_for, spelt_out

_MOST_PAIRS = 10  # among five cards of one rank


class Poker(Options):
    """The piles whose top cards are the hand, at most five, and the points for each kind."""

    hand: str | list[str]
    pair: int = 2
    two_pairs: int = 5
    three_of_a_kind: int = 10
    straight: int = 15
    flush: int = 20
    full_house: int = 25
    four_of_a_kind: int = 50
    straight_flush: int = 75
    royal_flush: int = 100

    @field_validator("hand")
    @classmethod
    def _has_up_to_five(cls, hand: str | list[str]) -> str | list[str]:
        if not 1 <= (piles := len(set(spelt_out(hand)))) <= 5:
            raise ValueError(f"a poker hand has one to five piles, not {piles}")
        return hand


def poker(*, options: Poker) -> Amount:
    """Three small numbers say what a hand is, and together they pick its points from one table."""
    hand = [options.hand] if isinstance(options.hand, str) else options.hand
    flush = [points_for(hand, {suit: 1}, 5, 1) for suit in SUITS]
    # Five cards that lie within five ranks are a straight, unless they hold a pair.
    spans = [points_for(hand, {f"{RANKS[at]}..{RANKS[at + 4]}": 1}, 5, 1) for at in range(9)]
    spans.append(points_for(hand, {"T..K": 1, "A": 1}, 5, 2))
    return {
        "of": [
            {"of": pairs(hand), "at_most": _MOST_PAIRS},
            {"of": flush, "times": _MOST_PAIRS + 1},
            {"of": {"of": spans, "at_most": 2}, "times": 2 * (_MOST_PAIRS + 1)},
        ],
        "table": [
            _points(options, paired, is_flush, span)
            for span in range(3)
            for is_flush in (False, True)
            for paired in range(_MOST_PAIRS + 1)
        ],
    }


def _points(points: Poker, paired: int, is_flush: bool, span: int) -> int:
    """`span` is 1 if the cards lie within five ranks, and 2 if those are ten to ace."""
    if span and not paired:
        best = points.royal_flush if span == 2 else points.straight_flush
        return best if is_flush else points.straight
    if is_flush and paired < 4:
        return points.flush
    kinds = 0, points.pair, points.two_pairs, points.three_of_a_kind, points.full_house
    return kinds[paired] if paired < len(kinds) else points.four_of_a_kind


POKER = AmountMacro(
    "poker",
    "the poker value of {hand:piles}",
    poker,
    Poker,
    note="The poker value of some piles goes by their top cards: {pair} for a pair, {two_pairs} "
    "for two pairs, {three_of_a_kind} for three of a kind, {straight} for a straight (five ranks "
    "in a row, with the ace high or low), {flush} for a flush (five of a suit), {full_house} for a "
    "full house (three of a kind and a pair), {four_of_a_kind} for four of a kind, "
    "{straight_flush} for a straight flush, and {royal_flush} for one from ten to ace",
)
