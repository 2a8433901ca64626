from __future__ import annotations

import shutil
import textwrap

import click

from kabale.cli.options import (
    json_option,
    load_notation,
    load_rules,
    notation_option,
    plugin_option,
)
from kabale.cli.output import INTERRUPTED, say, say_json, warn
from kabale.cli.playing.notation import spell
from kabale.cli.searching import first_ctrl_c, memory_size, prepare_solver, slow_search_cost
from kabale.cli.start import Start, start_options
from kabale.kernel import Rules
from kabale.kernel.internal import require_every_card
from kabale.solver.machine import cores
from kabale.solver.replay import end_of
from kabale.solver.result import AIMS, Aim, Result
from kabale.solver.solving import MOST_JOBS, solve

_AIM_SECONDS = 10
_ADVICE = {
    "seconds": "The time ran out; allow more with --seconds.",
    "states": "The budget of states ran out; allow more with --states.",
    "memory": "The memory ran out; allow more with --memory.",
}


@click.command("solve")
@click.argument("ruleset")
@start_options
@click.option(
    "--aim",
    type=click.Choice(AIMS),
    default="win",
    show_default=True,
    help=f"Any win, a short one, or the best score. The last two take {_AIM_SECONDS} seconds "
    "unless a budget is given.",
)
@click.option("--seconds", type=click.FloatRange(0), metavar="S", help="Give up after this long.")
@click.option("--states", type=click.IntRange(0), metavar="N", help="Give up after N positions.")
@click.option(
    "--memory",
    type=memory_size,
    default="1GB",
    show_default=True,
    metavar="SIZE",
    help="Give up rather than use more.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    metavar="N",
    help="Threads: by default one for each core, and always one with --states.",
)
@notation_option
@json_option
@plugin_option
def command(
    ruleset: str,
    start: Start,
    aim: Aim,
    seconds: float | None,
    states: int | None,
    memory: int,
    jobs: int | None,
    notation: str | None,
    as_json: bool,
) -> None:
    """Say whether a position can be won, and how: deal 1 unless another is chosen.

    The solver sees the hidden cards. It answers winnable, with the moves; unwinnable, when it
    has tried everything; or unknown, when a budget ran out first.
    """
    rules = load_rules(ruleset)
    spelling = load_notation(notation, rules)
    position, number = start.resolve(rules)
    require_every_card(position, "solve")  # before the wait for the compiler
    prepare_solver(rules)
    if aim != "win" and seconds is None and states is None:
        seconds = _AIM_SECONDS
    jobs = jobs or min(cores(), MOST_JOBS)
    with first_ctrl_c() as stop:
        result = solve(
            position, aim=aim, seconds=seconds, states=states, memory=memory, jobs=jobs, stop=stop
        )
    moves = spell(spelling, position, result.moves)
    scores_a_win = aim == "score" and end_of(position, result.moves, must_win=False).is_won()
    if as_json:
        answer = {"ruleset": rules.name, "deal": number} | vars(result) | {"moves": moves}
        if aim == "win":
            del answer["score"], answer["proved_best"]
        elif aim == "score":
            answer["won"] = scores_a_win
        say_json(answer)
    else:
        heading = f"{rules.name}{'' if number is None else f', deal {number}'}"
        _print(rules, f"{heading}: {_summary(result, aim, scores_a_win)}", result, moves)
    if result.limit == "stop":
        warn("stopped")
        raise click.exceptions.Exit(INTERRUPTED)


def _print(rules: Rules, summary: str, result: Result, moves: list[str]) -> None:
    if result.fallback:
        warn(f"note: this was the slow search, because {result.fallback}")
        warn(f"note: {slow_search_cost(rules)}")
    say(summary)
    if result.moves:
        width = max(20, min(shutil.get_terminal_size().columns, 100) - 1)
        say(textwrap.fill(" ".join(moves), width, break_on_hyphens=False))
    if result.limit in _ADVICE:
        say(_ADVICE[result.limit])


def _summary(result: Result, aim: Aim, scores_a_win: bool) -> str:
    line = f" in {_count(len(result.moves), 'move')}"
    proof = ", proved best" if result.proved_best else ", not proved best"
    if aim == "score" and result.score is not None:
        line = (
            f"; score {result.score:,} {'with' if scores_a_win else 'without'} a win{line}{proof}"
        )
    elif scores_a_win:
        line += ", and these rules keep no score"
    elif aim == "score":
        line = f"; no score is kept, so this is the nearest to a win{line}{proof}"
    elif result.verdict != "winnable":
        line = ""
    elif aim == "short":
        line += proof
    return f"{result.verdict}{line} ({_count(result.states, 'state')}, {result.seconds:.2f} s)"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
