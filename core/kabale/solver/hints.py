"""Hints checked by search, which use only what the player has seen.

The real position is never searched. Its unseen cards are dealt afresh, several ways, and a move
is judged by how many of those samples it leaves winnable. A hint is a function of the visible
history alone: effort is counted in states, and nothing is remembered between calls.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from kabale.game import Game
from kabale.game.guard import LoopGuard
from kabale.game.history import Entry
from kabale.game.internal import history_of
from kabale.game.outlook import Outlook, appearance
from kabale.kernel import Move
from kabale.kernel.errors import require
from kabale.kernel.play.changes import Reorder
from kabale.solver.budget import Budget
from kabale.solver.sampling import Line, Searcher, is_open, samples

_MOST_RIVALS = 2
_MOST_REPEATS = 2
_LINES = 5  # how many of them a hint can afford to work out


def hint(
    game: Game, *, seconds: float | None = 0.9, stop: Callable[[], object] | None = None
) -> Move | None:
    """A move toward a win, or None. Following these hints always comes to an end.

    This never waits for the compiler: until `prepare` has run, it makes do with a short search on
    the kernel. If `seconds` or `stop` cuts it short, it gives the best move found so far.
    """
    require(game, Game, "hint takes a Game")
    budget = Budget(seconds, stop=stop)
    if game.position.is_won():
        return None
    return _Guide(game, Searcher(game.rules, budget)).hint()


class _Guide:
    """Advice about the present position of a game."""

    def __init__(self, game: Game, searcher: Searcher) -> None:
        self._history = history_of(game)
        self._searcher = searcher
        self._outlook = Outlook.of(self._history[-1])
        self._fresh = LoopGuard(self._history).fresh_moves()
        self._natural = game.hint()  # what a player would do without searching

    def hint(self) -> Move | None:
        natural = self._natural
        if not is_open(self._outlook) and natural in self._fresh:
            return self._vote(natural)
        return self._next_of_a_line() or natural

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

    def _next_of_a_line(self) -> Move | None:
        """The next move of a winning line that the player is on, or else of a new one.

        Two searches may choose opposite ways, so a new line at every move would wander.
        """
        for start in self._starts():
            played = tuple(entry.move for entry in self._history[start + 1 :])
            line = self._line(start)
            if line[: len(played)] == played and line[len(played) :]:
                move = line[len(played)]
                if self._may_play(move):
                    return move
        return None

    def _starts(self) -> Iterator[int]:
        """Where a line may have begun, oldest first.

        The first is the last entry at which the player learnt something. The others clear the
        low bits of the distance from there, so they are few, and each lasts twice as long as the
        one that it replaces.
        """
        first = now = len(self._history) - 1
        while first and _foreseen(self._history[first - 1], self._history[first]):
            first -= 1
        distance = now - first
        bits = range(distance.bit_length(), -1, -1)
        yield from dict.fromkeys(first + (distance >> bit << bit) for bit in bits)

    def _line(self, start: int) -> Line:
        """Moves that won from that point, in the first sample that was won."""
        outlook = Outlook.of(self._history[start])
        count = 1 if is_open(outlook) else self._searcher.samples // 2
        for world in samples(outlook, count):
            if line := self._searcher.solve(world, self._searcher.states // (_LINES * count)).moves:
                return line
        return ()

    def _may_play(self, move: Move) -> bool:
        """The loop guard. A line may retrace the player's steps, but not again and again."""
        if move in self._fresh:
            return True
        if move not in self._outlook.position.legal_moves():
            return False
        if not self._outlook.after(move).certain:
            return False
        here = appearance(self._outlook.position)
        repeats = sum(
            after.move == move and appearance(before.position) == here
            for before, after in pairwise(self._history)
        )
        return repeats < _MOST_REPEATS


def _lead(rival: str, natural: str) -> int:
    return {("winnable", "unwinnable"): 1, ("unwinnable", "winnable"): -1}.get((rival, natural), 0)


def _foreseen(before: Entry, after: Entry) -> bool:
    shuffled = any(isinstance(change, Reorder) for change in after.changes)
    return before.seen == after.seen and not shuffled
