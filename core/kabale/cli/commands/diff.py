from __future__ import annotations

import click

from kabale.cli.options import json_option, plugin_option, registry
from kabale.cli.output import say, say_json
from kabale.conformance.comparison.differences import DEALS, diff
from kabale.conformance.subjects import MAX_DEALS


@click.command("diff")
@click.argument("a")
@click.argument("b")
@click.option(
    "--deals",
    type=click.IntRange(1, MAX_DEALS),
    default=DEALS,
    show_default=True,
    metavar="N",
    help="How many seeded games to play.",
)
@json_option
@plugin_option
def command(a: str, b: str, deals: int, as_json: bool) -> None:
    """Show where two rule sets disagree. The exit status is 1 if they do."""
    comparison = diff(a, b, deals=deals, registry=registry())
    if as_json:
        say_json(comparison.to_dict())
    else:
        say(str(comparison))
    click.get_current_context().exit(int(comparison.differ))
