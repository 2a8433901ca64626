"""Moving and turning cards on the working board, putting them back, and packing them."""

from __future__ import annotations

from kabale.kernel.ir.operands import SEED, SOURCE
from kabale.native.jit import copy_chunk, expect, inlined, native, remainder, shift_right
from kabale.native.memory import Bytes
from kabale.native.records import CARD_SPAN, CHUNK, Board

_GOLDEN = 0x9E3779B97F4A7C15 - (1 << 64)
_MIX_FIRST = 0xBF58476D1CE4E5B9 - (1 << 64)
_MIX_SECOND = 0x94D049BB133111EB - (1 << 64)


@inlined
def next_state(state: int) -> int:
    """SplitMix64 just counts, in steps of this size. `mix` makes a number of each state."""
    return state + _GOLDEN


@inlined
def mix(word: int) -> int:
    """The output function of SplitMix64: it shuffles, and it makes fingerprints."""
    word = (word ^ shift_right(word, 30)) * _MIX_FIRST
    word = (word ^ shift_right(word, 27)) * _MIX_SECOND
    return word ^ shift_right(word, 31)


@native
def shuffle(cards: Bytes, size: int, state: int) -> int:
    """Shuffle as `kernel/shuffle.py` does from this state, and return the next seed."""
    state = next_state(state)
    while size > 1:
        other = remainder(mix(state), size)
        size -= 1
        cards[size], cards[other] = cards[other], cards[size]
        state = next_state(state)
    return shift_right(mix(state), 32)


@inlined
def cards_of(board: Board, pile: int) -> Bytes:
    expect(0 <= pile <= board.pile_count)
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
    """A sketch of the lead cards that the pile might take now."""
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
def _carry(board: Board, target: Bytes, source: Bytes, count: int) -> None:
    """Copy cards along with their marks."""
    copy_cards(target, source, count)
    if board.marks_at:
        copy_cards(target + board.marks_at, source + board.marks_at, count)


@inlined
def touch(board: Board, pile: int) -> None:
    """Keep a pile that is about to change."""
    if not board.kept_sizes[pile]:
        size = board.sizes[pile]
        board.kept_sizes[pile] = size + 1
        _carry(board, board.kept_cards + pile * board.stride, cards_of(board, pile), size)
        board.touched[board.touches] = pile
        board.touches += 1


@inlined
def restore(board: Board) -> None:
    """Go back to the position of the last `commit`."""
    while board.touches:
        board.touches -= 1
        pile = board.touched[board.touches]
        size = board.kept_sizes[pile] - 1
        board.sizes[pile], board.kept_sizes[pile] = size, 0
        _carry(board, cards_of(board, pile), board.kept_cards + pile * board.stride, size)
    for counter in board.game.counters:
        board.counters[counter] = board.kept_counters[counter]


@native
def commit(board: Board) -> None:
    while board.touches:
        board.touches -= 1
        board.kept_sizes[board.touched[board.touches]] = 0
    for counter in board.game.counters:
        board.kept_counters[counter] = board.counters[counter]


@inlined
def put(board: Board, source: int, target: int, size: int) -> None:
    """Move the top cards of one pile to the top of another."""
    if source != target:
        touch(board, source)
        touch(board, target)
        left, had = board.sizes[source] - size, board.sizes[target]
        expect(left >= 0)
        _carry(board, cards_of(board, target) + had, cards_of(board, source) + left, size)
        board.sizes[source], board.sizes[target] = left, had + size
        board.changes += 1


@native
def shift(board: Board, source: int, at: int, target: int, to: int) -> None:
    """Take one card out of a pile, and slip it into a pile."""
    if source == target and at == to:
        return
    touch(board, source)
    touch(board, target)
    giver, taker = cards_of(board, source), cards_of(board, target)
    board.sizes[source] -= 1
    left, had = board.sizes[source], board.sizes[target]
    expect(0 <= at <= left and 0 <= to <= had)
    _slip(giver, at, left, taker, to, had)
    if board.marks_at:
        _slip(giver + board.marks_at, at, left, taker + board.marks_at, to, had)
    board.sizes[target] += 1
    board.changes += 1


@inlined
def _slip(giver: Bytes, at: int, left: int, taker: Bytes, to: int, had: int) -> None:
    item = giver[at]
    while at < left:
        giver[at] = giver[at + 1]
        at += 1
    while had > to:
        taker[had] = taker[had - 1]
        had -= 1
    taker[to] = item


@native
def turn(board: Board, pile: int, at: int, face_up: bool) -> None:
    cards = cards_of(board, pile)
    expect(0 <= at < board.sizes[pile])
    if (cards[at] >= 0) != face_up:
        touch(board, pile)
        cards[at] = ~cards[at]
        if board.marks_at:  # whichever way it turns, its face shows before or after
            cards[board.marks_at + at] = 1
        board.changes += 1


@inlined
def shuffle_pile(board: Board, pile: int) -> None:
    """Shuffle with the position's seed. The player loses track of the face-down cards."""
    cards, size = cards_of(board, pile), board.sizes[pile]
    touch(board, pile)
    board.counters[SEED] = shuffle(cards, size, board.counters[SEED])
    if size > 1:
        board.changes += 1
        for at in range(size if board.marks_at else 0):
            cards[board.marks_at + at] = 0


@inlined
def turn_up(board: Board, everywhere: bool) -> None:
    """Turn up the cards that are due: in every pile, or in those that have changed."""
    piles = board.game.piles
    for at in range(board.pile_count if everywhere else board.touches):
        pile = at if everywhere else board.touched[at]
        top = board.sizes[pile] - 1
        if top < 0 or cards_of(board, pile)[top] >= 0:
            continue
        if piles[pile].turns_up and not is_covered(board, pile):
            turn(board, pile, top, True)


@native
def pack(board: Board, packed: Bytes) -> int:
    """Write the position, without its marks, in few bytes, and return how many.

    A counter takes four. A pile takes one for its size, and before that a negative one for the
    upper bits if the size is over 127; then come its cards.
    """
    at = 0
    for counter in board.game.counters:
        for byte in range(4):
            packed[at + byte] = board.counters[counter] >> 8 * byte
        at += 4
    for pile in range(board.pile_count):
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
        # The seed has no sign. For the others, this spreads bit 31 over the upper half.
        board.counters[counter] = value if counter == SEED else value << 32 >> 32
        at += 4
    for pile in range(board.pile_count):
        size = packed[at]
        if size < 0:
            at += 1
            size = -size << 7 | packed[at]
        board.sizes[pile] = size
        copy_cards(cards_of(board, pile), packed + (at + 1), size)
        at += size + 1
    commit(board)
