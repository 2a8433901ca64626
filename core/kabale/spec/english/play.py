"""The rules of play of one pile, in English."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.conditions import UNBOUNDED
from kabale.kernel.errors import listing
from kabale.kernel.tables import PileRules
from kabale.spec.compiler.context import Context, Site
from kabale.spec.english import cards, piles
from kabale.spec.english.conditions import condition
from kabale.spec.english.grammar import amount_of, counted
from kabale.spec.english.steps import steps
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardRuleSpec
from kabale.spec.models.piles import TakeSpec, UnitSpec


def pile_rules(context: Context, site: Site, rules: PileRules) -> Iterator[str]:
    """Sentences without their capital and stop, alike for piles whose rules are alike."""
    spec, role = site.spec, site.group.role
    for at, take in enumerate([spec, *many(spec.also)]):
        yield from _taking(context, take, "also " * (at > 0), role == "foundations")
    if not rules.accepts and role not in ("stock", "aside"):
        yield "no card may be played here"
    elif spec.empty == "none" and not spec.also and not spec.refill and role == "tableau":
        yield "a space is not filled"
    if rules.only.text:
        yield f"only {rules.only.text} may be played here"
    if rules.capacity < UNBOUNDED and rules.accepts:
        yield f"a pile holds at most {counted(rules.capacity, 'card')}"
    for unit in many(spec.unit):
        if unit != "none":
            yield _unit(context, unit, role == "foundations")
        elif role != "stock":
            yield "cards here never move again" if role == "foundations" else "no card may be taken"
    if spec.covered_by is not None:
        is_shaped = spec.covered_by == site.group.spec.covered_by
        over = piles.any_of(context, spec.covered_by if is_shaped else rules.covered_by)
        if is_shaped or rules.covered_by:
            yield f"a pile is out of play while {over} holds a card"
    if not spec.turn_up:
        yield "a face-down card stays face down"
    elif spec.face != "up" and spec.deal and role != "stock":
        yield "a face-down card is turned up as soon as nothing covers it"
    if spec.refill is not None:
        sources = ", or failing that from ".join(
            piles.any_of(context, w) for w in many(spec.refill)
        )
        yield f"a space is filled at once from {sources}"
    if spec.after_leave is not None:
        yield f"after a card is taken, {steps(context, spec.after_leave)}"


def _taking(context: Context, spec: TakeSpec, also: str, is_foundation: bool) -> Iterator[str]:
    terms = _terms(context, spec)
    ways = []
    if spec.build not in ("none", []):
        ways.append(f"you may {also}build {cards.card_rule(context, spec.build)}")
    if spec.empty != "none":
        card = cards.pattern(context, spec.empty)
        ways.append(f"an empty pile {also}{'starts with' if is_foundation else 'takes'} {card}")
    if spec.pair not in ("none", []):
        rule, away = cards.comparison(context, spec.pair), piles.any_of(context, spec.discard)
        ways.append(f"two cards that {rule} go to {away} when you play one on the other")
    if spec.swap not in ("none", []):
        rule = cards.comparison(context, spec.swap)
        ways.append(f"two cards that {rule} change places when you play one on the other")
    if ways and terms:
        yield f"{', and '.join(ways)}, but only {terms}"
    else:
        yield from reversed(ways) if is_foundation else ways
    if ways and spec.then is not None:
        yield f"after such a move, {steps(context, spec.then)}"


def _terms(context: Context, spec: TakeSpec) -> str:
    terms = []
    if spec.size is not None:
        terms.append(f"with {amount_of(spec.size, 'card')} at a time")
    if spec.run is not None:
        terms.append(f"with cards that run {cards.card_rule(context, spec.run)}")
    if spec.from_ is not None:
        terms.append(f"with a card from {piles.any_of(context, spec.from_)}")
    if spec.when is not None:
        terms.append(f"when {condition(context, spec.when)}")
    return listing(terms)


def _unit(context: Context, unit: str | UnitSpec, is_foundation: bool) -> str:
    if unit == "single":
        return f"the top card may be {'played back' if is_foundation else 'moved'}"
    anything = "any face-up card may be moved, with all the cards that lie on it"
    if isinstance(unit, str):
        return anything
    if unit.size == 1:
        text = "the top card may be moved"
    elif unit.given(*CardRuleSpec.model_fields):
        text = f"the top card, or a run built {cards.card_rule(context, unit)}, may be moved"
    else:
        text = anything + (", face-down ones included" if unit.face_down else "")
    terms = []
    if unit.size not in (None, 1) and unit.size is not None:
        terms.append(f"{amount_of(unit.size, 'card')} at a time")
    if unit.whole:
        terms.append("as a whole pile" if unit.whole == "pile" else "without splitting a run")
    if unit.keep:
        terms.append(f"if that leaves at least {counted(unit.keep, 'card')}")
    if unit.to is not None:
        terms.append(f"to {piles.any_of(context, unit.to)}")
    if unit.when is not None:
        terms.append(f"when {condition(context, unit.when)}")
    text += f", but only {listing(terms)}" if terms else ""
    if limit := context.plugged("limit", unit.limit):
        counts = "cards"
        if unit.limit_counts is not None:
            counts = f"stretches built {cards.card_rule(context, unit.limit_counts)}"
        text += f"; the number of {counts} that move together is at most {limit.text}"
    return text
