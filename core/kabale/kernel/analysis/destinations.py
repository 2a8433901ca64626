"""Which foundation a card belongs on, where the win cares."""

from __future__ import annotations

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import in_play
from kabale.kernel.analysis.foundations import build_rows
from kabale.kernel.card_rules import mask_of
from kabale.kernel.ir.conditions import CardIn, Holds, Place
from kabale.kernel.ir.logic import conjuncts
from kabale.kernel.ir.operands import EVERY_CARD
from kabale.kernel.ir.tables import Landing, Tables


@fact
def belonging(tables: Tables, at: int) -> int:
    """The cards from which a foundation can be built to a top card that the win asks of it.

    Every card, if the win asks for none or the pile is no foundation.
    """
    tops = (
        test.test.mask
        for test in conjuncts(tables.win.test)
        if isinstance(test, Holds) and (test.pile, test.place) == (at, Place.TOP)
        if isinstance(test.test, CardIn)
    )
    cards = next(tops, None)
    if cards is None or tables.piles[at].role != "foundations":
        return EVERY_CARD
    rows = build_rows(tables.piles[at])
    while more := mask_of(onto for onto, row in enumerate(rows) if row & cards) & ~cards:
        cards |= more
    return cards


@fact
def unforgiving(tables: Tables) -> tuple[int, ...]:
    """The foundations on which a card that does not belong makes all further play pointless.

    Such a pile gives nothing back, and grows only by building, one card at a time. A game with a
    score has none, as there is still something to play for.
    """
    if tables.score is not None:
        return ()
    accepts = (accept for pile in tables.piles for accept in pile.accepts)
    discards = {accept.discard for accept in accepts if accept.landing is Landing.PAIR}
    return tuple(
        at
        for at, pile in enumerate(tables.piles)
        if belonging(tables, at) != EVERY_CARD and not pile.lifts
        if all((way.landing, way.most) == (Landing.PLACE, 1) for way in pile.accepts)
        if at not in in_play(tables).written | discards
    )
