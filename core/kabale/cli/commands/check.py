from __future__ import annotations

import click

from kabale.cli.options import json_option, plugin_option, registry
from kabale.cli.output import say, say_json
from kabale.conformance.results import Report
from kabale.conformance.suite import checks


@click.command("check")
@click.argument("targets", metavar="RULESET_OR_SCENARIOS...", nargs=-1, required=True)
@json_option
@plugin_option
def command(targets: tuple[str, ...], as_json: bool) -> None:
    """Check rule sets, or run scenario files."""
    found = [each for target in targets for each in checks(target, registry=registry())]
    report = Report(tuple(each.run() for each in found))
    say_json(report.to_dict()) if as_json else say(str(report))
    click.get_current_context().exit(0 if report else 1)
