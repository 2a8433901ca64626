"""The slow expert, which checks the plain hint by small searches.

The real position is never searched. Its unseen cards are dealt afresh, several ways, and a move
is judged by how many of those samples it leaves winnable.
"""

from __future__ import annotations

from collections import Counter

from kabale.game import Game
from kabale.game.internal import history_of
from kabale.game.outlook import Outlook
from kabale.kernel import Move
from kabale.solver.budget import Budget
from kabale.solver.following import Follower, Line
from kabale.solver.sampling import Searcher, is_open, samples

_MOST_RIVALS = 2
_LINES = 5  # how many of them a hint can afford to work out


class Voter:
    """Advice about the present position of a game."""

    def __init__(self, game: Game, budget: Budget) -> None:
        self._follower = Follower(history_of(game))
        self._searcher = Searcher(game.rules, budget)
        self._outlook, self._fresh = self._follower.outlook, self._follower.fresh
        self._natural = game.hint()  # what a player would do without searching

    def hint(self) -> Move | None:
        natural = self._natural
        if not is_open(self._outlook) and natural in self._fresh:
            return self._vote(natural)
        return self._follower.next_move(self._line) or natural

    def _vote(self, natural: Move) -> Move:
        """The natural move, unless a rival keeps clearly more of the samples winnable."""
        worlds = list(samples(self._outlook, self._searcher.samples))
        states = self._searcher.states // ((1 + _MOST_RIVALS) * len(worlds))
        after = [self._searcher.solve(world.apply(natural), states) for world in worlds]
        thrown_away = [
            self._searcher.solve(world, states).moves
            for world, result in zip(worlds, after, strict=True)
            if result.verdict == "unwinnable"
        ]
        rivals = Counter(line[0] for line in thrown_away if line and line[0] in self._fresh)
        best, best_lead = natural, 0
        for rival, _ in rivals.most_common(_MOST_RIVALS):
            # Only proofs count: that one search ran out of states says little about the move.
            lead = sum(
                _lead(self._searcher.solve(world.apply(rival), states).verdict, result.verdict)
                for world, result in zip(worlds, after, strict=True)
                if result.verdict != "unknown"
            )
            if lead > best_lead and not self._searcher.is_spent():
                best, best_lead = rival, lead
        return best

    def _line(self, outlook: Outlook) -> Line:
        """Moves that won from that point, in the first sample that was won."""
        count = 1 if is_open(outlook) else self._searcher.samples // 2
        for world in samples(outlook, count):
            if line := self._searcher.solve(world, self._searcher.states // (_LINES * count)).moves:
                return line
        return ()


def _lead(rival: str, natural: str) -> int:
    return {("winnable", "unwinnable"): 1, ("unwinnable", "winnable"): -1}.get((rival, natural), 0)
