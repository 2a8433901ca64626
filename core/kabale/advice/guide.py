"""What the evaluator must know of a game. It steers, and never decides a verdict."""

from __future__ import annotations

from functools import reduce
from operator import or_
from types import SimpleNamespace

from kabale.advice.core import records
from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import footprint
from kabale.kernel.analysis.foundations import build_rows, starters
from kabale.kernel.analysis.goals import wanted_runs
from kabale.kernel.analysis.passing import may_pass
from kabale.kernel.card_rules import Relation, kinds_in, mask_of
from kabale.kernel.ir.operands import BASE
from kabale.kernel.ir.tables import Landing, PileRules, Tables
from kabale.kernel.marks import marks_change, with_kin
from kabale.native.flatten import sketch

_ROLES = {
    "stock": records.STOCK,
    "waste": records.WASTE,
    "cells": records.CELL,
    "foundations": records.HOME,
    "aside": records.ASIDE,
}


@fact
def guide_of(tables: Tables) -> SimpleNamespace:
    """The fields of a `Guide`."""
    kinds = range(len(tables.deck.cards))
    builds = {orderly_rows(tables.piles[at]) for at in tables.with_role("tableau")} - {()}
    parents = [mask_of(o for r in builds for o in kinds if r[o] >> card & 1) for card in kinds]
    lower = _riders(tables)
    suits = [card.suit for card in tables.deck.cards]
    kin = {suit: mask_of(other for other in kinds if suits[other] == suit) for suit in set(suits)}
    return SimpleNamespace(
        homes=[_home(tables, at) for at in tables.with_role("foundations")],
        parents=list(map(sketch, parents)),
        is_barred=[barred_cards(tables) >> card & 1 for card in kinds],
        lower=list(map(sketch, lower)),
        earlier=[sketch(mask & kin[suit]) for mask, suit in zip(lower, suits, strict=True)],
        sooner=[mask.bit_count() for mask in lower],
    )


@fact
def barred_cards(tables: Tables) -> int:
    """Those that no foundation takes, though one would if their marks changed."""
    homes = (may_pass(tables.piles[at].only.test) for at in tables.with_role("foundations"))
    taken = reduce(or_, homes, 0) & (1 << len(tables.deck.cards)) - 1
    return with_kin(tables.deck, taken) & ~taken if marks_change(tables.deck) else 0


def _home(tables: Tables, at: int) -> SimpleNamespace:
    pile, base = tables.piles[at], tables.counters[BASE]
    bases = range(len(tables.deck.ranks)) if base.shown else [base.start]
    rows, only = build_rows(pile) or [0] * len(tables.deck.cards), may_pass(pile.only.test)
    return SimpleNamespace(
        pile=at,
        capacity=min(pile.capacity, len(tables.deck)),
        starters=_lists(tables, tuple(starters(tables, at, each) for each in bases)),
        nexts=_lists(tables, tuple(row & only for row in rows)),
    )


@fact
def _lists(tables: Tables, masks: tuple[int, ...]) -> list[SimpleNamespace]:
    return [SimpleNamespace(cards=list(kinds_in(mask))) for mask in masks]


def _riders(tables: Tables) -> list[int]:
    """For each card, those that can lie anywhere above it in a run, and so leave it sooner."""
    kinds = range(len(tables.deck.cards))
    builds = (build_rows(tables.piles[at]) for at in tables.with_role("tableau"))
    under = list(next(filter(None, builds), [0] * len(kinds)))
    for via in kinds:  # Warshall's closure
        under = [mask | under[via] if mask >> via & 1 else mask for mask in under]
    return [0 if mask >> card & 1 else mask for card, mask in enumerate(under)]


def role_of(tables: Tables, at: int) -> int:
    """Which weights count in a pile."""
    pile = tables.piles[at]
    has_runs = runs_worth_making(tables, at) or any(lift.most > 1 for lift in pile.lifts)
    return _ROLES.get(pile.role, records.COLUMN if has_runs else records.HEAP)


def orderly_rows(pile: PileRules) -> tuple[int, ...]:
    """What it builds. A heap that takes any card on any other builds nothing."""
    rows = build_rows(pile)
    return () if all(row.bit_count() == len(rows) for row in rows) else rows


def runs_worth_making(tables: Tables, at: int) -> Relation | None:
    """The runs that a supermove counts as one card, or that the win or a foundation asks for."""
    limits = (lift.limit.units for lift in tables.piles[at].lifts if lift.limit)
    return next(filter(None, limits), None) or wanted_runs(tables)


@fact
def is_quiet(tables: Tables) -> bool:
    """Whether every move of cards just puts a face-up unit on top of its target."""
    accepts = (accept for pile in tables.piles for accept in pile.accepts)
    return not (
        footprint(tables, (tables.piles, tables.after_move, tables.extra_moves)).written
        or any(accept.landing is not Landing.PLACE for accept in accepts)
        or any(lift.inside or lift.hidden for pile in tables.piles for lift in pile.lifts)
        or tables.sets
    )


def heaps_and_pools(tables: Tables) -> tuple[list[int], list[int]]:
    """The piles whose cards must come off in order, and those whose cards will all come by."""
    pools = [*tables.with_role("stock"), *(tables.with_role("waste") if tables.passes != 1 else ())]
    heaps = tables.with_role("tableau", "cells", "reserve", "waste")
    return [at for at in heaps if at not in pools], pools


@fact
def cards_a_deal(tables: Tables) -> int:
    """About how many cards leave the stock at a time."""
    carries = footprint(tables, tables.deals[:1]).carries
    counts = {c.targets: c.count for c in carries if tables.stock in c.sources}
    return sum(count for count in counts.values() if count < len(tables.deck))
