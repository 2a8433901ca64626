"""Which card may go on which."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import field
from functools import cached_property, partial
from itertools import pairwise
from typing import Literal, get_args

from kabale.kernel.cards import Card, Deck, Rank, Special, is_wild, value_of
from kabale.kernel.errors import KabaleError, quote, suggestion
from kabale.kernel.frozen import frozen, sealed
from kabale.kernel.messages import Message, say

Order = Literal["down", "up", "either", "same", "lower", "higher", "any"]
Colour = Literal["same", "alternate", "any"]
SuitMatch = Literal["same", "different", "any"]


def mask_of(kinds: Iterable[int]) -> int:
    """A set of cards as an integer: bit k stands for kind k."""
    return sum(1 << kind for kind in set(kinds))


def kinds_in(mask: int) -> Iterator[int]:
    while mask > 0:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@frozen
class Part:
    """One demand of a relation, with what to say of a pair, or of a run, that fails it."""

    rows: tuple[int, ...]
    pair_fault: Message
    run_fault: Message


@frozen
class Relation:
    """A table of two cards: `rows[k]` is the mask of the cards that may go on kind k."""

    rows: tuple[int, ...]
    parts: tuple[Part, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, deck: Deck, parts: Sequence[Part]) -> Relation:
        """The relation that makes all these demands. A wild card meets every one."""
        everything = (1 << len(deck.cards)) - 1
        rows = [everything] * len(deck.cards)
        for part in parts:
            rows = [row & demand for row, demand in zip(rows, part.rows, strict=True)]
        if wild := mask_of(kind for kind, card in enumerate(deck.cards) if is_wild(deck, card)):
            rows = [everything if wild >> kind & 1 else row | wild for kind, row in enumerate(rows)]
        return cls(tuple(rows), tuple(parts))

    @cached_property
    def on(self) -> tuple[int, ...]:
        """`rows`, padded so that a face-down card finds that nothing goes on it."""
        return self.rows + (0,) * len(self.rows)

    def allows(self, card: int, onto: int) -> bool:
        return card >= 0 and self.on[onto] >> card & 1 == 1

    def breaks(self, cards: Sequence[int]) -> int:
        """How many neighbours among these cards, bottom first, fail the relation."""
        count = 0
        for onto, card in pairwise(cards):
            if not self.allows(card, onto):
                count += 1
        return count

    def failed_part(self, card: int, onto: int) -> Part | None:
        return next((part for part in self.parts if not part.rows[onto] >> card & 1), None)


@sealed
class CardRule:
    """A rule about two cards, made of independent parts. It serves any card game.

    >>> deck = Deck()
    >>> rule = CardRule(deck, order="down", colour="alternate")
    >>> rule.allows(deck.card("7D"), onto=deck.card("8S"))
    True
    """

    deck: Deck
    order: Order = "any"
    step: int = 1
    wrap: bool = False
    colour: Colour = "any"
    suit: SuitMatch = "any"
    sums: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        for word, words in (self.order, Order), (self.colour, Colour), (self.suit, SuitMatch):
            if word not in get_args(words):
                raise KabaleError(f"unknown word {quote(word)}{suggestion(word, get_args(words))}")

    def allows(self, card: Card, onto: Card) -> bool:
        """Whether `card` may be put on `onto`. A face-down card meets no rule."""
        return self._relation.allows(self.deck._read(str(card)), self.deck._read(str(onto)))

    def is_run(self, cards: Sequence[Card]) -> bool:
        """Whether each of these cards, bottom first, may lie on the one before."""
        return all(self.allows(card, onto) for onto, card in pairwise(cards))

    @cached_property
    def _relation(self) -> Relation:
        return Relation.of(self.deck, list(self._parts()))

    def _parts(self) -> Iterator[Part]:
        if self.order != "any":
            yield self._order_part()
        if self.sums:
            rows = self._rows(value_of, lambda card, onto: card + onto in self.sums)
            yield Part(rows, *[say("fault-sum", sums=self.sums)] * 2)
        for name, word, trait in ("suit", self.suit, _suit), ("colour", self.colour, _colour):
            if word != "any":
                rows = self._rows(trait, str.__eq__ if word == "same" else str.__ne__)
                yield Part(rows, say(f"fault-{name}-{word}"), say(f"fault-{name}-{word}.run"))

    def _order_part(self) -> Part:
        run = "fault-order-same.run" if self.order == "same" else "fault-sequence"
        return Part(self._order_rows(), say(f"fault-order-{self.order}", n=self.step), say(run))

    def _order_rows(self) -> tuple[int, ...]:
        """Two cards of one suit compare by that suit's ranks, and others by the deck's."""
        cards = self.deck.cards
        rows = list(self._rows_along(self.deck.ranks))
        for suit in self.deck.suits:
            if suit.ranks:
                own = mask_of(kind for kind, card in enumerate(cards) if card.suit == suit)
                within = self._rows_along(suit.ranks)
                for kind in kinds_in(own):
                    rows[kind] = rows[kind] & ~own | within[kind] & own
        if self.order == "same":
            twins = self._rows(_special, str.__eq__)
            rows = [row | twin for row, twin in zip(rows, twins, strict=True)]
        return tuple(rows)

    def _rows_along(self, ranks: Sequence[Rank]) -> tuple[int, ...]:
        height: dict[Rank | None, int] = {rank: at for at, rank in enumerate(ranks)}
        return self._rows(lambda card: height.get(card.rank), partial(self._in_order, len(ranks)))

    def _in_order(self, ranks: int, card: int, onto: int) -> bool:
        if self.order in ("same", "lower", "higher"):
            return {"same": card == onto, "lower": card < onto, "higher": card > onto}[self.order]
        signs = {"down": (-1,), "up": (1,), "either": (-1, 1)}[self.order]
        reached = [onto + sign * self.step for sign in signs]
        return card in ([at % ranks for at in reached] if self.wrap else reached)

    def _rows(
        self, trait: Callable[[Card], Hashable], related: Callable[..., bool]
    ) -> tuple[int, ...]:
        """Tabulate a relation that reads one trait, such as the suit, which jokers lack."""
        traits = [trait(card) for card in self.deck.cards]
        masks: dict[Hashable, int] = {}
        for kind, value in enumerate(traits):
            if value is not None:
                masks[value] = masks.get(value, 0) | 1 << kind
        rows = {
            onto: sum(mask for card, mask in masks.items() if related(card, onto)) for onto in masks
        }
        return tuple(rows.get(value, 0) for value in traits)


def _special(card: Card) -> str | None:
    return card.plain_code if isinstance(card, Special) else None


def _suit(card: Card) -> str | None:
    return card.suit.code if card.suit else None


def _colour(card: Card) -> str | None:
    return card.colour
