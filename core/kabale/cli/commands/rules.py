from __future__ import annotations

import shutil
import textwrap

import click

from kabale.cli.options import json_option, load_rules, plugin_option
from kabale.cli.output import say, say_json
from kabale.kernel import Rules


@click.command("rules")
@click.argument("ruleset")
@click.option(
    "--generated", is_flag=True, help="Show kabale's own sentences in place of the author's."
)
@json_option
@plugin_option
def command(ruleset: str, generated: bool, as_json: bool) -> None:
    """Print a game's rules in plain English."""
    rules = load_rules(ruleset)
    if as_json:
        text = rules.describe(generated=generated)
        say_json({"name": rules.name, "description": rules.description, "rules": text})
    else:
        say(rules_page(rules, generated))


def rules_page(rules: Rules, generated: bool = False) -> str:
    width = max(40, min(shutil.get_terminal_size().columns, 100) - 1)
    lines = [rules.name, *textwrap.wrap(rules.description, width)]
    for heading, sentences in rules.describe(generated=generated).items():
        lines += ["", heading]
        for sentence in sentences:
            lines += textwrap.wrap(sentence, width, initial_indent="- ", subsequent_indent="  ")
    return "\n".join(lines)
