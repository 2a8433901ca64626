"""How strong a suite of scenarios is: which changes to the spec it fails to notice."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from textwrap import indent
from typing import Literal

from kabale.conformance.comparison.search import Comparer, Disagreement
from kabale.conformance.mutation.mutants import Mutation, is_written, mutations
from kabale.conformance.results import CheckFailed, Progress, counted, silent
from kabale.conformance.scenarios.format import ScenarioFile
from kabale.conformance.scenarios.running import BoundScenario
from kabale.conformance.subjects import Subject
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import tables_of
from kabale.kernel.rules import Rules
from kabale.spec.document import parse_document, read_document
from kabale.spec.loader import examine_data
from kabale.spec.validation import validate

_DEALS, _ARRANGED = 9, 90
_GROUPS_SHOWN, _CHANGES_SHOWN = 5, 3


@dataclass(frozen=True)
class Mutant:
    """A changed rule set. One that is `alike` was never seen to play differently."""

    change: str
    rules: Rules
    fate: Literal["noticed", "unnoticed", "alike"]
    # Worked out on demand, as one scenario notices many mutants, and only the first is shown.
    disagreement: Callable[[], Disagreement] | None = None


def mutants(subject: Subject, progress: Progress = silent) -> Iterator[Mutant]:
    """Changes that do not load, or that compile to tables already tried, are passed over."""
    rules = subject.rules
    scenarios = [each for each in subject.scenarios if _all_pass([each], rules)]
    comparer, tried = Comparer(rules, _DEALS, _ARRANGED), {tables_of(rules)}
    changes = _own_keys_first(subject)
    for number, mutation in enumerate(changes, 1):
        progress(f"mutation {number:,} of {len(changes):,}")
        try:
            changed = examine_data(mutation.spec, registry=subject.registry).rules
        except KabaleError:
            continue
        if tables_of(changed) in tried:
            continue
        tried.add(tables_of(changed))
        if not _all_pass(scenarios, changed):
            yield Mutant(mutation.text, changed, "noticed")
        elif lines := comparer.lines_apart(changed, most=1):
            disagreement = partial(comparer.shrunk, changed, lines[0])
            yield Mutant(mutation.text, changed, "unnoticed", disagreement)
        else:
            yield Mutant(mutation.text, changed, "alike")


def check_strength(subject: Subject, progress: Progress = silent) -> str:
    found = list(mutants(subject, progress))
    noticed = sum(mutant.fate == "noticed" for mutant in found)
    alike = sum(mutant.fate == "alike" for mutant in found)
    summary = f"{counted(len(found), 'mutant')}: {noticed} noticed, {alike} seen to play the same"
    if groups := list(_groups(found, subject.rules)):
        missed, needed = len(found) - noticed - alike, counted(len(groups), "more scenario")
        head = f"{summary}, {missed} unnoticed. {needed} would notice them:"
        raise CheckFailed("\n\n".join([head, *groups]))
    return summary


def abridged(failure: str) -> str:
    """The text of a failed `check_strength`, with its first few scenarios and changes."""
    head, *groups = failure.split("\n\n")
    parts = [head]
    for group in groups[:_GROUPS_SHOWN]:
        listed, gap, advice = group.partition("\n  ")
        changes = listed.split("\n")
        if len(rest := changes[_CHANGES_SHOWN:]) > 1:
            changes[_CHANGES_SHOWN:] = [f"and {len(rest)} more changes"]
        parts.append("\n".join(changes) + gap + advice)
    if rest := groups[_GROUPS_SHOWN:]:
        parts.append(f"and {counted(len(rest), 'more scenario')}; -v shows them all")
    return "\n\n".join(parts)


def _own_keys_first(subject: Subject) -> list[Mutation]:
    """Changes to what the spec's file says, then to what it inherits, then to the defaults."""
    merged = subject.rules.to_dict()
    own = read_document(subject.spec_file).root if subject.spec_file else merged
    return sorted(
        mutations(subject.rules),
        key=lambda each: (not is_written(own, each.path), not is_written(merged, each.path)),
    )


def _groups(found: list[Mutant], rules: Rules) -> Iterator[str]:
    """A scenario for the first unnoticed mutant, under every change that it notices; and so on."""
    left = [(mutant, mutant.disagreement) for mutant in found if mutant.disagreement]
    while left:
        first, shrunk = left.pop(0)
        disagreement = shrunk()
        entry = disagreement.scenario(first.change)
        scenarios = _read_entry(entry, rules)
        others = [mutant for mutant, _ in left if not _all_pass(scenarios, mutant.rules)]
        left = [each for each in left if each[0] not in others]
        changes = [mutant.change for mutant in (first, *others)]
        cause = "with the first, " * bool(others) + disagreement.cause
        yield "\n".join([*changes, indent(f"{cause}\n{entry}", "  ")])


def _read_entry(entry: str, rules: Rules) -> list[BoundScenario]:
    """The scenario as it would be once pasted. If it fails on the spec, it notices nothing."""
    with suppress(KabaleError):
        document = parse_document(f"format: 1\nscenarios:\n{entry}", "<scenario>")
        scenario = BoundScenario(validate(ScenarioFile, document.root).scenarios[0], rules)
        scenario.run()
        return [scenario]
    return []


def _all_pass(scenarios: Sequence[BoundScenario], rules: Rules) -> bool:
    try:
        for each in scenarios:
            BoundScenario(each.scenario, rules).run()
    except KabaleError:
        return False
    return True
