"""All the rules of play, put together as the kernel's tables."""

from __future__ import annotations

from dataclasses import replace

from kabale.kernel.analysis.footprint import shuffles
from kabale.kernel.ir.amounts import ZERO, Amount, Constant, Either, total
from kabale.kernel.ir.conditions import NEVER, Size
from kabale.kernel.ir.labels import unlabelled
from kabale.kernel.ir.logic import all_of, none_of
from kabale.kernel.ir.normal import normalised
from kabale.kernel.ir.operands import Memo
from kabale.kernel.ir.tables import Check, CounterRules, Tables
from kabale.kernel.marks import with_changing
from kabale.kernel.shuffle import MAX_SEED
from kabale.spec.compiler.actions import compile_actions
from kabale.spec.compiler.arrivals import with_arrivals_bound
from kabale.spec.compiler.conditions import compile_condition, compile_score
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.counters import own_counters
from kabale.spec.compiler.opening import compile_opening
from kabale.spec.compiler.piles import compile_pile
from kabale.spec.compiler.sets import check_choices, compile_sets
from kabale.spec.compiler.steps import compile_steps
from kabale.spec.compiler.stock import compile_deals
from kabale.spec.compiler.turning import check_turning, compile_turning
from kabale.spec.compiler.vocabulary import plugged
from kabale.spec.compiler.wilds import with_stand_ins


def compile_tables(context: Context) -> tuple[Tables, Tables | None]:
    """The tables in normal form: without their labels, and with them if there are any."""
    tables = _tables(context)
    has_labels = context.core_steps.has_labels
    bare = unlabelled(tables) if has_labels else tables
    check_choices(context, bare)
    check_turning(context, bare)
    if context.problems:
        return bare, None
    memo: Memo = {}
    return normalised(bare, memo), normalised(tables, memo) if has_labels else None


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
        shuffle=plugged(context, "shuffle", spec.shuffle),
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
