"""The `kabale` command, which imports only the subcommand that is asked for."""

from __future__ import annotations

import atexit
import gc
from importlib import import_module
from typing import Any

import click

import kabale
from kabale.cli.options import plugin_option
from kabale.cli.output import BAD_INPUT, INTERRUPTED, prepare_streams, printing_warnings, warn
from kabale.kernel.errors import KabaleError, quote, suggestion

# Each is the attribute `command` of the module of that name in `kabale.cli.commands`.
COMMANDS = (
    *("list", "rules", "new", "validate", "schema", "show", "play"),
    *("check", "diff", "solve", "survey", "serve", "export", "engine"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"there is no command {quote(cmd_name)}{suggestion(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"kabale.cli.commands.{cmd_name}").command
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        prepare_streams()
        atexit.register(gc.freeze)  # collecting on the way out only slows a short command
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with printing_warnings():
                return super().invoke(ctx)
        except KabaleError as error:
            warn(str(error))
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:  # Click would exit with 1, which says that a check failed
            warn("\nstopped")
            ctx.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(kabale.__version__, prog_name="kabale")
@plugin_option
def main() -> None:
    """Define a solitaire in YAML; then play it, test it and solve it.

    RULESET is the name of a game, such as freecell, or the path of a rule spec.
    """
