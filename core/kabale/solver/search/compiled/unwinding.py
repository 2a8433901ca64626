"""An estimate from playing the game out as if any card in the way could just be set aside.

Cards go home as the foundations want them. When none can, the wanted card that lies least deep is
dug out. So a card counts only if it is really in the way: not if a copy of the one under it is at
hand, whichever way the foundations run, and also where two heaps wait on each other.
"""

from __future__ import annotations

from kabale.kernel.ir.operands import NO_CARD
from kabale.native.board import cards_of, in_sketch, wants_of
from kabale.native.jit import inlined, native
from kabale.native.referee import holds
from kabale.solver.search.compiled.bits import lowest_bit
from kabale.solver.search.compiled.records import Scout

_MOST_STRAIN = 1000  # or it could spill into the next lane


@native
def unwind(scout: Scout) -> int:
    """The weighted count of the cards set aside, of the digs, and of how long those cards wait."""
    board, plan, heights, counts = scout.board, scout.plan, scout.heights, scout.counts
    wanted = _note_homes(scout)
    at_hand = aside = left = waiting = lifted = digs = strain = 0
    for at in range(128):  # the first 64 count cards at hand, and the others cards set aside
        counts[at] = 0
    for pile in plan.pools:
        cards = cards_of(board, pile)
        for at in range(board.sizes[pile]):
            kind = (cards[at] ^ cards[at] >> 7) & 63
            counts[kind] += 1
            at_hand |= 1 << kind
    for pile in plan.heaps:
        heights[pile] = board.sizes[pile]
        left += board.sizes[pile]
    tops = -1
    while left or waiting:
        if wanted & tops:
            tops = 0
            for pile in plan.heaps:
                cards, height = cards_of(board, pile), heights[pile]
                while height:
                    kind = cards[height - 1] ^ cards[height - 1] >> 7
                    if not in_sketch(wanted, kind):
                        tops |= 1 << (kind & 63)
                        break
                    wanted = _send_home(scout, kind)
                    height, left, strain = height - 1, left - 1, strain + waiting
                heights[pile] = height
        elif wanted & aside:
            kind = lowest_bit(wanted & aside)
            counts[64 + kind] -= 1
            aside ^= (counts[64 + kind] == 0) << kind
            wanted, waiting, strain = _send_home(scout, kind), waiting - 1, strain + waiting
        elif wanted & at_hand:
            kind = lowest_bit(wanted & at_hand)
            counts[kind] -= 1
            at_hand ^= (counts[kind] == 0) << kind
            wanted, strain = _send_home(scout, kind), strain + waiting
        else:
            pile = _shallowest(scout, wanted)
            if pile < 0:
                lifted += left + waiting
                break
            cards, digs, tops = cards_of(board, pile), digs + 1, -1
            while True:
                kind = (cards[heights[pile] - 1] ^ cards[heights[pile] - 1] >> 7) & 63
                if in_sketch(wanted, kind):
                    break
                counts[64 + kind] += 1
                aside |= 1 << kind
                heights[pile] -= 1
                left, waiting, lifted = left - 1, waiting + 1, lifted + 1
    strain = min(strain >> 4, _MOST_STRAIN)
    return lifted * plan.lifted_weight + digs * plan.digs_weight + strain * plan.strain_weight


@inlined
def _shallowest(scout: Scout, wanted: int) -> int:
    """The heap in which a wanted card lies least deep, or -1."""
    best, least = -1, 1 << 20
    for pile in scout.plan.heaps:
        cards, height = cards_of(scout.board, pile), scout.heights[pile]
        for depth in range(1, min(height, least)):
            card = cards[height - 1 - depth]
            if in_sketch(wanted, card ^ card >> 7):
                best, least = pile, depth
                break
    return best


@inlined
def _send_home(scout: Scout, kind: int) -> int:
    """Returns what the foundations want then."""
    wants, rooms, wanted, is_sent = scout.sketches, scout.heights, 0, False
    for pile in scout.plan.foundations:
        if not is_sent and in_sketch(wants[pile], kind):
            rooms[pile] -= 1
            wants[pile] = scout.board.game.piles[pile].wants[kind] if rooms[pile] > 0 else 0
            is_sent = True
        wanted |= wants[pile]
    return wanted


@inlined
def _note_homes(scout: Scout) -> int:
    board, homes, first, wanted = scout.board, scout.plan.foundations, NO_CARD, 0
    for pile in homes:
        first = cards_of(board, pile)[0] if first < 0 and board.sizes[pile] else first
    for at in range(len(homes)):
        pile = homes[at]
        want = wants_of(board, pile)
        if first >= 0 and not board.sizes[pile]:
            opening = scout.openings + (first * len(homes) + at)
            opening[0] = want = opening[0] or _opening(scout, pile)
        scout.heights[pile] = board.game.piles[pile].capacity - board.sizes[pile]
        scout.sketches[pile] = want if scout.heights[pile] > 0 else 0
        wanted |= scout.sketches[pile]
    return wanted


@native
def _opening(scout: Scout, pile: int) -> int:
    """What an empty foundation takes now. That may hang on the card that the first one took."""
    board, want = scout.board, 0
    board.moving = 1
    for kind in range(len(scout.plan.lower)):
        for accept in board.game.piles[pile].accepts:
            if holds(board, accept.empty, kind, pile, pile):
                want |= holds(board, accept.when, kind, pile, pile) << (kind & 63)
    return want or board.game.piles[pile].wants_empty
