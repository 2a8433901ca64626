"""The ops of the protocol as calls, on an engine that is started again when it dies."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import lru_cache, partial
from typing import Any, NamedTuple, NoReturn, Protocol

from kabale.conformance.engines.process import EngineFailure, EngineHangs
from kabale.conformance.mappings import Table, spelt
from kabale.conformance.subjects import Subject
from kabale.kernel.errors import KabaleError, quote

PROTOCOL = 1
_LACKING = ("unsupported", "unknown-op")

# Starting a process is slow, and waiting for one that hangs is slower.
_MOST_DEATHS, _DEATHS_IN_A_HANG = 24, 8

Reply = dict[str, Any]


class Link(Protocol):
    def ask(self, op: str, **fields: Any) -> Any:
        """The reply, as JSON data. Raises `EngineFailure`, after which the link is of no use."""


Connect = Callable[[], AbstractContextManager[Link]]


class Breach(KabaleError):
    """The engine did not answer an op as the protocol says."""

    def __init__(self, op: str, cause: str) -> None:
        super().__init__(cause)
        self.op = op


class Crash(Breach):
    """An adapter caught an exception of its engine."""


class GivenUp(KabaleError):
    """The engine has died too often to be started again."""


class State(NamedTuple):
    """The reply to `position`. An engine may leave out the last two."""

    table: Table
    won: bool | None
    score: float | None


class Remote(ExitStack):
    """Use it in a `with`. Each call may raise `Breach` or `GivenUp`."""

    def __init__(self, subject: Subject, connect: Connect) -> None:
        super().__init__()
        self.name = "the engine"
        self.ops: list[str] = []
        self.deaths = 0
        self._connect = connect
        self._link: Link | None = None
        self._asked: Reply = {}
        self._spelt = lru_cache(4096)(partial(spelt, subject.rules))
        self._game: dict[str, Any] = {"ruleset": subject.label}
        if not subject.by_name:
            self._game["spec"] = subject.rules.to_dict()
        self._knows_game = False

    @property
    def is_given_up(self) -> bool:
        return self.deaths >= _MOST_DEATHS

    def greet(self) -> None:
        reply = self.ask("hello")
        if reply.get("protocol") != PROTOCOL:
            self.rubbish(reply, f'"protocol": {PROTOCOL}')
        self.name = quote(reply.get("engine", self.name))[1:-1]
        if isinstance(ops := reply.get("ops"), list):
            self.ops = [op for op in ops if isinstance(op, str)]

    def new(self, **fields: Any) -> Reply:
        reply = self.ask("new", **fields, **({} if self._knows_game else self._game))
        self._knows_game |= reply["ok"]  # an engine keeps the rules of its last game
        return reply

    def state(self) -> State:
        reply = self.ask("position")
        mapping, won, score = (reply.get(key) for key in ("position", "won", "score"))
        if not isinstance(mapping, dict) or not isinstance(won, bool | None):
            self.rubbish(reply, 'a "position" and "won"')
        if isinstance(score, bool) or not isinstance(score, int | float | None):
            self.rubbish(reply, 'a number as "score"')
        table: Table = {}
        for key, value in mapping.items():
            text = " ".join(map(str, value)) if isinstance(value, list) else value
            if not isinstance(text, str | int | None):
                self.rubbish(reply, f"cards or a whole number as {quote(key)}")
            table.update([self._spelt(key, text)])
        return State(table, won, score)

    def legal(self) -> frozenset[str] | None:
        """None if the engine has no list of moves."""
        reply = self.ask("legal")
        if not reply["ok"] and reply["error"]["code"] in _LACKING:
            return None
        listed = reply.get("moves")
        if not isinstance(listed, list) or not all(isinstance(each, str) for each in listed):
            self.rubbish(reply, 'a list of "moves"')
        return frozenset(listed)

    def play(self, move: object) -> str | None:
        """The engine's reason for refusing the move, or None if it was played."""
        reply = self.ask("play", move=str(move))
        if not reply["ok"] and reply["error"]["code"] != "illegal-move":
            self.rubbish(reply, 'the code "illegal-move"')
        return None if reply["ok"] else error_text(reply)

    def ask(self, op: str, **fields: Any) -> Reply:
        """A reply that has `ok`, and an error code if that is false."""
        try:
            link = self._link or self._start(greets=op != "hello")
            self._asked = {"op": op, **fields}
            reply: Reply = link.ask(op, **fields)
        except EngineFailure as failure:
            self.deaths += _DEATHS_IN_A_HANG if isinstance(failure, EngineHangs) else 1
            self._link, self._knows_game = None, False
            self.close()
            raise Breach(op, str(failure)) from None
        if not isinstance(reply, dict) or not isinstance(reply.get("ok"), bool):
            self.rubbish(reply, 'an object with "ok": true or false')
        error = reply.get("error")
        if not reply["ok"] and not (isinstance(error, dict) and "code" in error):
            self.rubbish(reply, 'an "error" with a "code"')
        if not reply["ok"] and reply["error"]["code"] == "crash":
            self._fail(f"the engine crashed: {error_text(reply)[1:-1]}", Crash)
        return reply

    def rubbish(self, said: object, wanted: str) -> NoReturn:
        text = said if isinstance(said, str) else json.dumps(said, default=repr)
        self._fail(f"the engine printed rubbish: {quote(text, 200)}, where {wanted} was expected")

    def _fail(self, cause: str, kind: type[Breach] = Breach) -> NoReturn:
        request = quote(json.dumps(self._asked), 600)[1:-1]
        raise kind(self._asked["op"], f"{cause}\nrequest: {request}")

    def _start(self, greets: bool) -> Link:
        if self.is_given_up:
            raise GivenUp("the engine kept dying or hanging")
        self._link = link = self.enter_context(self._connect())
        if greets:
            link.ask("hello")
        return link


def error_text(reply: Reply) -> str:
    return quote(reply["error"].get("message") or reply["error"]["code"], 400)
