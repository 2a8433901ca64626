"""A Python engine as a few functions, which answer the protocol in the same process."""

from __future__ import annotations

import json
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, redirect_stdout
from dataclasses import KW_ONLY, dataclass
from itertools import count
from typing import Any

from kabale.kernel.moves import Move, action_move

Data = dict[str, Any]

_OPTIONAL_OPS = ("legal", "undo", "redo", "restart", "save", "load", "view")
_MAY_REFUSE = ("play", "undo", "redo")
_CARDS_MOVE = re.compile(r"([^-]+)-(.+?)(?:([x@])([0-9]+))?")


@dataclass(frozen=True)
class Adapter:
    """The functions by which `check(..., engine=)` works an engine. A `game` is any object.

    `start` makes a game from a position, in which each pile is a list such as `["<4C>", "AS"]`,
    and `position` does the reverse. `play` refuses by returning False or raising one of
    `refusals`. `deal` and `load` return a game; `undo`, `redo` and `restart` change theirs.
    """

    start: Callable[[Data], Any]
    position: Callable[[Any], Mapping[str, Any]]
    play: Callable[[Any, Move], object]
    _: KW_ONLY
    won: Callable[[Any], object] | None = None
    legal: Callable[[Any], Iterable[Move | tuple[str, str, int] | str]] | None = None
    score: Callable[[Any], float | None] | None = None
    deal: Callable[[int], Any] | None = None
    undo: Callable[[Any], object] | None = None
    redo: Callable[[Any], object] | None = None
    restart: Callable[[Any], object] | None = None
    save: Callable[[Any], Any] | None = None
    load: Callable[[Any], Any] | None = None
    view: Callable[[Any], Any] | None = None
    refusals: type[Exception] | tuple[type[Exception], ...] = ()
    same_deals: bool = False
    name: str = "the engine"

    def serve(self) -> None:
        """Speak the protocol on standard input and output, for `kabale check --engine`."""
        session, replies = Session(self), sys.stdout
        with redirect_stdout(sys.stderr):  # the engine may print
            for line in filter(str.strip, sys.stdin):
                print(json.dumps(session.ask(**json.loads(line))), file=replies, flush=True)


class Session(AbstractContextManager["Session"]):
    """One conversation with an adapter."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self._game: Any = None
        self._seeds = count(1)
        self._names: set[str] = set()  # of the piles and counters that it has met

    def __exit__(self, *_: object) -> None:
        self._game = None

    def ask(self, op: str, **fields: Any) -> Data:
        try:
            return {"ok": True} | self._answer(op, fields)
        except (Exception, SystemExit) as error:
            if op in _MAY_REFUSE and isinstance(error, self._adapter.refusals):
                return _error("illegal-move", str(error) or type(error).__name__)
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = traceback.format_exception_only(error)[-1].strip()
            code = "bad-position" if "position" in fields else "crash"
            return _error(code, f"{cause} (in {place.name}, {place.filename}:{place.lineno})")

    def _answer(self, op: str, fields: Data) -> Data:
        adapter, game = self._adapter, self._game
        offered = [name for name in _OPTIONAL_OPS if getattr(adapter, name)]
        if op == "hello":
            ops = ["hello", "new", "play", "position", *offered]
            return {"protocol": 1, "engine": adapter.name, "ops": ops}
        if op == "new":
            return self._new(fields.get("position"), fields.get("deal"))
        if op == "play":
            played = adapter.play(game, _move(fields["move"], self._names))
            return _error("illegal-move", "no reason given") if played is False else {}
        if op == "position":
            return self._state()
        if op not in offered:
            return _error("unknown-op", f"the adapter has no {op}")
        function = getattr(adapter, op)
        if op == "load":
            self._game = function(json.loads(fields["save"]))
            return {}
        result = function(game)
        if op == "legal":
            return {"moves": [m if isinstance(m, str) else str(Move(*m)) for m in result]}
        if op == "view":
            return {"view": json.loads(json.dumps(result, default=str))}
        return {"save": json.dumps(result)} if op == "save" else {}

    def _new(self, position: Data | None, number: int | None) -> Data:
        adapter = self._adapter
        if position is not None:
            self._names.update(position)
            piles = {
                k: v.split() for k, v in position.items() if isinstance(v, str) and k != "base"
            }
            self._game = adapter.start(position | piles)
        elif adapter.deal and (number is None or adapter.same_deals):
            self._game = adapter.deal(next(self._seeds) if number is None else number)
        else:
            return _error("unsupported", "the adapter cannot deal so")
        return {}

    def _state(self) -> Data:
        adapter, game = self._adapter, self._game
        table = {
            str(key): value if isinstance(value, str | int | None) else " ".join(map(str, value))
            for key, value in adapter.position(game).items()
        }
        self._names.update(table)
        return {
            "position": table,
            "won": bool(adapter.won(game)) if adapter.won else None,
            "score": adapter.score(game) if adapter.score else None,
        }


def _error(code: str, message: str) -> Data:
    return {"ok": False, "error": {"code": code, "message": message}}


def _move(text: str, piles: set[str]) -> Move:
    """The inverse of `str(move)`. Only the names tell `t1-box2` from a move of two cards."""
    source, _, target = text.partition("-")
    if target in piles:
        return Move(source, target)
    if cards := _CARDS_MOVE.fullmatch(text):
        source, target, mark, size = cards.groups()
        return Move(source, target, int(size or 1) * (-1 if mark == "@" else 1))
    name, _, pile = text.partition(":")
    return action_move(name, pile)
