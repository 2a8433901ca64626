"""The sets of cards that a pile takes, and what choices share with them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from kabale.kernel.analysis.selections import choices_by_size
from kabale.kernel.card_rules import Relation, mask_of
from kabale.kernel.ir.conditions import ALWAYS, CardIn
from kabale.kernel.ir.logic import all_of
from kabale.kernel.ir.operands import UNBOUNDED
from kabale.kernel.ir.tables import MAX_SETS, Accept, Check, Choose, Collect, Tables
from kabale.kernel.messages import say
from kabale.spec.compiler.amounts import card_values
from kabale.spec.compiler.conditions import compile_checks
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.patterns import compile_pattern, rule_parts
from kabale.spec.compiler.selection import select_fixed
from kabale.spec.compiler.steps import compile_steps
from kabale.spec.models.base import many
from kabale.spec.models.piles import SetSpec, TakeSpec
from kabale.spec.sugar.conditions import bounds


def compile_sets(context: Context) -> Iterator[Collect]:
    for at, site in enumerate(context.sites):
        for take, key in site.keyed_ways:
            for spec in many(take.set):
                way = _way(context, at, take, spec, key)
                if way.most > 1:
                    yield replace(way, least=max(way.least, 2))


def lone_cards(context: Context, at: int, take: TakeSpec, plain: Accept) -> Iterator[Accept]:
    """A set of one card is an ordinary move, which the pile takes whatever lies on it."""
    for spec in many(take.set):
        way = _way(context, at, take, spec, plain.key)
        fits = (card for card, value in enumerate(way.values) if value in (way.totals or (0,)))
        if way.least <= 1 and (cards := mask_of(fits)):
            text = say(
                "is", subject=say("the-card-played"), value=context.mention("lone card", spec)
            )
            lone = Check(all_of(CardIn(cards), way.cards.test), text)
            yield replace(
                plain,
                sources=frozenset(way.sources) - {at},
                least=1,
                most=1,
                empty=Check(ALWAYS),
                build=Relation.of(context.deck, []),
                when=(lone, *plain.when),
            )


def check_choices(context: Context, tables: Tables) -> None:
    """Refuse sets and choices that a position could offer in too many ways."""
    counted: dict[tuple[object, ...], int] = {}
    choices = 0
    for way in *tables.sets, *tables.choices:
        key = len(way.slots), way.most, way.cards, way.alike, way.totals
        if key not in counted:
            counted[key] = sum(choices_by_size(tables, way))
        choices += counted[key]
        if choices > MAX_SETS and isinstance(way, Choose):
            action = next(each for name, each in context.spec.actions.items() if name == way.name)
            context.fault(
                action.spot_of("choose"),
                f"the cards could be chosen in more than the limit of {MAX_SETS:,} ways; give a "
                "hand its capacity, or narrow them with size, sum, cards, a card rule or from",
            )
            return
        if choices > MAX_SETS:
            spec = context.sites[way.target].spec
            context.fault(
                spec.spot_of("set" if spec.set else "also"),
                f"the cards of a set could be picked in more than the limit of {MAX_SETS:,} ways; "
                "narrow them with size, sum, cards, a card rule or from",
            )
            return


def _way(context: Context, at: int, take: TakeSpec, spec: SetSpec, key: str) -> Collect:
    scope = Scope(at, move=True, judging=True)
    patterns = [
        each for each in (spec.cards, context.sites[at].spec.only) if each not in (None, "any")
    ]
    cards = all_of(*(compile_pattern(context, each, scope) for each in patterns if each))
    text = context.mention("qualities", patterns) if patterns else None
    sources = _sources(context, take, scope)
    way = picking(context, spec, sources, at, Check(cards, text), 2 if spec.sum is None else 1)
    return replace(
        way,
        most=min(way.most, len(sources)),
        when=compile_checks(context, take.when, scope),
        then=compile_steps(context, take.then, Scope(at, move=True)),
        sources_text=context.mention("any pile", sources if take.from_ is None else take.from_),
        key=key,
    )


def picking(
    context: Context,
    spec: SetSpec,
    sources: tuple[int, ...],
    target: int,
    cards: Check,
    fewest: int,
) -> Collect:
    """Which cards belong together. `fewest` is how many, unless the spec gives a size."""
    kinds = len(context.deck.cards)
    context.spend(kinds + len(context.sites) // 8)
    if spec.onto is not None:
        context.fault(spec.spot_of("onto"), "the cards of a set lie on no other; use cards")
    return Collect(
        sources,
        target,
        *((fewest, UNBOUNDED) if spec.size is None else bounds(spec.size)),
        cards,
        _alike(context, spec),
        (0,) * kinds if spec.sum is None else card_values(context),
        tuple(sorted(set(many(spec.sum)))),
        alike_text=say("fault-unlike", likeness=context.mention("kinship", spec)),
    )


def _sources(context: Context, take: TakeSpec, scope: Scope) -> tuple[int, ...]:
    """By default, every pile that gives cards at all, but for the foundations."""
    if take.from_ is not None:
        return tuple(sorted(select_fixed(context, take.from_, scope)))
    sites = enumerate(context.sites)
    return tuple(at for at, s in sites if s.spec.unit != "none" and s.group.role != "foundations")


def _alike(context: Context, spec: SetSpec) -> Relation | None:
    parts = rule_parts(context, spec.model_copy(update={"cards": None, "sum": None, "onto": None}))
    if not parts:
        return None
    rows = Relation.of(context.deck, parts).rows
    return Relation(
        tuple(
            row | mask_of(other for other, each in enumerate(rows) if each >> card & 1)
            for card, row in enumerate(rows)
        )
    )
