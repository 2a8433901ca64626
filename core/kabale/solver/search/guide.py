"""What makes a position look promising. It steers the search, and never decides a verdict."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import footprint
from kabale.kernel.analysis.foundations import build_rows, first_cards, ladders, turns_home
from kabale.kernel.analysis.goals import wanted_runs
from kabale.kernel.card_rules import Relation, mask_of
from kabale.kernel.internal import counters_of, stacks_of, tables_of
from kabale.kernel.ir.operands import BASE
from kabale.kernel.ir.tables import Landing, PileRules, Tables
from kabale.kernel.position import Position
from kabale.solver.search.styles import Lanes, Style

Starts = tuple[int, tuple[int, ...]]


@dataclass(frozen=True)
class Order:
    """For each card, masks of those that go home sooner, and of those that must go before it."""

    lower: tuple[int, ...]
    earlier: tuple[int, ...]


def starts(position: Position) -> Starts:
    """The base rank and, for each foundation, a mask of the cards that it starts with."""
    base = counters_of(position)[BASE]
    return base, first_cards(tables_of(position.rules), stacks_of(position), base)


@fact
def order_of(tables: Tables, start: Starts) -> Order:
    """The order in which cards go home or, where there is none, in which runs come apart."""
    chains = ladders(tables, start[1], start[0])
    kinds = range(len(tables.deck.cards))
    if not chains:
        builds = (build_rows(tables.piles[at]) for at in tables.with_role("tableau"))
        under = list(next(filter(None, builds), [0] * len(kinds)))
        for via in kinds:
            under = [mask | under[via] if mask >> via & 1 else mask for mask in under]
        lower = tuple(0 if mask >> card & 1 else mask for card, mask in enumerate(under))
        suits = [card.suit for card in tables.deck.cards]
        kin = [mask_of(other for other in kinds if suits[other] == suit) for suit in suits]
        return Order(lower, tuple(mask & kin[card] for card, mask in enumerate(lower)))
    before = [
        [chain[:at] for chain in chains for at, mask in enumerate(chain) if mask >> card & 1]
        for card in kinds
    ]
    heights = turns_home(chains)
    turns = [heights.get(card, 0) for card in kinds]
    return Order(
        tuple(mask_of(other for other in kinds if turns[other] < turn) for turn in turns),
        tuple(reduce(int.__and__, map(sum, ways)) if ways else 0 for ways in before),
    )


def orderly_rows(pile: PileRules) -> tuple[int, ...]:
    """What it builds. A heap that takes any card on any other builds nothing."""
    rows = build_rows(pile)
    return () if all(row.bit_count() == len(rows) for row in rows) else rows


def runs_worth_making(tables: Tables, at: int) -> Relation | None:
    """The runs that a supermove counts as one card, or that the win or a foundation asks for."""
    limits = (lift.limit.units for lift in tables.piles[at].lifts if lift.limit)
    return next(filter(None, limits), None) or wanted_runs(tables)


@fact
def parents_of(tables: Tables) -> tuple[int, ...]:
    """For each card, a mask of those that it can be built on in a column."""
    kinds = range(len(tables.deck.cards))
    builds = {build_rows(tables.piles[at]) for at in tables.with_role("tableau")} - {()}
    return tuple(mask_of(o for r in builds for o in kinds if r[o] >> card & 1) for card in kinds)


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


def pile_weights(pile: PileRules, style: Style) -> Iterator[tuple[str, Lanes]]:
    """Which features of a pile count, and for how much."""
    weights = dict(style.weights)
    if pile.role == "stock":
        names = {"card": "stock"}
    elif pile.role == "waste":
        names = {"card": "waste", "blocker": "waste_blocker", "disorder": "waste_disorder"}
    elif pile.role == "cells":
        names = {"card": "card", "filled": "cell"}
    elif pile.role in ("tableau", "reserve"):
        features = "card square hidden disorder stray blocker broken unjoined smothering digging"
        names = {name: name for name in features.split()} | {"filled": "column"}
    else:
        names = {}
    return ((feature, weights[name]) for feature, name in names.items() if name in weights)
