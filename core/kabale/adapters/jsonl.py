"""The JSON-lines protocol of `kabale engine`, which docs/engine.md describes."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import IO, Any, Protocol

import kabale
from kabale._files import MEGABYTE, read_number
from kabale.game import Event, Game, SaveError
from kabale.game.calls import Kinds, Signature, arguments_of
from kabale.game.edits import make_calls
from kabale.game.meta import LARGEST_EXACT
from kabale.game.saves import checked_meta, read_deal
from kabale.kernel import IllegalMove, KabaleError, PluginError, PositionError, Rules, SpecError
from kabale.kernel.errors import quote, suggestion
from kabale.kernel.mapping import once_each
from kabale.spec.lookup import is_path

__all__ = ["PROTOCOL", "Engine"]

PROTOCOL = 1
MAX_LINE = 16 * MEGABYTE
_LONGEST_SEARCH = 3600

Data = dict[str, Any]

_CODES = {
    IllegalMove: "illegal-move",
    PositionError: "bad-position",
    SpecError: "bad-rules",
    SaveError: "bad-save",
    PluginError: "plugin",
}
_FIELDS: Kinds = {
    "ruleset": (str,),
    "spec": (str, dict),
    "deal": (int, str),
    "position": (dict,),
    "partial": (bool,),
    "autoplay": (bool,),
    "search": (bool,),
    "seconds": (int, float),
    "move": (str,),
    "pile": (str,),
    "size": (int,),
    "save": (str,),
    "changes": (list,),
    "meta": (dict,),
    "name": (str,),
}
# `Engine._op_<name>` answers each.
_OPS: dict[str, Signature] = {
    "hello": ("", ""),
    "new": ("", "ruleset spec deal position partial autoplay"),
    "legal": ("", ""),
    "play": ("move", ""),
    "position": ("", ""),
    "view": ("", ""),
    "undo": ("", ""),
    "redo": ("", ""),
    "restart": ("", ""),
    "finish": ("", ""),
    "status": ("", ""),
    "hint": ("", "search"),
    "winnable": ("", "seconds"),
    "pickups": ("", ""),
    "drops": ("pile", "size"),
    "tap": ("pile", "size"),
    "refusal": ("move", ""),
    "rules": ("", ""),
    "list": ("", ""),
    "save": ("", ""),
    "load": ("save", ""),
    "edit": ("", "changes ruleset spec"),
    "meta": ("", "meta"),
    "counter": ("name", ""),
}


class _Refused(KabaleError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Solver(Protocol):
    """What the ops that search ask of the module `kabale.solver`."""

    def warm_up(self) -> None: ...

    def hint(self, game: Game) -> kabale.Move | None: ...

    def can_still_win(self, game: Game, *, seconds: float) -> Any: ...


class Engine:
    """One conversation. `rules` is what `new` deals when the host has named no rule set yet.

    The ops that search need `solver=kabale.solver`. Only with `paths` may a request name a file,
    which can be any that the process may read.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        registry: kabale.Registry | None = None,
        solver: Solver | None = None,
        paths: bool = False,
    ) -> None:
        self._paths = paths
        self._solver = solver
        self._rules = rules
        self._registry = registry
        self._game: Game | None = None
        self._last_read: tuple[str, Rules] | None = None

    def serve(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        """Answer each line, until there are no more."""
        for line in _lines(requests):
            if line.removeprefix(b"\xef\xbb\xbf").strip():
                replies.write(self.reply(line).encode() + b"\n")
                replies.flush()

    def reply(self, line: str | bytes) -> str:
        """The answer to one line. After an error the game is as it was."""
        answer: Data = {}
        try:
            request = _parse(line)
            if "id" in request:
                answer["id"] = request.pop("id")
            op, arguments = _op_and_arguments(request)
            handler: Callable[..., Data] = getattr(self, f"_op_{op}")
            answer |= {"ok": True} | handler(**arguments)
        except KabaleError as error:
            answer |= {"ok": False, "error": _describe(error)}
        return json.dumps(answer)

    @property
    def _playing(self) -> Game:
        if self._game is None:
            raise _Refused("no-game", "there is no game yet; send the op new or load first")
        return self._game

    @property
    def _searcher(self) -> Solver:
        if self._solver is None:
            raise _Refused("unsupported", "this engine was made without the solver")
        self._solver.warm_up()
        return self._solver

    def _op_hello(self) -> Data:
        return {"protocol": PROTOCOL, "engine": f"kabale {kabale.__version__}", "ops": list(_OPS)}

    def _op_new(
        self,
        ruleset: str | None = None,
        spec: str | Data | None = None,
        deal: int | str | None = None,
        position: Data | None = None,
        partial: bool = False,
        autoplay: bool = False,
    ) -> Data:
        rules = self._choose_rules(ruleset, spec)
        start = None if position is None else rules.position(position, partial=partial)
        self._game = Game(rules, read_deal(deal), position=start, autoplay=autoplay)
        self._rules = rules
        return {}

    def _choose_rules(self, ruleset: str | None, spec: str | Data | None) -> Rules:
        if spec is not None:
            read = kabale.loads if isinstance(spec, str) else kabale.from_spec
            return self._remembered(read, spec)
        if ruleset is not None and not is_path(ruleset):
            return self._remembered(kabale.load, ruleset)
        if ruleset is not None:
            if not self._paths:
                raise SpecError("this engine reads no file; name a rule set, or send its 'spec'")
            return kabale.load(ruleset, registry=self._registry)  # the file may have changed
        if self._rules is None:
            raise KabaleError("the first new needs a 'ruleset' or a 'spec'")
        return self._rules

    def _remembered(self, read: Callable[..., Rules], given: object) -> Rules:
        """A host names its rules for each new game, and need not wait for them each time."""
        key = json.dumps([read.__name__, given])
        if self._last_read is None or self._last_read[0] != key:
            self._last_read = key, read(given, registry=self._registry)
        return self._last_read[1]

    def _op_legal(self) -> Data:
        return {"moves": [str(move) for move in self._playing.position.legal_moves()]}

    def _op_position(self) -> Data:
        game = self._playing
        answer: Data = {"position": game.position.to_dict(), "won": game.position.is_won()}
        answer["score"] = game.position.score()
        if (game.deal or 0) > LARGEST_EXACT:
            answer["deal_text"] = str(game.deal)
        return answer | {"deal": game.deal, "moves": [str(move) for move in game.moves]}

    def _op_view(self) -> Data:
        return {"view": self._playing.view()}

    def _op_play(self, move: str) -> Data:
        return _events(self._playing.play(move))

    def _op_undo(self) -> Data:
        return _events(self._playing.undo())

    def _op_redo(self) -> Data:
        return _events(self._playing.redo())

    def _op_restart(self) -> Data:
        return _events(self._playing.restart())

    def _op_finish(self) -> Data:
        return _events(self._playing.finish())

    def _op_status(self) -> Data:
        game = self._playing
        able = {"can_undo": game.can_undo, "can_redo": game.can_redo}
        return {"status": game.status(), **able, "can_finish": game.can_finish()}

    def _op_hint(self, search: bool = False) -> Data:
        game = self._playing
        return _move(self._searcher.hint(game) if search else game.hint())

    def _op_winnable(self, seconds: float = 10) -> Data:
        game = self._playing
        if not 0 < seconds <= _LONGEST_SEARCH:
            raise KabaleError(f"'seconds' must be above 0, and at most {_LONGEST_SEARCH}")
        result = self._searcher.can_still_win(game, seconds=seconds)
        return {"verdict": result.verdict, "moves": [str(move) for move in result.moves]}

    def _op_pickups(self) -> Data:
        return {"pickups": self._playing.pickups()}

    def _op_drops(self, pile: str, size: int = 1) -> Data:
        return {"piles": self._playing.drops(pile, size)}

    def _op_tap(self, pile: str, size: int = 1) -> Data:
        return _move(self._playing.tap(pile, size))

    def _op_refusal(self, move: str) -> Data:
        return {"reason": self._playing.refusal(move)}

    def _op_rules(self) -> Data:
        rules = self._playing.rules
        cards = {
            card.code: {
                "label": card.label,
                "rank": card.rank.name if card.rank else None,
                "suit": card.suit.name if card.suit else None,
                "colour": card.colour,
            }
            for card in rules.deck.cards
        }
        return {
            "name": rules.name,
            "description": rules.description,
            "rules": (text := rules.describe()),
            "headings": list(text),
            "piles": [asdict(pile) for pile in rules.piles],
            "cards": cards,
        }

    def _op_list(self) -> Data:
        return {"rulesets": kabale.rulesets(registry=self._registry)}

    def _op_save(self) -> Data:
        return {"save": self._playing.dumps()}

    def _op_load(self, save: str) -> Data:
        self._game = Game.loads(save, self._registry)
        self._rules = self._game.start.rules
        return {}

    def _op_edit(
        self,
        changes: Sequence[object] = (),
        ruleset: str | None = None,
        spec: str | Data | None = None,
    ) -> Data:
        game = self._playing
        rules = None if ruleset is None and spec is None else self._choose_rules(ruleset, spec)
        with game.edit(rules=rules) as table:
            make_calls(table, changes)
        return _events(table.events)

    def _op_meta(self, meta: Data | None = None) -> Data:
        game = self._playing
        if meta is not None:
            checked_meta(meta)
            game.meta = meta
        return {"meta": game.meta}

    def _op_counter(self, name: str) -> Data:
        return {"value": self._playing.position.counter(name)}


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Of a line that is too long, only enough is kept to show that it is."""
    while line := stream.readline(MAX_LINE + 1):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE + 1)
        yield line


def _parse(line: str | bytes) -> Data:
    if len(line) > MAX_LINE:
        raise _Refused("bad-line", f"a line has at most {MAX_LINE // MEGABYTE} MB")
    try:
        if isinstance(line, bytes) and b"\0" in line:
            raise _Refused("bad-line", "the line looks like UTF-16; send UTF-8")
        text = line.decode() if isinstance(line, bytes) else line
        request = json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=once_each,
            parse_constant=read_number,
            parse_float=read_number,
        )
    except UnicodeDecodeError:
        raise _Refused("bad-line", "the line is not UTF-8") from None
    except json.JSONDecodeError as error:
        cause = f"the line is not JSON: {error.msg.lower()} at column {error.pos + 1}"
        raise _Refused("bad-line", cause) from None
    except PositionError as error:
        raise _Refused("bad-line", str(error)) from None
    except (ValueError, RecursionError):
        raise _Refused("bad-line", "the line has a number or a nesting too large to read") from None
    if not isinstance(request, dict):
        raise _Refused("bad-line", 'a request is one JSON object, such as {"op": "hello"}')
    if isinstance(request.get("id"), list | dict):
        raise _Refused("bad-request", "'id' is text or a number")
    return request


def _op_and_arguments(request: Data) -> tuple[str, Data]:
    op = request.pop("op", None)
    if op is None:
        raise KabaleError("the request has no 'op'")
    if not isinstance(op, str) or op not in _OPS:
        raise _Refused("unknown-op", f"there is no op {quote(op)}{suggestion(op, _OPS)}")
    return op, arguments_of(op, request, _OPS[op], _FIELDS)


def _describe(error: KabaleError) -> Data:
    code = next((code for kind, code in _CODES.items() if isinstance(error, kind)), "bad-request")
    described = {"code": error.code if isinstance(error, _Refused) else code, "message": str(error)}
    return described | ({"rule": error.rule} if isinstance(error, IllegalMove) else {})


def _events(events: list[Event]) -> Data:
    return {"events": [event.to_dict() for event in events]}


def _move(move: kabale.Move | None) -> Data:
    return {"move": None if move is None else str(move)}
