"""How hard a position looks: a weighted sum of its features, for all queues at once.

Each weight is a word with a lane for each queue, so one product and one sum serve them all.
"""

from __future__ import annotations

from kabale.kernel.ir.operands import PASS
from kabale.native.board import cards_of, in_sketch, mix, wants_of
from kabale.native.jit import inlined, native
from kabale.native.records import CARD_SPAN
from kabale.solver.search.compiled.records import Reading, Scout
from kabale.solver.search.compiled.unwinding import unwind


@native
def estimate(scout: Scout, amiss: int, depth: int) -> int:
    """It also notes the position's *outline*: a hash that shifting built cards leaves alone."""
    board = scout.board
    plan, wanted, is_cramped, outline = scout.plan, 0, 1, 0
    for pile in plan.foundations:
        wanted |= wants_of(board, pile)
    total = amiss * plan.goal_weight + min(depth, 1000) * plan.depth_weight
    for pile in range(board.pile_count):
        weights, size = plan.piles[pile].weights, board.sizes[pile]
        if size:
            total += weights.filled + size * (weights.card + size * weights.square)
            if weights.reads_cards:
                # A pile that the move left alone was most likely read for the child before.
                reading = scout.readings[pile]
                key = 0 if board.kept_sizes[pile] else (scout.prints[pile] + size) ^ wanted
                if not key or key != reading.key:
                    reading.key = key
                    _read_cards(scout, pile, wanted, reading)
                total += reading.estimate
                outline += reading.outline
        elif plan.piles[pile].is_place:
            is_cramped = 0
    scout.outline = outline
    if plan.lifted_weight:
        total += unwind(scout)
    return total + is_cramped * plan.cramped_weight + board.counters[PASS] * plan.passes_weight


@inlined
def _read_cards(scout: Scout, pile: int, wanted: int, reading: Reading) -> None:
    board = scout.board
    plan, cards, size = scout.plan, cards_of(board, pile), board.sizes[pile]
    weights, builds = plan.piles[pile].weights, plan.piles[pile].builds
    joins = plan.piles[pile].joins
    total = below = at = 0
    outline = 0 if plan.piles[pile].is_place else mix(pile + CARD_SPAN * CARD_SPAN)
    while at < size:
        card = cards[at]
        kind = card ^ card >> 7  # the shift gives -1 for a face-down card, or else 0
        total += (card < 0) * weights.hidden + in_sketch(wanted, kind) * (
            size - at - 1
        ) * weights.digging
        if at:
            link = cards[at - 1] * CARD_SPAN + card
            is_late = below & plan.lower[kind] != 0
            total += (
                is_late * weights.disorder + (below & plan.earlier[kind] != 0) * weights.blocker
            )
            if not builds[link]:
                total += weights.broken + is_late * weights.stray
                total += (below & plan.parents[kind] != 0) * weights.smothering
                outline += link * link * link + (link << 40)
            elif not joins[link]:
                total += weights.unjoined
        below |= 1 << (kind & 63)
        at += 1
    reading.estimate, reading.outline = total, outline
