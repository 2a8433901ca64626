"""What a search may skip, and the proofs from the tables that it loses no win by that."""

from __future__ import annotations

from dataclasses import replace

from kabale.kernel.analysis.safety import is_plain
from kabale.kernel.analysis.stock import PlainStock, closed_stock, piles_named, plain_stock
from kabale.kernel.analysis.symmetry import firsts
from kabale.kernel.card_rules import Relation, kinds_in
from kabale.kernel.ir.conditions import (
    ALWAYS,
    PASS,
    UNBOUNDED,
    CanPlay,
    Counter,
    Size,
    Test,
)
from kabale.kernel.ir.steps import Play, SetCounter, Step, Transfer
from kabale.kernel.ir.tables import Accept, Landing, Lift, Limit, Tables
from kabale.native.instructions import goals, parts, rules_of_play


def postponed_stock(tables: Tables) -> PlainStock | None:
    """The stock, if no other rule reads it, so that deals can wait until a card is played."""
    stock = plain_stock(tables)
    if stock is None or tables.after_move:
        return None
    both = {stock.stock, stock.waste}
    win = [goal for goal, _ in goals(tables.win.test)]
    # Dealing changes neither how many cards the two hold, nor whether that is none.
    sizes = [goal for goal in win if isinstance(goal, Size) and not goal.hidden]
    emptied = [s for s in sizes if s.most == 0 and (s, True) in goals(tables.win.test)]
    harmless = [size for size in sizes if [size.piles.count(at) for at in both] == [1, 1]]
    harmless += emptied if both <= {at for size in emptied for at in size.piles} else []
    for part in parts((tables.piles, tuple(goal for goal in win if goal not in harmless))):
        named = set(piles_named(part)) if isinstance(part, Test | Step) else set()
        if isinstance(part, Limit):
            named = {*part.cells, *part.spaces}
        elif isinstance(part, Accept) and part.landing is Landing.PAIR:
            named = {part.discard}
        elif isinstance(part, Accept) and part.landing is Landing.SWAP:
            named = set(part.sources) & {stock.waste}
        if named & both or (isinstance(part, Step) and min(named, default=0) < 0):
            return None
        if isinstance(part, Counter | SetCounter) and part.counter == PASS:
            return None
    return stock


def sinks(tables: Tables) -> dict[int, tuple[int, ...]]:
    """The piles that no card ever leaves, and of which no rule sees more than the top and size.

    Each has, for every kind of card, the first kind that takes the same cards when on top.
    """
    read: set[int] = set()
    for part in parts(rules_of_play(tables)):
        if isinstance(part, Transfer):
            read.update(part.sources)
        elif isinstance(part, Play):
            read.add(part.source)
        elif isinstance(part, Size | CanPlay) and not getattr(part, "hidden", False):
            continue
        elif isinstance(part, Test | Step):
            read.update(piles_named(part))
    return {
        at: firsts(
            tuple(accept.build.rows[kind] for accept in pile.accepts if accept.build)
            for kind in range(len(tables.deck.cards))
        )
        for at, pile in enumerate(tables.piles)
        if min(read, default=0) >= 0 and at not in read and not pile.lifts
        if all(accept.landing is Landing.PLACE for accept in pile.accepts)
    }


def twin_columns(tables: Tables) -> frozenset[int]:
    """Columns in which it does not matter which of two twins a built card lies on.

    Twins are cards that take the same cards. If every run moves freely, a twin that is wanted
    can be cleared whenever the other is clear. So the search keeps one of the two positions,
    and moves part of a run from twin to twin only to play the card that this uncovers.
    """
    if not is_plain(tables) or (tables.deals and closed_stock(tables) is None):
        return frozenset()
    columns = frozenset(
        at for at, pile in enumerate(tables.piles) if any(lift.most > 1 for lift in pile.lifts)
    )
    model = tables.piles[min(columns, default=0)]
    build = model.accepts[0].build if model.accepts else None
    if not columns or build is None or not _has_twins(build):
        return frozenset()
    for at, pile in enumerate(tables.piles):
        if pile.covered_by or pile.after_leave:
            return frozenset()
        if at in columns:
            sources = (model.accepts[0].sources | columns) - {at}
            accept = Accept(sources, 1, UNBOUNDED, model.accepts[0].empty, build)
            free = replace(pile, lifts=(Lift(1, UNBOUNDED, build),), accepts=(accept,))
            is_fit = pile == free and pile.capacity == UNBOUNDED and pile.only.test == ALWAYS
            is_fit &= pile.role != "foundations" and pile.turns_up == model.turns_up
        else:
            is_fit = all(lift.targets is None and lift.limit is None for lift in pile.lifts)
            for accept in pile.accepts:
                is_fit &= min(accept.most, pile.capacity) == 1
                is_fit &= columns <= accept.sources or columns.isdisjoint(accept.sources)
        if not is_fit:
            return frozenset()
    return columns


def _has_twins(build: Relation) -> bool:
    """Whether cards take the same cards or none in common, and no run can go round in a circle."""
    rows = [row for row in build.rows if row]
    if sum(row.bit_count() for row in set(rows)) != len({c for r in rows for c in kinds_in(r)}):
        return False
    riding = -1
    for _ in build.rows:
        riding = sum({row for card, row in enumerate(build.rows) if riding >> card & 1})
    return not riding and len(set(rows)) < len(rows)
