"""A report for people, and for CI servers."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from textwrap import indent
from typing import Any, TypeVar

from kabale.conformance.results import REPORT_FORMAT, Outcome, Untested, counted
from kabale.kernel.errors import listing, printable

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)

_COUNTED = ("scenario", "lint", "invariant", "trace")


@dataclass(frozen=True)
class Report:
    """The outcomes of some checks. It is true when they all passed."""

    outcomes: tuple[Outcome, ...]
    untested: tuple[Untested, ...] = ()

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if not outcome.passed]

    @property
    def passed(self) -> bool:
        return not self.failures

    def to_dict(self) -> dict[str, Any]:
        """What `kabale check --json` prints."""
        checks = [asdict(outcome) for outcome in self.outcomes]
        untested = [asdict(each) for each in self.untested]
        return {
            "format": REPORT_FORMAT,
            "passed": self.passed,
            "checks": checks,
            "untested": untested,
        }

    def to_junit(self) -> str:
        """JUnit XML, with a test suite for each rule set."""
        return _junit_xml(self)

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        sections = (
            section_text(outcomes, [gap for gap in self.untested if gap.ruleset == ruleset])
            for ruleset, outcomes in _grouped(self.outcomes, lambda each: each.ruleset).items()
        )
        return "\n".join([*sections, summary_text(self)])


def joined(reports: Sequence[Report]) -> Report:
    return Report(
        tuple(outcome for report in reports for outcome in report.outcomes),
        tuple(gap for report in reports for gap in report.untested),
    )


def section_text(
    outcomes: Sequence[Outcome], untested: Sequence[Untested] = (), verbose: bool = False
) -> str:
    """The outcomes of one rule set: a line for each kind of check, and each failure in full."""
    lines = [outcomes[0].ruleset]
    own = [each for each in outcomes if each.kind != "engine"]
    if len(own) < len(outcomes) and own and not verbose and all(each.passed for each in own):
        # Kind by kind, they would read as if the engine had passed them.
        lines.append(f"  ok    the spec itself, in {counted(len(own), 'check')}")
        outcomes = [each for each in outcomes if each.kind == "engine"]
    for kind, alike in _grouped(outcomes, lambda outcome: outcome.kind).items():
        passed = [outcome for outcome in alike if outcome.passed and not outcome.known]
        if verbose or kind not in _COUNTED:
            lines += [f"  ok    {kind}: {each.name}{_aside(each)}" for each in passed]
        elif passed:
            lines.append(f"  ok    {counted(len(passed), kind)}")
        lines += _faults(alike, verbose)
        gaps = [gap for gap in untested if gap.kind == kind]
        lines += _gaps(gaps)
    lines += _gaps([gap for gap in untested if all(gap.kind != each.kind for each in outcomes)])
    return "\n".join(lines)


def summary_text(report: Report) -> str:
    total, failed = counted(len(report.outcomes), "check"), len(report.failures)
    summary = f"{failed} of {total} failed" if failed else f"{total} passed"
    if known := sum(outcome.known for outcome in report.outcomes):
        summary += f", with {counted(known, 'known disagreement')}"
    gaps = list(dict.fromkeys(gap.name for gap in report.untested if gap.kind != "scenario"))
    if left_out := sum(gap.kind == "scenario" for gap in report.untested):
        gaps.append(counted(left_out, "inherited scenario"))
    return f"{summary}; not tested: {listing(gaps)}" if gaps else summary


def _junit_xml(report: Report) -> str:
    from xml.etree import ElementTree

    def totals(outcomes: Sequence[Outcome], gaps: Sequence[Untested]) -> dict[str, str]:
        return {
            "tests": str(len(outcomes) + len(gaps)),
            "failures": str(sum(not each.passed for each in outcomes)),
            "errors": "0",
            "skipped": str(sum(each.known for each in outcomes) + len(gaps)),
            "time": f"{sum(each.seconds for each in outcomes):.3f}",
        }

    root = ElementTree.Element(
        "testsuites", totals(report.outcomes, report.untested), name="kabale check"
    )
    for ruleset, outcomes in _grouped(report.outcomes, lambda outcome: outcome.ruleset).items():
        name = printable(ruleset)
        gaps = [gap for gap in report.untested if gap.ruleset == ruleset]
        suite = ElementTree.SubElement(root, "testsuite", totals(outcomes, gaps), name=name)
        for each in outcomes:
            case = ElementTree.SubElement(suite, "testcase", classname=f"{name}.{each.kind}")
            case.attrib |= {"name": printable(each.name), "time": f"{each.seconds:.3f}"}
            if each.file:
                case.attrib |= {"file": printable(each.file), "line": str(each.line)}
            if each.known or not each.passed:
                lines = [printable(line) for line in each.text.split("\n")]
                tag = "skipped" if each.known else "failure"
                ElementTree.SubElement(case, tag, message=lines[0]).text = "\n".join(lines)
        for gap in gaps:
            case = ElementTree.SubElement(suite, "testcase", classname=f"{name}.{gap.kind}")
            case.attrib |= {"name": printable(f"not tested: {gap.name}"), "time": "0.000"}
            ElementTree.SubElement(case, "skipped", message=printable(gap.reason))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _aside(outcome: Outcome) -> str:
    return f" ({outcome.text})" if outcome.text else ""


def _faults(outcomes: list[Outcome], verbose: bool) -> Iterator[str]:
    for outcome in outcomes:
        if outcome.known or not outcome.passed:
            yield f"  {'known' if outcome.known else 'FAIL '} {outcome.kind}: {outcome.name}"
            is_brief = outcome.known and not verbose
            yield indent(outcome.text.partition("\n")[0] if is_brief else outcome.text, " " * 8)


def _gaps(gaps: list[Untested]) -> Iterator[str]:
    """Those that have one reason share a line, but for scenarios, whose names are sentences."""
    for alike in _grouped(gaps, lambda gap: gap if gap.kind == "scenario" else gap.reason).values():
        names = listing(gap.name for gap in alike)
        yield printable(f"  skip  {alike[0].kind}: {names} ({alike[0].reason})")


def _grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
