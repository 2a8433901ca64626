from __future__ import annotations

import shutil
import textwrap

import click

from kabale.cli.options import (
    Start,
    json_option,
    load_notation,
    load_rules,
    notation_option,
    plugin_option,
    start_options,
)
from kabale.cli.output import say, say_json, warn
from kabale.cli.playing.notation import spell
from kabale.cli.searching import memory_size, prepare_solver, slow_search_cost
from kabale.solver.result import Result
from kabale.solver.solving import solve

_ADVICE = {
    "seconds": "The time ran out; allow more with --seconds.",
    "states": "The budget of states ran out; allow more with --states.",
    "memory": "The memory ran out; allow more with --memory.",
}


@click.command("solve")
@click.argument("ruleset")
@start_options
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
@notation_option
@json_option
@plugin_option
def command(
    ruleset: str,
    start: Start,
    seconds: float | None,
    states: int | None,
    memory: int,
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
    prepare_solver(rules)
    result = solve(position, seconds=seconds, states=states, memory=memory)
    moves = spell(spelling, position, result.moves)
    if as_json:
        say_json({"ruleset": rules.name, "deal": number} | vars(result) | {"moves": moves})
        return
    if result.fallback:
        warn(f"note: this was the slow search, because {result.fallback}")
        warn(f"note: {slow_search_cost(rules)}")
    say(f"{rules.name}{'' if number is None else f', deal {number}'}: {_summary(result)}")
    if result.moves:
        width = max(20, min(shutil.get_terminal_size().columns, 100) - 1)
        say(textwrap.fill(" ".join(moves), width, break_on_hyphens=False))
    elif result.limit in _ADVICE:
        say(_ADVICE[result.limit])


def _summary(result: Result) -> str:
    length = f" in {_count(len(result.moves), 'move')}" if result.verdict == "winnable" else ""
    return f"{result.verdict}{length} ({_count(result.states, 'state')}, {result.seconds:.2f} s)"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
