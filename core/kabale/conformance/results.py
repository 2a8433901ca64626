"""A check, and what came of running it."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from kabale.conformance.reports import junit_xml, report_text
from kabale.kernel.errors import KabaleError

Kind = Literal[
    "scenario", "lint", "invariant", "text", "pins", "trace", "mutations", "engine", "input"
]

REPORT_FORMAT = 1


class CheckFailed(KabaleError, AssertionError):
    """A check found a fault. The text says what it is, and how to see it again."""


@dataclass(frozen=True)
class Outcome:
    """What one check found. `text` is the fault, or for a check that passed, how far it looked."""

    ruleset: str
    kind: Kind
    name: str
    passed: bool
    text: str
    file: str
    line: int
    seconds: float


@dataclass(frozen=True)
class Check:
    """One check of one rule set. Calling it raises `CheckFailed` if there is a fault."""

    ruleset: str
    kind: Kind
    name: str
    _function: Callable[[], str | None] = field(repr=False)
    file: str = ""
    line: int = 0

    def __call__(self) -> str:
        try:
            return self._function() or ""
        except CheckFailed as failure:
            raise failure.with_traceback(None) from None
        except KabaleError as error:  # a plugin that fails, or steps that never end
            raise CheckFailed(str(error)) from error

    def run(self) -> Outcome:
        """Like calling the check, but a fault is returned."""
        started = time.perf_counter()
        try:
            passed, text = True, self()
        except CheckFailed as failure:
            passed, text = False, str(failure)
        seconds = round(time.perf_counter() - started, 4)
        return Outcome(
            self.ruleset, self.kind, self.name, passed, text, self.file, self.line, seconds
        )

    def __str__(self) -> str:
        return f"{self.ruleset}: {self.kind}: {self.name}"


@dataclass(frozen=True)
class Report:
    """The outcomes of some checks. It is true when they all passed."""

    outcomes: tuple[Outcome, ...]

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if not outcome.passed]

    @property
    def passed(self) -> bool:
        return not self.failures

    def to_dict(self) -> dict[str, Any]:
        """What `kabale check --json` prints."""
        checks = [asdict(outcome) for outcome in self.outcomes]
        return {"format": REPORT_FORMAT, "passed": self.passed, "checks": checks}

    def to_junit(self) -> str:
        """JUnit XML, with a test suite for each rule set."""
        return junit_xml(self)

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return report_text(self)
