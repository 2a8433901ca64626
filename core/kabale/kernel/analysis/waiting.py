"""Moves that can wait until a card is to be put on the one that they place.

A *spare* card leaves nothing behind: it is the last of a pile that takes none, or is in a stock
that goes round one card at a time. In any win, put off its move until the next move that touches
its target. If that move takes the card on, alone or on top of a run, the card can go straight there
instead. Otherwise something lands on it, or nothing but spare cards is left. A card that is taken
back can wait in the same way, or until its foundation is needed.

That holds where no step moves cards, every pile takes from all, and all runs lie on like columns.
"""

from __future__ import annotations

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.foundations import build_rows
from kabale.kernel.analysis.pruning import postponed_stock
from kabale.kernel.analysis.safety import plain_foundations
from kabale.kernel.card_rules import mask_of
from kabale.kernel.frozen import frozen
from kabale.kernel.ir.tables import Tables

_MOST_KINDS = 64  # a set of cards is one word


@frozen
class Waiting:
    """For each card, a mask of those that it can be put on: in a column, and on a foundation."""

    spares: frozenset[int]  # the piles whose last card is spare
    bases: tuple[int, ...]
    forerunners: tuple[int, ...]


@fact
def waiting_of(tables: Tables) -> Waiting | None:
    homes, stock = plain_foundations(tables), postponed_stock(tables)
    if not homes or len(tables.deck.cards) > _MOST_KINDS or (tables.deals and not stock):
        return None
    givers = {at for at, pile in enumerate(tables.piles) if pile.lifts}
    for at, pile in enumerate(tables.piles):
        needed = givers - {at, *(homes if at in homes else ())}
        is_open = all(needed <= accept.sources for accept in pile.accepts)
        is_free = all(lift.targets is None and lift.most >= 1 for lift in pile.lifts)
        if pile.may_be_blocked or pile.after_leave or not is_open or not is_free:
            return None
    takers = [at for at, pile in enumerate(tables.piles) if pile.accepts and at not in homes]
    columns = [at for at in takers if tables.piles[at].capacity > 1]
    if not _runs_lie_alike(tables, columns):
        return None
    spares = givers - {*takers, *homes, *((stock.waste,) if stock else ())}
    return Waiting(frozenset(spares), _bases(tables, columns), _bases(tables, list(homes)))


def _runs_lie_alike(tables: Tables, columns: list[int]) -> bool:
    """Whether a card that rides on a run could also be put on it afterwards."""
    piles = [tables.piles[at] for at in columns]
    if all(lift.most == 1 for pile in piles for lift in pile.lifts):
        return True
    ways = {(tuple(each.build for each in p.accepts), p.only, p.capacity) for p in piles}
    return len(ways) == 1


def _bases(tables: Tables, piles: list[int]) -> tuple[int, ...]:
    kinds, builds = range(len(tables.deck.cards)), {build_rows(tables.piles[at]) for at in piles}
    return tuple(
        mask_of({onto for rows in builds - {()} for onto in kinds if rows[onto] >> card & 1})
        for card in kinds
    )
