"""Phrases for patterns, and the parts that a pattern's `follows` shares with a card rule."""

from __future__ import annotations

from typing import Literal

from kabale.kernel.cards import MARK_SIGN, Card, Deck
from kabale.kernel.internal import kinds_of, pack_of
from kabale.kernel.marks import unmarked
from kabale.kernel.messages import Message, listed, say, say_if
from kabale.kernel.naming import card_noun, colour_name, marked, rank_noun, special_noun, suit_name
from kabale.spec.compiler.card_words import (
    base_offset,
    colours_of,
    marks_named,
    range_named,
    ranks_named,
    specials_named,
    suits_named,
)
from kabale.spec.compiler.context import Context
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardRuleSpec, FollowsSpec, Pattern, PatternSpec
from kabale.spec.prose import piles
from kabale.spec.prose.grammar import CARD, a, all_joined, aside, joined, such
from kabale.spec.prose.piles import ANYWHERE, Here
from kabale.spec.prose.plugin_words import plugin_text

Which = Literal["a", "every"]  # the determiners' messages

ANY_CARD, NO_CARD = say("any-card"), say("no", noun=CARD)


def pattern(context: Context, spec: Pattern, here: Here = ANYWHERE, which: Which = "a") -> Message:
    """`a red king` or `any card`; `every red king`."""
    either = "or" if which == "a" else "and"
    if isinstance(spec, list) and spec and all(map(_is_quality, spec)):
        return say("that-is", card=say(which, noun=CARD), quality=quality(context, spec, here))
    if isinstance(spec, list):
        return joined((pattern(context, each, here, which) for each in spec), either) or NO_CARD
    if not isinstance(spec, PatternSpec):
        return _word(context, spec, which)
    deck = context.deck
    suits = [suit_name(suit) for word in many(spec.suit) for suit in suits_named(deck, word)]
    kinds = [_rank(context, word) for word in many(spec.rank)]
    if not kinds:
        kinds, suits = [say("noun-of-suit", suit=suit) for suit in suits] or [CARD], []
    colours = [colour_name(deck, word) for word in many(spec.colour)]
    kinds = [such(colour, kind) for kind in kinds for colour in colours] or kinds
    card = listed((say(which, noun=kind) for kind in kinds), either)
    if suits:
        card = say("of-suits", card=card, suits=listed(suits, "or"))
    qualities = joined(_qualities(context, spec, here))
    return say("that-is", card=card, quality=qualities) if qualities else card


def quality(context: Context, spec: Pattern, here: Here = ANYWHERE) -> Message:
    """What a card is, to follow "is": `a king`, `of the same rank as ...`."""
    if isinstance(spec, list) and spec:
        choices = [quality(context, each, here) for each in spec]
        keys, others = sorted(each.key for each in choices), {c.get("other") for c in choices}
        if keys == ["like-order-same", "like-suit-same"] and len(others) == 1:
            return say("like-rank-or-suit", other=others.pop())
        return all_joined(choices, "or")
    if isinstance(spec, str) and marks_named(context.deck, spec):
        return _marked(context, spec)
    if isinstance(spec, PatternSpec) and _is_quality(spec):
        return joined(_qualities(context, spec, here)) or ANY_CARD
    return pattern(context, spec, here)


def ruled_out(context: Context, spec: Pattern, here: Here) -> list[Message]:
    """Each thing that a card must not be."""
    return [
        _follows(context, each.follows, here, denied=True)
        if isinstance(each, PatternSpec) and each.follows and len(each.model_fields_set) == 1
        else quality(context, each, here)
        for each in many(spec)
    ] or [NO_CARD]


def _is_quality(spec: Pattern) -> bool:
    return isinstance(spec, PatternSpec) and not (spec.rank or spec.suit or spec.colour)


def card_name(card: Card) -> Message:
    return say("the-card", card=card_noun(card)) if card.rank else a(card_noun(card))


def matches(spec: CardRuleSpec, prefix: str, context: Context | None = None) -> list[Message]:
    """What the rule asks of suits and colours, by the messages that start so.

    With a context, colours are said to alternate only if its deck has no third.
    """
    colours = {card.colour for card in context.deck.cards} - {None} if context else ()
    is_other = spec.colour == "alternate" and len(colours) > 2
    asked = ("suit", spec.suit), ("colour", "other" if is_other else spec.colour)
    return [say(f"{prefix}-{trait}-{word}") for trait, word in asked if word != "any"]


def wrapping(context: Context, spec: CardRuleSpec) -> Message | None:
    if not spec.wrap:
        return None
    low, high = rank_noun(context.deck.ranks[0]), rank_noun(context.deck.ranks[-1])
    if any(suit.ranks for suit in context.deck.suits):
        low, high = say("the-lowest-rank"), say("the-highest-rank")
    first, last = (low, high) if spec.order == "down" else (high, low)
    way = say("from-to" if spec.order in ("up", "down") else "either-way", first=first, last=last)
    return aside(say("wrapping", way=way))


def which_on_which(context: Context, spec: CardRuleSpec) -> Message | None:
    card, onto = (None if s is None else quality(context, s) for s in (spec.cards, spec.onto))
    if card and card == onto:
        return say("each-is", quality=card)
    sides = (card, "the-card-played"), (onto, "the-card-played-on")
    return joined(say_if(side, "is", subject=say(key), value=side) for side, key in sides)


def relation_text(context: Context, spec: CardRuleSpec, link: str) -> Message | None:
    clause = plugin_text(context, "relation", spec.relation)
    return say_if(clause, link, clause=clause)


def _qualities(context: Context, spec: PatternSpec, here: Here) -> list[Message]:
    found = [quality(context, each, here) for each in spec.all or ()]
    if marks := [_marked(context, word) for word in many(spec.mark)]:
        found.insert(0, listed(marks, "or"))
    if spec.follows:
        found.append(_follows(context, spec.follows, here))
    if spec.not_ is not None:
        others = tuple(ruled_out(context, spec.not_, here))
        found.append(say("neither" if others[1:] else "not", qualities=others))
    return found


def _follows(context: Context, spec: FollowsSpec, here: Here, denied: bool = False) -> Message:
    """The first likeness names the other card, and the rest take it as read."""
    keys = [each.key for each in matches(spec, "like")]
    if (spec.suit, spec.order) == ("same", "same"):
        keys[0] = "like-rank-and-suit"
    elif spec.order != "any":
        keys.append(f"like-order-{spec.order}")
    first, *rest = [*keys, *["like-sum"] * bool(many(spec.sum))] or ["like-any"]
    if spec.at == "top":
        other = piles.top_of(context, spec.pile, here, denied)
    else:
        pile = (piles.whichever if denied else piles.any_of)(context, spec.pile, here)
        card = say("any" if denied else "a", noun=CARD)
        other = say(f"card-at-{spec.at}", pile=pile, card=card if spec.at == "anywhere" else None)

    def likeness(key: str, other: Message | None) -> Message:
        sums = listed(many(spec.sum), "or") if key.startswith("like-sum") else None
        return say(key, other=other, n=spec.step, sums=sums)

    whole = listed([likeness(first, other), *(likeness(f"{key}.again", None) for key in rest)])
    limited = which_on_which(context, spec)
    more = {
        "wrap": wrapping(context, spec),
        "which": aside(say_if(limited, "where", clause=limited)),
        "relation": relation_text(context, spec, "where"),
    }
    return say("rule", order=whole, **more) if any(more.values()) else whole


def _rank(context: Context, word: str) -> Message:
    """A noun for the cards of a rank, or of a range of ranks."""
    if (distance := base_offset(word)) is not None:
        side = "above" if distance > 0 else "below" if distance else "of"
        return _cards_that(say(f"{side}-base-rank", n=abs(distance)))
    ranks = [rank_noun(rank) for rank in ranks_named(context.deck, word)]
    if len(ranks) > 1:
        return _cards_that(say("from-to", first=ranks[0], last=ranks[-1]))
    return ranks[0] if ranks else say("rank-coded", code=word)


def _cards_that(rest: Message) -> Message:
    return say("noun-with", noun=CARD, rest=rest)


def is_mark(context: Context, spec: Pattern | None) -> bool:
    """Whether the pattern is just the names of marks."""
    words = many(spec)
    return bool(words) and all(isinstance(w, str) and marks_named(context.deck, w) for w in words)


def is_shown_mark(context: Context, spec: Pattern) -> bool:
    words = many(spec) if is_mark(context, spec) else []
    return any(mark.shown for word in words for mark in marks_named(context.deck, word))


def _marked(context: Context, word: str) -> Message:
    is_name = any(mark.name == word for mark in context.deck.marks)
    return marked([word]) if is_name else say("marked.anyhow")


def _word(context: Context, word: str, which: Which) -> Message:
    deck, (others, sign, last) = unmarked(context.deck), word.rpartition(MARK_SIGN)
    if marks_named(context.deck, last):
        if sign:
            return say(
                "remarked", noun=_word(context, others, which), remark=_marked(context, last)
            )
        if (bearing := _marked(context, last)).key != "marked":
            return say(which, noun=such(say("marked-adjective"), CARD))
        return say(which, noun=_cards_that(bearing))
    if word in ("any", "none"):
        return NO_CARD if word == "none" else ANY_CARD if which == "a" else say(which, noun=CARD)
    if base_offset(word) is not None or ranks_named(deck, word):
        return say(which, noun=_rank(context, word))
    if suits_named(deck, word):
        return pattern(context, PatternSpec.model_construct(suit=word), which=which)
    if word in colours_of(deck):
        return say(which, noun=such(colour_name(deck, word), CARD))
    if word not in kinds_of(deck) and (noun := specials_named(deck, word)[0]):
        return say(which, noun=special_noun(noun))
    copies = pack_of(deck).count(kinds_of(deck)[word]) if word in kinds_of(deck) else deck.packs
    if word not in kinds_of(deck) and context.spec.deck.given("cards", "without"):
        deck = Deck(deck.ranks, deck.suits)  # the card may be one that is left out
    if word not in kinds_of(deck):
        if not (between := range_named(deck, word)):
            return say(which, noun=say("rank-coded", code=word))
        span = say("from-to", first=card_name(between[0]), last=card_name(between[-1]))
        return say(which, noun=_cards_that(span))
    card = deck.cards[kinds_of(deck)[word]]
    return card_name(card) if copies == 1 and card.rank else say(which, noun=card_noun(card))
