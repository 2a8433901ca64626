"""The plan of one search: the shortcuts of its setting and the weights of its style, flat."""

from __future__ import annotations

from functools import lru_cache

from kabale.kernel import Position
from kabale.kernel.analysis.foundations import build_rows
from kabale.kernel.moves import DEAL
from kabale.kernel.shuffle import SplitMix64
from kabale.native.flatten import sketch
from kabale.native.memory import Heap
from kabale.native.numbering import numbered_actions
from kabale.solver.search import flat_proofs, guide
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.records import LANE_BITS, PilePlan, Plan, Weights
from kabale.solver.search.setting import Setting, setting_of
from kabale.solver.search.styles import Lanes, Style, main_style

_SIZE_FEATURES = {"card", "filled", "square"}
_TABLE_FEATURES = "goal cramped tight passes depth repeat stale lifted digs strain worth".split()
_ANY_STRIDE = 1 << 40


def plan_for(position: Position, prune: bool = True) -> FlatPlan:
    """The plan of the main search for any win."""
    setting = setting_of(position, "wins" if prune else "positions")
    return flat_plan(setting, main_style(setting.analysis.flat.tables))


def _packed(lanes: Lanes) -> int:
    return sum(weight << at * LANE_BITS for at, weight in enumerate(lanes))


class FlatPlan:
    """A plan in flat memory. It never changes once made, so threads may share it."""

    def __init__(self, setting: Setting, style: Style) -> None:
        analysis, heap = setting.analysis, Heap()
        self.setting, self.style, self.flat, self.heap = setting, style, analysis.flat, heap
        self.turns_everywhere = analysis.has_covers or not setting.is_settled
        tables = self.flat.tables
        kinds = range(len(tables.deck.cards))
        # Safe moves tell cards apart by their foundations, even where the rules do not.
        like = kinds if setting.safety else analysis.like_cards
        self.stand_ins = (*like, *(~card for card in reversed(like)))
        order, weights = guide.order_of(tables, setting.starts), dict(style.weights)
        heaps, pools = guide.heaps_and_pools(tables)
        self.plan = plan = heap.new(Plan).set(
            piles=heap.new(PilePlan, len(tables.piles)),
            last_stock=tables.pack if analysis.deals_can_end else -1,
            foundations=heap.ints(tables.with_role("foundations")),
            heaps=heap.ints(heaps[:64]),
            pools=heap.ints(pools),
            habits=style.habits,
            stride=analysis.stride or _ANY_STRIDE,
            has_score=tables.score is not None,
            is_quiet=guide.is_quiet(tables),
            stock=-1,
            deal=-1,
            waste=-1,
            lower=heap.ints([sketch(mask) for mask in order.lower]),
            earlier=heap.ints([sketch(mask) for mask in order.earlier]),
            parents=heap.ints([sketch(mask) for mask in guide.parents_of(tables)]),
        )
        for name in _TABLE_FEATURES:
            plan.set(**{f"{name}_weight": _packed(weights.get(name, (0, 0, 0, 0)))})
        for at, pile in enumerate(plan.piles):
            self._pile(pile, at)
        if stock := setting.stock:
            plan.set(stock=stock.stock, waste=stock.waste, passes=stock.passes or 0)
            plan.set(draw=min(stock.draw, len(tables.deck)))
            plan.deal = list(numbered_actions(tables)).index(DEAL)
            if stock.passes is None and setting.forgets_draws:
                plan.piles[stock.stock].identity = records.NO_CARDS
                plan.piles[stock.waste].identity = records.WHOLE_STOCK
        if setting.safety:
            flat_proofs.write_safety(heap, plan, setting.safety)
        elif analysis.supply:
            flat_proofs.write_supply(heap, plan, analysis.supply)
        if analysis.routes:
            flat_proofs.write_routes(heap, plan, analysis.routes)
        if setting.pairing:
            flat_proofs.write_pairing(heap, plan, setting.pairing, like)

    def _pile(self, record: PilePlan, at: int) -> None:
        analysis, heap, pile = self.setting.analysis, self.heap, self.flat.tables.piles[at]
        like = [each[at] for each in analysis.like]
        runs = guide.runs_worth_making(self.flat.tables, at)
        weights = {k: _packed(v) for k, v in guide.pile_weights(pile, self.style) if any(v)}
        is_twin = at in self.setting.twins
        record.set(
            like=heap.ints(like),
            seeds=heap.ints([SplitMix64(first).next() >> 1 for first in like]),
            weights=heap.new(Weights).set(
                reads_cards=bool(weights.keys() - _SIZE_FEATURES), **weights
            ),
            joins=self.flat.relation(runs.rows) if runs else self.flat.game.piles[at].joins,
            builds=self.flat.relation(build_rows(pile) if is_twin else guide.orderly_rows(pile)),
            is_place=pile.role in ("tableau", "cells")
            and bool(self.flat.game.piles[at].wants_empty),
            is_home=pile.role == "foundations",
        )
        if is_twin:
            record.identity = records.RUN_AS_SET
        elif at in analysis.sinks:
            keys = analysis.sinks[at]
            both = bytes(key % 256 for key in (*(~key for key in reversed(keys)), *keys))
            record.set(identity=records.TOP_CARD, top_keys=heap.bytes(both) + len(keys))


flat_plan = lru_cache(maxsize=128)(FlatPlan)
