"""The order in which cards go home."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.marked import live_cards
from kabale.kernel.analysis.passing import fixed_mask
from kabale.kernel.card_rules import kinds_in, mask_of
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Landing, PileRules, Tables


class Ladder(NamedTuple):
    """How a foundation grows from one first card."""

    rungs: tuple[int, ...]  # for each height, the cards that can lie there and no lower
    is_fixed: bool  # it holds just these cards, one at each height, and then takes no more


def build_rows(pile: PileRules) -> tuple[int, ...]:
    """For each top card, the cards that may be built on it by any of the pile's rules."""
    relations = [a.build.rows for a in pile.accepts if a.build and a.landing is Landing.PLACE]
    return tuple(reduce(or_, rows) for rows in zip(*relations, strict=True))


@fact
def starters(tables: Tables, at: int, base: int) -> int:
    """The cards that the pile takes when empty, as far as the base rank alone decides that."""
    pile = tables.piles[at]
    taken = reduce(or_, (fixed_mask(each.empty.test, base) or 0 for each in pile.accepts), 0)
    return taken & _only(tables, pile, base)


def first_cards(tables: Tables, stacks: Sequence[Stack], base: int) -> tuple[int, ...]:
    """For each foundation, the cards that can start it, or else the one that it was dealt."""
    return tuple(
        starters(tables, at, base) or mask_of(card for card in stacks[at][:1] if card >= 0)
        for at in tables.with_role("foundations")
    )


@fact
def ladder(tables: Tables, at: int, first: int, base: int) -> Ladder:
    pile = tables.piles[at]
    rows, only = build_rows(pile), _only(tables, pile, base)
    rungs, reached, is_fixed = [1 << first], 1 << first, True
    while rows and len(rungs) < pile.capacity:
        after = reduce(or_, (rows[card] for card in kinds_in(rungs[-1]))) & only
        is_fixed &= after.bit_count() <= 1 and not after & reached
        if not after & ~reached:
            break
        rungs.append(after & ~reached)
        reached |= after
    return Ladder(tuple(rungs), is_fixed)


def ladders(tables: Tables, firsts: Sequence[int], base: int) -> set[tuple[int, ...]]:
    """The rungs of every foundation that builds, from each of its `first_cards`."""
    return {
        rungs
        for at, mask in zip(tables.with_role("foundations"), firsts, strict=True)
        for first in kinds_in(mask)
        if len(rungs := ladder(tables, at, first, base).rungs) > 1
    }


def _only(tables: Tables, pile: PileRules, base: int) -> int:
    return pile.only.test.passing(base, None)[1] & live_cards(tables)
