"""The expert's next move, from nothing but the moves so far. Playouts and hints both ask for it.

A new plan at every move would wander, so the expert looks for a plan that the player is following.
Plans are a function of what is known, so they can be made again, and a memo saves the time.
"""

from __future__ import annotations

from kabale.advice.core.asked import MEMO, goes_on, window_start
from kabale.advice.core.expert import make_plan, seat_expert
from kabale.advice.core.seats import Seat
from kabale.advice.core.sight import knowledge_of
from kabale.advice.core.tidying import copy_moves
from kabale.advice.limits import IDLE_SHUFFLES, MOST_MOVES, MOST_REPEATS, PLAN_STATES
from kabale.kernel.ir.operands import SEED
from kabale.native.arena import new, scratch
from kabale.native.board import restore
from kabale.native.jit import bit_length, inlined, native
from kabale.native.memory import Ints
from kabale.native.referee import is_lost
from kabale.native.steps import play
from kabale.native.workbench import copy_position, new_board

_FIRST_PLAN = 6  # in the states of later ones


@native
def open_book(seat: Seat) -> None:
    """Seat the expert, before any move."""
    arena, memo = seat.arena, seat.request.memo
    seat_expert(seat)
    seat.memo = memo if memo.address else new(arena, Ints, MEMO)
    seat.keys, seat.past = scratch(arena, MOST_MOVES + 1), new_board(arena, seat.plan.game, True)
    seat.keys[0], seat.nearest, seat.best_score = (
        knowledge_of(seat.board),
        seat.distance,
        seat.score,
    )


@native
def note_move(seat: Seat) -> None:
    """After each move on the real board."""
    now, repeats = seat.played, 0
    seat.keys[now] = knowledge_of(seat.board)
    if seat.has_learnt:
        seat.learnt = now
    for before in range(now - 1, max(seat.anchor, seat.learnt) - 1, -1):
        repeats += seat.keys[before] == seat.keys[now]
        if repeats == MOST_REPEATS:
            seat.anchor = before + 1
            break
    seat.idle_shuffles += seat.has_shuffled
    if seat.distance < seat.nearest or seat.score > seat.best_score:
        seat.idle_shuffles = 0
    seat.nearest, seat.best_score = (
        min(seat.nearest, seat.distance),
        max(seat.best_score, seat.score),
    )


@native
def next_move(seat: Seat) -> int:
    """The next move of a plan that the player is on, or else of a new one. 0 is none.

    The first place where a plan may have begun is where the player last learnt something. The
    others clear the low bits of the distance from there, so they are few, and each lasts twice as
    long as the one that it replaces.
    """
    first = max(seat.learnt, window_start(seat.played))
    since, tried = seat.played - first, -1
    for bit in range(bit_length(since), -1, -1):
        start = first + (since >> bit << bit)
        if start != tried and start >= seat.anchor and not seat.is_won:
            move, tried = _move_after(seat, start), start
            if move:
                return move
    return 0


@inlined
def _move_after(seat: Seat, start: int) -> int:
    """The next move, if the player has followed one plan after another from there."""
    plans = 0
    while True:
        _recall_plan(seat, start, _states_for(seat, start, plans))
        followed = min(seat.length, seat.played - start)
        for at in range(followed):
            if seat.line[at] != seat.log[start + at]:
                return 0
        if followed < seat.length:
            is_last = followed + 1 == seat.length
            return seat.line[followed] if _may_play(seat, seat.line[followed], is_last) else 0
        if not seat.length:
            return 0
        start, plans = start + seat.length, plans + 1


@inlined
def _states_for(seat: Seat, start: int, plans: int) -> int:
    """For the solver, after so many plans in a row.

    It gets most when the last card has just shown, which happens once in a game. A plan that has
    run out was no win, so after that it seldom gets much.
    """
    if seat.plan.has_score:
        return PLAN_STATES
    if start == seat.learnt:
        return min(_FIRST_PLAN * PLAN_STATES, seat.request.most_states)
    return PLAN_STATES >> 5 if plans & plans - 1 else PLAN_STATES


@inlined
def _recall_plan(seat: Seat, start: int, states: int) -> None:
    """The memo has the words in use, and then for each plan its key, its length and its moves."""
    memo, key, at = seat.memo, seat.keys[start] + states, 1
    while at <= memo[0]:
        if memo[at] == key:
            seat.length = memo[at + 1]
            copy_moves(seat.line, memo + (at + 2), seat.length)
            return
        at += 2 + memo[at + 1]
    seat.length = 0
    if not goes_on(seat.request):
        return
    if start < seat.played:
        copy_position(seat.past, seat.first)
        for before in range(start):
            play(seat.past, seat.log[before])
    make_plan(seat, seat.past if start < seat.played else seat.board, states)
    if not seat.request.limit:
        at = at if at + 2 + seat.length <= MEMO else 1
        memo[0], memo[at], memo[at + 1] = at + 1 + seat.length, key, seat.length
        copy_moves(memo + (at + 2), seat.line, seat.length)


@inlined
def _may_play(seat: Seat, move: int, is_last: bool) -> bool:
    """The guard against loops.

    A plan ends in a win, a new card or a better table, and none of those can come for ever. That
    leaves shuffles, points earned in a circle, and plans that a rule about unseen cards upsets.
    """
    board, seed, repeats = seat.board, seat.board.counters[SEED], 0
    is_legal = not is_lost(board) and play(board, move)
    is_idle = board.counters[SEED] != seed and seat.idle_shuffles >= IDLE_SHUFFLES
    restore(board)
    for at in range(window_start(seat.played), seat.played if is_last or seat.plan.peeks else 0):
        repeats += seat.log[at] == move and seat.looks[at] == seat.looks[seat.played]
    return is_legal and not is_idle and repeats < MOST_REPEATS
