from __future__ import annotations

from itertools import count, product
from pathlib import Path
from typing import NamedTuple

import click

from kabale._extras import require_extra
from kabale._writing import check_writable, write_text
from kabale.cli.options import load_rules, plugin_option, registry
from kabale.cli.output import say, warn
from kabale.export import ExportError, dumps
from kabale.export.earlier import write_compiled
from kabale.export.writer import check_exportable
from kabale.kernel import KabaleError, Rules
from kabale.kernel.errors import printable, quote
from kabale.kernel.internal import voice_of
from kabale.plugins.internal import languages_of
from kabale.spec.lookup import find_ruleset, is_path
from kabale.web.offline.site import EXPORTED, Site
from kabale.web.offline.theme import read_theme

_STATES_A_DEAL = 200_000
_TRIES_FOR_EACH = 20


class _Game(NamedTuple):
    slug: str
    rules: Rules
    file: str | None = None  # if it was given by its path


@click.command("export")
@click.argument("rulesets", metavar="RULESET...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Export every installed rule set.")
@click.option(
    "--to",
    "destination",
    required=True,
    metavar="PATH",
    help="A folder; FILE.html for the table in one file; or FILE.json for compiled rules alone.",
)
@click.option(
    "--winnable",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help="List N won deals in each compiled file, for your own code. The table needs no list.",
)
@click.option(
    "--lang",
    "languages",
    multiple=True,
    metavar="CODE",
    help="A language of the table: en (the default), da, nb, or a plugin's. Repeat it for more; "
    "the pages are in the first.",
)
@click.option("--theme", metavar="DIR", help="A folder of your own colours and card pictures.")
@plugin_option
def command(
    rulesets: tuple[str, ...],
    everything: bool,
    destination: str,
    winnable: int | None,
    languages: tuple[str, ...],
    theme: str | None,
) -> None:
    """Publish games that play in a browser, with no Python and no server of kabale's.

    A folder also gets the JavaScript runtime, and each game's compiled rules for your own code.
    """
    if not rulesets and not everything:
        raise click.UsageError("name a rule set, or give --all")
    if not destination:
        raise click.UsageError("--to needs the name of a folder or a file")
    path = Path(destination)
    suffix = "" if path.is_dir() else path.suffix.lower()
    if suffix == ".json" and (everything or rulesets[1:]):
        raise click.UsageError("a .json file holds one game; export several to a folder")
    wanted = [part.strip() for each in languages or ["en"] for part in each.split(",")]
    codes = list(dict.fromkeys(map(languages_of(registry()).find, wanted)))
    if suffix == ".json" and (codes[1:] or theme is not None):
        raise click.UsageError("a .json file holds one language, and no theme; export to a folder")
    if suffix in (".json", ".html", ".htm"):
        check_writable(path, EXPORTED)
    if winnable:
        require_extra("solver", "kabale export --winnable")

    games = _games(rulesets, everything)
    cards = {card.code for game in games for card in game.rules.deck.cards}
    look = None if theme is None else read_theme(Path(theme), cards)
    _warn_of_gaps(games, codes)
    deals = [_rated_deals(game.rules, winnable) if winnable else None for game in games]
    if suffix == ".json":
        write_compiled(path, dumps(games[0].rules, winnable=deals[0], lang=codes[0]), EXPORTED)
        return say(printable(f"Wrote the compiled rules to {path}"))
    site = Site(registry(), codes, look)
    for game, rated in zip(games, deals, strict=True):
        site.add(game.slug, game.rules, rated)
    what = games[0].rules.name if len(games) == 1 else f"{len(games)} games"
    if suffix in (".html", ".htm"):
        write_text(path, site.single_file(), EXPORTED)
        return say(printable(f"Wrote {what} to {path}. Open it in a browser, or send it on."))
    site.write_folder(path)
    say(printable(f"Wrote {what} to {path}. Put that folder on any static host."))
    if len(games) == 1:
        say(printable(f'A page of your own shows it with <kabale-table game="{games[0].slug}">.'))


def _warn_of_gaps(games: list[_Game], codes: list[str]) -> None:
    """Only an author's own files count, as nobody else can add to an installed game's words."""
    for game, code in product(games, codes):
        if game.file and voice_of(game.rules, code).gaps():
            advice = f"kabale check {game.file} --lang {code} lists what is missing"
            warn(printable(f"warning: {game.file} is not wholly translated; {advice}"))


def _games(rulesets: tuple[str, ...], everything: bool) -> list[_Game]:
    """A game that is named must export. Of all the others, one that cannot is left out."""
    games = list(map(_game, rulesets))
    for name in registry().rulesets() if everything else ():
        try:
            games.append(_game(name))
        except KabaleError as error:
            warn(f"warning: {name} is left out: {error}")
    if not games:
        raise ExportError("no game can be exported")
    return list({(game.slug, game.rules): game for game in games}.values())


def _game(ruleset: str) -> _Game:
    rules = load_rules(ruleset)
    check_exportable(rules)
    if is_path(ruleset):
        return _Game(Path(ruleset).stem, rules, ruleset)
    entry = find_ruleset(ruleset, registry())
    is_short = entry.name in registry().rulesets()
    return _Game(entry.name if is_short else f"{entry.plugin}-{entry.name}", rules)


def _rated_deals(rules: Rules, wanted: int) -> dict[int, float]:
    """The first deals that the solver wins within a number of states, so on any machine."""
    from kabale.solver import difficulty, solve

    found: dict[int, float] = {}
    for number in count(1):
        position = rules.deal(number)
        if solve(position, states=_STATES_A_DEAL).verdict == "winnable":
            found[number] = difficulty(position)
        if len(found) == wanted:
            break
        if number == _TRIES_FOR_EACH * (len(found) + 1):
            won = f"the solver won only {len(found)} of the first {number} deals"
            warn(f"warning: {won} of {quote(rules.name)}, and stopped there")
            break
    return found
