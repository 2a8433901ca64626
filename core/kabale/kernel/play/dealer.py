"""The opening position of a numbered deal."""

from __future__ import annotations

from kabale.kernel.errors import KabaleError, PluginError, SpecError, quote
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.steps import Transfer
from kabale.kernel.play.board import Board
from kabale.kernel.play.rulebook import Rulebook, State
from kabale.kernel.shuffle import check_deal_number, first_seed, shuffled


class Dealer:
    """Deals for one rule set. It never changes once it is made."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._tables = tables = book.tables
        self._cards = tables.deck.pack()
        self._kind_of = {card.code: kind for kind, card in enumerate(tables.deck.cards)}
        self._sorted = sorted(tables.deck._pack)
        # An opening that never looks at a card sends each place of the pack to the same spot.
        is_blind = all(isinstance(step, Transfer) and step.is_plain for step in tables.opening)
        self._pattern = self._open(list(range(len(self._cards))), 1)[0] if is_blind else None

    def deal(self, number: int) -> State:
        check_deal_number(number)
        return self.deal_order(self.shuffled(number), number)

    def deal_order(self, order: list[int], number: int = 0) -> State:
        """Deal these cards. The number gives the seed of any later shuffle."""
        if self._pattern is None:
            stacks, counters = self._open(order, number)
        else:
            order = order + [~card for card in reversed(order)]
            stacks = tuple([tuple([order[at] for at in places]) for places in self._pattern])
            counters = self.counters(number)
        if not self._tables.counters[SEED].shown:
            counters[SEED] = 0
        return stacks, tuple(counters)

    def counters(self, number: int) -> list[int]:
        counters = [counter.start for counter in self._tables.counters]
        counters[SEED] = first_seed(number)
        return counters

    def _open(self, order: list[int], number: int) -> tuple[tuple[Stack, ...], list[int]]:
        tables = self._tables
        stacks: list[Stack] = [()] * (len(tables.piles) + 1)
        stacks[tables.pack] = tuple([~card for card in reversed(order)])
        board = Board(self._book, stacks, self.counters(number))
        board.run(tables.opening)
        board.turn_up()
        if left := board.stacks.pop():
            raise SpecError(
                f"deal {number} of {quote(self._book.name)} leaves {len(left)} of the "
                f"{len(order)} cards over, and there is no stock to hold them"
            )
        return tuple(board.stacks), board.counters

    def shuffled(self, number: int) -> list[int]:
        shuffle = self._tables.shuffle
        if shuffle is None:
            return shuffled(self._tables.deck._pack, number)
        cards = shuffle(self._cards.copy(), number, passing=KabaleError)
        try:
            order = [self._kind_of[card.code] for card in cards]
        except (TypeError, AttributeError, KeyError):
            order = []
        if sorted(order) != self._sorted:
            raise PluginError(f"the shuffle {shuffle.name} did not return the cards it was given")
        return order
