"""The numbers behind a reward and a repeat, as `sights.py` works them out on the kernel."""

from __future__ import annotations

from kabale.adapters.gym.compiled.records import Watch
from kabale.adapters.gym.task import HIDDEN_WORK
from kabale.native.board import allows, cards_of, mix, next_state
from kabale.native.jit import inlined
from kabale.native.records import Board


@inlined
def disorder_of(watch: Watch, board: Board) -> int:
    total = 0
    for pile in watch.unplayed:
        total += board.sizes[pile]
    for column in watch.columns:
        cards = cards_of(board, column.pile)
        for at in range(board.sizes[column.pile]):
            if cards[at] < 0:
                total += HIDDEN_WORK
            elif at and column.order.address:
                total += not allows(column.order, cards[at], cards[at - 1])
    return total


@inlined
def look_of(watch: Watch, board: Board) -> int:
    """A fingerprint of `appearance`."""
    look = 0
    for counter in watch.telling:
        look = mix(next_state(look) + board.counters[counter])
    for pile in range(board.pile_count):
        cards = cards_of(board, pile)
        look = mix(next_state(look) + board.sizes[pile])
        for at in range(board.sizes[pile]):
            look = (look + max(cards[at], -1)) * 0x2545F4914F6CDD1D
    return look
