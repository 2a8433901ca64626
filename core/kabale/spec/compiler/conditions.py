"""The core's conditions become tests."""

from __future__ import annotations

from contextlib import AbstractContextManager

from kabale.kernel.ir.amounts import Amount, Compare
from kabale.kernel.ir.arithmetic import plainest
from kabale.kernel.ir.conditions import (
    ALWAYS,
    NEVER,
    CanPlay,
    CardIn,
    Holds,
    Place,
    PluginTest,
    Run,
    Size,
    Test,
    TopRun,
    Worth,
)
from kabale.kernel.ir.logic import all_of, any_of, count_of, none_of
from kabale.kernel.ir.operands import UNBOUNDED
from kabale.kernel.ir.tables import Check
from kabale.spec import core
from kabale.spec.capture import two_selves
from kabale.spec.compiler.amounts import Amounts, card_values
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.counters import own_value
from kabale.spec.compiler.patterns import compile_pattern, compile_relation
from kabale.spec.compiler.python_words import python_word
from kabale.spec.compiler.selection import piles_of, select
from kabale.spec.models.base import Model, PluginUse
from kabale.spec.models.conditions import ConditionSpec, Quantity
from kabale.spec.models.definitions import MacroSpec
from kabale.spec.sugar import conditions as sugar


def compile_checks(context: Context, spec: ConditionSpec | None, scope: Scope) -> tuple[Check, ...]:
    """A condition with its words, split at `all` so that a refusal can name the part."""
    if spec is None:
        return ()
    if spec.model_fields_set == {"all"}:
        return tuple(c for each in spec.all or () for c in compile_checks(context, each, scope))
    test = compile_condition(context, spec, scope)
    return () if test == ALWAYS else (Check(test, context.mention("condition", spec)),)


def compile_condition(context: Context, spec: ConditionSpec | None, scope: Scope) -> Test:
    if spec is None:
        return ALWAYS
    return as_test(context, context.expanded(sugar.condition, spec), scope)


def compile_amount(context: Context, spec: Quantity, scope: Scope) -> Amount:
    return as_amount(context, context.expanded(sugar.amount, spec), scope)


def compile_score(context: Context) -> Amount:
    """The score, but for the points for a win."""
    return Amounts(context, as_test).score()


def meaning_of(
    context: Context, kind: str, use: PluginUse, scope: Scope
) -> AbstractContextManager[MacroSpec | None]:
    return Amounts(context, as_test).meaning(kind, use, scope)


def as_amount(context: Context, amount: core.Amount, scope: Scope) -> Amount:
    return Amounts(context, as_test).compile(amount, scope)


def as_test(context: Context, condition: core.Condition, scope: Scope) -> Test:
    match condition:
        case core.Joined(parts, how_many):
            context.spend()
            return _joined([as_test(context, each, scope) for each in parts], how_many)
        case core.Over(words, inner, how_many, written):
            if written and scope.pile is not None:
                _doubt_self(context, written, scope)
            piles = select(context, words, scope)
            return _joined([as_test(context, inner, scope.at(at)) for at in piles], how_many)
        case core.Within():
            return _within(context, condition, scope)
    context.spend()
    match condition:
        case core.Moving(cards, spot):
            if not (scope.move or scope.visits):
                instead = "{some: chosen, holds: ...}" if scope.choosing else "top or holds"
                context.fault(spot, f"no card is being moved here; try {instead}")
            return compile_pattern(context, cards, scope)
        case core.Playable(sources, targets, spot):
            if scope.judging:
                context.fault(spot, "can_play cannot decide whether a card may move")
            plain = Scope(scope.pile, scope.move)
            return CanPlay(select(context, sources, plain), select(context, targets, plain))
        case core.Use(word):
            return _named_test(context, word, scope)
    piles = piles_of(context, condition.pile, scope)
    return _about_pile(context, condition, piles[0], scope) if piles else ALWAYS


def _doubt_self(context: Context, written: Model, scope: Scope) -> None:
    is_real = scope.pile in range(len(context.sites))

    def names_a_pile(word: str) -> bool:
        return word == "self" or (is_real and bool(select(context, word, scope)))

    if doubt := two_selves(written, names_a_pile):
        context.doubt(written, doubt)


def _joined(tests: list[Test], how_many: core.Span | None) -> Test:
    if how_many is None:
        return all_of(*tests)
    if how_many == (1, UNBOUNDED):
        return any_of(*tests)
    return none_of(*tests) if how_many == (0, 0) else count_of(tests, *how_many)


def _within(context: Context, condition: core.Within, scope: Scope) -> Test:
    amount, span, direct = condition
    if isinstance(span, str):
        assert isinstance(amount, core.Reading)
        span = (own_value(context, amount.name, span),) * 2
    if direct and isinstance(amount, core.Tally) and amount.what == "value":
        piles, tops = piles_of(context, amount.piles, scope), amount.place is Place.TOP
        return Worth(piles, card_values(context), *span, tops=tops)
    test = Compare(as_amount(context, amount, scope), *span)
    return plainest(test) if direct else test


def _named_test(context: Context, use: PluginUse, scope: Scope) -> Test:
    with meaning_of(context, "condition", use, scope) as macro:
        if macro:
            return compile_condition(context, macro.condition, scope)
    call = python_word(context, "condition", use, scope)
    return PluginTest(call) if call else NEVER


def _about_pile(
    context: Context, condition: core.Has | core.InOrder | core.InPlace, pile: int, scope: Scope
) -> Test:
    if isinstance(condition, core.InPlace):
        return _in_place(context, pile, scope, condition.wanted)
    if isinstance(condition, core.Has):
        cards = compile_pattern(context, condition.cards, scope)
        return NEVER if cards == CardIn(0) else Holds(pile, condition.place, cards)
    run = compile_relation(context, condition.rule)
    if condition.top is None:
        return Run(pile, run) if run else Size((pile,), 0, 1)
    lead = compile_pattern(context, condition.top[0], scope)
    return TopRun(pile, run, *condition.top[1], lead) if run else NEVER


def _in_place(context: Context, pile: int, scope: Scope, wanted: bool) -> Test:
    if scope.placing or not 0 <= pile < len(context.sites):
        return Size((pile,), 1, UNBOUNDED) if wanted else Size((pile,), 0, 0)
    spec = context.sites[pile].spec
    inner = Scope(pile, move=True, judging=True, placing=True)
    # A `when` is about a move, so it counts only where the pile's place alone rules it out.
    starts = [
        compile_pattern(context, take.empty, Scope(pile))
        for take in spec.ways
        if compile_condition(context, take.when, inner) != NEVER
    ]
    only = compile_pattern(context, spec.only, Scope(pile))
    test = Holds(pile, Place.BOTTOM, all_of(any_of(*starts), only))
    return test if wanted else none_of(test)
