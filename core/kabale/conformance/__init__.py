"""The conformance kit: proof that a rule set, or another engine, does what the rules say.

pytest imports this package whenever it starts, so every name is loaded on first use.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kabale._lazy import lazy_names

if TYPE_CHECKING:
    from kabale.conformance.comparison.differences import Comparison, diff
    from kabale.conformance.engines.adapter import Adapter
    from kabale.conformance.one_check import Check
    from kabale.conformance.pytest_cases import parametrize_with_checks
    from kabale.conformance.recordings.pins import perft, write_pins
    from kabale.conformance.recordings.recording import record_traces
    from kabale.conformance.reports import Report
    from kabale.conformance.results import CheckFailed, Outcome, Untested
    from kabale.conformance.suite import check, checks

__all__ = [
    "Adapter",
    "Check",
    "CheckFailed",
    "Comparison",
    "Outcome",
    "Report",
    "Untested",
    "check",
    "checks",
    "diff",
    "parametrize_with_checks",
    "perft",
    "record_traces",
    "write_pins",
]

if not TYPE_CHECKING:  # or a type checker would accept any name
    __getattr__, __dir__ = lazy_names(
        __name__,
        {
            "comparison.differences": "Comparison diff",
            "engines.adapter": "Adapter",
            "one_check": "Check",
            "pytest_cases": "parametrize_with_checks",
            "recordings.pins": "perft write_pins",
            "recordings.recording": "record_traces",
            "reports": "Report",
            "results": "CheckFailed Outcome Untested",
            "suite": "check checks",
        },
    )
