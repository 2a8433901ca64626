"""The scenarios that a variant has from the specs that it extends."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from kabale._files import in_any_case
from kabale.conformance.scenarios.format import Scenario, read_scenarios
from kabale.conformance.scenarios.running import BoundScenario, ScenarioFailed
from kabale.kernel.errors import KabaleError, SpecError
from kabale.kernel.rules import Rules
from kabale.plugins.data import SPEC_SUFFIXES
from kabale.plugins.registry import Registry
from kabale.spec.loader import ancestors, examine


def scenarios_beside(spec: Path) -> list[Scenario]:
    beside = (in_any_case(spec.with_suffix(f".scenarios{suffix}")) for suffix in SPEC_SUFFIXES)
    return [each for path in beside if path.exists() for each in read_scenarios(path).scenarios]


def inherited(
    spec: Path, rules: Rules, registry: Registry, own: Sequence[BoundScenario]
) -> tuple[list[BoundScenario], dict[str, str]]:
    """The scenarios that are kept, and by name the reason why each of the others is left out.

    One that holds in its own game and not in the variant rests on something that was changed.
    One that fails in both is kept, and fails. The nearest scenario of a name replaces the others.
    """
    kept, left_out = list[BoundScenario](), dict[str, str]()
    taken = {str(each.scenario.name) for each in own}
    for parent in ancestors(spec, registry):
        scenarios = [each for each in scenarios_beside(parent) if each.name not in taken]
        taken |= {str(each.name) for each in scenarios}
        parents_rules = None
        for scenario in scenarios:
            if error := _fault(scenario, rules):
                parents_rules = parents_rules or examine(parent, registry=registry).rules
                if isinstance(error, SpecError) or not _fault(scenario, parents_rules):
                    left_out[str(scenario.name)] = f"of {parent.stem}; {_reason(error)}"
                    continue
            kept.append(BoundScenario(scenario, rules))
    return kept, left_out


def _fault(scenario: Scenario, rules: Rules) -> KabaleError | None:
    try:
        BoundScenario(scenario, rules).run()
    except KabaleError as error:
        return error
    return None


def _reason(error: KabaleError) -> str:
    if isinstance(error, SpecError):
        return f"it names what this game lacks: {error.problems[0].cause}"
    rule = error.rule if isinstance(error, ScenarioFailed) else ""
    return f"it goes otherwise here, by {rule}" if rule else "it goes otherwise here"
