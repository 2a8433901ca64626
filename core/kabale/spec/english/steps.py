"""Steps in English, as orders to the player."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

from kabale.kernel.errors import listing
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.selection import named
from kabale.spec.english import cards, piles, rows
from kabale.spec.english.amounts import counter_text
from kabale.spec.english.conditions import condition, predicate, quantity
from kabale.spec.english.grammar import counted, joined, number, spaced, times
from kabale.spec.english.macros import word_text
from kabale.spec.english.piles import Here, Selection
from kabale.spec.models import steps as specs
from kabale.spec.models.base import many
from kabale.spec.models.conditions import STARTS, AmountSpec, ConditionSpec, Quantity
from kabale.spec.models.steps import Faces, Steps

_LAST_FILLED = ("self", "next")
_Steps = specs.StepSpec | Sequence[specs.StepSpec] | None


class Order(NamedTuple):
    """An order, and the same put so that no "if" or "repeat" in it seems to govern what follows."""

    text: str
    closed: str


def steps(context: Context, spec: Steps | None, here: Here) -> str:
    """`gather the cards. Then shuffle the stock`: a sentence for each step."""
    return ". Then ".join(order.text for order in _orders(context, spec, here))


def faces(face: Faces, each: bool = False) -> str:
    """How dealt cards lie; `each` is for a deal to several piles."""
    if isinstance(face, list):
        ways = [faces(one) for one in face]
        return faces(face[0], each) if len(set(ways)) == 1 else f"in turn {listing(ways)}"
    of_each = " of each" * each
    if face == "alternate":
        return "face down and face up by turns, ending face up"
    if face in ("up", "down", 0):
        return f"face {face or 'down'}"
    shown = counted(face, "card") if isinstance(face, int) and face > 1 else "card"
    return f"with only the top {shown}{of_each} face up"


def _orders(context: Context, spec: _Steps, here: Here) -> list[Order]:
    written = _flat(spec)
    orders = []
    for at, (step, sequel) in enumerate(zip(written, [*written[1:], None], strict=False)):
        text = rows.gathering(context, step) or rows.refilling(context, written[:at], step)
        inner = here._replace(shuffled=_is_shuffled(step, sequel))
        orders.append(Order(text, text) if text else _step(context, step, inner, written[:at]))
    return orders or [Order("do nothing", "do nothing")]


def _flat(spec: _Steps) -> list[specs.StepSpec]:
    """A `then` with no `when` only wraps its steps."""
    return [
        inner
        for step in many(spec)
        for inner in (
            _flat(step.then) if isinstance(step, specs.ThenStep) and not step.when else [step]
        )
    ]


def _is_shuffled(step: specs.StepSpec, sequel: specs.StepSpec | None) -> bool:
    """Whether these are cards gathered for a shuffle, so that their order is not worth a word."""
    if not isinstance(step, specs.GatherStep) or not isinstance(sequel, specs.ShuffleStep):
        return False
    return step.take == "top" and sequel.when is None and sequel.shuffle == step.to


def _block(context: Context, spec: _Steps, here: Here) -> Order:
    """Steps within one sentence."""
    *first, last = _orders(context, spec, here)
    if not first:
        return last
    link = "; then " if any("," in order.closed for order in [*first, last]) else ", then "
    text = link.join(order.closed for order in [*first, last])
    return Order(text, f"({text})")


def _step(
    context: Context, spec: specs.StepSpec, here: Here, before: list[specs.StepSpec]
) -> Order:
    if isinstance(spec, specs.ThenStep):
        order = _block(context, spec.then, here)
    elif isinstance(spec, specs.RepeatStep):
        order = _repeat(spec, context, here, before)
    else:
        order = Order(*[_order(spec, context, here)] * 2)
    if spec.when is None:
        return order
    test = condition(context, spec.when, here)
    if isinstance(spec, specs.ThenStep) and spec.else_ is not None:
        text = f"if {test}, {order.closed}; otherwise {_block(context, spec.else_, here).text}"
        return Order(text, f"({text})")
    return Order(f"if {test}, {order.text}", f"{order.closed} if {test}")


def _repeat(
    spec: specs.RepeatStep, context: Context, here: Here, before: list[specs.StepSpec]
) -> Order:
    text = _endless(spec, context, here, before) if spec.times is None else None
    if text is None:
        often = "until nothing changes" if spec.times is None else f"(at most {times(spec.times)})"
        text = f"repeat the following {often}: {_block(context, spec.repeat, here).text}"
    return Order(text, f"({text})")


def _endless(
    spec: specs.RepeatStep, context: Context, here: Here, before: list[specs.StepSpec]
) -> str | None:
    """What a round of one step comes to, where that can be said without a loop."""
    round_ = _flat(spec.repeat)
    if len(round_) != 1 or getattr(step := round_[0], "else_", None) is not None:
        return None
    if isinstance(step, specs.PlayStep) and not (step.when or step.where) and step.size == 1:
        inner = _inner(context, step.play, here)
        card, home = (
            cards.pattern(context, step.cards, inner),
            piles.any_of(context, step.to, inner),
        )
        top = f"on top of {piles.any_of(context, step.play, here)}"
        card = "a card" if card == "any card" else card
        return f"whenever {card} {top} fits {home}, play it there"
    if step.when is None:
        return None
    test = condition(context, step.when, here)
    body = _flat(step.then) if isinstance(step, specs.ThenStep) else []
    if body[1:] and before and isinstance(body[-1], specs.DealStep):
        again, dealt = (_orders(context, each, here) for each in (body[-1], before[-1]))
        if again == dealt:
            undo = _block(context, body[:-1], here).text
            return f"if {test}, {undo}, and deal again, as often as it takes"
    return f"whenever {test}, {_block(context, step.model_copy(update={'when': None}), here).text}"


def _visited(
    context: Context, which: Selection, where: ConditionSpec | None, here: Here
) -> tuple[str, str]:
    """The piles that a step visits, and a proviso to end the order with."""
    who = piles.each_of(context, which, here)
    if where is None:
        return who, ""
    inner = piles.within(context, which, here)
    test = condition(context, where, inner)
    if (
        where.model_fields_set == {"filled", "empty"}
        and (where.filled, where.empty) == _LAST_FILLED
        and _is_backwards(context, which)
    ):
        forwards = piles.each_of(context, sorted(named(context, str(which)) or ()), here)
        return f"{forwards} that holds a card and is not followed by one that does", ""
    if piles.is_one(context, which):
        return who, f", but only if {test}"
    if len(many(which)) == 1 and (such := predicate(context, where, inner)):
        return f"{who} that {such}", ""
    if len(many(which)) == 1 and re.fullmatch(r"its own ((?!,| and | or |\bit\b).)*", test):
        return f"{who} whose {test.removeprefix('its ')}", ""
    return who, f", but only if, when its turn comes, {test}"


def _is_backwards(context: Context, which: Selection) -> bool:
    found = named(context, which) if isinstance(which, str) else None
    return bool(found and found == sorted(found, reverse=True))


def _inner(context: Context, which: Selection, here: Here) -> Here:
    """Where the other keys of a step stand, in which `self` is the pile whose turn it is."""
    kind = piles.short_noun(context, piles.within(context, which, here).pile)
    return piles.within(context, which, here, f"that {kind}")


def _amounts(counts: int | Sequence[int]) -> str:
    if isinstance(counts, int) or len(set(counts)) == 1:
        return counted(many(counts)[0], "card")
    return f"{listing(map(str, counts))} cards respectively"


@singledispatch
def _order(spec: specs.StepSpec, context: Context, here: Here) -> str:
    raise NotImplementedError(type(spec))


@_order.register
def _deal(spec: specs.DealStep, context: Context, here: Here) -> str:
    who, proviso = _visited(context, spec.to, spec.where, here)
    what = "all the cards" if spec.deal == "all" else _amounts(spec.deal)
    if spec.where is None and not isinstance(spec.deal, int):
        who = piles.all_of(context, spec.to, here)
    is_packet = spec.packet > 1 and spec.packet == spec.deal
    text = f"deal {'a packet of ' * is_packet}{what} from {_source(context, spec, here)} to {who}"
    if spec.packet > 1 and not is_packet:
        text += f", {number(spec.packet)} at a time"
    elif spec.deal != spec.packet and not piles.is_one(context, spec.to):
        text += ", row by row"
    return text + _manner(context, spec, here, proviso)


@_order.register
def _fill(spec: specs.FillStep, context: Context, here: Here) -> str:
    (who, proviso), source = (
        _visited(context, spec.to, spec.where, here),
        _source(context, spec, here),
    )
    if spec.fill != 1:
        text = f"bring {who} up to {_amounts(spec.fill)} from {source}"
    elif spec.where is None and not piles.is_one(context, spec.to):
        text = f"deal a card from {source} to {piles.subject(context, spec.to, here)} that is empty"
    else:
        pause = "," if spec.where and not proviso else ""
        text = f"deal a card from {source} to {who}{pause} if it is empty"
    return text + _manner(context, spec, here, proviso)


def _source(context: Context, spec: specs.DealStep | specs.FillStep, here: Here) -> str:
    inner = _inner(context, spec.to, here)
    first, *others = [piles.all_of(context, word, inner) for word in many(spec.from_) or ["none"]]
    if others[2:]:
        first, others = f"the first of {piles.all_of(context, spec.from_, inner)} to have one", []
    text = first + (f" (or, failing that, {', then '.join(others)})" if others else "")
    return f"the bottom of {text}" if spec.take == "bottom" else text


def _manner(
    context: Context, spec: specs.DealStep | specs.FillStep, here: Here, proviso: str
) -> str:
    inner = _inner(context, spec.to, here)
    text = "" if spec.face is None else f", {faces(spec.face, not piles.is_one(context, spec.to))}"
    text += ", putting each card underneath" * spec.under
    if spec.cards is not None:
        link = ". Search" if len(many(spec.from_)) > 3 else ", searching"
        text += f"{link} each time for {cards.pattern(context, spec.cards, inner)}"
    text += proviso
    if divert := spec.divert:
        card, home = (
            cards.pattern(context, divert.cards, inner),
            piles.any_of(context, divert.to, inner),
        )
        sequel = "another is dealt in its place" if divert.replace else "is not replaced"
        text += f"; {card} that fits {home} goes there instead, and {sequel}"
    return text


@_order.register
def _gather(spec: specs.GatherStep, context: Context, here: Here) -> str:
    who, proviso = _visited(context, spec.gather, spec.where, here)
    inner = _inner(context, spec.gather, here)
    is_single = piles.are_single(context, spec.gather, here)
    if spec.cards is not None:
        what = cards.pattern(context, spec.cards, inner, "every")
        what += ", face up or down," * piles.may_hide(context, spec.gather, here) + " from"
        most = f", up to {counted(spec.count, 'card')} from the {spec.take}" if spec.count else ""
    elif spec.count:
        what = f"the {spec.take} {'card' if spec.count == 1 else counted(spec.count, 'card')} of"
        most = ""
    else:
        what, most = "the card in" if is_single else "all the cards of", ""
    where = "under" if spec.under else "to the top of" if spec.to == spec.gather else "to"
    is_plain = is_single or spec.count == 1 or here.shuffled or (spec.cards and spec.take == "top")
    return (
        f"move {what} {who} {where} {piles.any_of(context, spec.to, inner)}{most}"
        + ("" if is_plain else f", one by one from the {spec.take}")
        + {None: "", "keep": ", without turning any over"}.get(spec.face, f", face {spec.face}")
        + (f", leaving {counted(spec.keep, 'card')} behind" if spec.keep else "")
        + proviso
    )


@_order.register
def _play(spec: specs.PlayStep, context: Context, here: Here) -> str:
    who, proviso = _visited(context, spec.play, spec.where, here)
    inner = _inner(context, spec.play, here)
    what, fits = ("card", "it fits") if spec.size == 1 else (counted(spec.size, "card"), "they fit")
    text = f"play the top {what} of {who} to {piles.any_of(context, spec.to, inner)} if {fits}"
    if spec.cards != "any":
        link = "and is" if spec.size == 1 else "and the first is"
        text = spaced(text, link, cards.quality(context, spec.cards, inner))
    return text + (", in that order, and stop at the first that does" if spec.first else proviso)


@_order.register
def _sink(spec: specs.SinkStep, context: Context, here: Here) -> str:
    who, proviso = _visited(context, spec.in_, spec.where, here)
    card = cards.pattern(context, spec.sink, _inner(context, spec.in_, here), "every")
    whose = "" if piles.is_one(context, spec.in_) else " of its pile"
    return f"move {card} in {who} to the bottom{whose}{proviso}"


@_order.register
def _rotate(spec: specs.RotateStep, context: Context, here: Here) -> str:
    who, proviso = _visited(context, spec.rotate, spec.where, here)
    end = "top" if spec.take == "bottom" else "bottom"
    return f"move the {spec.take} card of {who} to its {end}{proviso}"


@_order.register
def _turn(spec: specs.TurnStep, context: Context, here: Here) -> str:
    who, proviso = _visited(context, spec.in_, spec.where, here)
    what = "every card"
    if spec.count != "all":
        what = f"the top {'card' if spec.count == 1 else counted(spec.count, 'card')}"
    return f"turn face {spec.turn} {what} of {who}{proviso}"


@_order.register
def _shuffle(spec: specs.ShuffleStep, context: Context, here: Here) -> str:
    return f"shuffle {piles.each_of(context, spec.shuffle, here)}"


@_order.register
def _close_up(spec: specs.CloseUpStep, context: Context, here: Here) -> str:
    where, first = (
        piles.all_of(context, spec.close_up, here),
        piles.first_of(context, spec.close_up),
    )
    return f"close the gaps in {where} by sliding the cards towards {first}, keeping their order"


@_order.register
def _base(spec: specs.BaseStep, context: Context, here: Here) -> str:
    return f"take the rank of {piles.top_of(context, spec.base, here)} as the base rank"


@_order.register
def _set(spec: specs.SetStep, context: Context, here: Here) -> str:
    orders = (
        f"set {counter_text(context, name)} to {quantity(context, value, here)}"
        for name, value in spec.set.items()
    )
    return listing(orders) or "do nothing"


@_order.register
def _add(spec: specs.AddStep, context: Context, here: Here) -> str:
    orders = (_addition(context, name, value, here) for name, value in spec.add.items())
    return joined(orders) or "do nothing"


def _addition(context: Context, name: str, value: Quantity, here: Here) -> str:
    counter = counter_text(context, name)
    if isinstance(value, int):
        return f"take {-value:,} from {counter}" if value < 0 else f"add {value:,} to {counter}"
    if (
        isinstance(value, AmountSpec)
        and value.model_fields_set == {"of", "times"}
        and value.times == -1
    ):
        return f"lower {counter} by {quantity(context, value.of or 0, here)}"
    changes = isinstance(value, AmountSpec) and value.model_fields_set - {*STARTS}
    if isinstance(value, AmountSpec) and changes == {"minus", "at_most"} and value.at_most == 0:
        start = value.model_copy(update={"minus": None, "at_most": None})
        less, more = (quantity(context, each or 0, here) for each in (start, value.minus))
        return f"lower {counter} by however much {more} exceeds {less}"
    return f"add to {counter} {quantity(context, value, here)}"


@_order.register
def _do(spec: specs.DoStep, context: Context, here: Here) -> str:
    return word_text(context, "effect", spec.do, here) or "do nothing"
