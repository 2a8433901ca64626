"""Tests, as branching code. All but `CanPlay`, for which the referee is needed.

A tree of tests becomes instructions that each name the next for yes and for no, so all, any and
not cost nothing, and nothing calls itself. What must be remembered on the way, such as a tally
or the card that an inner test asks about, has a register of its own on the board.
"""

from __future__ import annotations

from kabale.kernel.ir.conditions import Place
from kabale.kernel.ir.operands import BASE, UNBOUNDED
from kabale.native import records as op
from kabale.native.amounts import go_over_cards, size_in, work_out, worth_in
from kabale.native.board import allows, breaks, cards_of, pile_at
from kabale.native.jit import inlined, native
from kabale.native.records import CARD_SPAN, YES, Board, Instruction, StandsIn
from kabale.native.wilds import stands_in

_TOP, _BOTTOM, _LEVEL = int(Place.TOP), int(Place.BOTTOM), int(Place.LEVEL)


@native
def run_test(board: Board, at: int, card: int, source: int, target: int) -> int:
    """Run a test to its answer, or to the address of a `CAN_PLAY`."""
    registers = board.registers
    while at > YES:
        test, board.tests_run = Instruction(at), board.tests_run + 1
        code, subject = test.op, registers[test.subject] if test.subject else card
        if code == op.CARD:
            passed = test.table[test.mode * board.counters[BASE] * CARD_SPAN + subject] != 0
        elif code == op.SIZE:
            passed = test.least <= size_in(board, test, source, target) <= test.most
        elif code == op.WORTH:
            worth = min(worth_in(board, test, source, target), UNBOUNDED)
            passed = test.least <= worth <= test.most
        elif code == op.FOLLOWS:
            passed = _follows(board, test, subject, source, target)
        elif code == op.COUNTER:
            passed = test.least <= board.counters[test.register] <= test.most
        elif code == op.STANDS_IN:
            passed = stands_in(board, StandsIn(test.test), subject, source, target)
        elif code == op.CAN_PLAY:
            return at
        elif code >= op.CONSTANT:
            passed = True
            if code < op.BEGIN_CARDS:
                work_out(board, test, subject, source, target)
            else:
                passed = go_over_cards(board, test, subject, source, target)
        elif code >= op.CLEAR:
            if code != op.TALLY:
                registers[test.register] = registers[test.register] + 1 if code == op.BUMP else 0
            passed = test.least <= registers[test.register] <= test.most
        else:
            passed = _read_pile(board, test, pile_at(test.pile, source, target))
        at = test.yes if passed else test.no
    return at


@inlined
def _follows(board: Board, test: Instruction, card: int, source: int, target: int) -> bool:
    for named in test.piles:
        pile = pile_at(named, source, target)
        size = board.sizes[pile]
        at = size - 1 if test.mode == _TOP and size else 0
        end = 1 if test.mode == _BOTTOM and size else size
        if test.mode == _LEVEL:
            at = board.sizes[target]
            end = min(at + 1, size)
        while at < end:
            if allows(test.table, card, cards_of(board, pile)[at]):
                return True
            at += 1
    return False


@inlined
def _read_pile(board: Board, test: Instruction, pile: int) -> bool:
    """`RUN`; or put a card in a register: a run's lead, an end of the pile, or the next."""
    cards, size, registers = cards_of(board, pile), board.sizes[pile], board.registers
    if test.op == op.RUN:
        return size == 0 or (cards[0] >= 0 and breaks(test.table, cards, size) == 0)
    if test.op == op.TOP_RUN:
        at = max(size - 1, 0)
        while at > 0 and allows(test.table, cards[at], cards[at - 1]):
            at -= 1
        registers[test.register] = cards[at]
        return size > 0 and cards[at] >= 0 and test.least <= size - at <= test.most
    if test.op == op.PICK:
        at = size - 1 if test.mode == _TOP and size else 0
    else:
        at = registers[test.register + 1]
        registers[test.register + 1] = at + 1
    registers[test.register] = cards[at]
    return at < size
