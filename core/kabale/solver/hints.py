"""The expert's move as a hint. It is a function of the visible history alone."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from kabale.game import Game
from kabale.game.internal import history_of
from kabale.game.outlook import Outlook
from kabale.kernel import Move
from kabale.kernel.errors import require
from kabale.solver.budget import Budget
from kabale.solver.following import Follower, Line
from kabale.solver.loading import has_expert_for
from kabale.solver.voting import Voter


def hint(
    game: Game, *, seconds: float | None = 0.9, stop: Callable[[], object] | None = None
) -> Move | None:
    """A move toward a win, or None. Following these hints always comes to an end.

    This never waits for Numba: until `warm_up` or a search has loaded it, it makes do with a short
    search on the kernel. If `seconds` or `stop` cuts it short, it gives the best move found so far.
    """
    require(game, Game, "hint takes a Game")
    budget = Budget(seconds, stop=stop)
    if game.position.is_won():
        return None
    if not has_expert_for(game.rules, may_compile=seconds is None and stop is None):
        return Voter(game, budget).hint()

    def line_from(outlook: Outlook) -> Line:
        return _expert_line(outlook, budget)

    follower = Follower(history_of(game))
    if move := follower.next_move(line_from):
        return move
    has_given_up = not line_from(follower.outlook) and not budget.interruption()
    return None if has_given_up else game.hint()


@lru_cache(maxsize=256)
def _finished_lines(outlook: Outlook) -> list[Line]:
    """Room for the expert's line from there. It saves time, and changes no answer."""
    return []


def _expert_line(outlook: Outlook, budget: Budget) -> Line:
    from kabale.solver.players.efforts import EXPERT
    from kabale.solver.players.expert import plan
    from kabale.solver.players.seats import seat_at

    if budget.interruption():
        return ()
    if finished := _finished_lines(outlook):
        return finished[0]
    seen = [[not unseen for unseen in pile] for pile in outlook.unseen]
    with seat_at(outlook.position, EXPERT, seen) as seat:
        line = tuple(plan(seat, budget.interruption))
    if not budget.interruption():
        finished.append(line)
    return line
