"""One whole game by a simulated player."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from kabale.advice.budget import Budget
from kabale.kernel import KabaleError, Move, Position
from kabale.kernel.errors import listing, quote, require
from kabale.kernel.internal import require_every_card
from kabale.kernel.shuffle import MAX_DEAL, SplitMix64
from kabale.kernel.values import whole
from kabale.solver.loading import fallback_reason, prepare_for
from kabale.solver.studying import study_for

Player = Literal["random", "casual", "expert"]

PLAYER_NAMES: tuple[Player, ...] = get_args(Player)  # in the core's order
MODEL = 3  # raise it whenever a player's moves change, so that stored results are played again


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
    position: Position,
    player: Player = "expert",
    *,
    seed: int | None = None,
    stop: Callable[[], object] | None = None,
) -> Playout:
    """Let a player who knows only what has been seen play until the game is won or given up.

    The players are "random", "casual" and "expert", and each `seed` gives another of that skill.
    The same position and seed always get the same moves, unless `stop()` turns true, which
    ends the game early.
    """
    require(position, Position, "playout takes a position, such as rules.deal(1)")
    require_every_card(position, "playout")
    check_player(player)
    salt = _salt_for(whole(seed))
    budget, rules, score = Budget(stop=stop), position.rules, position.score()
    if not prepare_for(rules):
        from kabale.solver.slow_players import play

        game = play(position, player, budget.interruption, salt)
        end, reason = game.position, fallback_reason(rules)
        return Playout(tuple(game.moves), end.is_won(), end.score(), game.choices, reason)

    from kabale.advice.asking import ask
    from kabale.advice.core.asked import PLAY

    study = study_for(rules, budget, score is not None)
    if study is None or budget.interruption():
        return Playout((), position.is_won(), score, 0)
    answer = ask(study, PLAY, position, budget, choice=PLAYER_NAMES.index(player), salt=salt)
    score = None if score is None else answer.score
    return Playout(answer.moves, bool(answer.value), score, answer.choices)


def _salt_for(seed: int | None) -> int:
    """0 is the usual player. The others are spread, as the core adds a salt to small numbers."""
    if seed is None:
        return 0
    if type(seed) is not int or not 0 <= seed <= MAX_DEAL:
        raise KabaleError(f"a seed is a whole number from 0 to 2**63 - 1, not {quote(seed)}")
    return 1 + (SplitMix64(seed).next() >> 16)


def check_player(player: object) -> None:
    if player not in PLAYER_NAMES:
        raise KabaleError(f"a player is {listing(PLAYER_NAMES, 'or')}, not {quote(player)}")
