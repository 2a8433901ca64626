"""How hard each player thinks. It is counted in moves tried, so a playout repeats exactly."""

from __future__ import annotations

from typing import NamedTuple


class Sight(NamedTuple):
    """One look ahead. It ends after `enough` tries if it has a leaf, and else after `most`."""

    depth: int
    enough: int
    most: int


class Effort(NamedTuple):
    """A player's look ahead and patience, and for the expert its trials on sampled cards."""

    sight: Sight
    patience: int  # how many plans in a row may gain nothing
    leaves: int = 0
    trial: Sight | None = None
    trials: int = 0  # for one decision, over all its leaves
    winning: int = 400  # what a win in a trial is worth, beside the weights
    trust: float = 0.25  # what a leaf's own value counts for, beside its trials


RANDOM = Effort(Sight(1, 1, 1), patience=200)
CASUAL = Effort(Sight(3, 150, 150), patience=16)
EXPERT = Effort(Sight(250, 3000, 60_000), 16, leaves=6, trial=Sight(250, 1500, 1500), trials=192)

# A deal is rated by careless players who look this far ahead, each playing so many times.
RATERS = (
    (Effort(Sight(2, 60, 60), patience=16), 12),
    (Effort(Sight(4, 300, 300), patience=16), 12),
    (Effort(Sight(10, 1500, 1500), patience=16), 6),
)
CARELESSNESS = 16  # the range of their error in judging a table, beside the weights
SHUFFLE_IMPATIENCE = 4  # a shuffle counts as so many plans that gained nothing
MOST_MOVES = 5000  # in one playout
