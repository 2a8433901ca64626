"""Hints on the kernel. They follow plans, and guard against loops, as `advice.core.hints` does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from numbers import Real

from kabale.advice.core.asked import window_start
from kabale.advice.limits import IDLE_SHUFFLES, MOST_REPEATS
from kabale.game.history import Entry
from kabale.game.outlook import Outlook, appearance, distance, masked
from kabale.game.planning import Stop, plan
from kabale.game.search import Line
from kabale.kernel import Move, PluginError
from kabale.kernel.analysis.footprint import peeks
from kabale.kernel.internal import adviser_of, counters_of, stacks_of, tables_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.moves import DEAL
from kabale.kernel.play.changes import Reorder

_GLANCE = 12  # moves


class Hinter:
    """Advice about the last position of a history."""

    def __init__(self, history: Sequence[Entry], stop: Stop | None = None) -> None:
        self._history, self._stop = history[window_start(len(history) - 1) :], stop
        self._outlook = Outlook.of(history[-1])

    def hint(self) -> Move | None:
        adviser = adviser_of(self._outlook.position.rules)
        if adviser is None:
            return self.planned_move()
        ratings = {move: self._rating(adviser, move) for move in self.fresh_moves()}
        if good := [move for move, rating in ratings.items() if rating > 0]:
            return max(good, key=ratings.__getitem__)
        planned = self.planned_move()
        is_new = planned is not None and not self._repeats(planned)
        return planned if planned and is_new and self._rating(adviser, planned) > 0 else None

    def planned_move(self) -> Move | None:
        for start in self._starts():
            played = tuple(entry.move for entry in self._history[start + 1 :])
            while (line := self._plan(start)) and played[: len(line)] == line:
                start, played = start + len(line), played[len(line) :]  # the next begins here
            if line and line[: len(played)] == played:
                move = line[len(played)]
                if self._may_play(move, is_last=len(played) + 1 == len(line)):
                    return move
        return None

    def glance(self) -> Move | None:
        """For a player who cannot wait for any analysis: the best of a few moves to new tables."""
        position = self._outlook.position
        shown = {tuple(map(masked, stacks_of(entry.position))) for entry in self._history}
        gaps = {}
        legal = self._history[-1].position.legal_moves()  # a rule may have read a stand-in
        for move in [move for move in position.legal_moves() if move in legal][:_GLANCE]:
            after = position.apply(move)
            if tuple(map(masked, stacks_of(after))) not in shown and not after.is_lost():
                gaps[move] = distance(after)
        return min(gaps, key=gaps.__getitem__, default=None)

    def fresh_moves(self) -> Iterator[Move]:
        """Those that lead somewhere new. Any play that is made of such moves comes to an end."""
        shown = {appearance(entry.position) for entry in self._history}
        for move in self._outlook.position.legal_moves():
            after = self._outlook.after(move)
            is_new = not after.certain or appearance(after.position) not in shown
            if is_new and not self._repeats(move) and self._may_play(move, is_last=False):
                yield move

    def _starts(self) -> Iterator[int]:
        first = now = len(self._history) - 1
        times = {self._history[now].position: 1}
        while first and not _teaches(self._history[first - 1], self._history[first]):
            before = self._history[first - 1].position
            times[before] = times.get(before, 0) + 1
            if times[before] > MOST_REPEATS:
                break
            first -= 1
        anchor = first
        while first and not _teaches(self._history[first - 1], self._history[first]):
            first -= 1
        since = now - first
        starts = (first + (since >> bit << bit) for bit in range(since.bit_length(), -1, -1))
        return (start for start in dict.fromkeys(starts) if start >= anchor)

    def _plan(self, start: int) -> Line:
        outlook = Outlook.of(self._history[start])
        if not (finished := _finished_plans(outlook)):
            line = plan(outlook, self._stop)
            if self._stop and self._stop():
                return line
            finished.append(line)
        return finished[0]

    def _may_play(self, move: Move, is_last: bool) -> bool:
        position = self._history[-1].position
        if move not in position.legal_moves():
            return False
        after = self._outlook.attempt(move)
        shuffles = after is not None and counters_of(after)[SEED] != 0
        if shuffles and (self._idle_shuffles() >= IDLE_SHUFFLES or self._has_only_dealt()):
            return False
        is_guarded = is_last or peeks(tables_of(position.rules))
        return not is_guarded or self._repeats(move) < MOST_REPEATS

    def _repeats(self, move: Move) -> int:
        """How often the move has been made from a table that looked like this."""
        here, steps = appearance(self._outlook.position), pairwise(self._history)
        return sum(b.move == move and appearance(a.position) == here for a, b in steps)

    def _idle_shuffles(self) -> int:
        idle, nearest, best = 0, float("inf"), -float("inf")
        for entry in self._history:
            gap, score = distance(entry.position), entry.position.score() or 0
            idle = 0 if gap < nearest or score > best else idle + _has_shuffled(entry)
            nearest, best = min(nearest, gap), max(best, score)
        return idle

    def _has_only_dealt(self) -> bool:
        """Whether a whole pass of a stock that goes round for ever has played nothing."""
        last = next(
            (each for each in self._history[:0:-1] if each.redeal or each.move != DEAL), None
        )
        is_endless = tables_of(self._outlook.position.rules).passes is None
        return is_endless and (last.redeal if last else len(self._history) > 1)

    def _rating(self, adviser: Plugged, move: Move) -> float:
        rating = adviser(self._outlook.position, move)
        if not isinstance(rating, Real):
            raise PluginError(f"the adviser {adviser.name} returned no number")
        return float(rating)


@lru_cache(maxsize=256)
def _finished_plans(outlook: Outlook) -> list[Line]:
    """Room for the plan from there. It saves time, and changes no answer."""
    return []


def _teaches(before: Entry, after: Entry) -> bool:
    return before.seen != after.seen or _has_shuffled(after)


def _has_shuffled(entry: Entry) -> bool:
    return any(isinstance(change, Reorder) for change in entry.changes)
