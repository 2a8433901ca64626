"""Follows each card through the changes of a move or an edit, and makes those into events."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from kabale.game import events
from kabale.kernel import Deck
from kabale.kernel.ir.scene import Stack
from kabale.kernel.marks import marks_seen
from kabale.kernel.play.changes import Change, Flip, Recast, Reorder, Shift

T = TypeVar("T")


class Peek(NamedTuple):
    """The player is shown a card. It stands among the changes of an edit."""

    pile: int
    at: int

    def reverse(self) -> Peek:
        return self


@dataclass
class Tracker:
    """The cards and their identities. Stacks beyond the named piles lie outside the game."""

    deck: Deck
    names: list[str]
    stacks: list[Stack]
    ids: list[tuple[int, ...]]
    seen: int  # these two are as in `Entry`
    peeked: int

    def follow(self, changes: Iterable[Change | Peek]) -> Iterator[events.Event]:
        for change in changes:
            if isinstance(change, Shift):
                yield from self._shift(change)
            elif isinstance(change, Flip):
                yield self._flip(*change)
                yield from self._marked_back(*change)
            elif isinstance(change, Recast):
                yield from self._recast(change)
            elif isinstance(change, Reorder):
                yield from self._shuffle(change)
            elif self.stacks[change.pile][change.at] < 0:
                self.peeked |= 1 << self.ids[change.pile][change.at]
                self.seen |= self.peeked

    def _shift(self, change: Shift) -> Iterator[events.Event]:
        cards, ids, names = change.carry(self.stacks), change.carry(self.ids), self.names
        if change.source >= len(names):
            for at, (identity, card) in enumerate(zip(ids, cards, strict=True), change.to):
                self.seen |= (card >= 0) << identity
                yield events.Added(identity, names[change.target], at, self._code(card))
                yield from self._marked_back(change.target, at)
        elif change.target >= len(names):
            yield from (events.Removed(each, names[change.source], change.at) for each in ids)
        else:
            source, target = names[change.source], names[change.target]
            yield events.Moved(ids, source, change.at, target, change.to)

    def _flip(self, pile: int, at: int) -> events.Event:
        card, identity = ~self.stacks[pile][at], self.ids[pile][at]
        self.stacks[pile] = replaced(self.stacks[pile], at, card)
        self.seen |= 1 << identity
        self.peeked &= ~(1 << identity)
        return events.Turned(identity, self.names[pile], at, self._code(card))

    def _recast(self, change: Recast) -> Iterator[events.Event]:
        pile, at, _, kind = change
        card = self.stacks[pile][at]
        self.stacks[pile] = replaced(self.stacks[pile], at, kind if card >= 0 else ~kind)
        yield from self._marked(pile, at, marks_seen(self.deck, card))

    def _marked_back(self, pile: int, at: int) -> Iterator[events.Event]:
        """The code of a face-up card has its marks, but those of a back must be told."""
        if self.stacks[pile][at] < 0:
            yield from self._marked(pile, at, ())

    def _marked(self, pile: int, at: int, before: tuple[str, ...]) -> Iterator[events.Event]:
        card = self.stacks[pile][at]
        if (marks := marks_seen(self.deck, card)) != before:
            yield events.Marked(self.ids[pile][at], self.names[pile], at, self._code(card), marks)

    def _shuffle(self, change: Reorder) -> Iterator[events.Event]:
        pile = change.pile
        had = dict(zip(self.ids[pile], self.stacks[pile], strict=True))
        yield self._reorder(change)
        for at, identity in enumerate(self.ids[pile] if self.deck.marks else ()):
            yield from self._marked(pile, at, marks_seen(self.deck, had[identity]))

    def _reorder(self, change: Reorder) -> events.Event:
        """Face-up cards take their identities along. The others' stay in the order they had."""
        pile, order = change
        stack, ids = self.stacks[pile], self.ids[pile]
        hidden = [identity for identity, card in zip(ids, stack, strict=True) if card < 0]
        self.seen &= ~sum(1 << identity for identity in hidden)
        self.peeked &= self.seen
        spare = iter(hidden)
        self.ids[pile] = tuple(ids[at] if stack[at] >= 0 else next(spare) for at in order)
        self.stacks[pile] = tuple(stack[at] for at in order)
        return events.Shuffled(self.names[pile], self.ids[pile])

    def _code(self, card: int) -> str | None:
        return self.deck.cards[card].code if card >= 0 else None


def replaced(items: Sequence[T], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])
