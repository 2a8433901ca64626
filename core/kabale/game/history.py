"""The moves of a game, with each card's identity and whether the player has seen it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

from kabale.game import events
from kabale.kernel import Move, Position
from kabale.kernel.internal import carry_out, counters_of, referee_of, stacks_of, tables_of
from kabale.kernel.ir.operands import BASE, SEED
from kabale.kernel.play.changes import Change, Flip, Reorder, Shift

T = TypeVar("T")

Identities = tuple[tuple[int, ...], ...]


class Entry(NamedTuple):
    """A position, and how the game came to it. The first of a game has no move."""

    position: Position
    ids: Identities
    seen: int  # bit n is set if the player knows the card with identity n
    move: Move | None = None
    automatic: bool = False
    redeal: bool = False
    changes: tuple[Change, ...] = ()

    @classmethod
    def opening(cls, position: Position) -> Entry:
        """Identities number the places, so they say nothing about the cards."""
        numbers = count()
        ids = tuple(tuple(next(numbers) for _ in stack) for stack in stacks_of(position))
        cards = (card for stack in stacks_of(position) for card in stack)
        return cls(position, ids, sum(1 << at for at, card in enumerate(cards) if card >= 0))

    def after(
        self, move: Move | str, automatic: bool = False, told: list[events.Event] | None = None
    ) -> Entry:
        """The entry after a move. What happened is added to `told`."""
        move = self.position.move(move)
        redeal = move.is_deal and is_redeal(self.position)
        changes: list[Change] = []
        position = carry_out(self.position, move, changes)
        cards = _Cards(self)
        happened = list(cards.follow(changes))
        if told is not None:
            told.append(events.Played(str(move), automatic))
            if move.is_deal:
                told.append(events.Redealt() if redeal else events.Dealt())
            told += [*happened, *_counted(self.position, position)]
            if position.is_won() and not self.position.is_won():
                told.append(events.Won())
            elif position.is_lost():
                told.append(events.Lost())
        ids = tuple(cards.ids)
        return Entry(position, ids, cards.seen, move, automatic, redeal, tuple(changes))

    def back_to(self, before: Entry) -> list[events.Event]:
        """The events that take this entry's move back."""
        reverse = (change.reverse() for change in reversed(self.changes))
        return [
            events.Undone(str(self.move)),
            *_Cards(self).follow(reverse),
            *_counted(self.position, before.position),
        ]

    def knows(self, identity: int) -> bool:
        return self.seen >> identity & 1 == 1


def is_redeal(position: Position) -> bool:
    """Whether `deal` would start a new pass."""
    deal = referee_of(position).deal()
    return deal is not None and deal.redeal


def open_counters(position: Position) -> dict[str, int | str]:
    """The counters of the position's mapping, less the seed."""
    tables, values = tables_of(position.rules), counters_of(position)
    return {
        counter.name: tables.deck.ranks[values[at]].code if at == BASE else values[at]
        for at, counter in enumerate(tables.counters)
        if counter.shown and at != SEED
    }


def shift(piles: list[tuple[T, ...]], change: Shift) -> tuple[T, ...]:
    """Carry a shift out on anything that is kept card by card, and return what moved."""
    source, at, size, target, to = change
    moved = piles[source][at : at + size]
    piles[source] = piles[source][:at] + piles[source][at + size :]
    piles[target] = piles[target][:to] + moved + piles[target][to:]
    return moved


def replaced(items: Sequence[T], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])


def _counted(before: Position, after: Position) -> list[events.Event]:
    if counters_of(before) == counters_of(after):
        return []
    old = open_counters(before)
    return [
        events.Counted(*item) for item in open_counters(after).items() if item not in old.items()
    ]


class _Cards:
    """Follows the cards through the changes of one move."""

    def __init__(self, entry: Entry) -> None:
        self.tables = tables_of(entry.position.rules)
        self.stacks = list(stacks_of(entry.position))
        self.ids = list(entry.ids)
        self.seen = entry.seen

    def follow(self, changes: Iterable[Change]) -> Iterator[events.Event]:
        for change in changes:
            if isinstance(change, Shift):
                yield self._shift(change)
            elif isinstance(change, Flip):
                yield self._flip(*change)
            else:
                yield self._reorder(change)

    def _shift(self, change: Shift) -> events.Event:
        shift(self.stacks, change)
        source, target = (self.tables.piles[at].name for at in (change.source, change.target))
        return events.Moved(shift(self.ids, change), source, change.at, target, change.to)

    def _flip(self, pile: int, at: int) -> events.Event:
        card, identity = ~self.stacks[pile][at], self.ids[pile][at]
        self.stacks[pile] = replaced(self.stacks[pile], at, card)
        self.seen |= 1 << identity
        code = self.tables.deck.cards[card].code if card >= 0 else None
        return events.Turned(identity, self.tables.piles[pile].name, at, code)

    def _reorder(self, change: Reorder) -> events.Event:
        """Face-up cards take their identities along. The others' stay in the order they had."""
        pile, order = change
        stack, ids = self.stacks[pile], self.ids[pile]
        hidden = [identity for identity, card in zip(ids, stack, strict=True) if card < 0]
        self.seen &= ~sum(1 << identity for identity in hidden)
        spare = iter(hidden)
        self.ids[pile] = tuple(ids[at] if stack[at] >= 0 else next(spare) for at in order)
        self.stacks[pile] = tuple(stack[at] for at in order)
        return events.Shuffled(self.tables.piles[pile].name, self.ids[pile])
