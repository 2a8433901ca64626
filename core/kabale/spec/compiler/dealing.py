"""Steps that deal cards to piles, row by row, and how those cards then lie."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from kabale.kernel.errors import quote
from kabale.kernel.ir import steps as kernel
from kabale.kernel.ir.amounts import Amount
from kabale.kernel.ir.conditions import ALWAYS, Size
from kabale.kernel.ir.effects import Face
from kabale.kernel.ir.steps import If, Play, Repeat, Step, Times, Transfer
from kabale.spec import core
from kabale.spec.compiler.cases import by_cases, exceeds, guarded, is_steady, most_of
from kabale.spec.compiler.conditions import as_amount, as_test
from kabale.spec.compiler.context import Context, Scope
from kabale.spec.compiler.patterns import compile_pattern
from kabale.spec.compiler.selection import select, select_fixed
from kabale.spec.doubts import Doubt, adding
from kabale.spec.models.base import Model, many
from kabale.spec.models.steps import OneFace


def face_of(face: OneFace, at: int, count: int) -> Face:
    """How card `at` (from 0) lies when a pile is dealt `count`."""
    depth = count - 1 - at
    shown = {"up": count, "down": 0, "top": 1}.get(face, 0) if isinstance(face, str) else face
    return Face.UP if depth < shown or (face == "alternate" and depth % 2 == 0) else Face.DOWN


def natural_face(context: Context, target: int) -> Face:
    """Cards arrive face up, except on a stock that lies face down."""
    if target not in (context.stock, len(context.sites)):
        return Face.UP
    is_open = target == context.stock and context.sites[target].spec.face == "up"
    return Face.UP if is_open else Face.DOWN


def deal_steps(step: core.Deal, context: Context, scope: Scope) -> Iterator[Step]:
    """The kernel deals plain numbers, so an amount gets the cheapest of three forms that fits.

    It is a loop of single rows; or the most rows there can be, each card asking the amount again,
    if dealing cannot change it; or else a case for each value.
    """
    if isinstance(step.counts, int | list):
        yield from _rows(step, step.counts, context, scope)
        return
    amount = as_amount(context, step.counts, scope)
    lie_alike = all(face in (None, "up", "down") for face in many(step.faces))
    if lie_alike and step.packet == 1 and not step.tops_up:
        yield Times(amount, tuple(_rows(step, 1, context, scope)))
    elif "alternate" not in many(step.faces) and is_steady(amount, _touched(step, context, scope)):
        yield from _rows(step, most_of(context, amount), context, scope, amount)
    else:
        yield from by_cases(context, amount, lambda n: _rows(step, n, context, scope))


def _touched(step: core.Deal, context: Context, scope: Scope) -> set[int]:
    """The piles that may give or get a card."""
    if step.divert:
        return set(range(len(context.sites) + 1))
    targets = select(context, step.targets, scope)
    return {pile for at in targets for pile in (at, *select(context, step.sources, scope.at(at)))}


def _rows(
    step: core.Deal,
    counts: int | list[int],
    context: Context,
    scope: Scope,
    most: Amount | None = None,
) -> Iterator[Step]:
    """No pile gets more than `most`, which is asked before each card."""
    targets = select(context, step.targets, scope)
    counts = counts if isinstance(counts, list) else [counts] * len(targets)
    faces = step.faces if isinstance(step.faces, list) else [step.faces] * len(targets)
    if not len(counts) == len(faces) == len(targets):
        cause = f"a list here needs an entry for each of the {len(targets)} piles"
        context.fault(step.written, cause)
        return
    context.spend(sum(counts))
    for first in range(0, max(counts, default=0), step.packet):
        for target, count, face in zip(targets, counts, faces, strict=True):
            cards: list[Step] = []
            for at in range(first, min(first + step.packet, count)):
                lies = natural_face(context, target) if face is None else face_of(face, at, count)
                card = partial(_one_card, step, target, context=context, scope=scope.at(target))
                shown = 1 if face == "top" else face
                dealt: kernel.Steps
                if most and isinstance(shown, int):  # it lies face down if so many follow it
                    dealt = (If(exceeds(most, at + shown), card(Face.DOWN), card(Face.UP)),)
                else:
                    dealt = card(lies)
                dealt = guarded(exceeds(most, at), *dealt) if most else dealt
                cards += guarded(Size((target,), 0, at) if step.tops_up else ALWAYS, *dealt)
            if cards:
                yield from guarded(as_test(context, step.where, scope.at(target)), *cards)


def _one_card(
    step: core.Deal, target: int, face: Face, context: Context, scope: Scope
) -> kernel.Steps:
    sources, divert = select(context, step.sources, scope), step.divert
    cards = compile_pattern(context, step.cards, scope)
    transfer = Transfer(sources, target, 1, face, cards, step.from_bottom, step.under)
    if divert is None:
        _doubt_circle(context, step.written, transfer)
        return (transfer,)
    if len(sources) != 1 or step.cards is not None or step.from_bottom:
        context.fault(divert, "divert works on the top card of one source")
        return ()
    others = select_fixed(context, divert.to, replace(scope, opening=False))
    doubt_takers(context, divert, others)
    play = Play(sources[0], others, 1, compile_pattern(context, divert.cards, scope))
    context.plays.append(play)
    if divert.replace:
        return Repeat((play,)), transfer
    return (replace(play, otherwise=(transfer,)),)


def _doubt_circle(context: Context, spec: Model, step: Transfer) -> None:
    doubt = None
    is_circle = step.sources == (step.target,) and not (step.from_bottom or step.under)
    if is_circle and step.face is Face.UP and not spec.given("face", "cards"):
        cause = (
            "this deals a card from a pile to the same pile; in a deal, self is the pile that "
            "receives, so move cards away from self with gather, or add face: up to turn one"
        )
        doubt = Doubt(spec.spot_of(), cause, adding(spec, "face", "up"))
    context.doubt(spec, doubt)


def doubt_takers(context: Context, where: Model, piles: Sequence[int]) -> None:
    """`divert` and `play` go by the rules of play, by which a pile set aside takes nothing."""
    if not all(0 <= at < len(context.sites) for at in piles):
        piles = ()  # `source` and `target` are not known yet
    sites = [context.sites[at] for at in piles]
    ways = [way for site in sites for way in site.spec.ways]
    keys = "build", "empty", "pair", "swap", "on_face_down", "set"
    doubt = None
    if sites and all(getattr(way, key) in (None, "none") for way in ways for key in keys):
        cause = (
            f"this does nothing, since the rules of {quote(sites[0].name)} take no card; "
            "give it empty and build, or move the cards with gather"
        )
        doubt = Doubt(where.spot_of(), cause, adding(where, "to", "none"))
    context.doubt(where, doubt)
