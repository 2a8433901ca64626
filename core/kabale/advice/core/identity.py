"""Fingerprints, which are equal for positions that the plan proves alike, and the set of them."""

from __future__ import annotations

from kabale.advice.core import notes
from kabale.advice.core.moves import phase_of
from kabale.advice.core.notes import Scout, Search
from kabale.native.board import allows, cards_of, commit, copy_cards, mix, next_state
from kabale.native.jit import (
    inlined,
    native,
    remainder,
    reversed_word,
    set_word,
    shift_right,
    word_at,
)
from kabale.native.memory import WORD, Bytes, Ints

_RIDER, _COUNTERS = 1 << 40, 1 << 41  # apart from the seed of every pile
_PRIME = 0x100000001B3


@native
def _print_of(scout: Scout, pile: int, phase: int) -> int:
    """What a pile adds to the fingerprint. Like piles add the same, so their order is lost."""
    board = scout.board
    plan = scout.plan.piles[pile]
    cards, size, riders = cards_of(board, pile), board.sizes[pile], 0
    word, identity = plan.seeds[phase], scout.identities[pile]
    if scout.sight == notes.BY_LOOKS:
        for at in range(size):
            word = (word + max(cards[at], -1) + 2) * _PRIME  # all face-down cards look alike
        return mix(word)
    if scout.sight == notes.EXACTLY:
        return print_of_cards(cards, size, word)
    if identity == notes.NO_CARDS:
        return 0
    if identity == notes.TOP_CARD:
        return mix(word + (size << 9) + plan.top_keys[cards[size - 1]]) if size else 0
    if identity == notes.WHOLE_STOCK:
        return _print_of_stock(scout, word)
    if identity == notes.RUN_AS_SET:
        while size > 1 and allows(plan.builds, cards[size - 1], cards[size - 2]):
            size -= 1
            riders += mix(next_state(_RIDER + cards[size]))
    return print_of_cards(cards, size, word) + riders


@inlined
def print_of_cards(cards: Bytes, size: int, word: int) -> int:
    at = 0
    while at < size:
        eight = word_at(cards + at)
        if size - at <= WORD:  # shift out whatever lies above the top card
            eight <<= WORD * (WORD - size + at)
            word += size * _RIDER
        word = mix(mix(word) ^ eight) if size - at <= WORD else mix(word ^ eight)
        at += WORD
    return word


@inlined
def _print_of_stock(scout: Scout, word: int) -> int:
    """With endless passes, it matters how far the stock is drawn only if that cannot recur."""
    board = scout.board
    plan = scout.stock
    waste, stock = cards_of(board, plan.waste), cards_of(board, plan.stock)
    drawn, left = board.sizes[plan.waste], board.sizes[plan.stock]
    if plan.draw == 1:  # nor then does the order
        for at in range(drawn):
            word += mix(next_state(_RIDER + waste[at]))
        for at in range(left):
            word += mix(next_state(_RIDER + ~stock[at]))
        return mix(word)
    word = mix(word + (drawn if left and remainder(drawn, plan.draw) else 0))
    row, at = scout.row, drawn  # the stock as it would lie after turning the waste back
    copy_cards(row, stock, left)
    while at > 0:
        eight = word_at(waste + max(at - WORD, 0)) << WORD * max(WORD - at, 0)
        set_word(row + (left + drawn - at), ~reversed_word(eight))
        at -= WORD
    return print_of_cards(row, left + drawn, word)


@native
def note_prints(scout: Scout) -> None:
    """Fingerprint every pile, so that `fingerprint` need read only those that then change."""
    board = scout.board
    scout.phase, scout.print = phase_of(scout), 0
    for pile in range(board.pile_count):
        scout.prints[pile] = _print_of(scout, pile, scout.phase)
        scout.print += scout.prints[pile]


@native
def commit_prints(scout: Scout) -> None:
    """Commit the board, and bring the prints up to date from the piles that changed."""
    board = scout.board
    if phase_of(scout) != scout.phase:
        note_prints(scout)
    else:
        for at in range(board.touches):
            pile = board.touched[at]
            word = _print_of(scout, pile, scout.phase)
            scout.print, scout.prints[pile] = scout.print + word - scout.prints[pile], word
    commit(board)


@native
def fingerprint(scout: Scout) -> int:
    board = scout.board
    total, phase = scout.print, phase_of(scout)
    is_all = phase != scout.phase
    for at in range(board.pile_count if is_all else board.touches):
        pile = at if is_all else board.touched[at]
        total += _print_of(scout, pile, phase) - scout.prints[pile]
    if scout.owed:
        total += mix(_print_of(scout, scout.owed - 1, phase) + _RIDER)
    for counter in scout.counters:
        total = mix(total + _COUNTERS) + board.counters[counter]
    return mix(total + _COUNTERS) | 1  # 0 marks a free slot


@inlined
def first_place(search: Search, key: int) -> int:
    return shift_right(key, 64 - search.slot_bits) << search.slot_shift


@inlined
def slot_of(search: Search, key: int) -> Ints:
    """The slot that holds this fingerprint, or the free one where it belongs."""
    slots, at = search.slots, first_place(search, key)
    while slots[at] != 0 and slots[at] != key:
        at = (at + (1 << search.slot_shift)) & (len(slots) - 1)
    return slots + at


@inlined
def place_in(slots: Ints, key: int) -> Ints:
    """As `slot_of`, in a set that never grows."""
    last = len(slots) - 1
    at = key >> 20 & last
    while slots[at] != 0 and slots[at] != key:
        at = (at + 1) & last
    return slots + at
