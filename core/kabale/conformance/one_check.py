"""A check that is ready to run."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from kabale.conformance.reports import Report
from kabale.conformance.results import CheckFailed, Kind, Outcome
from kabale.kernel.errors import KabaleError


@dataclass(frozen=True)
class Check:
    """One check of one rule set. Calling it raises `CheckFailed` if there is a fault.

    The check of an engine has as many outcomes as it finds faults, which a `Report` gives apart.
    """

    ruleset: str
    kind: Kind
    name: str
    _function: Callable[[], str | Report | None] = field(repr=False)
    file: str = ""
    line: int = 0

    def __call__(self) -> str:
        try:
            found = self._function()
        except CheckFailed as failure:
            raise failure.with_traceback(None) from None
        except KabaleError as error:  # a plugin that fails, or steps that never end
            raise CheckFailed(str(error)) from error
        if isinstance(found, Report) and not found.passed:
            raise CheckFailed(str(found))
        return "" if found is None else str(found)

    def run(self) -> Outcome:
        """Like calling the check, but a fault is returned."""
        return self._timed(self).outcomes[0]

    def _report(self) -> Report:
        """Like `run`, with an outcome for each fault."""
        return self._timed(self._function)

    def _timed(self, function: Callable[[], str | Report | None]) -> Report:
        started = time.perf_counter()
        try:
            passed, found = True, function()
        except KabaleError as failure:
            passed, found = False, str(failure)
        if isinstance(found, Report):
            return found
        seconds = round(time.perf_counter() - started, 4)
        place = self.file, self.line
        return Report(
            (Outcome(self.ruleset, self.kind, self.name, passed, found or "", *place, seconds),)
        )

    def __str__(self) -> str:
        return f"{self.ruleset}: {self.kind}: {self.name}"
