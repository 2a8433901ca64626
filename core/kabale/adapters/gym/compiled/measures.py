"""The numbers behind a reward and a repeat, as `sights.py` works them out on the kernel."""

from __future__ import annotations

from kabale.adapters.gym.compiled.records import AMOUNT, NEAREST, SIZE, Gap, Watch
from kabale.adapters.gym.task import HIDDEN_WORK
from kabale.kernel.ir.operands import NO_CARD
from kabale.native.board import allows, cards_of, mix, next_state
from kabale.native.jit import inlined
from kabale.native.memory import Ints
from kabale.native.records import YES, Board
from kabale.native.referee import holds

_TAKEN = 1 << 62


@inlined
def distance_of(board: Board, gaps: Gap) -> int:
    value = 0
    for gap in gaps:
        value = 0
        if gap.kind == NEAREST:
            value = _nearest(gaps, gap.items, gap.least)
        elif gap.kind == SIZE:
            for pile in gap.items:
                value += board.sizes[pile]
        elif holds(board, gap.test, NO_CARD, 0, 0) != (gap.answer == YES):
            value = 1
        if gap.kind == AMOUNT:
            value = board.registers[gap.register]
        if gap.kind <= AMOUNT:
            value = max(gap.least - value, max(value - gap.most, 0))
        gap.value = value
    return value


@inlined
def _nearest(gaps: Gap, terms: Ints, count: int) -> int:
    total = 0
    if count >= len(terms):
        for term in terms:
            total += gaps[term].value
        return total
    for _ in range(count):
        best = gaps[terms[0]]
        for term in terms:
            if gaps[term].value < best.value:
                best = gaps[term]
        total += best.value
        best.value = _TAKEN
    return total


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
