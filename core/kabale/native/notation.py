"""Between the kernel's moves and the engine's words."""

from __future__ import annotations

from functools import lru_cache

from kabale.kernel import Move
from kabale.kernel.ir.tables import Tables
from kabale.kernel.moves import read_move
from kabale.native import moves
from kabale.native.flatten import action_names


class Notation:
    """Translates the moves of one rule set, and does not ask whether they are legal."""

    def __init__(self, tables: Tables) -> None:
        self._index = tables.index
        self._piles = [pile.name for pile in tables.piles]
        self._actions = [read_move(tables, name)[0] for name in action_names(tables)]
        self.move = lru_cache(maxsize=4096)(self._move)

    def word(self, move: Move) -> int:
        if move in self._actions:
            return moves.action_move(self._actions.index(move), 0)
        return moves.cards_move(self._index[move.source], self._index[move.target], move.size)

    def _move(self, word: int) -> Move:
        if moves.kind_of(word) == moves.ACTION:
            return self._actions[moves.action_of(word)]
        source, target = self._piles[moves.source_of(word)], self._piles[moves.target_of(word)]
        return Move(source, target, moves.size_of(word))
