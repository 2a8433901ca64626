from __future__ import annotations

import os

import click

from kabale.cli.options import (
    lang_option,
    load_notation,
    load_rules,
    notation_option,
    plugin_option,
    registry,
)
from kabale.cli.playing.session import Session
from kabale.cli.start import Start, start_options
from kabale.game import Game
from kabale.game.game import random_deal
from kabale.game.saves import is_save
from kabale.kernel import KabaleError
from kabale.kernel.errors import quote


@click.command("play")
@click.argument("ruleset", required=False)
@start_options
@click.option("--autoplay", is_flag=True, help="Send cards home when that cannot cost the game.")
@click.option("--save", metavar="FILE", help="Save the game in this file after every move.")
@click.option("--resume", metavar="FILE", help="Go on with a saved game.")
@notation_option
@lang_option
@plugin_option
def command(
    ruleset: str | None,
    start: Start,
    autoplay: bool,
    save: str | None,
    resume: str | None,
    notation: str | None,
    lang: str,
) -> None:
    """Play in the terminal, or with moves from a pipe.

    Without --deal, --daily or --board the deal is a random one. In the game, help lists the
    ways to write a move, and the commands.
    """
    if resume is not None:
        game = _resumed(resume, ruleset, start)
    elif ruleset is None:
        raise click.UsageError("name a RULESET, as in: kabale play klondike; or give --resume FILE")
    else:
        game = _dealt(ruleset, start)
    game.autoplay |= autoplay
    spelling = load_notation(notation, game.rules)
    if save is not None:
        _check_free(save, resume)
    Session(game, save or resume, save is not None, spelling, lang).run()


def _dealt(ruleset: str, start: Start) -> Game:
    if is_save(ruleset):
        raise click.UsageError(f"{quote(ruleset)} is a saved game: open it with --resume")
    rules = load_rules(ruleset)
    position, number = start.resolve(rules, default=random_deal())
    return Game(rules, position=position) if number is None else Game(rules, number)


def _resumed(file: str, ruleset: str | None, start: Start) -> Game:
    if start.is_given:
        raise click.UsageError("a save holds its own deal, so --resume takes no other")
    game = Game.load(file, registry())
    if ruleset is not None and (name := load_rules(ruleset).name) != game.rules.name:
        raise KabaleError(f"{file}: this is a game of {quote(game.rules.name)}, not {quote(name)}")
    return game


def _check_free(file: str, resumed: str | None) -> None:
    if not os.path.isfile(file) or not os.path.getsize(file):
        return
    if resumed is None or not os.path.samefile(file, resumed):
        advice = "add --resume to go on with that game" if is_save(file) else "it is not a save"
        raise KabaleError(f"{file}: the file exists, and --save will not replace it; {advice}")
