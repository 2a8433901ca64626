"""How strong a suite of scenarios is: which changes to the spec it fails to notice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import indent
from typing import Literal

from kabale.conformance.comparison import Comparer, Disagreement
from kabale.conformance.mutations import mutations
from kabale.conformance.reports import counted
from kabale.conformance.results import CheckFailed
from kabale.conformance.scenarios import BoundScenario
from kabale.conformance.subjects import Subject
from kabale.kernel.errors import KabaleError
from kabale.kernel.rules import Rules
from kabale.spec.loader import from_spec

_DEALS, _ARRANGED = 9, 90


@dataclass(frozen=True)
class Mutant:
    """A changed rule set. One that is `alike` was never seen to play differently."""

    change: str
    fate: Literal["noticed", "unnoticed", "alike"]
    disagreement: Disagreement | None = None


def mutants(subject: Subject) -> Iterator[Mutant]:
    """Changes that do not load, or that compile to tables already tried, are passed over."""
    rules = subject.rules
    scenarios = [each for each in subject.scenarios if _all_pass([each], rules)]
    comparer, tried = Comparer(rules, _DEALS, _ARRANGED), [rules._tables]
    for mutation in mutations(rules):
        try:
            changed = from_spec(mutation.spec, registry=subject.registry)
        except KabaleError:
            continue
        if changed._tables in tried:
            continue
        tried.append(changed._tables)
        if not _all_pass(scenarios, changed):
            yield Mutant(mutation.text, "noticed")
        elif disagreement := comparer.disagreement(changed, tries=1):
            yield Mutant(mutation.text, "unnoticed", disagreement)
        else:
            yield Mutant(mutation.text, "alike")


def check_strength(subject: Subject) -> str:
    found = list(mutants(subject))
    noticed = sum(mutant.fate == "noticed" for mutant in found)
    alike = sum(mutant.fate == "alike" for mutant in found)
    summary = f"{counted(len(found), 'mutant')}: {noticed} noticed, {alike} seen to play the same"
    missed = [
        f"{mutant.change}\n" + indent(f"{each.cause}\n{each.scenario(mutant.change)}", "  ")
        for mutant in found
        if (each := mutant.disagreement)
    ]
    if missed:
        head = f"{summary}, {len(missed)} unnoticed. Each has a scenario that would notice it:"
        raise CheckFailed("\n".join([head, *missed]))
    return summary


def _all_pass(scenarios: Sequence[BoundScenario], rules: Rules) -> bool:
    try:
        for each in scenarios:
            BoundScenario(each.scenario, rules).run()
    except KabaleError:
        return False
    return True
