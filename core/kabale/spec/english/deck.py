"""The cards of a game, in English."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from kabale.kernel.cards import (
    RANKS,
    SUITS,
    Card,
    Deck,
    Rank,
    Special,
    Suit,
    ladders_of,
    name_of,
    value_of,
)
from kabale.kernel.errors import listing
from kabale.kernel.internal import pack_of
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.wilds import remembering
from kabale.spec.english import cards
from kabale.spec.english.grammar import article, counted, joined, number, times
from kabale.spec.models.base import many

_WILD = "may go on any card, and any card on it"
_STANDS_IN = (
    "is wild: where it is built or moves in a run, it stands for one card, which must fit both the "
    "card under it and the card on it"
)


def deck_text(context: Context) -> Iterator[str]:
    """The sentences that say which cards there are."""
    deck = context.deck
    yield f"the game uses {counted(deck.packs, 'pack')}, {len(deck)} cards in all"
    if any(card.rank for card in deck.cards):
        yield from _ranks_and_suits(context)
    yield from _specials(context)
    if deck.joker:
        jokers = counted(pack_of(deck).count(len(deck.cards) - 1), "joker")
        power = _power(context, deck.joker) if deck.wild else "has no rank or suit"
        yield f"the cards include {jokers}; a joker {power}"
    if context.uses_sums:
        yield _values(deck)


def _ranks_and_suits(context: Context) -> Iterator[str]:
    deck, spec = context.deck, context.spec.deck
    ladder, usual = ([rank.name for rank in ranks] for ranks in (deck.ranks, RANKS))
    if ladder == usual:
        yield "aces are low and kings are high"
    elif ladder == [*usual[1:], usual[0]]:
        yield "twos are low and aces are high, above the kings"
    else:
        yield f"the ranks, from low to high, are {_ladder(deck.ranks)}"
    if set(deck.suits) != set(SUITS):
        names = listing(_with_colour(suit) for suit in deck.suits)
        yield f"the suits are {names}" if deck.suits[1:] else f"the only suit is {names}"
    for suit in deck.suits:
        if suit.ranks:
            yield f"the ranks in {suit.name}, from low to high, are {_ladder(suit.ranks)}"
    is_listed = [
        each for each in spec.cards or ["any"] if isinstance(each, str) or each.name is None
    ] != ["any"]
    if is_listed:
        yield f"the cards are {_inventory(deck)}"
        return
    if spec.suits is not None:
        yield from _copies(deck)
    if spec.without is not None:
        yield f"leave out {cards.pattern(context, many(spec.without), which='every')}"


def _ladder(ranks: tuple[Rank, ...]) -> str:
    figures = [_figure(rank) for rank in ranks]
    if len(ranks) > 3 and figures == [str(ranks[0].value + at) for at in range(len(ranks))]:
        return f"{figures[0]} to {figures[-1]}"
    return listing(rank_names(ranks))


def _with_colour(suit: Suit) -> str:
    """A suit that was given no colour has its own, which is not worth a word."""
    return suit.name if suit.colour == suit.code.lower() else f"{suit.name} ({suit.colour})"


def rank_names(ranks: tuple[Rank, ...]) -> list[str]:
    """Where one rank is known only by its figure, all numbers are given so."""
    has_figure = any(rank.name.isdigit() for rank in ranks)
    return [_figure(r) if has_figure and _figure(r).isdigit() else r.name for r in ranks]


def _figure(rank: Rank) -> str:
    return {"T": "10"}.get(rank.code, rank.code)


def _copies(deck: Deck) -> Iterator[str]:
    copies = Counter(pack_of(deck))
    by_suit = {card.suit.name: copies[kind] for kind, card in enumerate(deck.cards) if card.suit}
    if len(set(by_suit.values())) > 1:
        shares = listing(f"{times(count)} in {suit}" for suit, count in by_suit.items())
        yield f"each rank comes {shares}"
    elif (count := max(by_suit.values())) != deck.packs:
        yield f"there are {number(count)} of each card"


def _inventory(deck: Deck) -> str:
    """`the ace to the nine of clubs, and the queen of spades (twice)`."""
    copies = Counter((card.suit, card.rank) for card in deck.pack())
    found = []
    for suit in deck.suits:
        held = [(copies[suit, rank], rank.name) for rank in suit.ranks or deck.ranks]
        for count, stretch in groupby(held, key=lambda pair: pair[0]):
            first, *rest = (name for _, name in stretch)
            span = f"{first} {'to' if rest[1:] else 'and'} the {rest[-1]}" if rest else first
            if count:
                found.append(f"the {span} of {suit.name}" + f" ({times(count)})" * (count > 1))
    return joined(found)


def _specials(context: Context) -> Iterator[str]:
    copies = Counter(card for card in context.deck.pack() if isinstance(card, Special))
    if not copies:
        return
    kinds = listing(f"{counted(count, card.name)} ({card.code})" for card, count in copies.items())
    verb = "is" if copies.total() == 1 else "are"
    yield f"there {verb} {kinds}, with no rank or suit"
    for card in copies:
        if card.colour and card.colour not in card.name.split():
            yield f"{article(card.name)} is {card.colour}"
        if card.wild:
            yield f"{article(card.name)} {_power(context, card)}"


def _power(context: Context, card: Card) -> str:
    return _STANDS_IN if remembering(context) >> context.deck.cards.index(card) & 1 else _WILD


def _values(deck: Deck) -> str:
    ranks = dict.fromkeys(rank for ladder in ladders_of(deck) for rank in ladder)
    named = [(rank.name, rank.value) for rank in ranks if str(rank.value) != _figure(rank)]
    specials = [card for card in deck.cards if isinstance(card, Special)]
    named += [(card.name, card.value) for card in specials if card.value is not None]
    values = listing(
        f"{article(name)} {'' if at else 'counts '}{value}"
        for at, (name, value) in enumerate(named)
    )
    rest = f"{values}; any other card" if named else "each"
    worthless = dict.fromkeys(article(name_of(c)) for c in deck.cards if value_of(c) is None)
    rest += " with a rank" * bool(specials or worthless)
    text = f"when cards are added up, {rest} counts its number"
    return text + (f"; {listing(worthless, 'or')} has no value" if worthless else "")
