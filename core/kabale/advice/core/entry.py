"""The one function that a host calls."""

from __future__ import annotations

from kabale.advice.core import asked
from kabale.advice.core.aims import pursue
from kabale.advice.core.asked import SEEN, Request
from kabale.advice.core.endings import find_finish, is_dead_end
from kabale.advice.core.hints import next_move, note_move, open_book
from kabale.advice.core.lookahead import MOST_ROOM
from kabale.advice.core.notes import KNOWN, UNSEEN
from kabale.advice.core.players import play_at_random, play_casually, rate
from kabale.advice.core.scouting import most_options
from kabale.advice.core.seats import Seat
from kabale.advice.core.table import choose, make_real, plan_to_play, sit
from kabale.advice.core.tidying import copy_moves
from kabale.advice.limits import CASUAL_DEPTH, CASUAL_TRIES, WHIM
from kabale.native.arena import Arena, close_arena, has_memory, open_arena, scratch
from kabale.native.board import cards_of, commit
from kabale.native.finder import legal_moves
from kabale.native.host import obtain, release
from kabale.native.jit import inlined, native
from kabale.native.memory import WORD, Ints
from kabale.native.records import Board
from kabale.native.steps import play
from kabale.native.unit import Unit
from kabale.native.workbench import copy_position, new_board

_TABLES = 12  # an estimate's layers take most of the room
_PURSE = list(Request.__annotations__).index("memory")


@native
def serve(address: int, question: int, unused: int) -> int:
    request = Request(address)
    if question == asked.FORGET:
        release(request.line.address)
    elif has_memory(_least_memory(request, question)):
        arena = open_arena(Ints(address) + _PURSE)
        _answer(request, arena, question)
        close_arena(arena)
    else:
        request.limit = asked.MEMORY
    return 0


@inlined
def _least_memory(request: Request, question: int) -> int:
    """More than all that is taken on trust: the boards, lists and planners."""
    plan = request.study.wins
    table = (len(plan.piles) + 1) * (plan.game.card_count + 2 * WORD * WORD)
    lists = 32 * (_TABLES * table + WORD * most_options(plan))
    return lists + (2 * MOST_ROOM if question else 0) + (1 << 21)


@inlined
def _answer(request: Request, arena: Arena, question: int) -> None:
    start = new_board(arena, request.study.wins.game, True)
    history = lay_out(start, request.given)
    if question == asked.SOLVE:
        quest = pursue(request, arena, start, request.choice, request.most_states, 0)
        request.answer, request.limit, request.states = quest.verdict, quest.limit, quest.states
        request.is_best = quest.is_best
        _give(request, arena, start, quest.moves, len(quest.moves))
        return
    if question == asked.RATE:
        request.answer = rate(request, arena, start)
        return
    seat = sit(request, arena, start)
    if question == asked.PLAY:
        _play(seat)
        request.answer, request.score, request.choices = seat.is_won, seat.score, seat.choices
        _give(request, arena, start, seat.log, seat.played)
    elif question == asked.HINT:
        _catch_up(seat, history)
        move = next_move(seat)
        seat.line[0] = move
        _give(request, arena, seat.board, seat.line, 1 if move else 0)
    elif question == asked.FINISH:
        find_finish(seat)
        _give(request, arena, start, seat.line, seat.length)
    else:
        request.answer = is_dead_end(seat)


@inlined
def lay_out(board: Board, given: Ints) -> Ints:
    """Returns what follows the position."""
    for counter in range(len(board.counters)):
        board.counters[counter] = given[counter]
    given = given + len(board.counters)
    for pile in range(board.pile_count):
        cards, board.sizes[pile] = cards_of(board, pile), given[0]
        for at in range(given[0]):
            card = given[1 + at]
            cards[at] = card if card >= -SEEN else card + SEEN
            cards[board.marks_at + at] = UNSEEN if -SEEN <= card < 0 else KNOWN
        given = given + (1 + given[0])
    commit(board)
    return given


@inlined
def _play(seat: Seat) -> None:
    request = seat.request
    if request.choice == asked.RANDOM:
        play_at_random(seat)
    elif request.choice == asked.CASUAL:
        play_casually(seat, CASUAL_DEPTH, CASUAL_TRIES, WHIM if request.salt else 0, request.salt)
    else:
        open_book(seat)
        move = next_move(seat)
        while move and not request.limit and choose(seat, move):
            note_move(seat)
            move = next_move(seat)


@inlined
def _catch_up(seat: Seat, history: Ints) -> None:
    open_book(seat)
    for at in range(seat.request.played):
        move = history[at]
        if seat.request.by_place:
            move = seat.eye.moves[move] if move < legal_moves(seat.board, seat.eye.moves) else 0
        if not move or not make_real(seat, move):
            seat.request.limit = asked.ENDLESS
            seat.request.work = 0
            return
        note_move(seat)


@native
def _give(request: Request, arena: Arena, start: Board, moves: Ints, count: int) -> None:
    """The line outlives the arena."""
    request.line = Ints(obtain(count * WORD) if count else 0)
    request.length = count if request.line.address else 0
    copy_moves(request.line, moves, request.length)
    if request.by_place:
        board = new_board(arena, plan_to_play(request).game, False)
        legal = scratch(arena, board.game.most_moves)
        copy_position(board, start)
        for at in range(request.length):
            for place in range(legal_moves(board, legal)):
                request.line[at] = place if legal[place] == moves[at] else request.line[at]
            play(board, moves[at])


CORE = Unit("core", serve)
