"""Verdicts, hints and surveys for any rule set. Names are imported on first use."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kabale.solver.hints import hint
    from kabale.solver.result import Result, Verdict
    from kabale.solver.solving import solve
    from kabale.solver.surveys import Outcome, Survey, survey, survey_report
    from kabale.solver.warmth import warm_up
    from kabale.solver.winning import TurningPoint, can_still_win, last_winnable_move, winnable_deal

__all__ = [
    "Outcome",
    "Result",
    "Survey",
    "TurningPoint",
    "Verdict",
    "can_still_win",
    "hint",
    "last_winnable_move",
    "solve",
    "survey",
    "survey_report",
    "warm_up",
    "winnable_deal",
]

_MODULES = {
    "hints": ("hint",),
    "result": ("Result", "Verdict"),
    "solving": ("solve",),
    "surveys": ("Outcome", "Survey", "survey", "survey_report"),
    "warmth": ("warm_up",),
    "winning": ("TurningPoint", "can_still_win", "last_winnable_move", "winnable_deal"),
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"kabale.solver.{module}"), name)
        raise AttributeError(f"module 'kabale.solver' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
