"""An engine's findings as the outcomes of a check."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from kabale.conformance.engines.adapter import Adapter, Session
from kabale.conformance.engines.examination import Verdict, examine
from kabale.conformance.engines.known import Known, read_known
from kabale.conformance.engines.process import EngineProcess, command_words
from kabale.conformance.engines.remote import Connect
from kabale.conformance.one_check import Check
from kabale.conformance.reports import Report
from kabale.conformance.results import Outcome, Progress, Untested
from kabale.conformance.subjects import Subject
from kabale.kernel.errors import KabaleError, quote, suggestion

_LONGEST_TIMEOUT = 3600
_AGREES = "it plays by these rules"


def engine_check(
    subject: Subject,
    engine: str | Sequence[str] | Adapter,
    deals: int,
    timeout: float,
    known_file: str | os.PathLike[str] | None,
    progress: Progress,
) -> Check:
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        limits = f"more than 0 and at most {_LONGEST_TIMEOUT:,} seconds"
        raise KabaleError(f"a timeout is {limits}, not {quote(timeout)}")
    if isinstance(engine, Adapter):
        connect: Connect = partial(Session, engine)
    else:
        connect = partial(EngineProcess, command_words(engine), timeout)
    known = {} if known_file is None else read_known(known_file, subject)

    def report() -> Report:
        started = time.perf_counter()
        verdict = examine(subject, connect, deals, progress)
        first, *others = _outcomes(subject.label, verdict, known)
        first = replace(first, seconds=round(time.perf_counter() - started, 4))
        gaps = (Untested(subject.label, "engine", *gap) for gap in verdict.untested.items())
        return Report((first, *others), tuple(gaps))

    return Check(subject.label, "engine", _AGREES, report)


def _outcomes(label: str, verdict: Verdict, known: dict[str, Known]) -> Iterator[Outcome]:
    def outcome(name: str, passed: bool, text: str, entry: Known | None = None) -> Outcome:
        file, line = (entry.file, entry.line) if entry else ("", 0)
        return Outcome(label, "engine", name, passed, text, file, line, 0.0, passed and bool(entry))

    names = [finding.name for finding in verdict.findings]
    if not names:
        yield outcome(_AGREES, True, verdict.extent)
    for name, text in verdict.findings:
        entry = known.get(name)
        reason = f"{entry.reason or 'no reason given'}\n" if entry else ""
        yield outcome(name, bool(entry), reason + text, entry)
    for name, entry in known.items():
        if name not in names:
            hint = suggestion(name, [each for each in names if each not in known])
            cause = (
                f"{quote(name, 200)} is known, but no longer occurs{hint or '; remove the line'}"
            )
            yield outcome(name, False, f"{entry.file}:{entry.line}: {cause}", entry)
