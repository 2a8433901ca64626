"""How hard one deal is."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import log
from statistics import fmean

from kabale.game.measures import distance
from kabale.kernel import KabaleError, Position
from kabale.kernel.errors import require
from kabale.solver.loading import prepare_for
from kabale.solver.players.efforts import CARELESSNESS, CASUAL, RATERS
from kabale.solver.players.slow import SlowGame
from kabale.solver.solving import PLAYERS, solve

Stop = Callable[[], object]

_STATES, _STATES_ON_KERNEL = 30_000, 2000
_GAMES_ON_KERNEL = 6
_SEARCH_SHARE = 0.15
_NEAR_MISS = 0.3  # what a game that is lost by a hair counts for, beside a win


def difficulty(position: Position, *, stop: Stop | None = None) -> float:
    """From 0 (easy) to 1 (hard, or proved unwinnable). This looks at the hidden cards.

    It is mostly the share of games that careless players lose, and for the rest how long the
    solver takes. It repeats exactly. If `stop()` turns true first, it raises `KabaleError`.
    """
    require(position, Position, "difficulty takes a position, such as rules.deal(1)")
    if position.is_won():
        return 0.0
    is_compiled = prepare_for(position.rules, unit=PLAYERS)
    states = _STATES if is_compiled else _STATES_ON_KERNEL
    result = solve(position, states=states, stop=stop)
    if result.verdict == "unwinnable":
        return 1.0
    games = _compiled_games if is_compiled else _slow_games
    credits = [
        1 if is_won else _NEAR_MISS * max(0, 1 - left) ** 2
        for is_won, left in games(position, stop or (lambda: False))
    ]
    if stop and stop():
        raise KabaleError("the rating was stopped before it was done")
    search = min(1, log(1 + result.states, states))
    return round(_SEARCH_SHARE * search + (1 - _SEARCH_SHARE) * (1 - fmean(credits)), 3)


def _compiled_games(position: Position, stop: Stop) -> Iterator[tuple[bool, float]]:
    """Whether each game was won, and what share of the way to a win it left."""
    from kabale.solver.players.compiled.records import PLAY_CASUALLY
    from kabale.solver.players.seats import seat_at

    for effort, games in RATERS:
        for salt in range(games):
            if stop():
                return
            with seat_at(position, effort) as seat:
                way = max(1, seat.record.distance)
                seat.planner.set(noise=CARELESSNESS, salt=salt)
                seat.ask(PLAY_CASUALLY)
                ending = bool(seat.record.is_won), seat.record.distance / way
            yield ending


def _slow_games(position: Position, stop: Stop) -> Iterator[tuple[bool, float]]:
    for salt in range(_GAMES_ON_KERNEL):
        game = SlowGame(position, salt)
        end = game.play(partial(game.casually, noise=CARELESSNESS), CASUAL.patience, stop).position
        yield end.is_won(), distance(end) / max(1, distance(position))
