"""Amounts in English."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from kabale.kernel.errors import listing
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.counters import counter_named
from kabale.spec.compiler.selection import named
from kabale.spec.english import cards, piles
from kabale.spec.english.macros import word_text
from kabale.spec.english.piles import Here
from kabale.spec.located import as_word
from kabale.spec.models.base import many
from kabale.spec.models.conditions import STARTS, AmountSpec, ConditionSpec, Quantity

Clauses = Callable[[Context, ConditionSpec, Here], str]

_WORDS = {
    "card": "the value of the card played",
    "depth": "the depth of the card played (1 for a top card)",
    "pass": "the number of the pass through the stock",
    "score": "the score",
}


def counter_text(context: Context, name: str) -> str:
    label = getattr(context.spec.counters.get(name), "label", None)
    return f"the {label}" if label else f"the '{name}' count"


def amount_text(context: Context, spec: Quantity, here: Here, clauses: Clauses) -> str:
    """A noun phrase. `clauses` words the conditions inside it."""
    if isinstance(spec, int):
        return f"{spec:,}"
    if isinstance(spec, str):
        name = counter_named(context, spec)
        return counter_text(context, name) if name else _WORDS.get(spec, spec)
    if isinstance(spec, list):
        return " plus ".join(_inner(context, each, here, clauses) for each in spec)
    if spec.each is None:
        return _mapping(context, spec, here, clauses)
    text = _mapping(context, spec, piles.within(context, spec.each, here), clauses)
    if spec.model_fields_set == {"each", "when"} and text.startswith("1 if it "):
        among, such = piles.all_of(context, spec.each, here), text.removeprefix("1 if it ")
        if such == "is empty":
            return f"the number of empty piles among {among}"
        return f"the number of piles among {among} of which each {such}"
    if spec.model_fields_set == {"each", "use"} and (lines := _by_lines(context, spec, text, here)):
        return f"the total of {lines}"
    return f"the total, over {piles.each_of(context, spec.each, here)}, of {text}"


def _by_lines(context: Context, spec: AmountSpec, text: str, here: Here) -> str:
    """`the poker value of each row`, where the piles visited are one from every row of a grid."""
    visited = [named(context, word) for word in many(spec.each)]
    sites = [context.sites[at] for found in visited for at in found or ()]
    if not all(visited) or not sites or any(site.group is not sites[0].group for site in sites):
        return ""
    group = sites[0].group
    for line, axis in ("row", "y"), ("column", "x"):
        whole = piles.all_of(context, ["self", line], piles.within(context, group.piles, here))
        every = {getattr(context.sites[at], axis) for at in group.piles}
        is_each_once = sorted(getattr(site, axis) for site in sites) == sorted(every)
        if is_each_once and text.endswith(f" of {whole}"):
            grid = piles.all_of(context, group.piles, here)
            return f"{text.removesuffix(whole)}each {line} of {grid}"
    return ""


def _inner(context: Context, spec: Quantity, here: Here, clauses: Clauses) -> str:
    """In brackets, where its own parts could be taken for those of the amount around it."""
    is_plain = isinstance(spec, AmountSpec) and spec.model_fields_set <= {*STARTS[1:], "cards"}
    text = amount_text(context, spec, here, clauses)
    return text if is_plain or isinstance(spec, int | str) else f"({text})"


def _mapping(context: Context, spec: AmountSpec, here: Here, clauses: Clauses) -> str:
    def inner(amount: Quantity) -> str:
        return _inner(context, amount, here, clauses)

    text = _start(context, spec, here) if spec.of is None else inner(spec.of)
    if spec.minus is not None:
        text += f" less {inner(spec.minus)}"
    if spec.times is not None:
        text = f"{text if spec.minus is None else f'({text})'} times {inner(spec.times)}"
    if spec.table is not None:
        text = _table(spec.table, text)
    for bound, word in (spec.at_least, "at least"), (spec.at_most, "at most"):
        text += "" if bound is None else f", but {word} {inner(bound)}"
    if spec.when is not None:
        text += f" if {clauses(context, spec.when, here)}"
        text += "" if spec.else_ == 0 else f", and otherwise {inner(spec.else_)}"
    return text


def _table(table: list[int], key: str) -> str:
    """`1, 2 or 4, as the streak is 0 to 2, 3 or 4 and over`."""
    runs = [
        (value, [at for at, _ in same]) for value, same in groupby(enumerate(table), itemgetter(1))
    ]
    places = [f"{at[0]} to {at[-1]}" if at[1:] else str(at[0]) for _, at in runs[:-1]]
    places.append(f"{runs[-1][1][0]} and over")
    values = (f"{value:,}" for value, _ in runs)
    return f"{listing(values, 'or')}, as {key} is {listing(places, 'or')}"


def _start(context: Context, spec: AmountSpec, here: Here) -> str:
    if spec.use is not None:
        return word_text(context, "amount", spec.use, here) or "0"
    for key in spec.given(*STARTS):
        where = piles.all_of(context, getattr(spec, key), here)
        end = key.removesuffix("_value") + " card"
        end += "" if piles.is_one(context, getattr(spec, key)) else "s"
        text = {
            "number": f"the number of {where}",
            "size": f"the number of cards in {where}",
            "hidden": f"the number of face-down cards in {where}",
            "value": f"the total value of the face-up cards in {where}",
        }.get(key, f"the value of the {end} of {where}")
        if spec.cards is not None:
            text += (
                f" (counting only {cards.pattern(context, spec.cards, here, 'every')} that shows)"
            )
        if spec.worth:
            worths = (
                f"{cards.pattern(context, as_word(word), here)} counts {worth:,}"
                for word, worth in spec.worth.items()
            )
            text += f" (where {', or else '.join(worths)})"
        return text
    return "1"
