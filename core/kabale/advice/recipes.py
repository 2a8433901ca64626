"""The ways in which a game is searched: the main search, and probes that each try another way.

No one estimate suits every game, or even every deal of one. A deal that takes one search millions
of states is often won in a few thousand by another, so many small tries beat one long one.
"""

from __future__ import annotations

from types import SimpleNamespace
from typing import NamedTuple

from kabale.advice.core.records import (
    BY_DEPTH,
    BY_PROGRESS,
    BY_STOCK,
    HURRIES_HOME,
    KEEPS_HOME,
    KEEPS_RUNS,
    ONE_LEVEL,
    Taste,
)
from kabale.advice.weights import WEIGHTS, Weights, kind_of_game, weights_for
from kabale.kernel.ir.tables import Tables

_TIDY, _HASTY = KEEPS_HOME | KEEPS_RUNS, KEEPS_HOME | KEEPS_RUNS | HURRIES_HOME
_TURN = 128  # expansions, for each queue of a probe

# What counts as unfinished: in most games, and in those that sort cards into runs.
_UNFINISHED = dict.fromkeys(("card", "stock", "waste", "hidden", "stray"), 1)
_UNSORTED = {"stock": 2, "waste": 2, "hidden": 1, "broken": 2, "unjoined": 1, "stacked": 1}


class _Probe(NamedTuple):
    """`column` names its weights, or else it has those of the main search."""

    contours: tuple[int, ...]
    habits: int
    stage_levels: int
    column: str | None = None
    extra: Weights = {}  # noqa: RUF012
    use: str = "search"


_HOMING = (
    _Probe((BY_STOCK,), _HASTY, 1, "unwinding"),
    _Probe((BY_STOCK,), _TIDY, 4, "unwinding", {"repeat": 3}),
    _Probe((BY_STOCK,), _TIDY, 4, None, {"repeat": 10}),
    _Probe((ONE_LEVEL,), _TIDY, 1, None, {"repeat": 25, "stale": 25}),
    _Probe((BY_STOCK,), _HASTY, 3, "drawing", {"repeat": 15, "column": 30, "waste_disorder": 5}),
    _Probe((ONE_LEVEL, BY_DEPTH), _TIDY, 1, "unwinding", {"stale": 20}),
)
_PROBES = {
    "runs": (
        _Probe((ONE_LEVEL,), _TIDY, 1, "sorting", {"repeat": 20, "stale": 20, "stock": 10}),
        _Probe((BY_STOCK,), _TIDY, 16, None, {"repeat": 4}),
        _Probe((BY_STOCK,), _TIDY, 12, "sorting", {"repeat": 4}),
        _Probe((BY_STOCK,), _TIDY, 6, None, {"repeat": 12}),
    ),
    "clearing": (
        _Probe((BY_STOCK,), KEEPS_HOME, 8, None, {"stale": 10}),
        _Probe((ONE_LEVEL, BY_DEPTH), KEEPS_HOME, 1, None, {"stale": 30}),
        _Probe((BY_STOCK,), _HASTY, 4, "unwinding"),
    ),
}
# The first probe goes on from turn to turn, and so widens. Its weights are fitted to hard games.
_BEAMS = {
    "drawing": _Probe((BY_STOCK,), _HASTY, 19, "drawing", use="beam"),
    "redealing": _Probe((BY_STOCK,), _HASTY, 5, "redealing", use="beam"),
    "burying": _Probe((BY_STOCK,), _HASTY, 8, "burying", use="beam"),
    "runs": _Probe((BY_STOCK,), _TIDY, 50, "runs", use="beam"),
    "clearing": _Probe((BY_STOCK,), KEEPS_HOME, 24, "clearing", use="beam"),
}
_BEAMS |= {"cycling": _BEAMS["redealing"], "open": _BEAMS["burying"], "cells": _BEAMS["burying"]}
# Where a deal is nearly always easy, a lean search goes before the main one.
_OPENERS = {"cells": _Probe((ONE_LEVEL,), _TIDY, 0, "first", {"repeat": 71, "stale": 71})}


def taste_row(weights: Weights) -> list[int]:
    """The fields of a `Taste`, in order."""
    return [weights.get(name, 0) for name in Taste.__annotations__]


def recipes_for(tables: Tables) -> list[SimpleNamespace]:
    """The fields of each `Recipe`: the main search, the opener or an empty one, and the probes."""
    kind, weights = kind_of_game(tables), weights_for(tables, "search")
    main = SimpleNamespace(
        weights=taste_row(weights),
        progress=taste_row(_UNFINISHED),
        contours=(ONE_LEVEL, BY_DEPTH, BY_PROGRESS),
        # Only the greedy queue counts moves. Where they cost much, it has the longest turns.
        turns=(400, 100, 50) if weights["depth"] > 1 else (64, 128, 64),
    )
    opener = _recipe(tables, _OPENERS[kind]) if kind in _OPENERS else SimpleNamespace()
    probes = _BEAMS[kind], *_PROBES.get(kind, _HOMING)
    return [main, opener, *(_recipe(tables, probe) for probe in probes)]


def _recipe(tables: Tables, probe: _Probe) -> SimpleNamespace:
    kind, is_dealt = kind_of_game(tables), bool(tables.deals)
    return SimpleNamespace(
        weights=taste_row(WEIGHTS[probe.use, probe.column or kind] | probe.extra),
        progress=taste_row(_UNSORTED if kind == "runs" else _UNFINISHED),
        contours=[each if is_dealt or each != BY_STOCK else BY_DEPTH for each in probe.contours],
        turns=[_TURN] * len(probe.contours),
        habits=probe.habits,
        stage_levels=probe.stage_levels,
    )
