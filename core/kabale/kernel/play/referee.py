"""Whether a move is legal: the one place that says so."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum, auto

from kabale.kernel.ir.operands import NO_CARD, SOURCE
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Accept, Action, Check, Landing, Lift, Whole
from kabale.kernel.moves import Move
from kabale.kernel.play.rulebook import Rulebook, State


class Fault(IntEnum):
    """Why a lift or an accept does not fit. The later the fault, the nearer the move came."""

    BURIED = auto()
    SOURCE = auto()
    SIZE = auto()
    HIDDEN = auto()
    RUN = auto()
    SHUT = auto()
    FULL = auto()
    CARD = auto()
    ONLY = auto()
    WHOLE = auto()
    KEEP = auto()
    TARGET = auto()
    WHEN = auto()
    LIMIT = auto()


def unit(stack: Stack, size: int) -> Stack:
    """The cards that a move of this size takes from a pile, or none if it has too few."""
    if abs(size) > len(stack):
        return ()
    return stack[-size:] if size > 0 else (stack[size],)


class Referee:
    """Judges moves in one position. Tests read the position, and the move at hand, from it."""

    __slots__ = ("book", "counters", "givers", "size", "source", "stacks", "tables", "target")
    givers: Sequence[int]

    def __init__(self, book: Rulebook, stacks: Sequence[Stack], counters: Sequence[int]) -> None:
        self.book = book
        self.tables = book.tables
        self.stacks = stacks
        self.counters = counters
        self.source = self.target = self.size = 0

    def aside(self) -> Referee:
        """A referee of the same cards, to judge another move than the one at hand."""
        return Referee(self.book, self.stacks, self.counters)

    def can_play(self, source: int, target: int) -> bool:
        return self.aside().judge(self.pile_at(source), self.pile_at(target), 1) is not None

    def ask(self, call: Plugged) -> bool:
        return self.book.ask(call, self.state(), self.move())

    def pile_at(self, pile: int) -> int:
        return pile if pile >= 0 else self.source if pile == SOURCE else self.target

    def stack(self, pile: int) -> Stack:
        return self.stacks[pile if pile >= 0 else self.pile_at(pile)]

    def state(self) -> State:
        """Without the spare piles that hold the pack or the chosen cards."""
        return tuple(self.stacks[: len(self.tables.piles)]), tuple(self.counters)

    def move(self) -> Move | None:
        """The move of cards at hand, if there is one. A set is given by its first pile."""
        piles = self.tables.piles
        if not self.size or max(self.source, self.target) >= len(piles):
            return None
        return Move(piles[self.source].name, piles[self.target].name, self.size)

    def is_covered(self, pile: int) -> bool:
        piles = self.tables.piles
        return pile < len(piles) and any(self.stacks[over] for over in piles[pile].covered_by)

    def is_blocked(self, pile: int) -> bool:
        """Whether it is covered, or not free. Nothing then leaves it or arrives."""
        piles = self.tables.piles
        if pile >= len(piles) or not piles[pile].may_be_blocked:
            return False
        return self.is_covered(pile) or not piles[pile].free.test.holds(self, NO_CARD)

    def judge(self, source: int, target: int, size: int) -> Accept | None:
        """The rule by which this move of cards is legal, or None. `size` is as in `Move`."""
        cards = unit(self.stacks[source], size)
        if not cards or cards[0] < 0 or self.is_blocked(source):
            return None
        accept = self.taker(source, target, cards, size)
        if accept:
            for lift in self.tables.piles[source].lifts:
                if not self.lift_fault(lift, cards):
                    return accept
        return None

    def taker(self, source: int, target: int, cards: Stack, size: int = 0) -> Accept | None:
        """The rule by which the target would take these cards, were they free to leave."""
        self.source, self.target, self.size = source, target, size or len(cards)
        if source != target and not self.is_blocked(target):
            for accept in self.tables.piles[target].accepts:
                if not self.accept_fault(accept, cards):
                    return accept
        return None

    def accept_fault(self, accept: Accept, cards: Stack) -> Fault | None:
        pile, stack, lead = self.tables.piles[self.target], self.stacks[self.target], cards[0]
        # The pack of a game with no stock is not among its piles, and may deal to any of them.
        if self.source not in accept.sources and self.source < len(self.tables.piles):
            return Fault.SOURCE
        if not accept.least <= len(cards) <= accept.most:
            return Fault.SIZE
        if accept.run and accept.run.breaks(cards):
            return Fault.RUN
        if accept.landing is Landing.PLACE and len(stack) + len(cards) > pile.capacity:
            return Fault.FULL
        if stack and stack[-1] < 0 and accept.on_face_down:
            if not accept.on_face_down >> lead & 1:
                return Fault.CARD
        elif stack:
            if accept.build is None:
                return Fault.SHUT
            if not accept.build.allows(lead, stack[-1]):
                return Fault.CARD
        elif not accept.empty.test.holds(self, lead):
            return Fault.CARD if accept.empty.text else Fault.SHUT
        if not pile.only.test.holds(self, lead):
            return Fault.ONLY
        return Fault.WHEN if self.failed(accept.when, lead) else None

    def lift_fault(self, lift: Lift, cards: Stack) -> Fault | None:
        stack, size = self.stacks[self.source], len(cards)
        if self.size < 0 and not lift.inside:
            return Fault.BURIED
        if not lift.least <= size <= lift.most:
            return Fault.SIZE
        if not lift.hidden and min(cards) < 0:
            return Fault.HIDDEN
        if lift.run and size > 1 and lift.run.breaks(cards):
            return Fault.RUN
        if lift.whole and size < len(stack) and self._splits(lift, cards[0], stack[-size - 1]):
            return Fault.WHOLE
        if len(stack) - size < lift.keep:
            return Fault.KEEP
        if lift.targets is not None and self.target not in lift.targets:
            return Fault.TARGET
        if lift.when and self.failed(lift.when, cards[0]):
            return Fault.WHEN
        if lift.limit and lift.limit.length(cards) > lift.limit.room(self.stacks, self.target):
            return Fault.LIMIT
        return None

    @staticmethod
    def _splits(lift: Lift, lead: int, under: int) -> bool:
        if lift.whole is Whole.PILE:
            return True
        return lift.run.allows(lead, under) if lift.run else under >= 0

    def failed(self, checks: tuple[Check, ...], card: int = NO_CARD) -> Check | None:
        for check in checks:
            if not check.test.holds(self, card):
                return check
        return None

    def action(self, meanings: Sequence[Action]) -> Action | None:
        """The first of these whose conditions hold."""
        self.size = 0
        for action in meanings:
            if not self.failed(action.when):
                return action
        return None

    def deal(self) -> Action | None:
        """What `deal` would do now, or None if it is not legal."""
        return self.action(self.tables.deals)

    def is_won(self) -> bool:
        self.size = 0
        return self.tables.win.test.holds(self, NO_CARD)

    def is_lost(self) -> bool:
        self.size = 0
        return self.tables.lose.test.holds(self, NO_CARD)
