"""The cards of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from kabale.kernel.cards import (
    RANKS,
    SUITS,
    Card,
    Deck,
    Mark,
    Rank,
    Special,
    is_numbered,
    ladders_of,
    value_of,
)
from kabale.kernel.internal import pack_of
from kabale.kernel.marks import unmarked
from kabale.kernel.messages import Message, Part, listed, say, say_if
from kabale.kernel.naming import (
    card_noun,
    colour_name,
    figure_of,
    mark_name,
    marked,
    rank_noun,
    suit_name,
    suit_title,
)
from kabale.kernel.prose import Paragraph
from kabale.spec.compiler.card_words import meanings
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.wilds import remembering
from kabale.spec.located import as_word
from kabale.spec.models.base import many
from kabale.spec.prose import cards
from kabale.spec.prose.conditions import word_text
from kabale.spec.prose.grammar import a, again, all_joined, aside, counted

_MOST_SPECIALS = 12  # kinds of special card in one sentence


def deck_text(context: Context) -> Iterator[Message | Paragraph]:
    """The sentences that say which cards there are."""
    deck = unmarked(context.deck)
    if name := word_text(context, "deck", context.spec.deck.use):
        yield say("the-deck-is", deck=name)
    if (look := context.spec.deck.look) != "cards":
        yield say(f"{look}-are-called-cards")
    yield say("the-game-uses", packs=_whole_packs(context) or deck.packs, cards=len(deck))
    if any(card.rank for card in deck.cards):
        yield from _ranks_and_suits(context)
    yield from _specials(context)
    if deck.joker:
        jokers = counted(pack_of(deck).count(len(deck.cards) - 1), card_noun(deck.joker))
        power = _power(context, deck.joker) if deck.wild else say("has-no-rank-or-suit")
        yield say("the-cards-include-jokers", jokers=jokers, power=power)
    yield from _marks(context)
    if context.uses_sums:
        yield Paragraph(_values(deck), "values")


def _whole_packs(context: Context) -> int:
    """How many packs the deck's own list of cards makes, if it has every card equally often."""
    deck = unmarked(context.deck)
    copies = Counter(deck.pack())
    usual = sum(len(suit.ranks or deck.ranks) for suit in deck.suits)
    is_whole = len(copies) == usual and all(card.rank for card in copies)
    is_even = len(set(copies.values())) == 1
    return len(deck) // usual if context.spec.deck.cards and is_whole and is_even else 0


def _marks(context: Context) -> Iterator[Message]:
    deck = context.deck
    if not deck.marks:
        return
    names = (say("remarked", noun=mark_name(m.name), remark=aside(m.symbol)) for m in deck.marks)
    yield say("cards-may-be-marked", marks=listed(names, "or"))
    for mark in deck.marks:
        bearers = Counter(card.plain_code for card in deck.pack() if mark.name in card.marks)
        if bearers:
            which = _bearers(context, mark, bearers)
            yield say("start-marked", cards=which, marked=marked([mark.name]))
    for group in dict.fromkeys(mark.group for mark in deck.marks):
        if (rivals := [mark_name(mark.name) for mark in deck.marks if mark.group == group])[1:]:
            yield say("marks-replace-each-other", marks=listed(rivals))
    if shown := [mark_name(mark.name) for mark in deck.marks if mark.shown]:
        yield say("marks-show-face-down", marks=listed(shown), n=len(shown))


def _bearers(context: Context, mark: Mark, bearers: Counter[str]) -> Message:
    """In the author's words, if those name all the cards that start with the mark."""
    deck = unmarked(context.deck)
    words = [
        word
        for key, spec in context.spec.deck.marks.items()
        for word in many(spec.cards) * (as_word(key) == mark.name)
    ]
    named = [mask for word in words for mask in meanings(deck, word).values()]
    if sum(any(mask >> kind & 1 for mask in named) for kind in pack_of(deck)) == bearers.total():
        return cards.pattern(context, words, which="every")
    if len(bearers) == len(deck.cards) and len(counts := set(bearers.values())) == 1:
        return say("so-many-of-every-card", n=counts.pop())
    return listed(counted(count, card_noun(deck.card(code))) for code, count in bearers.items())


def _ranks_and_suits(context: Context) -> Iterator[Message]:
    deck, spec = unmarked(context.deck), context.spec.deck
    ladder, usual = ([rank.name for rank in ranks] for ranks in (deck.ranks, RANKS))
    laddered = [suit for suit in deck.suits if not suit.ranks]
    if ladder in (usual, [*usual[1:], usual[0]]):
        yield say("aces-are-low" if ladder == usual else "aces-are-high")
    elif laddered and all(is_numbered(deck, suit) for suit in laddered):
        numbers = say("to", first="1", last=str(len(ladder)))
        yield say("the-ranks-are.in-suit", suit=listed(map(suit_name, laddered)), ranks=numbers)
    else:
        yield say("the-ranks-are", ranks=_ladder(deck.ranks))
    if set(deck.suits) != set(SUITS):
        names = listed(suit_title(deck, suit) for suit in deck.suits)
        yield say("the-suits-are", n=len(deck.suits), suits=names)
    for own in dict.fromkeys(suit.ranks for suit in deck.suits if suit.ranks):
        alike = listed(suit_name(suit) for suit in deck.suits if suit.ranks == own)
        yield say("the-ranks-are.in-suit", suit=alike, ranks=_ladder(own))
    yield from _across_suits(deck)
    named = [each for each in spec.cards or ["any"] if isinstance(each, str) or each.name is None]
    if _whole_packs(context):
        return
    if named != ["any"]:
        yield say("the-cards-are", cards=_inventory(deck))
        return
    if spec.suits is not None:
        yield from _copies(deck)
    if spec.without is not None:
        yield say("leave-out", cards=cards.pattern(context, many(spec.without), which="every"))


def _across_suits(deck: Deck) -> Iterator[Message]:
    """`regardless of suit` has exceptions, where a suit has ranks that the deck's ladder lacks."""
    for suit in deck.suits if deck.suits[1:] else ():
        shared = tuple(rank for rank in suit.ranks if rank in deck.ranks)
        if suit.ranks and not shared:
            yield say("no-rank-is-shared-with-other-suits", suit=suit_name(suit))
        elif suit.ranks and shared != suit.ranks:
            yield say("only-these-ranks-are-shared", suit=suit_name(suit), ranks=_ladder(shared))


def _ladder(ranks: tuple[Rank, ...]) -> Message:
    figures = [figure_of(rank) for rank in ranks]
    if len(ranks) > 3 and figures == [str(ranks[0].value + at) for at in range(len(ranks))]:
        return say("to", first=figures[0], last=figures[-1])
    return listed(rank_names(ranks))


def rank_names(ranks: tuple[Rank, ...]) -> tuple[Part, ...]:
    """Where one rank is known only by its figure, all numbers are given so."""
    has_figure = any(rank.name.isdigit() for rank in ranks)
    return tuple(
        figure_of(rank) if has_figure and figure_of(rank).isdigit() else rank_noun(rank)
        for rank in ranks
    )


def _copies(deck: Deck) -> Iterator[Message]:
    copies = Counter(pack_of(deck))
    by_suit = {suit_name(c.suit): copies[kind] for kind, c in enumerate(deck.cards) if c.suit}
    if len(set(by_suit.values())) > 1:
        shares = (say("often-in", often=_often(n), suit=suit) for suit, n in by_suit.items())
        yield say("each-rank-comes", shares=listed(shares))
    elif (count := max(by_suit.values())) != deck.packs:
        yield say("so-many-of-each-card", n=count)


def _often(count: int) -> Message:
    return say("so-often", n=count)


def _inventory(deck: Deck) -> Message:
    """`the ace to the nine of clubs, and the queen of spades (twice)`."""
    copies = Counter((card.suit, card.rank) for card in deck.pack())
    found = []
    for suit in deck.suits:
        held = {rank: copies[suit, rank] for rank in suit.ranks or deck.ranks}
        for count, same in groupby(held, held.__getitem__):
            ranks = [rank_noun(rank) for rank in same]
            key = "ranks-of-suit" + {1: "", 2: ".two"}.get(len(ranks), ".range")
            often = aside(_often(count)) if count > 1 else None
            if count:
                found.append(
                    say(key, first=ranks[0], last=ranks[-1], suit=suit_name(suit), often=often)
                )
    return all_joined(found)


def _specials(context: Context) -> Iterator[Message]:
    copies = Counter(card for card in unmarked(context.deck).pack() if isinstance(card, Special))
    if not copies:
        return
    kinds = [
        say("remarked", noun=counted(count, card_noun(card)), remark=aside(card.code))
        for card, count in copies.items()
    ]
    counts = list(copies.values())
    for start, end in _sentences(counts):
        yield say("there-are-special-cards", n=counts[start], cards=listed(kinds[start:end]))
    for card in copies:
        if card.colour and card.colour not in card.name.split():
            colour = colour_name(context.deck, card.colour)
            yield say("has-the-colour", noun=card_noun(card), colour=colour)
        if card.wild:
            yield say("has-the-power", card=a(card_noun(card)), power=_power(context, card))


def _sentences(counts: list[int]) -> Iterator[tuple[int, int]]:
    """Stretches of a long list of cards. Each ends where the number of copies changes."""
    start = 0
    while len(counts) - start > _MOST_SPECIALS:
        ends = range(start + _MOST_SPECIALS, start + 3, -1)
        end = next((at for at in ends if counts[at] != counts[at - 1]), ends[0])
        yield start, end
        start = end
    yield start, len(counts)


def _power(context: Context, card: Card) -> Message:
    remembers = remembering(context) >> context.deck.cards.index(card) & 1
    return say("is-wild-and-stands-for-one-card" if remembers else "is-wild", noun=card_noun(card))


def _values(deck: Deck) -> Message:
    ladders = ladders_of(deck) if any(card.rank for card in deck.cards) else ()
    ranks = dict.fromkeys(rank for ladder in ladders for rank in ladder)
    named = [(rank_noun(rank), rank.value) for rank in ranks if str(rank.value) != figure_of(rank)]
    specials = [card for card in deck.cards if isinstance(card, Special)]
    named += [(card_noun(card), card.value) for card in specials if card.value is not None]
    values = [say("card-counts", card=a(noun), n=value) for noun, value in named]
    worthless = dict.fromkeys(a(card_noun(c)) for c in deck.cards if value_of(c) is None)
    return say(
        f"when-cards-are-added-up{'' if values else '.plain'}",
        values=listed([*values[:1], *map(again, values[1:])]) if values else None,
        ranked=say_if(specials or worthless, "with-a-rank"),
        others=say("has-no-value", cards=listed(worthless, "or")) if worthless else None,
    )
