"""Proofs that a position is lost, from games that are easier than the real one.

`kernel.analysis.routes` and `kernel.analysis.partners` say why each holds, and for which rules.
"""

from __future__ import annotations

from kabale.advice.core.notes import Scout, Search, Suitor
from kabale.native.board import allows, cards_of, in_sketch
from kabale.native.jit import inlined, lowest_bit, native

# Each expansion earns a credit. So a look that finds nothing is taken once in so many,
_PRICE, _REWARD, _MOST_CREDIT = 64, 1024, 1 << 16  # and one that finds a dead end pays for 16.


@inlined
def is_proved_lost(search: Search) -> bool:
    """True only if there is no win from here. It looks as often as that has been paying."""
    scout = search.scout
    search.credit += 1
    if search.credit <= 0:
        return False
    is_lost = scout.pairs.address != 0 and _lacks_partners(scout)
    is_lost = is_lost or (scout.plan.routes.address != 0 and _has_stuck_cards(scout))
    search.credit = min(search.credit + _REWARD * is_lost - _PRICE, _MOST_CREDIT)
    return is_lost


@native
def _has_stuck_cards(scout: Scout) -> bool:
    """Grow what could ever happen until it grows no more, and see whether the win is part of it.

    Below its height in `heights` a pile's cards have never moved. `visitors` has every other card
    that could be in it at some time, and `sketches` every card that it could take at some time.
    """
    board, routes, heights = scout.board, scout.plan.routes, scout.heights
    must_leave = 0
    for pile in range(board.pile_count):
        size = heights[pile] = board.sizes[pile]
        scout.visitors[pile] = scout.sketches[pile] = 0
        is_free = scout.uses.address != 0 and pile == scout.waste
        _dig_to(scout, pile, 0 if routes[pile].is_unsettled or is_free else size)
        for at in range(size if routes[pile].is_emptied else 0):
            must_leave |= 1 << _kind_at(scout, pile, at)
    has_grown = True
    while has_grown:
        has_grown, is_blocked, can_leave = False, False, 0
        for pile in range(board.pile_count):
            has_grown |= _dig(scout, pile)
            has_grown |= _spread(scout, pile)
            is_blocked |= routes[pile].is_emptied != 0 and heights[pile] != 0
            can_leave |= 0 if routes[pile].is_emptied else scout.visitors[pile]
        if not is_blocked and not must_leave & ~can_leave:
            return False
    return True


@inlined
def _kind_at(scout: Scout, pile: int, at: int) -> int:
    card = cards_of(scout.board, pile)[at]
    return card ^ card >> 7  # the shift gives -1 for a face-down card, or else 0


@inlined
def _dig(scout: Scout, pile: int) -> bool:
    """Take off every unit that some pile could take, and say whether there was one."""
    board, before = scout.board, scout.heights[pile]
    rules, cards, wanted = board.game.piles[pile], cards_of(board, pile), 0
    if not before or not rules.longest:
        return False
    for over in rules.covered_by:
        if scout.heights[over]:
            return False
    for target in rules.targets:
        wanted |= scout.sketches[target]
    at = before - 1
    while at >= 0 and scout.heights[pile] - at <= rules.longest:
        # Only the top card can have been turned up.
        lead = _kind_at(scout, pile, at) if at == scout.heights[pile] - 1 else cards[at]
        if lead >= 0 and in_sketch(wanted, lead):
            _dig_to(scout, pile, at)
        elif at and not allows(rules.joins, lead, cards[at - 1]):
            break
        at -= 1
    return scout.heights[pile] < before


@native
def _dig_to(scout: Scout, pile: int, height: int) -> None:
    rules, freed = scout.board.game.piles[pile], 0
    for at in range(height, scout.heights[pile]):
        freed |= 1 << _kind_at(scout, pile, at)
    _visit(scout, pile, freed)
    scout.heights[pile] = height
    if height:
        top = _kind_at(scout, pile, height - 1)
        scout.sketches[pile] |= rules.wants[top] | rules.wants[~top]
    else:
        scout.sketches[pile] |= rules.wants_empty


@inlined
def _spread(scout: Scout, pile: int) -> bool:
    """Let a pile's visitors go on to wherever they could, and say whether any is new there."""
    piles, cards, has_grown = scout.board.game.piles, scout.visitors[pile], False
    if cards and piles[pile].longest:
        for target in piles[pile].targets:
            leads = cards & scout.sketches[target]
            has_riders = leads != 0 and min(piles[pile].longest, piles[target].longest_taken) > 1
            has_grown |= _visit(scout, target, cards if has_riders else leads)
    for target in scout.plan.routes[pile].feeds:
        has_grown |= _visit(scout, target, cards)
    return has_grown


@inlined
def _visit(scout: Scout, pile: int, cards: int) -> bool:
    wants, fresh = scout.board.game.piles[pile].wants, cards & ~scout.visitors[pile]
    if not fresh:
        return False
    scout.visitors[pile] |= fresh
    while fresh:
        kind = lowest_bit(fresh)
        scout.sketches[pile] |= wants[kind] | wants[~kind]
        fresh &= fresh - 1
    return True


@native
def _lacks_partners(scout: Scout) -> bool:
    """Whether the cards that need a partner cannot each have one of their own."""
    board, pairs, firsts, count = scout.board, scout.pairs, scout.counts, 0
    for kind in range(len(pairs.needy)):
        firsts[kind] = 0
    for pile in pairs.piles:
        for at in range(board.sizes[pile]):
            suitor, kind = scout.suitors[count], _kind_at(scout, pile, at)
            suitor.pile, suitor.card, suitor.next_alike = pile, kind, firsts[kind]
            suitor.partner = suitor.taken_by = suitor.asked_for = 0
            firsts[kind] = suitor.address
            count += 1
    for at in range(count):
        suitor = scout.suitors[at]
        if pairs.needy[suitor.card] and pairs.emptied[suitor.pile] and not _match(scout, suitor):
            return True
    return False


@inlined
def _match(scout: Scout, single: Suitor) -> bool:
    """Find it a partner, if need be by moving others on to new ones: an augmenting path."""
    pairs, asker, last = scout.pairs, single, single
    single.next_waiting = 0
    while asker.address:
        apart = pairs.apart + asker.pile * scout.board.pile_count
        for kind in pairs.partners[asker.card].cards:
            other = Suitor(scout.counts[kind])
            while other.address:
                is_open = other.asked_for != single.address and other.address != asker.address
                if is_open and not apart[other.pile]:
                    other.asked_for, other.asked_by = single.address, asker.address
                    if not other.taken_by:
                        _hand_on(other)
                        return True
                    last.next_waiting = other.taken_by
                    last = Suitor(other.taken_by)
                    last.next_waiting = 0
                other = Suitor(other.next_alike)
        asker = Suitor(asker.next_waiting)
    return False


@inlined
def _hand_on(free: Suitor) -> None:
    while free.address:
        asker = Suitor(free.asked_by)
        given_up = asker.partner
        free.taken_by, asker.partner = asker.address, free.address
        free = Suitor(given_up)
