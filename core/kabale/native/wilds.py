"""`StandsIn`, as in `kernel/ir/wilds.py`. A set of cards is two words, the low kinds first."""

from __future__ import annotations

from kabale.kernel.ir.operands import BASE
from kabale.native.board import cards_of
from kabale.native.jit import inlined, native
from kabale.native.memory import Ints
from kabale.native.records import Board, StandsIn


@native
def stands_in(board: Board, test: StandsIn, card: int, source: int, target: int) -> bool:
    """Whether each wild card of the move can be read as one card."""
    fitting, is_on_wild = board.registers + test.fitting, False
    fitting[0] = fitting[1] = -1
    if test.build.address:
        is_on_wild = _read_target(board, test, fitting, target)
    size = board.moving if test.run.address and board.moving > 1 else 1
    for at in range(size):
        each = cards_of(board, source)[board.sizes[source] - size + at] if at else card
        if each < 0:
            break
        is_wild = _has(test.wild, each)
        if is_wild:
            if not (fitting[0] & test.plain[0] or fitting[1] & test.plain[1]):
                return False
        elif is_on_wild and not _has(fitting, each):
            return False
        if at + 1 < size and is_wild:
            _pass_wild(test, fitting, test.run)
        elif at + 1 < size:
            _copy(fitting, test.run, each)
        is_on_wild = is_wild
    return True


@inlined
def _read_target(board: Board, test: StandsIn, fitting: Ints, target: int) -> bool:
    """Leave in `fitting` the cards that fit on the target, and say if its top card is wild."""
    cards, size = cards_of(board, target), board.sizes[target]
    at = size
    while at > 0 and cards[at - 1] >= 0 and _has(test.wild, cards[at - 1]):
        at -= 1
    if at == 0:
        _copy(fitting, test.starts, board.counters[BASE] * test.by_base)
    elif cards[at - 1] >= 0:
        _copy(fitting, test.built if at < size else test.build, cards[at - 1])
    for wild in range(at, size):
        _pass_wild(test, fitting, test.built if wild + 1 < size else test.build)
    return at < size


@native
def _pass_wild(test: StandsIn, fitting: Ints, rows: Ints) -> None:
    """From the cards that fit where a wild card lies, go on to those that fit on it."""
    low = high = 0
    for kind in range(test.kinds):
        if _has(fitting, kind) and _has(test.plain, kind):
            low |= rows[2 * kind]
            high |= rows[2 * kind + 1]
    fitting[0] = low
    fitting[1] = high


@inlined
def _has(cards: Ints, kind: int) -> bool:
    return cards[kind >> 6] >> (kind & 63) & 1 == 1


@inlined
def _copy(cards: Ints, rows: Ints, row: int) -> None:
    cards[0] = rows[2 * row]
    cards[1] = rows[2 * row + 1]
