"""Games whose end is certain from what the player knows: dead ends, and wins to be cashed in."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from kabale.advice.limits import DEAD_END_POSITIONS, FINISHING_POSITIONS
from kabale.game.outlook import Outlook, distance
from kabale.game.search import Search, classes_of, key_of
from kabale.kernel import Move, Position
from kabale.kernel.analysis.counters import tallies
from kabale.kernel.analysis.destinations import belonging, unforgiving
from kabale.kernel.analysis.footprint import peeks
from kabale.kernel.internal import may_advance, stacks_of, tables_of
from kabale.kernel.moves import DEAL


def is_dead_end(start: Outlook) -> bool:
    """Whether a search proves that no play can win, get nearer, score or show an unseen card.

    A tally, such as a count of moves, makes every position new. It is left out, and then the proof
    needs more: that no move at all raises the score.
    """
    if _has_misplaced_card(start.position):
        return True
    if _rests_on_unseen(start):
        return False
    gap, score, search = distance(start.position), start.position.score() or 0, Search(start)
    for node in search:
        position = node.outlook.position
        if not node.outlook.certain or len(search.depths) > DEAD_END_POSITIONS:
            return False
        if position.is_won() or distance(position) < gap or (position.score() or 0) > score:
            return False
        if tallies(tables_of(position.rules)) and _can_score(position):
            return False
        search.queue(node, node.depth)
    return True


def _has_misplaced_card(position: Position) -> bool:
    """Whether a foundation is bound to end in a card that the win does not want there."""
    tables, stacks = tables_of(position.rules), stacks_of(position)
    tops = ((at, top) for at in unforgiving(tables) for top in stacks[at][-1:])
    return any(top >= 0 and not belonging(tables, at) >> top & 1 for at, top in tops)


def _can_score(position: Position) -> bool:
    scores = (position.apply(move).score() or 0 for move in position.legal_moves())
    return any(score > (position.score() or 0) for score in scores)


def finishing_moves(start: Outlook) -> list[Move]:
    """Moves that win by nothing but coming nearer to the win and dealing, or none.

    No choice may be left that matters: at each step, every other advance must win as well.
    """
    finisher = _Finisher()
    line = [] if _rests_on_unseen(start) else finisher.go_home(start) or []
    for outlook, _ in line:
        if any(finisher.go_home(after) is None for _, after in _advances(outlook)):
            return []
    return [move for _, move in line]


class _Finisher:
    def __init__(self) -> None:
        self._met: set[Hashable] = set()  # by lines that won
        self._scores: set[int | None] = set()

    def go_home(self, outlook: Outlook) -> list[tuple[Outlook, Move]] | None:
        """Make the first advance, or else deal, until a win as good as the first is certain."""
        line: list[tuple[Outlook, Move]] = []
        keys: set[Hashable] = set()
        # Finding the like piles takes long in some games, and the first line seldom wins.
        classes = classes_of(tables_of(outlook.position.rules)) if self._scores else None
        while outlook.certain:
            position, key = outlook.position, key_of(outlook.position, classes, True)
            if position.is_won():
                self._scores.add(position.score())
            if position.is_won() or key in self._met:
                classes = classes_of(tables_of(position.rules))
                self._met.update(key_of(each.position, classes, True) for each, _ in line)
                return line if len(self._scores) == 1 else None
            if key in keys or len(self._met) + len(keys) == FINISHING_POSITIONS:
                break
            keys.add(key)
            move = next((move for move, _ in _advances(outlook)), DEAL)
            if move not in position.legal_moves():
                break
            line.append((outlook, move))
            outlook = outlook.after(move)
        return None


def _advances(outlook: Outlook) -> Iterator[tuple[Move, Outlook]]:
    position, gap = outlook.position, distance(outlook.position)
    hides_win = gap == 0  # only a plugin's condition, which has no distance, is left to meet
    for move in position.legal_moves():
        if may_advance(position.rules, move):
            after = outlook.after(move)
            if distance(after.position) < gap or (hides_win and after.position.is_won()):
                yield move, after


def _rests_on_unseen(outlook: Outlook) -> bool:
    """Whether the stand-ins for unseen cards could decide what a move does."""
    return outlook.has_unseen() and peeks(tables_of(outlook.position.rules))
