"""Which shortcuts are sound from a position, for what a search must not lose."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from kabale.kernel import Position, Rules
from kabale.kernel.analysis.bounds import longest_stride, watching_score
from kabale.kernel.analysis.counters import essential
from kabale.kernel.analysis.partners import Pairing, pairing_of
from kabale.kernel.analysis.pruning import postponed_stock, sinks, twin_columns
from kabale.kernel.analysis.routes import routes_of
from kabale.kernel.analysis.safety import Safety
from kabale.kernel.analysis.stock import PlainStock, deals_can_end
from kabale.kernel.analysis.supply import supply_of
from kabale.kernel.analysis.symmetry import like_cards, like_piles
from kabale.kernel.autoplay import safety_in
from kabale.kernel.internal import referee_of, stacks_of, tables_of
from kabale.native.flatten import FlatGame
from kabale.native.notation import Notation
from kabale.solver.search import guide

# What no shortcut may lose: some win, a shortest win, any score, or any position at all.
Keeps = Literal["wins", "lengths", "scores", "positions"]


class Analysis:
    """All that is known of a rule set whatever the position."""

    def __init__(self, rules: Rules, keeps: Keeps) -> None:
        prune, is_scored = keeps != "positions", keeps == "scores"
        tables = essential(tables_of(rules), scoring=is_scored) if prune else tables_of(rules)
        self.flat = FlatGame(tables)
        self.notation = Notation(tables)
        self.has_covers = any(pile.covered_by for pile in tables.piles)
        self.deals_can_end = tables.stock is not None and deals_can_end(tables)
        self.stride = longest_stride(tables) if prune else None
        tables = watching_score(tables) if is_scored else tables
        self.like = (tuple(range(len(tables.piles))),) * 2
        if prune:
            self.like = (like_piles(tables), like_piles(tables, with_deals=False))
        self.like_cards = like_cards(tables) if prune else tuple(range(len(tables.deck.cards)))
        self.stock = postponed_stock(tables) if prune else None
        self.sinks = sinks(tables) if prune else {}
        # These may drop a position that has no win, and such a one can still score.
        wins_only = prune and not is_scored
        self.supply = supply_of(tables, self.like_cards) if wins_only else None
        self.routes = routes_of(tables) if wins_only else None
        self.pairing = pairing_of(tables) if wins_only else None
        self.twins = twin_columns(tables) if wins_only else frozenset()


@dataclass(frozen=True)
class Setting:
    """What a plan depends on, but for its style. Nearly all the deals of a game have the same."""

    analysis: Analysis
    starts: guide.Starts
    safety: Safety | None
    stock: PlainStock | None
    forgets_draws: bool  # how far a stock with endless passes is drawn, if that can recur
    twins: frozenset[int]
    pairing: Pairing | None
    is_settled: bool  # no card waits to be turned up, as one may in a position made by hand


_analysis = lru_cache(maxsize=16)(Analysis)


def setting_of(position: Position, keeps: Keeps = "wins") -> Setting:
    """Safe moves, twins and forgotten draws keep a win, but may make it longer.

    Postponed deals make none longer: each deal of a win can wait until the waste is next played.
    """
    analysis = _analysis(position.rules, "wins" if keeps == "lengths" else keeps)
    stacks, referee, stock = stacks_of(position), referee_of(position), analysis.stock
    is_settled = not any(
        stack and stack[-1] < 0 and pile.turns_up and not referee.is_covered(at)
        for at, (pile, stack) in enumerate(zip(referee.tables.piles, stacks, strict=True))
    )
    if stock and not max(stacks[stock.stock], default=-1) < 0 <= min(
        stacks[stock.waste], default=0
    ):
        stock = None
    pairing, any_win = analysis.pairing, keeps == "wins" and is_settled
    return Setting(
        analysis,
        guide.starts(position),
        safety_in(position) if any_win else None,
        stock if is_settled else None,
        keeps != "lengths",
        analysis.twins if any_win else frozenset(),
        pairing if pairing and pairing.holds_in(stacks) else None,
        is_settled,
    )
