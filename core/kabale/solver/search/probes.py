"""Short searches that each try another way to a win, while the main search works at a proof.

No one estimate suits every game, or even every deal of one. A deal that takes one search millions
of states is often won in a few thousand by another, so many small tries beat one long one.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count, cycle

from kabale.kernel.ir.tables import Tables
from kabale.kernel.shuffle import SplitMix64
from kabale.solver.search.styles import WEIGHTS, Style, style_name, style_of
from kabale.solver.search.terms import (
    BY_DEPTH,
    BY_PROGRESS,
    BY_STOCK,
    HURRIES_HOME,
    KEEPS_HOME,
    KEEPS_RUNS,
    ONE_LEVEL,
)

_FIRST_STATES, _MOST_STATES, _GROWTH = 40_000, 2_000_000, 1.08
_TIDY, _HASTY = KEEPS_HOME | KEEPS_RUNS, KEEPS_HOME | KEEPS_RUNS | HURRIES_HOME


@dataclass(frozen=True)
class Recipe:
    """A kind of probe. `weights` names a column of `styles`, or else it has the main search's."""

    contours: tuple[int, ...]
    habits: int
    stage_levels: int = 1
    weights: str | None = None
    extra: Mapping[str, int] = field(default_factory=dict)

    def style(self, tables: Tables, scatter: SplitMix64 | None = None) -> Style:
        """With `scatter`, each weight is drawn from between half and twice its value."""
        weights = {**WEIGHTS[self.weights or style_name(tables)], **self.extra}
        if scatter:
            weights = {k: w * _FACTORS[scatter.next() % 5] + 5 for k, w in weights.items()}
            weights = {k: w // 10 for k, w in weights.items()}
        is_dealt = tables.stock is not None
        contours = (c if is_dealt or c != BY_STOCK else BY_DEPTH for c in self.contours)
        queues = tuple((contour, 128) for contour in contours)
        style = style_of(weights)
        return replace(style, queues=queues, habits=self.habits, stage_levels=self.stage_levels)


_FACTORS = 5, 7, 10, 14, 20  # in tenths
_HOMING = (
    Recipe((BY_STOCK,), _HASTY, 1, "unwinding"),
    Recipe((BY_STOCK,), _TIDY, 4, None, {"repeat": 8}),
    Recipe((ONE_LEVEL, BY_DEPTH), _TIDY, 1, "unwinding", {"stale": 20}),
    Recipe((BY_STOCK,), _TIDY, 4, "unwinding", {"repeat": 3}),
)
RECIPES = {
    "runs": (
        Recipe((BY_STOCK,), _TIDY, 16, None, {"repeat": 4}),
        Recipe((ONE_LEVEL, BY_PROGRESS), _TIDY, 1, "sorting", {"repeat": 6, "stale": 10}),
        Recipe((BY_STOCK,), _TIDY, 30, "sorting", {"repeat": 6}),
    ),
    "clearing": (
        Recipe((BY_STOCK,), KEEPS_HOME, 8, None, {"stale": 10}),
        Recipe((ONE_LEVEL, BY_DEPTH), KEEPS_HOME, 1, None, {"stale": 30}),
        Recipe((BY_STOCK,), _HASTY, 4, "unwinding"),
    ),
}


def probes(tables: Tables) -> Iterator[tuple[Style, int]]:
    """Styles without end, each with the states that it may keep. They are the same every time."""
    recipes, scatter = RECIPES.get(style_name(tables), _HOMING), SplitMix64(1)
    states = float(_FIRST_STATES)
    for number, recipe in zip(count(), cycle(recipes)):
        yield recipe.style(tables, scatter if number >= len(recipes) else None), int(states)
        states = min(states * _GROWTH, _MOST_STATES)
