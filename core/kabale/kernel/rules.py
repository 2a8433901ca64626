"""A compiled rule set, its positions, and the table that it lends to a plugin's effect.

They share a file because each leads to the others: `rules.deal(1).rules`, `table.position`. They
are the public face of `play/`, which does the work and knows none of them.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from datetime import date
from functools import cached_property
from typing import Any

from kabale.kernel.analysis.counters import essential
from kabale.kernel.cards import MAX_CARDS, Card, Deck
from kabale.kernel.errors import IllegalMove, PositionError, quote, suggestion
from kabale.kernel.handling import Handling
from kabale.kernel.ir.operands import NO_CARD, PASS, SEED
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.ir.scene import Stack, Stage
from kabale.kernel.ir.tables import Tables
from kabale.kernel.mapping import read_cards, read_deck, read_json, write_mapping
from kabale.kernel.marks import with_pack
from kabale.kernel.moves import Move
from kabale.kernel.piles import Pile
from kabale.kernel.play.board import Board
from kabale.kernel.play.changes import Change
from kabale.kernel.play.dealer import Dealer
from kabale.kernel.play.finder import Finder, Summary
from kabale.kernel.play.judging import legal_move
from kabale.kernel.play.kinds import kind_of
from kabale.kernel.play.referee import Referee
from kabale.kernel.play.rulebook import Rulebook, State
from kabale.kernel.prose import Narrator, described
from kabale.kernel.shuffle import daily_deal
from kabale.kernel.unknown import UNKNOWN, Unknowns, followed, read_with_stand_ins
from kabale.kernel.values import whole


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A rule set, ready to play: immutable, hashable and picklable. `kabale.load` makes them.

    Two are equal when they have the same name and compile to the same tables.
    """

    name: str
    description: str
    aliases: tuple[str, ...]
    family: str
    _places: tuple[Pile, ...]  # with no titles yet
    _tables: Tables
    _spec: str  # as JSON
    _narrator: Narrator
    _adviser: Plugged | None = None
    _read_board: Callable[[str, Rules], Position] | None = None
    _registry: object = None  # the plugins that compiled it, which a pickle leaves behind
    _labelled: Tables | None = None  # the tables with the labels on their steps, if there are any
    _original: Rules | None = None  # with a host's cards: the rules that deal the spec's own

    @property
    def deck(self) -> Deck:
        return self._tables.deck

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        titles = (self._narrator.text(pile.title, "en") for pile in self._tables.piles)
        return tuple(
            replace(pile, title=title) for pile, title in zip(self._places, titles, strict=True)
        )

    def deal(self, number: int) -> Position:
        """The opening position of a numbered deal, the same for ever."""
        return Position(self, *self._dealer.deal(whole(number)), is_settled=True)

    def deal_cards(self, cards: Iterable[Card | str]) -> Position:
        """The opening position that a whole deck gives, with its first card dealt first."""
        order = read_deck(self._tables, cards)
        return Position(self, *self._dealer.deal_order(order), is_settled=True)

    def with_cards(self, cards: Iterable[Card | str]) -> Rules:
        """These rules, dealing a host's own list of the deck's cards, each marked or not.

        A card may come any number of times. The list's order is that of the unshuffled pack.
        """
        original, pack = self._original or self, read_cards(self.deck, cards)
        if not 0 < len(pack) <= MAX_CARDS:
            raise PositionError(f"a deck has from 1 to {MAX_CARDS:,} cards")
        if (hidden := min(pack)) < 0:
            cause = "the deal decides which cards lie face down"
            raise PositionError(f"write {self.deck.cards[~hidden]} without brackets: {cause}")
        deck = with_pack(original.deck, pack)
        if deck == original.deck:
            return original
        spec = original.to_dict() | {"host_cards": [deck.cards[kind].code for kind in pack]}
        return replace(
            original,
            _tables=replace(original._tables, deck=deck),
            _labelled=original._labelled and replace(original._labelled, deck=deck),
            _spec=json.dumps(spec),
            _original=original,
        )

    def daily(self, day: date | None = None) -> Position:
        """The deal of a day, today by default: the same for everybody."""
        return self.deal(daily_deal(day))

    def position(self, mapping: Mapping[str, Any], *, partial: bool = False) -> Position:
        """The position with these cards, as given. Only a `partial` one may lack cards."""
        state, unknown = read_with_stand_ins(self._tables, mapping, partial)
        return Position(self, *state) if unknown is None else PartlyKnown(self, *state, unknown)

    def read_board(self, text: str) -> Position:
        """The position in a text: its mapping as JSON, or a board in a plugin's format."""
        if self._read_board is None:
            return self.position(read_json(text))
        return self._read_board(text, self)

    def to_dict(self) -> dict[str, Any]:
        """The spec as plain data, with `extends` merged in and plugin words in their long form.

        Its `key_order` lets a store sort the keys.
        """
        spec: dict[str, Any] = json.loads(self._spec)
        return spec

    def describe(self, *, generated: bool = False, lang: str = "en") -> dict[str, list[str]]:
        """The rules in plain words: paragraphs under headings. `lang` is a code, such as `da`.

        With `generated`, kabale's own sentences stand in place of any that the author wrote.
        """
        return described(self._narrator, self._narrator.language(lang), generated)

    def _ask(self, call: Plugged, state: State, move: Move | None) -> bool:
        return call.answer(Position(self, *state), move)

    def _do(self, call: Plugged, board: Stage, move: Move | None) -> None:
        call(Table(self, board), move)

    @cached_property
    def _book(self) -> Rulebook:
        labelled = self._labelled or self._tables
        return Rulebook(self.name, self._tables, labelled, self._narrator, self._ask, self._do)

    @cached_property
    def _digest(self) -> str:
        from kabale.kernel.digest import digest_of  # hashlib is slow to import

        return digest_of(self._tables)

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self._book)

    @cached_property
    def _finder(self) -> Finder:
        return Finder(self._book)

    @cached_property
    def _essential(self) -> Rules:
        tables = essential(self._tables)
        return self if tables is self._tables else replace(self, _tables=tables)

    def __getstate__(self) -> dict[str, Any]:
        state = {each.name: getattr(self, each.name) for each in fields(self)}
        return state | {"_narrator": self._narrator.settled(), "_registry": None}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return self is other or (self.name == other.name and self._tables == other._tables)

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Rules {self.name!r}>"


class Position:
    """One state of a game: immutable, hashable and picklable. `Rules` makes them."""

    __slots__ = ("_counters", "_is_settled", "_legal", "_rules", "_stacks", "_summaries", "_wanted")

    def __init__(
        self,
        rules: Rules,
        stacks: tuple[Stack, ...],
        counters: tuple[int, ...],
        is_settled: bool = False,
        summaries: list[Summary] | None = None,
        wanted: int = 0,
    ) -> None:
        self._rules = rules
        self._stacks = stacks
        self._counters = counters
        self._is_settled = is_settled  # no card is waiting to be turned up
        self._summaries = summaries  # these two are for the finder, and are made on demand
        self._wanted = wanted
        self._legal: tuple[Move, ...] | None = None

    @property
    def rules(self) -> Rules:
        return self._rules

    def pile(self, name: str) -> tuple[Card, ...]:
        """The cards of one pile, bottom first."""
        tables = self._rules._tables
        if not isinstance(name, str) or name not in tables.index:
            raise PositionError(f"there is no pile {quote(name)}{suggestion(name, tables.index)}")
        return tuple(tables.deck._faces[card] for card in self._stacks[tables.index[name]])

    def counter(self, name: str) -> int:
        """The value of one of the spec's own counters, or of `pass`. Phases count from 0."""
        counters = self._rules._tables.counters
        known = {each.name: at for at, each in enumerate(counters) if at == PASS or at > SEED}
        if not isinstance(name, str) or name not in known:
            raise PositionError(f"there is no counter {quote(name)}{suggestion(name, known)}")
        return self._counters[known[name]]

    def to_dict(self) -> dict[str, Any]:
        """Every pile and counter, as plain data that `Rules.position` reads back."""
        return write_mapping(self._rules._tables, self._stacks, self._counters)

    def legal_moves(self) -> list[Move]:
        """Every legal move. Those of cards are by source, size and target; `deal` is last."""
        if self._legal is not None:
            return list(self._legal)
        finder, stacks = self._rules._finder, self._stacks
        if self._summaries is None:
            summaries = [finder.summary[at](stack) for at, stack in enumerate(stacks)]
            self._wanted = sum([summary[2] for summary in summaries])
            self._summaries = summaries
        moves = finder.moves(stacks, self._counters, self._summaries, self._wanted)
        self._legal = tuple(moves)
        return moves

    def move(self, move: Move | str) -> Move:
        """The legal move that this text means. Raises `IllegalMove`, with the reason, if none."""
        return legal_move(self._referee(), move)

    def apply(self, move: Move | str) -> Position:
        """The position after a move and all that it forces. Raises `IllegalMove`."""
        if self._legal is None or move not in self._legal or not isinstance(move, Move):
            move = self.move(move)
        if self._summaries is None or not self._is_settled:
            return self._carry_out(move)
        # The rest is `_carry_out` for a move with a plan. It is the inner loop of random play, so
        # it makes no board and calls as little as it can.
        finder, stacks = self._rules._finder, list(self._stacks)
        plan = finder.plans[move]
        if plan is not None and not stacks[plan[0]]:  # only `deal` is legal from an empty pile
            plan = finder.redeal
        if plan is None:
            return self._carry_out(move)
        source, target, size, turns_up = plan
        cards, left = stacks[source][-size:], stacks[source][:-size]
        if turns_up and left and left[-1] < 0:
            left = (*left[:-1], ~left[-1])
        if not move[0]:
            up = plan is finder.draw
            cards = tuple([card if (card >= 0) is up else ~card for card in cards[::-1]])
        stacks[source] = left
        stacks[target] = landed = stacks[target] + cards
        summaries = self._summaries.copy()
        wanted = self._wanted ^ summaries[source][2] ^ summaries[target][2]
        summaries[source] = giver = finder.summary[source](left)
        summaries[target] = taker = finder.summary[target](landed)
        wanted |= giver[2] | taker[2]
        return Position(self._rules, tuple(stacks), self._counters, True, summaries, wanted)

    def is_won(self) -> bool:
        """Whether the spec's `win` holds."""
        return self._referee().is_won()

    def is_lost(self) -> bool:
        """Whether the spec's `lose` holds. No move is legal then."""
        return self._referee().is_lost()

    def is_stuck(self) -> bool:
        """Whether the game is not won and no move is legal."""
        return not self.legal_moves() and not self.is_won()

    def score(self) -> int | None:
        """The score, or None if the rule set keeps none."""
        score = self._rules._tables.score
        return None if score is None else score.value(self._referee(), NO_CARD)

    def _referee(self) -> Referee:
        return Referee(self._rules._book, self._stacks, self._counters)

    def _carry_out(
        self, move: Move, log: list[Change] | None = None, on: type[Board] = Board
    ) -> Position:
        """Play a legal move by the book. The changes that it makes are added to `log`."""
        board = on(self._rules._book, self._stacks, self._counters, log)
        kind = kind_of(move)
        rule = kind.recall(board, move)
        if rule is None:
            raise IllegalMove("a plugin condition gave two answers for one move", str(move))
        kind.apply(board, move, rule)
        board.settle()
        stacks, counters = tuple(board.stacks), tuple(board.counters)
        if self._summaries is None:
            return Position(self._rules, stacks, counters, True)
        known = self._rules._finder.revised(self._summaries, self._wanted, self._stacks, stacks)
        return Position(self._rules, stacks, counters, True, *known)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (
            self._stacks == other._stacks
            and self._counters == other._counters
            and self._rules == other._rules
        )

    def __hash__(self) -> int:
        return hash((self._stacks, self._counters))

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return Position, (self._rules, self._stacks, self._counters, self._is_settled)

    def __str__(self) -> str:
        """A line for each pile that has cards, and for each counter."""
        return "\n".join(f"{key}: {value}" for key, value in self.to_dict().items() if value != "")

    def __repr__(self) -> str:
        return f"<Position of {self._rules.name!r}: {self.to_dict()}>"


class PartlyKnown(Position):
    """A position with cards that are written `??`. Their stand-ins are never given out."""

    __slots__ = ("_unknown",)

    def __init__(
        self, rules: Rules, stacks: tuple[Stack, ...], counters: tuple[int, ...], unknown: Unknowns
    ) -> None:
        super().__init__(rules, stacks, counters)
        self._unknown = unknown

    def pile(self, name: str) -> tuple[Card, ...]:
        pairs = zip(super().pile(name), self._unknown[self._rules._tables.index[name]], strict=True)
        return tuple(UNKNOWN if is_unknown else card for card, is_unknown in pairs)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            name: " ".join(card.code if card is UNKNOWN else str(card) for card in self.pile(name))
            for name in self._rules._tables.index
        }

    def _carry_out(
        self, move: Move, log: list[Change] | None = None, on: type[Board] = Board
    ) -> Position:
        """Every move comes here, as `apply` takes no shortcut until a position is settled."""
        changes: list[Change] = []
        after = super()._carry_out(move, changes, on)
        unknown = followed(self._unknown, move, changes)
        if log is not None:
            log += changes
        return PartlyKnown(self._rules, after._stacks, after._counters, unknown)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._rules == other._rules and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(self._unknown)

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return PartlyKnown, (self._rules, self._stacks, self._counters, self._unknown)


class Table(Handling):
    """The cards in the middle of a change. Places in a pile count from 0 at the bottom.

    An effect can move and turn the cards, but never lose one. A call that fails changes nothing.
    """

    __slots__ = ("_rules",)

    def __init__(self, rules: Rules, board: Stage) -> None:
        super().__init__(rules._tables, board)
        self._rules = rules

    @property
    def position(self) -> Position:
        """The cards as they lie now."""
        stacks = self._board.stacks[: len(self._tables.piles)]
        return Position(self._rules, tuple(stacks), tuple(self._board.counters))
