"""Positions that are lost because the cards that must be paired off cannot all find a partner.

A card that can leave the piles that the win empties only in a pair needs a partner. Pairs go to a
pile that gives nothing back, so no two such cards have the same one. And two cards that never move
alone can never pair if one lies under the other, in one pile or through piles that cover it. So a
win contains a matching of those cards with partners, and where there is none there is no win.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from operator import or_

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import in_play
from kabale.kernel.analysis.goals import emptied_to_win
from kabale.kernel.analysis.passing import may_pass, may_pass_all
from kabale.kernel.card_rules import kinds_in, mask_of
from kabale.kernel.ir.tables import Landing, PileRules, Tables
from kabale.kernel.marks import marks_change


@dataclass(frozen=True)
class Pairing:
    """Sets of cards and of piles are masks."""

    emptied: frozenset[int]
    discards: frozenset[int]
    needy: int
    partners: tuple[int, ...]  # for each card
    above: tuple[int, ...]  # for each pile, those whose cards must all go before any of its own
    still: frozenset[int]  # the piles that get no card, and whose needy cards leave only in pairs

    def are_apart(self, pile: int, other: int) -> bool:
        """Whether no needy card of one pile can ever be paired with a card of the other."""
        is_under = self.above[pile] >> other & 1 or self.above[other] >> pile & 1
        return bool(is_under) or (pile == other and pile in self.still)


@fact
def pairing_of(tables: Tables) -> Pairing | None:
    play, emptied, piles = in_play(tables), emptied_to_win(tables), tables.piles
    pairs = [a for pile in piles for a in pile.accepts if a.landing is not Landing.PLACE]
    discards = frozenset(accept.discard for accept in pairs)
    if not pairs or any(a.landing is not Landing.PAIR or a.on_face_down for a in pairs):
        return None
    if play.is_opaque or marks_change(tables.deck) or any(carry.judged for carry in play.carries):
        return None
    if any(lift.most > 1 for pile in piles for lift in pile.lifts):
        return None
    for at in discards:
        if piles[at].lifts or at in play.drained or any(a in pairs for a in piles[at].accepts):
            return None
    kinds = range(len(tables.deck.cards))
    rows = {accept.build.rows for accept in pairs if accept.build}
    partners = [
        mask_of(o for o in kinds if any(row[card] >> o & 1 or row[o] >> card & 1 for row in rows))
        for card in kinds
    ]
    placed = [_placed_on(pile) for pile in piles]
    # A pairing rule that took a card on an empty pile would take it alone.
    alone = reduce(or_, (*placed, *(may_pass(accept.empty.test) for accept in pairs)))
    leaving = (c for c in play.carries if not emptied.issuperset(c.targets))
    carried = reduce(or_, (c.cards for c in leaving if not emptied.isdisjoint(c.sources)), 0)
    needy = mask_of(card for card in kinds if not (1 << card | partners[card]) & alone) & ~carried
    if not needy or not emptied:
        return None
    moved = play.drained | play.fed | discards
    still = frozenset(at for at in range(len(piles)) if not placed[at] and at not in moved)
    return Pairing(emptied, discards, needy, tuple(partners), _above(tables, still), still)


def _placed_on(pile: PileRules) -> int:
    """Every card that could be played to the pile without a partner."""
    cards = 0
    for accept in pile.accepts:
        if accept.landing is Landing.PLACE:
            built = reduce(or_, accept.build.rows) if accept.build else 0
            taken = may_pass(accept.empty.test) | built | accept.on_face_down
            cards |= taken & may_pass_all((pile.only, *accept.when))
    return cards


def _above(tables: Tables, still: frozenset[int]) -> tuple[int, ...]:
    above = [
        mask_of(still.intersection(pile.covered_by)) if at in still else 0
        for at, pile in enumerate(tables.piles)
    ]
    # Warshall's closure: after each round, every mask has all that lies above it by way of `via`.
    for via in kinds_in(reduce(or_, above)):
        above = [mask | above[via] if mask >> via & 1 else mask for mask in above]
    return tuple(above)
