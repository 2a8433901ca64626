"""Better lines from the kernel: without detours, shorter, or for a higher score."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, count

from kabale.kernel import IllegalMove, Move, Position
from kabale.kernel.internal import essential_position, stacks_of
from kabale.kernel.play.kinds import ACTIONS, SETS, kind_of
from kabale.solver.budget import Budget
from kabale.solver.result import Aim, Limit, Result
from kabale.solver.search import kernel_search
from kabale.solver.search.kernel_search import Estimate
from kabale.solver.search.replay import end_of, highest_worth, worth

Line = tuple[Move, ...]
Trail = tuple["Trail", Move] | None

_REACH = 200  # the two halves of a detour are no more moves apart
_STATE_BYTES, _PILE_BYTES = 1000, 24


def search(start: Position, budget: Budget, prune: bool, aim: Aim) -> Result:
    """The slow search's verdict, and then as good a line as the rest of the budget finds."""
    found = kernel_search.search(start, budget.half() if aim == "score" else budget, prune)
    if found.verdict == "winnable":
        end_of(start, found.moves, must_win=True)
        found = replace(found, moves=tidy(essential_position(start), found.moves))
    if aim == "win" or (aim == "short" and found.verdict != "winnable"):
        return found
    return _Betterment(start, found, budget, aim).result()


def tidy(start: Position, line: Line) -> Line:
    """The line with its detours taken out, as in the compiled search. It ends where it did."""
    before = None
    while line != before:
        before, at = line, 0
        path = list(accumulate(line, Position.apply, initial=start))
        places = {position: place for place, position in enumerate(path)}
        kept: list[Move] = []
        while at < len(line):
            end, moves = max(_ways_on(path, places, line, at), key=lambda w: w[0] - len(w[1]))
            at = end
            kept += moves
        line = tuple(kept)
    return line


def _ways_on(
    path: Sequence[Position], places: dict[Position, int], line: Line, at: int
) -> Iterator[tuple[int, Line]]:
    """Later places in the line, each with moves that lead there from this one."""
    yield at + 1, line[at : at + 1]
    if places[path[at]] > at:
        yield places[path[at]], ()
    for move in path[at].legal_moves():
        if (end := places.get(path[at].apply(move), 0)) > at:
            yield end, (move,)
    via, cards = line[at].target, 0
    for last, move in enumerate(line[at : at + _REACH], at):
        cards += move.size * ((move.target == via) - (move.source == via)) * _is_of_cards(move)
        if cards <= 0:
            for instead in (line[at].source, move.target) if last > at else ():
                moves = _rerouted(line[at : last + 1], via, instead)
                if _leads_to(path[at], moves, path[last + 1]):
                    yield last + 1, moves
            return


def _is_of_cards(move: Move) -> bool:
    return kind_of(move) not in (ACTIONS, SETS)


def _rerouted(moves: Line, via: str, instead: str) -> Line:
    """With one pile for another. Moves that then go nowhere drop out."""
    names = {via: instead}
    changed = (
        Move(names.get(m.source, m.source), names.get(m.target, m.target), m.size)
        if _is_of_cards(m)
        else m
        for m in moves
    )
    return tuple(m for m in changed if m.source != m.target or not _is_of_cards(m))


def _leads_to(position: Position, moves: Line, end: Position) -> bool:
    try:
        for move in moves:
            position = position.apply(move)
    except IllegalMove:
        return False
    return position == end


class _Betterment:
    """A search that takes no shortcut, and expands the best position of each depth in turn."""

    def __init__(self, start: Position, found: Result, budget: Budget, aim: Aim) -> None:
        self.is_short, self.budget, self.spent = aim == "short", budget, found.states
        self.start = essential_position(start) if self.is_short else start
        self.verdict, self.moves = found.verdict, found.moves
        self.best, self.ceiling = worth(start), highest_worth(start)
        if not self.is_short:
            reached = worth(end_of(start, found.moves, must_win=False))
            self.best, self.moves = max(reached, self.best), found.moves * (reached > self.best)

    def result(self) -> Result:
        limit = self._search()
        verdict = "unwinnable" if self.verdict == "unknown" and not limit else self.verdict
        return Result(verdict, self.moves, self.spent, limit=limit, proved_best=not limit)

    def _search(self) -> Limit | None:
        depths, estimate, ages = {self.start: 0}, Estimate(self.start), count(0, -1)
        levels: list[list[tuple[int, int, int, Position, Trail]]] = [[(0, 0, 0, self.start, None)]]
        most = self.budget.memory // (_STATE_BYTES + _PILE_BYTES * len(stacks_of(self.start)))
        while any(levels) and not self._is_proved():
            for depth, level in enumerate(levels, 1):
                if not level:
                    continue
                *_, position, trail = heapq.heappop(level)
                if position.is_won() or (self.is_short and depth >= len(self.moves)):
                    continue
                for move in position.legal_moves():
                    if limit := self.budget.interruption():
                        return limit
                    known = depths.get(after := position.apply(move))
                    if known is not None and (known <= depth or not self.is_short):
                        continue
                    if self.spent >= self.budget.states or len(depths) >= most:
                        return "states" if self.spent >= self.budget.states else "memory"
                    depths[after], self.spent = depth, self.spent + 1
                    merit = self._note(after, (trail, move))
                    levels += [[]] * (depth == len(levels))
                    entry = -merit, estimate(after), next(ages), after, (trail, move)
                    heapq.heappush(levels[depth], entry)
        return None

    def _is_proved(self) -> bool:
        return not self.is_short and self.best >= self.ceiling - (self.verdict == "unwinnable")

    def _note(self, position: Position, trail: Trail) -> int:
        """Keep the way to it if that is the best so far, and say what it is worth."""
        is_won = position.is_won()
        merit = 0 if self.is_short else worth(position)
        self.verdict = "winnable" if is_won else self.verdict
        if is_won if self.is_short else merit > self.best:
            moves = []
            while trail:
                trail, move = trail
                moves.append(move)
            line = tuple(reversed(moves))
            if not self.is_short:
                self.best, self.moves = merit, line
            elif len(line) < len(self.moves):
                self.moves = tidy(self.start, line)
        return merit
