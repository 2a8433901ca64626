"""One whole game by a simulated player."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from kabale.kernel import KabaleError, Move, Position, Rules
from kabale.kernel.errors import listing, quote, require
from kabale.solver.budget import Budget
from kabale.solver.loading import prepare_for
from kabale.solver.players import slow
from kabale.solver.players.efforts import CASUAL, EXPERT, RANDOM
from kabale.solver.solving import PLAYERS, fallback_reason

Player = Literal["random", "casual", "expert"]

PLAYER_NAMES: tuple[Player, ...] = get_args(Player)
MODEL = 1  # raise it whenever a player's moves change, so that stored results are played again


@dataclass(frozen=True)
class Playout:
    """How a game went. `score` is None if the rules keep none.

    `choices` counts the moves at which the player could have gone to two or more new tables.
    `fallback` says why a slow player on the kernel played, and is None for a compiled one.
    """

    moves: tuple[Move, ...]
    won: bool
    score: int | None
    choices: int
    fallback: str | None = None


def playout(
    position: Position, player: Player = "expert", *, stop: Callable[[], object] | None = None
) -> Playout:
    """Let a player who knows only what has been seen play until the game is won or given up.

    The players are "random", "casual" and "expert". The same position always gets the same
    moves, unless `stop()` turns true, which ends the game early.
    """
    require(position, Position, "playout takes a position, such as rules.deal(1)")
    check_player(player)
    stop = Budget(stop=stop).interruption
    if not prepare_player(position.rules, player):
        game = slow.play(position, player, stop)
        end, reason = game.position, fallback_reason(position.rules)
        return Playout(tuple(game.moves), end.is_won(), end.score(), game.choices, reason)

    from kabale.solver.players.compiled import records
    from kabale.solver.players.expert import plan
    from kabale.solver.players.seats import seat_at

    with seat_at(position, {"random": RANDOM, "casual": CASUAL, "expert": EXPERT}[player]) as seat:
        if player == "expert":
            while not stop() and (line := plan(seat, stop)):
                seat.follow(line)
        elif not stop():
            seat.ask(records.PLAY_CASUALLY if player == "casual" else records.PLAY_AT_RANDOM)
        record = seat.record
        score = record.score if seat.study.is_scored else None
        return Playout(tuple(seat.log()), bool(record.is_won), score, record.choices)


def check_player(player: object) -> None:
    if player not in PLAYER_NAMES:
        raise KabaleError(f"a player is {listing(PLAYER_NAMES, 'or')}, not {quote(player)}")


def prepare_player(rules: Rules, player: Player) -> bool:
    """Load all that the compiled player needs, and say whether it can play these rules."""
    return prepare_for(rules, unit=PLAYERS) and (player != "expert" or prepare_for(rules))
