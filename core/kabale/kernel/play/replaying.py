"""Judges and plays a long line of moves. The plainest are known to be legal from two lookups."""

from __future__ import annotations

from collections.abc import Iterable

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.passing import fixed_mask
from kabale.kernel.ir.conditions import NEVER
from kabale.kernel.ir.tables import Lift, Tables
from kabale.kernel.moves import Move
from kabale.kernel.play import quick_moves
from kabale.kernel.play.board import Board
from kabale.kernel.play.kinds import kind_of
from kabale.kernel.play.memo import Memo

# A move that is legal if the target wants its lead card, and that sets nothing off: its source,
# target and size; the leads that the target takes on each top card, face up or down, and when it is
# empty; the most cards with which it still has room; and the lift, if that has more to ask.
_Plain = tuple[int, int, int, tuple[int, ...], int, int, Lift | None]


def replay(board: Board, moves: Iterable[Move]) -> Board | None:
    """The board after the moves, or None if the referee refuses one."""
    plain_moves, stacks, is_settled = _plain_moves(board.tables), board.stacks, False
    for move in moves:
        if is_settled and (plain := plain_moves[move]):
            source, target, size, fits, starts, most_held, lift = plain
            giver, taker = stacks[source], stacks[target]
            left = len(giver) - size
            if (
                left >= 0
                and (lead := giver[left]) >= 0
                and (fits[taker[-1]] if taker else starts) >> lead & 1
                and len(taker) <= most_held
                and (not left or giver[left - 1] >= 0)
                and (lift is None or _lifts(board, lift, source, target, giver[left:]))
            ):
                stacks[source], stacks[target] = giver[:left], taker + giver[left:]
                continue
        board, kind = Board(board.book, stacks, board.counters), kind_of(move)
        if board.is_lost() or not (rule := kind.judge(board, move)):
            return None
        kind.apply(board, move, rule)
        board.settle()
        stacks, is_settled = board.stacks, True
    return board


def _lifts(board: Board, lift: Lift, source: int, target: int, cards: tuple[int, ...]) -> bool:
    board.source, board.target, board.size = source, target, len(cards)
    return not board.lift_fault(lift, cards)


@fact
def _plain_moves(tables: Tables) -> Memo[Move, _Plain | None]:
    planner, kinds = quick_moves.Planner(tables), len(tables.deck.cards)

    def plain(move: Move) -> _Plain | None:
        if move.is_deal or tables.lose.test != NEVER or not (plan := planner.plan(move)):
            return None
        source, target, size, _ = plan
        giver, taker = tables.piles[source], tables.piles[target]
        if giver.may_be_blocked or taker.may_be_blocked:
            return None
        leaves = quick_moves.may_leave(giver, size) and quick_moves.surely_leaves(giver, size)
        arrives = quick_moves.may_arrive(taker, source, size) and source != target
        if not leaves or not arrives or not quick_moves.surely_arrives(taker, size):
            return None
        (lift,), (accept,), only = giver.lifts, taker.accepts, fixed_mask(taker.only.test) or 0
        rows = accept.build.rows if accept.build else (0,) * kinds
        fits = *(row & only for row in rows), *[0] * kinds
        starts = (fixed_mask(accept.empty.test) or 0) & only
        is_free = size == 1 and (not lift.limit or min(map(min, lift.limit.table)) >= 1)
        most_held = taker.capacity - size
        return source, target, size, fits, starts, most_held, None if is_free else lift

    return Memo(plain)
