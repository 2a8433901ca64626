"""The plan for searching from a position: which shortcuts are sound, and what to aim for."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from kabale.kernel import Position, Rules
from kabale.kernel.analysis.counters import essential
from kabale.kernel.analysis.foundations import build_rows
from kabale.kernel.analysis.pruning import postponed_stock, sinks, twin_columns
from kabale.kernel.analysis.safety import Safety
from kabale.kernel.analysis.stock import PlainStock, deals_can_end
from kabale.kernel.analysis.supply import Supply, supply_of
from kabale.kernel.analysis.symmetry import like_cards, like_piles
from kabale.kernel.autoplay import safety_in
from kabale.kernel.card_rules import kinds_in, mask_of
from kabale.kernel.internal import referee_of, stacks_of, tables_of
from kabale.kernel.moves import DEAL
from kabale.kernel.shuffle import SplitMix64
from kabale.native.flatten import FlatGame, sketch
from kabale.native.memory import Heap
from kabale.native.notation import Notation
from kabale.native.numbering import numbered_actions
from kabale.solver.search import guide
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.records import (
    LANE_BITS,
    Balance,
    Need,
    Needs,
    PilePlan,
    Plan,
    Weights,
)
from kabale.solver.search.styles import STYLES, Lanes, Style, style_name

_SIZE_FEATURES = {"card", "filled", "square"}


class Analysis:
    """All that is known of a rule set whatever the position. Without `prune`, no shortcut."""

    def __init__(self, rules: Rules, prune: bool) -> None:
        tables = essential(tables_of(rules)) if prune else tables_of(rules)
        self.flat = FlatGame(tables)
        self.notation = Notation(tables)
        self.style = STYLES[style_name(tables)]
        self.has_covers = any(pile.covered_by for pile in tables.piles)
        self.deals_can_end = tables.stock is not None and deals_can_end(tables)
        self.like = (tuple(range(len(tables.piles))),) * 2
        if prune:
            self.like = (like_piles(tables), like_piles(tables, with_deals=False))
        self.like_cards = like_cards(tables) if prune else tuple(range(len(tables.deck.cards)))
        self.stock = postponed_stock(tables) if prune else None
        self.sinks = sinks(tables) if prune else {}
        self.supply = supply_of(tables, self.like_cards) if prune else None
        self.twins = twin_columns(tables) if prune else frozenset()


@dataclass(frozen=True)
class Setting:
    """What a plan depends on. Nearly all the deals of a game have the same."""

    analysis: Analysis
    style: Style
    starts: guide.Starts
    safety: Safety | None
    stock: PlainStock | None
    twins: frozenset[int]
    is_settled: bool  # no card waits to be turned up, as one may in a position made by hand


_analysis = lru_cache(maxsize=16)(Analysis)


def plan_for(position: Position, prune: bool = True, style: Style | None = None) -> FlatPlan:
    analysis, stacks = _analysis(position.rules, prune), stacks_of(position)
    referee, stock = referee_of(position), analysis.stock
    is_settled = not any(
        stack and stack[-1] < 0 and pile.turns_up and not referee.is_covered(at)
        for at, (pile, stack) in enumerate(zip(referee.tables.piles, stacks, strict=True))
    )
    if stock and not max(stacks[stock.stock], default=-1) < 0 <= min(
        stacks[stock.waste], default=0
    ):
        stock = None
    safety = safety_in(position) if prune and is_settled else None
    stock, twins = (stock, analysis.twins) if is_settled else (None, frozenset())
    style, starts = style or analysis.style, guide.starts(position)
    return _flat_plan(Setting(analysis, style, starts, safety, stock, twins, is_settled))


def _packed(lanes: Lanes) -> int:
    return sum(weight << at * LANE_BITS for at, weight in enumerate(lanes))


class FlatPlan:
    """A plan in flat memory. It never changes once made, so threads may share it."""

    def __init__(self, setting: Setting) -> None:
        analysis, heap = setting.analysis, Heap()
        self.setting, self.flat, self.heap = setting, analysis.flat, heap
        self.turns_everywhere = analysis.has_covers or not setting.is_settled
        tables = self.flat.tables
        kinds = range(len(tables.deck.cards))
        # Safe moves tell cards apart by their foundations, even where the rules do not.
        like = kinds if setting.safety else analysis.like_cards
        self.stand_ins = (*like, *(~card for card in reversed(like)))
        order, weights = guide.order_of(tables, setting.starts), dict(setting.style.weights)
        builds = {build_rows(tables.piles[at]) for at in tables.with_role("tableau")} - {()}
        parents = [mask_of(o for r in builds for o in kinds if r[o] >> card & 1) for card in kinds]
        self.plan = heap.new(Plan).set(
            piles=heap.new(PilePlan, len(tables.piles)),
            last_stock=tables.pack if analysis.deals_can_end else -1,
            foundations=heap.ints(tables.with_role("foundations")),
            stock=-1,
            deal=-1,
            waste=-1,
            lower=heap.ints([sketch(mask) for mask in order.lower]),
            earlier=heap.ints([sketch(mask) for mask in order.earlier]),
            parents=heap.ints([sketch(mask) for mask in parents]),
        )
        for name in "goal", "cramped", "tight", "passes", "depth":
            self.plan.set(**{f"{name}_weight": _packed(weights.get(name, (0, 0, 0, 0)))})
        for at, pile in enumerate(self.plan.piles):
            self._pile(pile, at)
        if stock := setting.stock:
            self.plan.set(stock=stock.stock, waste=stock.waste, passes=stock.passes or 0)
            self.plan.set(draw=min(stock.draw, len(tables.deck)))
            self.plan.deal = list(numbered_actions(tables)).index(DEAL)
            if stock.passes is None:
                self.plan.piles[stock.stock].identity = records.NO_CARDS
                self.plan.piles[stock.waste].identity = records.WHOLE_STOCK
        if setting.safety:
            self._safety(setting.safety)
        elif analysis.supply:
            self._supply(analysis.supply)

    def _supply(self, supply: Supply) -> None:
        for at, pile in enumerate(self.plan.piles):
            duty = records.TO_BE_PLAYED if at in supply.emptied else records.SPARE
            pile.duty = records.SUNK if at in supply.sinks else duty
        self.plan.balances = self.heap.new(Balance, len(supply.balances))
        for balance, terms in zip(self.plan.balances, supply.balances, strict=True):
            balance.terms = self.heap.ints(terms)

    def _pile(self, record: PilePlan, at: int) -> None:
        analysis, heap, pile = self.setting.analysis, self.heap, self.flat.tables.piles[at]
        like = [each[at] for each in analysis.like]
        runs = next((lift.limit.units for lift in pile.lifts if lift.limit), None)
        weights = {k: _packed(v) for k, v in guide.pile_weights(pile, self.setting.style) if any(v)}
        record.set(
            like=heap.ints(like),
            seeds=heap.ints([SplitMix64(first).next() >> 1 for first in like]),
            weights=heap.new(Weights).set(
                reads_cards=bool(weights.keys() - _SIZE_FEATURES), **weights
            ),
            joins=self.flat.relation(runs.rows) if runs else self.flat.game.piles[at].joins,
            builds=self.flat.relation(build_rows(pile)),
            is_place=pile.role in ("tableau", "cells")
            and bool(self.flat.game.piles[at].wants_empty),
            refills=heap.ints(self.setting.safety.refills[at] if self.setting.safety else ()),
        )
        if at in self.setting.twins:
            record.identity = records.RUN_AS_SET
        elif at in analysis.sinks:
            keys = analysis.sinks[at]
            both = bytes(key % 256 for key in (*(~key for key in reversed(keys)), *keys))
            record.set(identity=records.TOP_CARD, top_keys=heap.bytes(both) + len(keys))

    def _safety(self, safety: Safety) -> None:
        needs = self.heap.new(Needs, len(safety.needs))
        for record, masks in zip(needs, safety.needs, strict=True):
            for name, mask in zip(("either", "other"), masks, strict=False):
                record.set(**{name: self._need(safety, mask)})
        self.plan.needs = needs
        for at, pile in enumerate(self.plan.piles):
            pile.is_safe = (at in safety.sources) | (at in safety.late_sources) << 1

    def _need(self, safety: Safety, mask: int) -> Need:
        """A foundation that holds a card holds all before it, so only the last of each counts."""
        wanted = set(kinds_in(mask))
        lasts = [
            max((height, card) for height, card in enumerate(chain) if card in wanted)
            for chain in safety.chains
            if wanted.intersection(chain)
        ]
        needs = self.heap.new(Need, len(lasts))
        for need, (height, card) in zip(needs, lasts, strict=True):
            need.set(card=card, height=height, copies=safety.copies[card])
        return needs


_flat_plan = lru_cache(maxsize=64)(FlatPlan)
