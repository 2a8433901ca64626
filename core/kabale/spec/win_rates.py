"""How often the casual player wins each named game, as measured beforehand."""

from __future__ import annotations

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from kabale.kernel import KabaleError, Rules
from kabale.plugins.registry import Entry, Registry
from kabale.spec.loader import examine
from kabale.spec.lookup import find_ruleset

FILE_NAME = "win-rates.json"


def win_rate(entry: Entry) -> float | None:
    """From the file in the folder above the spec's own. A game that is not in it has no rate."""
    return _rates_in(rates_file(entry)).get(entry.name)


def win_rate_of(rules: Rules, name: str, registry: Registry) -> float | None:
    """The rate of a named game, unless these rules just share its name."""
    with suppress(KabaleError):
        rate = win_rate(find_ruleset(name, registry))
        if rate is not None and examine(name, registry=registry).rules == rules:
            return rate
    return None


def rate_text(rate: float) -> str:
    return "<1%" if 0 < rate < 0.01 else ">99%" if 0.99 < rate < 1 else f"{rate:.0%}"


def rates_file(entry: Entry) -> Path:
    return Path(entry.file).parent.parent / FILE_NAME


@lru_cache(maxsize=64)
def _rates_in(file: Path) -> dict[str, float]:
    try:
        data = json.loads(file.read_bytes())
        return {name: won / data["deals"] for name, won in data["won"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        return {}  # most plugins have no such file, and another's of that name is not ours
