from __future__ import annotations

import gc
import shutil
import sys
import textwrap
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict
from typing import TypeVar

import click

from kabale.cli.options import json_option, plugin_option, registry
from kabale.cli.output import padding, say, say_json, warn, width_of
from kabale.kernel.errors import KabaleError, listing, quote, suggestion
from kabale.plugins.names import slug
from kabale.spec.catalogue import Heading, Listing, catalogue, headings
from kabale.spec.mechanisms import MECHANISMS
from kabale.spec.win_rates import rate_text

T = TypeVar("T")


@click.command("list", epilog=f"Mechanisms: {', '.join(MECHANISMS)}.")
@click.argument("search", nargs=-1)
@click.option("--family", metavar="NAME", help="Only this family, such as spider.")
@click.option(
    "--deck",
    metavar="NAME",
    help="Only this deck, such as french, tarock, hanafuda, hex-a-deck, mughal, dashavatara, or "
    "ganjifa for both of those.",
)
@click.option("--packs", type=int, metavar="N", help="Only games with this many packs.")
@click.option("--mechanism", metavar="NAME", multiple=True, help="Only games with this mechanism.")
@click.option("--classics", is_flag=True, help="Only the best-known games.")
@json_option
@plugin_option
def command(
    search: tuple[str, ...],
    family: str | None,
    deck: str | None,
    packs: int | None,
    mechanism: tuple[str, ...],
    classics: bool,
    as_json: bool,
) -> None:
    """List the games, or those with the SEARCH words in a name or the description.

    Each has the share of deals that a simulated casual player wins.
    """
    wanted = {_known("mechanism", each, MECHANISMS) for each in mechanism}
    if as_json or deck or wanted or packs is not None:
        listings = _read(catalogue)
        decks = _decks_called(deck, listings) if deck else None
        every: Sequence[Heading] = listings
        games: Sequence[Heading] = [
            game
            for game in listings
            if (decks is None or game.deck in decks)
            and packs in (None, game.packs)
            and wanted <= set(game.mechanisms)
        ]
    else:
        every = games = _read(headings)
    family = family and _known("family", family, {game.family for game in every})
    games = [
        game
        for game in games
        if game.matches(" ".join(search))
        and family in (None, game.family)
        and (game.classic or not classics)
    ]
    if as_json:
        say_json([asdict(game) for game in games])
        return
    width = max((width_of(game.slug) for game in games), default=0)
    room = max(shutil.get_terminal_size().columns - width - 13, 30)
    for game in games:
        text = game.description or game.name
        if sys.stdout.isatty():
            text = textwrap.shorten(text, room, placeholder="...")
        won = "" if game.win_rate is None else f"{rate_text(game.win_rate)} won"
        say(f"{game.slug}{padding(game.slug, width)}  {won:>8}  {text}")
    if not games:
        warn("no game matches")
    elif len(games) == len(every) and sys.stdout.isatty():
        warn(f"{len(every):,} games. For fewer, add search words, --classics, --deck or --family.")


def _read(summaries: Callable[..., list[T]]) -> list[T]:
    gc.disable()  # its sweeps would take a fifth of the time, and free little
    try:
        return summaries(registry(), on_error=lambda error: warn(f"warning: {error}"))
    finally:
        gc.enable()


def _decks_called(name: str, games: list[Listing]) -> set[str]:
    """By a deck's name or the start of it, or by a family that has decks of its own."""
    decks, word = {game.deck for game in games}, slug(name)
    if word in decks:
        return {word}
    begun = {deck for deck in decks if deck.startswith(f"{word}-")}
    of_family = {game.deck for game in games if game.family == word}
    if of_family & {"french", "own"}:
        of_family = set()
    return begun or of_family or {_known("deck", name, decks)}


def _known(kind: str, name: str, names: Collection[str]) -> str:
    if slug(name) not in names:
        hint = suggestion(name, sorted(names)) or f"; expected {listing(sorted(names), 'or')}"
        raise KabaleError(f"there is no {kind} {quote(name)}{hint}")
    return slug(name)
