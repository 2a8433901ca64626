"""The `deck` of a spec."""

from __future__ import annotations

import re

from kabale.kernel.cards import MAX_CARDS, RANKS, SUITS, Deck, Rank, Suit, rank_spellings
from kabale.kernel.errors import PositionError, quote, suggestion
from kabale.spec.compiler.card_words import cards_named
from kabale.spec.compiler.context import STANDARD_DECK, Context
from kabale.spec.models.base import many
from kabale.spec.models.cards import JokerSpec, RankSpec, SuitSpec

_CODE = re.compile(r"[^\s,<>#]{1,12}")


def compile_deck(context: Context) -> Deck:
    spec = context.spec.deck
    if not spec.model_fields_set:
        return STANDARD_DECK
    ranks = [_rank(context, each, at) for at, each in enumerate(spec.ranks or (), 1)] or list(RANKS)
    suits: list[Suit] = []
    for each in spec.suits or ():
        suits.append(_suit(context, each, suits))
    suits = suits or list(SUITS)
    jokers = (
        spec.jokers
        if isinstance(spec.jokers, JokerSpec)
        else JokerSpec.model_construct(count=spec.jokers)
    )
    if len({rank.code.casefold() for rank in ranks}) < len(ranks):
        context.fault(spec.spot_of("ranks"), "a rank is given twice; for more cards, add packs")
    if (size := len(ranks) * len(suits) * spec.packs + jokers.count) > MAX_CARDS:
        context.fault(spec, f"the deck has {size:,} cards, more than the limit of {MAX_CARDS:,}")
    joker = _code(context, jokers.code)
    context.stop_at_faults()
    try:
        if spec.without is not None:
            context.deck = Deck(ranks, suits)
        without = [
            card.code
            for word in many(spec.without)
            for mask in [cards_named(context, word)]
            for kind, card in enumerate(context.deck.cards)
            if mask >> kind & 1
        ]
        return Deck(
            ranks,
            suits,
            packs=spec.packs,
            without=without,
            jokers=jokers.count,
            joker=joker,
            wild=jokers.wild,
        )
    except PositionError as error:
        context.fault(spec, str(error))
        context.stop_at_faults()
        raise


def _rank(context: Context, spec: str | RankSpec, place: int) -> Rank:
    own = spec if isinstance(spec, RankSpec) else RankSpec(code=spec)
    for rank in RANKS:
        if own.code.casefold() in {s.casefold() for s in (*rank_spellings(rank), rank.name)}:
            value = rank.value if own.value is None else own.value
            return Rank(rank.code, str(own.name or rank.name), value)
    code = _code(context, own.code)
    value = int(code) if code.isascii() and code.isdigit() else place
    return Rank(code, str(own.name or code), value if own.value is None else own.value)


def _suit(context: Context, spec: str | SuitSpec, earlier: list[Suit]) -> Suit:
    own = spec if isinstance(spec, SuitSpec) else SuitSpec(code=spec)
    word = own.code.casefold()
    known = [s for s in (*earlier, *SUITS) if word in (s.code.casefold(), s.name, s.symbol)]
    if isinstance(spec, str) and not known:
        hint = suggestion(word, [suit.name for suit in SUITS])
        context.fault(spec, f"unknown suit {quote(spec)}{hint} (a new suit is {{code: X}})")
    if isinstance(spec, str) and known:
        return known[0]
    code = _code(context, own.code)
    like = known[0] if known and own.name is None else Suit(code, code, word, code)
    symbol = _code(context, own.symbol or like.symbol)
    return Suit(like.code, str(own.name or like.name), str(own.colour or like.colour), symbol)


def _code(context: Context, code: str) -> str:
    if not _CODE.fullmatch(code):
        context.fault(
            code, f"{quote(code)} cannot be a code: use 1 to 12 characters, no space , < > #"
        )
    return str(code)
