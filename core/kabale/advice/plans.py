"""A `Plan`: the rules in flat form, with all that the analyses prove of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from types import SimpleNamespace as Fields
from typing import Literal

from kabale.advice import guide, limits
from kabale.advice.beginnings import Beginning, beginnings_of
from kabale.advice.core import records
from kabale.advice.core.records import GAIN, POINT_BITS, Plan, Study
from kabale.advice.points import usual_gain
from kabale.advice.recipes import recipes_for, taste_row
from kabale.advice.weights import weights_for
from kabale.kernel import Rules
from kabale.kernel.analysis.bounds import highest_score, longest_stride, watching_score
from kabale.kernel.analysis.counters import essential, idle_counters, tallies
from kabale.kernel.analysis.footprint import in_play, peeks
from kabale.kernel.analysis.foundations import build_rows
from kabale.kernel.analysis.partners import Pairing, pairing_of
from kabale.kernel.analysis.parts import parts_of
from kabale.kernel.analysis.pruning import postponed_stock, sinks, twin_columns
from kabale.kernel.analysis.routes import routes_of
from kabale.kernel.analysis.safety import Safety
from kabale.kernel.analysis.stock import deals_can_end
from kabale.kernel.analysis.supply import supply_of
from kabale.kernel.analysis.symmetry import like_cards, like_piles
from kabale.kernel.analysis.waiting import waiting_of
from kabale.kernel.card_rules import kinds_in
from kabale.kernel.internal import pack_of, tables_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.marks import backs_of, kin_of, marks_change
from kabale.kernel.moves import DEAL
from kabale.kernel.shuffle import SplitMix64
from kabale.native.assembler import bounded
from kabale.native.flatten import FlatGame, sketch
from kabale.native.memory import Heap
from kabale.native.notation import Notation

# What no shortcut may lose: some win, any score, or any position at all.
Keeps = Literal["wins", "scores", "positions"]

_ANY_STRIDE = 1 << 40


def write_study(heap: Heap, rules: Rules, for_score: bool, prune: bool = True) -> Study:
    """Without `prune`, its plan skips nothing but exact repeats."""
    wins = _write_plan(heap, rules, "wins" if prune else "positions")
    scores = _write_plan(heap, rules, "scores") if for_score and prune else wins
    return heap.new(Study).set(wins=wins, scores=scores)


def _write_plan(heap: Heap, rules: Rules, keeps: Keeps) -> Plan:
    whole = tables_of(rules)
    tables = whole if keeps == "positions" else essential(whole, scoring=keeps == "scores")
    flat, copies = FlatGame(tables, heap), Counter(pack_of(tables.deck))
    kinds, (heaps, pools) = range(len(tables.deck.cards)), guide.heaps_and_pools(tables)
    plan = Fields(
        game=flat.game,
        piles=[_pile(flat, at) for at in range(len(tables.piles))],
        foundations=tables.with_role("foundations"),
        copies=[copies[kind] for kind in kinds],
        kin=kin_of(tables.deck) if marks_change(tables.deck) else (),
        backs=backs_of(tables.deck) if any(mark.shown for mark in tables.deck.marks) else (),
        counters=sorted(in_play(tables).counters_set - idle_counters(whole) - {SEED}),
        deal=Notation(tables).word(DEAL),
        pack=-1 if tables.stock is None else tables.stock,
        passes=bounded(tables.passes or 0),
        wastes=tables.with_role("waste"),
        cards_a_deal=guide.cards_a_deal(tables),
        shuffles=whole.counters[SEED].shown,
        peeks=peeks(whole),
        has_covers=any(pile.covered_by for pile in tables.piles),
        has_score=whole.score is not None,
        has_tallies=bool(tallies(whole)),
        ceiling=2 * highest_score(tables, len(tables.deck)) + 1,
        is_quiet=guide.is_quiet(tables),
        last_stock=tables.pack if tables.stock is not None and deals_can_end(tables) else -1,
        like_cards=kinds,
        stride=_ANY_STRIDE,
        beginnings=[],
        parts=[],
        bases=[],
        has_copies=max(copies.values()) > 1,
        guide=guide.guide_of(tables),
        heaps=heaps[:64],
        pools=pools,
        recipes=recipes_for(tables),
        playing=taste_row(weights_for(tables, "play")),
        planning=taste_row(weights_for(tables, "plan")),
        trying=taste_row(weights_for(tables, "trial")),
        trials=limits.TRIALS,
    )
    if keeps == "scores" and whole.score is not None:
        plan.point = max(1, (GAIN << POINT_BITS) // usual_gain(rules))
    if keeps != "positions":
        _add_symmetries(plan, flat, keeps == "scores")
    if keeps == "wins":  # these may drop a position that has no win, and such a one can still score
        _add_safety(plan, flat, beginnings_of(rules))
        _add_losses(plan, flat)
    for pile in plan.piles:
        pile.seeds = [SplitMix64(first).next() >> 1 for first in pile.like]
    return heap.write(Plan, plan)


def _pile(flat: FlatGame, at: int) -> Fields:
    pile, runs = flat.tables.piles[at], guide.runs_worth_making(flat.tables, at)
    return Fields(
        like=[at] * 3,
        role=guide.role_of(flat.tables, at),
        builds=flat.relation(guide.orderly_rows(pile)),
        joins=flat.relation(runs.rows) if runs else flat.game.piles[at].joins,
        is_place=pile.role in ("tableau", "cells") and bool(flat.game.piles[at].wants_empty),
        is_column=pile.role == "tableau",
        refills=(),
    )


def _add_symmetries(plan: Fields, flat: FlatGame, keeps_score: bool) -> None:
    tables = watching_score(flat.tables) if keeps_score else flat.tables
    plan.like_cards, plan.stride = like_cards(tables), longest_stride(flat.tables) or _ANY_STRIDE
    early = like_piles(tables)
    late = like_piles(tables, with_deals=False) if plan.last_stock >= 0 else early
    for at, pile in enumerate(plan.piles):
        pile.like = early[at], late[at], at
    for at, keys in sinks(tables).items():
        both = bytes(key % 256 for key in (*(~key for key in reversed(keys)), *keys))
        plan.piles[at].top_keys = flat.heap.bytes(both) + len(keys)
    if stock := postponed_stock(tables):
        draw, passes = min(stock.draw, len(tables.deck)), bounded(stock.passes or 0)
        plan.stock = Fields(stock=stock.stock, waste=stock.waste, draw=draw, passes=passes)


def _add_safety(plan: Fields, flat: FlatGame, beginnings: Sequence[Beginning]) -> None:
    for at in twin_columns(flat.tables):
        plan.piles[at].is_twin = True
        plan.piles[at].builds = flat.relation(build_rows(flat.tables.piles[at]))
    if waiting := waiting_of(flat.tables):
        plan.bases = list(map(sketch, waiting.bases))
        plan.forerunners = list(map(sketch, waiting.forerunners))
        for at in waiting.spares:
            plan.piles[at].is_spare = True
    chains_of = cache(lambda chains: [Fields(cards=chain) for chain in chains])
    for base, bottoms, chains, safety in beginnings:
        homes = [Fields(pile=at, ways=chains_of(tuple(each))) for at, each in chains.items()]
        dealt = {"dealt": list(bottoms), "first_cards": list(bottoms.values())}
        plan.beginnings.append(Fields(base=base, foundations=homes, needs=_needs(safety), **dealt))
        for at, pile in enumerate(plan.piles):  # the same in every beginning
            pile.is_safe = (at in safety.sources) | (at in safety.late_sources) << 1
            pile.refills = safety.refills[at]


def _needs(safety: Safety) -> list[Fields]:
    @cache
    def need(mask: int) -> list[Fields]:
        """A foundation that holds a card holds all before it, so only the last of each counts."""
        wanted = ([each for each in enumerate(c) if mask >> each[1] & 1] for c in safety.chains)
        lasts = (each[-1] for each in wanted if each)
        return [Fields(card=card, height=at, copies=safety.copies[card]) for at, card in lasts]

    return [Fields(either=need(m[0]), other=need(m[1]) if m[1:] else None) for m in safety.needs]


def _add_losses(plan: Fields, flat: FlatGame) -> None:
    if supply := supply_of(flat.tables, plan.like_cards):
        plan.balances = [Fields(terms=terms) for terms in supply.balances]
        for at, pile in enumerate(plan.piles):
            duty = records.TO_BE_PLAYED if at in supply.emptied else records.SPARE
            pile.duty = records.SUNK if at in supply.sinks else duty
    if routes := routes_of(flat.tables):
        plan.routes = [
            Fields(is_emptied=at in routes.emptied, is_unsettled=at in routes.unsettled, feeds=to)
            for at, to in enumerate(routes.feeds)
        ]
        kinds = range(len(flat.tables.deck.cards))
        plan.parts = [
            Fields(cards=[m >> card & 1 for card in kinds]) for m in parts_of(flat.tables)
        ]
    if pairing := pairing_of(flat.tables):
        plan.pairs = _pairs(pairing, range(len(plan.piles)), set(plan.like_cards))


def _pairs(pairing: Pairing, piles: range, in_use: set[int]) -> Fields:
    partners = [[card for card in kinds_in(mask) if card in in_use] for mask in pairing.partners]
    covers = ((at, over) for at in sorted(pairing.still) for over in kinds_in(pairing.above[at]))
    return Fields(
        piles=[at for at in piles if at not in pairing.discards],
        emptied=[at in pairing.emptied for at in piles],
        needy=[pairing.needy >> card & 1 for card in range(len(partners))],
        partners=[Fields(cards=cards) for cards in partners],
        apart=[pairing.are_apart(one, other) for one in piles for other in piles],
        covers=[at for pair in covers for at in pair],
    )
