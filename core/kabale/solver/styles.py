"""Weights for the kinds of game that the tables tell apart.

A weight has a value for each of three queues (greedy, level by depth, level by progress), and a
fourth that measures progress. They were fitted by local search, on other deals than those of the
benchmarks. Each counts against a position:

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
    goal, pass, depth    a part of the win that is not met; a pass; a move made
"""

from __future__ import annotations

from dataclasses import dataclass

from kabale.kernel.reach import closed_stock
from kabale.kernel.tables import Tables

Lanes = tuple[int, int, int, int]


@dataclass(frozen=True)
class Style:
    """`turns` says how many positions each queue expands before the next has its turn."""

    turns: tuple[int, int, int]
    weights: tuple[tuple[str, Lanes], ...]


def _style(turns: tuple[int, int, int], **weights: Lanes) -> Style:
    return Style(turns, tuple(weights.items()))


_BASE = dict(
    card=(4, 4, 4, 1),
    stock=(5, 5, 5, 1),
    waste=(5, 5, 5, 1),
    cell=(3, 3, 3, 0),
    column=(2, 2, 2, 0),
    square=(0, 0, 0, 0),
    hidden=(4, 4, 4, 1),
    disorder=(2, 2, 2, 0),
    stray=(2, 2, 2, 1),
    blocker=(1, 1, 1, 0),
    broken=(1, 1, 1, 0),
    unjoined=(0, 0, 0, 0),
    smothering=(0, 0, 0, 0),
    digging=(1, 1, 1, 0),
    cramped=(2, 2, 2, 0),
    goal=(1, 1, 1, 0),
    passes=(8, 8, 8, 0),
    depth=(1, 0, 0, 0),
    waste_blocker=(0, 0, 0, 0),
    waste_disorder=(0, 0, 0, 0),
)
STYLES = {
    name: _style((300, 100, 100), **_BASE)
    for name in "open cycling drawing burying runs clearing".split()
}


def style_name(tables: Tables) -> str:
    columns = [tables.piles[at] for at in tables.with_role("tableau")]
    homes = [tables.piles[at] for at in tables.with_role("foundations")]
    if not any(a.build and not a.action for pile in columns for a in pile.accepts):
        return "clearing"
    if not any(accept.least == 1 for pile in homes for accept in pile.accepts):
        return "runs"
    if not tables.deals:
        return "open"
    if closed_stock(tables) is None and not tables.with_role("waste"):
        return "burying"
    return "cycling" if tables.passes is None else "drawing"
