"""Weights for the kinds of game that the tables tell apart.

They were fitted with tests/benchmarks/fit_weights.py, and those that the games fitted to do not
exercise were set by trial. Each counts against a position:

    card, stock, waste   a card in a column or cell, in the stock, in the waste
    cell, column         a cell or column that is not empty
    square               the square of a column's length
    hidden               a face-down card in a column
    disorder             a card above one that goes home sooner; `stray` if not built there
    blocker              a card above one that must go home before it
    broken, unjoined     a card not built on the one under it; built, but no unit with it
    smothering           a card not built, and above one that it could be built on
    digging              a card above one that a foundation wants now
    cramped              no cell or column is empty
    tight                a set of cards with no card to spare to go on (see `supply`)
    goal, passes, depth  a part of the win that is not met; a pass; a move made
    lifted, digs, strain cards in the way, when the game is played out (see `compiled.unwinding`)
    repeat, stale        likeness to positions met before (see `compiled.novelty`)
    worth                a lower score, when that is the aim
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.stock import closed_stock
from kabale.kernel.ir.tables import Tables
from kabale.solver.search.terms import BY_DEPTH, BY_PROGRESS, KEEPS_HOME, ONE_LEVEL

Lanes = tuple[int, int, int, int]


@dataclass(frozen=True)
class Style:
    """How one search goes about it.

    Each queue has a contour from `terms`, and the number of positions that it expands before the
    next has its turn. A weight has a lane for each of three queues, and one that counts progress.
    A queue by stock has up to `stage_levels` levels from one deal to the next.
    """

    queues: tuple[tuple[int, int], ...]
    weights: tuple[tuple[str, Lanes], ...]
    habits: int = 0
    stage_levels: int = 0
    sightings: int = 1 << 15  # the size of the table that `repeat` and `stale` keep


_NAMES = (
    *"cells open cycling drawing burying runs clearing redealing".split(),  # for main searches
    *"unwinding sorting opening".split(),  # for probes alone
)
_TABLE = {
    #                cells  open cycl. draw. bury.  runs clear redl. unwd. sort. opng.
    "card":           ( 18,    9,    7,    2,    7,    1,    2,    8,    6,    1,   22),
    "stock":          ( 18,    8,   15,   28,   11,   14,    0,   10,    6,   14,   22),
    "waste":          ( 18,    8,    9,   33,    7,   12,    7,   15,   10,   12,   22),
    "cell":           ( 22,    3,    6,   20,    8,    6,    5,    2,   10,    6,  125),
    "column":         ( 11,    7,    1,   14,    1,    6,    2,    5,    8,   14,   69),
    "square":         (  0,    0,    0,    0,    0,    0,    3,    0,    0,    0,    0),
    "hidden":         ( 14,   23,   12,   36,    3,    2,    3,    8,    6,    4,   14),
    "disorder":       (  7,    1,    0,    6,    1,    3,    0,    7,    0,    3,   12),
    "stray":          (  5,    6,    2,   41,    6,    4,    0,   11,    0,    6,    7),
    "blocker":        (  3,    2,    1,    5,    0,    2,    0,    1,    0,    2,    1),
    "broken":         ( 18,    9,    4,    5,    5,    7,    0,   17,    4,   18,   31),
    "unjoined":       (  0,    0,    0,   38,    3,   17,    0,    3,    0,   14,    0),
    "smothering":     (  0,    1,    2,    1,    1,    4,    0,    3,    0,    6,    1),
    "digging":        (  8,    1,    1,    1,    1,    0,    0,    2,    0,    0,   12),
    "waste_blocker":  (  0,    0,    0,   20,    0,    0,    0,    0,    0,    0,    0),
    "waste_disorder": (  0,    0,    0,   20,    0,    0,    0,    0,    0,    0,    0),
    "cramped":        (  3,    2,    0,    1,    0,    3,    0,    1,    0,    3,    1),
    "tight":          (  0,    0,    0,    0,    0,    0,    7,    0,    0,    0,    0),
    "goal":           (  9,    1,    1,    2,    1,    2,   12,    1,    0,    2,    6),
    "passes":         ( 16,   16,   16,   16,   16,   16,   18,  600,  100,   16,    0),
    "depth":          (  6,    0,    0,    0,    1,    1,    0,    0,    0,    1,    0),
    "lifted":         (  0,    0,    0,    0,    0,    0,    0,    0,   10,    0,    0),
    "digs":           (  0,    0,    0,    0,    0,    0,    0,    0,    4,    0,    0),
    "strain":         (  0,    0,    0,    0,    0,    0,    0,    0,    2,    0,    0),
}  # fmt: skip
_PROGRESS = dict.fromkeys(("card", "stock", "waste", "hidden", "stray"), 1)


def style_of(weights: Mapping[str, int], progress: Mapping[str, int] = _PROGRESS) -> Style:
    """Only the greedy queue counts moves. Where they cost much, it has the longest turns."""
    lanes = {name: (w, w, w, progress.get(name, 0)) for name, w in weights.items()}
    lanes["depth"] = (weights["depth"], 0, 0, 0)
    turns = (400, 100, 50) if weights["depth"] > 1 else (64, 128, 64)
    return Style(
        tuple(zip((ONE_LEVEL, BY_DEPTH, BY_PROGRESS), turns, strict=True)), tuple(lanes.items())
    )


WEIGHTS = {
    name: {feature: row[at] for feature, row in _TABLE.items()} for at, name in enumerate(_NAMES)
}
STYLES = {name: style_of(weights) for name, weights in WEIGHTS.items()}


def main_style(tables: Tables) -> Style:
    return STYLES[style_name(tables)]


def shortening(style: Style, variant: int) -> Style:
    """Levels by depth compare lines of one length. The variants' greedy queues count each move."""
    weights = dict(style.weights)
    move = weights["card"][0] * (2, 1, 2)[variant] // 2 + 1
    weights |= {"depth": (move, 0, 0, 0), "repeat": (0, 0, 0, 0), "stale": (0, 0, 0, 0)}
    queues = (ONE_LEVEL, (64, 0, 256)[variant]), (BY_DEPTH, 256)
    habits = style.habits | KEEPS_HOME if variant else 0
    return Style(queues, tuple(weights.items()), habits)


def scoring(style: Style) -> Style:
    """The queue by progress keeps to the style's own estimate, and the others heed the score."""
    return replace(style, weights=(*style.weights, ("worth", (1, 1, 0, 0))))


@fact
def style_name(tables: Tables) -> str:
    columns = [tables.piles[at] for at in tables.with_role("tableau")]
    homes = [tables.piles[at] for at in tables.with_role("foundations")]
    # A foundation that runs one way has an order to aim for, even if no column builds.
    rows = [a.build.rows for pile in homes for a in pile.accepts if a.build and not a.landing]
    is_ordered = any(0 < max(map(int.bit_count, each)) < 2 for each in rows)
    if not is_ordered and not any(a.build and not a.landing for p in columns for a in p.accepts):
        return "clearing"
    if not any(accept.least == 1 for pile in homes for accept in pile.accepts):
        return "runs"
    if not tables.deals:
        return "cells" if tables.with_role("cells") else "open"
    if closed_stock(tables) is None and not tables.with_role("waste"):
        return "burying"
    return {None: "cycling", 1: "drawing"}.get(tables.passes, "redealing")
