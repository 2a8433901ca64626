"""What a plugin's effect may do to the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kabale.kernel.errors import PluginError, quote
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.steps import Turn

if TYPE_CHECKING:
    from kabale.kernel.play.board import Board
    from kabale.kernel.position import Position


class Table:
    """The cards in the middle of a move. An effect can move and turn them, but never lose one."""

    __slots__ = ("_board",)

    def __init__(self, board: Board) -> None:
        self._board = board

    @property
    def position(self) -> Position:
        """The cards as they lie now."""
        return self._board.snapshot()

    def move(self, source: str, target: str, size: int = 1, *, at: int | None = None) -> None:
        """Put `size` cards on the target: the source's top ones, or those from place `at` up."""
        board = self._board
        giver, taker = self._index(source), self._index(target)
        held = len(board.stacks[giver])
        first = held - size if at is None else at
        if size < 1 or not 0 <= first <= held - size:
            raise PluginError(f"it took cards that {source} does not hold")
        board.shift(giver, first, size, taker, len(board.stacks[taker]) - size * (giver == taker))

    def turn(self, pile: str, *, face_up: bool = True, size: int = 1) -> None:
        """Turn the top `size` cards of a pile where they lie."""
        Turn(self._index(pile), face_up, size).run(self._board)

    def set_counter(self, name: str, value: int) -> None:
        """Set one of the counters that the spec declares."""
        for at, counter in enumerate(self._board.tables.counters):
            if counter.name == name and at > SEED:
                if not isinstance(value, int) or not counter.least <= value <= counter.most:
                    span = f"{counter.least:,} to {counter.most:,}"
                    raise PluginError(f"it set {name} to {quote(value)}, but that runs from {span}")
                return self._board.set_counter(at, value)
        raise PluginError(f"it set the counter {quote(name)}, which the spec lacks")

    def _index(self, name: str) -> int:
        if name not in self._board.tables.index:
            raise PluginError(f"it named the pile {quote(name)}, which the spec lacks")
        return self._board.tables.index[name]
