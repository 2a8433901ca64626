"""Writes what the analyses have proved into the records of a plan."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.kernel.analysis.partners import Pairing
from kabale.kernel.analysis.routes import Routes
from kabale.kernel.analysis.safety import Safety
from kabale.kernel.analysis.supply import Supply
from kabale.kernel.card_rules import kinds_in
from kabale.native.memory import Heap
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.records import Balance, Need, Needs, Pairs, Plan, Route


def write_supply(heap: Heap, plan: Plan, supply: Supply) -> None:
    for at, pile in enumerate(plan.piles):
        duty = records.TO_BE_PLAYED if at in supply.emptied else records.SPARE
        pile.duty = records.SUNK if at in supply.sinks else duty
    plan.balances = heap.new(Balance, len(supply.balances))
    for balance, terms in zip(plan.balances, supply.balances, strict=True):
        balance.terms = heap.ints(terms)


def write_routes(heap: Heap, plan: Plan, routes: Routes) -> None:
    plan.routes = heap.new(Route, len(routes.feeds))
    for at, (route, feeds) in enumerate(zip(plan.routes, routes.feeds, strict=True)):
        route.set(is_emptied=at in routes.emptied, is_unsettled=at in routes.unsettled)
        route.feeds = heap.ints(feeds)


def write_pairing(heap: Heap, plan: Plan, pairing: Pairing, stand_ins: Sequence[int]) -> None:
    piles, in_use = range(len(plan.piles)), set(stand_ins)
    partners = [[card for card in kinds_in(mask) if card in in_use] for mask in pairing.partners]
    plan.pairs = heap.new(Pairs).set(
        piles=heap.ints([at for at in piles if at not in pairing.discards]),
        emptied=heap.bytes(bytes(at in pairing.emptied for at in piles)),
        needy=heap.bytes(bytes(pairing.needy >> card & 1 for card in range(len(partners)))),
        partners=heap.ints([heap.ints(cards).address for cards in partners]),
        apart=heap.bytes(bytes(pairing.are_apart(one, other) for one in piles for other in piles)),
    )


def write_safety(heap: Heap, plan: Plan, safety: Safety) -> None:
    plan.needs = heap.new(Needs, len(safety.needs))
    for record, masks in zip(plan.needs, safety.needs, strict=True):
        for name, mask in zip(("either", "other"), masks, strict=False):
            record.set(**{name: _need(heap, safety, mask)})
    for at, pile in enumerate(plan.piles):
        pile.is_safe = (at in safety.sources) | (at in safety.late_sources) << 1
        pile.refills = heap.ints(safety.refills[at])


def _need(heap: Heap, safety: Safety, mask: int) -> Need:
    """A foundation that holds a card holds all before it, so only the last of each counts."""
    wanted = set(kinds_in(mask))
    lasts = [
        max((height, card) for height, card in enumerate(chain) if card in wanted)
        for chain in safety.chains
        if wanted.intersection(chain)
    ]
    needs = heap.new(Need, len(lasts))
    for need, (height, card) in zip(needs, lasts, strict=True):
        need.set(card=card, height=height, copies=safety.copies[card])
    return needs
