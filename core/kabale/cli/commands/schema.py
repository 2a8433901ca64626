from __future__ import annotations

import click

from kabale.cli.options import json_option, plugin_option, registry
from kabale.cli.output import say_json
from kabale.spec.schema import json_schema


@click.command("schema")
@json_option
@plugin_option
def command(as_json: bool) -> None:
    """Print the JSON Schema of rule specs, for completion in an editor."""
    say_json(json_schema(registry=registry()))
