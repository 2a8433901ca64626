"""What an engine was seen to do, and where that differs from a rule set.

Evidence is in the engine's own words, so any rule set can judge it. That is how a variant is
shown to explain a disagreement, with no more questions to the engine.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, NamedTuple, Protocol

from kabale.conformance.engines.likeness import essence, has_other_home, is_idle, table_fault
from kabale.conformance.mappings import Table, counters_shown, position_of
from kabale.conformance.positions import allowing_rule, card_change, lacks_cards, refusal_of
from kabale.conformance.results import Fault
from kabale.conformance.scenarios.notation import shape_of
from kabale.conformance.seeded.lines import Line
from kabale.kernel.errors import IllegalMove, PositionError, quote
from kabale.kernel.internal import read_move, stacks_of, tables_of
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position, Rules

Aspect = Literal["allows", "refuses", "result", "state"]

SIDES = "the rules", "the engine"
UNREADABLE = "state", "position"  # the identity of a position that the rules cannot have


class Difference(NamedTuple):
    """One way in which some evidence departs from the rules.

    `suspects` are the spec keys that may have decided it, the likeliest first.
    """

    aspect: Aspect
    suspects: tuple[str, ...]
    fault: Fault
    move: str = ""

    @property
    def identity(self) -> tuple[str, str]:
        """What stays the same when other rules judge the same evidence, and differ as well."""
        return self.aspect, self.move or self.suspects[0]


class Evidence(Protocol):
    def differences(self, rules: Rules) -> Iterator[Difference]: ...


@dataclass(eq=False)
class Layout:
    """A position that the engine was given, and either refused or showed as another."""

    sent: Table
    shown: Table | None
    error: str = ""

    def differences(self, rules: Rules) -> Iterator[Difference]:
        if self.shown is not None:
            if fault := table_fault(rules, self.sent, self.shown, ("the request", SIDES[1])):
                yield _state("new", f"given a position, it shows another: {fault.cause}")
            return
        try:
            rules.position(self.sent)
        except PositionError:
            return
        yield _state("new", f"the engine cannot start from a position: {self.error}")


class Attempt(NamedTuple):
    """The engine's reason for refusing a move, or None if it played it; and the table then."""

    refusal: str | None
    after: Table


@dataclass(eq=False)
class Sight:
    """The engine in one position, which it reached by `line`.

    The counters that it omits are in `table` too, with the values that the rules gave them.
    Other rules work out their own from `previous`, so a limit on passes shows with no counter.
    """

    line: Line
    table: Table
    won: bool | None
    score: float | None
    listed: frozenset[str] | None
    omitted: frozenset[str]
    is_arranged: bool = False
    previous: tuple[Sight, Move] | None = None
    tried: dict[str, Attempt] = field(default_factory=dict)
    _read: Position | None = None

    def position(self, rules: Rules) -> Position:
        if self._read is None or self._read.rules is not rules:
            self._read = position_of(rules, self.table | self._unstated(rules))
        return self._read

    def _unstated(self, rules: Rules) -> Table:
        names = counters_shown(rules) - (self.table.keys() - self.omitted) - {"base"}
        if not names or not self.previous:
            return {}
        sight, move = self.previous
        position = sight.position(rules)
        with suppress(IllegalMove):
            position = position.apply(move)
        return {key: value for key, value in position.to_dict().items() if key in names}

    def differences(self, rules: Rules) -> Iterator[Difference]:
        try:
            position = self.position(rules)
        except PositionError as error:
            yield _state("position", f"the engine's position cannot be: {error}")
            return
        yield from self._of_list(position)
        for text in self.tried:
            yield from self.of_attempt(position, text)
        yield from self._of_standing(position)

    def _of_list(self, position: Position) -> Iterator[Difference]:
        ours = {str(move): move for move in position.legal_moves()}
        if self.listed is None or self.listed == ours.keys():
            return
        theirs = [ours[text] for text in self.listed & ours.keys()]
        for text in sorted(self.listed - ours.keys()):
            if refusal := refusal_of(position, text):
                if not _is_harmless(position, text, is_idle):
                    yield _allows(f"lists {quote(text)[1:-1]}", text, refusal)
            else:  # a set in another order, or a bare prefix
                theirs.append(position.move(text))
        unlisted = [
            m for text, m in ours.items() if text not in self.listed and not is_idle(position, m)
        ]
        offered = {essence(position, move) for move in theirs} if unlisted else ()
        for move in unlisted:
            if essence(position, move) not in offered:
                yield _refuses(position, move, f"does not list {move}")

    def of_attempt(self, position: Position, text: str) -> Iterator[Difference]:
        reason, after = self.tried[text]
        if reason is not None and after != self.table:
            fault = table_fault(
                position.rules, self.table, after, ("the engine before", "the engine after")
            )
            if fault:
                cause = f"the engine refuses {text}, but moves cards: {fault.cause}"
                claims = {"illegal": [text]} if refusal_of(position, text) else {"legal": [text]}
                yield Difference("state", ("a refused move",), Fault(cause, claims), text)
        is_listed = self.listed is not None and text in self.listed
        if reason is not None and text not in map(str, position.legal_moves()):
            return
        if refusal := refusal_of(position, text):
            if not is_listed and not _is_harmless(position, text, has_other_home):
                astray = _gone_astray(position, text, after, {"illegal": [text]})
                yield astray or _allows(f"accepts {text}", text, refusal)
        elif reason is None:
            yield from self._of_result(position, position.move(text), after)
        elif is_listed or self.listed is None:
            yield _refuses(position, position.move(text), f"refuses {text} ({reason})")

    def _of_result(self, position: Position, move: Move, after: Table) -> Iterator[Difference]:
        rules, ours = position.rules, position.apply(move).to_dict()
        theirs = {key: value for key, value in after.items() if key not in self.omitted}
        if "seed" in ours and "seed" not in theirs and ours["seed"] != position.to_dict()["seed"]:
            fault = _shuffle_fault(rules, ours, theirs)
        else:
            fault = table_fault(rules, ours, theirs, SIDES)
        if fault:
            suspects = suspects_of(position, move)
            if not table_fault(rules, _faces_up(ours), _faces_up(theirs), SIDES) and move.size:
                suspects = (f"{_group(rules, move.sources[0])}.face",)
            claims = {"play": [str(move)], **fault.claims}
            cause = f"after {move}, {fault.cause}"
            astray = _gone_astray(position, str(move), after, claims)
            yield astray or Difference("result", suspects, Fault(cause, claims), str(move))

    def _of_standing(self, position: Position) -> Iterator[Difference]:
        won, score = position.is_won(), position.score()
        # Most engines count the cards at home, so they cannot win without the whole deck.
        if self.won not in (won, None) and (self.won or not lacks_cards(position)):
            cause = "won, but it is not" if self.won else "not won, but it is"
            yield _state("win", f"the engine calls the game {cause}", won=won)
        if score is not None and self.score not in (score, None):
            cause = f"the score is {score} in the rules, but {self.score} in the engine"
            yield _state("score", cause, score=score)


def suspects_of(position: Position, move: Move) -> tuple[str, ...]:
    """The keys by which a move is legal: that of its target, and then that of its source."""
    keys = allowing_rule(position, move).split(" and ")[::-1]
    if len(keys) == 1 and move.size and len(move.sources) == 1:
        keys.append(f"{_group(position.rules, move.source)}.unit")
    return tuple(keys)


def _state(name: str, cause: str, **claims: object) -> Difference:
    return Difference("state", (name,), Fault(cause, claims))


def _allows(deed: str, text: str, refusal: IllegalMove) -> Difference:
    fault = Fault(f"the engine {deed}, but the rules refuse it: {refusal}", {"illegal": [text]})
    return Difference("allows", (refusal.rule or "impossible moves",), fault, text)


def _refuses(position: Position, move: Move, deed: str) -> Difference:
    fault = Fault(f"the engine {deed}, which is legal", {"legal": [str(move)]})
    return Difference("refuses", suspects_of(position, move), fault, str(move))


def _gone_astray(position: Position, text: str, after: Table, claims: Table) -> Difference | None:
    """An engine that takes cards to some other pile than it was told has one fault, not many."""
    rules = position.rules
    for move in position.legal_moves() if after != position.to_dict() else ():
        if text.startswith(f"{move.source}-") and not table_fault(
            rules, position.apply(move).to_dict(), after, SIDES
        ):
            fault = Fault(f"told to play {text}, the engine plays {move}", claims)
            return Difference("state", ("another move is played",), fault, text)
    return None


def _is_harmless(position: Position, text: str, test: Callable[[Position, Move], bool]) -> bool:
    try:
        return test(position, read_move(position.rules, text)[0])
    except IllegalMove:
        return False


def _group(rules: Rules, pile: str) -> str:
    return rules.piles[tables_of(rules).index[pile]].group


def _faces_up(table: Table) -> Table:
    return {
        key: value.replace("<", "").replace(">", "") if isinstance(value, str) else value
        for key, value in table.items()
    }


def _shuffle_fault(rules: Rules, ours: Table, theirs: Table) -> Fault | None:
    """An engine that omits the seed shuffles in its own way, but keeps the cards and the shape."""
    try:
        change = card_change(
            chain(*stacks_of(position_of(rules, ours))), position_of(rules, theirs)
        )
    except PositionError as error:
        return Fault(f"the engine's position cannot be: {error}")
    if change:
        return Fault(f"the engine's table {change}")
    fault = table_fault(rules, _shapes(rules, ours), _shapes(rules, theirs), SIDES)
    return fault and Fault(fault.cause)


def _shapes(rules: Rules, table: Table) -> Table:
    position = position_of(rules, table)
    return table | {pile.name: shape_of(position.pile(pile.name)) for pile in rules.piles}
