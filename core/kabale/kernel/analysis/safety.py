"""Foundation moves that the tables prove can never cost a win.

The proof replays any win with the card already home. Whatever that win builds on the card is
sent home instead, so the card is safe once all that could come to lie on it can follow it at
once. The replay works only where taking cards off the table never makes a move illegal, which
`is_plain` decides. Rules are compared with plain ones, so a field unknown here switches it off.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import footprint
from kabale.kernel.analysis.foundations import ladder, starters
from kabale.kernel.analysis.passing import is_fixed_by_base
from kabale.kernel.analysis.stock import (
    closed_stock,
    dealing,
    deals_can_end,
    plain_stock,
    refill_sources,
)
from kabale.kernel.card_rules import Relation, kinds_in
from kabale.kernel.frozen import frozen
from kabale.kernel.ir.conditions import ALWAYS, NEVER, Size
from kabale.kernel.ir.effects import Face
from kabale.kernel.ir.normal import normal
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.steps import Transfer
from kabale.kernel.ir.tables import Accept, Lift, PileRules, Tables
from kabale.kernel.marks import marks_change

Chain = tuple[int, ...]  # the cards of one finished foundation, bottom first


@frozen
class Safety:
    """When a move to a foundation is safe, in one position and all that follow from it.

    A card needs every copy of every card in one of its `needs` masks to be home. It must leave
    one of the `sources`, or of the `late_sources` once the stock has run out for good. It may be
    the last card of a pile only if the piles that `refills` that one are empty.
    """

    foundations: tuple[int, ...]
    chains: tuple[Chain, ...]
    copies: tuple[int, ...]
    needs: tuple[tuple[int, ...], ...]
    sources: frozenset[int]
    late_sources: frozenset[int]
    refills: tuple[tuple[int, ...], ...]


def safety_of(tables: Tables, stacks: Sequence[Stack], base: int) -> Safety | None:
    """What makes a move safe from here on, or None if the tables prove no move safe."""
    homes = plain_foundations(tables)
    if not homes:
        return None
    # A foundation that takes nothing when empty is defined by the card that it was dealt.
    dealt = tuple(() if starters(tables, at, base) else stacks[at][:1] for at in homes)
    safety, chains = _analyse(tables, base, dealt)
    for at, ways in zip(homes, chains, strict=False):
        if not any(chain[: len(stacks[at])] == stacks[at] for chain in ways):
            return None
    # A space that waits for a refill would get it from any card that passed through.
    for stack, feeders in zip(stacks, safety.refills if safety else (), strict=False):
        if feeders and not stack and any(stacks[at] for at in feeders):
            return None
    return safety


@fact
def is_plain(tables: Tables) -> bool:
    """Whether all cards must go home, and moves just place cards by what they land on."""
    homes = tables.with_role("foundations")
    others = tuple(at for at in range(len(tables.piles)) if at not in homes)
    wins = Size(others, 0, 0), Size(homes, len(tables.deck), len(tables.deck))
    return (
        bool(homes)
        and tables.win.test in normal(tables, wins)
        and not tables.after_move
        and not marks_change(tables.deck)
        and not tables.extra_moves
        and tables.lose.test == NEVER
        and not footprint(tables, tables.deals).is_opaque
        and all(is_plain_pile(tables, pile, frozenset(homes)) for pile in tables.piles)
        and all(refill_sources(tables, at) is not None for at in range(len(tables.piles)))
    )


def is_plain_pile(tables: Tables, pile: PileRules, homes: frozenset[int]) -> bool:
    if pile.free.test != ALWAYS:  # unlike a cover, it may come to fail when a card goes home
        return False
    for lift in pile.lifts:
        plain = Lift(
            1, lift.most, lift.run, lift.hidden, lift.whole, lift.keep, lift.targets, (), lift.limit
        )
        # A card sent home frees a cell or a space, so a limit must never shrink as those grow.
        table = lift.limit.table if lift.limit else ()
        if lift != plain or any(list(r) != sorted(r) for r in (*table, *zip(*table, strict=True))):
            return False
    for accept in pile.accepts:
        if accept != Accept(accept.sources, 1, accept.most, accept.empty, accept.build, accept.run):
            return False
        is_from_all_or_none = homes <= accept.sources or homes.isdisjoint(accept.sources)
        if not is_fixed_by_base(tables, accept.empty.test) or not is_from_all_or_none:
            return False
    return is_fixed_by_base(tables, pile.only.test)


@fact
def plain_foundations(tables: Tables) -> tuple[int, ...]:
    """The foundations, if the game is plain and any card that can move can go to them."""
    if not is_plain(tables):
        return ()
    homes = tables.with_role("foundations")
    givers = {at for at, pile in enumerate(tables.piles) if pile.lifts and at not in homes}
    take_back = tables.piles[homes[0]].lifts
    for pile in (tables.piles[at] for at in homes):
        if len(pile.accepts) != 1 or pile.covered_by or pile.after_leave or pile.lifts != take_back:
            return ()
        if pile.accepts[0].most > 1 or not givers <= pile.accepts[0].sources:
            return ()
    if any(lift.most > 1 or lift.keep or lift.whole for lift in take_back):
        return ()
    if any(at in homes for pile in tables.piles for at in pile.covered_by):
        return ()
    is_free = (any(_frees_top(lift, homes) for lift in tables.piles[at].lifts) for at in givers)
    return homes if all(is_free) else ()


def _frees_top(lift: Lift, homes: Sequence[int]) -> bool:
    if lift.whole or lift.keep or (lift.limit and lift.limit.table[0][0] < 1):
        return False
    return lift.targets is None or lift.targets >= set(homes)


def _chains(tables: Tables, at: int, base: int, dealt: Stack) -> Iterator[Chain]:
    """Each way to fill a foundation. An empty chain stands for a way that forks or never ends."""
    for first in dealt or kinds_in(starters(tables, at, base)):
        rungs, is_fixed = ladder(tables, at, first, base) if first >= 0 else ((), False)
        yield tuple(rung.bit_length() - 1 for rung in rungs) if is_fixed else ()


@fact
def _analyse(
    tables: Tables, base: int, dealt: tuple[Stack, ...]
) -> tuple[Safety | None, list[frozenset[Chain]]]:
    homes = plain_foundations(tables)
    ways = [
        frozenset(_chains(tables, at, base, first)) for at, first in zip(homes, dealt, strict=True)
    ]
    # Every card must have one chain, and every copy of a chain one foundation to go to.
    copies = Counter(tables.deck._pack)
    placed = []
    for chains, piles in Counter(ways).items():
        if () in chains or sum(copies[chain[0]] for chain in chains) != piles:
            return None, []
        if any(copies[card] != copies[chain[0]] for chain in chains for card in chain):
            return None, []
        placed += [card for chain in chains for card in chain]
    if sorted(placed) != sorted(copies):
        return None, []
    before = {card: 1 << under for way in ways for c in way for under, card in pairwise(c)}
    kinds = range(len(tables.deck.cards))
    refills = tuple(refill_sources(tables, at) or () for at in range(len(tables.piles)))
    needs = _needs(tables, homes, [before.get(card, 0) for card in kinds])
    sources = _sources(tables, homes, refills)
    every_chain, counts = tuple(sorted(set().union(*ways))), tuple(copies[card] for card in kinds)
    return Safety(homes, every_chain, counts, needs, *sources, refills), ways


def _needs(tables: Tables, homes: Sequence[int], before: list[int]) -> tuple[tuple[int, ...], ...]:
    """For each card, the masks of which one must be home. `before` is its forerunner's bit."""
    piles = [pile for at, pile in enumerate(tables.piles) if at not in homes]
    runs = {lift.run for pile in piles for lift in pile.lifts if lift.most > 1}
    relations: set[Relation | None] = runs | {a.build for pile in piles for a in pile.accepts}
    rows = [relation.rows for relation in relations if relation]
    riders = [reduce(or_, (row[card] for row in rows), 0) for card in range(len(before))]
    take_back = bool(tables.piles[homes[0]].lifts)
    # A card that has been taken back is built on too, and frees the one under it.
    involved = [1 << card | riders[card] | before[card] * take_back for card in range(len(before))]
    # Warshall's closure: after round `via`, each mask has all that is involved by way of that card.
    for via in range(len(before)):
        involved = [mask | involved[via] if mask >> via & 1 else mask for mask in involved]
    needs = []
    for card, mask in enumerate(involved):
        ready = reduce(or_, (before[each] for each in kinds_in(mask)), 0)
        if None in runs:  # any card may ride on one that is still on the table
            ready |= reduce(or_, (riders[each] for each in kinds_in(mask)))
        needs.append((ready,) if take_back else (ready, riders[card] | before[card]))
    return tuple(needs)


def _sources(
    tables: Tables, homes: Sequence[int], refills: Sequence[tuple[int, ...]]
) -> tuple[frozenset[int], frozenset[int]]:
    """The piles that a card may safely leave: while the stock has cards, and when it has none."""
    feeders = {pile for sources in refills for pile in sources}
    piles = frozenset(at for at, pile in enumerate(tables.piles) if pile.lifts) - {*homes, *feeders}
    if not tables.deals:
        return piles, piles
    dealt, stock = closed_stock(tables), plain_stock(tables)
    early: frozenset[int] = frozenset()
    if dealt is not None:
        # A refill that has found nothing must never find anything later.
        if all(dealt <= set(sources) or dealt.isdisjoint(sources) for sources in refills):
            early = piles if stock and stock.draw == 1 else piles - dealt
    elif not feeders and _only_buries(tables, homes):
        early = piles - {tables.pack}
    return early, piles if deals_can_end(tables) else early


def _only_buries(tables: Tables, homes: Sequence[int]) -> bool:
    """Whether a deal lays the same cards on the same piles, and no lift minds what is missing."""
    for lift in (lift for pile in tables.piles for lift in pile.lifts):
        if lift.whole or lift.keep or (lift.most > 1 and lift.run is None):
            return False
    steps = [
        Transfer((tables.pack,), target, carry.count, Face.UP)
        for carry in footprint(tables, tables.deals).carries
        for target in carry.targets
        if target not in homes
    ]
    return tables.deals == (dealing(tables, *steps),) and not tables.piles[tables.pack].accepts
