"""Bringing an engine to a position and trying moves there, with a record of all that it did."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from kabale.conformance.engines.evidence import Attempt, Layout, Sight
from kabale.conformance.engines.likeness import essence, renamed, table_fault
from kabale.conformance.engines.remote import Breach, Remote, State, error_text
from kabale.conformance.engines.seating import Seating
from kabale.conformance.mappings import Table, counters_shown, filled, position_of
from kabale.conformance.positions import lacks_cards
from kabale.conformance.seeded.lines import Line
from kabale.kernel.errors import PositionError
from kabale.kernel.internal import tables_of
from kabale.kernel.moves import Move
from kabale.kernel.rules import Rules


class Mishap(NamedTuple):
    """A breach of the protocol, at the end of a line whose last move may be illegal."""

    breach: Breach
    line: Line | None


class Driver:
    """`rules` says which positions can be. They are a variant's once a house rule is known."""

    def __init__(self, rules: Rules, remote: Remote) -> None:
        self.rules = rules
        self.remote = remote
        self.evidence: list[Sight | Layout] = []
        self.mishaps: dict[str, Mishap] = {}  # the first for each op
        self.lists_moves = "legal" in remote.ops or not remote.ops
        self.refuses_partial = False
        self.omitted: frozenset[str] = frozenset()
        self._seating = Seating(rules, remote)
        self._line: Line | None = None
        self._at: Sight | None = None  # where the engine is, if that is known
        self._state = State({}, None, None)  # after the last move that was tried
        self._is_arranged = False

    @contextmanager
    def surviving(self) -> Iterator[None]:
        """A breach of the protocol is noted, and ends only what is inside the `with`."""
        try:
            yield
        except Breach as breach:
            self.mishaps.setdefault(breach.op, Mishap(breach, self._line))
            self.lists_moves &= breach.op != "legal"
            self._at = None

    def deal(self, number: int | None) -> State | None:
        """The engine's deal of this number, or any deal of its own. None if it has no such deal."""
        self._at, self._line, self._is_arranged = None, Line(number) if number else None, False
        if not self.remote.new(**({"deal": number} if number else {}))["ok"]:
            return None
        state = self.remote.state()
        return state if any(state.table.get(pile.name) for pile in self.rules.piles) else None

    def begin(self, start: int | Table | None, is_arranged: bool = False) -> Sight | None:
        """A new game from a deal or a position. None if the engine is not then at a position."""
        if isinstance(start, dict):
            self._is_arranged = is_arranged
            state, start = self._lay(start)
        else:
            state = self.deal(start)
        if state is None:
            return None
        if isinstance(start, dict):
            return self._see(Line(filled(state.table)), state, start)
        try:
            opening = position_of(self.rules, state.table).to_dict()
        except PositionError:
            return None  # the test of the dealer reports it
        self._omits_more(state)
        return self._see(Line(start or filled(state.table)), state, opening)

    def along(self, line: Line) -> Iterator[Sight]:
        """The engine at each position of a line, for as long as it follows."""
        sight = self.begin(line.start)
        if sight is None:
            return
        position = sight.position(self.rules)
        if isinstance(line.start, dict):
            position = position_of(self.rules, self._carried(sight.table) | line.start)
        yield sight
        for move in line.moves:
            theirs = renamed(self.rules, move, position.to_dict(), sight.table)
            if theirs not in sight.position(self.rules).legal_moves():
                return
            if (sight := self.advance(sight, theirs)) is None:
                return
            # A line is in the engine's own words, unless it has come to spell them otherwise.
            position = sight.position(self.rules) if move == theirs else position.apply(move)
            yield sight

    def attempt(self, sight: Sight, move: Move) -> Attempt | None:
        """Try a move in a position that the engine may have left. None if it cannot go back."""
        there = sight.table
        if self._at is not sight:
            if not self._can_lay(sight) or (state := self._lay(sight.table)[0]) is None:
                return None
            there = self._carried(there) | state.table
            self._at = sight if there == sight.table else None
            self._line = Line(filled(state.table))
        spellings, before = self._spellings(sight, move), self._line
        for spelling in spellings:
            played = renamed(self.rules, spelling, sight.table, there)
            self._line = before and Line(before.start, (*before.moves, played))
            refusal = self.remote.play(played)
            self._state = self.remote.state()
            attempt = Attempt(refusal, self._carried(sight.table) | self._state.table)
            if refusal is None or attempt.after != there:
                self._at = None
                break
            self._line = before
        # Of moves that are alike, the engine need take only one.
        sight.tried[str(spelling if attempt.refusal is None else spellings[0])] = attempt
        return attempt

    def advance(self, sight: Sight, move: Move) -> Sight | None:
        """Play a legal move. None if the engine refuses it, or does something else."""
        attempt = self.attempt(sight, move)
        if attempt is None or attempt.refusal is not None or self._line is None:
            return None
        position = sight.position(self.rules)
        text = next(text for text, each in sight.tried.items() if each is attempt)
        if any(sight.of_attempt(position, text)):
            return None
        # To be given a position again makes the engine forget the counters that it omits.
        previous = (sight, move) if self._line.moves[:-1] == sight.line.moves else None
        return self._see(self._line, self._state, position.apply(move).to_dict(), previous)

    def _spellings(self, sight: Sight, move: Move) -> list[Move]:
        """A legal move and those that are like it, with any that the engine lists first."""
        position, listed = sight.position(self.rules), sight.listed
        if move not in position.legal_moves() or (listed and str(move) in listed):
            return [move]
        kind = essence(position, move)
        alike = [each for each in position.legal_moves() if essence(position, each) == kind]
        return sorted(alike, key=lambda each: (str(each) not in (listed or ()), each != move))

    def _carried(self, table: Table) -> Table:
        return {name: table[name] for name in self.omitted if name in table}

    def _starts(self) -> Table:
        """An engine that omits a counter is not told of it either. The base shows in the cards."""
        counters = tables_of(self.rules).counters
        return {c.name: c.start for c in counters if c.name in self.omitted - {"base"}}

    def _can_lay(self, sight: Sight) -> bool:
        starts = self._starts().items()
        return all(sight.table.get(key, start) == start for key, start in starts if key != "seed")

    def _lay(self, table: Table) -> tuple[State | None, Table]:
        """The engine's state, if it is that of the table; and the table as it was sent."""
        position = position_of(self.rules, table)
        counters = {key: value for key, value in table.items() if isinstance(value, int)}
        sent = self._seating.arrange(position.to_dict() | counters | self._starts())
        self._at, self._line = None, Line(filled(sent))
        reply = self.remote.new(position=sent, partial=lacks_cards(position))
        if not reply["ok"]:
            if lacks_cards(position):
                self.refuses_partial = True
            else:
                self.evidence.append(Layout(sent, None, error_text(reply)))
            return None, sent
        state = self.remote.state()
        if table_fault(self.rules, sent, state.table, ("", "")):
            self.evidence.append(Layout(sent, state.table))
            return None, sent
        return self._lay(table) if self._omits_more(state) else (state, sent)

    def _omits_more(self, state: State) -> bool:
        more = counters_shown(self.rules) - state.table.keys() - self.omitted
        self.omitted |= more
        return bool(more)

    def _see(
        self, line: Line, state: State, expected: Table, previous: tuple[Sight, Move] | None = None
    ) -> Sight:
        self._line = line
        listed = self.remote.legal() if self.lists_moves else None
        self.lists_moves = listed is not None
        table = self._carried(expected) | state.table
        self._at = sight = Sight(
            line, table, state.won, state.score, listed, self.omitted, self._is_arranged, previous
        )
        self.evidence.append(sight)
        return sight
