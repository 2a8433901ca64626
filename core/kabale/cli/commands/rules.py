from __future__ import annotations

import shutil
import textwrap

import click

from kabale.cli.options import json_option, lang_option, load_rules, plugin_option
from kabale.cli.output import say, say_json
from kabale.kernel.internal import voice_of
from kabale.kernel.voice import Voice


@click.command("rules")
@click.argument("ruleset")
@click.option(
    "--generated", is_flag=True, help="Show kabale's own sentences in place of the author's."
)
@lang_option
@json_option
@plugin_option
def command(ruleset: str, generated: bool, lang: str, as_json: bool) -> None:
    """Print a game's rules in plain words."""
    rules = load_rules(ruleset)
    voice, text = voice_of(rules, lang), rules.describe(generated=generated, lang=lang)
    if as_json:
        say_json({"name": voice.name, "description": voice.description, "rules": text})
    else:
        say(rules_page(voice, text))


def rules_page(voice: Voice, sections: dict[str, list[str]] | None = None) -> str:
    """By default the page is the player's, on which the author's own sentences are not marked."""
    width = max(40, min(shutil.get_terminal_size().columns, 100) - 1)
    lines = [voice.name, *textwrap.wrap(voice.description, width)]
    for heading, sentences in (sections or {h: texts for h, texts, _ in voice.rules()}).items():
        lines += ["", heading]
        for sentence in sentences:
            lines += textwrap.wrap(sentence, width, initial_indent="- ", subsequent_indent="  ")
    return "\n".join(lines)
