"""Phrases for card rules: how a pile is built, when two cards meet, and what makes a set."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import TypeVar

from kabale.kernel.messages import Message, Part, listed, say, say_if
from kabale.kernel.naming import rank_noun
from kabale.spec.compiler.card_words import (
    ranks_named,
    specials_named,
)
from kabale.spec.compiler.context import Context
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardRules, CardRuleSpec
from kabale.spec.models.piles import SetSpec
from kabale.spec.prose.cards import (
    matches,
    pattern,
    quality,
    relation_text,
    which_on_which,
    wrapping,
)
from kabale.spec.prose.grammar import CARD, a, amount_of, joined
from kabale.spec.prose.piles import Here
from kabale.spec.prose.plugin_words import plugin_text

Link = TypeVar("Link")


def card_rule(context: Context, spec: CardRules) -> Message:
    """How a pile is built: `down in alternating colours`."""
    if isinstance(spec, str) or spec == []:
        return say("with-any-card" if spec == "any" else "with-no-card")
    if isinstance(spec, list):
        rules = tuple(_each_rule(context, spec))
        return _chain(context, spec) or (say("rules-or", rules=rules) if rules[1:] else rules[0])
    if spec.model_fields_set <= {"order", "suit"} and (spec.order, spec.suit) == ("any", "same"):
        return say("with-any-of-the-suit")
    match, which = joined(matches(spec, "in", context)), which_on_which(context, spec)
    order = say_if(spec.order != "any", f"order-{spec.order}")
    is_paired = spec.cards is not None and spec.onto is not None
    is_paired |= bool(which) and not (order or match or spec.sum is not None)  # on any card
    is_plain = not (is_paired or spec.sum is not None or spec.relation)
    if is_paired:
        card, onto = (pattern(context, "any" if s is None else s) for s in (spec.cards, spec.onto))
    parts = {
        "order": order,
        "step": say_if(spec.step > 1, "by-steps", n=spec.step),
        "match": match or say_if(is_plain and spec.order not in ("any", "same"), "whatever-suit"),
        "ranks": say_if(is_plain and spec.order == "any" and match, "whatever-rank"),
        "sum": summing(spec, "so-that-they-add"),
        "wrap": wrapping(context, spec),
        "which": say("with-card-on", card=card, onto=onto)
        if is_paired
        else say_if(which, "where", clause=which),
        "relation": relation_text(context, spec, "so-that"),
    }
    return say("rule", **parts) if any(parts.values()) else say("with-any-card")


def _each_rule(context: Context, rules: list[CardRuleSpec]) -> Iterator[Message]:
    """Rules that each put one suit on another are said as one, if they make an order of suits."""
    for order, group in groupby(rules, lambda each: _suit_link(context, each) and each.order):
        same = list(group)
        links = [link for each in same if (link := _suit_link(context, each))]
        suits = _linked(links) or _linked(links[::-1])
        if not suits:
            yield from (card_rule(context, each) for each in same)
            continue
        is_circle = suits[0] == suits[-1]
        yield say(
            f"suit-by-suit{'.round' * is_circle}",
            ranks=say("order-same" if order == "same" else "whatever-rank"),
            suits=say("sequence", items=tuple(suits[:-1] if is_circle else suits)),
        )


def _suit_link(context: Context, rule: CardRuleSpec) -> tuple[Message, Message] | None:
    """The suit played on and the suit played, if that and an equal rank is all that it asks."""
    if not isinstance(rule, CardRuleSpec) or rule.order not in ("any", "same"):
        return None
    if rule.model_fields_set - {"order"} != {"onto", "cards"}:
        return None
    sides = [pattern(context, side or "none").get("noun") for side in (rule.onto, rule.cards)]
    suits = [
        each.get("suit")
        for each in sides
        if isinstance(each, Message) and each.key == "noun-of-suit"
    ]
    names = [each for each in suits if isinstance(each, Message)]
    return (names[0], names[1]) if len(names) == 2 else None


def _linked(links: Sequence[tuple[Link, Link]]) -> list[Link]:
    """What three links or more go through, if each starts where the one before it ends."""
    if len(links) < 3 or any(one[1] != other[0] for one, other in pairwise(links)):
        return []
    return [links[0][0], *(last for _, last in links)]


def _chain(context: Context, rules: list[CardRuleSpec]) -> Message | None:
    """`ace, two, four`, for rules that each put one rank on the rank of the rule before."""
    links = [
        [
            ranks_named(context.deck, word) if isinstance(word, str) else []
            for word in (r.onto, r.cards)
        ]
        for r in rules
        if isinstance(r, CardRuleSpec) and r.model_fields_set == {"onto", "cards"}
    ]
    if len(links) < len(rules) or any(len(ranks) != 1 for link in links for ranks in link):
        return None
    if not (order := _linked([(onto, card) for onto, card in links])):
        return None
    names = say("sequence", items=tuple(rank_noun(rank) for ranks in order for rank in ranks))
    return say("in-circle" if order[0] == order[-1] else "in-chain", ranks=names)


def kinship(context: Context, spec: SetSpec, has_ranks: bool = True) -> Message | None:
    """What every two cards of a set are to each other, to follow "must be"."""
    key = {
        "same": "all-of-one-rank" if has_ranks else "all-of-one-kind",
        "lower": "all-of-different-ranks",
        "higher": "all-of-different-ranks",
    }.get(spec.order, "all-ranks-apart")
    ranks = say_if(spec.order != "any", key, n=spec.step, wrap=wrapping(context, spec))
    return joined([ranks, *matches(spec, "all"), relation_text(context, spec, "such-that")])


def lone_card(context: Context, spec: SetSpec) -> Message:
    """The card that is a set by itself."""
    card = a(CARD) if spec.cards is None else pattern(context, spec.cards)
    return summing(spec, "that-counts", card=card) or card


def set_text(context: Context, spec: SetSpec, here: Here) -> Message:
    """`a set of exactly four cards of one rank, each a ten or a jack`."""
    if spec.size == 1:
        return say("by-itself", card=lone_card(context, spec))
    usual = say("two-or-more-cards") if spec.sum is None else say("any-number", noun=CARD)
    is_special = isinstance(spec.cards, str) and specials_named(context.deck, spec.cards)[0]
    each = None if spec.cards is None else quality(context, spec.cards, here)
    return say(
        "a-set",
        cards=usual if spec.size is None else amount_of(spec.size, CARD),
        likeness=kinship(context, spec, not is_special),
        sum=summing(spec, "that-add-up"),
        each=say_if(each, "each-being", quality=each),
    )


def comparison(context: Context, spec: CardRules) -> Message | None:
    """What two cards must be to meet, to follow "if". Nothing, if any two will do."""
    if isinstance(spec, str):
        return None
    if isinstance(spec, list):
        choices = tuple(filter(None, (comparison(context, each) for each in spec)))
        return say_if(choices and len(choices) == len(spec), "or-if", clauses=choices)
    wrap = wrapping(context, spec)
    order = say_if(spec.order != "any", f"two-order-{spec.order}", n=spec.step, wrap=wrap)
    both = joined([order, summing(spec, "two-add-up"), *matches(spec, "two")])
    own = [say_if(both, "the-two", are=both), which_on_which(context, spec)]
    return joined([*own, plugin_text(context, "relation", spec.relation)])


def summing(spec: CardRuleSpec, key: str, **args: Part) -> Message | None:
    return say(key, sums=listed(many(spec.sum), "or"), **args) if many(spec.sum) else None
