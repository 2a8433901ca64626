"""A compiled rule set."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, Literal

from kabale.kernel.board import Board
from kabale.kernel.cards import Card, Deck
from kabale.kernel.conditions import SEED
from kabale.kernel.errors import PluginError, SpecError, quote
from kabale.kernel.finder import Finder
from kabale.kernel.mapping import read_json, read_mapping
from kabale.kernel.plugged import Plugged
from kabale.kernel.position import Position
from kabale.kernel.referee import Stack
from kabale.kernel.shuffle import check_deal_number, daily_deal, first_seed, shuffled
from kabale.kernel.tables import Role, Tables

Fan = Literal["none", "down", "right", "left"]


@dataclass(frozen=True)
class Pile:
    """A pile's place on the table, in card widths and heights from the top left corner.

    Its cards spread toward `fan`, and have `room` card lengths to do so, the first included.
    """

    name: str
    group: str
    role: Role
    x: float
    y: float
    fan: Fan
    room: float


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A rule set, ready to play: immutable, hashable and picklable. `kabale.load` makes them.

    Two are equal when they have the same name and compile to the same tables.
    """

    name: str
    description: str
    aliases: tuple[str, ...]
    family: str
    piles: tuple[Pile, ...]
    _tables: Tables
    _spec: str  # as JSON
    _english: tuple[tuple[str, tuple[str, ...]], ...]
    _adviser: Plugged | None = None
    _board_format: Plugged | None = None

    @property
    def deck(self) -> Deck:
        return self._tables.deck

    def deal(self, number: int) -> Position:
        """The opening position of a numbered deal, the same for ever."""
        check_deal_number(number)
        tables = self._tables
        stacks: list[Stack] = [()] * (len(tables.piles) + 1)
        stacks[tables.pack] = tuple(~card for card in reversed(self._shuffled(number)))
        counters = [counter.start for counter in tables.counters]
        counters[SEED] = first_seed(number)
        board = Board(self, stacks, counters)
        board.run(tables.opening)
        board.turn_up()
        if left := board.stacks.pop():
            raise SpecError(
                f"deal {number} of {quote(self.name)} leaves {len(left)} of the "
                f"{len(tables.deck)} cards over, and there is no stock to hold them"
            )
        if not tables.counters[SEED].shown:
            board.counters[SEED] = 0
        return Position(self, tuple(board.stacks), tuple(board.counters), turned=True)

    def daily(self, day: date | None = None) -> Position:
        """The deal of a day, today by default: the same for everybody."""
        return self.deal(daily_deal(day))

    def position(self, mapping: Mapping[str, Any], *, partial: bool = False) -> Position:
        """The position with these cards, as given. Only a `partial` one may lack cards."""
        return self._position(*read_mapping(self._tables, mapping, partial))

    def read_board(self, text: str) -> Position:
        """The position in a text: its mapping as JSON, or the rule set's own board format."""
        text = text.removeprefix("\ufeff")
        if text.lstrip().startswith("{") or self._board_format is None:
            return self.position(read_json(text))
        position = self._board_format(text, self)
        if not isinstance(position, Position):
            raise PluginError(f"the board format {self._board_format.name} returned no position")
        return position

    def to_dict(self) -> dict[str, Any]:
        """The spec as plain data, with `extends` merged in and plugin words in their long form."""
        spec: dict[str, Any] = json.loads(self._spec)
        return spec

    def describe(self) -> dict[str, list[str]]:
        """The rules in plain English: paragraphs under headings."""
        return {heading: list(paragraphs) for heading, paragraphs in self._english}

    def _position(self, stacks: tuple[Stack, ...], counters: tuple[int, ...]) -> Position:
        return Position(self, stacks, counters)

    def _shuffled(self, number: int) -> list[int]:
        deck, shuffle = self.deck, self._tables.shuffle
        if shuffle is None:
            return shuffled(deck._pack, number)
        cards = shuffle(deck.pack(), number)
        is_cards = isinstance(cards, list | tuple) and all(isinstance(c, Card) for c in cards)
        order = [deck._kinds.get(card.code.casefold(), -1) for card in cards] if is_cards else []
        if Counter(order) != Counter(deck._pack):
            raise PluginError(f"the shuffle {shuffle.name} did not return the cards it was given")
        return order

    @cached_property
    def _finder(self) -> Finder:
        return Finder(self._tables)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_finder"}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return self is other or (
            self.name == other.name and (self._spec == other._spec or self._tables == other._tables)
        )

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Rules {self.name!r}>"
