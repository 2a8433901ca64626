"""The named actions of a spec."""

from __future__ import annotations

import re
from dataclasses import replace

from kabale.kernel.errors import quote
from kabale.kernel.ir.conditions import Size
from kabale.kernel.ir.tables import Action, Check, Choose
from kabale.kernel.messages import say
from kabale.spec.compiler.choices import compile_choice
from kabale.spec.compiler.clauses import compile_clauses
from kabale.spec.compiler.conditions import compile_checks, meaning_of
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.macros import action_of
from kabale.spec.compiler.selection import select_fixed
from kabale.spec.compiler.steps import compile_steps
from kabale.spec.models.actions import ActionSpec


def compile_actions(context: Context) -> tuple[tuple[Action, ...], tuple[Choose, ...]]:
    """In the order written, and for each pile of an action in the order of the table."""
    made: list[Action | Choose] = []
    for name, spec in context.spec.actions.items():
        _check_name(context, name)
        made += _compile(context, name, spec)
    plain = tuple(each for each in made if isinstance(each, Action))
    return plain, tuple(each for each in made if isinstance(each, Choose))


def action_label(name: str, spec: ActionSpec) -> str:
    words = name.replace("_", " ") if name.strip("_") else name
    return str(spec.label or words[:1].upper() + words[1:])


def _compile(context: Context, name: str, spec: ActionSpec) -> list[Action | Choose]:
    if spec.use is not None:
        with meaning_of(context, "action", spec.use, Scope()) as macro:
            return _compile(context, name, action_of(spec, macro)) if macro else []
    if name == "deal" and spec.piles is not None:
        context.fault(spec.spot_of("piles"), "deal is made on no pile; choose another name")
    if name == "deal" and spec.choose is not None:
        context.fault(spec.spot_of("choose"), "deal is made on no cards; choose another name")
    piles, label = select_fixed(context, spec.piles, Scope()), action_label(name, spec)
    actions: list[Action | Choose] = []
    for at in (None,) if spec.piles is None else sorted(piles):
        first = _in_play(context, at)
        if spec.choose is not None:
            way = compile_choice(context, str(name), spec, at, first)
            actions.append(replace(way, label=label))
            continue
        when = (*first, *compile_clauses(context, spec.when, Scope(at)))
        steps = compile_steps(context, spec.then, Scope(at))
        actions.append(Action(str(name), when, steps, pile=at, label=label))
    return actions


def _check_name(context: Context, name: str) -> None:
    if not re.fullmatch(r"[^\W\d]\w{0,31}", name):
        context.fault(name, f"{quote(name)} cannot name an action: use letters and digits")
    elif any(name in (site.name, site.prefix) for site in context.sites):
        context.fault(name, f"the name {quote(name)} is already taken by a pile")


def _in_play(context: Context, at: int | None) -> tuple[Check, ...]:
    """That the action's pile is free, and not covered."""
    if at is None:
        return ()
    covers = select_fixed(context, context.sites[at].spec.covered_by, Scope(at))
    free = compile_checks(context, context.sites[at].spec.free, Scope(at, judging=True))
    return (Check(Size(covers, 0, 0), say("no-card-covers-it")), *free) if covers else free
