"""The core of the language: the only conditions, amounts and steps that the compiler knows.

`sugar/` turns what an author writes into these. They still hold words for piles and cards, whose
meaning depends on where they stand, and each word remembers its place for the sake of errors.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from kabale.kernel.ir.amounts import Operation
from kabale.kernel.ir.conditions import Place
from kabale.kernel.ir.effects import Face
from kabale.spec.located import NOWHERE, Spot
from kabale.spec.models.base import Model, PluginUse
from kabale.spec.models.cards import CardRules, Pattern
from kabale.spec.models.steps import DivertSpec, OneFace


class Own(NamedTuple):
    """The pile whose turn it is. The word `self` would not do, as a pile may have that name."""

    key: str = ""  # the key that asks for it, and its place
    spot: Spot = NOWHERE


Words: TypeAlias = str | list[str]
Piles: TypeAlias = Words | Own
Span: TypeAlias = tuple[int, int]  # the least and the most


class Use(NamedTuple):
    """A definition or a plugin's word, as a condition, an amount or a step."""

    word: PluginUse


# Conditions


class Joined(NamedTuple):
    """So many of these hold; by default, all."""

    tests: tuple[Condition, ...]
    how_many: Span | None = None


class Over(NamedTuple):
    """It holds for so many of these piles, each as `self`; by default, for all."""

    piles: Words
    test: Condition
    how_many: Span | None = None
    written: Model | None = None  # the `some` or `none` that it stands for


class Within(NamedTuple):
    """An amount lies in a range. A `direct` one is a counter or a plain tally."""

    amount: Amount
    span: Span | str  # or the name of one of a counter's values
    direct: bool = True


class Has(NamedTuple):
    pile: Own
    place: Place
    cards: Pattern


class InOrder(NamedTuple):
    """The whole pile is a run; or, with a `lead` and a size, its top is."""

    pile: Own
    rule: CardRules
    top: tuple[Pattern, Span] | None = None


class InPlace(NamedTuple):
    pile: Own
    wanted: bool


class Moving(NamedTuple):
    """The lead card of the move is such a card."""

    cards: Pattern
    spot: Spot


class Playable(NamedTuple):
    sources: Words
    targets: Words
    spot: Spot


Condition: TypeAlias = Joined | Over | Within | Has | InOrder | InPlace | Moving | Playable | Use

# Amounts. A number is one, and so is a word: a counter, `card`, `depth`, `pass` or `score`.


class Reading(NamedTuple):
    """A number that the game keeps, by a name that nothing else can take.

    It is one of the author's counters, the depth, the pass even if there is but one, or the value
    of the card.
    """

    what: Literal["counter", "depth", "pass", "card"]
    name: str = ""
    worth: tuple[tuple[str, int], ...] = ()


class Tally(NamedTuple):
    """What the cards of some piles come to."""

    piles: Piles
    what: Literal["size", "hidden", "chosen", "value"]
    place: Place = Place.EVERYWHERE
    cards: Pattern | None = None
    worth: tuple[tuple[str, int], ...] = ()
    spot: Spot = NOWHERE  # of `cards`


class NumberOf(NamedTuple):
    pile: str


class Combined(NamedTuple):
    operation: Operation
    amounts: tuple[Amount, ...]


class Divided(NamedTuple):
    amount: Amount
    by: Amount
    remainder: bool


class Table(NamedTuple):
    at: Amount
    entries: tuple[int, ...]


class Conditional(NamedTuple):
    test: Condition
    then: Amount
    otherwise: Amount


class Cards(NamedTuple):
    """Some of the face-up cards of a pile."""

    cards: Pattern | None
    last: Amount | None
    like: str | None  # what they have in common with `card`
    spot: Spot
    test: Condition = Joined(())  # asked of each, as `card`
    once: str | None = None  # only the first of each rank, suit or colour


class Across(NamedTuple):
    """An amount for each of these piles as `self`, or for `each` of their cards, combined."""

    piles: Words
    amount: Amount
    operation: Operation = Operation.SUM
    each: Cards | None = None


Amount: TypeAlias = (
    int | str | Reading | Tally | NumberOf | Combined | Divided | Table | Conditional | Across | Use
)

# Steps


class If(NamedTuple):
    test: Condition
    then: Steps
    otherwise: Steps | None = None


class Each(NamedTuple):
    """The steps for each of these piles in turn, as `self`."""

    piles: Words
    steps: Steps


class Named(NamedTuple):
    """Steps of which a host is told when they change anything."""

    label: str
    steps: Steps


class Repeat(NamedTuple):
    steps: Steps
    times: Amount | None = None


class Carry(NamedTuple):
    """Cards go to one pile, one at a time, each from the first source that has one."""

    sources: Piles
    target: Piles
    most: int | None  # or else as many as the deck has of these `cards`
    face: Face | None  # by default, as is natural for the target
    cards: Pattern | None = None
    from_bottom: bool = False
    under: bool = False
    spot: Spot = NOWHERE  # of the target


class Deal(NamedTuple):
    """Cards go to several piles, row by row. If it `tops_up`, a pile gets only those it lacks."""

    targets: Words
    counts: Amount | list[int]
    packet: int
    tops_up: bool
    sources: Words
    cards: Pattern | None
    faces: OneFace | list[OneFace] | None
    from_bottom: bool
    under: bool
    divert: DivertSpec | None
    where: Condition
    written: Model


class Play(NamedTuple):
    sources: Words
    targets: Words
    size: Amount
    cards: Pattern
    first: bool
    where: Condition | None
    written: Model


class Turn(NamedTuple):
    up: bool
    most: Amount


class Remark(NamedTuple):
    """Such of the top cards of the pile whose turn it is get a mark, or lose it."""

    mark: str
    wanted: bool
    most: Amount
    cards: Pattern | None


class Shuffle(NamedTuple):
    piles: Words


class CloseUp(NamedTuple):
    piles: Words


class Base(NamedTuple):
    piles: Words


class Assign(NamedTuple):
    """A counter gets this amount, or has it added."""

    counter: str
    amount: Amount
    adds: bool


Step: TypeAlias = (
    If
    | Each
    | Named
    | Repeat
    | Carry
    | Deal
    | Play
    | Turn
    | Shuffle
    | Remark
    | CloseUp
    | Base
    | Assign
    | Use
)
Steps: TypeAlias = tuple[Step, ...]

ALWAYS = Joined(())
