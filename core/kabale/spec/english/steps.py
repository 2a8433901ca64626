"""Steps in English, as orders to the player."""

from __future__ import annotations

from functools import singledispatch

from kabale.kernel.errors import listing
from kabale.spec.compiler.context import Context
from kabale.spec.english import cards, piles
from kabale.spec.english.conditions import condition
from kabale.spec.english.grammar import counted, number
from kabale.spec.models import steps as specs
from kabale.spec.models.base import many
from kabale.spec.models.steps import Faces, Steps


def steps(context: Context, spec: Steps | None) -> str:
    """`gather …; then shuffle the stock`."""
    return "; then ".join(_step(context, each) for each in many(spec)) or "do nothing"


def faces(face: Faces) -> str:
    if isinstance(face, list):
        if len(set(face)) == 1:
            return faces(face[0])
        shown = ({"up": "all", "down": "0", "top": "1"}.get(str(each), str(each)) for each in face)
        return f"with {listing(shown)} of them face up"
    if isinstance(face, int):
        return f"with the top {counted(face, 'card')} face up"
    return {
        "top": "with only the top card face up",
        "alternate": "face down and face up by turns, ending face up",
    }.get(face, f"face {face}")


def amounts(counts: int | list[int]) -> str:
    if isinstance(counts, int) or len(set(counts)) == 1:
        return counted(many(counts)[0], "card")
    return f"{listing(map(str, counts))} cards"


def _step(context: Context, spec: specs.StepSpec) -> str:
    text = _order(spec, context)
    if where := getattr(spec, "where", None):
        text += f", in turn and only if {condition(context, where, 'that pile')}"
    return f"if {condition(context, spec.when)}, {text}" if spec.when else text


@singledispatch
def _order(spec: specs.StepSpec, context: Context) -> str:
    raise NotImplementedError(type(spec))


@_order.register
def _deal(spec: specs.DealStep, context: Context) -> str:
    source, targets = _source(context, spec), piles.each_of(context, spec.to)
    where = "under" if spec.under else "to"
    if spec.deal == "all":
        text = f"deal all the cards from {source} {where} {piles.all_of(context, spec.to)}"
    else:
        text = f"deal {amounts(spec.deal)} from {source} {where} {targets}"
    packet = f", {number(spec.packet)} at a time" if spec.packet > 1 else ""
    return text + packet + _manner(context, spec)


@_order.register
def _fill(spec: specs.FillStep, context: Context) -> str:
    targets, source = piles.each_of(context, spec.to), _source(context, spec)
    return f"bring {targets} up to {amounts(spec.fill)} from {source}{_manner(context, spec)}"


def _source(context: Context, spec: specs.DealStep | specs.FillStep) -> str:
    text = ", or failing that ".join(piles.all_of(context, word) for word in many(spec.from_))
    return f"the bottom of {text}" if spec.take == "bottom" else text


def _manner(context: Context, spec: specs.DealStep | specs.FillStep) -> str:
    text = "" if spec.face is None else f", {faces(spec.face)}"
    if spec.cards is not None:
        text += f", picking out each time {cards.pattern(context, spec.cards)}"
    if divert := spec.divert:
        card = "a card" if divert.cards == "any" else cards.pattern(context, divert.cards)
        text += f" ({card} that fits {piles.any_of(context, divert.to)} goes there instead, and is "
        text += "replaced)" if divert.replace else "not replaced)"
    return text


@_order.register
def _gather(spec: specs.GatherStep, context: Context) -> str:
    what = "the cards" if spec.count is None else counted(spec.count, "card")
    if spec.cards is not None:
        what = f"{'every card' if spec.count is None else what} that is "
        what += cards.pattern(context, spec.cards).removeprefix("a card that is ")
    where = "under" if spec.under else "to"
    text = f"move {what} from {piles.each_of(context, spec.gather)} {where} "
    text += f"{piles.any_of(context, spec.to)}, {spec.take} card first"
    text += f", face {spec.face}" if spec.face in ("up", "down") else ""
    return text + (f", leaving {counted(spec.keep, 'card')} behind" if spec.keep else "")


@_order.register
def _play(spec: specs.PlayStep, context: Context) -> str:
    what = "card" if spec.size == 1 else counted(spec.size, "card")
    text = f"play the top {what} of {piles.each_of(context, spec.play)} to "
    text += f"{piles.any_of(context, spec.to)} if {'it fits' if spec.size == 1 else 'they fit'}"
    return text + ("" if spec.cards == "any" else f" and is {cards.pattern(context, spec.cards)}")


@_order.register
def _sink(spec: specs.SinkStep, context: Context) -> str:
    card = cards.pattern(context, spec.sink)
    return f"in {piles.each_of(context, spec.in_)}, move every card that is {card} to the bottom"


@_order.register
def _rotate(spec: specs.RotateStep, context: Context) -> str:
    end = "top" if spec.take == "bottom" else "bottom"
    return f"move the {spec.take} card of {piles.each_of(context, spec.rotate)} to its {end}"


@_order.register
def _turn(spec: specs.TurnStep, context: Context) -> str:
    what = "every card" if spec.count == "all" else f"the top {counted(spec.count, 'card')}"
    what = what.replace("top one card", "top card")
    return f"turn {what} of {piles.each_of(context, spec.in_)} face {spec.turn}"


@_order.register
def _shuffle(spec: specs.ShuffleStep, context: Context) -> str:
    return f"shuffle {piles.each_of(context, spec.shuffle)}"


@_order.register
def _close_up(spec: specs.CloseUpStep, context: Context) -> str:
    return f"slide {piles.all_of(context, spec.close_up)} toward the start to close the gaps"


@_order.register
def _base(spec: specs.BaseStep, context: Context) -> str:
    return f"take the rank of the top card of {piles.any_of(context, spec.base)} as the base rank"


@_order.register
def _set(spec: specs.SetStep, context: Context) -> str:
    return listing(f"set the counter '{name}' to {value}" for name, value in spec.set.items())


@_order.register
def _add(spec: specs.AddStep, context: Context) -> str:
    return listing(
        f"{'raise' if value >= 0 else 'lower'} the counter '{name}' by {abs(value)}"
        for name, value in spec.add.items()
    )


@_order.register
def _repeat(spec: specs.RepeatStep, context: Context) -> str:
    often = (
        "until nothing changes" if spec.times is None else f"up to {counted(spec.times, 'time')}"
    )
    return f"repeat this {often}: ({steps(context, spec.repeat)})"


@_order.register
def _then(spec: specs.ThenStep, context: Context) -> str:
    text = steps(context, spec.then)
    text = f"({text})" if len(many(spec.then)) > 1 else text
    return text + (f"; otherwise {steps(context, spec.else_)}" if spec.else_ else "")


@_order.register
def _do(spec: specs.DoStep, context: Context) -> str:
    call = context.plugged("effect", spec.do)
    return call.text if call else ""
