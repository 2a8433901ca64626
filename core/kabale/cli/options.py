"""The options that several commands share."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

import kabale
from kabale.cli.output import warn
from kabale.kernel import Rules, SpecError
from kabale.kernel.errors import quote

if TYPE_CHECKING:
    from kabale.cli.playing.notation import Spelling
    from kabale.plugins import Registry
    from kabale.spec.loader import Examined
_NO_PLUGINS = "PYDANTIC_DISABLE_PLUGINS"


def _note_plugins(ctx: click.Context, _: click.Parameter, files: tuple[str, ...]) -> None:
    ctx.meta.setdefault("kabale.plugins", []).extend(files)


plugin_option = click.option(
    "--plugin",
    metavar="FILE",
    multiple=True,
    expose_value=False,
    callback=_note_plugins,
    help="Use this plugin too: a Python file, a YAML file or a folder.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
notation_option = click.option(
    "--notation", metavar="NAME", help="Spell moves another way; standard is FreeCell's."
)


lang_option = click.option(
    "--lang",
    metavar="CODE",
    default="en",
    help="The player's language: en (the default), da, nb, or one from a plugin.",
)


def plugin_files() -> list[str]:
    """What `--plugin` named, for a command that starts other processes."""
    return list(map(os.path.abspath, click.get_current_context().meta.get("kabale.plugins", [])))


def registry() -> Registry:
    """The installed plugins and those of `--plugin`. Broken ones are reported, once."""
    meta = click.get_current_context().meta
    if "kabale.registry" not in meta:
        meta["kabale.registry"] = kabale.Registry(list(dict.fromkeys(plugin_files())))
        for failure in meta["kabale.registry"].failures.values():
            warn(f"warning: {failure}")
    found: Registry = meta["kabale.registry"]
    return found


def load_rules(ruleset: str) -> Rules:
    return examine_rules(ruleset).announced()


@contextmanager
def _without_pydantics_plugins() -> Iterator[None]:
    """To find them, pydantic reads every installed package. A command has no use for any."""
    is_ours = _NO_PLUGINS not in os.environ
    os.environ.setdefault(_NO_PLUGINS, "__all__")
    try:
        yield
    finally:
        if is_ours:  # or a program that the command starts would inherit it
            os.environ.pop(_NO_PLUGINS, None)


def examine_rules(ruleset: str) -> Examined:
    from kabale.spec.loader import examine

    try:
        plugins = registry()
        with _without_pydantics_plugins():
            return examine(ruleset, registry=plugins)
    except SpecError as error:
        if str(error).startswith("there is no rule set") and os.path.isfile(f"{ruleset}.yaml"):
            cause = f"there is no rule set {quote(ruleset)}; did you mean the file {ruleset}.yaml?"
            raise SpecError(cause) from None
        raise


def load_notation(name: str | None, rules: Rules) -> Spelling | None:
    """What `--notation` asked for, or None for kabale's own."""
    if name is None:
        return None
    from kabale.cli.playing.notation import Spelling
    from kabale.plugins.internal import find_notation

    spelling = Spelling(*find_notation(registry(), name))
    spelling.check(rules)
    return spelling
