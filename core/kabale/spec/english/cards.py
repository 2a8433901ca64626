"""Patterns and card rules in English."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from kabale.kernel.cards import Card, Deck, name_of
from kabale.kernel.errors import listing
from kabale.kernel.internal import kinds_of, pack_of
from kabale.spec.compiler.card_words import (
    base_offset,
    colours_of,
    range_named,
    ranks_named,
    specials_named,
    suits_named,
)
from kabale.spec.compiler.context import Context
from kabale.spec.english import piles
from kabale.spec.english.grammar import amount_of, article, counted, joined, spaced
from kabale.spec.english.piles import ANYWHERE, Here
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardRules, CardRuleSpec, FollowsSpec, Pattern, PatternSpec
from kabale.spec.models.piles import SetSpec

Which = Literal["a", "every"]


def pattern(context: Context, spec: Pattern, here: Here = ANYWHERE, which: Which = "a") -> str:
    """`a red king` or `any card`; `every red king`."""
    either = "or" if which == "a" else "and"
    if isinstance(spec, list) and spec and all(map(_is_quality, spec)):
        return f"{_determined('card', which)} that is {quality(context, spec, here)}"
    if isinstance(spec, list):
        return joined((pattern(context, each, here, which) for each in spec), either) or "no card"
    if not isinstance(spec, PatternSpec):
        return _word(context, spec, which)
    suits = [suit.name for word in many(spec.suit) for suit in suits_named(context.deck, word)]
    kinds = [_rank(context, word) for word in many(spec.rank)]
    if not kinds and suits and all(suit.endswith("s") for suit in suits):
        kinds, suits = [suit[:-1] for suit in suits], []
    colours = listing(many(spec.colour), "or")
    heads = [spaced(colours, kind) for kind in kinds or ["card"]]
    if any(" " in kind for kind in kinds):
        text = listing((_determined(head, which) for head in heads), either)
    else:
        text = _determined(listing(heads, either), which)
    text += f" of {listing(suits, 'or')}" if suits else ""
    qualities = _qualities(context, spec, here)
    return f"{text} that is {joined(qualities)}" if qualities else text


def quality(context: Context, spec: Pattern, here: Here = ANYWHERE) -> str:
    """What a card is, to follow "is": `a king`, `of the same rank as ...`."""
    if isinstance(spec, list) and (other := _rank_or_suit_of(context, spec, here)):
        return f"of the same rank or suit as {other}"
    if isinstance(spec, list) and spec:
        return joined((quality(context, each, here) for each in spec), "or")
    if isinstance(spec, PatternSpec) and _is_quality(spec):
        return joined(_qualities(context, spec, here)) or "any card"
    return pattern(context, spec, here)


def _rank_or_suit_of(context: Context, spec: Sequence[Pattern], here: Here) -> str:
    """The card that must be matched, where a choice of two is just its rank or its suit."""
    if len(spec) != 2:
        return ""
    rank, suit = sorted(quality(context, each, here) for each in spec)
    other = rank.removeprefix("of the same rank as ")
    return other if other != rank and suit == f"of the same suit as {other}" else ""


def ruled_out(context: Context, spec: Pattern, here: Here) -> list[str]:
    """Each thing that a card must not be."""
    return [
        _follows(context, each.follows, here, denied=True)
        if isinstance(each, PatternSpec) and each.follows and len(each.model_fields_set) == 1
        else quality(context, each, here)
        for each in many(spec)
    ] or ["no card"]


def _is_quality(spec: Pattern) -> bool:
    return isinstance(spec, PatternSpec) and not (spec.rank or spec.suit or spec.colour)


def card_name(card: Card) -> str:
    return f"the {name_of(card)}" if card.rank else article(name_of(card))


def card_rule(context: Context, spec: CardRules) -> str:
    """How a pile is built: `down in alternating colours`."""
    if isinstance(spec, str):
        return "with any card" if spec == "any" else "with no card"
    if isinstance(spec, list):
        if chain := _chain(context, spec):
            return f"in the order {chain}"
        return ", or ".join(card_rule(context, each) for each in spec) or "with no card"
    order = {
        "either": "up or down",
        "same": "with cards of the same rank",
        "lower": "down by any number of ranks",
        "higher": "up by any number of ranks",
        "any": "",
    }.get(spec.order, spec.order)
    matches = [
        {"same": "in the same suit", "different": "in any suit but the same"}.get(spec.suit, ""),
        {"same": "in the same colour", "alternate": "in alternating colours"}.get(spec.colour, ""),
    ]
    match, which = joined(matches), _which_on_which(context, spec)
    if spec.model_fields_set <= {"order", "suit"} and (spec.order, spec.suit) == ("any", "same"):
        return "with any card of the same suit"
    is_paired = spec.cards is not None and spec.onto is not None
    is_plain = not (is_paired or spec.sum is not None or spec.relation)
    is_bare = bool(which) and not (order or match or is_paired or spec.sum is not None)
    text = spaced(
        "with any card" if is_bare else order,
        f"by {counted(spec.step, 'rank')} at a time" if spec.step > 1 else "",
        match or "regardless of suit" * (is_plain and spec.order not in ("any", "same")),
        "regardless of rank" * (is_plain and spec.order == "any" and bool(match)),
        f"so that the two cards add up to {_sums(spec)}" if spec.sum is not None else "",
        _wrapping(context, spec),
        f"with {pattern(context, spec.cards or 'none')} on {pattern(context, spec.onto or 'none')}"
        if is_paired
        else which and f"where {which}",
        _relation(context, spec, "so that"),
    )
    return text or "with any card"


def _chain(context: Context, rules: list[CardRuleSpec]) -> str:
    """`ace, two, four`, for rules that each put one rank on the rank of the rule before."""
    links = [
        [
            ranks_named(context.deck, word) if isinstance(word, str) else []
            for word in (r.onto, r.cards)
        ]
        for r in rules
        if isinstance(r, CardRuleSpec) and r.model_fields_set == {"onto", "cards"}
    ]
    if len(links) < max(len(rules), 3) or any(len(ranks) != 1 for link in links for ranks in link):
        return ""
    order = [links[0][0], *(card for _, card in links)]
    if order[:-1] != [onto for onto, _ in links]:
        return ""
    names = ", ".join(rank.name for ranks in order for rank in ranks)
    return f"{names} and so on round, regardless of suit" if order[0] == order[-1] else names


def kinship(context: Context, spec: SetSpec) -> str:
    """What every two cards of a set are to each other, to follow "must be"."""
    apart = f"{counted(spec.step, 'rank')} apart"
    ranks = {"same": "of one rank", "any": "", "down": apart, "up": apart, "either": apart}
    return joined(
        [
            spaced(ranks.get(spec.order, "of different ranks"), _wrapping(context, spec)),
            {"same": "of one suit", "different": "of different suits"}.get(spec.suit, ""),
            {"same": "of one colour", "alternate": "of different colours"}.get(spec.colour, ""),
            _relation(context, spec, "such that"),
        ]
    )


def lone_card(context: Context, spec: SetSpec) -> str:
    """The card that is a set by itself."""
    card = "a card" if spec.cards is None else pattern(context, spec.cards)
    return card if spec.sum is None else f"{card} that counts {_sums(spec)}"


def set_text(context: Context, spec: SetSpec, here: Here) -> str:
    """`a set of exactly four cards of one rank, each a ten or a jack`."""
    if spec.size == 1:
        return f"{lone_card(context, spec)} by itself"
    size = "two or more cards" if spec.sum is None else "any number of cards"
    likeness = kinship(context, spec)
    if isinstance(spec.cards, str) and specials_named(context.deck, spec.cards)[0]:
        likeness = likeness.replace("of one rank", "of one kind")  # they have no rank
    text = spaced("a set of", size if spec.size is None else amount_of(spec.size, "card"), likeness)
    text += "" if spec.sum is None else f" that add up to {_sums(spec)}"
    return text if spec.cards is None else f"{text}, each {quality(context, spec.cards, here)}"


def comparison(context: Context, spec: CardRules) -> str:
    """What two cards must be to meet, to follow "if". Nothing, if any two will do."""
    if isinstance(spec, str):
        return ""
    if isinstance(spec, list):
        choices = [comparison(context, each) for each in spec]
        return ", or if ".join(choices) if all(choices) else ""
    ranks = counted(spec.step, "rank")
    order = {
        "same": "have the same rank",
        "either": f"are {ranks} apart",
        "down": f"are {ranks} apart with the lower played on the higher",
        "up": f"are {ranks} apart with the higher played on the lower",
        "any": "",
    }.get(spec.order, f"differ in rank, the card played being the {spec.order}")
    both = joined(
        [
            spaced(order, _wrapping(context, spec)),
            f"add up to {_sums(spec)}" if spec.sum is not None else "",
            {"same": "have the same suit", "different": "differ in suit"}.get(spec.suit, ""),
            {"same": "have the same colour", "alternate": "differ in colour"}.get(spec.colour, ""),
        ]
    )
    which = _which_on_which(context, spec)
    return joined([both and f"the two {both}", which, _relation(context, spec)])


def _sums(spec: CardRuleSpec) -> str:
    return listing(map(str, many(spec.sum)), "or")


def _wrapping(context: Context, spec: CardRuleSpec) -> str:
    low, high = context.deck.ranks[0].name, context.deck.ranks[-1].name
    if any(suit.ranks for suit in context.deck.suits):
        low, high = "the lowest rank", "the highest rank"
    ways = {"down": f"from {low} to {high}", "up": f"from {high} to {low}"}
    return f"(wrapping {ways.get(spec.order, f'between {high} and {low}')})" if spec.wrap else ""


def _which_on_which(context: Context, spec: CardRuleSpec) -> str:
    card, onto = (side is not None and quality(context, side) for side in (spec.cards, spec.onto))
    if card and card == onto:
        return f"each is {card}"
    return joined(
        [f"the card played is {card}" * bool(card), f"the card played on is {onto}" * bool(onto)]
    )


def _relation(context: Context, spec: CardRuleSpec, link: str = "") -> str:
    call = context.plugged("relation", spec.relation)
    return spaced(link, call.text) if call else ""


def _qualities(context: Context, spec: PatternSpec, here: Here) -> list[str]:
    found = [quality(context, each, here) for each in spec.all or ()]
    if spec.follows:
        found.append(_follows(context, spec.follows, here))
    if spec.not_ is not None:
        first, *others = ruled_out(context, spec.not_, here)
        found.append(" nor ".join([f"neither {first}", *others]) if others else f"not {first}")
    return found


def _follows(context: Context, spec: FollowsSpec, here: Here, denied: bool = False) -> str:
    """The first likeness names the other card, and the rest take it as read."""
    step = counted(spec.step, "rank")
    likenesses = [
        {"same": ("of the same suit", "as"), "different": ("of a different suit", "from")}.get(
            spec.suit
        ),
        {"same": ("of the same colour", "as"), "alternate": ("of a different colour", "from")}.get(
            spec.colour
        ),
        {
            "down": (f"{step} lower", "than"),
            "up": (f"{step} higher", "than"),
            "either": (f"{step} higher or lower", "than"),
            "same": ("of the same rank", "as"),
            "lower": ("lower in rank", "than"),
            "higher": ("higher in rank", "than"),
        }.get(spec.order),
        None if spec.sum is None else (f"worth {_sums(spec)} together", "with"),
    ]
    if (spec.suit, spec.order) == ("same", "same"):
        likenesses = [("of the same rank and suit", "as"), likenesses[1], likenesses[3]]
    (first, link), *rest = [each for each in likenesses if each] or [("played", "after")]
    if spec.at == "top":
        other = piles.top_of(context, spec.pile, here, denied)
    else:
        which = {
            "anywhere": f"{'any' if denied else 'a'} card in",
            "level": "the card at the same height in",
        }.get(spec.at, "the bottom card of")
        other = f"{which} {(piles.whichever if denied else piles.any_of)(context, spec.pile, here)}"
    limited = _which_on_which(context, spec)
    return spaced(
        listing([f"{first} {link} {other}", *(text for text, _ in rest)]),
        _wrapping(context, spec),
        limited and f"(where {limited})",
        _relation(context, spec, "where"),
    )


def _determined(noun: str, which: Which) -> str:
    return article(noun) if which == "a" else f"{which} {noun}"


def _rank(context: Context, word: str) -> str:
    """A noun for the cards of a rank, or of a range of ranks."""
    distance = base_offset(word)
    if distance == 0:
        return "card of the base rank"
    if distance:
        side = "above" if distance > 0 else "below"
        return f"card {counted(abs(distance), 'rank')} {side} the base rank"
    ranks = ranks_named(context.deck, word)
    if len(ranks) > 1:
        return f"card from {ranks[0].name} to {ranks[-1].name}"
    return ranks[0].name if ranks else word


def _word(context: Context, word: str, which: Which) -> str:
    deck = context.deck
    if word in ("any", "none"):
        return "no card" if word == "none" else "any card" if which == "a" else "every card"
    if base_offset(word) is not None or ranks_named(deck, word):
        return _determined(_rank(context, word), which)
    if suits_named(deck, word):
        return pattern(context, PatternSpec.model_construct(suit=word), which=which)
    if word in colours_of(deck):
        return _determined(f"{word} card", which)
    if word not in kinds_of(deck) and (noun := specials_named(deck, word)[0]):
        return _determined(noun, which)
    copies = pack_of(deck).count(kinds_of(deck)[word]) if word in kinds_of(deck) else deck.packs
    if word not in kinds_of(deck) and context.spec.deck.given("cards", "without"):
        deck = Deck(deck.ranks, deck.suits)  # the card may be one that is left out
    if word not in kinds_of(deck):
        between = range_named(deck, word)
        span = f"card from {card_name(between[0])} to {card_name(between[-1])}" if between else word
        return _determined(span, which)
    card = deck.cards[kinds_of(deck)[word]]
    return card_name(card) if copies == 1 and card.rank else _determined(name_of(card), which)
