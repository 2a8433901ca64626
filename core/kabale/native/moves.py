"""A move as one word. Its lowest bits give its kind, and the kind says what the others mean.

    bits     0-2   3-12     13-22    23-33   34-60          61-62
    CARDS    1     source   target   size    the caller's   the caller's
    ACTION   2     number   choice .....................    the caller's

An action's number is its place among the names in `Tables.actions`. Its choice says what the
player picked for it, such as a set of piles, and is 0 where there is nothing to pick. The engine
ignores the caller's bits, in which the search keeps notes of its own. No move is 0, or negative.
"""

from __future__ import annotations

from kabale.native.jit import inlined

NO_MOVE, CARDS, ACTION = range(3)

# Wide enough for `MAX_PILES` and `MAX_CARDS`.
KIND_BITS, PILE_BITS, SIZE_BITS, CHOICE_BITS = 3, 10, 11, 48
PILE_FIELD = (1 << PILE_BITS) - 1
_TARGET_AT = KIND_BITS + PILE_BITS
_SIZE_AT = _TARGET_AT + PILE_BITS
CARDS_BITS = _SIZE_AT + SIZE_BITS  # how many a move of cards uses
MOVE_BITS = _TARGET_AT + CHOICE_BITS  # how many any move uses


@inlined
def cards_move(source: int, target: int, size: int) -> int:
    return CARDS | source << KIND_BITS | target << _TARGET_AT | size << _SIZE_AT


@inlined
def action_move(number: int, choice: int) -> int:
    return ACTION | number << KIND_BITS | choice << _TARGET_AT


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
def action_of(move: int) -> int:
    return move >> KIND_BITS & PILE_FIELD
