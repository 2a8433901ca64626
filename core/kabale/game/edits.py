"""A host's changes to the table and the rules, made outside the rules of play.

An edit is kept as the calls that made it, in plain data, so that redo and a save can make it again.
"""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from kabale.game import events
from kabale.game.calls import read_change
from kabale.game.history import Edit, Entry, counted, open_counters, outcome, peeked
from kabale.game.rule_changes import counters_under, piles_under, refuse_strays
from kabale.game.tracking import Peek, Tracker
from kabale.kernel import Card, KabaleError, Position, PositionError, Rules, Table
from kabale.kernel.analysis.marked import surplus
from kabale.kernel.cards import MAX_CARDS
from kabale.kernel.errors import quote
from kabale.kernel.internal import (
    book_of,
    pack_of,
    read_stack,
    require_every_card,
    spec_json,
    stacks_of,
    tables_of,
    with_own_cards,
)
from kabale.kernel.ir.operands import PASS
from kabale.kernel.ir.tables import CounterRules
from kabale.kernel.play.board import Board
from kabale.kernel.shuffle import SplitMix64


class HostTable(Table):
    """The table of `Game.edit`, which can also add, remove and show cards.

    While the rules change it has the piles of both rule sets. Afterwards, `events` holds what
    happened.
    """

    __slots__ = ("_added", "_calls", "_is_open", "_log", "_salt", "events")
    _board: Board
    events: list[events.Event]

    def __init__(self, before: Position, rules: Rules, salt: int = 0) -> None:
        piles = piles_under(before, rules)
        self._log: list[Any] = []
        # Two more stacks follow the piles: one gives the added cards, and one takes the removed.
        stacks, counters = [*piles.values(), (), ()], counters_under(before, rules)
        super().__init__(rules, Board(book_of(rules), stacks, counters, self._log))
        self._piles = {name: at for at, name in enumerate(piles)}
        self._calls: list[dict[str, Any]] = []
        self._added: list[int] = []
        self._salt = salt
        self._is_open = True
        self.events = []

    def add(self, pile: str, card: Card | str, *, to: int | None = None) -> None:
        """Put a card, such as `7D` or `<KS>`, on a pile or at place `to`.

        It may be any card of the deck, with any of its marks. If the game has no such card left
        off the table, it has one more from now on.
        """
        board, to = self._board, self._gap(pile, to)
        deck, supply = board.tables.deck, len(self._piles)
        cards = read_stack(deck, str(card))
        if len(cards) != 1:
            raise self._fault(f"it added {quote(card)}, which is not one card")
        code = deck.cards[max(cards[0], ~cards[0])].code
        held = [each for stack in board.stacks[:supply] for each in stack]
        is_new = max(cards[0], ~cards[0]) not in pack_of(deck)
        is_new = is_new or bool(surplus(board.tables, [*held, *cards]))
        if is_new and len(deck) == MAX_CARDS:
            raise self._fault(f"a game has at most {MAX_CARDS:,} cards")
        self._note("add", pile=pile, card=code if cards[0] >= 0 else f"<{code}>", to=to)
        if is_new:
            self._rules = self._rules.with_cards([*deck.pack(), code])
            board.book = book_of(self._rules)
            board.tables = self._tables = board.book.tables
        self._added += cards
        board.stacks[supply] = cards
        board.shift(supply, 0, 1, self._index(pile), to)

    def remove(self, pile: str, size: int = 1, *, at: int | None = None) -> None:
        """Take cards out of the game: the pile's top ones, or those from place `at` up."""
        at, size = self._span(pile, size, at)
        self._note("remove", pile=pile, size=size, at=at)
        self._board.shift(self._index(pile), at, size, len(self._piles) + 1, 0)

    def peek(self, pile: str, size: int = 1, *, at: int | None = None) -> None:
        """Show the player face-down cards, which stay face down: the top ones, or from `at` up."""
        at, size = self._span(pile, size, at)
        self._note("peek", pile=pile, size=size, at=at)
        self._log += [Peek(self._index(pile), place) for place in range(at, at + size)]

    def _fault(self, cause: str) -> KabaleError:
        return PositionError(f"the edit cannot be made: {cause}")

    def _note(self, do: str, **fields: object) -> None:
        if not self._is_open:
            raise KabaleError("this edit is over; begin another with game.edit()")
        # A size or a place may have come as True, which a save would not read back.
        plain = {
            k: int(v) if k != "face_up" and isinstance(v, int) else v for k, v in fields.items()
        }
        self._calls.append({"do": do, **plain})

    def _fits(self, value: int, counter: CounterRules) -> bool:
        return counter.least <= value <= counter.most

    def _settable(self) -> list[int]:
        return [PASS] * self._board.tables.counters[PASS].shown + super()._settable()

    def _seed(self, pile: int) -> int:
        return SplitMix64(self._salt + len(self._calls)).seed()


class EditBlock(AbstractContextManager[HostTable]):
    """What `Game.edit` returns. If no `with` enters it, it warns that it did nothing."""

    def __init__(self, block: AbstractContextManager[HostTable]) -> None:
        self._block = block
        self._was_entered = False

    def __enter__(self) -> HostTable:
        if self._was_entered:
            raise KabaleError("this edit was begun already; begin another with game.edit()")
        self._was_entered = True
        return self._block.__enter__()

    def __exit__(self, *error: Any) -> bool | None:
        return self._block.__exit__(*error)

    def __del__(self) -> None:
        if not self._was_entered:
            cause = "game.edit() changed nothing, as it needs a block: with game.edit() as table"
            warnings.warn(cause, RuntimeWarning, stacklevel=2)


class Editor(NamedTuple):
    """One edit of a game, from the entry before it."""

    before: Entry
    rules: Rules | None  # None while they stay as they are
    table: HostTable

    @classmethod
    def open(cls, before: Entry, rules: Rules | None, salt: int = 0) -> Editor:
        """Shuffles that are given no seed draw theirs from `salt`."""
        require_every_card(before.position, "an edit")
        old = before.position.rules
        if rules is not None and rules == old and spec_json(rules) == spec_json(old):
            rules = None
        return cls(before, rules, HostTable(before.position, rules or old, salt))

    def close(self) -> None:
        self.table._is_open = False

    @property
    def is_idle(self) -> bool:
        return self.rules is None and not self.table._calls

    def entry(self, told: list[events.Event] | None = None) -> Entry:
        """The entry after the edit. What happened is added to `told`."""
        table, before = self.table, self.before
        table._board.reveal()
        position, tracker = table.position, self._tracker()
        kept = len(stacks_of(position))
        happened = list(tracker.follow(table._log))
        refuse_strays(position.rules, tracker, before)
        ids, issued = tuple(tracker.ids[:kept]), before.issued + len(table._added)
        after = Entry(position, ids, tracker.seen, peeked=tracker.peeked, issued=issued)
        if told is not None:
            told += [events.Edited(), *_framed(before, after, happened)]
            told += outcome(before.position, position)
        changes = [change.reverse() for change in reversed(table._log)]
        undoing = events.Undone(""), *_framed(after, before, list(tracker.follow(changes)))
        return after._replace(edit=Edit(tuple(table._calls), self.rules), undoing=undoing)

    def _tracker(self) -> Tracker:
        """The cards as the edit found them, with those that it adds in waiting."""
        before, table, rules = self.before, self.table, self.table.position.rules
        old = dict(zip(tables_of(before.position.rules).index, before.ids, strict=True))
        new_ids = tuple(range(before.issued, before.issued + len(table._added)))
        stacks = [*piles_under(before.position, rules).values(), tuple(table._added), ()]
        ids = [*(old.get(name, ()) for name in table._piles), new_ids, ()]
        return Tracker(rules.deck, list(table._piles), stacks, ids, before.seen, before.peeked)


def repeat(before: Entry, edit: Edit, told: list[events.Event] | None = None) -> Entry:
    """The entry after an edit that was kept as data."""
    editor = Editor.open(before, edit.rules)
    make_calls(editor.table, edit.calls)
    return editor.entry(told)


def make_calls(table: HostTable, calls: Sequence[object]) -> None:
    """Make calls that come as data, such as `{"do": "shuffle", "pile": "stock"}`."""
    for number, call in enumerate(calls, 1):
        do, fields = read_change(call, f"change {number}")
        getattr(table, do)(**fields)


def _framed(before: Entry, after: Entry, happened: list[events.Event]) -> list[events.Event]:
    """New piles open before any card moves, and old ones close once they are empty."""
    old, new = before.position.rules, after.position.rules
    if with_own_cards(old) is not with_own_cards(new):
        had, has = tables_of(old).index, tables_of(new).index
        happened = [
            *(events.Opened(pile) for pile in has if pile not in had),
            *happened,
            *(events.Closed(pile) for pile in had if pile not in has),
            events.RulesChanged(new.name, tuple(open_counters(after.position))),
        ]
    return [*happened, *peeked(before, after), *counted(before.position, after.position)]
