"""What the players mind, for each kind of game that the tables tell apart.

They were tuned with tests/benchmarks/tune_players.py. Each counts against a table:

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
    "card":           ( 18,       18,       14,        2,       14,        2,        6,       16),
    "stock":          ( 18,       16,       30,       28,       22,       14,        0,       24),
    "waste":          ( 18,       16,       30,       33,       22,       14,        7,       30),
    "cell":           ( 22,       10,       12,       20,       16,       12,        8,        8),
    "column":         ( 11,       14,        4,       14,       10,       20,        4,       10),
    "square":         (  0,        0,        0,        0,        0,        0,        6,        0),
    "tall":           (  0,        0,        0,        0,        0,        0,        0,        0),
    "hidden":         ( 28,       46,       30,       36,       24,       16,        8,       24),
    "deep":           (  0,        4,        8,        4,        2,        0,        0,        4),
    "burden":         (  0,        0,        0,        0,        0,        0,        0,        0),
    "early":          (  0,        0,        0,        0,        0,        0,        0,        0),
    "disorder":       (  7,        2,        0,        6,        2,        6,        0,       10),
    "stray":          (  5,       12,        4,       41,       12,        8,        0,       20),
    "blocker":        (  3,        4,        2,        5,        2,        4,        0,        2),
    "broken":         ( 18,       18,        8,        5,       10,       24,        0,       24),
    "unjoined":       (  6,        6,        4,       20,        6,       16,        0,        6),
    "smothering":     (  0,        2,        4,        1,        2,        8,        0,        6),
    "buried":         (  2,        2,        0,        0,        0,        0,        0,        0),
    "waste_early":    (  0,        0,        0,        0,        0,        0,        0,        0),
    "waste_blocker":  (  0,        0,        0,       20,        0,        0,        0,        0),
    "waste_disorder": (  0,        0,        0,       20,        0,        0,        0,        0),
    "goal":           (  9,        4,        4,        2,        4,        8,       24,        4),
    "passes":         ( 16,       16,       16,       16,       16,       16,       18,      100),
    "step":           (  2,        2,        1,        1,        1,        1,        1,        1),
    "dealing":        ( 60,       60,       30,       30,      150,      250,       30,       30),
}  # fmt: skip
TASTES: dict[str, Taste] = {
    name: {feature: row[at] for feature, row in _TABLE.items()} for at, name in enumerate(_NAMES)
}

# The expert looks for the next card to turn, and where a stock goes round it is in no hurry.
PLANNING: dict[str, Taste] = {"cycling": {"stock": 8, "card": 14, "goal": 0, "step": 4}}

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
