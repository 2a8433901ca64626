"""Moves and their notation."""

from __future__ import annotations

import re
from typing import NamedTuple

from kabale.kernel.errors import IllegalMove, quote, suggestion
from kabale.kernel.ir.tables import Tables


class Move(NamedTuple):
    """The top `size` cards of `source` go to `target`. The move `deal` has no piles."""

    source: str
    target: str
    size: int = 1

    @property
    def is_deal(self) -> bool:
        return not self.source

    def __str__(self) -> str:
        if self.is_deal:
            return "deal"
        return f"{self.source}-{self.target}" + ("" if self.size == 1 else f"x{self.size}")


DEAL = Move("", "", 0)

SIZED_TARGET = re.compile(r"(.+?) ?[x×] ?([0-9]{1,6})")


def read_move(tables: Tables, move: Move | str) -> list[Move]:
    """The moves that a text could mean, in order: several when its target is a bare prefix."""
    if not isinstance(move, Move | str):
        raise IllegalMove(f"{quote(move)} is not a move")
    text = str(move)
    source, dash, target = (part.strip() for part in text.casefold().partition("-"))
    if source == "deal" and not dash:
        return [DEAL]
    if not source or not target:
        raise IllegalMove(f"{quote(text)} is not a move; write t1-t3, t1-t3x2 or deal", text)
    size = 1
    if not _targets(tables, target) and (sized := SIZED_TARGET.fullmatch(target)):
        target, size = sized[1], int(sized[2])
    targets = _targets(tables, target)
    for name, known in (source, source in tables.index), (target, targets):
        if not known:
            raise IllegalMove(f"there is no pile {quote(name)}{_piles_hint(tables, name)}", text)
    if size < 1:
        raise IllegalMove("a move takes at least one card", text)
    return [Move(source, name, size) for name in targets]


def _targets(tables: Tables, name: str) -> list[str]:
    if name in tables.index:
        return [name]
    return [pile.name for pile in tables.piles if pile.prefix == name]


def _piles_hint(tables: Tables, name: str) -> str:
    if alike := [pile.name for pile in tables.piles if pile.prefix == name.rstrip("0123456789")]:
        return f"; this game has {alike[0]}" + (f" to {alike[-1]}" if alike[1:] else "")
    return suggestion(name, tables.index)
