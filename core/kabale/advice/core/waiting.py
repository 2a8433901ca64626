"""Dropping the moves that can wait. `kernel.analysis.waiting` says why no win is lost.

A spare card is played, or a card taken back, only if a chain of such cards leads from it to one
that is neither. After a spare card, the next move must go on top of it. All sets here are sketches.
"""

from __future__ import annotations

from kabale.advice.core.moves import is_spare, then_of
from kabale.advice.core.notes import RUN_AS_SET, Scout, Uses
from kabale.advice.core.records import HOME
from kabale.native.board import allows, cards_of, in_sketch, wants_of
from kabale.native.jit import inlined, lowest_bit, native
from kabale.native.memory import Ints
from kabale.native.moves import size_of, source_of, target_of


@native
def drop_waiting(scout: Scout, count: int) -> int:
    """Thin out the moves just listed, and say how many are left."""
    uses, owed, kept = scout.uses, scout.owed - 1, 0
    _note_spares(scout, uses)
    _note_leads(scout, uses)
    if not uses.loose:  # only spare cards are left
        return count
    _note_needs(scout, uses)
    # A change of twins and the move that it allows are listed as one, and each may need a chain.
    is_twin = owed >= 0 and scout.identities[owed] == RUN_AS_SET
    owed = -1 if is_twin and wants_of(scout.board, owed) & uses.changing else owed
    for at in range(count):
        move = scout.moves[kept] = scout.moves[at]
        then = -1 if source_of(move) == scout.waste else then_of(move)
        is_due = (owed < 0) | (target_of(move) == owed) | (then == owed)
        kept += is_due and _is_needed(scout, uses, move)
    return kept


@inlined
def _note_spares(scout: Scout, uses: Uses) -> None:
    uses.spare = uses.may_leave = 0
    for pile in range(scout.board.pile_count):
        if is_spare(scout, pile):
            uses.spare |= _cards_in(scout, pile)
        elif scout.identities[pile] != RUN_AS_SET:
            uses.may_leave |= scout.board.wants[pile]
            if scout.plan.has_copies and scout.plan.piles[pile].role == HOME:
                uses.may_leave |= _cards_in(scout, pile)


@inlined
def _note_leads(scout: Scout, uses: Uses) -> None:
    board = scout.board
    uses.loose = uses.leads = uses.changing = 0
    for pile in range(board.pile_count):
        size, cards, rules = board.sizes[pile], cards_of(board, pile), board.game.piles[pile]
        at = -1 if scout.plan.piles[pile].role == HOME or is_spare(scout, pile) else size - 1
        while at >= 0 and size - at <= rules.longest and cards[at] >= 0:
            lead, under = 1 << cards[at], cards[max(at - 1, 0)]
            is_joined = at > 0 and allows(rules.joins, cards[at], under)
            if not is_joined or scout.identities[pile] != RUN_AS_SET:
                uses.leads |= lead
            elif in_sketch(uses.may_leave, under) or scout.plan.forerunners[under] & uses.spare:
                uses.changing |= lead
            uses.loose |= lead
            at = at - 1 if is_joined else -1


@inlined
def _note_needs(scout: Scout, uses: Uses) -> None:
    """A card that must leave its foundation needs a place in turn."""
    plan, placed, waiting = scout.plan, 0, uses.leads | uses.changing
    uses.for_home, uses.for_column = _chained(plan.forerunners, uses.loose, uses.spare), 0
    while waiting:
        uses.for_column |= _chained(plan.bases, waiting, uses.spare)
        placed, waiting = placed | waiting, 0
        for pile in plan.foundations:
            waiting |= _called_back(scout, uses, pile) & ~placed


@inlined
def _is_needed(scout: Scout, uses: Uses, move: int) -> bool:
    board, piles, source = scout.board, scout.plan.piles, source_of(move)
    goes_home = piles[target_of(move)].role == HOME
    if is_spare(scout, source):
        top = cards_of(board, source)[max(board.sizes[source] - size_of(move), 0)]
        card = then_of(move) if source == scout.waste else top
        return in_sketch(uses.for_home if goes_home else uses.for_column, card) != 0
    return goes_home or piles[source].role != HOME or _called_back(scout, uses, source) != 0


@inlined
def _cards_in(scout: Scout, pile: int) -> int:
    cards, sketch = cards_of(scout.board, pile), 0
    for at in range(scout.board.sizes[pile]):
        sketch |= 1 << max(cards[at], ~cards[at])
    return sketch


@inlined
def _chained(bases: Ints, leads: int, spare: int) -> int:
    """The cards that these can be put on, if need be by way of spare cards."""
    reached = 0
    while leads:
        fresh = bases[lowest_bit(leads)] & ~reached
        reached, leads = reached | fresh, leads & leads - 1 | fresh & spare
    return reached


@inlined
def _called_back(scout: Scout, uses: Uses, pile: int) -> int:
    """A foundation's cards from the lowest that a column needs, or that a copy may replace."""
    board, called = scout.board, 0
    wanted = uses.for_column | uses.loose * scout.plan.has_copies
    for at in range(board.sizes[pile] if board.game.piles[pile].longest else 0):
        card = cards_of(board, pile)[at]
        called |= (called != 0 or in_sketch(wanted, card) != 0) << card
    return called
