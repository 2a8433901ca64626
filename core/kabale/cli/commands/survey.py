from __future__ import annotations

import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import click

from kabale._files import FileError
from kabale._writing import check_writable, write_text
from kabale.cli.options import json_option, load_rules, plugin_files, plugin_option
from kabale.cli.output import INTERRUPTED, say, say_json, warn
from kabale.cli.searching import memory_size, prepare_solver, progress_bar
from kabale.kernel import Rules
from kabale.kernel.shuffle import MAX_DEAL
from kabale.solver.solving import fallback_reason
from kabale.solver.surveys import DealResult, Survey, survey, survey_report
from kabale.solver.surveys.cluster import dask_cluster
from kabale.solver.surveys.outcomes import contrast, interval_text
from kabale.solver.surveys.report import REPORT_FILE
from kabale.solver.surveys.running import DEFAULT_STATES, MAX_DEALS
from kabale.solver.surveys.workers import cores


@click.command("survey")
@click.argument("rulesets", metavar="RULESET...", nargs=-1, required=True)
@click.option(
    "--deals",
    type=click.IntRange(1, MAX_DEALS),
    default=1000,
    metavar="N",
    help="How many deals to solve; 1000 by default.",
)
@click.option(
    "--first", type=click.IntRange(0, MAX_DEAL), default=1, metavar="N", help="The first deal."
)
@click.option(
    "--states",
    type=click.IntRange(1),
    metavar="N",
    help=f"States for each deal; {DEFAULT_STATES:,} unless --seconds is given.",
)
@click.option(
    "--seconds", type=click.FloatRange(0, min_open=True), metavar="S", help="Time for each deal."
)
@click.option(
    "--memory",
    type=memory_size,
    metavar="SIZE",
    help="Memory for all searches together, such as 4GB; 1GB for each by default.",
)
@click.option(
    "--jobs", "-j", type=click.IntRange(1), metavar="N", help="Searches at once; one for each core."
)
@click.option("--results", metavar="FILE", help="Keep each deal's result here, and resume from it.")
@click.option("--report", metavar="FILE", help="Write an HTML report with charts.")
@click.option("--cluster", metavar="ADDRESS", help="Run on the Dask scheduler at this address.")
@json_option
@plugin_option
def command(
    rulesets: tuple[str, ...],
    deals: int,
    first: int,
    states: int | None,
    seconds: float | None,
    memory: int | None,
    jobs: int | None,
    results: str | None,
    report: str | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Measure the share of deals that can be won, in one rule set or in several."""
    named = _named(rulesets)
    if report is not None:
        _check_report(report, [*rulesets, *plugin_files(), *filter(None, [results])])
    surveys: list[Survey] = []
    options: dict[str, Any] = {"seconds": seconds, "states": states, "results": results}
    with ExitStack() as stack:
        if cluster is not None:
            workers = stack.enter_context(dask_cluster(cluster))
            options["executor"], jobs = workers.executor, jobs or workers.jobs
            options["stop"] = stack.enter_context(_first_ctrl_c())
            memory = jobs * workers.memory_each if memory is None else memory
        options |= {"jobs": jobs or cores(), "memory": memory, "plugins": plugin_files()}
        for name, rules in named.items():
            if cluster is None:
                prepare_solver(rules)
            surveys.append(_run(name, rules, range(first, first + deals), options))
            if not surveys[-1].complete:
                break
    try:
        if as_json:
            say_json(_data(surveys, len(named)))
        else:
            say("\n".join(_table(surveys) + _notes(surveys, results)))
    finally:  # hours of work must not go with a closed pipe
        if report is not None:
            write_text(report, survey_report(*surveys), REPORT_FILE)
    if not surveys[-1].complete:
        advice = (
            "the same command resumes" if results else "with --results FILE a survey can resume"
        )
        warn(f"stopped after {len(surveys[-1].outcomes):,} of {deals:,} deals; {advice}")
        click.get_current_context().exit(INTERRUPTED)


def _named(rulesets: tuple[str, ...]) -> dict[str, Rules]:
    """Two drafts of one game share a name, so they go by what was typed."""
    loaded = {ruleset: load_rules(ruleset) for ruleset in rulesets}
    uses = Counter(rules.name for rules in loaded.values())
    return {
        rules.name if uses[rules.name] == 1 else typed: rules for typed, rules in loaded.items()
    }


def _check_report(report: str, inputs: list[str]) -> None:
    """Refuse now what would fail, or do harm, after hours of work."""
    if os.path.realpath(report) in map(os.path.realpath, inputs):
        raise FileError(report, "the report would replace a file that the survey needs")
    check_writable(report, REPORT_FILE)


@contextmanager
def _first_ctrl_c() -> Iterator[Callable[[], bool]]:
    """A `stop` for a survey, which then returns what only it knows: how its workers searched."""
    pressed = threading.Event()

    def note(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, before)

    before = signal.getsignal(signal.SIGINT)
    with ExitStack() as stack:
        if callable(before) and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, note)
            stack.callback(signal.signal, signal.SIGINT, before)
        yield pressed.is_set


def _run(name: str, rules: Rules, deals: range, options: dict[str, Any]) -> Survey:
    """The survey, or after Ctrl-C as much of it as is done."""
    done: list[DealResult] = []
    counts: Counter[str] = Counter()
    with suppress(KeyboardInterrupt), progress_bar(name, len(deals)) as advance:

        def note(outcome: DealResult) -> None:
            done.append(outcome)
            counts[outcome.verdict] += 1
            advance(f"{counts['winnable'] / len(done):.1%} won, {counts['unknown']:,} unknown")

        return survey(rules, deals, name=name, progress=note, **options)
    return Survey(name, rules, tuple(sorted(done)), len(deals), fallback_reason(rules))


def _data(surveys: list[Survey], asked: int) -> dict[str, Any]:
    if asked == 1:
        return surveys[0].to_dict()
    entries = [each.to_dict() for each in surveys]
    for entry, each in zip(entries[1:], surveys[1:], strict=True):
        if difference := contrast(surveys[0], each):
            entry |= {"gained": len(difference.only_second), "lost": len(difference.only_first)}
    return {"surveys": entries}


def _table(surveys: list[Survey]) -> list[str]:
    rows = [["", "deals", "winnable", "unwinnable", "unknown", "share winnable (95%)"]]
    for each in surveys:
        counts = len(each.outcomes), each.winnable, each.unwinnable, each.unknown
        rows.append([each.name, *(f"{count:,}" for count in counts), interval_text(each.interval)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    ]


def _notes(surveys: list[Survey], results: str | None) -> list[str]:
    first, notes = surveys[0], []
    for each in surveys[1:]:
        if (difference := contrast(first, each)) and difference.decided:
            notes.append(
                f"On the same cards as {first.name}, {each.name} gains "
                f"{len(difference.only_second):,} wins and loses {len(difference.only_first):,}."
            )
    notes += [
        f"{each.name} had the slow search: {each.fallback}." for each in surveys if each.fallback
    ]
    limits = {outcome.limit for each in surveys for outcome in each.outcomes}
    if flags := [f"--{limit}" for limit in ("states", "seconds", "memory") if limit in limits]:
        notes.append(
            f"The interval counts unknown deals both ways. Raise {' and '.join(flags)} to "
            + ("retry just those." if results else "decide more of them.")
        )
    return ["", *notes] if notes else []
