"""Moving and turning cards on the working board, putting them back, and packing them."""

from __future__ import annotations

from kabale.kernel.ir.operands import SOURCE
from kabale.native.jit import copy_chunk, inlined, native, shift_right
from kabale.native.memory import Bytes
from kabale.native.records import CARD_SPAN, CHUNK, Board

_GOLDEN = 0x9E3779B97F4A7C15 - (1 << 64)
_MIX_FIRST = 0xBF58476D1CE4E5B9 - (1 << 64)
_MIX_SECOND = 0x94D049BB133111EB - (1 << 64)


@inlined
def next_state(state: int) -> int:
    return state + _GOLDEN


@inlined
def mix(word: int) -> int:
    """The output function of SplitMix64: it shuffles, and it makes fingerprints."""
    word = (word ^ shift_right(word, 30)) * _MIX_FIRST
    word = (word ^ shift_right(word, 27)) * _MIX_SECOND
    return word ^ shift_right(word, 31)


@inlined
def cards_of(board: Board, pile: int) -> Bytes:
    return board.cards + pile * board.stride


@inlined
def pile_at(pile: int, source: int, target: int) -> int:
    return pile if pile >= 0 else source if pile == SOURCE else target


@inlined
def allows(relation: Bytes, card: int, onto: int) -> bool:
    return relation[onto * CARD_SPAN + card] != 0


@inlined
def in_sketch(sketch: int, card: int) -> int:
    return sketch >> (card & 63) & 1


@inlined
def wants_of(board: Board, pile: int) -> int:
    size, rules = board.sizes[pile], board.game.piles[pile]
    return rules.wants[cards_of(board, pile)[size - 1]] if size else rules.wants_empty


@inlined
def breaks(relation: Bytes, cards: Bytes, size: int) -> int:
    count, at = 0, 1
    while at < size:
        count += 1 - relation[cards[at - 1] * CARD_SPAN + cards[at]]
        at += 1
    return count


@inlined
def is_covered(board: Board, pile: int) -> bool:
    for over in board.game.piles[pile].covered_by:  # noqa: SIM110
        if board.sizes[over]:
            return True
    return False


@inlined
def copy_cards(target: Bytes, source: Bytes, count: int) -> None:
    """Copy at least this many cards, and up to a chunk more."""
    copy_chunk(target, source)
    at = CHUNK
    while at < count:
        copy_chunk(target + at, source + at)
        at += CHUNK


@inlined
def touch(board: Board, pile: int) -> None:
    """Keep a pile that is about to change."""
    if not board.kept_sizes[pile]:
        size = board.sizes[pile]
        board.kept_sizes[pile] = size + 1
        copy_cards(board.kept_cards + pile * board.stride, cards_of(board, pile), size)
        board.touched[board.touches] = pile
        board.touches += 1


@native
def restore(board: Board) -> None:
    """Go back to the position of the last `commit`."""
    while board.touches:
        board.touches -= 1
        pile = board.touched[board.touches]
        size = board.kept_sizes[pile] - 1
        board.sizes[pile], board.kept_sizes[pile] = size, 0
        copy_cards(cards_of(board, pile), board.kept_cards + pile * board.stride, size)
    for counter in board.game.counters:
        board.counters[counter] = board.kept_counters[counter]


@native
def commit(board: Board) -> None:
    while board.touches:
        board.touches -= 1
        board.kept_sizes[board.touched[board.touches]] = 0
    for counter in board.game.counters:
        board.kept_counters[counter] = board.counters[counter]


@native
def put(board: Board, source: int, target: int, size: int) -> None:
    """Move the top cards of one pile to the top of another."""
    if source != target:
        touch(board, source)
        touch(board, target)
        left, had = board.sizes[source] - size, board.sizes[target]
        copy_cards(cards_of(board, target) + had, cards_of(board, source) + left, size)
        board.sizes[source], board.sizes[target] = left, had + size
        board.changes += 1


@native
def shift(board: Board, source: int, at: int, target: int, to: int) -> None:
    """Take one card out of a pile, and slip it into a pile."""
    if source == target and at == to:
        return
    touch(board, source)
    touch(board, target)
    cards = cards_of(board, source)
    card = cards[at]
    board.sizes[source] -= 1
    while at < board.sizes[source]:
        cards[at] = cards[at + 1]
        at += 1
    cards, at = cards_of(board, target), board.sizes[target]
    while at > to:
        cards[at] = cards[at - 1]
        at -= 1
    cards[to] = card
    board.sizes[target] += 1
    board.changes += 1


@native
def turn(board: Board, pile: int, at: int, face_up: bool) -> None:
    cards = cards_of(board, pile)
    if (cards[at] >= 0) != face_up:
        touch(board, pile)
        cards[at] = ~cards[at]
        board.changes += 1


@native
def turn_up(board: Board, everywhere: bool) -> None:
    """Turn up the cards that are due: in every pile, or in those that have changed."""
    piles = board.game.piles
    for at in range(len(piles) if everywhere else board.touches):
        pile = at if everywhere else board.touched[at]
        top = board.sizes[pile] - 1
        if top < 0 or cards_of(board, pile)[top] >= 0:
            continue
        if piles[pile].turns_up and not is_covered(board, pile):
            turn(board, pile, top, True)


@native
def pack(board: Board, packed: Bytes) -> int:
    """Write the position in few bytes, and return how many."""
    at = 0
    for counter in board.game.counters:
        for byte in range(4):
            packed[at + byte] = board.counters[counter] >> 8 * byte
        at += 4
    for pile in range(len(board.sizes)):
        size = board.sizes[pile]
        if size > 127:
            packed[at] = -(size >> 7)
            at += 1
        packed[at] = size & 127
        copy_cards(packed + (at + 1), cards_of(board, pile), size)
        at += size + 1
    return at


@native
def unpack(board: Board, packed: Bytes) -> None:
    at = 0
    for counter in board.game.counters:
        value = 0
        for byte in range(4):
            value |= (packed[at + byte] & 255) << 8 * byte
        board.counters[counter] = value
        at += 4
    for pile in range(len(board.sizes)):
        size = packed[at]
        if size < 0:
            at += 1
            size = -size << 7 | packed[at]
        board.sizes[pile] = size
        copy_cards(cards_of(board, pile), packed + (at + 1), size)
        at += size + 1
    commit(board)
