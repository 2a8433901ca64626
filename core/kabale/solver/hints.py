"""The expert's move as a hint. It is a function of the visible history alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kabale.advice.budget import Budget
from kabale.advice.limits import PLAN_STATES
from kabale.game import Game
from kabale.game.history import Entry
from kabale.game.internal import history_of
from kabale.kernel import Move
from kabale.kernel.errors import require
from kabale.solver.loading import is_ready, is_ready_for, prepare_for
from kabale.solver.studying import is_studied_for_kernel, is_vetted, study_for


def hint(
    game: Game, *, seconds: float | None = 0.9, stop: Callable[[], object] | None = None
) -> Move | None:
    """A move toward a win, or None. Following hints that had their time comes to an end.

    This never waits for Numba: until `warm_up` or a search has loaded the core, it makes do with
    the search on the kernel. If `seconds` or `stop` cuts it short, it gives the best move so far.
    """
    require(game, Game, "hint takes a Game")
    budget, history, rules = Budget(seconds, stop=stop), history_of(game), game.rules
    if game.position.is_won():
        return None
    may_wait = seconds is None and stop is None
    if not may_wait:  # a plan that time cuts short is lost, and each later hint would try it again
        budget.states = PLAN_STATES * max(1, int(min(seconds or 0, 60)))
    is_at_hand = is_ready() and is_vetted(rules, budget) and is_ready_for(rules)
    if is_at_hand or (may_wait and prepare_for(rules)):
        move, is_whole = _ask_core(history, budget)
        if move or is_whole:
            return move
    from kabale.game.hints import Hinter

    hinter = Hinter(history, budget.interruption)
    move = hinter.planned_move() if is_studied_for_kernel(rules, budget) else None
    return move or (hinter.glance() if budget.interruption() else None)


def _ask_core(history: Sequence[Entry], budget: Budget) -> tuple[Move | None, bool]:
    """The move, and whether the core got to the end of its work."""
    from kabale.advice.asking import ask
    from kabale.advice.core.asked import HINT, window_start

    first, *since = history[window_start(len(history) - 1) :]
    study = study_for(first.position.rules, budget, first.position.score() is not None)
    if study is None or budget.interruption():
        return None, False
    seen = [list(map(first.knows, ids)) for ids in first.ids]
    moves = [entry.move for entry in since if entry.move]
    answer = ask(study, HINT, first.position, budget, seen=seen, since=moves)
    return next(iter(answer.moves), None), not answer.limit and not answer.is_endless
