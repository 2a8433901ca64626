"""The survey file: JSON lines that are only ever added to, so that a kill loses no result."""

from __future__ import annotations

import hashlib
import json
import logging
import os
from collections.abc import Iterable
from typing import Any, get_args

from kabale._files import MEGABYTE, FileError, cause_of, decode
from kabale._writing import HeldFile, held
from kabale.kernel import KabaleError, Rules
from kabale.kernel.errors import quote
from kabale.kernel.internal import tables_of
from kabale.kernel.shuffle import MAX_DEAL
from kabale.solver.players.playing import MODEL
from kabale.solver.result import Verdict
from kabale.solver.surveys.jobs import Effort, Outcome, Recipe, compile_spec, play_digest
from kabale.solver.surveys.outcomes import DealResult
from kabale.solver.surveys.played import PlayedDeal
from kabale.solver.surveys.respelling import is_respelt

FORMAT = 1
MAX_FILE = 2048 * MEGABYTE

_MARK = "kabale-survey"
_HEADING = {"type": _MARK, "format": FORMAT}
_FIELDS: dict[str, tuple[type, ...]] = {
    "deal": (int,),
    "states": (int,),
    "seconds": (int, float),
    "moves": (int, type(None)),
    "budget": (int, float, type(None)),
}
_PLAYED_FIELDS: dict[str, tuple[type, ...]] = {
    "deal": (int,),
    "won": (bool,),
    "moves": (int,),
    "choices": (int,),
    "seconds": (int, float),
    "score": (int, type(None)),
    "slow": (bool,),
}

_log = logging.getLogger("kabale")


class Journal:
    """One rule set's part of a survey file. Opening it reads and checks, and writes nothing.

    A player's games are a part of their own, whose name says which player and which model of it.
    Several surveys may share the file, so each change is made under its lock.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        name: str,
        rules: Rules,
        recipe: Recipe,
        player: str | None,
    ) -> None:
        self._path = os.fspath(path)
        self._name = f"{name} / {player} {MODEL}" if player else name
        self._rules, self._recipe, self._player = rules, recipe, player
        self._respellings: list[object] = []  # the specs in the file that were found to be such
        self._declared: set[str] = set()
        self._mended: str | None = None  # what the file must become before a line can be added
        self._digest = b""  # of the file as it was last read
        self.outcomes: dict[int, Outcome] = {}
        self._read(self._bytes())

    def begin(self) -> None:
        """Make the file ready for results."""
        with held(self._path) as file:
            self._prepare(file)

    def add(self, outcomes: Iterable[Outcome]) -> None:
        lines = _lines(
            {"rules": self._name} | {k: v for k, v in outcome._asdict().items() if v is not None}
            for outcome in outcomes
        )
        with held(self._path) as file:
            if not file.ends_with(b"\n"):  # another survey was killed, or the file was removed
                self._prepare(file)
            file.append(lines)

    def _prepare(self, file: HeldFile) -> None:
        data = self._bytes()
        if hashlib.sha256(data).digest() != self._digest:
            self._read(data)
        self._digest = b""  # what was read is about to be out of date
        if self._mended is not None:
            file.replace(self._mended.encode(errors="backslashreplace"))
        if self._name not in self._declared:
            spec = self._rules.to_dict()
            file.append(_lines([{"rules": self._name, "play": self._recipe.play, "spec": spec}]))

    def _read(self, data: bytes) -> None:
        self._declared, self._mended, self._digest = set(), None, hashlib.sha256(data).digest()
        lines = decode(data, self._path).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        started = False
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = None
            if not started or record == _HEADING:  # files may be joined end to end
                self._check_heading(record)
                started = True
            elif record is None and number == len(lines):
                lines[-1] = ""  # a kill tore it, before its newline was written
            else:
                self._take(record, number)
        whole = "\n".join(lines).removesuffix("\n") if started else json.dumps(_HEADING)
        if (whole + "\n").encode(errors="replace") != data:
            self._mended = whole + "\n"

    def _bytes(self) -> bytes:
        try:
            if not os.path.exists(self._path):
                return b""
            if not os.path.isfile(self._path):
                raise FileError(self._path, "results go into a file, and this is not one")
            if os.path.getsize(self._path) > MAX_FILE:
                raise FileError(self._path, "the file is larger than the limit of 2 GB")
            with open(self._path, "rb") as file:
                return file.read()
        except OSError as error:
            raise FileError(self._path, f"cannot read the file: {cause_of(error)}") from None

    def _check_heading(self, record: object) -> None:
        if not isinstance(record, dict) or record.get("type") != _MARK:
            cause = f"this is not a survey file, whose first line is {json.dumps(_HEADING)}"
            raise FileError(self._path, cause)
        if type(version := record.get("format")) is not int or version < 1:
            raise self._fault(1, f"'format' cannot be {quote(json.dumps(version))}")
        if version > FORMAT:
            cause = f"the file has format {quote(version)}, which needs a later release of kabale"
            raise FileError(self._path, cause)

    def _take(self, record: object, line: int) -> None:
        if not isinstance(record, dict) or not isinstance(name := record.get("rules"), str):
            raise self._damaged(line, "this line is no result")
        if "spec" in record:
            self._declared.add(name)
            if name == self._name and not self._are_our_rules(record):
                raise self._fault(
                    line,
                    f"the results here are for other rules that were called {quote(name)}; "
                    "use a new file, or give the changed rules a new name",
                )
        elif name not in self._declared:
            raise self._damaged(line, f"no earlier line gives the rules {quote(name)}")
        elif name == self._name and self._player:
            self._check(record, _PLAYED_FIELDS, line)
            values: list[Any] = [record.get(key) for key in PlayedDeal._fields]
            if not record["slow"] or record["deal"] not in self.outcomes:
                self.outcomes[record["deal"]] = PlayedDeal(*values)
        elif name == self._name:
            self._keep(self._outcome(record, line), line)

    def _are_our_rules(self, record: dict[str, Any]) -> bool:
        spec, plays_alike = record["spec"], record.get("play") == self._recipe.play
        if spec == self._rules.to_dict():
            return plays_alike
        if spec in self._respellings:
            return True
        try:  # a new description, or another way to say the same, changes no verdict
            theirs = compile_spec(spec, self._recipe.plugins)
            if tables_of(theirs) == tables_of(self._rules):
                return plays_alike
            if record.get("play") != play_digest(theirs) or not is_respelt(theirs, self._rules):
                return False
        except KabaleError:
            return False
        self._respellings.append(spec)
        notice = "%s has an earlier spelling of %s; it plays alike in trials, so its results stand"
        _log.warning(notice, quote(self._path, 200), quote(self._rules.name))
        return True

    def _check(
        self, record: dict[str, Any], fields: dict[str, tuple[type, ...]], line: int
    ) -> None:
        for key, kinds in fields.items():
            value, least = record.get(key), -MAX_DEAL if key == "score" else 0
            if type(value) not in kinds or not least <= (value or 0) <= MAX_DEAL:
                raise self._damaged(line, f"{quote(key)} cannot be {quote(json.dumps(value))}")

    def _outcome(self, record: dict[str, Any], line: int) -> DealResult:
        self._check(record, _FIELDS, line)
        for key, words in ("verdict", get_args(Verdict)), ("limit", (None, *Effort._fields)):
            if (value := record.get(key)) not in words:
                raise self._damaged(line, f"{quote(key)} cannot be {quote(json.dumps(value))}")
        values: list[Any] = [record.get(key) for key in DealResult._fields]
        return DealResult(*values)

    def _keep(self, outcome: DealResult, line: int) -> None:
        earlier = self.outcomes.get(outcome.deal)
        if not isinstance(earlier, DealResult) or earlier.verdict == "unknown":
            self.outcomes[outcome.deal] = outcome
        elif outcome.verdict not in ("unknown", earlier.verdict):
            raise self._damaged(
                line, f"an earlier line says deal {outcome.deal} is {earlier.verdict}"
            )

    def _damaged(self, line: int, cause: str) -> FileError:
        return self._fault(line, f"{cause}; mend the line or remove it")

    def _fault(self, line: int, cause: str) -> FileError:
        return FileError(f"{self._path}:{line}:1", cause)


def check_results(path: str | os.PathLike[str], rules: Rules) -> None:
    """Refuse what is no survey file, whatever rule sets it holds."""
    Journal(path, "", rules, Recipe("", (), ""), None)


def _lines(records: Iterable[dict[str, Any]]) -> bytes:
    return "".join(json.dumps(record) + "\n" for record in records).encode()
