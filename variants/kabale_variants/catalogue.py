"""The games that are data alone."""

from __future__ import annotations

from importlib.resources import files

from kabale.plugins import hookimpl


@hookimpl
def kabale_rulesets() -> list[str]:
    return [str(files("kabale_rulesets"))]
