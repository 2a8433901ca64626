"""A validated spec becomes `Rules`."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from kabale.kernel.analysis.footprint import shuffles
from kabale.kernel.errors import KabaleError, Problem, SpecError
from kabale.kernel.internal import with_own_cards
from kabale.kernel.ir.amounts import ZERO, Amount, Constant, Either, total
from kabale.kernel.ir.conditions import NEVER, Size
from kabale.kernel.ir.labels import unlabelled
from kabale.kernel.ir.logic import all_of, none_of
from kabale.kernel.ir.normal import normalised
from kabale.kernel.ir.tables import Check, CounterRules, Tables
from kabale.kernel.marks import with_changing
from kabale.kernel.rules import Rules
from kabale.kernel.shuffle import MAX_SEED
from kabale.plugins.internal import board_reader
from kabale.plugins.registry import Registry
from kabale.spec.compiler.actions import compile_actions
from kabale.spec.compiler.arrivals import with_arrivals_bound
from kabale.spec.compiler.conditions import compile_condition, compile_score
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.counters import own_counters
from kabale.spec.compiler.deck import compile_deck, whole_deck
from kabale.spec.compiler.groups import compile_groups
from kabale.spec.compiler.layout import compile_layout
from kabale.spec.compiler.macros import check_definitions, resolved_spec
from kabale.spec.compiler.opening import compile_opening
from kabale.spec.compiler.piles import compile_pile
from kabale.spec.compiler.sets import check_choices, compile_sets
from kabale.spec.compiler.steps import compile_steps
from kabale.spec.compiler.stock import compile_deals
from kabale.spec.compiler.turning import check_turning, compile_turning
from kabale.spec.compiler.wilds import with_stand_ins
from kabale.spec.compiler.wording import check_wording
from kabale.spec.doubts import Doubt
from kabale.spec.key_order import with_key_order
from kabale.spec.located import Entries
from kabale.spec.models.base import many
from kabale.spec.models.ruleset import RuleSpec


def compile_spec(
    spec: RuleSpec, data: Entries, registry: Registry, is_old: bool = False
) -> tuple[Rules, list[Doubt]]:
    """The rules and the doubts. Raises a `SpecError` with every fault that stops the spec."""
    context = Context(spec, registry)
    context.is_old = is_old
    rules = _compile(context, data)
    try:
        if spec.host_cards is not None:
            rules = rules.with_cards(spec.host_cards)
    except KabaleError as error:
        raise SpecError([spec.spot_of("host_cards").problem(str(error))]) from None
    try:
        with_own_cards(rules).deal(1)
    except KabaleError as error:
        key = next(iter(spec.given("after_deal", "before_deal", "shuffle")), "piles")
        raise SpecError([spec.spot_of(key).problem(str(error))]) from None
    return rules, [doubt for doubt in context.doubts.values() if doubt]


def word_problems(spec: RuleSpec, data: Entries, registry: Registry) -> set[Problem]:
    """The unknown words in what is left of a faulty spec. Other faults could be mere echoes."""
    context = Context(spec, registry)
    with suppress(SpecError):
        _compile(context, data)
    return context.unknown_words


def with_whole_deck(spec: RuleSpec, registry: Registry) -> RuleSpec:
    """The spec, with the keys of the deck that it uses."""
    return spec if spec.deck.use is None else _with_whole_deck(Context(spec, registry))


def decks_used(spec: RuleSpec, registry: Registry) -> list[str]:
    """The long names of the defined deck that the spec uses, and of those that it is made from."""
    context = Context(spec, registry)
    whole_deck(context, spec.deck)
    return [str(each.spec.word) for each in context.expansions.values() if each]


def _with_whole_deck(context: Context) -> RuleSpec:
    spec = context.spec
    deck = whole_deck(context, spec.deck)
    return spec if deck is spec.deck else spec.model_copy(update={"deck": deck})


def _compile(context: Context, data: Entries) -> Rules:
    check_definitions(context)
    context.spec = spec = _with_whole_deck(context)
    context.deck = compile_deck(context)
    compile_groups(context)
    tables, labelled = _finished(context, _tables(context))
    piles = compile_layout(context)
    check_wording(context)
    adviser = context.plugged("adviser", spec.adviser)
    boards = context.plugged("board format", spec.boards)
    context.stop_at_faults()
    context.narrator.learn(each.spec for each in context.expansions.values() if each)
    try:
        resolved = json.dumps(with_key_order(_own(resolved_spec(context, data))), allow_nan=False)
    except SpecError:
        raise
    except (TypeError, ValueError) as error:
        raise SpecError([spec.spot_of().problem(f"a spec holds plain data: {error}")]) from None
    rules = Rules(
        str(spec.name),
        str(spec.description or ""),
        tuple(map(str, many(spec.aliases))),
        str(spec.family or ""),
        piles,
        tables,
        resolved,
        context.narrator,
        adviser,
        board_reader(context.registry, boards),
        context.registry,
        labelled,
    )
    context.narrator.tell_of(rules)
    return rules


def _finished(context: Context, tables: Tables) -> tuple[Tables, Tables | None]:
    """The tables in normal form: without their labels, and with them if there are any."""
    has_labels = context.core_steps.has_labels
    bare = unlabelled(tables) if has_labels else tables
    check_choices(context, bare)
    check_turning(context, bare)
    if context.problems:
        return bare, None
    return normalised(bare), normalised(tables) if has_labels else None


def _own(spec: dict[str, Any]) -> dict[str, Any]:
    """Without a host's cards, which `with_cards` adds again."""
    return {key: value for key, value in spec.items() if key != "host_cards"}


def _tables(context: Context) -> Tables:
    spec = context.spec
    piles = tuple(compile_pile(context, at) for at in range(len(context.sites)))
    piles = with_stand_ins(context, piles)
    deals, passes = compile_deals(context)
    turning, untold = (compile_turning(context, piles, in_move) for in_move in (True, False))
    after_move = compile_steps(context, spec.after_move, Scope())
    after_move = turning + after_move + turning if after_move else turning
    (actions, choices), sets = compile_actions(context), tuple(compile_sets(context))
    lose = _lose(context)
    win = _win(context)
    win = replace(win, test=all_of(win.test, none_of(lose.test)))
    score = _score(context, passes, win)
    opening = compile_opening(context) + untold
    tables = Tables(
        deck=with_changing(context.deck, context.changing_marks),
        piles=piles,
        counters=(),
        opening=opening,
        win=win,
        stock=context.stock,
        passes=passes,
        actions=deals + actions,
        after_move=after_move,
        score=score,
        sets=sets,
        choices=choices,
        lose=lose,
        turning=untold,
        shuffle=context.plugged("shuffle", spec.shuffle),
    )
    counters = (
        CounterRules("pass", 1, passes not in (1, None), 1, passes or 1),
        CounterRules("base", 0, context.uses_base, 0, len(context.deck.ranks) - 1),
        CounterRules("seed", 0, shuffles(tables.rules_of_play), 0, MAX_SEED),
        *own_counters(context),
    )
    return with_arrivals_bound(context, replace(tables, counters=counters))


def _win(context: Context) -> Check:
    spec = context.spec
    if spec.win is not None:
        return Check(compile_condition(context, spec.win, Scope()), context.mention("win", ""))
    if context.sites and not context.with_role("foundations"):
        cause = "there are no foundations, so the game needs a win: say when it is won"
        context.fault(spec.spot_of("piles"), cause)
    away = [
        at
        for at, site in enumerate(context.sites)
        if site.group.role not in ("foundations", "aside")
    ]
    return Check(Size(tuple(away), 0, 0), context.mention("win", ""))


def _lose(context: Context) -> Check:
    spec = context.spec.lose
    if spec is None:
        return Check(NEVER)
    return Check(compile_condition(context, spec, Scope()), context.mention("condition", spec))


def _score(context: Context, passes: int | None, win: Check) -> Amount | None:
    spec = context.spec.score
    if spec is None:
        return None
    if spec.redeal and passes is None:
        context.fault(spec.spot_of("redeal"), "unlimited redeals are not counted, so cannot score")
    bonus = Either(win.test, Constant(spec.win), ZERO)
    return total(compile_score(context), bonus)
