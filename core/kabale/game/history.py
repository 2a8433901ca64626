"""The moves of a game, with each card's identity and whether the player has seen it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from kabale.game import events
from kabale.game.tracking import Tracker
from kabale.kernel import Move, Position, Rules
from kabale.kernel.internal import announce, counters_of, referee_of, stacks_of, tables_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.mapping import written_value
from kabale.kernel.play.announcer import Firing
from kabale.kernel.play.changes import Change

Identities = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Edit:
    """What a host did: the calls on its table, as data, and the new rules if there are any."""

    calls: tuple[Any, ...]
    rules: Rules | None = None


class Entry(NamedTuple):
    """A position, and how the game came to it: by a move, by an edit, or as its start."""

    position: Position
    ids: Identities
    seen: int  # bit n is set if the player knows the card with identity n
    move: Move | None = None
    automatic: bool = False
    redeal: bool = False
    changes: tuple[Change, ...] = ()
    peeked: int = 0  # as `seen`, for the face-down cards that the host has shown
    issued: int = 0  # how many identities have been given out
    edit: Edit | None = None
    undoing: tuple[events.Event, ...] = ()  # the events that take the edit back

    @classmethod
    def opening(cls, position: Position) -> Entry:
        """Identities number the places, so they say nothing about the cards."""
        numbers = count()
        ids = tuple(tuple(next(numbers) for _ in stack) for stack in stacks_of(position))
        cards = (card for stack in stacks_of(position) for card in stack)
        seen = sum(1 << at for at, card in enumerate(cards) if card >= 0)
        return cls(position, ids, seen, issued=next(numbers))

    def after(
        self, move: Move | str, automatic: bool = False, told: list[events.Event] | None = None
    ) -> Entry:
        """The entry after a move. What happened is added to `told`."""
        move = self.position.move(move)
        redeal = move.is_deal and is_redeal(self.position)
        position, log = announce(self.position, move)
        tracker, happened = self._tracker(), list[events.Event]()
        for each in log:
            happened += (
                [fired(position, each)] if isinstance(each, Firing) else tracker.follow([each])
            )
        how = move, automatic, redeal, tuple(each for each in log if not isinstance(each, Firing))
        after = Entry(position, tuple(tracker.ids), tracker.seen, *how, tracker.peeked, self.issued)
        if told is not None:
            told.append(events.Played(str(move), automatic))
            if move.is_deal:
                told.append(events.Redealt() if redeal else events.Dealt())
            told += [*happened, *peeked(self, after), *counted(self.position, position)]
            told += outcome(self.position, position)
        return after

    def back_to(self, before: Entry) -> list[events.Event]:
        """The events that take this entry's move or edit back."""
        if self.edit is not None:
            return list(self.undoing)
        reverse = (change.reverse() for change in reversed(self.changes))
        return [
            events.Undone(str(self.move)),
            *self._tracker().follow(reverse),
            *peeked(self, before),
            *counted(self.position, before.position),
        ]

    def peeks(self) -> dict[int, str]:
        """The code of each face-down card that the host has shown, by identity."""
        if not self.peeked:
            return {}
        cards = self.position.rules.deck.cards
        return {
            identity: cards[~card].code
            for ids, stack in zip(self.ids, stacks_of(self.position), strict=True)
            for identity, card in zip(ids, stack, strict=True)
            if self.peeked >> identity & 1
        }

    def knows(self, identity: int) -> bool:
        return self.seen >> identity & 1 == 1

    def _tracker(self) -> Tracker:
        tables, stacks = tables_of(self.position.rules), list(stacks_of(self.position))
        names = list(tables.index)
        return Tracker(tables.deck, names, stacks, list(self.ids), self.seen, self.peeked)


def is_redeal(position: Position) -> bool:
    """Whether `deal` would start a new pass."""
    deal = referee_of(position).deal()
    return deal is not None and deal.redeal


def open_counters(position: Position) -> dict[str, int | str]:
    """The counters of the position's mapping, less the seed."""
    tables, values = tables_of(position.rules), counters_of(position)
    return {
        counter.name: written_value(tables, at, values[at])
        for at, counter in enumerate(tables.counters)
        if counter.shown and at != SEED
    }


def counted(before: Position, after: Position) -> list[events.Event]:
    if counters_of(before) == counters_of(after) and before.rules is after.rules:
        return []
    old = open_counters(before)
    return [
        events.Counted(*item) for item in open_counters(after).items() if item not in old.items()
    ]


def fired(position: Position, firing: Firing) -> events.Event:
    tables, (label, pile, card, changed) = tables_of(position.rules), firing
    return events.Fired(
        label,
        None if pile is None else tables.piles[pile].name,
        None if card < 0 else tables.deck.cards[card].code,
        {tables.counters[at].name: change for at, change, _ in changed},
        {tables.counters[at].name: value for at, _, value in changed},
    )


def peeked(before: Entry, after: Entry) -> list[events.Event]:
    """An event for each card on the table whose peek begins, ends or changes."""
    old, new = before.peeks(), after.peeks()
    if old == new:
        return []
    return [
        events.Peeked(identity, pile, at, new.get(identity))
        for pile, ids in zip(tables_of(after.position.rules).index, after.ids, strict=True)
        for at, identity in enumerate(ids)
        if old.get(identity) != new.get(identity)
    ]


def outcome(before: Position, after: Position) -> list[events.Event]:
    if after.is_won() and not before.is_won():
        return [events.Won()]
    return [events.Lost()] if after.is_lost() and not before.is_lost() else []


def since_last_edit(history: Sequence[Entry]) -> Sequence[Entry]:
    """The entries that follow from each other by the present rules alone."""
    first = len(history) - 1
    while history[first].move is not None:
        first -= 1
    return history[first:] if first else history
