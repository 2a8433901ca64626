"""The closed set of steps that deals, redeals and forced effects compile to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING

from kabale.kernel.ir.conditions import ALWAYS, BASE, MAX_COUNTER, NO_CARD, SEED, Test
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.shuffle import SplitMix64

if TYPE_CHECKING:
    from kabale.kernel.play.board import Board


class Face(IntEnum):
    """How a card lies after a step has moved it."""

    UP = 0
    DOWN = 1
    KEEP = 2


class Step:
    """One instruction that changes the table."""

    __slots__ = ()

    def run(self, board: Board) -> None:
        raise NotImplementedError

    def inner(self) -> tuple[Step, ...]:
        return ()

    def tests(self) -> tuple[Test, ...]:
        return ()


Steps = tuple[Step, ...]


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """These steps and every step inside them."""
    for step in steps:
        yield step
        yield from walk(step.inner())


@dataclass(frozen=True, slots=True)
class Transfer(Step):
    """Move up to `count` cards to the target, one at a time, whatever the rules of play say.

    Each source in turn gives the cards nearest its top (or bottom) that pass `cards`, which
    sees face-down cards as if they were face up. No source gives more than it had at first.
    """

    sources: tuple[int, ...]
    target: int
    count: int
    face: Face
    cards: Test = ALWAYS
    from_bottom: bool = False
    under: bool = False

    def run(self, board: Board) -> None:
        target, wanted = board.pile_at(self.target), self.count
        for source in map(board.pile_at, self.sources):
            if self.is_plain and board.log is None and source != target:
                wanted -= board.turn_over(source, target, wanted, self.face)
                continue
            for _ in range(min(wanted, len(board.stacks[source]))):
                at = self._find(board, board.stacks[source])
                if at is None:
                    break
                to = 0 if self.under else len(board.stacks[target]) - (source == target)
                if self.face is Face.DOWN:
                    board.turn(source, at, face_up=False)
                board.shift(source, at, 1, target, to)
                if self.face is Face.UP:
                    board.turn(target, to, face_up=True)
                wanted -= 1

    @property
    def is_plain(self) -> bool:
        """Whether it just takes cards from the top and puts them on top."""
        return self.cards == ALWAYS and not self.from_bottom and not self.under

    def _find(self, board: Board, stack: tuple[int, ...]) -> int | None:
        for at in range(len(stack)) if self.from_bottom else range(len(stack) - 1, -1, -1):
            if self.cards.holds(board, max(stack[at], ~stack[at])):
                return at
        return None

    def tests(self) -> tuple[Test, ...]:
        return (self.cards,)


@dataclass(frozen=True, slots=True)
class Play(Step):
    """Play the top `size` cards of the source to the first target that takes them.

    The source's `Lift` is not asked, a covered source gives nothing, and a single face-down
    card is judged, and played, face up. No `then` or `after_leave` runs. When no target takes
    the cards, `otherwise` runs.
    """

    source: int
    targets: tuple[int, ...]
    size: int = 1
    cards: Test = ALWAYS
    otherwise: Steps = ()

    def run(self, board: Board) -> None:
        source = board.pile_at(self.source)
        stack = board.stacks[source]
        if len(stack) >= self.size and not board.is_covered(source):
            cards = (max(stack[-1], ~stack[-1]),) if self.size == 1 else stack[-self.size :]
            if min(cards) >= 0 and self.cards.holds(board, cards[0]):
                other = board.aside()
                for target in map(board.pile_at, self.targets):
                    if accept := other.taker(source, target, cards):
                        board.turn(source, len(stack) - 1, face_up=True)
                        board.act(accept, source, target, self.size)
                        return
        board.run(self.otherwise)

    def inner(self) -> Steps:
        return self.otherwise

    def tests(self) -> tuple[Test, ...]:
        return (self.cards,)


@dataclass(frozen=True, slots=True)
class Turn(Step):
    """Turn the top `count` cards of a pile face up or down, where they lie."""

    pile: int
    face_up: bool
    count: int

    def run(self, board: Board) -> None:
        pile = board.pile_at(self.pile)
        size = len(board.stacks[pile])
        for at in range(max(0, size - self.count), size):
            board.turn(pile, at, self.face_up)


@dataclass(frozen=True, slots=True)
class Shuffle(Step):
    """Shuffle a pile, bottom first, with the seed; the generator's next seed replaces it."""

    pile: int

    def run(self, board: Board) -> None:
        pile = board.pile_at(self.pile)
        generator = SplitMix64(board.counters[SEED])
        order = list(range(len(board.stacks[pile])))
        generator.shuffle(order)
        board.reorder(pile, tuple(order))
        board.counters[SEED] = generator.seed()


@dataclass(frozen=True, slots=True)
class CloseUp(Step):
    """Slide whole piles toward the first of these places, until the spaces are all at the end."""

    piles: tuple[int, ...]

    def run(self, board: Board) -> None:
        places = [board.pile_at(pile) for pile in self.piles]
        for place, pile in zip(places, [p for p in places if board.stacks[p]], strict=False):
            if place != pile:
                board.shift(pile, 0, len(board.stacks[pile]), place, 0)


@dataclass(frozen=True, slots=True)
class SetCounter(Step):
    """Set a counter to a value, or add the value to it. It stays within 0 and `MAX_COUNTER`."""

    counter: int
    value: int
    add: bool = False

    def run(self, board: Board) -> None:
        value = self.value + (board.counters[self.counter] if self.add else 0)
        board.set_counter(self.counter, min(max(value, 0), MAX_COUNTER))


@dataclass(frozen=True, slots=True)
class SetBase(Step):
    """Make the rank of a pile's topmost card the base rank. Jokers have none, and are passed."""

    pile: int

    def run(self, board: Board) -> None:
        deck = board.tables.deck
        for card in reversed(board.stack(self.pile)):
            if rank := deck._faces[card].rank:
                board.set_counter(BASE, deck.ranks.index(rank))
                return


@dataclass(frozen=True, slots=True)
class If(Step):
    """Run `then` if the test holds, and `otherwise` if not."""

    test: Test
    then: Steps
    otherwise: Steps = ()

    def run(self, board: Board) -> None:
        board.run(self.then if self.test.holds(board, NO_CARD) else self.otherwise)

    def inner(self) -> Steps:
        return self.then + self.otherwise

    def tests(self) -> tuple[Test, ...]:
        return (self.test,)


@dataclass(frozen=True, slots=True)
class Repeat(Step):
    """Run the steps `times` times, or without limit, but stop once a round does nothing.

    A round does something when it moves, turns or shuffles a card, or changes a counter.
    """

    steps: Steps
    times: int | None = None

    def run(self, board: Board) -> None:
        rounds = 0
        while rounds != self.times:
            before = board.changed
            board.run(self.steps)
            if board.changed == before:
                return
            rounds += 1

    def inner(self) -> Steps:
        return self.steps


@dataclass(frozen=True, slots=True)
class PluginStep(Step):
    """An effect that only Python can carry out."""

    call: Plugged

    def run(self, board: Board) -> None:
        self.call(board.table(), board.move())
