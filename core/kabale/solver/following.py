"""Keeping to a plan from one hint to the next, with no memory but the game's own history."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from kabale.game.guard import LoopGuard
from kabale.game.history import Entry
from kabale.game.outlook import Outlook, appearance
from kabale.kernel import Move
from kabale.kernel.play.changes import Reorder

Line = tuple[Move, ...]

_MOST_REPEATS = 2


class Follower:
    """Finds the line that the player is on. A new one at every move would wander."""

    def __init__(self, history: Sequence[Entry]) -> None:
        self._history = history
        self.outlook = Outlook.of(history[-1])
        self.fresh = LoopGuard(history).fresh_moves()

    def next_move(self, line_from: Callable[[Outlook], Line]) -> Move | None:
        """The next move of a line that the player is on, or else of a new one."""
        for start in self._starts():
            played = tuple(entry.move for entry in self._history[start + 1 :])
            while line := line_from(Outlook.of(self._history[start])):
                if played[: len(line)] != line:
                    break
                start, played = start + len(line), played[len(line) :]  # the next begins here
            if line and line[: len(played)] == played and self._may_play(line[len(played)]):
                return line[len(played)]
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

    def _may_play(self, move: Move) -> bool:
        """The loop guard. A line may retrace the player's steps, but not again and again."""
        if move in self.fresh:
            return True
        if move not in self.outlook.position.legal_moves():
            return False
        if not self.outlook.after(move).certain:
            return False
        here = appearance(self.outlook.position)
        repeats = sum(
            after.move == move and appearance(before.position) == here
            for before, after in pairwise(self._history)
        )
        return repeats < _MOST_REPEATS


def _foreseen(before: Entry, after: Entry) -> bool:
    shuffled = any(isinstance(change, Reorder) for change in after.changes)
    return before.seen == after.seen and not shuffled
