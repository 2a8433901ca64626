from __future__ import annotations

import click

from kabale.cli.options import json_option, load_rules, plugin_option
from kabale.cli.output import say_json
from kabale.cli.start import Start, start_options
from kabale.cli.table import show_table


@click.command("show")
@click.argument("ruleset")
@start_options
@json_option
@plugin_option
def command(ruleset: str, start: Start, as_json: bool) -> None:
    """Show a position: deal 1 unless another is chosen."""
    rules = load_rules(ruleset)
    position, number = start.resolve(rules)
    if as_json:
        say_json(position.to_dict())
    else:
        show_table(position, rules.name + ("" if number is None else f", deal {number}"))
