"""Invariants: the laws of every solitaire, checked over seeded play."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial

from kabale.conformance import laws
from kabale.conformance.laws import Fault, Test
from kabale.conformance.lines import Line, playout, shrink
from kabale.conformance.purity import Impure, plugin_words, tabulates_alike, watched
from kabale.conformance.results import CheckFailed
from kabale.conformance.scenarios import table_text
from kabale.kernel.errors import KabaleError, listing
from kabale.kernel.moves import Move
from kabale.kernel.position import Position
from kabale.kernel.rules import Rules
from kabale.plugins.registry import Registry

STEPS = 120


class Inspector:
    """The invariants of one rule set, which share the same seeded games."""

    def __init__(self, rules: Rules, registry: Registry, deals: int, steps: int = STEPS) -> None:
        self._rules = rules
        self._registry = registry
        self._numbers = range(1, deals + 1)
        self._steps = steps

    def invariants(self) -> dict[str, Callable[[], str]]:
        # The dearer tests look at every nth position, and at the last.
        tests = {
            "cards are conserved": (laws.conserves, 1),
            "a move is accepted exactly when it is listed": (laws.lists_what_it_accepts, 12),
            "no face-down card moves unless the spec says so": (laws.keeps_hidden_cards_still, 1),
            "undo and redo restore the position": (laws.undoes, 8),
            "a position survives its mapping": (laws.survives_mapping, 4),
            "forced effects end": (laws.finishes_every_move, 6),
        }
        found: dict[str, Callable[[], str]] = {
            name: partial(self._holds, name, *test) for name, test in tests.items()
        }
        return found | {"deals repeat": self._repeats, "plugin functions are pure": self._is_pure}

    @cached_property
    def _games(self) -> dict[int, list[tuple[Position, Move | None]]]:
        return {number: list(self._game(self._rules, number)) for number in self._numbers}

    def _game(self, rules: Rules, number: int) -> Iterator[tuple[Position, Move | None]]:
        try:
            yield from playout(rules.deal(number), number, self._steps)
        except KabaleError:
            return  # one invariant reports it, and the others keep to their own business

    def _holds(self, name: str, test: Test, stride: int) -> str:
        looked = 0
        for number, game in self._games.items():
            if test is laws.finishes_every_move:
                _plays_through(name, self._rules, number, game)
            for at in sorted({*range(number % stride, len(game), stride), len(game) - 1} - {-1}):
                looked += 1
                if fault := _quietly(test, *game[at]):
                    raise _failure(
                        name, self._rules, _line(number, game[:at]), test, game[at][1], fault
                    )
        return f"{looked:,} positions of {len(self._numbers):,} deals"

    def _repeats(self) -> str:
        for number, game in reversed(self._games.items()):
            if game and (again := self._rules.deal(number)) != game[0][0]:
                first, second = game[0][0].to_dict(), again.to_dict()
                key = next(key for key in first if first[key] != second[key])
                scenario = Line(number).scenario("deals repeat", {"expect": {key: first[key]}})
                raise CheckFailed(
                    f"deal {number} gave {key} {first[key]!r}, and then {second[key]!r}\n"
                    f"as a scenario:\n{scenario}"
                )
        return f"{len(self._numbers):,} deals"

    def _is_pure(self) -> str:
        if not (words := plugin_words(self._rules)):
            return "it has none"
        unasked = tabulates_alike(self._rules, self._registry)
        rules = watched(self._rules)
        for number in self._numbers if rules is not self._rules else ():
            played: list[tuple[Position, Move | None]] = []
            try:
                for position, move in playout(rules.deal(number), number, self._steps):
                    if move and rules._adviser:
                        rules._adviser(position, move)
                    played.append((position, move))
            except Impure as error:
                line, fault = _line(number, played), Fault(str(error))
                last = line.moves[-1] if line.moves else None
                line = Line(number, line.moves[:-1])
                raise _failure(
                    "plugin functions are pure", rules, line, laws.answers_alike, last, fault
                ) from None
            except KabaleError:
                continue
        return listing(
            f"{word} not asked: pass its registry" if word in unasked else word for word in words
        )


def _line(number: int, played: list[tuple[Position, Move | None]]) -> Line:
    return Line(number, tuple(move for _, move in played if move))


def _quietly(test: Test, position: Position, move: Move | None) -> Fault | None:
    try:
        return test(position, move)
    except KabaleError:
        return None  # a move that cannot be carried out is the business of "forced effects end"


def _failure(
    name: str, rules: Rules, line: Line, test: Test, move: Move | None, fault: Fault
) -> CheckFailed:
    table = ""

    def shows(trial: Line) -> bool:
        nonlocal fault, table
        end = trial.end(rules)
        if found := test(end, move and end.move(move)):
            fault, table = found, f"\n{table_text(end)}"
        return found is not None

    line = shrink(line, rules, shows)
    with suppress(KabaleError):  # an impure plugin need not fail the same way twice
        shows(line)
    claims = fault.claims or ({"play": [str(move)]} if move else {"won": False})
    scenario = line.scenario(name, claims)
    return CheckFailed(f"{line}: {fault.cause}{table}\nas a scenario:\n{scenario}")


def _plays_through(
    name: str, rules: Rules, number: int, game: list[tuple[Position, Move | None]]
) -> None:
    """A game with no position at all has a deal that cannot be made."""
    try:
        if not game:
            start = rules.deal(number)
            start.legal_moves()
            start.is_won()
    except KabaleError as error:
        scenario = Line(number).scenario(name, {"stuck": False})
        raise CheckFailed(f"deal {number}: {error}\nas a scenario:\n{scenario}") from None
