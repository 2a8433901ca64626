"""The survey file: JSON lines that are only ever added to, so that a kill loses no result."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable
from typing import Any, get_args

from kabale._files import MEGABYTE, FileError, cause_of, decode
from kabale._writing import HeldFile, held
from kabale.kernel import KabaleError, Rules
from kabale.kernel.errors import quote
from kabale.kernel.internal import tables_of
from kabale.kernel.shuffle import MAX_DEAL
from kabale.solver.result import Verdict
from kabale.solver.surveys.jobs import Effort, Recipe, compile_spec
from kabale.solver.surveys.outcomes import DealResult
from kabale.solver.surveys.respelling import as_now_spelt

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


class Journal:
    """One rule set's part of a survey file. Opening it reads and checks, and writes nothing.

    Several surveys may share the file, so each change is made under its lock.
    """

    def __init__(
        self, path: str | os.PathLike[str], name: str, rules: Rules, recipe: Recipe
    ) -> None:
        self._path = os.fspath(path)
        self._name, self._rules, self._recipe = name, rules, recipe
        self._declared: set[str] = set()
        self._mended: str | None = None  # what the file must become before a line can be added
        self._digest = b""  # of the file as it was last read
        self.outcomes: dict[int, DealResult] = {}
        self._read(self._bytes())

    def begin(self) -> None:
        """Make the file ready for results."""
        with held(self._path) as file:
            self._prepare(file)

    def add(self, outcomes: Iterable[DealResult]) -> None:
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
        elif name == self._name:
            self._keep(self._outcome(record, line), line)

    def _are_our_rules(self, record: dict[str, Any]) -> bool:
        if record.get("play") != self._recipe.play:
            return False
        if record["spec"] == self._rules.to_dict():
            return True
        try:  # a new description, or another way to say the same, changes no verdict
            theirs = compile_spec(as_now_spelt(record["spec"]), self._recipe.plugins)
            return tables_of(theirs) == tables_of(self._rules)
        except KabaleError:
            return False

    def _outcome(self, record: dict[str, Any], line: int) -> DealResult:
        for key, kinds in _FIELDS.items():
            value = record.get(key)
            if type(value) not in kinds or not 0 <= (value or 0) <= MAX_DEAL:
                raise self._damaged(line, f"{quote(key)} cannot be {quote(json.dumps(value))}")
        for key, words in ("verdict", get_args(Verdict)), ("limit", (None, *Effort._fields)):
            if (value := record.get(key)) not in words:
                raise self._damaged(line, f"{quote(key)} cannot be {quote(json.dumps(value))}")
        values: list[Any] = [record.get(key) for key in DealResult._fields]
        return DealResult(*values)

    def _keep(self, outcome: DealResult, line: int) -> None:
        earlier = self.outcomes.get(outcome.deal)
        if earlier is None or earlier.verdict == "unknown":
            self.outcomes[outcome.deal] = outcome
        elif outcome.verdict not in ("unknown", earlier.verdict):
            raise self._damaged(
                line, f"an earlier line says deal {outcome.deal} is {earlier.verdict}"
            )

    def _damaged(self, line: int, cause: str) -> FileError:
        return self._fault(line, f"{cause}; mend the line or remove it")

    def _fault(self, line: int, cause: str) -> FileError:
        return FileError(f"{self._path}:{line}:1", cause)


def _lines(records: Iterable[dict[str, Any]]) -> bytes:
    return "".join(json.dumps(record) + "\n" for record in records).encode()
