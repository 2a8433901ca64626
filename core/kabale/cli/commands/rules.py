from __future__ import annotations

import shutil
import textwrap

import click

from kabale.cli.options import json_option, load_rules, plugin_option
from kabale.cli.output import say, say_json
from kabale.kernel import Rules


@click.command("rules")
@click.argument("ruleset")
@json_option
@plugin_option
def command(ruleset: str, as_json: bool) -> None:
    """Print a game's rules in plain English."""
    rules = load_rules(ruleset)
    if as_json:
        say_json({"name": rules.name, "description": rules.description, "rules": rules.describe()})
    else:
        say(rules_page(rules))


def rules_page(rules: Rules) -> str:
    width = max(40, min(shutil.get_terminal_size().columns, 100) - 1)
    lines = [rules.name, *textwrap.wrap(rules.description, width)]
    for heading, sentences in rules.describe().items():
        lines += ["", heading]
        for sentence in sentences:
            lines += textwrap.wrap(sentence, width, initial_indent="- ", subsequent_indent="  ")
    return "\n".join(lines)
