"""Conditions and amounts, and the score, in the words of the core."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.ir.amounts import Operation
from kabale.kernel.ir.conditions import Place
from kabale.kernel.ir.operands import MAX_AMOUNT, UNBOUNDED
from kabale.spec import core
from kabale.spec.core import Combined, Joined, Over, Own, Span, Tally, Within
from kabale.spec.located import as_word, spot_of, text_at
from kabale.spec.models.base import Model, Range
from kabale.spec.models.conditions import (
    AMOUNTS,
    COMPARISONS,
    OF_A_PILE,
    VALUES,
    AmountSpec,
    ConditionSpec,
    Quantity,
)
from kabale.spec.models.ruleset import ScoreSpec

_SOME, _NONE = (1, UNBOUNDED), (0, 0)
_PLACES = {
    "top": Place.TOP,
    "bottom": Place.BOTTOM,
    "holds": Place.ANYWHERE,
    "only": Place.EVERYWHERE,
    "value": Place.EVERYWHERE,
    "top_value": Place.TOP,
    "bottom_value": Place.BOTTOM,
}
_IDLE = {Operation.SUM: 0, Operation.LEAST: MAX_AMOUNT, Operation.GREATEST: -MAX_AMOUNT}
# The range in which each comparison needs the amount less the other one to lie.
_DIFFERENCES = {
    "equals": (0, 0),
    "at_least": (0, MAX_AMOUNT),
    "at_most": (-MAX_AMOUNT, 0),
    "more_than": (1, MAX_AMOUNT),
    "less_than": (-MAX_AMOUNT, -1),
}


def bounds(amount: Range) -> Span:
    if isinstance(amount, int):
        return amount, amount
    return amount.min, UNBOUNDED if amount.max is None else amount.max


def condition(spec: ConditionSpec | None) -> core.Condition:
    if spec is None:
        return core.ALWAYS
    parts = tuple(_parts(spec))
    test = parts[0] if len(parts) == 1 else Joined(parts)
    if spec.every is not None:
        return Over(spec.every, test)
    if spec.some is not None:
        return Over(spec.some, test, _SOME if spec.count is None else bounds(spec.count), spec)
    return test if spec.none is None else Over(spec.none, test, _NONE, spec)


def amount(spec: Quantity, operation: Operation = Operation.SUM) -> core.Amount:
    """The operation combines the members of a list, or the turns of an `each`."""
    if isinstance(spec, int | str):
        return spec
    if isinstance(spec, list):
        return Combined(operation, tuple(map(amount, spec)))
    value = _changed(_start(spec), spec)
    test = condition(spec.when)
    # With no `else`, a turn in which `when` fails is left out, or the least would be its 0.
    skips = spec.when is not None and not spec.given("else_")
    if spec.when is not None and not (skips and spec.in_ is not None):
        value = core.Conditional(test, value, _IDLE[operation] if skips else amount(spec.else_))
    if spec.in_ is not None:
        once = None if spec.each == "card" else str(spec.each)
        cards = _cards(spec)._replace(test=test if skips else core.ALWAYS, once=once)
        return core.Across(spec.in_, value, operation, cards)
    if spec.each is not None:
        whole = core.Across(spec.each, value, operation)
        is_safe = operation is Operation.SUM or not skips
        return whole if is_safe else core.Conditional(Over(spec.each, test, _SOME), whole, 0)
    # Only a bare number is held to the range of the counter that it is put in.
    return Combined(Operation.SUM, (value,)) if isinstance(value, int) else value


def _changed(value: core.Amount, spec: AmountSpec) -> core.Amount:
    if spec.minus is not None:
        value = less(value, spec.minus)
    if spec.times is not None:
        value = _product(value, amount(spec.times))
    for key in spec.given("divided_by", "modulo"):
        value = core.Divided(value, amount(getattr(spec, key)), remainder=key == "modulo")
    if spec.table is not None:
        value = core.Table(value, tuple(spec.table))
    if spec.at_least is not None:
        value = Combined(Operation.GREATEST, (value, amount(spec.at_least)))
    if spec.at_most is not None:
        value = Combined(Operation.LEAST, (value, amount(spec.at_most)))
    return value


def score(spec: ScoreSpec) -> core.Amount:
    """All of it but the points for a win."""
    terms = [spec.start, amount(spec.amount)]
    for key, points in spec.cards.items():
        terms.append(_product(points, Tally(_word(key, spec), "size")))
    for key, points in spec.hidden.items():
        terms.append(_product(points, Tally(_word(key, spec), "hidden")))
    return Combined(Operation.SUM, (*terms, _product(spec.redeal, less(core.Reading("pass"), 1))))


def has_cards(least: int, most: int = UNBOUNDED) -> core.Condition:
    """The pile whose turn it is has so many cards."""
    return Within(Tally(Own(), "size"), (least, most))


def _parts(spec: ConditionSpec) -> Iterator[core.Condition]:
    if spec.empty is not None:
        yield Within(Tally(spec.empty, "size"), _NONE)
    if spec.filled is not None:
        yield Over(spec.filled, has_cards(1))
    if spec.exists is not None:
        yield Over(spec.exists, core.ALWAYS, _SOME)
    for key in spec.given(*OF_A_PILE):
        yield _about_pile(spec, key)
    if spec.card is not None:
        yield core.Moving(spec.card, spec.spot_of("card"))
    if spec.pass_ is not None:
        yield Within(text_at("pass", spec.spot_of("pass")), bounds(spec.pass_))
    for name, values in (spec.counter or {}).items():
        span = values if isinstance(values, str) else _open_bounds(values)
        yield Within(core.Reading("counter", name), span)
    if spec.amount is not None:
        compared = amount(spec.amount)
        for key in spec.given(*COMPARISONS):
            yield Within(less(compared, getattr(spec, key)), _DIFFERENCES[key], direct=False)
    if move := spec.can_play:
        yield core.Playable(move.from_, move.to, move.spot_of())
    yield from map(condition, spec.all or ())
    if spec.any is not None:
        yield Joined(tuple(map(condition, spec.any)), _SOME)
    if spec.not_ is not None:
        yield Joined((condition(spec.not_),), _NONE)
    if spec.test is not None:
        yield core.Use(spec.test)


def _about_pile(spec: ConditionSpec, key: str) -> core.Condition:
    own, value = Own(key, spec.spot_of(key)), getattr(spec, key)
    if key in AMOUNTS:
        return Within(_tally(own if spec.total is None else spec.total, key), bounds(value))
    if key == "run":
        return core.InOrder(own, value)
    if key == "top_run":
        return core.InOrder(
            own, value, (value.lead, _SOME if value.size is None else bounds(value.size))
        )
    return core.InPlace(own, value) if key == "in_place" else core.Has(own, _PLACES[key], value)


def _open_bounds(values: Range) -> Span:
    """An end that is left out is open, as a counter may have a wide range, or go below 0."""
    if isinstance(values, int):
        return values, values
    least = values.min if values.given("min") else -MAX_AMOUNT
    return least, MAX_AMOUNT if values.max is None else values.max


def _start(spec: AmountSpec) -> core.Amount:
    worth = tuple((_word(cards, spec), n) for cards, n in (spec.worth or {}).items())
    if spec.of is not None:
        if worth and isinstance(spec.of, str):
            return core.Reading("card", spec.of, worth)
        return amount(spec.of)
    for key in spec.given("greatest", "least"):
        return amount(getattr(spec, key), Operation[key.upper()])
    if spec.use is not None:
        return core.Use(spec.use)
    if spec.number is not None:
        return core.NumberOf(spec.number)
    for key in spec.given("size", "hidden", *VALUES):
        if spec.given("last", "like"):
            each = 1 if key == "size" else core.Reading("card", worth=worth)
            return core.Across(getattr(spec, key), each, each=_cards(spec))
        tally = _tally(getattr(spec, key), key)
        return tally._replace(cards=spec.cards, worth=worth, spot=spec.spot_of("cards"))
    return 1


def _cards(spec: AmountSpec) -> core.Cards:
    last = None if spec.last is None else amount(spec.last)
    return core.Cards(spec.cards, last, spec.like, spec.spot_of("like"))


def _tally(piles: core.Piles, key: str) -> Tally:
    if key in VALUES:
        return Tally(piles, "value", _PLACES[key])
    if key == "chosen":
        return Tally(piles, "chosen")
    return Tally(piles, "hidden" if key == "hidden" else "size")


def less(value: core.Amount, other: Quantity) -> core.Amount:
    taken = -other if isinstance(other, int) else _product(-1, amount(other))
    return Combined(Operation.SUM, (value, taken))


def _product(*factors: core.Amount) -> core.Amount:
    return Combined(Operation.PRODUCT, factors)


def _word(key: str, within: Model) -> str:
    return text_at(as_word(key), spot_of(key, within.spot_of()))
