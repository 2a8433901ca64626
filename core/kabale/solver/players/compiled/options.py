"""The moves that a planner considers.

Beside the engine's words there are *reaches*, which are negative: deal until a card of the stock
is on top of the waste, and play it to a pile.
"""

from __future__ import annotations

from kabale.native.board import allows, cards_of, in_sketch, touch, wants_of
from kabale.native.finder import legal_moves
from kabale.native.jit import inlined, native
from kabale.native.moves import CARDS, cards_move, kind_of, number_of, size_of, source_of, target_of
from kabale.native.referee import is_lost, judge, meaning_of
from kabale.native.steps import play
from kabale.solver.players.compiled.records import KNOWN, Planner
from kabale.solver.players.compiled.sight import unseen_in


@native
def can_reach(planner: Planner) -> bool:
    """Whether the player knows the whole of a stock that goes round."""
    board, tactics = planner.board, planner.tactics
    if tactics.stock < 0 or planner.forgets:
        return False
    for at in range(board.sizes[tactics.stock]):
        if cards_of(board, tactics.stock)[at] >= 0:
            return False
    for at in range(board.sizes[tactics.waste]):
        if cards_of(board, tactics.waste)[at] < 0:
            return False
    return not board.marks_at or not unseen_in(board, tactics.stock)


@native
def waits_for_spaces(planner: Planner) -> bool:
    """Whether the stock has cards and may not be dealt, perhaps because a column is empty."""
    board, tactics = planner.board, planner.tactics
    if not tactics.deal or not board.sizes[tactics.pack]:
        return False
    for pile in range(board.pile_count):
        if tactics.piles[pile].is_column and not board.sizes[pile]:
            return not meaning_of(board, number_of(tactics.deal))
    return False


@native
def list_options(planner: Planner) -> int:
    """Fill `planner.moves`, and say how many there are. A reach may turn out to be illegal."""
    board, tactics, moves = planner.board, planner.tactics, planner.moves
    moves[0] = _obvious_move(planner)
    planner.is_forced = 1 if moves[0] else 0
    if planner.is_forced:
        return 1
    count = 0
    for at in range(legal_moves(board, moves)):
        move = moves[at]
        if kind_of(move) == CARDS:
            is_needless = _is_needless(planner, source_of(move), target_of(move), size_of(move))
        else:
            is_needless = planner.reaches != 0 and move == tactics.deal
        moves[count] = move
        count += not is_needless
    return _list_reaches(planner, count) if planner.reaches and not is_lost(board) else count


@inlined
def _obvious_move(planner: Planner) -> int:
    """A safe move; or else a look at the rest of the stock, if that costs nothing."""
    board, tactics = planner.board, planner.tactics
    move = _safe_move(planner) if tactics.needs.address else 0
    if move or planner.reaches or planner.forgets or tactics.stock < 0 or not board.marks_at:
        return move
    comes_round = board.sizes[tactics.waste] % tactics.draw == 0 and not is_lost(board)
    return tactics.deal if comes_round and unseen_in(board, tactics.stock) else 0


@inlined
def _safe_move(planner: Planner) -> int:
    board, tactics, wanted, home = planner.board, planner.tactics, 0, 0
    phase = 0 if board.sizes[tactics.pack] else 1
    for pile in tactics.foundations:
        wanted |= wants_of(board, pile)
    for source in range(board.pile_count):
        held = board.sizes[source]
        card = cards_of(board, source)[held - 1] if held else -1
        if card < 0 or not in_sketch(wanted, card) & tactics.piles[source].is_safe >> phase:
            continue
        if held == 1 and board.game.piles[source].after_leave:  # a refill may be unwelcome
            continue
        home = home or _cards_home(planner)
        if tactics.needs[2 * card] & ~home and tactics.needs[2 * card + 1] & ~home:
            continue
        for target in tactics.foundations:
            if judge(board, source, target, 1):
                return cards_move(source, target, 1)
    return 0


@inlined
def _cards_home(planner: Planner) -> int:
    """The cards of which every copy is on a foundation."""
    board, tactics, tally, home = planner.board, planner.tactics, planner.tally, 0
    for kind in range(len(tally)):
        tally[kind] = tactics.copies[kind]
    for pile in tactics.foundations:
        for at in range(board.sizes[pile]):
            card = cards_of(board, pile)[at]
            if card >= 0:
                tally[card] -= 1
                home |= (tally[card] == 0) << card
    return home


@inlined
def _is_needless(planner: Planner, source: int, target: int, size: int) -> bool:
    board, piles = planner.board, planner.tactics.piles
    if planner.reaches and source == planner.tactics.waste:
        return True  # it is listed as a reach
    left = board.sizes[source] - size
    if not board.sizes[target]:
        return _has_earlier_space(planner, target)
    if not left or not piles[source].is_twin or not piles[target].is_twin:
        return False
    # Part of a run changes to a twin of its parent only so that the parent can leave.
    parent = cards_of(board, source)[left - 1]
    if not allows(piles[source].builds, cards_of(board, source)[left], parent):
        return False
    for other in board.game.piles[source].targets:
        if not piles[other].is_twin and in_sketch(board.wants[other], parent):
            return False
    return True


@inlined
def _has_earlier_space(planner: Planner, target: int) -> bool:
    piles = planner.tactics.piles
    for other in range(piles[target].like, target):
        if not planner.board.sizes[other] and piles[other].like == piles[target].like:
            return True
    return False


@inlined
def _top_after(planner: Planner, drawn: int) -> int:
    """The top of the waste, once it has so many cards."""
    board, tactics = planner.board, planner.tactics
    held = board.sizes[tactics.waste]
    if drawn <= held:
        return cards_of(board, tactics.waste)[drawn - 1] if drawn else -1
    return ~cards_of(board, tactics.stock)[held + board.sizes[tactics.stock] - drawn]


@inlined
def _list_reaches(planner: Planner, count: int) -> int:
    board, tactics, wanted = planner.board, planner.tactics, 0
    targets, drawn = board.game.piles[tactics.waste].targets, board.sizes[tactics.waste]
    total, passes = drawn + board.sizes[tactics.stock], 2
    for target in targets:
        wanted |= board.wants[target]
    while passes:  # the rest of this one, and a whole one
        card = _top_after(planner, drawn)
        if card >= 0 and in_sketch(wanted, card):
            wanted ^= 1 << (card & 63)
            for target in targets:
                if not in_sketch(board.wants[target], card):
                    continue
                if board.sizes[target] or not _has_earlier_space(planner, target):
                    planner.moves[count] = ~(target << 8 | card)
                    count += 1
        passes -= drawn == total
        drawn = 0 if drawn == total else min(drawn + tactics.draw, total)
    return count


@native
def deal_to(planner: Planner, reach: int) -> int:
    """Deal until the card of a reach is on top, and say how many deals that took, or -1."""
    board, tactics = planner.board, planner.tactics
    at = drawn = board.sizes[tactics.waste]
    total, passes, deals = drawn + board.sizes[tactics.stock], 2, 0
    while _top_after(planner, drawn) != ~reach & 255:
        passes -= drawn == total
        if not passes:
            return -1
        drawn = 0 if drawn == total else min(drawn + tactics.draw, total)
        deals += 1
    touch(board, tactics.stock)
    touch(board, tactics.waste)
    waste, stock = cards_of(board, tactics.waste), cards_of(board, tactics.stock)
    while at < drawn:
        waste[at] = ~stock[total - 1 - at]
        at += 1
    while at > drawn:
        at -= 1
        stock[total - 1 - at] = ~waste[at]
    board.sizes[tactics.waste], board.sizes[tactics.stock] = drawn, total - drawn
    for at in range(total if board.marks_at else 0):
        waste[board.marks_at + at] = stock[board.marks_at + at] = KNOWN
    return deals


@inlined
def last_move_of(planner: Planner, option: int) -> int:
    return cards_move(planner.tactics.waste, ~option >> 8, 1) if option < 0 else option


@native
def make(planner: Planner, option: int) -> bool:
    """Play an option if it is legal. If it is not, the caller must restore the board."""
    board = planner.board
    if option < 0 and deal_to(planner, option) < 0:
        return False
    board.is_endless = 0
    return play(board, last_move_of(planner, option)) and not board.is_endless
