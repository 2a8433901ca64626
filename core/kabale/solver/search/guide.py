"""What makes a position look promising. It steers the search, and never decides a verdict."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from kabale.kernel.analysis.safety import static_mask
from kabale.kernel.card_rules import kinds_in, mask_of
from kabale.kernel.internal import counters_of, stacks_of, tables_of
from kabale.kernel.ir.conditions import BASE
from kabale.kernel.ir.tables import PileRules, Tables
from kabale.kernel.position import Position
from kabale.solver.search.styles import Lanes, Style


@dataclass(frozen=True)
class Order:
    """For each card, masks of those that go home sooner, and of those that must go before it."""

    lower: tuple[int, ...]
    earlier: tuple[int, ...]


def starts(position: Position) -> tuple[int, ...]:
    """For each foundation, a mask of the cards that it starts with."""
    tables, base = tables_of(position.rules), counters_of(position)[BASE]
    every = (1 << len(tables.deck.cards)) - 1
    masks = []
    for at in tables.with_role("foundations"):
        pile, mask = tables.piles[at], 0
        for accept in pile.accepts:
            mask |= static_mask(accept.empty.test, base) or 0
        mask &= _only(pile) & every
        masks.append(mask or mask_of(max(card, ~card) for card in stacks_of(position)[at][:1]))
    return tuple(masks)


def order_of(tables: Tables, first_cards: tuple[int, ...]) -> Order:
    """The order in which cards go home or, where there is none, in which runs come apart."""
    homes = [tables.piles[at] for at in tables.with_role("foundations")]
    chains = {
        chain
        for pile, mask in zip(homes, first_cards, strict=True)
        for first in kinds_in(mask)
        if len(chain := _chain(pile, first)) > 1
    }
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
    turns = [min(map(len, ways), default=0) for ways in before]
    return Order(
        tuple(mask_of(other for other in kinds if turns[other] < turn) for turn in turns),
        tuple(reduce(int.__and__, map(sum, ways)) if ways else 0 for ways in before),
    )


def _only(pile: PileRules) -> int:
    mask = static_mask(pile.only.test, 0)
    return -1 if mask is None else mask


def _chain(pile: PileRules, first: int) -> tuple[int, ...]:
    """For each height of a foundation, a mask of the cards that can first lie there."""
    rows, only, chain = build_rows(pile), _only(pile), [1 << first]
    while rows:
        after = reduce(or_, (rows[card] for card in kinds_in(chain[-1]))) & only & ~sum(chain)
        if not after:
            break
        chain.append(after)
    return tuple(chain)


def build_rows(pile: PileRules) -> tuple[int, ...]:
    """For each top card, the cards that may be built on it by any of the pile's rules."""
    relations = [
        accept.build.rows for accept in pile.accepts if accept.build and not accept.landing
    ]
    return tuple(reduce(or_, rows) for rows in zip(*relations, strict=True))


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
