"""What a hint minds about a table, for each kind of game that the rules tell apart."""

from __future__ import annotations

from typing import NamedTuple

from kabale.kernel.card_rules import Relation
from kabale.kernel.ir.tables import Landing, PileRules, Tables


class Taste(NamedTuple):
    """The first three count for a table, and the others against it."""

    nearer: int = 30  # a step toward the win
    home: int = 5  # a card on a foundation
    space: int = 14  # an empty column
    hidden: int = 24  # a face-down card in a column
    unplayed: int = 22  # a card in the stock or the waste, so turning the stock changes nothing
    reserve: int = 26
    cell: int = 14
    broken: int = 8  # a card that lies on one it could not be built on
    seam: int = 3  # a card that is built on one, but cannot move along with it
    late: int = 10  # a card that lies over one which goes home sooner
    stray: int = 0  # a card that is both broken and late
    buried: int = 0  # a late card in the waste


_PLAIN = Taste()
_OPEN = Taste(nearer=22, space=22, hidden=40, cell=30, broken=18, seam=6, late=8, stray=5)
_CYCLING = Taste(nearer=14, home=4, space=4, hidden=40, unplayed=10, broken=8, late=1, stray=4)
_ONE_PASS = Taste(
    nearer=4, home=2, hidden=36, unplayed=31, broken=5, seam=20, late=8, stray=41, buried=28
)
_RUNS = Taste(nearer=10, home=2, space=20, hidden=20, broken=24, seam=16, late=6, stray=8)


def taste_for(tables: Tables) -> Taste:
    if not any(build_of(tables.piles[at]) for at in tables.with_role("tableau")):
        return _PLAIN
    if any(tables.piles[at].lifts for at in tables.with_role("waste")):
        return _ONE_PASS if tables.passes == 1 else _CYCLING
    if not tables.deals:
        return _OPEN
    return _RUNS if tables.passes == 1 else _PLAIN


def build_of(pile: PileRules) -> Relation | None:
    return next((a.build for a in pile.accepts if a.build and a.landing is Landing.PLACE), None)
