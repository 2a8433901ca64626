"""Steps, as orders to the player: their sequence, their conditions and their loops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kabale.kernel.messages import Message, say
from kabale.kernel.naming import action_name
from kabale.spec.compiler.context import Context
from kabale.spec.models import steps as specs
from kabale.spec.models.base import many
from kabale.spec.models.steps import Steps
from kabale.spec.prose import cards, piles, rows
from kabale.spec.prose.conditions import condition
from kabale.spec.prose.definitions import spelt_out
from kabale.spec.prose.grammar import CARD, a, number, run_on, sentences
from kabale.spec.prose.orders import NOTHING, at_its_turn, letters_of, order_of
from kabale.spec.prose.piles import Here

_Steps = specs.StepSpec | Sequence[specs.StepSpec] | None


class Order(NamedTuple):
    """An order, and the same put so that no "if" or "repeat" in it seems to govern what follows."""

    text: Message
    closed: Message


def steps(context: Context, spec: Steps | None, here: Here) -> Message:
    """`gather the cards. Then shuffle the stock`: a sentence for each step."""
    first, *later = (order.text for order in _orders(context, spec, here))
    # It follows such words as "after a card leaves", and a label must start a sentence.
    return in_turn(
        [say("labelled.first", rule=first) if first.key == "labelled" else first, *later]
    )


def by_labels(context: Context, spec: Steps | None, here: Here) -> list[Message]:
    """As `steps`, in paragraphs: each step with a label has its own, in a loop over piles too."""
    paragraphs: list[list[Message]] = []
    is_closed = True
    for step, order in zip(_flat(context, spec), _orders(context, spec, here), strict=False):
        inner = _labelled_round(context, step, here)
        if is_closed or inner or step.label is not None:
            paragraphs += [[each] for each in inner or [order.text]]
        else:
            paragraphs[-1].append(order.text)
        is_closed = bool(inner) or step.label is not None
    return [in_turn(each) for each in paragraphs or [[NOTHING]]]


def _labelled_round(context: Context, step: specs.StepSpec, here: Here) -> list[Message]:
    """What is done for each of some piles, if it is nothing but steps with labels."""
    if not isinstance(step, specs.ThenStep) or step.each is None or step.given("when", "label"):
        return []
    round_ = _flat(context, step.then)
    if not round_[1:] or any(each.label is None for each in round_):
        return []
    among, inner = piles.each_of(context, step.each, here), at_its_turn(context, step.each, here)
    opening = say("for-each-pile-in-turn.next", piles=among, n=len(round_))
    return [opening, *(order.text for order in _orders(context, round_, inner))]


def in_turn(orders: Sequence[Message]) -> Message:
    later = (each if each.key == "labelled" else say("then", order=each) for each in orders[1:])
    return sentences([orders[0], *later])


def _orders(context: Context, spec: _Steps, here: Here) -> list[Order]:
    written = _flat(context, spec)
    orders = []
    for at, (step, sequel) in enumerate(zip(written, [*written[1:], None], strict=False)):
        text = rows.gathering(context, step) or rows.refilling(context, written[:at], step)
        inner = here._replace(shuffled=_is_shuffled(step, sequel))
        order = Order(text, text) if text else _step(context, step, inner, written[:at])
        if step.label is not None:
            order = Order(*(say("labelled", label=action_name(step.label), order=o) for o in order))
        orders.append(order)
    return orders or [Order(NOTHING, NOTHING)]


def _flat(context: Context, spec: _Steps) -> list[specs.StepSpec]:
    """A bare `then` only wraps its steps, as does a definition that is spelt out."""
    found = []
    for step in many(spec):
        if isinstance(step, specs.DoStep) and (macro := spelt_out(context, "effect", step.do)):
            then = macro.steps or []
            step = specs.ThenStep.model_construct(when=step.when, label=step.label, then=then)
        if isinstance(step, specs.ThenStep) and not (step.when or step.label or step.each):
            found += _flat(context, step.then)
        else:
            found.append(step)
    return found


def _is_shuffled(step: specs.StepSpec, sequel: specs.StepSpec | None) -> bool:
    """Whether these are cards gathered for a shuffle, so that their order is not worth a word."""
    if not isinstance(step, specs.GatherStep) or not isinstance(sequel, specs.ShuffleStep):
        return False
    return step.take == "top" and sequel.when is None and sequel.shuffle == step.to


def _open(text: Message) -> Order:
    return Order(text, say("bracket.steps", order=text))


def _in_mid_sentence(order: Message) -> Message:
    return Message("labelled.within", order.args) if order.key == "labelled" else order


def _block(context: Context, spec: _Steps, here: Here) -> Order:
    """Steps within one sentence."""
    alone = _orders(context, spec, here)
    orders = [Order(*map(_in_mid_sentence, each)) for each in alone]
    if not orders[1:]:
        return orders[0]
    # `apart` is how they go if they are given a paragraph of their own.
    closed, apart = tuple(each.closed for each in orders), tuple(each.text for each in alone)
    if closed[-1].key == "bracket.steps":  # nothing follows that it could seem to govern
        closed = (*closed[:-1], orders[-1].text)
    return _open(say("block", orders=closed, apart=apart))


def _step(
    context: Context, spec: specs.StepSpec, here: Here, before: list[specs.StepSpec]
) -> Order:
    if isinstance(spec, specs.ThenStep) and spec.each is not None:
        once, inner = spec.model_copy(update={"each": None}), at_its_turn(context, spec.each, here)
        among, body = piles.each_of(context, spec.each, here), _step(context, once, inner, before)
        return _open(say("for-each-pile-in-turn", piles=among, order=body.text))
    if isinstance(spec, specs.ThenStep):
        order = _block(context, spec.then, here)
    elif isinstance(spec, specs.RepeatStep):
        order = _open(_repeat(spec, context, here, before))
    else:
        text, letters = order_of(spec, context, here), letters_of(spec, context, here)
        order = _open(run_on(text, letters)) if letters else Order(text, text)
    if spec.when is None:
        return order
    test = condition(context, spec.when, here)
    if isinstance(spec, specs.ThenStep) and spec.else_ is not None:
        other = _block(context, spec.else_, here).text
        return _open(say("if-else", condition=test, order=order.closed, otherwise=other))
    return Order(
        say("if", condition=test, order=order.text),
        say("if.last", condition=test, order=order.closed),
    )


def _repeat(
    spec: specs.RepeatStep, context: Context, here: Here, before: list[specs.StepSpec]
) -> Message:
    if spec.times is None and (text := _endless(spec, context, here, before)):
        return text
    order = _block(context, spec.repeat, here).text
    if spec.times is None:
        return say("repeat-the-following", often=say("until-nothing-changes"), order=order)
    # It stops early only after a round that changes nothing, as all later ones would.
    often = run_on(say("so-often", n=number(spec.times)), letters_of(spec, context, here))
    return say("repeat-the-following.do", often=often, order=order)


def _endless(
    spec: specs.RepeatStep, context: Context, here: Here, before: list[specs.StepSpec]
) -> Message | None:
    """What a round of one step comes to, where that can be said without a loop."""
    round_ = _flat(context, spec.repeat)
    if len(round_) != 1 or round_[0].label:
        return None
    if (step := round_[0]).given("else_", "each"):
        return None
    if isinstance(step, specs.PlayStep) and not (step.when or step.where) and step.size == 1:
        inner = at_its_turn(context, step.play, here)
        return say(
            "whenever-a-top-card-fits-play-it",
            card=a(CARD) if step.cards == "any" else cards.pattern(context, step.cards, inner),
            source=piles.any_of(context, step.play, here),
            target=piles.any_of(context, step.to, inner),
        )
    if step.when is None:
        return None
    test = condition(context, step.when, here)
    body = _flat(context, step.then) if isinstance(step, specs.ThenStep) else []
    if body[1:] and before and isinstance(body[-1], specs.DealStep):
        again, dealt = (_orders(context, each, here) for each in (body[-1], before[-1]))
        if again == dealt:
            undo = _block(context, body[:-1], here).text
            return say("if-so-deal-again-as-often-as-it-takes", condition=test, order=undo)
    order = _block(context, step.model_copy(update={"when": None}), here).text
    return say("whenever", condition=test, order=order)
