"""Undo, redo, restart, saves and views.

Each is held to what the engine itself showed before, so a house rule cannot fail it.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from itertools import chain, takewhile
from operator import eq
from typing import Any, NamedTuple

from kabale.conformance.engines.driving import Driver
from kabale.conformance.engines.likeness import table_fault
from kabale.conformance.engines.remote import Breach, Reply, State, error_text
from kabale.conformance.mappings import position_of
from kabale.conformance.positions import lacks_cards
from kabale.conformance.seeded.lines import Line, Player
from kabale.kernel.errors import KabaleError, PositionError, listing, quote
from kabale.kernel.internal import counters_of, position_from, stacks_of
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position

_TELLING_DEAL = 1_234_567_891  # a number that no view holds by chance

Test = Callable[[Line], None]


class Unsupported(KabaleError):
    """The engine answered that it cannot do this."""


class _Snapshot(NamedTuple):
    state: State
    listed: frozenset[str] | None


class Features:
    """Each test takes the engine along a line, and raises `Breach` at a fault."""

    def __init__(self, driver: Driver, deal: int | None, has_dealer: bool) -> None:
        self._driver = driver
        self._remote = driver.remote
        self._rules = driver.rules
        self._deal = deal
        self._has_dealer = has_dealer

    def tests(self) -> dict[str, Test]:
        """By op, in the order in which they rest on each other."""
        return {
            "undo": self._undo,
            "redo": self._redo,
            "restart": self._restart,
            "save": self._save,
            "view": self._view,
        }

    def _undo(self, line: Line) -> None:
        history = self._history(line)
        for before, move in reversed(list(zip(history[:-1], line.moves, strict=False))):
            self._do("undo")
            self._expect("undo", before, f"undoing {move}")
        if history:
            self._remote.ask("undo")  # to refuse it is as good as to do nothing
            self._expect("undo", history[0], "an undo with no move to take back")

    def _redo(self, line: Line) -> None:
        history = self._history(line)
        moves = line.moves if history else ()
        for before in reversed(history[:-1]):
            self._do("undo")
            if self._change(before):
                return  # the fault is undo's
        for after, move in zip(history[1:], moves, strict=True):
            self._do("redo")
            self._expect("redo", after, f"undoing and redoing {move}")
        if len(moves) > 1:
            self._do("undo")
            self._do("undo")
            if self._change(history[-3]) is None and self._play_another(moves[-2]):
                now = self._snapshot()
                self._remote.ask("redo")
                self._expect("redo", now, "two undos, another move and a redo")

    def _restart(self, line: Line) -> None:
        # Most engines restart by dealing again, so the game must be one of their own.
        if not (self._driver.deal(self._deal) if self._has_dealer else self._begin(line)):
            return
        start, played = self._snapshot(), list[Move]()
        while len(played) < len(line.moves) and (move := self._play_another(None, len(played))):
            played.append(move)
        self._do("restart")
        self._expect("restart", start, listing([*map(str, played), "a restart"]))

    def _save(self, line: Line) -> None:
        # An engine may well refuse a save that lacks cards.
        history = self._history(line)
        if not history or lacks_cards(position_of(self._rules, history[0].state.table)):
            return
        save = self._do("save").get("save")
        if not isinstance(save, str):
            self._remote.rubbish(save, 'text as "save"')
        self._expect("save", history[-1], "saving")
        self._driver.begin(self._rules.deal(2).to_dict())
        self._do("load", save=save)
        self._expect("save", history[-1], "saving, another game and loading")

    def _view(self, line: Line) -> None:
        positions = []
        for sight in self._driver.along(line):
            positions.append(sight.position(self._rules))
            if cause := _untrue(self._do("view").get("view"), positions[-1]):
                raise Breach("view", cause)
        for position in positions[:1] + positions[1:][-1:]:
            if other := _hidden_cards_moved(position):
                first, second, third = (self._view_of(each) for each in (position, other, position))
                # A view with the time in it, say, differs from itself, and so proves nothing.
                if first and second and first == third != second:
                    cause = "the view gives hidden cards away: it changes when they change places"
                    raise Breach("view", f"{cause}, from {_first_change(first, second)}")
        if self._deal and self._driver.deal(_TELLING_DEAL):
            shown = json.dumps(self._do("view").get("view"))
            if str(_TELLING_DEAL) in shown and _hidden_cards_moved(self._rules.deal(1)):
                raise Breach("view", "the view has the deal's number, which tells every card")

    def _view_of(self, position: Position) -> str | None:
        if not self._driver.begin(position.to_dict()):
            return None
        return json.dumps(self._do("view").get("view"), sort_keys=True, ensure_ascii=False)

    def _begin(self, line: Line) -> bool:
        return self._driver.begin(line.start) is not None

    def _history(self, line: Line) -> list[_Snapshot]:
        """The engine before each move and after the last; nothing if it departs from the line."""
        history = [
            _Snapshot(State(sight.table, sight.won, sight.score), sight.listed)
            for sight in self._driver.along(line)
        ]
        return history if len(history) > len(line.moves) else []

    def _play_another(self, but: Move | None, seed: int = 0) -> Move | None:
        try:
            legal = position_of(self._rules, self._remote.state().table).legal_moves()
        except PositionError:
            return None
        moves = [move for move in legal if move != but]
        while moves:
            moves.remove(move := Player(self._rules, seed).choose(moves))
            if self._remote.play(move) is None:
                return move
        return None

    def _do(self, op: str, **fields: Any) -> Reply:
        reply = self._remote.ask(op, **fields)
        if reply["ok"]:
            return reply
        if reply["error"]["code"] == "unsupported":
            raise Unsupported(f"the engine answers {op} with unsupported")
        raise Breach(op, f"the engine lists the op {op}, but refuses it: {error_text(reply)}")

    def _snapshot(self) -> _Snapshot:
        state = self._remote.state()
        return _Snapshot(state, self._remote.legal() if self._driver.lists_moves else None)

    def _expect(self, op: str, wanted: _Snapshot, deed: str) -> None:
        if change := self._change(wanted):
            raise Breach(op, f"after {deed}, {change}")

    def _change(self, wanted: _Snapshot) -> str | None:
        (table, won, score), listed = self._snapshot()
        if fault := table_fault(
            self._rules, table, wanted.state.table, ("the engine now", "the engine before")
        ):
            return fault.cause
        if score != wanted.state.score:
            return f"the score is {score}, but {wanted.state.score} before"
        if won != wanted.state.won:
            return f"the game is {'won' if won else 'not won'}, unlike before"
        in_same_order = table.items() <= wanted.state.table.items()
        if in_same_order and (
            moves := " ".join(sorted({*(listed or ())} ^ {*(wanted.listed or ())}))
        ):
            return f"the cards are as before, but the legal moves differ in {quote(moves, 200)}"
        return None


def _untrue(view: Any, position: Position) -> str:
    """How a view in the protocol's form misleads. A view in another form is not read."""
    piles = view.get("piles") if isinstance(view, dict) else None
    if not isinstance(piles, dict):
        return ""
    for pile in position.rules.piles:
        seen, cards = piles.get(pile.name), position.pile(pile.name)
        if not isinstance(seen, list) or not all(isinstance(e, dict) and "card" in e for e in seen):
            continue
        if len(seen) != len(cards):
            return f"the view has {len(seen)} cards in {pile.name}, which holds {len(cards)}"
        for entry, card in zip(seen, cards, strict=True):
            if not card.face_up and (entry["card"] or entry.get("peek")):
                return f"the view shows {card.code}, which lies face down in {pile.name}"
            if card.face_up and not _is_card(position, entry["card"], card.code):
                return f"the view has {quote(entry['card'])} for {card.code} in {pile.name}"
    return ""


def _is_card(position: Position, text: object, code: str) -> bool:
    try:
        return position.rules.deck.card(str(text)).code == code
    except PositionError:
        return False


def _hidden_cards_moved(position: Position) -> Position | None:
    """A position that the player cannot tell from this one, if there is one."""
    hidden = [card for card in chain(*stacks_of(position)) if card < 0]
    moved = iter(hidden[1:] + hidden[:1])
    stacks = tuple(tuple(c if c >= 0 else next(moved) for c in s) for s in stacks_of(position))
    other = position_from(position.rules, stacks, counters_of(position))
    looks = [(each.legal_moves(), each.score(), each.is_won()) for each in (position, other)]
    return other if other != position and looks[0] == looks[1] else None


def _first_change(one: str, other: str) -> str:
    same = sum(1 for _ in takewhile(bool, map(eq, one, other)))
    near = slice(max(same - 20, 0), same + 30)
    return f"{quote(one[near])} to {quote(other[near])}"
