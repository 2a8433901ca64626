"""What a word means as a set of cards."""

from __future__ import annotations

import re

from kabale.kernel.card_rules import mask_of
from kabale.kernel.cards import (
    MARK_SIGN,
    Card,
    Deck,
    Mark,
    Rank,
    Suit,
    cards_between,
    is_wild,
    ladders_of,
    name_of,
    rank_spellings,
)
from kabale.kernel.errors import nearest, quote, suggestion
from kabale.kernel.internal import kinds_of
from kabale.kernel.marks import however_marked, unmarked
from kabale.spec.compiler.context import Context
from kabale.spec.doubts import Doubt
from kabale.spec.located import as_word, as_written, spot_of
from kabale.spec.models.base import many
from kabale.spec.tips import tip_on_several

_BASE = re.compile(r"base([+-][0-9]{1,4})?")
_UP_TO_ACE = re.compile(r"(10|[tjqk]|ten|jack|queen|king)(\w?)\.\.(?:ace|a)\2")
_LONGEST_NAME = 8  # in words


def base_offset(word: str) -> int | None:
    """How far from the base rank a word such as `base-1` is, if it is such a word."""
    match = _BASE.fullmatch(word)
    return int(match[1] or 0) if match else None


def ranks_named(deck: Deck, word: str) -> list[Rank]:
    first, dots, last = word.partition("..")
    ladders = ladders_of(deck)
    if not dots:
        return list(dict.fromkeys(rank for each in ladders for rank in _one_rank(each, word)))
    for ladder in ladders:
        ends = [ladder.index(rank) for end in (first, last) for rank in _one_rank(ladder, end)]
        if len(ends) == 2:
            return list(ladder[min(ends) : max(ends) + 1])
    return []


def range_named(deck: Deck, word: str) -> list[Card]:
    """The cards of a range within one suit, such as `2H..9H`."""
    ends = [kinds_of(deck).get(end) for end in word.split("..")]
    cards = [deck.cards[kind] for kind in ends if kind is not None]
    return cards_between(deck, *cards) if len(ends) == len(cards) == 2 else []


def specials_named(deck: Deck, word: str) -> tuple[str, int]:
    """The jokers and special cards whose names end with this word, and that ending as written."""
    wanted, noun, mask = (word, word.removesuffix("s"), word.removesuffix("es")), "", 0
    for kind, card in enumerate(deck.cards):
        parts = [] if card.rank else name_of(card).split()
        for ending in (" ".join(parts[at:]) for at in range(len(parts))[-_LONGEST_NAME:]):
            if as_word(ending) in wanted:
                noun, mask = ending, mask | 1 << kind
    return noun, mask


def colours_of(deck: Deck) -> list[str]:
    colours = [suit.colour for suit in deck.suits] + [card.colour for card in deck.cards]
    return [colour for colour in dict.fromkeys(colours) if colour]


def suits_named(deck: Deck, word: str) -> list[Suit]:
    """The suit with this code or name, or else with this symbol, if no other has it too."""
    named = [
        suit
        for suit in deck.suits
        if word in map(as_word, (suit.code, suit.name, suit.name.removesuffix("s")))
    ]
    drawn = [suit for suit in deck.suits if word == as_word(suit.symbol)]
    return named[:1] or ([] if drawn[1:] else drawn)


def meanings(deck: Deck, word: str, reading: str | None = None) -> dict[str, int]:
    """The cards that a word stands for, under each of its readings, or just the one given."""
    if deck.marks:
        return _with_marks(deck, word, reading)
    cards = list(enumerate(deck.cards))
    ranks, suits = set(ranks_named(deck, word)), suits_named(deck, word)
    found = {}
    if word in ("any", "none"):
        return {"card": (1 << len(cards)) - 1 if word == "any" else 0}
    if ranks:
        found["rank"] = mask_of(kind for kind, card in cards if card.rank in ranks)
    if suits:
        found["suit"] = mask_of(kind for kind, card in cards if card.suit == suits[0])
    if word in colours_of(deck):
        found["colour"] = mask_of(kind for kind, card in cards if card.colour == word)
    if word in kinds_of(deck):
        found["card"] = 1 << kinds_of(deck)[word]
    elif specials := specials_named(deck, word)[1]:
        found["card"] = specials
    elif not found and (between := set(range_named(deck, word))):
        found["card"] = mask_of(kind for kind, card in cards if card in between)
    if word == "wild" and not found:
        found["card"] = mask_of(kind for kind, card in cards if is_wild(deck, card))
    if reading:
        return {reading: found[reading]} if reading in found else {}
    if "card" in found and _is_plural(word, ranks):
        del found["rank"]  # `14S` is a card before it is the fourteens
    return found


def marks_named(deck: Deck, word: str) -> list[Mark]:
    """The mark with this name, or all of them for `marked`."""
    return [mark for mark in deck.marks if mark.name == word] or [*deck.marks] * (word == "marked")


def _with_marks(deck: Deck, word: str, reading: str | None) -> dict[str, int]:
    """A word for cards takes them in however they are marked, unless it goes on to name a mark."""
    cards, sign, last = word.rpartition(MARK_SIGN)
    if reading not in (None, "mark") or not (
        names := {mark.name for mark in marks_named(deck, last)}
    ):
        found = meanings(unmarked(deck), word, reading)
        return {each: however_marked(deck, mask) for each, mask in found.items()}
    bearers = mask_of(kind for kind, card in enumerate(deck.cards) if names & {*card.marks})
    found = meanings(deck, cards, reading) if sign else {"mark": bearers}
    return {each: mask & bearers for each, mask in found.items()}


def cards_named(context: Context, word: str, reading: str | None = None) -> int:
    """The mask for a word, which must have one meaning, or the `reading` that is asked for."""
    deck, written = context.deck, as_written(word)
    context.spend(1 + len(deck.cards) // 16)
    found = meanings(deck, word, reading)
    if len(set(found.values())) > 1:
        first, second = list(found)[:2]
        # The deck's own `cards` and `without` take words alone, and no pattern.
        spec = context.spec.deck
        is_bare = any(word is each for each in many(spec.without) + many(spec.cards))
        advice = "list the cards themselves" if is_bare else f"write {{{first}: {written}}}"
        context.fault(word, f"{quote(written)} is both a {first} and a {second}; {advice}")
    if found and (high := _UP_TO_ACE.fullmatch(word)):
        _doubt_ace(context, word, high[1].upper(), high[2].upper())
    if not found:
        known = {
            "rank": [
                n for each in ladders_of(deck) for rank in each for n in (rank.code, rank.name)
            ],
            "suit": [name for suit in deck.suits for name in (suit.code, suit.name)],
            "colour": colours_of(deck),
            "card": [as_word(name_of(card)) for card in unmarked(deck).cards if not card.rank],
            "mark": [mark.name for mark in deck.marks],
        }
        every = ["any", "none", "base", *(name for names in known.values() for name in names)]
        hint = (
            tip_on_several(word)
            or _by_number(deck, word, reading)
            or _by_mark(context, word)
            or _by_lack(deck, word)
            or suggestion(word, known[reading] if reading else every)
        )
        what = reading or f"rank, suit, colour{', mark' * bool(deck.marks)} or card"
        cause = f"{quote(written)} is not a {what} of this deck{hint}"
        context.fault(word, cause, certain=not context.spec.given("deck"))
    return next(iter(found.values()), 0)


def _by_lack(deck: Deck, word: str) -> str:
    """`unmarked`, or `not gold`."""
    names = ["marked", *(mark.name for mark in deck.marks)] if deck.marks else []
    lacked = re.sub(r"^(un|no[nt]?)[ -]?", "", word)
    return f"; write {{not: {lacked}}}" if lacked != word and lacked in names else ""


def _doubt_ace(context: Context, word: str, rank: str, suit: str) -> None:
    """`J..A` looks like the four highest ranks, but where aces are low it is the eleven lowest."""
    deck = context.deck
    if deck.ranks[0].code != "A" or len(ranks_named(deck, f"a..{rank.lower()}")) <= 4:
        return
    start, ace = f"{rank}{suit}", f"A{suit}"
    plainly = [f"{ace}..{start}"]
    # In the list of a pack's cards, a range gives their order too.
    if any(word is each for each in many(context.spec.deck.cards)) and range_named(deck, word):
        if rank[0] == "K":
            return
        plainly = [card.code for card in range_named(deck, word)]
    high = start if rank[0] == "K" else f"{start}..K{suit}"
    cause = (
        f"aces are low in this deck, so {quote(as_written(word))} is every rank from the ace "
        f"up; write {ace}..{start} if that is meant, or else {high} and {ace} apart"
    )
    spot = spot_of(word)
    context.doubt(spot, Doubt(spot, cause, words=plainly))


def _by_mark(context: Context, word: str) -> str:
    """A hint for a word such as `7H:glod`."""
    marks, (_, sign, last) = map(as_word, context.spec.deck.marks), word.rpartition(MARK_SIGN)
    near = nearest(last, marks) if sign else None
    return "" if near in (None, last) else f"; did you mean {quote(near)}?"


def _by_number(deck: Deck, word: str, reading: str | None) -> str:
    """A hint for a number, which is a rank's value or a range: its spelling says nothing."""
    if reading not in (None, "rank"):
        return ""
    if (ends := re.fullmatch(r"(\w+)-(?:to-)?(\w+)", word)) and ranks_named(
        deck, "..".join(ends.groups())
    ):
        return f"; a range of ranks is written {ends[1].upper()}..{ends[2].upper()}"
    if not re.fullmatch("[0-9]{1,4}", word):
        return ""
    codes = [rank.code for rank in deck.ranks if rank.value == int(word)]
    if codes:
        return f"; did you mean {quote(codes[0])}?"
    return f"; its ranks run from {deck.ranks[0].code} to {deck.ranks[-1].code}"


def _is_plural(word: str, ranks: set[Rank]) -> bool:
    spellings = {as_word(each) for rank in ranks for each in (rank.name, *rank_spellings(rank))}
    return bool(ranks) and word not in spellings


def _one_rank(ranks: tuple[Rank, ...], word: str) -> list[Rank]:
    by_code = [rank for rank in ranks if word in map(str.casefold, rank_spellings(rank))]
    names = (word, word.removesuffix("s"), word.removesuffix("es"))
    return by_code or [rank for rank in ranks if as_word(rank.name) in names][:1]
