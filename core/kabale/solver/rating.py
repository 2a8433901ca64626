"""How hard one deal is."""

from __future__ import annotations

from collections.abc import Callable

from kabale.advice.budget import Budget
from kabale.kernel import KabaleError, Position
from kabale.kernel.errors import require
from kabale.kernel.internal import require_every_card
from kabale.solver.loading import prepare_for
from kabale.solver.studying import study_for


def difficulty(position: Position, *, stop: Callable[[], object] | None = None) -> float:
    """From 0 (easy) to 1 (hard, or proved unwinnable). This looks at the hidden cards.

    It is mostly the share of games that careless players lose, and for the rest how long the
    solver takes. It repeats exactly. If `stop()` turns true first, it raises `KabaleError`.
    """
    require(position, Position, "difficulty takes a position, such as rules.deal(1)")
    require_every_card(position, "difficulty")
    if position.is_won():
        return 0.0
    from kabale.advice.core.asked import RATE, RATING

    budget, rating = Budget(stop=stop), None
    if not prepare_for(position.rules):
        from kabale.solver.slow_players import rate

        rating = rate(position, budget.interruption)
    elif study := study_for(position.rules, budget, position.score() is not None):
        from kabale.advice.asking import ask

        answer = ask(study, RATE, position, budget)
        rating = None if answer.limit else answer.value
    if rating is None or budget.interruption():
        raise KabaleError("the rating was stopped before it was done")
    return rating / RATING
