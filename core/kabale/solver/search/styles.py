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
    goal, passes, depth   a part of the win that is not met; a pass; a move made
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from kabale.kernel.analysis.stock import closed_stock
from kabale.kernel.ir.tables import Tables

Lanes = tuple[int, int, int, int]


@dataclass(frozen=True)
class Style:
    """A weight has a lane for each queue (greedy, by depth, by progress), and one for progress.

    `turns` says how many positions each queue expands before the next has its turn.
    """

    turns: tuple[int, int, int]
    weights: tuple[tuple[str, Lanes], ...]


_NAMES = "cells open cycling drawing burying runs clearing redealing".split()
_TABLE = {
    #                cells      open   cycling   drawing   burying      runs  clearing redealing
    "card":           ( 18,        9,        7,        2,        7,        1,        2,        8),
    "stock":          ( 18,        8,       15,       28,       11,       14,        0,       10),
    "waste":          ( 18,        8,        9,       33,        7,       12,        7,       15),
    "cell":           ( 22,        3,        6,       20,        8,        6,        5,        2),
    "column":         ( 11,        7,        1,       14,        1,        6,        2,        5),
    "square":         (  0,        0,        0,        0,        0,        0,        3,        0),
    "hidden":         ( 14,       23,       12,       36,        3,        2,        3,        8),
    "disorder":       (  7,        1,        0,        6,        1,        3,        0,        7),
    "stray":          (  5,        6,        2,       41,        6,        4,        0,       11),
    "blocker":        (  3,        2,        1,        5,        0,        2,        0,        1),
    "broken":         ( 18,        9,        4,        5,        5,        7,        0,       17),
    "unjoined":       (  0,        0,        0,       38,        3,       17,        0,        3),
    "smothering":     (  0,        1,        2,        1,        1,        4,        0,        3),
    "digging":        (  8,        1,        1,        1,        1,        0,        0,        2),
    "waste_blocker":  (  0,        0,        0,       20,        0,        0,        0,        0),
    "waste_disorder": (  0,        0,        0,       20,        0,        0,        0,        0),
    "cramped":        (  3,        2,        0,        1,        0,        3,        0,        1),
    "tight":          (  0,        0,        0,        0,        0,        0,        7,        0),
    "goal":           (  9,        1,        1,        2,        1,        2,       12,        1),
    "passes":         ( 16,       16,       16,       16,       16,       16,       18,      600),
    "depth":          (  6,        0,        0,        0,        1,        1,        0,        0),
}  # fmt: skip
_PROGRESS = ("card", "stock", "waste", "hidden", "stray")


def style_of(weights: Mapping[str, int]) -> Style:
    """Only the greedy queue counts moves. Where they cost much, it has the longest turns."""
    lanes = {name: (w, w, w, int(name in _PROGRESS)) for name, w in weights.items()}
    lanes["depth"] = (weights["depth"], 0, 0, 0)
    return Style((400, 100, 50) if weights["depth"] > 1 else (64, 128, 64), tuple(lanes.items()))


WEIGHTS = {
    name: {feature: row[at] for feature, row in _TABLE.items()} for at, name in enumerate(_NAMES)
}
STYLES = {name: style_of(weights) for name, weights in WEIGHTS.items()}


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
