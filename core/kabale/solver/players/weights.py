"""What the players mind, for each kind of game that the tables tell apart.

They were tuned with tests/benchmarks/tune_players.py, but for the games that redeal, and those
that the games tuned on do not exercise were set by trial. Each counts against a table:

    card, stock, waste   a card in a column or cell, in the stock, in the waste
    cell, column         a cell or column that is not empty
    square, tall         a quarter of the square of a column's length, and of a foundation's
    hidden, deep         a face-down card in a column; a quarter of the square of their number
    burden               a face-up card above a face-down one
    disorder             a card above one that goes home sooner; `stray` if not built there
    blocker              a card above one that must go home before it
    broken, unjoined     a card not built on the one under it; built, but no unit with it
    smothering           a card not built, and above one that it could be built on
    early                for each card, a quarter of how long before the last it goes home
    buried               that for the earliest card under each card that is not built
    goal, passes, step   a part of the win that is not met; a pass; a move of a plan
    dealing              a deal that shows new cards, so that other ways to see some come first
"""

from __future__ import annotations

from collections.abc import Mapping

from kabale.kernel.ir.tables import PileRules

Taste = Mapping[str, int]

_NAMES = "cells open cycling drawing burying runs clearing redealing".split()
_TABLE = {
    #                cells      open   cycling   drawing   burying      runs  clearing redealing
    "card":           ( 27,       20,       14,        2,       16,        0,        8,       16),
    "stock":          ( 27,       20,       30,       28,       21,       10,        0,       24),
    "waste":          ( 27,       20,       30,       33,       24,       10,        5,       30),
    "cell":           ( 70,       10,       12,       20,       16,       16,        8,        8),
    "column":         ( 19,        8,        4,       10,       13,       33,        3,       10),
    "square":         (  0,        8,        0,        0,        0,        0,       12,        0),
    "tall":           (  0,        2,        0,        0,        0,        0,        0,        0),
    "hidden":         ( 40,      180,       40,       40,       34,      130,        6,       30),
    "deep":           (  4,        9,       10,        4,        2,        4,        0,        4),
    "burden":         (  0,        0,        0,        0,        0,        4,        0,        0),
    "early":          (  4,        4,        0,        2,        0,        4,        0,        0),
    "disorder":       ( 13,       27,        0,        4,        7,       12,        0,       10),
    "stray":          (  1,        4,        4,       60,       15,        3,        0,       20),
    "blocker":        (  1,        4,        2,        3,        5,       10,        0,        2),
    "broken":         ( 10,        9,        8,        4,       25,       28,        2,       24),
    "unjoined":       ( 12,        4,        4,       25,       14,       20,        0,        6),
    "smothering":     (  3,        2,        4,        1,        0,        7,        0,        6),
    "buried":         (  9,        1,        0,        0,        3,        2,        0,        0),
    "waste_early":    (  0,        0,        0,        5,        0,        0,        0,        0),
    "waste_blocker":  (  0,        0,        0,       12,        0,        0,        0,        0),
    "waste_disorder": (  0,        0,        0,       16,        0,        0,        0,        0),
    "goal":           ( 28,        4,        4,        4,        8,       22,       34,        4),
    "passes":         ( 16,       16,       16,       16,       16,       16,       18,      100),
    "step":           (  2,        5,        1,        1,        2,        2,        1,        1),
    "dealing":        ( 60,       60,       30,       30,      120,      310,       20,       30),
}  # fmt: skip
TASTES: dict[str, Taste] = {
    name: {feature: row[at] for feature, row in _TABLE.items()} for at, name in enumerate(_NAMES)
}

# Where the expert's lines are judged differently. A card in a stock that goes round is still at
# hand, so it is best left there until it is needed.
PLANNING: dict[str, Taste] = {
    "cycling": {"card": 18, "stock": 2, "waste": 2, "hidden": 28, "deep": 8, "tall": 4, "early": 8}
    | {"stray": 2, "blocker": 6, "smothering": 1, "buried": 7, "goal": 1, "step": 5},
    "drawing": {"stock": 38, "waste": 14, "disorder": 2, "stray": 89, "blocker": 1, "broken": 2}
    | {"unjoined": 55, "early": 4, "waste_early": 9, "waste_blocker": 5, "waste_disorder": 13},
}

_OF_A_COLUMN = "card square hidden deep burden early disorder stray blocker broken unjoined "
_BY_ROLE = {
    "stock": {"card": "stock"},
    "waste": {"card": "waste"}
    | {name: f"waste_{name}" for name in ("early", "blocker", "disorder")},
    "cells": {"card": "card", "filled": "cell"},
    "foundations": {"square": "tall"},
    "tableau": {name: name for name in f"{_OF_A_COLUMN} smothering buried".split()}
    | {"filled": "column"},
}
_BY_ROLE["reserve"] = _BY_ROLE["tableau"]


def pile_weights(pile: PileRules, taste: Taste) -> dict[str, int]:
    """Which features of a pile count, and for how much."""
    return {feature: taste[name] for feature, name in _BY_ROLE.get(pile.role, {}).items()}
