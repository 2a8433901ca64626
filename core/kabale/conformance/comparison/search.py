"""Searching for a play after which two rule sets disagree."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from kabale.conformance.comparison.agreement import Agreement
from kabale.conformance.mappings import counters_shown, is_counter, table_difference
from kabale.conformance.positions import refusal_of
from kabale.conformance.results import Fault
from kabale.conformance.seeded.arranging import arranged_line
from kabale.conformance.seeded.lines import GAMES_KEPT, Line, Played, played, shrink
from kabale.kernel.errors import IllegalMove, KabaleError, PositionError
from kabale.kernel.internal import is_readable
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position, Rules

_DEAL_STEPS, _ARRANGED_STEPS = 150, 25


@dataclass(frozen=True)
class Disagreement:
    """A line of play, how two sides differ at its end, and what the first side says there."""

    line: Line
    cause: str
    claims: dict[str, Any]

    def scenario(self, name: str) -> str:
        return self.line.scenario(name, self.claims)


class Comparer:
    """Plays seeded games by one rule set, once, and has any number of others follow them."""

    def __init__(
        self,
        rules: Rules,
        deals: int,
        arranged: int,
        names: tuple[str, str] = ("the spec", "the mutant"),
    ) -> None:
        self._rules = rules
        self._deals = deals
        self._arranged = arranged
        self._names = names
        self._games: dict[tuple[int, bool], tuple[Line, Played] | None] = {}
        self.positions = 0

    def disagreement(self, other: Rules, tries: int) -> Disagreement | None:
        """The shortest of the first few."""
        found = [self.shrunk(other, line) for line in self.lines_apart(other, tries)]
        return min(found, key=lambda each: len(each.line.moves), default=None)

    def lines_apart(self, other: Rules, most: int) -> list[Line]:
        """Lines that end in a difference. Those of real deals are better than those arranged."""
        agreed = Agreement.between(self._rules, other)
        for games in self._dealt_games(), self._arranged_games(other):
            faults = (found for game in games if (found := self._follow(agreed, *game)))
            if lines := list(islice(faults, most)):
                return lines
        return []

    def _dealt_games(self) -> Iterator[tuple[Line, Played]]:
        yield from filter(None, (self._game(n, False) for n in range(1, self._deals + 1)))

    def _arranged_games(self, other: Rules) -> Iterator[tuple[Line, Played]]:
        for seed in range(1, self._arranged + 1):
            # The other rules may build what these never would.
            game = self._arranged_game(other, seed) if seed % 5 == 0 else self._game(seed, True)
            if game:
                yield game

    def _game(self, seed: int, is_arranged: bool) -> tuple[Line, Played] | None:
        if (seed, is_arranged) in self._games:
            return self._games[seed, is_arranged]
        if is_arranged:
            game = self._arranged_game(self._rules, seed)
        else:
            game = Line(seed), played(Line(seed), self._rules, seed, _DEAL_STEPS)
        if seed <= GAMES_KEPT:
            self._games[seed, is_arranged] = game
        return game

    def _arranged_game(self, arranger: Rules, seed: int) -> tuple[Line, Played] | None:
        try:
            line = _suited(arranged_line(arranger, seed), self._rules)
        except KabaleError:
            return None
        usual = self._game(seed, True) if arranger is not self._rules else None
        if usual and usual[0] == line:
            return usual
        game = played(line, self._rules, seed, _ARRANGED_STEPS)
        return (line, game) if game else None

    def _follow(self, agreed: Agreement, line: Line, game: Played) -> Line | None:
        """The line up to the first position of a game at which the other differs."""
        moves: list[Move] = []
        try:
            theirs = _suited(line, agreed.other).opening(agreed.other)
        except KabaleError:
            # A deal that the other cannot make is a difference. An arrangement is not.
            return line if isinstance(line.start, int) and self._fault(agreed, line) else None
        with suppress(KabaleError):
            for ours, move in game:
                self.positions += 1
                if self._difference(agreed, ours, theirs):
                    break
                if move is None:
                    return None
                moves.append(move)
                theirs = theirs.apply(move)
        line = Line(line.start, tuple(moves))
        return line if self._fault(agreed, line) else None

    def shrunk(self, other: Rules, line: Line) -> Disagreement:
        """One of the `lines_apart`, cut down. That takes far longer than finding it."""
        agreed = Agreement.between(self._rules, other)
        fault = first = self._fault(agreed, line) or Fault("they differ, but not every time")

        def shows(trial: Line) -> bool:
            nonlocal fault
            found = self._fault(agreed, trial)
            if found is None or found.claims.keys() != first.claims.keys():
                return False
            fault = found
            return True

        line = shrink(line, self._rules, shows)
        return Disagreement(line, fault.cause, fault.claims)

    def _fault(self, agreed: Agreement, line: Line) -> Fault | None:
        ours, theirs = _end(line, self._rules), _end(line, agreed.other)
        if isinstance(ours, Position) and isinstance(theirs, Position):
            return self._difference(agreed, ours, theirs)
        for name, end, other_end in zip(self._names, (ours, theirs), (theirs, ours), strict=True):
            # A line that one side refuses is no line of both: they differed before its end.
            if isinstance(other_end, Position) and not isinstance(end, IllegalMove | PositionError):
                return Fault(f"{name} fails: {end}", {"won": other_end.is_won()})
        return None

    def _difference(self, agreed: Agreement, ours: Position, theirs: Position) -> Fault | None:
        first, second = self._names
        is_same = agreed.covers(ours, theirs)
        if not is_same and (
            fault := table_difference(ours.to_dict(), theirs.to_dict(), self._names)
        ):
            return fault
        if (
            not (is_same and agreed.has_moves_of(ours))
            and ours.legal_moves() != theirs.legal_moves()
        ):
            for move in sorted({*ours.legal_moves()} ^ {*theirs.legal_moves()}):
                if refusal := refusal_of(theirs, move):
                    cause = f"{first} allows {move}, but {second} refuses it: {refusal}"
                    return Fault(cause, {"legal": [str(move)]})
                cause = f"{second} allows {move}, but {first} refuses it: {refusal_of(ours, move)}"
                if is_readable(ours.rules, move):
                    return Fault(cause, {"illegal": [str(move)]})
                return Fault(cause, {"moves": list(map(str, ours.legal_moves()))})
        if not (is_same and agreed.wins) and ours.is_won() != theirs.is_won():
            winner, loser = (first, second) if ours.is_won() else (second, first)
            return Fault(f"{winner} calls it won, but {loser} does not", {"won": ours.is_won()})
        if not (is_same and agreed.scores) and ours.score() != theirs.score():
            one, other = ("nothing" if p.score() is None else p.score() for p in (ours, theirs))
            claims = {"won": ours.is_won()} if ours.score() is None else {"score": one}
            return Fault(f"{first} scores {one}, but {second} scores {other}", claims)
        return None


def _suited(line: Line, rules: Rules) -> Line:
    """The line without the counters that these rules do not keep."""
    if isinstance(line.start, int):
        return line
    kept = counters_shown(rules)
    start = {
        key: value for key, value in line.start.items() if key in kept or not is_counter(key, value)
    }
    return Line(start, line.moves)


def _end(line: Line, rules: Rules) -> Position | KabaleError:
    try:
        end = _suited(line, rules).end(rules)
        end.legal_moves()
        end.is_won()
    except KabaleError as error:
        return error
    return end
