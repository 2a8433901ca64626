"""The `deck` of a spec."""

from __future__ import annotations

import re

from kabale.kernel.cards import (
    MAX_CARDS,
    RANKS,
    SUITS,
    Deck,
    Rank,
    Special,
    Suit,
    name_of,
    rank_spellings,
)
from kabale.kernel.errors import PositionError, SpecError, quote, suggestion
from kabale.kernel.internal import kinds_of, pack_of
from kabale.spec.compiler.card_words import cards_named, range_named, ranks_named
from kabale.spec.compiler.context import STANDARD_DECK, Context, Scope
from kabale.spec.compiler.macros import expanding
from kabale.spec.compiler.marks import Worn, marked_deck, parted
from kabale.spec.located import as_word
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardSpec, DeckSpec, JokerSpec, RankSpec, SuitSpec
from kabale.spec.sugar.ranks import moved_values, plain_value, usual_rank
from kabale.spec.validation import validate

_CODE = re.compile(r"[^\s,<>#]{1,12}")


def whole_deck(context: Context, spec: DeckSpec) -> DeckSpec:
    """The defined deck that this one uses, if any, with this one's keys in place of its own."""
    if spec.use is None:
        return spec
    with expanding(context, "deck", spec.use, Scope()) as found:
        if not (found and found.spec.deck):
            raise SpecError(context.problems)
        keys = whole_deck(context, found.spec.deck).as_written().copy()
    own = spec.as_written()
    keys.spot = own.spot
    for key, value in own.items():
        if value is not None:
            keys.put(key, value, own.spots[key])
    return validate(DeckSpec, keys)


def compile_deck(context: Context) -> Deck:
    spec = context.spec.deck
    if not spec.model_fields_set:
        return STANDARD_DECK
    ranks = _ranks(context, spec, RANKS) or RANKS
    suits: list[Suit] = []
    for each in spec.suits or ():
        suits.append(_suit(context, each, suits, ranks))
        if suits[-1].ranks:  # so that a thousand long suits are refused at the second
            _check_size(context, sum(len(suit.ranks) for suit in suits))
    suits = suits or list(SUITS)
    jokers = (
        spec.jokers
        if isinstance(spec.jokers, JokerSpec)
        else JokerSpec.model_construct(count=spec.jokers)
    )
    joker = _code(context, jokers.code)
    grid = sum(len(suit.ranks or ranks) for suit in suits)
    _check_size(context, grid if spec.cards else grid * spec.packs + jokers.count)
    context.stop_at_faults()
    try:
        if spec.given("cards", "without"):
            context.deck = Deck(ranks, suits)
        listed = _listed(context, spec.cards or [], jokers.count)
        without = [code for word in many(spec.without) for code in _codes(context, word)]
        plain = Deck(
            ranks,
            suits,
            packs=spec.packs,
            cards=None if spec.cards is None else [card for card, _ in listed],
            without=without,
            jokers=jokers.count,
            joker=joker,
            wild=bool(jokers.wild),
        )
        kept = [worn for card, worn in listed if str(card).casefold() in kinds_of(plain)]
        return marked_deck(context, plain, kept * spec.packs)
    except PositionError as error:
        context.fault(spec, str(error))
        context.stop_at_faults()
        raise


def _check_size(context: Context, size: int, known: str = "") -> None:
    if size > MAX_CARDS:
        cause = f"the deck has {known}{size:,} cards, more than the limit of {MAX_CARDS:,}"
        context.fault(context.spec.deck, cause)
        context.stop_at_faults()


def _codes(context: Context, word: str) -> list[str]:
    """The cards that a word names, in the pack's order, or in that of a range such as `KH..AH`."""
    deck, mask = context.deck, cards_named(context, word)
    if not ranks_named(deck, word) and (between := range_named(deck, word)):
        return [card.code for card in between]
    return [deck.cards[kind].code for kind in pack_of(deck) if mask >> kind & 1]


def _listed(
    context: Context, entries: list[str | CardSpec], jokers: int
) -> list[tuple[str | Special, Worn]]:
    cards: list[tuple[str | Special, Worn]] = []
    for entry in entries:
        word, worn = parted(context, entry.code if isinstance(entry, CardSpec) else entry)
        if isinstance(entry, CardSpec):
            cards += [(_card(context, entry, word), worn)] * entry.count
        else:
            cards += [(code, worn) for code in _codes(context, word)]
        _check_size(context, len(cards) * context.spec.deck.packs + jokers, "at least ")
    context.stop_at_faults()
    return cards


def _card(context: Context, spec: CardSpec, code: str) -> str | Special:
    code, traits = (
        _code(context, code),
        spec.given("name", "symbol", "colour", "value", "wild"),
    )
    if (kind := kinds_of(context.deck).get(code.casefold())) is not None:
        if traits:
            name = name_of(context.deck.cards[kind])
            cause = (
                f"{quote(code)} is the {name}; a card with its own {traits[0]} needs another code"
            )
            context.fault(spec.code, cause)
        return code
    if spec.name is None:
        cause = f"{quote(code)} is not a card of this deck; to make a special card, give it a name"
        context.fault(spec.code, cause)
    return Special(
        code,
        name=str(spec.name),
        symbol=spec.symbol and _code(context, spec.symbol),
        colour=spec.colour and str(spec.colour),
        value=spec.value,
        wild=bool(spec.wild),
    )


def _ranks(
    context: Context, spec: DeckSpec | SuitSpec, known: tuple[Rank, ...]
) -> tuple[Rank, ...]:
    """The ranks that a deck or a suit lists. A bare code means the `known` rank that has it."""
    written: list[str | RankSpec] = []
    for each in many(spec.ranks):
        is_range = isinstance(each, str) and (".." in each or each is spec.ranks)
        written += _span(context, each, known) if is_range else [each]
    by_code = {rank.code.casefold(): rank for rank in known}
    # A suit's queen must stay the deck's queen, or it would not compare with other suits.
    ranks, moved = [], moved_values(written) if isinstance(spec, DeckSpec) else {}
    for place, each in enumerate(written, 1):
        rank = _rank(context, each, moved.get(place), place)
        is_known = isinstance(each, str) and place not in moved
        ranks.append(by_code.get(rank.code.casefold(), rank) if is_known else rank)
    if len({rank.code.casefold() for rank in ranks}) < len(ranks):
        context.fault(spec.spot_of("ranks"), "a rank is given twice; for more cards, add packs")
    return tuple(ranks)


def _span(context: Context, text: str, known: tuple[Rank, ...]) -> list[str]:
    """The codes of a range of ranks, such as `7..K` or `0..21`."""
    if numbers := re.fullmatch(r"([0-9]{1,3}) ?\.\. ?([0-9]{1,3})", text):
        codes = [str(number) for number in range(int(numbers[1]), int(numbers[2]) + 1)]
    else:
        at = {s.casefold(): at for at, rank in enumerate(known) for s in rank_spellings(rank)}
        first, _, last = as_word(text).partition("..")
        ranks = known[at[first] : at[last] + 1] if first in at and last in at else ()
        codes = [rank.code for rank in ranks]
    if not codes:
        expected = "a list of ranks, or a range from low to high such as 7..K or 0..21"
        context.fault(text, f"expected {expected}, not {quote(text)}")
    return codes


def _rank(context: Context, spec: str | RankSpec, moved: int | None, place: int) -> Rank:
    own = spec if isinstance(spec, RankSpec) else RankSpec(code=spec)
    value = (moved or plain_value(own.code, place)) if own.value is None else own.value
    if rank := usual_rank(own.code):
        return Rank(rank.code, str(own.name or rank.name), value)
    code = _code(context, own.code)
    return Rank(code, str(own.name or code), value)


def _suit(
    context: Context, spec: str | SuitSpec, earlier: list[Suit], ranks: tuple[Rank, ...]
) -> Suit:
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
    name, colour = str(own.name or like.name), str(own.colour or like.colour)
    return Suit(like.code, name, colour, symbol, _ranks(context, own, ranks))


def _code(context: Context, code: str) -> str:
    if not _CODE.fullmatch(code):
        context.fault(
            code, f"{quote(code)} cannot be a code: use 1 to 12 characters, no space , < > #"
        )
    return str(code)
