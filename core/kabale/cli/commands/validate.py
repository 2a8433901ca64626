from __future__ import annotations

from dataclasses import asdict
from typing import Any

import click

from kabale.cli.options import examine_rules, json_option, plugin_option
from kabale.cli.output import BAD_INPUT, say, say_json, warn
from kabale.kernel import SpecError


@click.command("validate")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@json_option
@plugin_option
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Check that rule specs load, and list every fault and warning."""
    reports: list[dict[str, Any]] = []
    for file in files:
        try:
            examined = examine_rules(file)
        except SpecError as error:
            errors = list(map(asdict, error.problems))
            reports.append({"file": file, "valid": False, "errors": errors, "warnings": []})
            warn(str(error))
            continue
        rules, warnings = examined.announced(), list(map(asdict, examined.warnings))
        reports.append({"file": file, "valid": True, "errors": [], "warnings": warnings})
        if not as_json:
            say(f"{file}: {rules.name} is valid: {len(rules.deck)} cards, {len(rules.piles)} piles")
    if as_json:
        say_json(reports)
    if not all(report["valid"] for report in reports):
        raise click.exceptions.Exit(BAD_INPUT)
