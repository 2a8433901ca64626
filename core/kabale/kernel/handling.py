"""What a plugin's effect, or a host's edit, may do to the cards."""

from __future__ import annotations

from numbers import Real
from zlib import crc32

from kabale.kernel.errors import KabaleError, PluginError, quote, suggestion
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.scene import Stage
from kabale.kernel.ir.tables import CounterRules, Tables
from kabale.kernel.shuffle import MAX_SEED, SplitMix64
from kabale.kernel.values import is_flag, whole


class Handling:
    """The changes that a `Table` can make: piles go by name, and each call is checked first."""

    __slots__ = ("_board", "_piles", "_tables")

    def __init__(self, tables: Tables, board: Stage) -> None:
        self._tables = tables
        self._board = board
        self._piles = tables.index

    def move(
        self,
        source: str,
        target: str,
        size: int = 1,
        *,
        at: int | None = None,
        to: int | None = None,
    ) -> None:
        """Move `size` cards in order: the source's top ones, or those from place `at` up.

        They land on top of the target, or enter it at place `to`.
        """
        giver, taker = self._index(source), self._index(target)
        at, size = self._span(source, size, at)
        to = self._gap(target, to, leaving=size * (giver == taker))
        self._note("move", source=source, target=target, size=size, at=at, to=to)
        self._board.shift(giver, at, size, taker, to)

    def turn(
        self, pile: str, *, face_up: bool = True, size: int = 1, at: int | None = None
    ) -> None:
        """Turn cards where they lie: up to `size` from the top, or `size` from place `at` up."""
        index, size = self._index(pile), whole(size)
        if not is_flag(face_up):
            raise self._fault(f"its face_up is {quote(face_up)}, not True or False")
        if at is None and isinstance(size, int):
            size = min(size, len(self._board.stacks[index]))
            if size < 1:
                return
        at, size = self._span(pile, size, at)
        self._note("turn", pile=pile, face_up=bool(face_up), size=size, at=at)
        for place in range(at, at + size):
            self._board.turn(index, place, bool(face_up))

    def shuffle(self, pile: str, *, seed: int | None = None) -> None:
        """Shuffle a pile. Each card keeps its face, and the same `seed` gives the same order."""
        index, seed = self._index(pile), whole(seed)
        if seed is None and (seed := self._seed(index)) is None:
            return self._board.shuffle(index)
        if not isinstance(seed, int) or not 0 <= seed <= MAX_SEED:
            raise self._fault(f"its seed is {quote(seed)}, but seeds run from 0 to {MAX_SEED:,}")
        self._note("shuffle", pile=pile, seed=seed)
        order = list(range(len(self._board.stacks[index])))
        SplitMix64(seed).shuffle(order)
        return self._board.reorder(index, tuple(order))

    def set_counter(self, name: str, value: int) -> None:
        """Set one of the counters that the spec declares. Too high a value is an error.

        In an effect, as in a step, a counter that is taken below its range stops at the bottom.
        """
        counters = self._tables.counters
        known = {counters[at].name: at for at in self._settable()}
        if not isinstance(name, str) or name not in known:
            hint = suggestion(name, known)
            raise self._fault(f"it set the counter {quote(name)}, which the spec lacks{hint}")
        counter = counters[known[name]]
        if not isinstance(value, Real) or value % 1 or not self._fits(int(value), counter):
            span = f"{counter.least:,} to {counter.most:,}"
            raise self._fault(f"it set {name} to {quote(value)}, but that runs from {span}")
        self._note("set_counter", name=name, value=int(value))
        self._board.set_counter(known[name], int(value))

    def _index(self, name: str) -> int:
        if not isinstance(name, str) or name not in self._piles:
            hint = suggestion(name, self._piles)
            raise self._fault(f"it named the pile {quote(name)}, which the spec lacks{hint}")
        return self._piles[name]

    def _span(self, pile: str, size: int, at: int | None) -> tuple[int, int]:
        """The place of the lowest of these cards, and their number."""
        size, at = whole(size), whole(at)
        if not isinstance(size, int) or not isinstance(at, int | None):
            name, value = ("at", at) if isinstance(size, int) else ("size", size)
            raise self._fault(f"its {name} is {quote(value)}, which is not a whole number")
        held = len(self._board.stacks[self._index(pile)])
        first = held - size if at is None else at
        if 0 <= first <= held - size < held:
            return first, size
        asked = f"size {quote(size)}" + ("" if at is None else f" at {quote(at)}")
        raise self._fault(f"it took cards that {pile} does not hold: {asked}, of {held}")

    def _gap(self, pile: str, to: int | None, leaving: int = 0) -> int:
        """The place at which cards enter, once those that are leaving have left."""
        top, to = len(self._board.stacks[self._index(pile)]) - leaving, whole(to)
        if to is not None and not (isinstance(to, int) and 0 <= to <= top):
            raise self._fault(f"it put cards at {quote(to)} in {pile}, whose places are 0 to {top}")
        return top if to is None else to

    # A host's table differs in the rest.

    def _fault(self, cause: str) -> KabaleError:
        return PluginError(cause)

    def _note(self, do: str, **fields: object) -> None:
        """Called once for each change that is about to be made."""

    def _fits(self, value: int, counter: CounterRules) -> bool:
        return value <= counter.most

    def _settable(self) -> list[int]:
        return list(range(SEED + 1, len(self._tables.counters)))

    def _seed(self, pile: int) -> int | None:
        """None for the position's own. A game that keeps none shuffles by how the pile lies."""
        if self._tables.counters[SEED].shown:
            return None
        return crc32(repr(self._board.stacks[pile]).encode())
