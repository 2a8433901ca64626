"""Whether the compiled search is at hand, and getting it there without keeping a player waiting."""

from __future__ import annotations

from kabale.kernel import Rules
from kabale.solver.solving import solve


def fallback_reason(rules: Rules) -> str | None:
    return solve(rules.deal(1), states=0).fallback


def is_ready_for(rules: Rules) -> bool:
    return False


def prepare_for(rules: Rules) -> bool:
    """Make the compiled search ready if these rules can use it, and say whether they can."""
    return fallback_reason(rules) is None


def warm_up() -> None:
    """Start making the compiled search ready, and return at once."""
