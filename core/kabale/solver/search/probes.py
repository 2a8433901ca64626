"""Short searches that each try another way to a win, while the main search works at a proof.

No one estimate suits every game, or even every deal of one. A deal that takes one search millions
of states is often won in a few thousand by another, so many small tries beat one long one.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from kabale.kernel.analysis.facts import fact
from kabale.kernel.ir.tables import Tables
from kabale.kernel.shuffle import SplitMix64
from kabale.solver.search.styles import WEIGHTS, Style, style_name, style_of
from kabale.solver.search.terms import (
    BY_DEPTH,
    BY_STOCK,
    HURRIES_HOME,
    KEEPS_HOME,
    KEEPS_RUNS,
    ONE_LEVEL,
)

_DROPPED_HABITS = 0, KEEPS_RUNS, 0, KEEPS_HOME  # in each later round of the recipes
_SORTED = {"stock": 2, "waste": 2, "hidden": 1, "broken": 2, "unjoined": 1}  # progress, in runs
_TIDY, _HASTY = KEEPS_HOME | KEEPS_RUNS, KEEPS_HOME | KEEPS_RUNS | HURRIES_HOME


@dataclass(frozen=True)
class Recipe:
    """A kind of probe. `weights` names a column of `styles`, or else it has the main search's."""

    contours: tuple[int, ...]
    habits: int
    stage_levels: int = 1
    weights: str | None = None
    extra: Mapping[str, int] = field(default_factory=dict)

    def all_weights(self, tables: Tables) -> dict[str, int]:
        return {**WEIGHTS[self.weights or style_name(tables)], **self.extra}

    def style(self, tables: Tables, scatter: SplitMix64 | None = None) -> Style:
        """With `scatter`, each weight is drawn from between half and twice its value."""
        weights = self.all_weights(tables)
        if scatter:
            weights = {k: w * _FACTORS[scatter.next() % 5] + 5 for k, w in weights.items()}
            weights = {k: w // 10 for k, w in weights.items()}
        is_dealt = tables.stock is not None
        contours = (c if is_dealt or c != BY_STOCK else BY_DEPTH for c in self.contours)
        queues = tuple((contour, 128) for contour in contours)
        style = style_of(weights, _SORTED) if style_name(tables) == "runs" else style_of(weights)
        sightings = style.sightings if self.stage_levels else 1 << 10  # quick to clear
        style = replace(style, sightings=sightings)
        return replace(style, queues=queues, habits=self.habits, stage_levels=self.stage_levels)


_FACTORS = 5, 7, 10, 14, 20  # in tenths
_HOMING = (
    Recipe((BY_STOCK,), _TIDY, 4, None, {"repeat": 10}),
    Recipe((BY_STOCK,), _HASTY, 1, "unwinding"),
    Recipe((BY_STOCK,), _TIDY, 4, "unwinding", {"repeat": 3}),
    Recipe((ONE_LEVEL,), _TIDY, 1, None, {"repeat": 25, "stale": 25}),
    Recipe((BY_STOCK,), _HASTY, 3, "drawing", {"repeat": 15, "column": 30, "waste_disorder": 5}),
    Recipe((ONE_LEVEL, BY_DEPTH), _TIDY, 1, "unwinding", {"stale": 20}),
)
RECIPES = {
    "runs": (
        Recipe((ONE_LEVEL,), _TIDY, 1, "sorting", {"repeat": 20, "stale": 20, "stock": 10}),
        Recipe((BY_STOCK,), _TIDY, 16, None, {"repeat": 4}),
        Recipe((BY_STOCK,), _TIDY, 12, "sorting", {"repeat": 4}),
        Recipe((BY_STOCK,), _TIDY, 6, None, {"repeat": 12}),
    ),
    "clearing": (
        Recipe((BY_STOCK,), KEEPS_HOME, 8, None, {"stale": 10}),
        Recipe((ONE_LEVEL, BY_DEPTH), KEEPS_HOME, 1, None, {"stale": 30}),
        Recipe((BY_STOCK,), _HASTY, 4, "unwinding"),
    ),
}


# Where a deal is nearly always easy, a lean search goes before the main one.
OPENER = Recipe((ONE_LEVEL,), _TIDY, 0, "opening", {"repeat": 71, "stale": 71})


def recipes_for(tables: Tables) -> tuple[Recipe, ...]:
    return RECIPES.get(style_name(tables), _HOMING)


@fact
def opener(tables: Tables) -> Style | None:
    return OPENER.style(tables) if style_name(tables) == "cells" else None


@fact
def probe_styles(tables: Tables) -> tuple[Style, ...]:
    """Each recipe as it stands, and then with other weights and habits, the same every time."""
    recipes, scatter = recipes_for(tables), SplitMix64(1)
    first = [recipe.style(tables) for recipe in recipes]
    others = (
        replace(recipe, habits=recipe.habits & ~dropped).style(tables, scatter)
        for dropped in _DROPPED_HABITS
        for recipe in recipes
    )
    return (*first, *others)
