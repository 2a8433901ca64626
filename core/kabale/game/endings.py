"""Games whose end is certain from what the player knows: dead ends, and wins to be cashed in."""

from __future__ import annotations

from collections import deque

from kabale.game.measures import distance
from kabale.game.outlook import Outlook
from kabale.kernel import Move
from kabale.kernel.analysis.footprint import peeks
from kabale.kernel.internal import may_advance, tables_of
from kabale.kernel.moves import DEAL

_MOST_POSITIONS = 500
_MOST_FINISHING_MOVES = 3000


def is_dead_end(start: Outlook) -> bool:
    """Whether a search proves that no play can win, get nearer, score or show an unseen card."""
    if _rests_on_unseen(start):
        return False
    gap, score = distance(start.position), start.position.score() or 0
    reached, waiting = {start}, deque([start])
    while waiting:
        outlook = waiting.popleft()
        for move in outlook.position.legal_moves():
            after = outlook.after(move)
            if after in reached:
                continue
            position = after.position
            if not after.certain or len(reached) == _MOST_POSITIONS or position.is_won():
                return False
            if distance(position) < gap or (position.score() or 0) > score:
                return False
            reached.add(after)
            waiting.append(after)
    return True


def finishing_moves(outlook: Outlook) -> list[Move]:
    """Moves that win by nothing but sending cards home and dealing, or none."""
    if _rests_on_unseen(outlook):
        return []
    moves: list[Move] = []
    reached = set()
    while outlook.certain:
        if outlook.position.is_won():
            return moves
        move = _move_home(outlook)
        if move is None or outlook in reached or len(moves) == _MOST_FINISHING_MOVES:
            break
        reached.add(outlook)
        moves.append(move)
        outlook = outlook.after(move)
    return []


def _move_home(outlook: Outlook) -> Move | None:
    position = outlook.position
    gap, legal = distance(position), position.legal_moves()
    for move in legal:
        if may_advance(position.rules, move):
            after = position.apply(move)
            if distance(after) < gap or after.is_won():
                return move
    return DEAL if DEAL in legal else None


def _rests_on_unseen(outlook: Outlook) -> bool:
    """Whether the stand-ins for unseen cards could decide what a move does."""
    return any(map(any, outlook.unseen)) and peeks(tables_of(outlook.position.rules))
