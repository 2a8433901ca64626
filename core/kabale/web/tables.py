"""The games in play. The page keeps each one's moves, so any of these may be forgotten."""

from __future__ import annotations

import secrets
import threading
from collections import OrderedDict
from contextlib import suppress
from copy import copy
from typing import Any

from kabale.game import Event, Game
from kabale.game.internal import replay_turn, turns_undone
from kabale.kernel import IllegalMove, KabaleError, Move
from kabale.kernel.boards import blocked_on_board
from kabale.kernel.internal import voice_of
from kabale.spec.writer import spec_text
from kabale.web.choices import choices_in
from kabale.web.empty_piles import marks_of
from kabale.web.faces import faces_of
from kabale.web.idle_taps import why_no_move
from kabale.web.look import Words
from kabale.web.requests import MAX_MOVES, Action
from kabale.web.sources import Source

MAX_TABLES = 64
MAX_HELD_MOVES = 2 * MAX_MOVES


class UnknownTable(KabaleError):
    pass


class Table:
    """One game. Its methods may be called from any thread."""

    def __init__(
        self, source: Source, deal: int | None, turns: list[str], undone: int, words: Words
    ) -> None:
        """Play the turns for as long as they are legal, and take the last `undone` back."""
        self.id = secrets.token_urlsafe(12)
        self.game = Game(source.rules, deal)
        self.text = source.text
        self.kept = 0
        self.words, self._faces = words, faces_of(source.rules, words.code)
        self._voice = voice_of(source.rules, words.code)
        self._lock = threading.Lock()
        if sum(turn.count(" ") + 1 for turn in turns) > MAX_MOVES:
            raise KabaleError(f"a game at this table has at most {MAX_MOVES:,} moves")
        with suppress(IllegalMove):
            for turn in turns:
                replay_turn(self.game, turn.split(" "))
                self.kept += 1
        self.moves_held = len(self.game.moves)
        for _ in range(self.kept - max(0, len(turns) - undone)):
            self.game.undo()

    def state(self) -> dict[str, Any]:
        game, view = self.game, self.game.view()
        return view | {
            "choices": choices_in(game.position, view, self._voice),
            "marks": marks_of(game.position, self._faces),
            "blocked": blocked_on_board(game.position),
            "moves": len(game.moves),
            "can_undo": game.can_undo,
            "can_redo": game.can_redo,
        }

    def act(self, action: Action) -> dict[str, Any]:
        with self._lock:
            try:
                events = self._carry_out(action)
            except IllegalMove as error:
                return {"refused": error.reason_in(self.words.code)}
            state = self.state()
            self.moves_held = max(self.moves_held, state["moves"])
            told = [event.to_dict() for event in events]
            return {"events": told, "state": state, "undone": turns_undone(self.game)}

    def outlook(self) -> dict[str, Any]:
        """This takes a short search, so it runs on a copy and the next move need not wait."""
        with self._lock:
            game = copy(self.game)
        return {"status": game.status(), "can_finish": game.can_finish()}

    def save(self) -> str:
        with self._lock:
            return self.game.dumps()

    def scenario(self, ruleset: str) -> str:
        """The position, hidden cards and all, with what the rules now say of it."""
        position = self.game.position
        given = {key: value for key, value in position.to_dict().items() if value != ""}
        scenario = {
            "name": f"deal {self.game.deal} after {len(self.game.moves)} moves",
            "given": given,
            "moves": [str(move) for move in position.legal_moves()],
            "won": position.is_won(),
        }
        head = spec_text({"format": 1, "ruleset": ruleset})
        body = "".join(f"    {line}\n" for line in spec_text(scenario).splitlines())
        return f"{head}scenarios:\n  - {body.lstrip()}"

    def _carry_out(self, action: Action) -> list[Event]:
        game = self.game
        game.autoplay = action.autoplay
        if action.do not in ("undo", "redo", "restart", "back") and len(game.moves) >= MAX_MOVES:
            raise IllegalMove(self.words.say("too-many-moves"))
        match action.do:
            case "play":
                return game.play(action.move)
            case "tap":
                if move := game.tap(action.pile, action.size):
                    return game.play(move)
                raise IllegalMove(why_no_move(game, action.pile, action.size, self.words))
            case "drop":
                roles = {pile.name: pile.role for pile in game.rules.piles}
                is_draw = (roles.get(action.pile), roles.get(action.onto)) == ("stock", "waste")
                move = Move(action.pile, action.onto, action.size)
                return game.play("deal" if is_draw and game.refusal(move) else move)
            case "deal":
                return game.play("deal")
            case "undo":
                return game.undo()
            case "redo":
                return game.redo()
            case "restart":
                return game.restart()
            case "finish":
                return game.finish()
            case "back":
                events, excess = [], len(game.moves) - action.to
                while excess > 0:
                    undone = game.undo()
                    excess -= sum(event.kind == "undone" for event in undone)
                    events += undone
                return events


class Tables:
    """The tables that were used last, within a budget of tables and of moves."""

    def __init__(self) -> None:
        self._tables: OrderedDict[str, Table] = OrderedDict()

    def add(self, table: Table) -> None:
        self._tables[table.id] = table
        self._trim()

    def get(self, key: str) -> Table:
        if key not in self._tables:
            raise UnknownTable("there is no such table; open the game again")
        self._tables.move_to_end(key)
        self._trim()
        return self._tables[key]

    def _trim(self) -> None:
        tables = self._tables
        while len(tables) > MAX_TABLES or (
            len(tables) > 1 and sum(each.moves_held for each in tables.values()) > MAX_HELD_MOVES
        ):
            tables.popitem(last=False)
