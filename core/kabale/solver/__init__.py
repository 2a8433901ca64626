"""Verdicts for any rule set."""

from kabale.solver.result import Result, Verdict
from kabale.solver.solving import solve

__all__ = ["Result", "Verdict", "solve"]
