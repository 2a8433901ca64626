"""The opening position of a numbered deal."""

from __future__ import annotations

from kabale.kernel.ir.operands import NO_CARD, SEED
from kabale.native.board import cards_of, commit, mix, next_state, shuffle, turn_up
from kabale.native.jit import native, shift_right
from kabale.native.memory import Bytes
from kabale.native.records import Board
from kabale.native.steps import run_steps


@native
def deal(board: Board, number: int, order: Bytes) -> bool:
    """Deal a number, or say that the opening is at fault: it leaves cards over, or never ends.

    `order` is the pack as a plugin has shuffled it, first card first, or null if none does.
    """
    opening = board.game.opening
    size = len(opening.cards)
    for pile in range(board.pile_count + 1):
        board.sizes[pile] = 0
    for counter in range(len(opening.counters)):
        board.counters[counter] = opening.counters[counter]
    board.counters[SEED] = shift_right(mix(next_state(~number)), 32)
    board.changes = board.is_endless = board.moving = 0
    board.lead = NO_CARD

    pack, given = cards_of(board, opening.pack), order if order.address else opening.cards
    for at in range(size):
        pack[at] = given[at]
    if not order.address:
        shuffle(pack, size, number)
    for at in range(size + 1 >> 1):  # turn the pack over
        pack[at], pack[size - 1 - at] = ~pack[size - 1 - at], ~pack[at]
    board.sizes[opening.pack] = size

    run_steps(board, opening.steps, 0, 0)
    turn_up(board, True)
    if not opening.keeps_seed:
        board.counters[SEED] = 0
    for at in range(board.marks_at):  # the player does not watch the deal
        board.cards[board.marks_at + at] = 0
    commit(board)
    return not board.is_endless and not board.sizes[board.pile_count]
