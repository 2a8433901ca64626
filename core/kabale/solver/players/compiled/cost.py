"""How far from won a table looks. It is a sum over piles, so a move recounts only its own."""

from __future__ import annotations

from kabale.kernel.ir.operands import PASS, SEED
from kabale.native.board import allows, cards_of, mix
from kabale.native.jit import inlined, native
from kabale.native.referee import distance, is_lost, score_of
from kabale.solver.players.compiled.records import JUST_TURNED, KNOWN, POINT_BITS, Note, Planner
from kabale.solver.players.compiled.sight import pile_print, table_print, unseen_in, with_card

_LOST = 1 << 12
_MOST_POINTS = 1 << 28  # so that a cost fits its bits in the queue


@inlined
def is_surprise(planner: Planner) -> bool:
    """Whether the last move showed an unseen card, or shuffled. Then the board is just a guess."""
    board, shown = planner.board, 0
    if not board.marks_at:
        return False
    for at in range(board.touches):
        pile = board.touched[at]
        shown += planner.notes[pile].unseen - unseen_in(board, pile)
    return shown != 0 or board.counters[SEED] != planner.seed


@native
def take_notes(planner: Planner, notes: Note, is_first: bool) -> None:
    """Note every pile of a position that is no surprise, from the notes of its parent."""
    board, old = planner.board, planner.notes
    for pile in range(board.pile_count):
        note = notes[pile]
        if is_first or _has_changed(planner, pile):
            note.cost, note.print = _pile_cost(planner, pile, JUST_TURNED), _print(planner, pile)
            note.unseen = unseen_in(board, pile) if board.marks_at else 0
        else:
            note.cost, note.print, note.unseen = old[pile].cost, old[pile].print, old[pile].unseen
    planner.notes = notes


@native
def fingerprint(planner: Planner) -> int:
    board, total = planner.board, 0
    for pile in range(board.pile_count):
        total += _print(planner, pile) if _has_changed(planner, pile) else planner.notes[pile].print
    return table_print(board, planner.tactics, total)


@native
def appraise(planner: Planner, is_guess: bool) -> int:
    """The cost of the board, which also sets `is_won`. In a guess no card just turned is read."""
    board, amiss = planner.board, distance(planner.board)
    total = amiss * planner.goal + board.counters[PASS] * planner.passes
    for pile in range(board.pile_count):
        if board.kept_sizes[pile]:
            total += _pile_cost(planner, pile, KNOWN if is_guess else JUST_TURNED)
        else:
            total += planner.notes[pile].cost
    planner.is_won = 0
    if is_lost(board):
        total += _LOST
    elif not amiss:
        planner.is_won = 1
        total -= planner.winning
    if planner.tactics.point:
        points = min(max(score_of(board), -_MOST_POINTS), _MOST_POINTS)
        total -= points * planner.tactics.point >> POINT_BITS
    return total


@inlined
def _has_changed(planner: Planner, pile: int) -> bool:
    kept, tactics = planner.board.kept_sizes, planner.tactics
    return kept[pile] != 0 or (pile == tactics.waste and kept[tactics.stock] != 0)


@native
def _print(planner: Planner, pile: int) -> int:
    """Where dealing goes round, it matters how far the stock is drawn only if that cannot recur."""
    board, tactics = planner.board, planner.tactics
    if not planner.reaches or (pile != tactics.stock and pile != tactics.waste):
        return pile_print(board, tactics, pile, planner.forgets != 0)
    if pile == tactics.stock:
        return 0
    drawn, left = board.sizes[pile], board.sizes[tactics.stock]
    word = mix(drawn + 1 if left and drawn % tactics.draw else 0)
    for at in range(drawn):
        word = with_card(word, cards_of(board, pile)[at])
    for at in range(left):
        word = with_card(word, ~cards_of(board, tactics.stock)[left - 1 - at])
    return mix(word)


@native
def _pile_cost(planner: Planner, pile: int, least_mark: int) -> int:
    board, tactics, weights = planner.board, planner.tactics, planner.weights[pile]
    cards, size = cards_of(board, pile), board.sizes[pile]
    if not size:
        return planner.filling * tactics.piles[pile].is_column
    total = weights.filled + size * weights.card + (size * size * weights.square >> 2)
    if not weights.reads_cards:
        return total
    builds, joins = tactics.piles[pile].builds, tactics.piles[pile].joins
    below = hidden = haste = most_haste = 0
    for at in range(size):
        card = cards[at]
        kind = max(card, ~card)
        total += weights.burden if hidden and card >= 0 else 0
        hidden += card < 0
        if board.marks_at and cards[board.marks_at + at] < least_mark:
            continue
        if below:
            is_late = below & tactics.lower[kind] != 0
            total += is_late * weights.disorder
            total += (below & tactics.earlier[kind] != 0) * weights.blocker
            if not allows(builds, card, cards[at - 1]):
                total += weights.broken + is_late * weights.stray
                total += (below & tactics.parents[kind] != 0) * weights.smothering
                total += most_haste * weights.buried >> 2
            elif not allows(joins, card, cards[at - 1]):
                total += weights.unjoined
        below |= 1 << (kind & 63)
        haste += tactics.haste[kind]
        most_haste = max(most_haste, tactics.haste[kind])
    return (
        total
        + hidden * weights.hidden
        + (hidden * hidden * weights.deep + haste * weights.early >> 2)
    )
