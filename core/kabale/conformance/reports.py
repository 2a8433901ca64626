"""A report for people, and for CI servers."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from textwrap import indent
from typing import TYPE_CHECKING, TypeVar

from kabale.kernel.errors import printable

if TYPE_CHECKING:
    from kabale.conformance.results import Outcome, Report

Key = TypeVar("Key", bound=Hashable)

_COUNTED = ("scenario", "lint", "invariant", "trace")


def report_text(report: Report) -> str:
    sections = _grouped(report.outcomes, lambda outcome: outcome.ruleset).values()
    return "\n".join([*map(section_text, sections), summary_text(report)])


def section_text(outcomes: list[Outcome], verbose: bool = False) -> str:
    """The outcomes of one rule set: a line for each kind of check, and each failure in full."""
    lines = [outcomes[0].ruleset]
    for kind, alike in _grouped(outcomes, lambda outcome: outcome.kind).items():
        passed = [outcome for outcome in alike if outcome.passed]
        if verbose or kind not in _COUNTED:
            lines += [f"  ok    {kind}: {each.name}{_aside(each)}" for each in passed]
        elif passed:
            lines.append(f"  ok    {counted(len(passed), kind)}")
        lines += _failures(alike)
    return "\n".join(lines)


def summary_text(report: Report) -> str:
    total, failed = counted(len(report.outcomes), "check"), len(report.failures)
    return f"{failed} of {total} failed" if failed else f"{total} passed"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def junit_xml(report: Report) -> str:
    from xml.etree import ElementTree

    def totals(outcomes: list[Outcome]) -> dict[str, str]:
        return {
            "tests": str(len(outcomes)),
            "failures": str(sum(not each.passed for each in outcomes)),
            "errors": "0",
            "time": f"{sum(each.seconds for each in outcomes):.3f}",
        }

    root = ElementTree.Element("testsuites", totals(list(report.outcomes)), name="kabale check")
    for ruleset, outcomes in _grouped(report.outcomes, lambda outcome: outcome.ruleset).items():
        name = printable(ruleset)
        suite = ElementTree.SubElement(root, "testsuite", totals(outcomes), name=name)
        for each in outcomes:
            case = ElementTree.SubElement(suite, "testcase", classname=f"{name}.{each.kind}")
            case.attrib |= {"name": printable(each.name), "time": f"{each.seconds:.3f}"}
            if each.file:
                case.attrib |= {"file": printable(each.file), "line": str(each.line)}
            if not each.passed:
                lines = [printable(line) for line in each.text.split("\n")]
                ElementTree.SubElement(case, "failure", message=lines[0]).text = "\n".join(lines)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _aside(outcome: Outcome) -> str:
    return f" ({outcome.text})" if outcome.text else ""


def _failures(outcomes: list[Outcome]) -> Iterator[str]:
    for outcome in outcomes:
        if not outcome.passed:
            yield f"  FAIL  {outcome.kind}: {outcome.name}"
            yield indent(outcome.text, " " * 8)


def _grouped(
    outcomes: Iterable[Outcome], key: Callable[[Outcome], Key]
) -> dict[Key, list[Outcome]]:
    groups: dict[Key, list[Outcome]] = {}
    for outcome in outcomes:
        groups.setdefault(key(outcome), []).append(outcome)
    return groups
