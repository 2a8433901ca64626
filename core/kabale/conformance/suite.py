"""The one list of checks, which the command line, `check` and pytest all run."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from kabale.conformance.invariants import Inspector
from kabale.conformance.lints import Linter
from kabale.conformance.pins import read_pins, verify_pins
from kabale.conformance.results import Check, Report
from kabale.conformance.subjects import Subject, Target, subject_of
from kabale.kernel.errors import KabaleError, quote
from kabale.plugins.registry import Registry

DEALS = 12


def checks(target: Target, *, deals: int = DEALS, registry: Registry | None = None) -> list[Check]:
    """The checks of a rule set or of a scenario file, not yet run.

    `deals` is the number of seeded games over which the invariants must hold.
    """
    return list(checks_of(subject_of(target, registry), deals))


def check(target: Target, *, deals: int = DEALS, registry: Registry | None = None) -> Report:
    """Run the checks of a rule set or of a scenario file. Bad input raises a `KabaleError`."""
    return Report(tuple(each.run() for each in checks(target, deals=deals, registry=registry)))


def checks_of(subject: Subject, deals: int = DEALS) -> Iterator[Check]:
    if not isinstance(deals, int) or deals < 1:
        raise KabaleError(f"deals must be a whole number from 1, not {quote(deals)}")
    label, rules = subject.label, subject.rules
    for each in subject.scenarios:
        spot = each.scenario.spot_of()
        yield Check(label, "scenario", str(each.scenario.name), each.run, spot.file, spot.line)
    if not subject.whole:
        return
    for name, lint in Linter(rules, subject.spec_file).lints().items():
        yield Check(label, "lint", name, lint)
    for name, invariant in Inspector(rules, subject.registry, deals).invariants().items():
        yield Check(label, "invariant", name, invariant)
    if (path := subject.pins_file) and path.exists():
        verify = partial(verify_pins, rules, read_pins(path), path)
        yield Check(label, "pins", "play is as pinned", verify, str(path), 1)
