"""What a simulated player made of many deals."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean, stdev
from typing import Any, NamedTuple

from kabale.kernel import Rules
from kabale.solver.surveys.outcomes import Z, interval


class PlayedDeal(NamedTuple):
    """One playout: `moves` counts its moves, and `slow` says that it ran on the kernel."""

    deal: int
    won: bool
    moves: int
    choices: int
    seconds: float
    score: int | None = None
    slow: bool = False


@dataclass(frozen=True)
class PlayerSurvey:
    """One player's games of one rule set, by deal number. If stopped, it has fewer than `asked`.

    `fallback` says why the slow player on the kernel played, and is None for the compiled one.
    """

    name: str
    rules: Rules = field(repr=False)
    player: str
    outcomes: tuple[PlayedDeal, ...] = field(repr=False)
    asked: int
    fallback: str | None = None

    @property
    def won(self) -> int:
        return self._wins

    @property
    def complete(self) -> bool:
        return len(self.outcomes) == self.asked

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the share of all deals that the player wins, from 0 to 1."""
        return interval(self.won, len(self.outcomes) - self.won, 0)

    @property
    def moves(self) -> float:
        """The mean length of a game."""
        return fmean([outcome.moves for outcome in self.outcomes] or [0])

    @property
    def choices(self) -> float:
        """The share of all moves at which there was a real choice, from 0 to 1."""
        moves = sum(outcome.moves for outcome in self.outcomes)
        return sum(outcome.choices for outcome in self.outcomes) / max(1, moves)

    @property
    def score(self) -> float | None:
        """The mean score, or None if the rules keep none."""
        return fmean(scores) if (scores := scores_of(self)) else None

    def to_dict(self) -> dict[str, Any]:
        """The totals, as plain JSON data."""
        margin, score = score_margin(self), self.score
        return {
            "ruleset": self.name,
            "player": self.player,
            "deals": len(self.outcomes),
            "won": self.won,
            "interval": list(self.interval),
            "moves": self.moves,
            "choices": self.choices,
            "score": score,
            "score_interval": None
            if score is None or margin is None
            else [score - margin, score + margin],
            "complete": self.complete,
            "seconds": round(sum(outcome.seconds for outcome in self.outcomes), 3),
            "fallback": self.fallback,
        }

    @cached_property
    def _wins(self) -> int:
        return sum(outcome.won for outcome in self.outcomes)


def scores_of(survey: PlayerSurvey) -> list[int]:
    return [outcome.score for outcome in survey.outcomes if outcome.score is not None]


def score_margin(survey: PlayerSurvey) -> float | None:
    """Half of a 95% interval for the mean score, by the normal approximation."""
    scores = scores_of(survey)
    return Z * stdev(scores) / math.sqrt(len(scores)) if len(scores) > 1 else None


def score_text(survey: PlayerSurvey) -> str:
    if survey.score is None:
        return ""
    margin = score_margin(survey)
    return f"{survey.score:,.1f}" + ("" if margin is None else f" +/- {margin:,.1f}")
