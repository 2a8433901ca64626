"""Whether every card that must be played can still find a card of its own to go on."""

from __future__ import annotations

from kabale.native.board import cards_of
from kabale.native.jit import native
from kabale.native.records import SUNK, TO_BE_PLAYED, Board


@native
def tight_spots(board: Board) -> int:
    """How many sets of cards have no card to spare, or -1 if one has too few."""
    census, kinds = board.census, len(board.census) >> 1
    for at in range(len(census)):
        census[at] = 0
    for pile in range(len(board.sizes)):
        cards, size, duty = cards_of(board, pile), board.sizes[pile], board.plan.piles[pile].duty
        if duty == SUNK and not size:
            return 0
        at = size - 1 if duty == SUNK else 0
        while at < size:
            kind = cards[at] ^ cards[at] >> 7
            census[kind] += 1
            census[kinds + kind] -= duty == TO_BE_PLAYED
            at += 1
    tight = 0
    for balance in board.plan.balances:
        spare = 0
        for term in balance.terms:
            spare += census[term]
            if spare < 0:
                return -1
            tight += (spare == 0) & (census[term] < 0)
    return tight
