"""Playing on the real board, and knowing when to stop. The two simple players are here whole."""

from __future__ import annotations

from kabale.kernel.ir.operands import SEED
from kabale.native.board import commit, mix, next_state, restore
from kabale.native.finder import legal_moves
from kabale.native.jit import inlined, native, remainder
from kabale.native.referee import distance, is_lost, is_won, score_of
from kabale.native.steps import play
from kabale.solver.players.compiled.cost import fingerprint, is_surprise
from kabale.solver.players.compiled.options import make, waits_for_spaces
from kabale.solver.players.compiled.records import FILLING, NO_COST, Seat
from kabale.solver.players.compiled.search import begin, search, write_line
from kabale.solver.players.compiled.sight import (
    attempt_print,
    count_unseen,
    look_of,
    slot_of,
    suppose,
)
from kabale.solver.players.efforts import MOST_MOVES, SHUFFLE_IMPATIENCE
from kabale.solver.players.points import GAIN


@native
def sit(seat: Seat) -> None:
    """Start a game from the position on the real board."""
    board = seat.board
    commit(board)
    for at in range(len(seat.shown)):
        seat.shown[at] = 0
    seat.played = seat.choices = seat.idle = seat.planner.filling = board.is_endless = 0
    seat.lowest_cost = seat.fewest_unseen = NO_COST
    _remember(seat, look_of(board, seat.planner.tactics))
    _review(seat)


@inlined
def _remember(seat: Seat, key: int) -> None:
    slot_of(seat.shown, key)[0] = key


@native
def _review(seat: Seat) -> None:
    board = seat.board
    seat.is_won = 1 if is_won(board) else 0
    seat.score, seat.distance, seat.unseen = score_of(board), distance(board), count_unseen(board)


@native
def size_up(seat: Seat) -> bool:
    """Give the planner the table, and say whether the player goes on.

    Patience is renewed by the best table so far, or by having seen more cards than ever. Both can
    happen only so often, and `MOST_MOVES` bounds whatever else a rule set allows.
    """
    planner = seat.planner
    suppose(planner, seat.board, 0)
    begin(planner)
    if planner.first_cost < seat.lowest_cost or seat.unseen < seat.fewest_unseen:
        seat.idle = 0
    seat.lowest_cost = min(seat.lowest_cost, planner.first_cost)
    seat.fewest_unseen = min(seat.fewest_unseen, seat.unseen)
    return not seat.is_won and seat.idle < seat.patience and seat.played < MOST_MOVES


@native
def follow(seat: Seat) -> None:
    """Play `seat.line`, until it ends or something new shows."""
    board, tactics = seat.board, seat.planner.tactics
    unseen, seed, look = seat.unseen, board.counters[SEED], look_of(board, tactics)
    for at in range(min(seat.length, MOST_MOVES - seat.played)):
        move, had_choice = seat.line[at], _has_choice(seat)
        _remember(seat, attempt_print(look, move))
        board.is_endless = 0
        if is_lost(board) or not play(board, move) or board.is_endless:
            restore(board)
            seat.idle = seat.patience  # only a rule that reads unseen cards can do this
            return
        commit(board)
        seat.log[seat.played] = move
        seat.played += 1
        seat.choices += had_choice
        look = look_of(board, tactics)
        _remember(seat, look)
        _review(seat)
        if seat.is_won or seat.unseen != unseen or board.counters[SEED] != seed:
            break
    if board.counters[SEED] != seed:
        seat.idle += SHUFFLE_IMPATIENCE
    elif seat.unseen == unseen and seat.line[0] != tactics.deal:
        seat.idle += 1


@inlined
def _has_choice(seat: Seat) -> bool:
    """Whether the legal moves lead to two different tables that the game has not shown."""
    board, first = seat.board, 0
    for at in range(legal_moves(board, seat.moves)):
        play(board, seat.moves[at])
        look = look_of(board, seat.planner.tactics)
        restore(board)
        if look != first and not slot_of(seat.shown, look)[0]:
            if first:
                return True
            first = look
    return False


@native
def play_casually(seat: Seat) -> None:
    """Take any gain that is in sight; or else deal; or else make the least bad move."""
    planner = seat.planner
    while size_up(seat):
        search(planner)
        deal, loss = planner.tactics.deal, planner.best_value - planner.first_cost
        seat.length = write_line(planner.best, seat.line)
        if (loss >= 0 or planner.filling) and deal and _may_try(seat, deal):
            seat.line[0], seat.length, planner.filling = deal, 1, 0
        elif loss >= 0 and not planner.filling and waits_for_spaces(planner):
            planner.filling = FILLING
            continue
        elif not seat.length or (planner.tactics.point and not seat.unseen and 2 * loss > GAIN):
            break  # with nothing left to see, it does not throw points away
        follow(seat)


@native
def _may_try(seat: Seat, move: int) -> bool:
    """Whether a move is legal, and has never been made from a table that looked like this."""
    planner = seat.planner
    if is_lost(planner.board) or slot_of(seat.shown, attempt_print(fingerprint(planner), move))[0]:
        return False
    is_legal = make(planner, move)
    is_known = is_legal and move != planner.tactics.deal and not is_surprise(planner)
    is_stale = is_known and slot_of(seat.shown, fingerprint(planner))[0] != 0
    restore(planner.board)
    return is_legal and not is_stale


@native
def play_at_random(seat: Seat) -> None:
    """Make any legal move that does not lead back."""
    planner, moves = seat.planner, seat.planner.moves
    while size_up(seat):
        state, left, seat.length = fingerprint(planner), legal_moves(planner.board, moves), 0
        while left and not seat.length:
            state = next_state(state)
            at = remainder(mix(state), left)
            left -= 1
            seat.line[0], moves[at] = moves[at], moves[left]
            seat.length = 1 if _may_try(seat, seat.line[0]) else 0
        if not seat.length:
            break
        follow(seat)
