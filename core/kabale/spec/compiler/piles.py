"""The rules of one pile: what it gives and what it takes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from kabale.kernel.cards import ladders_of
from kabale.kernel.errors import KabaleError, quote
from kabale.kernel.ir.conditions import ALWAYS, NEVER
from kabale.kernel.ir.logic import all_of
from kabale.kernel.ir.operands import UNBOUNDED
from kabale.kernel.ir.tables import Accept, Check, Landing, Lift, Limit, PileRules, Whole
from kabale.kernel.messages import say
from kabale.spec.compiler.conditions import as_test, compile_checks
from kabale.spec.compiler.context import Context, Scope, Site
from kabale.spec.compiler.patterns import compile_pattern, compile_relation, fixed_cards
from kabale.spec.compiler.selection import select_fixed
from kabale.spec.compiler.sets import lone_cards
from kabale.spec.compiler.steps import as_steps, compile_steps
from kabale.spec.compiler.vocabulary import plugged
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardRuleSpec, Pattern
from kabale.spec.models.piles import TakeSpec, UnitSpec
from kabale.spec.sugar.conditions import bounds
from kabale.spec.sugar.piles import IS_BOTTOM, refill

_OF_RUNS = ("run", "size", "whole", "limit", "face_down")


def compile_pile(context: Context, at: int) -> PileRules:
    site = context.sites[at]
    spec, group = site.spec, site.group
    scope = Scope(at, move=True, judging=True)
    is_stock = group.role == "stock"
    return PileRules(
        name=site.name,
        title=site.title,
        prefix=site.prefix,
        role=group.role,
        group=group.name,
        capacity=capacity(context, site),
        lifts=tuple(_lift(context, u, scope) for u in many(spec.unit) if u != "none"),
        accepts=tuple(a for take, key in site.keyed_ways for a in _ways(context, take, key, scope)),
        only=_pattern_check(context, spec.only, scope),
        covered_by=select_fixed(context, spec.covered_by, scope),
        free=free_check(context, at),
        turns_up=spec.turn_up
        and not (is_stock and spec.face == "down")
        and spec.after_turn_up is None,  # then steps do it
        after_leave=as_steps(context, refill(spec), Scope(at))
        + compile_steps(context, spec.after_leave, Scope(at, True)),
    )


def free_check(context: Context, at: int) -> Check:
    """A pile's `free`, with the clauses that a refusal can name."""
    checks = compile_checks(context, context.sites[at].spec.free, Scope(at, judging=True))
    if len(checks) == 1:
        return checks[0]
    return Check(all_of(*(check.test for check in checks)), clauses=checks)


def capacity(context: Context, site: Site) -> int:
    """By default there is no end, but a foundation that wraps one way holds each rank once."""
    spec = site.spec
    if spec.capacity is not None:
        return UNBOUNDED if spec.capacity == "unlimited" else spec.capacity
    rules = [rule for rule in many(spec.build) if isinstance(rule, CardRuleSpec)]
    circles = len(rules) == 1 and rules[0].wrap and rules[0].order != "either"
    if not circles or site.group.role != "foundations":
        return UNBOUNDED
    return max(len(ladder) for ladder in ladders_of(context.deck))


def _pattern_check(context: Context, pattern: Pattern, scope: Scope) -> Check:
    test = compile_pattern(context, pattern, scope)
    return Check(test, None if test in (ALWAYS, NEVER) else context.mention("pattern", pattern))


def _ways(context: Context, spec: TakeSpec, key: str, scope: Scope) -> Iterator[Accept]:
    """The tables have no `source..target`, so a way that uses it is made once for each source."""
    context.uses_span = False
    accepts = list(_accepts(context, spec, key, replace(scope, span=())))
    if not (context.uses_span and accepts):
        yield from accepts
        return
    for source in sorted(accepts[0].sources):
        first, last = sorted((source, scope.pile or 0))
        spanning = replace(scope, span=tuple(range(first, last + 1)))
        for accept in _accepts(context, spec, key, spanning):
            yield replace(accept, sources=frozenset({source}))


def _accepts(context: Context, spec: TakeSpec, key: str, scope: Scope) -> Iterator[Accept]:
    at = scope.pile or 0
    is_foundation = context.sites[at].group.role == "foundations"
    sources = set(select_fixed(context, "all" if spec.from_ is None else spec.from_, scope))
    sources_text = None if spec.from_ is None else context.mention("any pile", spec.from_)
    if spec.from_ is None and is_foundation:
        sources -= set(context.with_role("foundations"))
        sources_text = say("piles-that-are-not-foundations")
    single = Accept(
        frozenset(sources - {at}),
        *_sizes(context, spec, (1, 1)),
        run=compile_relation(context, spec.run),
        when=compile_checks(context, spec.when, scope),
        then=compile_steps(context, spec.then, Scope(at, move=True, span=scope.span)),
        sources_text=sources_text,
        key=key,
    )
    hidden = fixed_cards(context, spec, "on_face_down") if spec.given("on_face_down") else 0
    if pair := compile_relation(context, spec.pair):
        discards = select_fixed(context, spec.discard, scope)
        if at in discards[:1] or not discards:
            context.fault(spec.spot_of("pair"), "a pair needs another pile to be discarded to")
        paired = replace(single, build=pair, landing=Landing.PAIR, discard=(*discards, 0)[0])
        yield replace(paired, on_face_down=hidden)
    build, empty = compile_relation(context, spec.build), _pattern_check(context, spec.empty, scope)
    swap = compile_relation(context, spec.swap)
    placed = hidden if build or not (pair or swap) else 0
    if build or empty.test != NEVER or placed:
        most = single.most if is_foundation or spec.size is not None else UNBOUNDED
        yield replace(single, build=build, empty=empty, most=most, on_face_down=placed)
    if swap:
        yield replace(single, build=swap, landing=Landing.SWAP, on_face_down=hidden)
    yield from lone_cards(context, at, spec, single)
    is_idle = spec.empty == spec.build == spec.pair == spec.swap == "none"
    if key.endswith(".also") and is_idle and not (hidden or spec.set):
        context.fault(spec, "this takes no card: it needs build, empty, pair, swap or set")


def _sizes(context: Context, spec: TakeSpec | UnitSpec, usual: tuple[int, int]) -> tuple[int, int]:
    least, most = usual if spec.size is None else bounds(spec.size)
    if most < 1:
        context.fault(spec.spot_of("size"), "a move has at least one card")
    return max(least, 1), max(most, 1)


def _lift(context: Context, unit: str | UnitSpec, scope: Scope) -> Lift:
    if isinstance(unit, str):
        return Lift(1, 1 if unit == "single" else UNBOUNDED)
    run, inside = compile_relation(context, unit.card_rule), unit.inside or unit.take == "bottom"
    if unit.run is not None and (beside := unit.given(*CardRuleSpec.model_fields)):
        context.fault(unit.spot_of(beside[0]), f"{beside[0]} belongs in the card rule under run")
    if run and run.parts and unit.face_down:
        context.fault(unit.spot_of("face_down"), "face-down cards cannot keep a card rule")
    if unit.limit_counts is not None and unit.limit is None:
        context.fault(unit.spot_of("limit_counts"), "limit_counts goes with a limit")
    if inside and unit.given(*CardRuleSpec.model_fields, *_OF_RUNS):
        cause = "a card from inside a pile moves alone; for runs too, make unit a list of two"
        context.fault(unit.spot_of("inside" if unit.inside else "take"), cause)
    when = compile_checks(context, unit.when, scope)
    if unit.take == "bottom":
        when = (Check(as_test(context, IS_BOTTOM, scope), say("it-is-the-bottom-card")), *when)
    if id(unit) not in context.limits:
        context.limits[id(unit)] = _limit(context, unit)
    return Lift(
        *_sizes(context, unit, (1, 1 if inside else UNBOUNDED)),
        run=run if run and run.parts else None,
        hidden=unit.face_down,
        whole=Whole[(unit.whole or "nothing").upper()],
        keep=unit.keep,
        targets=None if unit.to is None else frozenset(select_fixed(context, unit.to, scope)),
        when=when,
        limit=context.limits[id(unit)],
        inside=inside,
        targets_text=None if unit.to is None else context.mention("any pile", unit.to),
    )


def _limit(context: Context, unit: UnitSpec) -> Limit | None:
    call = plugged(context, "limit", unit.limit)
    if call is None:
        return None
    cells = tuple(context.with_role("cells"))
    spaces = tuple(p for p in context.with_role("tableau") if context.sites[p].spec.empty == "any")
    context.spend((len(cells) + 1) * (len(spaces) + 1) // 2)

    def room(free: int, empty: int) -> int:
        value = call(free, empty)
        if not isinstance(value, int) or value < 0:
            raise KabaleError(f"the limit {call.name} gave {quote(value)}, not a number of cards")
        return min(int(value), len(context.deck))

    try:
        table = tuple(
            tuple(room(free, empty) for empty in range(len(spaces) + 1))
            for free in range(len(cells) + 1)
        )
    except KabaleError as error:
        context.fault(unit.spot_of("limit"), str(error))
        return None
    return Limit(table, cells, spaces, compile_relation(context, unit.limit_counts))
