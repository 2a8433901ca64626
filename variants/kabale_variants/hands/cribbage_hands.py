"""The value of a cribbage hand."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from pydantic import field_validator

from kabale.kernel import Deck, Special
from kabale.plugins import AmountMacro, Options
from kabale_variants.hands.counting import (
    RANGE,
    RANKS,
    SUITS,
    Amount,
    Piles,
    pairs,
    points_for,
    spelt_out,
    strange_card,
    tally,
)

# Each card counts 100 more than its pips, so a total also tells that no pile was empty.
_PIPS = {rank: 100 + min(pips, 10) for pips, rank in enumerate(RANKS, 1)}


class Cribbage(Options):
    """Four piles, as a range or a list, whose top cards are the hand; and the starter's pile."""

    hand: str | list[str]
    starter: str | None = None

    @field_validator("hand")
    @classmethod
    def _has_four(cls, hand: str | list[str]) -> str | list[str]:
        if len(piles := spelt_out(hand)) != 4 or len(set(piles)) != 4:
            raise ValueError("expected four different piles, such as t1..t4")
        return hand


class Grid(Options):
    """Sixteen piles of one group, row by row, such as `t1..t16`; and the starter's pile."""

    grid: str
    starter: str | None = None

    @field_validator("grid")
    @classmethod
    def _has_sixteen(cls, grid: str) -> str:
        found = RANGE.fullmatch(grid)
        if not found or int(found[3]) != int(found[2]) + 15:
            raise ValueError("expected a range of 16 piles, such as t1..t16")
        return grid


def cribbage_grid(*, options: Grid) -> list[Amount]:
    prefix, first, _ = RANGE.findall(options.grid)[0]

    def lines(apart: int, step: int) -> Amount:
        hand = [f"self+{step * at}" for at in range(4)]
        starts = [f"{prefix}{int(first) + apart * at}" for at in range(4)]
        return {"each": starts, "use": {"cribbage": {"hand": hand, "starter": options.starter}}}

    return [lines(apart=4, step=1), lines(apart=1, step=4)]


def cribbage(*, options: Cribbage) -> list[Amount]:
    hand, starter = spelt_out(options.hand), options.starter
    cards = [*hand, starter] if starter else hand
    fifteens = [
        points_for(some, _PIPS, 100 * size + 15, 2)
        for size in range(2, len(cards) + 1)
        for some in combinations(cards, size)
    ]
    flushes = [points_for(hand, {suit: 1}, 4, 4) for suit in SUITS]
    with_starter = list(_of_the_starters_suit(hand, starter)) if starter else []
    return [*fifteens, {"of": pairs(cards), "times": 2}, *_runs(cards), *flushes, *with_starter]


def _misfit(deck: Deck, piles: Piles, *, options: Cribbage) -> str | None:
    if any(
        card.wild if isinstance(card, Special) else deck.wild and not card.rank
        for card in deck.cards
    ):
        return "a wild card has no value in a cribbage hand; give the deck wild: false"
    for word in [*spelt_out(options.hand), *filter(None, [options.starter])]:
        if len(named := piles(word)) > 1:
            return f"'{word}' is {len(named)} piles, but each card of the hand has one"
    return strange_card(deck)


def _runs(cards: list[str]) -> Iterator[Amount]:
    """For each rank, the runs that start there: the ways to pick three cards, times the rest."""
    # The tally has a digit in base 4 for each rank. A fourth card carries, but leaves no run.
    ways = [(tallied % 4) * (tallied // 4 % 4) * (tallied // 16) for tallied in range(64)] + [0]
    # At most two cards are left. The fourth rank makes a run of four, the fifth with it one of
    # five, and two of the fourth make two runs of four. A lower card means it starts there.
    fifth, fourth, lower = 1, 3, 7
    length = [3, 3, 3, 4, 5, 0, 8, 0]
    for at in range(len(RANKS) - 2):
        around = {at + 4: fifth, at + 3: fourth, at - 1: lower}
        rest = {RANKS[other]: worth for other, worth in around.items() if 0 <= other < len(RANKS)}
        first = dict(zip(RANKS[at:], (1, 4, 16), strict=False))
        yield {"of": tally(cards, first, table=ways), "times": tally(cards, rest, table=length)}


def _of_the_starters_suit(hand: list[str], starter: str) -> Iterator[Amount]:
    """One for the jack, and one for a flush."""
    for suit in SUITS:
        points = [tally(hand, {f"J{suit[0]}": 1}), points_for(hand, {suit: 1}, 4, 1)]
        yield {"when": {"some": starter, "top": suit}, "of": points}


CRIBBAGE = AmountMacro(
    "cribbage",
    "the cribbage value of {hand:piles} (starter: {starter:piles})",
    cribbage,
    Cribbage,
    note="The cribbage value of four piles goes by their top cards, together with the starter's if "
    "there is one. Each set of cards that adds up to 15 scores 2 (court cards count 10), and so "
    "does each pair. Each run of three or more that no card extends scores a point a card (aces "
    "are low). Four of a suit score 4, or 5 if the starter matches, and the jack of the starter's "
    "suit 1",
    check=_misfit,
)
CRIBBAGE_GRID = AmountMacro(
    "cribbage-grid",
    "the cribbage values of the rows and columns of {grid:piles} (starter: {starter:piles})",
    cribbage_grid,
    Grid,
)
