"""What the fields of an instruction are, so that code can treat instructions it has never met.

A field says what it holds by its type: `pile: Pile`, `mask: Cards`. Flags, enumerations, relations
and inner instructions speak for themselves. Any other field, a bare `int` above all, is
undeclared: it might be a pile or a card, so nothing is assumed of an instruction that has one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum, auto
from functools import cache
from operator import is_
from typing import Annotated, Any, TypeVar, get_type_hints

from kabale.kernel.card_rules import Relation
from kabale.kernel.ir.plugged import Plugged

T = TypeVar("T")
Memo = dict[int, tuple[Any, Any]]  # by its id: a part, which keeps that id taken, and its result

# Wherever an instruction names a pile, these stand for the two piles of the move at hand.
SOURCE, TARGET = -1, -2
CHOSEN = -3  # the cards of a choice. To an engine they are its target: a pile after the last
NO_CARD = -1
UNBOUNDED = 30_000  # more cards than any deck has
EVERY_CARD = -1  # as a mask

# Every position has these counters, and then those that the spec declares.
PASS, BASE, SEED = 0, 1, 2
MAX_COUNTER = 9999  # unless the spec declares another range
WIDEST_COUNTER = 2 * 10**9  # either way from 0; it fits 32 bits
MAX_AMOUNT = 10**12  # either way from 0; it fits the numbers of JavaScript


class Operand(Enum):
    PILE = auto()
    PILES = auto()  # in no order
    PILES_IN_ORDER = auto()
    PARTNERS = auto()  # the piles that a pile may exchange cards with, which is never itself
    COUNTER = auto()
    CARDS = auto()  # a mask
    CARDS_BY_BASE = auto()  # a mask for each base rank
    BY_CARD = auto()  # a number for each kind of card
    CARD_BY_CARD = auto()  # a kind for each kind
    NUMBER = auto()  # a count or a bound, or a table of them
    LABEL = auto()  # it names a pile for people, and changes no rule


Pile = Annotated[int, Operand.PILE]
Piles = Annotated[tuple[int, ...], Operand.PILES]
PilesInOrder = Annotated[tuple[int, ...], Operand.PILES_IN_ORDER]
CounterAt = Annotated[int, Operand.COUNTER]
Cards = Annotated[int, Operand.CARDS]
CardsByBase = Annotated[tuple[int, ...], Operand.CARDS_BY_BASE]
ByCard = Annotated[tuple[int, ...], Operand.BY_CARD]
CardByCard = Annotated[tuple[int, ...], Operand.CARD_BY_CARD]
Number = Annotated[int, Operand.NUMBER]
Label = Annotated[str, Operand.LABEL]

PILE_OPERANDS = (Operand.PILE, Operand.PILES, Operand.PILES_IN_ORDER, Operand.PARTNERS)
_LEAVES = (Relation, Plugged)


@cache
def _declared(kind: Any) -> Mapping[str, Operand | None]:
    hints = get_type_hints(kind, include_extras=True)
    marks = {f.name: getattr(hints[f.name], "__metadata__", ()) for f in fields(kind) if f.compare}
    return {name: mark[0] if mark else None for name, mark in marks.items()}


@cache
def _nested(kind: Any) -> tuple[str, ...]:
    if issubclass(kind, _LEAVES):
        return ()
    return tuple(name for name, operand in _declared(kind).items() if operand is None)


def operands(part: object) -> Iterator[tuple[str, Operand | None, Any]]:
    """The name, the declared kind and the value of each field that decides anything."""
    kind: Any = type(part)
    for name, operand in _declared(kind).items():
        yield name, operand, getattr(part, name)


def declares_operands(part: object) -> bool:
    """Whether it is known what each of its own fields holds."""
    return all(operand or _speaks_for_itself(value) for _, operand, value in operands(part))


def _speaks_for_itself(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_speaks_for_itself, value))
    if isinstance(value, Plugged):
        return False
    return value is None or isinstance(value, bool | Enum | str) or is_dataclass(value)


def piles_in(value: object) -> tuple[int, ...]:
    """The value of any operand that names piles, as a tuple."""
    if isinstance(value, tuple | frozenset):
        return tuple(value)
    return (value,) if isinstance(value, int) else ()


def parts(root: object) -> Iterator[Any]:
    """Every rule, instruction, relation and plugin call in this one, or in a tuple of them.

    Each comes before those inside it, and one that is shared comes once.
    """
    waiting, seen = [root], set()
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += reversed(part)
        elif hasattr(part, "__dataclass_fields__") and id(part) not in seen:
            seen.add(id(part))
            yield part
            waiting += [getattr(part, name) for name in reversed(_nested(type(part)))]  # type: ignore[arg-type]


def rewrite(root: T, change: Callable[[Any], Any], memo: Memo | None = None) -> T:
    """A copy in which `change` has replaced each part and each tuple of parts, innermost first.

    A part in which nothing changes is not copied. Calls that share a `memo` change a shared part
    once between them.
    """
    done = {} if memo is None else memo

    def visit(part: Any) -> Any:
        if isinstance(part, tuple):
            items = change(tuple([visit(each) for each in part])) if part else part
            return part if len(items) == len(part) and all(map(is_, items, part)) else items
        if not hasattr(part, "__dataclass_fields__") or isinstance(part, _LEAVES):
            return part
        if id(part) not in done:
            inner = {}
            for name in _nested(type(part)):  # type: ignore[arg-type]
                old = getattr(part, name)
                if (new := visit(old)) is not old:
                    inner[name] = new
            done[id(part)] = part, change(replace(part, **inner) if inner else part)
        return done[id(part)][1]

    changed: T = visit(root)
    return changed
