from __future__ import annotations

import os
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import product
from typing import Any

import click

from kabale._files import FileError
from kabale._writing import check_writable, write_text
from kabale.cli.options import json_option, load_rules, plugin_files, plugin_option, registry
from kabale.cli.output import INTERRUPTED, say, say_json, warn
from kabale.cli.searching import first_ctrl_c, memory_size, prepare_solver, progress_bar
from kabale.cli.survey_results import results_data, results_text
from kabale.kernel import Rules
from kabale.kernel.errors import listing, quote, suggestion
from kabale.kernel.shuffle import MAX_DEAL
from kabale.solver.loading import fallback_reason
from kabale.solver.machine import cores
from kabale.solver.playing import PLAYER_NAMES
from kabale.solver.surveys import PlayerSurvey, Survey, survey, survey_report
from kabale.solver.surveys.cluster import dask_cluster
from kabale.solver.surveys.comparing import SOLVER, AnySurvey, player_of
from kabale.solver.surveys.report import REPORT_FILE
from kabale.solver.surveys.running import DEFAULT_STATES, MAX_DEALS, unbroken
from kabale.solver.surveys.settings import read_axis, settings
from kabale.solver.surveys.survey_file import check_results

_STATES_BESIDE_PLAYERS = 100_000


@click.command("survey")
@click.argument("rulesets", metavar="RULESET...", nargs=-1, required=True)
@click.option(
    "--deals",
    type=click.IntRange(1, MAX_DEALS),
    default=1000,
    metavar="N",
    help="How many deals; 1000 by default.",
)
@click.option(
    "--first", type=click.IntRange(0, MAX_DEAL), default=1, metavar="N", help="The first deal."
)
@click.option(
    "--player",
    "players",
    metavar="NAME",
    multiple=True,
    help="Who plays: random, casual, expert, or solver, which sees every card. Several may.",
)
@click.option(
    "--vary",
    metavar="KEY=A,B",
    multiple=True,
    help="One survey for each value of a key, such as piles.cells.count=0,1,2.",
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
    players: tuple[str, ...],
    vary: tuple[str, ...],
    states: int | None,
    seconds: float | None,
    memory: int | None,
    jobs: int | None,
    results: str | None,
    report: str | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Measure the share of deals that can be won, or that a simulated player wins."""
    asked = _players(players)
    # A report sets the players beside the share that can be won.
    is_beside = report is not None and SOLVER not in asked
    everybody = [SOLVER] * is_beside + asked
    if SOLVER not in everybody and (states or seconds):
        raise click.UsageError(
            "--states and --seconds are for the solver; a player's effort is fixed"
        )
    if is_beside and not (states or seconds):
        states = _STATES_BESIDE_PLAYERS
    named, settings_by_name = _varied(_named(rulesets), vary)
    if report is not None:
        _check_report(report, [*rulesets, *plugin_files(), *filter(None, [results])])
    if results is not None:  # before any wait for the compiler
        check_results(results)
    surveys: list[AnySurvey] = []
    options: dict[str, Any] = {"results": results}
    with ExitStack() as stack:
        if cluster is not None:
            options["executor"] = stack.enter_context(dask_cluster(cluster))
            options["stop"] = stack.enter_context(first_ctrl_c())
        else:
            jobs = jobs or cores()
        options |= {"jobs": jobs, "memory": memory, "plugins": plugin_files()}
        for (name, rules), player in product(named.items(), everybody):
            if cluster is None:
                prepare_solver(rules)
            who = {"seconds": seconds, "states": states} if player == SOLVER else {"player": player}
            surveys.append(_run(name, rules, range(first, first + deals), options | who))
            if not surveys[-1].complete:
                break
    try:
        if as_json:
            wanted = [each for each in surveys if player_of(each) in asked]
            say_json(
                results_data(wanted, settings_by_name, len(named) * len(asked) > 1 or bool(vary))
            )
        else:
            say(results_text(surveys, results))
    finally:  # hours of work must not go with a closed pipe
        if report is not None:
            write_text(report, survey_report(*surveys), REPORT_FILE)
    if not surveys[-1].complete:
        advice = (
            "the same command resumes" if results else "with --results FILE a survey can resume"
        )
        waiting = len(named) * len(everybody) - len(surveys)
        rest = f", with {waiting:,} more survey{'s' * (waiting > 1)} to come" * bool(waiting)
        warn(f"stopped after {len(surveys[-1].outcomes):,} of {deals:,} deals{rest}; {advice}")
        click.get_current_context().exit(INTERRUPTED)


def _named(rulesets: tuple[str, ...]) -> dict[str, Rules]:
    """Two drafts of one game share a name, so they go by what was typed."""
    loaded = {ruleset: load_rules(ruleset) for ruleset in rulesets}
    uses = Counter(rules.name for rules in loaded.values())
    return {
        rules.name if uses[rules.name] == 1 else typed: rules for typed, rules in loaded.items()
    }


def _players(given: tuple[str, ...]) -> list[str]:
    """From the strongest to the weakest."""
    known = [SOLVER, *reversed(PLAYER_NAMES)]
    names = {name.strip().casefold() for each in given for name in each.split(",")} or {SOLVER}
    for name in sorted(names.difference(known)):
        advice = suggestion(name, known) or f"; expected {listing(known[::-1], 'or')}"
        raise click.UsageError(f"there is no player {quote(name)}{advice}")
    return [name for name in known if name in names]


def _varied(
    named: dict[str, Rules], vary: tuple[str, ...]
) -> tuple[dict[str, Rules], dict[str, dict[str, Any]]]:
    """The rules of each setting, and its values, by name. All are checked before any is run."""
    if not vary:
        return named, {}
    axes, varied, values = list(map(read_axis, vary)), {}, {}
    for name, rules in named.items():
        for setting in settings(rules, axes, registry()):
            title = f"{name}, {setting.label}"
            varied[title], values[title] = setting.rules, setting.values
            for cause in setting.warnings:
                warn(f"--vary {setting.label}: warning: {cause}")
    return varied, values


def _check_report(report: str, inputs: list[str]) -> None:
    """Refuse now what would fail, or do harm, after hours of work."""
    if os.path.realpath(report) in map(os.path.realpath, inputs):
        raise FileError(report, "the report would replace a file that the survey needs")
    check_writable(report, REPORT_FILE)


def _run(name: str, rules: Rules, deals: range, options: dict[str, Any]) -> AnySurvey:
    """The survey, or after Ctrl-C as much of it as is done."""
    done: dict[int, Any] = {}
    counts: Counter[str] = Counter()
    player = options.get("player")
    title = f"{player}: {name}" if player else name
    with suppress(KeyboardInterrupt), progress_bar(title, len(deals)) as advance:

        def note(outcome: Any) -> None:
            done[outcome.deal] = outcome
            counts[("winnable" if outcome.won else "lost") if player else outcome.verdict] += 1
            unknown = "" if player else f", {counts['unknown']:,} unknown"
            advance(f"{counts['winnable'] / len(done):.1%} won{unknown}")

        found: AnySurvey = survey(rules, deals, name=name, progress=note, **options)
        return found
    outcomes, fallback = unbroken(deals, done), fallback_reason(rules)
    if player:
        return PlayerSurvey(name, rules, player, outcomes, len(deals), fallback)
    return Survey(name, rules, outcomes, len(deals), fallback)
