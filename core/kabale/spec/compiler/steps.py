"""The core's steps become the kernel's steps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch

from kabale.kernel.analysis.passing import fixed_mask
from kabale.kernel.cards import heights_of
from kabale.kernel.internal import pack_of
from kabale.kernel.ir import steps as kernel
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.labels import Labelled
from kabale.kernel.ir.operands import UNBOUNDED
from kabale.kernel.ir.steps import If, Play, Repeat, Step, Times, Transfer
from kabale.kernel.marks import with_changing, with_kin
from kabale.spec import core
from kabale.spec.compiler.cases import by_cases, guarded
from kabale.spec.compiler.conditions import as_amount, as_test, meaning_of
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.counters import counter_index, counter_named, counter_rules, own_value
from kabale.spec.compiler.dealing import deal_steps, doubt_takers, natural_face
from kabale.spec.compiler.marks import remarking
from kabale.spec.compiler.patterns import compile_pattern
from kabale.spec.compiler.python_words import python_word
from kabale.spec.compiler.selection import piles_of, select, select_fixed
from kabale.spec.models.steps import Steps

_MOST_IN_TURN = 32  # each is nested in the one before


def compile_steps(context: Context, steps: Steps | None, scope: Scope) -> kernel.Steps:
    return as_steps(context, context.expanded(context.core_steps, steps), scope)


def as_steps(context: Context, steps: core.Steps, scope: Scope) -> kernel.Steps:
    return tuple(made for step in steps for made in _compile(step, context, scope))


def set_base(context: Context, pile: int) -> Step:
    deck = context.deck
    context.spend(len(deck.cards) // 8)
    return kernel.SetBase(pile, heights_of(deck))


@singledispatch
def _compile(step: object, context: Context, scope: Scope) -> Iterator[Step]:
    raise NotImplementedError(type(step))


_compile.register(core.Deal, deal_steps)


@_compile.register
def _if(step: core.If, context: Context, scope: Scope) -> Iterator[Step]:
    then, otherwise = (as_steps(context, each or (), scope) for each in (step.then, step.otherwise))
    test = as_test(context, step.test, scope)
    yield from guarded(test, *then) if step.otherwise is None else [If(test, then, otherwise)]


@_compile.register
def _each(step: core.Each, context: Context, scope: Scope) -> Iterator[Step]:
    for pile in select(context, step.piles, scope):
        yield from as_steps(context, step.steps, scope.at(pile))


@_compile.register
def _named(step: core.Named, context: Context, scope: Scope) -> Iterator[Step]:
    """The opening deal has no events."""
    steps = as_steps(context, step.steps, scope)
    yield from steps if scope.opening or not steps else [Labelled(step.label, scope.pile, steps)]


@_compile.register
def _repeat(step: core.Repeat, context: Context, scope: Scope) -> Iterator[Step]:
    context.spend()
    steps = as_steps(context, step.steps, scope)
    if isinstance(step.times, int | None):
        yield Repeat(steps, step.times)
    else:
        yield Times(as_amount(context, step.times, scope), steps)


@_compile.register
def _carry(step: core.Carry, context: Context, scope: Scope) -> Iterator[Step]:
    context.spend()
    sources, targets = (piles_of(context, each, scope) for each in (step.sources, step.target))
    if len(targets) > 1:
        context.fault(step.spot, "cards are gathered to one pile; use deal for more")
    for target in targets[:1]:
        cards = compile_pattern(context, step.cards, scope)
        most = _copies(context, cards) if step.most is None else step.most
        face = natural_face(context, target) if step.face is None else step.face
        yield Transfer(sources, target, most, face, cards, step.from_bottom, step.under)


def _copies(context: Context, cards: Test) -> int:
    """Once every such card has sunk, further turns only rotate them among themselves."""
    mask = fixed_mask(cards)
    if mask is None:
        return UNBOUNDED
    deck = with_changing(context.deck, [mark.name for mark in context.deck.marks])
    mask = with_kin(deck, mask)  # a step may yet make any of its kin such a card
    return sum(mask >> card & 1 for card in pack_of(deck))


@_compile.register
def _play(step: core.Play, context: Context, scope: Scope) -> Iterator[Step]:
    if not isinstance(step.size, int):
        size = as_amount(context, step.size, scope)
        yield from by_cases(
            context, size, lambda n: _play(step._replace(size=n), context, scope), 1
        )
        return
    sources = select(context, step.sources, scope)
    if step.first and (step.where or len(sources) > _MOST_IN_TURN):
        cause = f"first takes no where, and at most {_MOST_IN_TURN} piles"
        context.fault(step.written.spot_of("first"), cause)
        return
    later: kernel.Steps = ()
    takers: dict[int, None] = {}
    for source in sources[::-1] if step.first else sources:
        context.spend()
        inner = scope.at(source)
        targets = select(context, step.targets, replace(inner, opening=False))
        takers |= dict.fromkeys(targets)
        play = Play(source, targets, step.size, compile_pattern(context, step.cards, inner))
        context.plays.append(play)
        if step.first:
            later = (replace(play, otherwise=later),)
        else:
            yield from guarded(as_test(context, step.where or core.ALWAYS, inner), play)
    doubt_takers(context, step.written, list(takers))
    yield from later


@_compile.register
def _turn(step: core.Turn, context: Context, scope: Scope) -> Iterator[Step]:
    if not isinstance(step.most, int):
        most = as_amount(context, step.most, scope)
        yield from by_cases(context, most, lambda n: _turn(step._replace(most=n), context, scope))
        return
    context.spend()
    for pile in piles_of(context, core.Own(), scope):
        yield kernel.Turn(pile, step.up, step.most)


@_compile.register
def _remark(step: core.Remark, context: Context, scope: Scope) -> Iterator[Step]:
    most, cards = as_amount(context, step.most, scope), compile_pattern(context, step.cards, scope)
    for pile in piles_of(context, core.Own(), scope):
        yield from remarking(context, step, pile, most, cards)


@_compile.register
def _shuffle(step: core.Shuffle, context: Context, scope: Scope) -> Iterator[Step]:
    piles = select(context, step.piles, scope)
    context.spend(len(piles))
    yield from map(kernel.Shuffle, piles)


@_compile.register
def _close_up(step: core.CloseUp, context: Context, scope: Scope) -> Iterator[Step]:
    yield kernel.CloseUp(select_fixed(context, step.piles, scope))


@_compile.register
def _base(step: core.Base, context: Context, scope: Scope) -> Iterator[Step]:
    context.uses_base = True
    for pile in reversed(select(context, step.piles, scope)):  # so that the first one wins
        context.spend()
        yield set_base(context, pile)


@_compile.register
def _count(step: core.Assign, context: Context, scope: Scope) -> Iterator[Step]:
    name, value, adds = step
    if counter := counter_index(context, name):
        rules = counter_rules(context, name)
        if rules.names and isinstance(value, str) and not counter_named(context, value):
            value = own_value(context, name, value)
        span = rules.most - rules.least
        least, most = (-span, span) if adds else (rules.least, rules.most)
        if isinstance(value, int) and not least <= value <= most:
            cause = f"{name} runs from {rules.least:,} to {rules.most:,}, so {value:,} does not fit"
            context.fault(name, f"{cause}; declare a min and a max under counters")
        yield kernel.SetCounter(counter, as_amount(context, value, scope), adds)


@_compile.register
def _use(step: core.Use, context: Context, scope: Scope) -> Iterator[Step]:
    context.spend()
    with meaning_of(context, "effect", step.word, scope) as macro:
        steps = compile_steps(context, macro.steps, scope) if macro else ()
    yield from steps
    if not macro and (call := python_word(context, "effect", step.word, scope)):
        yield kernel.PluginStep(call)
