from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from kabale._writing import FileKind, check_writable, text_matching, write_text
from kabale.cli.options import json_option, plugin_option, registry
from kabale.cli.output import BAD_INPUT, say, say_json, warn
from kabale.cli.searching import progress_bar
from kabale.conformance.engines.process import TIMEOUT
from kabale.conformance.mutation.strength import abridged
from kabale.conformance.recordings.pins import write_pins
from kabale.conformance.recordings.recording import record_traces
from kabale.conformance.reports import Report, joined, section_text, summary_text
from kabale.conformance.results import Outcome
from kabale.conformance.subjects import DEALS, MAX_DEALS, holds_scenarios, subject_of, targets_in
from kabale.conformance.suite import report_of
from kabale.kernel.errors import KabaleError, quote
from kabale.spec.lookup import is_path

_FOR_CHECKING = ("mutate", "replay", "engine", "known", "junit", "lang")
_JUNIT_FILE = FileKind("a JUnit report", text_matching(r"\s*(<\?xml[^>]*>\s*)?<testsuites?\b"))


@click.command("check")
@click.argument("targets", metavar="RULESET_OR_SCENARIOS...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Check every installed rule set.")
@click.option(
    "--deals",
    type=click.IntRange(1, MAX_DEALS),
    metavar="N",
    help=f"How many seeded games to play.  [default: {DEALS}]",
)
@click.option("--mutate", is_flag=True, help="List changes to the spec that no scenario notices.")
@click.option("--lang", metavar="CODE", help="List what is not translated into this language.")
@click.option("--engine", metavar="COMMAND", help="Test this program against the rules.")
@click.option("--known", metavar="FILE", help="Accept the engine's disagreements in this file.")
@click.option(
    "--timeout",
    type=float,
    default=TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help="How long the engine may take over one reply.",
)
@click.option("--replay", metavar="FILE", multiple=True, help="Replay the traces in this file.")
@click.option("--record", metavar="FILE", help="Write seeded games as traces, and check nothing.")
@click.option("--pin", is_flag=True, help="Pin how each rule set plays now, and check nothing.")
@click.option("--junit", metavar="FILE", help="Write the report as JUnit XML too.")
@click.option(
    "-v",
    "--verbose",
    is_flag=True,
    help="Name each check that passes, and show all that --mutate and --known hide.",
)
@json_option
@plugin_option
def command(
    targets: tuple[str, ...],
    everything: bool,
    record: str | None,
    pin: bool,
    verbose: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Check rule sets, scenario files, or every one in a folder.

    A rule set gets the lints and the invariants, and the scenarios and pins beside its spec.
    """
    named = list(dict.fromkeys(_expanded(targets))) + registry().rulesets() * everything
    if not named:
        raise click.UsageError("name a rule set, a scenario file or a folder, or give --all")
    options = {key: value for key, value in given.items() if value is not None}
    if pin or record is not None:
        if (pin and record is not None) or any(map(options.get, _FOR_CHECKING)):
            raise click.UsageError("--pin and --record write a file, so each goes alone")
        status = _write(named, record, options, as_json)
    else:
        status = _check(named, options, verbose, as_json, notes=not everything)
    click.get_current_context().exit(status)


def _expanded(targets: tuple[str, ...]) -> Iterator[str]:
    for target in targets:
        if os.path.isdir(target) and (is_path(target) or target not in registry().rulesets()):
            if not (found := list(map(str, targets_in(Path(target))))):
                raise KabaleError(f"there is no YAML file in the folder {quote(target)}")
            yield from found
        else:
            yield target


def _for_each(targets: list[str], act: Callable[[str], None]) -> dict[str, str]:
    """One bad file does not keep the others from their turn. Returns the errors, by target."""
    errors = {}
    for target in targets:
        try:
            act(target)
        except KabaleError as error:
            errors[target] = str(error)
            warn(str(error))
    return errors


def _check(
    targets: list[str], options: dict[str, Any], verbose: bool, as_json: bool, notes: bool
) -> int:
    junit = options.pop("junit", None)
    if junit is not None:
        check_writable(junit, _JUNIT_FILE)
    reports: list[Report] = []

    def run(target: str) -> None:
        subject = subject_of(target, registry())
        with progress_bar(subject.label) as progress:
            reports.append(found := report_of(subject, progress, **options))
        if as_json:
            return
        outcomes = found.outcomes if verbose else list(map(_in_brief, found.outcomes))
        gaps = [gap for gap in found.untested if notes or verbose or gap.kind != "scenario"]
        say(section_text(outcomes, gaps, verbose))
        if notes and subject.spec_file and not subject.scenarios:
            missing = subject.spec_file.with_suffix(".scenarios.yaml").name
            say(f"  note  no scenarios: there is no {missing} beside the spec")

    errors = _for_each(targets, run)
    # A CI server that reads only the report must not take a file that did not load for a pass.
    unread = [
        Outcome(target, "input", "it can be read", False, text, "", 0, 0.0)
        for target, text in errors.items()
    ]
    report = joined([*reports, Report(tuple(unread))])
    if as_json:
        say_json(report.to_dict())
    elif len(errors) < len(targets):
        say(summary_text(report))
    if junit is not None:
        write_text(junit, report.to_junit(), _JUNIT_FILE)
    return BAD_INPUT if errors else int(not report.passed)


def _in_brief(outcome: Outcome) -> Outcome:
    return replace(outcome, text=abridged(outcome.text)) if outcome.kind == "mutations" else outcome


def _write(targets: list[str], record: str | None, options: dict[str, Any], as_json: bool) -> int:
    if record is not None and len(targets) > 1:
        raise click.UsageError("--record takes one rule set")
    written: list[str] = []

    def write(target: str) -> None:
        if holds_scenarios(target):
            if len(targets) > 1:
                return
            raise KabaleError(f"{quote(target)} holds scenarios; name the rule set itself")
        if record is None:
            written.append(str(write_pins(target, registry=registry())))
        else:
            record_traces(target, record, deals=options.get("deals", DEALS), registry=registry())
            written.append(record)
        if not as_json:
            say(f"wrote {written[-1]}")

    errors = _for_each(targets, write)
    if as_json:
        say_json({"written": written})
    return BAD_INPUT if errors else 0
