"""Playing for score where every move shows the same card, as when cards are placed in a square.

No look ahead can tell such moves apart, as their points come much later. So each is followed by
random play to the end, on many guesses at the unseen cards, and the worse half drops out in turn.
"""

from __future__ import annotations

from kabale.advice.core.asked import goes_on
from kabale.advice.core.lookahead import is_surprise, list_options, make
from kabale.advice.core.moves import list_moves
from kabale.advice.core.seats import Planner, Seat
from kabale.advice.core.sight import knowledge_of, suppose
from kabale.native.arena import close_arena, open_arena, scratch
from kabale.native.board import commit, mix, next_state, restore
from kabale.native.jit import bit_length, inlined, native
from kabale.native.memory import Ints
from kabale.native.records import Board
from kabale.native.referee import score_of

_EFFORT = 12_000_000  # for one decision: the piles that moves are listed from, and the tests run
_LONGEST = 60  # moves of one trial
_PILES_A_TRY = 16


@native
def best_placing(seat: Seat, real: Board) -> int:
    """After `begin`: the best of the moves, or 0 unless there are several and each shows a card."""
    planner, arena = seat.planner, open_arena(seat.arena.purse)
    moves, totals = (
        scratch(arena, len(planner.scout.moves)),
        scratch(arena, len(planner.scout.moves)),
    )
    count, sample = _line_up(planner, moves, totals), knowledge_of(real) + mix(seat.request.salt)
    share = _EFFORT // bit_length(max(count - 1, 1))
    best, board = 0, seat.sampler.scout.board
    while count > 1:
        spent = 0
        while spent < share and goes_on(seat.request):
            sample = next_state(sample)
            for at in range(count):
                board.tests_run = 0
                steps = _play_on(seat.sampler, real, sample, moves[at])
                totals[at] += score_of(board)
                work = (steps + 1) * board.pile_count + board.tests_run
                spent, seat.request.work = spent + work, seat.request.work - work // _PILES_A_TRY
        _sort(moves, totals, count)
        best, count = moves[0], (count + 1) // 2
    close_arena(arena)
    return best


@inlined
def _line_up(planner: Planner, moves: Ints, totals: Ints) -> int:
    scout, count, is_blind = planner.scout, 0, True
    for at in range(list_options(planner)):
        if make(planner, scout.moves[at]):
            moves[count], totals[count] = scout.moves[at], 0
            count += 1
            is_blind &= is_surprise(planner)
        restore(scout.board)
    return count if is_blind else 0


@inlined
def _play_on(sampler: Planner, real: Board, sample: int, first: int) -> int:
    """Returns its moves. Each step has its own order of moves, so rivals mostly go on alike."""
    scout, steps = sampler.scout, 0
    suppose(sampler, real, sample)
    is_made, scout.waste = make(sampler, first), -1
    while is_made and steps < _LONGEST:
        commit(scout.board)
        count, is_made, steps = list_moves(scout), False, steps + 1
        while count and not is_made:
            at = _first_of(scout.moves, count, mix(sample + steps) | 1)
            is_made, count = make(sampler, scout.moves[at]), count - 1
            scout.moves[at] = scout.moves[count]
            if not is_made:
                restore(scout.board)
    return steps


@inlined
def _first_of(moves: Ints, count: int, order: int) -> int:
    first, least = 0, mix(moves[0] ^ order)
    for at in range(1, count):
        key = mix(moves[at] ^ order)
        first, least = at if key < least else first, min(key, least)
    return first


@inlined
def _sort(moves: Ints, totals: Ints, count: int) -> None:
    """The highest total first."""
    for end in range(1, count):
        move, total, at = moves[end], totals[end], end
        while at and totals[at - 1] < total:
            moves[at], totals[at] = moves[at - 1], totals[at - 1]
            at -= 1
        moves[at], totals[at] = move, total
