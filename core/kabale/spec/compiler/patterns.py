"""Patterns become tests of a card, and card rules become relations."""

from __future__ import annotations

from kabale.kernel.analysis.passing import fixed_mask
from kabale.kernel.card_rules import CardRule, Part, Relation, kinds_in, mask_of
from kabale.kernel.cards import ladders_of
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import demands_of
from kabale.kernel.ir.conditions import ALWAYS, NEVER, CardAtBase, CardIn, Follows, Place, Test
from kabale.kernel.ir.logic import all_of, any_of, none_of
from kabale.kernel.messages import say
from kabale.spec.compiler.card_words import base_offset, cards_named
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.selection import select
from kabale.spec.compiler.vocabulary import plugged
from kabale.spec.doubts import Doubt, adding
from kabale.spec.models.base import Model, many
from kabale.spec.models.cards import CardRules, CardRuleSpec, Pattern, PatternSpec


def compile_pattern(context: Context, pattern: Pattern | None, scope: Scope) -> Test:
    """No pattern is any card."""
    if pattern is None:
        return ALWAYS
    if isinstance(pattern, list):
        return any_of(*(compile_pattern(context, each, scope) for each in pattern))
    if isinstance(pattern, PatternSpec):
        return all_of(*_pattern_parts(context, pattern, scope))
    return {"any": ALWAYS, "none": NEVER}.get(pattern) or _word(context, pattern, None)


def _pattern_parts(context: Context, pattern: PatternSpec, scope: Scope) -> list[Test]:
    parts = [
        any_of(*(_word(context, word, reading) for word in many(getattr(pattern, reading))))
        for reading in pattern.given("rank", "suit", "colour", "mark")
    ]
    parts += [compile_pattern(context, each, scope) for each in pattern.all or ()]
    if follows := pattern.follows:
        piles = select(context, follows.pile, scope)
        relation = compile_relation(context, follows)
        if follows.at == "level" and not scope.judging:
            context.fault(follows.spot_of("at"), "level is for the rules that make a move legal")
        parts.append(
            Follows(relation, piles, Place[follows.at.upper()]) if piles and relation else NEVER
        )
    if pattern.not_ is not None:
        parts.append(none_of(compile_pattern(context, pattern.not_, scope)))
    return parts


def _word(context: Context, word: str, reading: str | None) -> Test:
    distance = base_offset(word) if reading in (None, "rank") else None
    if distance is None:
        return CardIn(cards_named(context, word, reading))
    context.uses_base = True
    deck = context.deck
    context.spend(len(deck.cards) // 8)
    by_rank = dict.fromkeys(deck.ranks, 0)
    for kind, card in enumerate(deck.cards):
        if card.rank and card.rank in by_rank:
            by_rank[card.rank] |= 1 << kind
    masks = list(by_rank.values())
    return CardAtBase(tuple(masks[(base + distance) % len(masks)] for base in range(len(masks))))


def compile_relation(context: Context, rules: CardRules | None) -> Relation | None:
    """The relation of a card rule, or None for `none`."""
    if rules is None or rules == "none" or rules == []:
        return None
    if id(rules) not in context.relations:
        context.relations[id(rules)] = _relation(context, rules)
    return context.relations[id(rules)]


def _relation(context: Context, rules: CardRules) -> Relation:
    deck = context.deck
    context.spend(len(deck.cards) + sum(len(each) ** 2 for each in ladders_of(deck)) // 32)
    if isinstance(rules, str):
        return Relation.of(deck, [])
    if not isinstance(rules, list):
        relation = Relation.of(deck, rule_parts(context, rules))
        if not any(relation.rows):
            _doubt_unmet(context, rules)
        return relation
    choices = [_relation(context, rule) for rule in rules]
    if len(choices) == 1:
        return choices[0]
    rows = [0] * len(deck.cards)
    for choice in choices:
        rows = [row | other for row, other in zip(rows, choice.rows, strict=True)]
    fault = say("fault-rule", rule=context.mention("card rule", rules))
    return Relation.of(deck, [Part(tuple(rows), fault, fault)])


def _doubt_unmet(context: Context, rule: CardRuleSpec) -> None:
    """A role's default is nobody's slip, and `onto: none` says that nothing is meant to fit."""
    if rule.as_written() and "none" not in (rule.cards, rule.onto):
        cause = (
            "no two cards of this deck can meet this card rule; drop one of its demands, "
            "or write none in its place if that is meant"
        )
        context.doubt(rule, Doubt(rule.spot_of(), cause, adding(rule, "onto", "none")))


def rule_parts(context: Context, rule: CardRuleSpec) -> list[Part]:
    deck = context.deck
    if rule.order not in ("down", "up", "either"):
        for key in ("step", "wrap"):
            if getattr(rule, key) != CardRuleSpec.model_fields[key].default:
                context.fault(rule.spot_of(key), f"{key} needs the order down, up or either")
    sums = tuple(many(rule.sum))
    context.uses_sums |= bool(sums)
    core = CardRule(deck, rule.order, rule.step, rule.wrap, rule.colour, rule.suit, sums)
    parts = demands_of(core)
    if rule.cards is not None:
        fault = say("fault-cards", card=context.mention("pattern", rule.cards))
        parts.append(Part((fixed_cards(context, rule, "cards"),) * len(deck.cards), fault, fault))
    if rule.onto is not None:
        fault = say("fault-onto", card=context.mention("pattern", rule.onto))
        onto = set(kinds_in(fixed_cards(context, rule, "onto")))
        everything = (1 << len(deck.cards)) - 1
        rows = tuple(everything if kind in onto else 0 for kind in range(len(deck.cards)))
        parts.append(Part(rows, fault, fault))
    if call := plugged(context, "relation", rule.relation):
        context.spend(len(deck.cards) ** 2 // 16)
        try:
            rows = tuple(
                mask_of(kind for kind, card in enumerate(deck.cards) if call.answer(card, under))
                for under in deck.cards
            )
            fault = say("fault-relation", clause=context.mention("relation", rule.relation))
            parts.append(Part(rows, fault, fault))
        except KabaleError as error:
            context.fault(rule.spot_of("relation"), str(error))
    return parts


def fixed_cards(context: Context, rule: Model, key: str) -> int:
    mask = fixed_mask(compile_pattern(context, getattr(rule, key), Scope()))
    if mask is None:
        context.fault(rule.spot_of(key), f"{key} cannot depend on the position; use when for that")
    return (mask or 0) & (1 << len(context.deck.cards)) - 1
