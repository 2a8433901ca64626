"""From what a user names to a rule set, and the files that say how it should behave."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from kabale._files import in_any_case
from kabale.conformance.results import Untested
from kabale.conformance.scenarios.format import Scenario, ScenarioFile, read_scenarios
from kabale.conformance.scenarios.inheriting import inherited, scenarios_beside
from kabale.conformance.scenarios.running import BoundScenario
from kabale.kernel.errors import KabaleError, PluginError, Problem, SpecError, quote
from kabale.kernel.rules import Rules
from kabale.plugins.data import SPEC_SUFFIXES, holds_definitions
from kabale.plugins.registry import Registry, installed_registry
from kabale.spec.document import read_document
from kabale.spec.loader import load
from kabale.spec.lookup import find_ruleset, is_path

Target = Rules | str | os.PathLike[str]

DEALS, MAX_DEALS = 12, 10_000  # seeded games

_SCENARIOS_NAME = re.compile(r"(.*)\.scenarios\.ya?ml", re.IGNORECASE)


@dataclass(frozen=True)
class Subject:
    """A rule set under test. `whole` is false when only a scenario file was asked for."""

    label: str
    rules: Rules
    registry: Registry
    spec_file: Path | None = None
    scenarios: tuple[BoundScenario, ...] = ()
    whole: bool = True
    by_name: bool = False
    left_out: tuple[Untested, ...] = ()  # inherited scenarios

    @property
    def pins_file(self) -> Path | None:
        return self.spec_file and in_any_case(self.spec_file.with_suffix(".pins.json"))


def subject_of(target: Target, registry: Registry | None = None) -> Subject:
    """Rules; or a rule set's name or path, with the scenarios beside it; or a scenario file."""
    if not isinstance(target, Rules) and holds_scenarios(target):
        return scenarios_subject(Path(target), registry)
    return with_scenarios(bare_subject(target, registry))


def bare_subject(target: Target, registry: Registry | None = None) -> Subject:
    """A rule set and where it is kept, without its scenarios."""
    registry = registry or installed_registry()
    if isinstance(target, Rules):
        return Subject(target.name, target, registry)
    rules = load(target, registry=registry)
    if isinstance(target, str) and not is_path(target):
        entry = find_ruleset(target, registry)
        return Subject(entry.name, rules, registry, Path(entry.file), by_name=True)
    return Subject(os.fspath(target), rules, registry, Path(target))


def with_scenarios(subject: Subject) -> Subject:
    """Scenarios beside a spec test that spec, whichever rule set they name, and its variants."""
    if subject.spec_file is None:
        return subject
    own = bound(scenarios_beside(subject.spec_file), subject.rules)
    kept, left_out = inherited(subject.spec_file, subject.rules, subject.registry, own)
    gaps = (Untested(subject.label, "scenario", *each) for each in left_out.items())
    return replace(subject, scenarios=(*own, *kept), left_out=tuple(gaps))


def check_deals(deals: object) -> None:
    if not isinstance(deals, int) or not 1 <= deals <= MAX_DEALS:
        raise KabaleError(f"deals is a whole number from 1 to {MAX_DEALS:,}, not {quote(deals)}")


def scenarios_subject(path: Path, registry: Registry | None = None) -> Subject:
    file = read_scenarios(path)
    try:
        subject = bare_subject(_ruleset_of(file, path), registry)
    except (SpecError, PluginError) as error:
        # A fault with no line of its own, such as a missing file, is this line's fault.
        spot = file.spot_of("ruleset")
        problems = (
            error.problems if isinstance(error, SpecError) else [Problem("", 0, 0, str(error))]
        )
        raise SpecError(
            [p if p.line else spot.problem(f"ruleset: {p}") for p in problems]
        ) from None
    return replace(subject, scenarios=bound(file.scenarios, subject.rules), whole=False)


def bound(scenarios: list[Scenario], rules: Rules) -> tuple[BoundScenario, ...]:
    """Raises one `SpecError` with the faults of them all."""
    found, problems = [], list[Problem]()
    for scenario in scenarios:
        try:
            found.append(BoundScenario(scenario, rules))
        except SpecError as error:
            problems += error.problems
    if problems:
        raise SpecError(problems[:100])
    return tuple(found)


def targets_in(folder: Path) -> Iterator[Path]:
    """The specs under a folder, and the scenario files that lie beside none."""
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        is_spec = path.suffix.lower() in SPEC_SUFFIXES and not holds_definitions(path.name)
        if is_spec and not hidden and not _spec_beside(path):
            yield path


def holds_scenarios(target: object) -> bool:
    if not isinstance(target, os.PathLike) and not (isinstance(target, str) and is_path(target)):
        return False
    if _SCENARIOS_NAME.fullmatch(Path(target).name):
        return True
    with suppress(SpecError):  # loading it as a spec reports the fault
        return Path(target).is_file() and "scenarios" in read_document(target).root
    return False


def _spec_beside(path: Path) -> Path | None:
    named = _SCENARIOS_NAME.fullmatch(path.name)
    specs = [path.with_name(named[1] + suffix) for suffix in SPEC_SUFFIXES if named]
    return next((spec for spec in map(in_any_case, specs) if spec.is_file()), None)


def _ruleset_of(file: ScenarioFile, path: Path) -> str | Path:
    if file.ruleset is None:
        if spec := _spec_beside(path):
            return spec
        raise SpecError(f"the key is missing, and no spec lies beside {quote(path.name)}")
    if not is_path(file.ruleset):
        return str(file.ruleset)
    spec = path.parent / file.ruleset.replace("\\", "/")
    if os.path.exists(spec) and not os.path.isfile(spec):
        raise SpecError(f"{quote(file.ruleset)} is not a file")
    return spec
