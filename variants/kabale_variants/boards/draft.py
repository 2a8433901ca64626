"""A position while it is being read, and the guesses that went into it."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from kabale.kernel import (
    Card,
    IllegalMove,
    KabaleError,
    KabaleWarning,
    Move,
    Position,
    PositionError,
    Rules,
)
from kabale_variants.boards.words import Place

# What this many deals have in common is taken to be fixed by the rules.
_SAMPLE_DEALS = range(1, 13)
NO_SEED = "the board does not give 'seed', so shuffles during play may differ from its source's"


class Draft:
    """`piles` hold their cards bottom first, and `places` say where each was written."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.opening = rules.deal(1)
        self.piles: dict[str, list[Card]] = {}
        self.places: dict[str, Place] = {}
        self.counters: dict[str, int | str] = {}
        self._turned_down: list[str] = []
        self._guesses: list[tuple[Place, str]] = []

    @cached_property
    def samples(self) -> list[Position]:
        deals = [self.opening]
        for number in _SAMPLE_DEALS[1:]:
            try:
                deals.append(self.rules.deal(number))
            except KabaleError:  # an author's opening may fail on some deals
                continue
        return deals

    @cached_property
    def counter_names(self) -> list[str]:
        return list(self.opening.to_dict())[len(self.rules.piles) :]

    def named(self, role: str) -> list[str]:
        return [pile.name for pile in self.rules.piles if pile.role == role]

    def takes(
        self,
        pile: str,
        held: Sequence[Card],
        cards: Sequence[Card],
        counters: Mapping[str, int | str],
    ) -> bool:
        """Whether the rules let these cards onto a pile, tried on an otherwise bare table."""
        givers = [each for each in self.rules.piles if each.role not in ("foundations", "aside")]
        for source in {each.group: each.name for each in givers if each.name != pile}.values():
            with suppress(IllegalMove, PositionError):
                table = self.rules.position({pile: held, source: cards, **counters}, partial=True)
                table.move(Move(source, pile, len(cards)))
                return True
        return False

    def put(self, pile: str, cards: Iterable[Card], place: Place) -> None:
        if self.piles.get(pile):
            raise place.fault(f"{pile} is given twice; see line {self.places[pile].line}")
        self.piles[pile], self.places[pile] = list(cards), place

    def put_one_each(
        self, piles: Sequence[str], cards: Sequence[Card | None], place: Place, noun: str
    ) -> None:
        """None is an empty pile. Gaps are dropped where there is no room for them."""
        if any(cards[len(piles) :]):
            cards = [card for card in cards if card]
            self.guess(place, f"there are more places than {noun}, so the gaps are left out")
        elif any(cards) and len(cards) < len(piles) and piles[0] not in self.named("cells"):
            self.guess(place, f"the last {len(piles) - len(cards)} {noun} are taken to be empty")
        if any(cards[len(piles) :]):
            if not piles:
                raise place.fault(f"this game has no {noun}")
            raise place.fault(f"{len(cards)} cards are in the {len(piles)} {noun}")
        for pile, card in zip(piles, cards, strict=False):
            if card:
                self.put(pile, [card], place)

    def face_as_dealt(self, pile: str) -> None:
        """Turn a pile whose format marks no faces, so that it lies as the game deals it."""
        cards, dealt = self.piles.get(pile), self.opening.pile(pile)
        if cards and all(card.face_up for card in cards):
            usual = pile not in self.named("stock")
            under, top = (dealt[0].face_up, dealt[-1].face_up) if dealt else (usual, usual)
            cards[:-1] = [replace(card, face_up=under) for card in cards[:-1]]
            cards[-1] = replace(cards[-1], face_up=top)
            self._turned_down += [] if top else [pile]

    def missing(self) -> Counter[Card]:
        """The cards of the deck that are in no pile yet."""
        placed = (replace(card, face_up=True) for cards in self.piles.values() for card in cards)
        return Counter(self.rules.deck.pack()) - Counter(placed)

    def guess(self, place: Place, cause: str) -> None:
        self._guesses.append((place, cause))

    def finish(self) -> Position:
        """The position. Guesses are told only now, as they would clutter an error."""
        self._fill_counters()
        piles = {name: [str(card) for card in cards] for name, cards in self.piles.items()}
        position = self.rules.position(piles | self.counters)
        self._check_faces()
        self._check_turned(position)
        for place, cause in sorted(self._guesses):
            warn(place, cause)
        return position

    def _is_as_dealt(self, piles: Iterable[str]) -> bool:
        return all(len(self.piles.get(name, ())) == len(self.opening.pile(name)) for name in piles)

    def _fill_counters(self) -> None:
        is_start = self._is_as_dealt(pile.name for pile in self.rules.piles)
        place = min(self.places.values(), default=Place(1))
        for name in self.counter_names:
            if name in self.counters:
                continue
            if name == "seed":
                self.guess(place, NO_SEED)
                continue
            if name == "base":
                if any(self.piles.get(pile) for pile in self.named("foundations")):
                    continue  # `Rules.position` takes it from the first of them
                value = self.rules.deck.ranks[0].code
            else:
                value = self.opening.to_dict()[name]
            self.counters[name] = value
            if not is_start or any(deal.to_dict()[name] != value for deal in self.samples):
                self.guess(place, f"the board does not give '{name}', which is taken to be {value}")

    def _check_turned(self, position: Position) -> None:
        """A few games turn the stock up late in play, and let its cards move."""
        for pile in self._turned_down:
            if not self._is_as_dealt([pile]):
                shown = {pile: [card.code for card in self.piles[pile]]}
                moves = self.rules.position(position.to_dict() | shown).legal_moves()
                if moves != position.legal_moves():
                    self.guess(self.places[pile], f"{pile} is taken to be face down, as dealt")

    def _check_faces(self) -> None:
        hiding = [
            pile.name
            for pile in self.rules.piles
            if pile.role != "stock" and not all(c.face_up for c in self.opening.pile(pile.name))
        ]
        is_marked = any(not card.face_up for name in hiding for card in self.piles.get(name, ()))
        if hiding and not is_marked and self._is_as_dealt(hiding):
            cause = f"no card of {hiding[0]} is marked as face down, though this game deals it so"
            self.guess(self.places[hiding[0]], f"{cause}; the cards are read as face up")


def warn(place: Place, cause: str) -> None:
    warnings.warn(KabaleWarning(cause, "<board>", *place), stacklevel=2)
