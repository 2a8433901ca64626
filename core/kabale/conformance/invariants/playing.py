"""Invariants: the laws of every solitaire, checked over seeded play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from kabale.conformance.invariants import laws
from kabale.conformance.invariants.laws import Test
from kabale.conformance.invariants.purity import Impure, plugin_words, tabulates_alike, watched
from kabale.conformance.positions import refusal_of, table_text
from kabale.conformance.results import CheckFailed, Fault, counted
from kabale.conformance.seeded.lines import GAMES_KEPT, Line, Played, played, playout, shrink
from kabale.kernel.errors import KabaleError, PluginError, listing, printable
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position, Rules
from kabale.plugins.registry import Registry

_STEPS = 120
_MORE_GAMES = 12
_PURITY = "plugin functions are pure"

# The dearer laws are asked of every nth position of a game, and of its last.
_LAWS: dict[str, tuple[Test, int]] = {
    "cards are conserved": (laws.conserves, 1),
    "a move is accepted exactly when it is listed": (laws.lists_what_it_accepts, 12),
    "no face-down card moves unless the spec says so": (laws.keeps_hidden_cards_still, 1),
    "undo and redo restore the position": (laws.undoes, 8),
    "a position survives its mapping": (laws.survives_mapping, 4),
    "forced effects end": (laws.finishes_every_move, 6),
}


class Inspector:
    """The invariants of one rule set, which share the same seeded games."""

    def __init__(self, rules: Rules, registry: Registry, deals: int) -> None:
        self._rules = rules
        self._registry = registry
        self._numbers = range(1, deals + 1)
        self._kept: dict[int, Played] = {}

    def invariants(self) -> dict[str, Callable[[], str]]:
        found: dict[str, Callable[[], str]] = {name: partial(self._holds, name) for name in _LAWS}
        return found | {"deals repeat": self._repeats, _PURITY: self._is_pure}

    def _game(self, number: int) -> Played:
        if number in self._kept:
            return self._kept[number]
        game = played(Line(number), self._rules, number, _STEPS)
        if number <= GAMES_KEPT:
            self._kept[number] = game
        return game

    def _holds(self, name: str) -> str:
        test, stride = _LAWS[name]
        looked = 0
        for number in self._numbers:
            game = self._game(number)
            if test is laws.finishes_every_move and not game:
                self._explain_deal(name, number)
            for at in sorted({*range(number % stride, len(game), stride), len(game) - 1} - {-1}):
                looked += 1
                if fault := _quietly(test, *game[at]):
                    raise _failure(name, self._rules, number, game[: at + 1], test, fault)
        return f"{counted(looked, 'position')} of {counted(len(self._numbers), 'deal')}"

    def _explain_deal(self, name: str, number: int) -> None:
        """A game with no position at all has a deal that cannot be made, or be looked at."""
        try:
            start = self._rules.deal(number)
            start.legal_moves()
            start.is_won()
        except KabaleError as error:
            raise _shown(f"deal {number}: {error}", Line(number), name, {"stuck": False}) from None

    def _repeats(self) -> str:
        games = {number: self._game(number)[:1] for number in self._numbers}
        for number, game in reversed(games.items()):
            if game and (again := self._rules.deal(number)) != game[0][0]:
                first, second = game[0][0].to_dict(), again.to_dict()
                key = next((key for key in first if first[key] != second[key]), next(iter(first)))
                cause = f"deal {number} gave {key} {first[key]!r}, and then {second[key]!r}"
                raise _shown(cause, Line(number), "deals repeat", {"expect": {key: first[key]}})
        return counted(len(games), "deal")

    def _is_pure(self) -> str:
        if not (words := plugin_words(self._rules)):
            return "it has none"
        unasked = tabulates_alike(self._rules, self._registry)
        waiting: set[str] = set()
        rules = watched(self._rules, waiting)
        for number in self._numbers if rules is not self._rules else ():
            _watch_game(rules, number)
        # A word that runs only at a redeal, say, is easily missed by a few games.
        for more in range(1, _MORE_GAMES + 1):
            if waiting:
                _watch_game(rules, len(self._numbers) + more, is_extra=True)
        gaps = dict.fromkeys(waiting, " not tested: no seeded game called it")
        gaps |= dict.fromkeys(unasked, " not asked: pass its registry")
        return listing(word + gaps.get(word, "") for word in words)


def _watch_game(rules: Rules, number: int, is_extra: bool = False) -> None:
    game: Played = []
    try:
        for position, move in playout(rules.deal(number), number, _STEPS):
            game.append((position, move))
            if fault := laws.rates_alike(position, move):
                raise _failure(_PURITY, rules, number, game, laws.rates_alike, fault)
    except Impure as error:
        fault = Fault(str(error))
        raise _failure(_PURITY, rules, number, game, laws.answers_alike, fault) from None
    except CheckFailed:
        raise
    except KabaleError as error:
        # This is the business of "forced effects end", but that does not play the extra games.
        if is_extra and isinstance(error, PluginError):
            fault = Fault(str(error))
            raise _failure(_PURITY, rules, number, game, laws.answers_alike, fault) from None


def _quietly(test: Test, position: Position, move: Move | None) -> Fault | None:
    try:
        return test(position, move)
    except KabaleError:
        return None  # the business of "forced effects end"
    except Exception as error:  # a plugin has damaged the table, or kabale itself is at fault
        return Fault(printable(f"{type(error).__name__}: {error}"))


def _failure(
    name: str, rules: Rules, number: int, game: Played, test: Test, fault: Fault
) -> CheckFailed:
    """The fault at the end of a game, after as few moves as still show it."""
    position, move = game[-1] if game else (None, None)

    def shows(trial: Line) -> bool:
        nonlocal fault, position
        end = trial.end(rules)
        if found := _quietly(test, end, None if move and refusal_of(end, move) else move):
            fault, position = found, end
        return found is not None

    line = shrink(Line(number, tuple(each for _, each in game[:-1] if each)), rules, shows)
    table = f"\n{table_text(position)}" if position else ""
    claims = fault.claims or ({"play": [str(move)]} if move else {"won": False})
    return _shown(f"{line}: {fault.cause}{table}", line, name, claims)


def _shown(cause: str, line: Line, name: str, claims: dict[str, Any]) -> CheckFailed:
    return CheckFailed(f"{cause}\nas a scenario:\n{line.scenario(name, claims)}")
