"""A board with memory of its own, and the way between it and the kernel's positions."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Sequence

from kabale.kernel import Position, Rules
from kabale.kernel.internal import position_from
from kabale.native.bounds import real
from kabale.native.flatten import FlatGame
from kabale.native.memory import Bytes, Heap, Ints
from kabale.native.records import CHUNK, Board


def new_board(heap: Heap, flat: FlatGame, cards: int, *, marks: bool = False) -> Board:
    """An empty board for so many cards. With `marks` it tracks which cards were seen.

    Compiled code checks no bounds, so each pile has room for all the cards and a chunk more. The
    pile after the last is the pack of a game with no stock.
    """
    piles, counters = len(flat.tables.piles) + 1, len(flat.tables.counters)
    stride = (cards // CHUNK + 2) * CHUNK
    area = piles * stride
    return heap.new(Board).set(
        game=flat.game,
        pile_count=piles - 1,
        stride=stride,
        marks_at=area if marks else 0,
        cards=heap.new(Bytes, area * (1 + marks)),
        sizes=heap.new(Ints, piles),
        counters=heap.new(Ints, counters),
        kept_cards=heap.new(Bytes, area * (1 + marks)),
        kept_sizes=heap.new(Ints, piles),
        kept_counters=heap.new(Ints, counters),
        touched=heap.new(Ints, piles),
        registers=heap.new(Ints, flat.registers),
        wants=heap.new(Ints, piles),
        turns_everywhere=True,
    )


def packed_size(flat: FlatGame, cards: int) -> int:
    """The most bytes that `pack` can write."""
    return 4 * len(flat.tables.counters) + 2 * len(flat.tables.piles) + cards + 2 * CHUNK


def lay_out(board: Board, stacks: Sequence[Sequence[int]], counters: Sequence[int]) -> None:
    stride = board.stride
    cards = b"".join([array("b", stack).tobytes().ljust(stride, b"\0") for stack in stacks])
    ctypes.memmove(real(board.cards.address, len(cards)), cards, len(cards))
    board.sizes.write([len(stack) for stack in stacks])
    board.counters.write(counters)


def position_on(board: Board, rules: Rules) -> Position:
    cards, stride, sizes = board.cards, board.stride, board.sizes.read(board.pile_count)
    stacks = (tuple((cards + at * stride).read(size)) for at, size in enumerate(sizes))
    return position_from(rules, tuple(stacks), tuple(board.counters))
