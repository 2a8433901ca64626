"""Amounts, as instructions among those of the tests. Each works one value into a register."""

from __future__ import annotations

from kabale.kernel.ir.amounts import Operation
from kabale.kernel.ir.conditions import Place
from kabale.kernel.ir.operands import MAX_AMOUNT
from kabale.native import records as op
from kabale.native.board import cards_of, pile_at
from kabale.native.jit import inlined, native
from kabale.native.records import LOAD, Board, Instruction

_TOP, _BOTTOM = int(Place.TOP), int(Place.BOTTOM)
_SUM, _PRODUCT, _LEAST = int(Operation.SUM), int(Operation.PRODUCT), int(Operation.LEAST)


@native
def work_out(board: Board, term: Instruction, card: int, source: int, target: int) -> None:
    code, registers = term.op, board.registers
    if code == op.CONSTANT:
        value = term.amount
    elif code == op.COUNTER_VALUE:
        value = board.counters[term.amount]
    elif code == op.CARD_VALUE:
        value = term.values[card]
    elif code == op.DEPTH:
        value = abs(board.moving)
    elif code == op.SIZE_OF:
        value = size_in(board, term, source, target)
    elif code == op.WORTH_OF:
        value = worth_in(board, term, source, target)
    elif code == op.LOOKUP:
        value = term.values[max(0, min(registers[term.amount], len(term.values) - 1))]
    else:
        value = registers[term.amount]
    if term.operation != LOAD:
        value = _combined(term.operation, registers[term.register], value)
    registers[term.register] = value


@inlined
def _combined(operation: int, first: int, second: int) -> int:
    if operation == _SUM:
        result = first + second
    elif operation != _PRODUCT:
        result = min(first, second) if operation == _LEAST else max(first, second)
    elif second and abs(first) > MAX_AMOUNT // abs(second):  # the product might not fit a word
        result = MAX_AMOUNT if (first < 0) == (second < 0) else -MAX_AMOUNT
    else:
        result = first * second
    return max(-MAX_AMOUNT, min(result, MAX_AMOUNT))


@inlined
def size_in(board: Board, term: Instruction, source: int, target: int) -> int:
    total = 0
    for named in term.piles:
        pile = pile_at(named, source, target)
        if term.mode:
            for at in range(board.sizes[pile]):
                total += cards_of(board, pile)[at] < 0
        else:
            total += board.sizes[pile]
    return total


@inlined
def worth_in(board: Board, term: Instruction, source: int, target: int) -> int:
    total = 0
    for named in term.piles:
        pile = pile_at(named, source, target)
        size = board.sizes[pile]
        at = size - 1 if term.mode == _TOP and size else 0
        end = 1 if term.mode == _BOTTOM and size else size
        while at < end:
            total += term.values[cards_of(board, pile)[at]]
            at += 1
    return total
