"""The one list of checks, which the command line, `check` and pytest all run."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.conformance.results import Check, Report
from kabale.conformance.subjects import Subject, Target, subject_of
from kabale.plugins.registry import Registry


def checks(target: Target, *, registry: Registry | None = None) -> list[Check]:
    """The checks of a rule set or of a scenario file, not yet run."""
    return list(checks_of(subject_of(target, registry)))


def check(target: Target, *, registry: Registry | None = None) -> Report:
    """Run the checks of a rule set or of a scenario file."""
    return Report(tuple(each.run() for each in checks(target, registry=registry)))


def checks_of(subject: Subject) -> Iterator[Check]:
    for each in subject.scenarios:
        spot = each.scenario.spot_of()
        name = str(each.scenario.name)
        yield Check(subject.label, "scenario", name, each.run, spot.file, spot.line)
