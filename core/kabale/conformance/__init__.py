"""The conformance kit: proof that a rule set, or another engine, does what the rules say.

pytest imports this package whenever it starts, so every name is loaded on first use.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kabale.conformance.differences import Comparison, diff
    from kabale.conformance.pins import perft, write_pins
    from kabale.conformance.recording import record_traces
    from kabale.conformance.results import Check, CheckFailed, Outcome, Report
    from kabale.conformance.suite import check, checks, parametrize_with_checks

__all__ = [
    "Check",
    "CheckFailed",
    "Comparison",
    "Outcome",
    "Report",
    "check",
    "checks",
    "diff",
    "parametrize_with_checks",
    "perft",
    "record_traces",
    "write_pins",
]

_HOMES = {
    **dict.fromkeys(("Comparison", "diff"), "differences"),
    **dict.fromkeys(("perft", "write_pins"), "pins"),
    "record_traces": "recording",
    **dict.fromkeys(("Check", "CheckFailed", "Outcome", "Report"), "results"),
    **dict.fromkeys(("check", "checks", "parametrize_with_checks"), "suite"),
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return list(__all__)
