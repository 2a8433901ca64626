"""Parts of the deck, such as one suit, that can be played without the rest.

Take the other cards out of any win, with their moves, and what is left empties the same piles. So
if a part alone cannot empty them, the game is lost. That holds where no card builds on one of
another part, no run mixes them, a card that is missing never makes a move illegal, and no card's
place in the stock decides whether it can be reached.
"""

from __future__ import annotations

from itertools import combinations

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import footprint
from kabale.kernel.analysis.goals import emptied_to_win
from kabale.kernel.analysis.safety import is_plain_pile
from kabale.kernel.analysis.stock import plain_stock
from kabale.kernel.analysis.symmetry import like_cards
from kabale.kernel.ir.conditions import NEVER
from kabale.kernel.ir.tables import Lift, Tables
from kabale.kernel.marks import marks_change

_MOST_GROUPS = 5  # of more, no two are tried together


@fact
def parts_of(tables: Tables) -> tuple[int, ...]:
    """A mask for each part, the smaller ones first."""
    if not _forgives_missing_cards(tables):
        return ()
    relations = {accept.build for pile in tables.piles for accept in pile.accepts}
    relations |= {lift.run for pile in tables.piles for lift in pile.lifts if lift.most > 1}
    groups: list[int] = []
    for card, like in enumerate(like_cards(tables)):
        tied = 1 << card | 1 << like
        for relation in filter(None, relations):
            tied |= relation.rows[card]
        joined = [group for group in groups if group & tied]
        groups = [*(group for group in groups if not group & tied), tied | sum(joined)]
    groups = sorted(group for group in groups if group.bit_count() > 1)
    pairs = combinations(groups, 2) if 2 < len(groups) <= _MOST_GROUPS else ()
    return (*groups, *map(sum, pairs)) if len(groups) > 1 else ()


def _forgives_missing_cards(tables: Tables) -> bool:
    stock = plain_stock(tables)
    if tables.deals and (stock is None or stock.draw != 1):
        return False
    others = tuple(rule for rule in tables.rules_of_play if rule is not tables.actions)
    rest, lifts = footprint(tables, others), [lift for pile in tables.piles for lift in pile.lifts]
    return (
        bool(emptied_to_win(tables))
        and not (rest.written or rest.counters_set or tables.extra_moves)
        and tables.lose.test == NEVER
        and not marks_change(tables.deck)
        and all(is_plain_pile(tables, pile, frozenset()) for pile in tables.piles)
        and all(map(_takes_any_run, lifts))
    )


def _takes_any_run(lift: Lift) -> bool:
    return not (lift.whole or lift.keep or lift.hidden) and (lift.most == 1 or lift.run is not None)
