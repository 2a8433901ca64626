"""Patterns and card rules in English."""

from __future__ import annotations

from kabale.kernel.errors import listing
from kabale.spec.compiler.card_words import base_offset, meanings, ranks_named, suits_named
from kabale.spec.compiler.context import Context
from kabale.spec.english import piles
from kabale.spec.english.grammar import article, counted
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardRules, CardRuleSpec, FollowsSpec, Pattern, PatternSpec


def pattern(context: Context, spec: Pattern) -> str:
    """`a red king`, `any card`."""
    if isinstance(spec, list):
        return listing((pattern(context, each) for each in spec), "or") or "no card"
    if not isinstance(spec, PatternSpec):
        return _word(context, spec, None)
    kinds = [_word(context, word, "rank") for word in many(spec.rank)]
    suits = [suit.name for word in many(spec.suit) for suit in suits_named(context.deck, word)]
    text = listing(kinds, "or") or "a card"
    if spec.colour is not None:
        first, _, rest = text.partition(" ")
        text = (
            article(f"{listing(many(spec.colour), 'or')} {rest}") if first in ("a", "an") else text
        )
    if suits:
        lone = text == "a card" and len(suits) == 1 and suits[0].endswith("s")
        text = article(suits[0].removesuffix("s")) if lone else f"{text} of {listing(suits, 'or')}"
    clauses = [f"is {pattern(context, each)}" for each in spec.all or ()]
    if spec.follows:
        clauses.append(_follows(context, spec.follows))
    if spec.not_ is not None:
        refused = pattern(context, spec.not_).removeprefix("a card that is ")
        clauses.append(f"is not {refused}")
    return f"{text} that {listing(clauses)}" if clauses else text


def card_rule(context: Context, spec: CardRules) -> str:
    """How a pile is built: `down in alternating colours`."""
    if isinstance(spec, str):
        return "with any card"
    if isinstance(spec, list):
        return ", or ".join(card_rule(context, each) for each in spec)
    order = {
        "either": "up or down",
        "same": "with cards of the same rank",
        "lower": "with any lower card",
        "higher": "with any higher card",
        "any": "" if spec.sum is not None or spec.relation else "in any order",
    }.get(spec.order, spec.order)
    parts = [order, f"by {counted(spec.step, 'rank')}" if spec.step > 1 else ""]
    matches = [
        {"same": "in the same suit", "different": "in any other suit"}.get(spec.suit, ""),
        {"same": "in the same colour", "alternate": "in alternating colours"}.get(spec.colour, ""),
    ]
    plain = "regardless of suit" if spec.order in ("down", "up", "either") else ""
    parts.append(" and ".join(filter(None, matches)) or plain)
    if spec.sum is not None:
        parts.append(f"so that the two add up to {listing(map(str, many(spec.sum)), 'or')}")
    return " ".join(filter(None, parts)) + _provisos(context, spec)


def comparison(context: Context, spec: CardRules) -> str:
    """How two cards relate, to follow "that": `have the same rank`."""
    if isinstance(spec, str):
        return "are any two cards"
    if isinstance(spec, list):
        return ", or that ".join(comparison(context, each) for each in spec)
    apart = f"are {counted(spec.step, 'rank')} apart"
    parts = [
        {
            "same": "have the same rank",
            "either": apart,
            "down": f"{apart}, the moved card being the lower",
            "up": f"{apart}, the moved card being the higher",
            "any": "",
        }.get(spec.order, f"differ in rank, the moved card being the {spec.order}"),
        f"add up to {listing(map(str, many(spec.sum)), 'or')}" if spec.sum is not None else "",
        {"same": "have the same suit", "different": "differ in suit"}.get(spec.suit, ""),
        {"same": "have the same colour", "alternate": "differ in colour"}.get(spec.colour, ""),
    ]
    return (listing(filter(None, parts)) or "are any two cards") + _provisos(context, spec)


def _provisos(context: Context, spec: CardRuleSpec) -> str:
    ranks, notes = context.deck.ranks, []
    if spec.wrap:
        notes.append(f"{ranks[-1].name} and {ranks[0].name} are neighbours")
    if spec.cards is not None:
        notes.append(f"the card that is played must be {pattern(context, spec.cards)}")
    if spec.onto is not None:
        notes.append(f"the card that is played on must be {pattern(context, spec.onto)}")
    call = context.plugged("relation", spec.relation)
    return (f" where {call.text}" if call else "") + (f" ({'; '.join(notes)})" if notes else "")


def _follows(context: Context, spec: FollowsSpec) -> str:
    step = counted(spec.step, "rank")
    parts = [
        {
            "down": f"{step} lower than",
            "up": f"{step} higher than",
            "either": f"{step} away from",
            "same": "of the same rank as",
            "any": "",
        }.get(spec.order, f"{spec.order} than"),
        {"same": "of the same suit as", "different": "of another suit than"}.get(spec.suit, ""),
        {"same": "of the same colour as", "alternate": "of another colour than"}.get(
            spec.colour, ""
        ),
        f"worth {listing(map(str, many(spec.sum)), 'or')} together with" if spec.sum else "",
    ]
    which = "a card in" if spec.at == "anywhere" else f"the {spec.at} card of"
    relation = listing(filter(None, parts)) or "played after"
    return f"is {relation} {which} {piles.any_of(context, spec.pile)}{_provisos(context, spec)}"


def _word(context: Context, word: str, reading: str | None) -> str:
    deck = context.deck
    if word in ("any", "none"):
        return "any card" if word == "any" else "no card"
    if (distance := base_offset(word)) is not None:
        if distance == 0:
            return "a card of the base rank"
        side = "above" if distance > 0 else "below"
        return f"a card {counted(abs(distance), 'rank')} {side} the base rank"
    reading = reading or next(iter(meanings(deck, word)), "")
    if reading == "rank" and (ranks := ranks_named(deck, word)):
        return (
            f"a card from {ranks[0].name} to {ranks[-1].name}"
            if ranks[1:]
            else article(ranks[0].name)
        )
    if reading == "suit":
        return pattern(context, PatternSpec.model_construct(suit=word))
    if reading == "colour":
        return article(f"{word} card")
    card = deck.cards[deck._kinds[word]] if word in deck._kinds else None
    if card and card.rank and card.suit:
        return f"the {card.rank.name} of {card.suit.name}"
    return "a joker"
