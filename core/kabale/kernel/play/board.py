"""A position in the middle of a move: it carries out the move and all that the rules force."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.kernel.errors import SpecError, quote
from kabale.kernel.ir.effects import Face
from kabale.kernel.ir.operands import NO_CARD, SEED
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.steps import Steps
from kabale.kernel.ir.tables import Accept, Landing
from kabale.kernel.play.changes import Change, Flip, Recast, Reorder, Shift
from kabale.kernel.play.referee import Referee
from kabale.kernel.play.rulebook import Rulebook
from kabale.kernel.shuffle import SplitMix64

MAX_WORK = 100_000  # steps and card movements in one move


class EndlessEffects(SpecError):
    """The steps of a rule set go round in a circle."""


class Board(Referee):
    """A working copy of a position. With a `log`, it notes each change that it makes."""

    __slots__ = ("_work", "card", "changed", "log")
    stacks: list[Stack]
    counters: list[int]

    def __init__(
        self,
        book: Rulebook,
        stacks: Sequence[Stack],
        counters: Sequence[int],
        log: list[Change] | None = None,
    ) -> None:
        super().__init__(book, list(stacks), list(counters))
        self.log = log
        self.card = NO_CARD
        self.changed = self._work = 0

    def settle(self) -> None:
        """What follows every move."""
        self.turn_up()
        if self.tables.after_move:
            self.size, self.card = 0, NO_CARD
            self.run(self.tables.after_move)
            self.turn_up()

    def land(self, accept: Accept, source: int, target: int, size: int) -> None:
        """Move the cards as the rule that takes them says, and no more. `size` is as in `Move`."""
        at, top = len(self.stacks[source]) - abs(size), len(self.stacks[target]) - 1
        home = accept.discard if accept.landing is Landing.PAIR else target
        size = max(size, 1)
        self.shift(source, at, size, home, len(self.stacks[home]) - size * (source == home))
        if accept.landing is Landing.PAIR:
            self.put(target, home, 1)
        elif accept.landing is Landing.SWAP:
            self.shift(target, top, 1, source, at)

    def run(self, steps: Steps) -> None:
        self._work += len(steps)
        if self._work + self.changed > MAX_WORK:
            raise EndlessEffects(
                f"the steps of {quote(self.book.name)} never end: "
                f"one move or deal took more than {MAX_WORK:,} of them"
            )
        for step in steps:
            step.run(self)

    def turn_up(self) -> None:
        piles = self.tables.piles
        for at, stack in enumerate(self.stacks[: len(piles)]):
            if stack and stack[-1] < 0 and piles[at].turns_up and not self.is_covered(at):
                self.turn(at, len(stack) - 1, face_up=True)

    def reveal(self) -> None:
        """Turn cards up outside a move, with the steps that their piles have for that."""
        self.turn_up()
        if self.tables.turning:
            self.run(self.tables.turning)
            self.turn_up()

    def put(self, source: int, target: int, size: int) -> None:
        """Move the top cards of one pile to the top of another."""
        to = len(self.stacks[target]) - (size if source == target else 0)
        self.shift(source, len(self.stacks[source]) - size, size, target, to)

    def deal_off(self, source: int, target: int, most: int, face: Face) -> int:
        stack = self.stacks[source]
        cards = stack[: -most - 1 : -1]
        if self.log is not None:
            for _ in cards:
                self._deal_one(source, target, face)
            return len(cards)
        if face is not Face.KEEP:
            up = face is Face.UP
            cards = tuple([card if (card >= 0) == up else ~card for card in cards])
        self.stacks[source] = stack[: len(stack) - len(cards)]
        self.stacks[target] += cards
        self.changed += len(cards)
        return len(cards)

    def _deal_one(self, source: int, target: int, face: Face) -> None:
        """A card turns down before it leaves and up after it lands, so none shows in passing."""
        if face is Face.DOWN:
            self.turn(source, len(self.stacks[source]) - 1, face_up=False)
        self.put(source, target, 1)
        if face is Face.UP:
            self.turn(target, len(self.stacks[target]) - 1, face_up=True)

    def offer(self, source: int, target: int, cards: Stack) -> bool:
        accept = self.aside().taker(source, target, cards)
        if accept:
            self.turn(source, len(self.stacks[source]) - 1, face_up=True)
            self.land(accept, source, target, len(cards))
        return accept is not None

    def shift(self, source: int, at: int, size: int, target: int, to: int) -> None:
        if source == target and at == to:
            return
        stacks = self.stacks
        stack = stacks[source]
        stacks[source] = stack[:at] + stack[at + size :]
        stacks[target] = stacks[target][:to] + stack[at : at + size] + stacks[target][to:]
        self.changed += 1
        if self.log is not None:
            self.log.append(Shift(source, at, size, target, to))

    def turn(self, pile: int, at: int, face_up: bool) -> None:
        stack = self.stacks[pile]
        if (stack[at] >= 0) != face_up:
            self.stacks[pile] = (*stack[:at], ~stack[at], *stack[at + 1 :])
            self.changed += 1
            if self.log is not None:
                self.log.append(Flip(pile, at))

    def recast(self, pile: int, at: int, kind: int) -> None:
        stack = self.stacks[pile]
        self.stacks[pile] = (*stack[:at], kind if stack[at] >= 0 else ~kind, *stack[at + 1 :])
        if self.log is not None:
            self.log.append(Recast(pile, at, max(stack[at], ~stack[at]), kind))

    def shuffle(self, pile: int) -> None:
        generator = SplitMix64(self.counters[SEED])
        order = list(range(len(self.stacks[pile])))
        generator.shuffle(order)
        self.reorder(pile, tuple(order))
        self.counters[SEED] = generator.seed()

    def reorder(self, pile: int, order: tuple[int, ...]) -> None:
        if len(order) > 1:
            self.stacks[pile] = tuple(self.stacks[pile][at] for at in order)
            self.changed += 1
            self._work += len(order)
            if self.log is not None:
                self.log.append(Reorder(pile, order))

    def set_counter(self, counter: int, value: int) -> None:
        rules = self.tables.counters[counter]
        value = min(max(value, rules.least), rules.most)
        self.changed += self.counters[counter] != value
        self.counters[counter] = value

    def do(self, call: Plugged) -> None:
        self.book.do(call, self, self.move())
