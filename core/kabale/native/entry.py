"""What Python asks of the engine: to do one thing to every board of a batch."""

from __future__ import annotations

from kabale.native.board import commit, restore
from kabale.native.dealer import deal
from kabale.native.finder import legal_moves
from kabale.native.jit import inlined, native
from kabale.native.memory import Bytes, Ints, Record
from kabale.native.records import Board
from kabale.native.referee import is_won, score_of
from kabale.native.steps import play
from kabale.native.unit import Unit

DEAL, STEP, REVIEW = range(3)
ALL_DONE = -1


class Batch(Record):
    """Many positions of one game. Each array has a row for each, and one board visits them."""

    board: Board
    count: int
    cards: Bytes
    sizes: Ints
    counters: Ints
    counter_count: int
    orders: Bytes  # shuffled packs, or null if the engine shuffles
    given: Ints  # the deal number or the move for each position
    played: Bytes
    moves: Ints
    move_counts: Ints
    won: Bytes
    scores: Ints


@inlined
def visit(batch: Batch, at: int) -> None:
    """Make the batch's board work on one of the positions. Nothing is copied."""
    board = batch.board
    board.cards = batch.cards + at * 2 * board.marks_at
    board.sizes = batch.sizes + at * (board.pile_count + 1)
    board.counters = batch.counters + at * batch.counter_count
    board.is_endless = 0
    commit(board)


@inlined
def _is_listed(batch: Batch, at: int, move: int) -> bool:
    """A word from Python may be anything, and only those in the list are safe to play."""
    moves = batch.moves + at * batch.board.game.most_moves
    for each in range(batch.move_counts[at]):  # noqa: SIM110
        if moves[each] == move:
            return True
    return False


@native
def review(batch: Batch, at: int) -> None:
    """Note the moves, the win and the score of the position that is being visited."""
    board = batch.board
    batch.move_counts[at] = legal_moves(board, batch.moves + at * board.game.most_moves)
    batch.won[at], batch.scores[at] = 1 if is_won(board) else 0, score_of(board)


@native
def _serve(address: int, request: int, argument: int) -> int:
    """Returns the position at which the rules proved faulty, or else `ALL_DONE`."""
    batch = Batch(address)
    board = batch.board
    if request == REVIEW:
        visit(batch, argument)
        review(batch, argument)
        return ALL_DONE
    for at in range(batch.count):
        given = batch.given[at]
        if request == DEAL and given >= 0:
            visit(batch, at)
            size = len(board.game.opening.cards) if batch.orders.address else 0
            if not deal(board, given, batch.orders + at * size):
                review(batch, at)
                return at
            review(batch, at)
        elif request == STEP and _is_listed(batch, at, given):
            visit(batch, at)
            play(board, given)
            if board.is_endless:
                restore(board)
                return at
            batch.played[at] = 1
            review(batch, at)
    return ALL_DONE


ENGINE = Unit("engine", _serve)
