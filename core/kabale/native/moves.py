"""A move as one word. Its lowest bits give its kind, and the kind says what the others mean.

    bits     0-2   3-12     13-22    23-33   34-60          61-62
    CARDS    1     source   target   size    the caller's   the caller's
    ACTION   2     number .............................    the caller's
    INSIDE   3     source   target   depth   0              the caller's
    SET      4     number .............................    the caller's

`numbering` says what the numbers are. The engine ignores the caller's bits, in which the search
keeps notes of its own. No move is 0, or negative.
"""

from __future__ import annotations

from kabale.native.jit import inlined
from kabale.native.numbering import NUMBER_BITS

NO_MOVE, CARDS, ACTION, INSIDE, SET = range(5)

# Wide enough for `MAX_PILES` and `MAX_CARDS`.
KIND_BITS, PILE_BITS, SIZE_BITS = 3, 10, 11
PILE_FIELD = (1 << PILE_BITS) - 1
_TARGET_AT = KIND_BITS + PILE_BITS
_SIZE_AT = _TARGET_AT + PILE_BITS
CARDS_BITS = _SIZE_AT + SIZE_BITS  # how many a move of cards uses
MOVE_BITS = KIND_BITS + NUMBER_BITS  # how many any move uses


@inlined
def cards_move(source: int, target: int, size: int) -> int:
    return CARDS | source << KIND_BITS | target << _TARGET_AT | size << _SIZE_AT


@inlined
def inside_move(source: int, target: int, depth: int) -> int:
    return INSIDE | source << KIND_BITS | target << _TARGET_AT | depth << _SIZE_AT


@inlined
def action_move(number: int) -> int:
    return ACTION | number << KIND_BITS


@inlined
def set_move(number: int) -> int:
    return SET | number << KIND_BITS


@inlined
def kind_of(move: int) -> int:
    return move & (1 << KIND_BITS) - 1


@inlined
def source_of(move: int) -> int:
    return move >> KIND_BITS & PILE_FIELD


@inlined
def target_of(move: int) -> int:
    return move >> _TARGET_AT & PILE_FIELD


@inlined
def size_of(move: int) -> int:
    return move >> _SIZE_AT & (1 << SIZE_BITS) - 1


@inlined
def number_of(move: int) -> int:
    return move >> KIND_BITS & (1 << NUMBER_BITS) - 1
