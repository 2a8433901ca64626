"""Moves in a plugin's notation: writing a line of play, and following one as it is typed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from kabale.kernel import IllegalMove, KabaleError, Move, PluginError, Position, Rules
from kabale.kernel.errors import quote
from kabale.kernel.ir.plugged import Plugged
from kabale.plugins import Notation

_MOST_AUTOMATIC = 10_000  # after one move; more must be a loop


@dataclass(frozen=True)
class Spelling:
    """A notation's functions, called so that a fault in one is put down to its plugin."""

    name: str
    notation: Notation

    def check(self, rules: Rules) -> None:
        if self.notation.fits and not self._call(self.notation.fits, rules):
            cause = f"the notation {quote(self.notation.name)} does not fit {quote(rules.name)}"
            raise KabaleError(f"{cause}. {self.notation.description}")

    def read(self, position: Position, word: str) -> Move:
        function, options = self.notation.function, self.notation.options
        read = partial(function, options=options()) if options else function
        return position.move(self._call(read, position, word))

    def write(self, position: Position, move: Move) -> str:
        write = self.notation.write
        return str(self._call(write, position, move) if write else move)

    def automatic_moves(self, position: Position) -> list[Move]:
        moves: list[Move] = []
        while self.notation.automatic and (move := self._call(self.notation.automatic, position)):
            moves.append(position.move(move))
            position = position.apply(moves[-1])
            if len(moves) > _MOST_AUTOMATIC:
                raise PluginError(f"the automatic moves of the notation {self.name} never end")
        return moves

    def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        return Plugged(self.name, "", function)(*arguments, passing=KabaleError)


def spell(spelling: Spelling | None, position: Position, moves: Iterable[Move]) -> list[str]:
    """The words for moves that are made one after another. With no spelling, kabale's own."""
    if spelling is None:
        return [str(move) for move in moves]
    words = []
    for move in moves:
        words.append(spelling.write(position, move))
        position = position.apply(move)
    return words


@dataclass(frozen=True)
class Reading:
    """One meaning of the words so far. Each turn is a word's move, then the automatic ones."""

    position: Position
    is_automatic: bool
    turns: tuple[Sequence[Move], ...] = ()

    def after(self, spelling: Spelling, word: str) -> Reading:
        turn = [spelling.read(self.position, word)]
        position = self.position.apply(turn[0])
        if self.is_automatic:
            turn += spelling.automatic_moves(position)
        for move in turn[1:]:
            position = position.apply(move)
        return replace(self, position=position, turns=(*self.turns, turn))


class Transcript:
    """Follows a text that may or may not leave the notation's automatic moves out.

    Nothing in such a text says which it does, so both readings are kept for as long as they are
    legal. The likelier is one that has won, or else the one that `is_automatic` asks for.
    """

    def __init__(self, spelling: Spelling, start: Position, is_automatic: bool) -> None:
        self._spelling = spelling
        kinds = (is_automatic, not is_automatic) if spelling.notation.automatic else (False,)
        self._readings = [Reading(start, kind) for kind in kinds]

    @property
    def likeliest(self) -> Reading:
        return max(self._readings, key=lambda reading: reading.position.is_won())

    def add(self, word: str) -> None:
        """Raises `IllegalMove` if no reading allows the word, and then nothing has changed."""
        readings, refusals = [], []
        for reading in self._readings:
            try:
                readings.append(reading.after(self._spelling, word))
            except IllegalMove as error:
                refusals.append(error)
        if not readings:
            number = len(self._readings[0].turns) + 1
            raise IllegalMove(f"move {number}, {quote(word)}: {refusals[0]}", word)
        self._readings = readings
