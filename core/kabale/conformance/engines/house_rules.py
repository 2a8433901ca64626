"""Finding the small changes to a spec after which an engine agrees with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from kabale.conformance.engines.dealing import Deals
from kabale.conformance.engines.evidence import UNREADABLE, Evidence
from kabale.conformance.engines.grouping import Case, Key, cases_of, grouped
from kabale.conformance.mutation.mutants import LEFT_OUT, Mutation, is_written, mutations
from kabale.conformance.mutation.spec_data import path_text, written_out
from kabale.conformance.subjects import Subject
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import tables_of
from kabale.kernel.rules import Rules
from kabale.spec.loader import examine_data
from kabale.spec.writer import spec_text

_REACH = 3  # so that a stock which turns one card may be found to turn three
_MOST_CHANGES = 8
_CASES_SAMPLED, _STRIDE = 12, 64

_OF_THE_DEAL = {"deck", "shuffle", "after_deal", "deal", "face", "start", "count", "shape", "role"}
# For a finding that is of no move's rule, the keys that can bear on it. Compiling is slow.
_BEARING_ON = {
    "the deal": _OF_THE_DEAL,
    "deal numbers": _OF_THE_DEAL,
    "win": {"win", "lose"},
    "score": {"score", "counters"},
    "a refused move": set(),
}


@dataclass(frozen=True)
class HouseRule:
    """A change from the rules `before` to those `after`, and the cases that it explains."""

    mutation: Mutation
    before: Rules
    after: Rules
    cases: list[Case]


class Explainer:
    """It keeps the mutants that it compiles, as more evidence may bring it back to them."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._compiled: dict[tuple[str, ...], Rules | None] = {}

    def explain(self, evidence: Sequence[Evidence]) -> tuple[list[HouseRule], list[Case]]:
        """The house rules, each on top of those before it, and the cases that none explains."""
        rules, found = self._subject.rules, list[HouseRule]()
        cases, hopeful = cases_of(rules, evidence), None
        while cases and len(found) < _MOST_CHANGES:
            best, hopeful = self._best(rules, found, cases, evidence, hopeful)
            if best is None:
                break
            found.append(best)
            rules, cases = best.after, cases_of(best.after, evidence)
        return found, cases

    def _best(
        self,
        rules: Rules,
        found: list[HouseRule],
        cases: list[Case],
        evidence: Sequence[Evidence],
        among: set[str] | None,
    ) -> tuple[HouseRule | None, set[str]]:
        """The change that explains most, and all that may yet explain some other group."""
        groups = grouped(rules, cases, evidence)
        samples = {key: _sample(group) for key, group in groups.items()}

        def holds(rule: HouseRule, keys: list[Key]) -> bool:
            # What the change newly allows, the engine may refuse for another of its faults.
            excused = groups.keys() - keys
            return not _spoils(rule.after, cases, evidence, excused) and _explains(
                rule.after, rule.cases
            )

        hopeful, tried = list[tuple[HouseRule, list[Key]]](), [tables_of(rules)]
        for mutation in _likeliest_first(rules, [rule for rule, _ in groups]):
            if among is not None and mutation.text not in among:
                continue
            changed = self._rules_of(mutation, found)
            if changed is None or tables_of(changed) in tried:
                continue
            tried.append(tables_of(changed))
            if keys := [key for key in groups if _explains(changed, samples[key])]:
                rule = HouseRule(mutation, rules, changed, [c for key in keys for c in groups[key]])
                if len(keys) < len(groups):
                    hopeful.append((rule, keys))
                elif holds(rule, keys):
                    return rule, set()
        hopeful.sort(key=lambda pair: -len(pair[0].cases))
        best = next((rule for rule, keys in hopeful if holds(rule, keys)), None)
        return best, {rule.mutation.text for rule, _ in hopeful}

    def _rules_of(self, mutation: Mutation, found: list[HouseRule]) -> Rules | None:
        key = (*(each.mutation.text for each in found), mutation.text)
        if key not in self._compiled:
            self._compiled[key] = None
            with suppress(KabaleError):
                examined = examine_data(mutation.spec, registry=self._subject.registry)
                self._compiled[key] = examined.rules
        return self._compiled[key]


def _likeliest_first(rules: Rules, blamed: list[str]) -> list[Mutation]:
    """Changes to a rule that is blamed, then to its group. Of those, the plainest first."""
    spec, groups = rules.to_dict(), {rule.partition(".")[0] for rule in blamed}
    keys = [_BEARING_ON[rule] for rule in blamed if rule in _BEARING_ON]
    bearing = set().union(*keys)

    def distance(mutation: Mutation) -> tuple[bool, ...]:
        key = path_text(mutation.path)
        return (
            bool(bearing) and bearing.isdisjoint(mutation.path),
            not key.startswith(tuple(blamed)),
            key.partition(".")[0] not in groups,
            not is_written(spec, mutation.path),
            mutation.now == LEFT_OUT,
        )

    single = list(mutations(rules, _REACH))
    if len(keys) == len(blamed):
        single = [each for each in single if not bearing.isdisjoint(each.path)]
    return sorted([*single, *_twins(single)], key=distance)


def _twins(single: list[Mutation]) -> Iterator[Mutation]:
    """One change to both a group's `build` and its `unit`, for which engines have one function."""
    by_change = {(each.path, each.now, each.before): each for each in single}
    for build in single:
        match build.path:
            case "piles", str(group), "build", *inner if inner:
                path = "piles", group, "unit", *inner
                if unit := by_change.get((path, build.now, build.before)):
                    piles = build.spec["piles"]
                    keys = piles[group] | {"unit": unit.spec["piles"][group]["unit"]}
                    spec = build.spec | {"piles": piles | {group: keys}}
                    yield replace(build, spec=spec, twin=path)


def _sample(cases: list[Case]) -> list[Case]:
    """Enough to turn down nearly every wrong change, at little cost."""
    return [
        Case(evidence.roughly() if isinstance(evidence, Deals) else evidence, difference)
        for evidence, difference in cases[:: len(cases) // _CASES_SAMPLED + 1]
    ]


def _explains(rules: Rules, cases: list[Case]) -> bool:
    wanted: dict[Evidence, set[object]] = {}
    for evidence, difference in cases:
        # Rules by which a position cannot be at all explain nothing about it.
        wanted.setdefault(evidence, {UNREADABLE}).add(difference.identity)
    with suppress(KabaleError):  # such rules cannot be played
        return not any(
            each.identity in identities
            for evidence, identities in wanted.items()
            for each in evidence.differences(rules)
        )
    return False


def _spoils(
    rules: Rules, cases: list[Case], evidence: Sequence[Evidence], excused: set[Key]
) -> bool:
    """Whether the engine differs from these rules where it agreed with the last."""
    old = {case.identity for case in cases}
    with suppress(KabaleError):
        return any(
            (each, difference.identity) not in old
            and not any((rule, difference.aspect) in excused for rule in difference.suspects)
            for first in range(_STRIDE)  # from all over at first, to find one soon
            for each in evidence[first::_STRIDE]
            for difference in each.differences(rules)
        )
    return True


def variant_text(subject: Subject, rules: Rules) -> str:
    """A spec for these rules: what differs from the subject's if that will do, or else all."""
    name = f"{subject.rules.name} with house rules"
    whole = rules.to_dict()
    if subject.spec_file:
        parent = subject.label if subject.by_name else subject.spec_file.name
        spec = {"format": whole["format"], "name": name, "extends": parent}
        spec |= dict(_changes(written_out(subject.rules), written_out(rules), 0))
        with suppress(KabaleError):
            folder, registry = subject.spec_file.parent, subject.registry
            if tables_of(examine_data(spec, base=folder, registry=registry).rules) == tables_of(
                rules
            ):
                return spec_text(spec)
    return spec_text(whole | {"name": name})


def _changes(old: dict[str, Any], new: dict[str, Any], depth: int) -> Iterator[tuple[str, Any]]:
    """As `extends` merges: the piles, their groups and the deck go key by key."""
    for key in old | new:
        before, after = old.get(key), new.get(key)
        merges = depth == 1 or (depth == 0 and key in ("piles", "deck"))
        if before != after and merges and isinstance(before, dict) and isinstance(after, dict):
            yield key, dict(_changes(before, after, 1 if key == "piles" and not depth else 2))
        elif before != after:
            yield key, after
