"""The evaluator: how hard a position looks, as a weighted sum of its features.

For a search each weight is a word with a lane for each queue, so one sum serves them all.
"""

from __future__ import annotations

from kabale.advice.core.features import add_card, size_cost, weigh
from kabale.advice.core.notes import Layer, Scout
from kabale.advice.core.records import HOME, STOCK, WASTE
from kabale.advice.core.unwinding import unwind
from kabale.kernel.ir.operands import PASS
from kabale.native.board import cards_of, in_sketch, mix, wants_of
from kabale.native.jit import bit_count, inlined, native
from kabale.native.memory import Bytes
from kabale.native.records import CARD_SPAN

_MOST_PLAYABLE = 16


@native
def weigh_piles(scout: Scout, is_player: bool) -> None:
    """After `scout.taste` is set. To a player, turning a stock that goes round costs nothing."""
    stock = scout.plan.stock
    goes_round = is_player and stock.address != 0 and stock.passes == 0
    for pile in range(scout.board.pile_count):
        role = scout.plan.piles[pile].role
        is_supply = goes_round and (role == WASTE or pile == stock.waste)
        weigh(scout.weights[pile], scout.taste, STOCK if is_supply else role)
    forget_readings(scout)


@inlined
def forget_readings(scout: Scout) -> None:
    for reading in scout.readings:
        reading.key = reading.height = 0


@native
def estimate(scout: Scout, amiss: int, depth: int) -> int:
    """After `note_prints` of this position or its parent. It also notes the outline."""
    board, plan, taste = scout.board, scout.plan, scout.taste
    wanted, is_cramped, outline = 0, 1, 0
    if taste.digging:
        for pile in plan.foundations:
            wanted |= wants_of(board, pile)
    total = amiss * taste.goal + min(depth, 1000) * taste.depth
    for pile in range(board.pile_count):
        weights, size, rules = scout.weights[pile], board.sizes[pile], plan.piles[pile]
        if not size:
            is_cramped &= ~rules.is_place
            total += scout.filling * rules.is_column
            continue
        total += size_cost(weights, size)
        if weights.reads_cards:
            # A pile that the move left alone was most likely read for the child before.
            reading = scout.readings[pile]
            top, key = reading.top, 0 if board.kept_sizes[pile] else scout.prints[pile] + size
            if not key or key != reading.key or (wanted ^ reading.wanted) & top.cards:
                top = top + (0 if key else 1)
                _read(scout, pile, wanted, top)
                if key:
                    reading.key, reading.wanted = key, wanted
            total += top.estimate
            outline += top.outline
    scout.outline = outline
    if taste.unwanted | taste.stuck:
        total += _closeness(scout)
    if taste.lifted:
        total += unwind(scout)
    return total + is_cramped * taste.cramped + board.counters[PASS] * taste.passes


@inlined
def _closeness(scout: Scout) -> int:
    """The weighted features `unwanted` and `stuck`. A top card that is not known takes nothing."""
    board, wanted, shown = scout.board, 0, 0
    for pile in range(board.pile_count):
        cards, top = cards_of(board, pile), board.sizes[pile] - 1
        marks = cards + board.marks_at
        if top >= 0 and _as_read(cards, marks, scout.least_mark, top) == max(cards[top], 0):
            wanted |= board.game.piles[pile].wants[cards[top]]
            shown |= (scout.plan.piles[pile].role != HOME) << (cards[top] & 63)
    unwanted = min(len(scout.plan.copies), 64) - bit_count(wanted)
    stuck = _MOST_PLAYABLE - min(bit_count(wanted & shown), _MOST_PLAYABLE)
    return unwanted * scout.taste.unwanted + stuck * scout.taste.stuck


@inlined
def _read(scout: Scout, pile: int, wanted: int, top: Layer) -> None:
    """Only the cards above those that it had when last read are read again."""
    board, reading, weights = scout.board, scout.readings[pile], scout.weights[pile]
    cards, size, layers = cards_of(board, pile), board.sizes[pile], reading.layers
    rules, least, at = scout.plan.piles[pile], scout.least_mark, 0
    marks, same = cards + board.marks_at, min(size, reading.height)
    while at < same and layers[at + 1].card == _as_read(cards, marks, least, at):
        at += 1
    reading.height = size if at < size else reading.height
    while at < size:
        layer, under = layers[at + 1], cards[max(at - 1, 0)]
        layer.card = _as_read(cards, marks, least, at)
        is_known = layer.card == cards[at]
        add_card(layer, layers[at], cards[at], under, is_known, rules, weights, scout.order)
        at += 1
    last, digging = layers[size], 0
    for at in range(size - 1 if wanted & last.cards else 0):
        digging += in_sketch(wanted, cards[at] ^ cards[at] >> 7) * (size - at - 1)
    top.estimate, top.cards = last.estimate + digging * weights.digging, last.cards
    top.outline = last.outline + (0 if rules.is_place else mix(pile + CARD_SPAN * CARD_SPAN))


@inlined
def _as_read(cards: Bytes, marks: Bytes, least_mark: int, at: int) -> int:
    return cards[at] + (2 * CARD_SPAN if least_mark and marks[at] < least_mark else 0)
