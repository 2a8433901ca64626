"""The words for asking about a position: conditions, and the amounts that they compare."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeVar, cast

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from kabale.kernel.errors import listing
from kabale.kernel.ir.operands import MAX_COUNTER, WIDEST_COUNTER
from kabale.spec.located import text_at
from kabale.spec.models.base import (
    BY_SHAPE,
    LIST,
    MAP,
    SCALAR,
    Between,
    Flag,
    Key,
    Model,
    NumberOrWord,
    OnDemand,
    PluginUse,
    Range,
    Scalar,
    Whole,
    Word,
    Words,
    many,
    plugin_use,
)
from kabale.spec.models.cards import CardRules, CardRuleSpec, Pattern

M = TypeVar("M", bound=Model)

QUANTIFIERS = ("every", "some", "none")
AMOUNTS = ("size", "hidden", "chosen", "value", "top_value")
OF_A_PILE = (*AMOUNTS, "top", "bottom", "holds", "only", "run", "top_run", "in_place")

VALUES = ("value", "top_value", "bottom_value")
STARTS = ("of", "size", "hidden", *VALUES, "use", "number", "greatest", "least")
LIKENESSES = ("rank", "suit", "colour")
COMPARISONS = ("equals", "at_least", "at_most", "more_than", "less_than")


_Named = Annotated[int | str, Scalar(-WIDEST_COUNTER, WIDEST_COUNTER), SCALAR]
_Value = Annotated[_Named | Annotated["Bounds", MAP], BY_SHAPE]


class CanPlaySpec(Model):
    """A move of one card that is legal now."""

    from_: Words = Field("all", alias="from", description="The piles that it may come from.")
    to: Words = Field("all", description="The piles that it may go to.")


class TopRunSpec(CardRuleSpec):
    """The longest run on top of a pile that keeps this card rule. One face-up card is a run."""

    lead: Pattern = Field("any", description="The run's lowest card is such a card.")
    size: Range | None = Field(None, description="How many cards the run has.")


class AmountSpec(Model):
    """A whole number that is read from the position.

    An amount may also be a number, a list of amounts to add up, or a word: a counter's name,
    `card` for the value of the card that moves, `rank` for the place of its rank (the lowest has
    1), `depth` for how far down its pile it lay (the top card has 1; for a set, how many cards it
    has), `pass`, or `score` (without the points for a win).

    A mapping starts from one of the keys `of` to `least`, or else from 1. The keys from `minus`
    to `each` then apply, in the order in which they are listed here.
    """

    of: Quantity | None = Field(None, description="Another amount.")
    size: Words | None = Field(None, description="How many cards these piles hold.")
    hidden: Words | None = Field(None, description="How many face-down cards they hold.")
    value: Words | None = Field(None, description="What their face-up cards add up to (ace 1).")
    top_value: Words | None = Field(None, description="As `value`, for top cards alone.")
    bottom_value: Words | None = Field(None, description="As `value`, for bottom cards alone.")
    use: Annotated[PluginUse, *plugin_use("amount")] | None = Field(
        None, description="A defined amount, or a plugin's, such as the value of a hand."
    )
    number: Word | None = Field(None, description="A pile's number in its group: 3 for `t3`.")
    greatest: Quantity | None = Field(
        None, description="The greatest in a list, or over an `each`, in place of their sum."
    )
    least: Quantity | None = Field(None, description="As `greatest`. Of nothing, both are 0.")
    cards: Pattern | None = Field(
        None, description="With `size`, a `value` or `in`: only such cards count, and only face up."
    )
    last: Quantity | None = Field(
        None, description="As `cards`: only so many from the top of each pile count."
    )
    like: Annotated[Literal["rank", "suit", "colour"], Scalar()] | None = Field(
        None, description="As `cards`: only those count that have this in common with `card`."
    )
    worth: dict[Key, Whole] | None = Field(
        None,
        max_length=1024,
        description="With a `value` or `of: card`: what cards count for instead, as in "
        "`{A: 11, J..K: 10}`. The first word that fits a card decides.",
    )
    minus: Quantity | None = Field(None, description="Take this away.")
    times: Quantity | None = Field(None, description="Multiply by this.")
    divided_by: Quantity | None = Field(
        None, description="Divide by this, and round down. Dividing by 0 gives 0."
    )
    modulo: Quantity | None = Field(None, description="Take what remains after dividing by this.")
    table: list[Whole] | None = Field(
        None,
        min_length=1,
        max_length=1024,
        description="Take the entry at that place, from 0. The last serves for all beyond it.",
    )
    at_least: Quantity | None = Field(None, description="Raise it to this, if it is less.")
    at_most: Quantity | None = Field(None, description="Lower it to this, if it is more.")
    when: ConditionSpec | None = Field(None, description="It counts only while this holds.")
    else_: Quantity = Field(0, alias="else", description="What it is while `when` does not hold.")
    each: Words | None = Field(
        None,
        description="Work it all out for each of these piles, as `self`, and add up. With `in`, "
        "it is `card`, or else `rank`, `suit` or `colour` for one card of each.",
    )
    in_: Words | None = Field(
        None, alias="in", description="The piles whose face-up cards `each` takes, each as `card`."
    )

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        starts = self.given(*STARTS)
        if starts[1:]:
            raise ValueError(f"an amount starts from {listing(starts, 'or')}; a list adds several")
        if not starts and not self.given("when", "each"):
            raise ValueError(f"an amount needs one of {listing(STARTS, 'or')}")
        if self.worth is not None and not self.given(*VALUES) and self.of != "card":
            raise ValueError(f"worth goes with {listing([*VALUES, 'of: card'], 'or')}")
        if self.given("else_") and self.when is None:
            raise ValueError("else goes with when")
        for key in self.given("greatest", "least"):
            terms = getattr(self, key)
            if not isinstance(terms, list) and getattr(terms, "each", None) is None:
                raise ValueError(f"{key} takes a list of amounts, or an amount with each")
        for key in self.given("divided_by", "modulo"):
            if getattr(self, key) == 0:
                raise ValueError(f"{key} cannot be 0")
        self._check_its_cards()
        return self

    def _check_its_cards(self) -> None:
        if self.in_ is None:
            for key in self.given("cards", "last", "like"):
                takers = ("size", *(VALUES if key == "cards" else VALUES[:1]))
                if not self.given(*takers):
                    raise ValueError(f"{key} goes with {listing([*takers, 'in'], 'or')}")
        elif self.each not in ("card", *LIKENESSES):
            raise ValueError(f"in goes with each: {listing(['card', *LIKENESSES], 'or')}")
        elif starts := self.given("size", "hidden", *VALUES):
            raise ValueError(f"beside in, write of: {{{starts[0]}: ...}}")


class Bounds(Between):
    """A range whose ends may be amounts. An amount by itself stands for exactly that."""

    min: _End = Field(0, description="The least.")  # type: ignore[assignment]
    max: _End | None = Field(None, description="The most.")  # type: ignore[assignment]


def rebuilt(model: M, fields: dict[str, Any]) -> M:
    """The same thing as written, said with these fields instead."""
    other = cast(M, model.model_construct(**fields))
    other._entries = model._entries
    return other


def also_when(model: M, amount: object, ends: dict[str, Any], **changed: object) -> M:
    """The model with these fields changed, and with a comparison put before its own `when`."""
    keys = {key: getattr(model, key) for key in model.model_fields_set}
    tests = [ConditionSpec.model_construct(**{"amount": amount, **ends}), *many(keys.get("when"))]
    return rebuilt(model, keys | changed | {"when": ConditionSpec.model_construct(all=tests)})


def comparisons(limits: object) -> dict[str, Any]:
    """A range that a `Range` cannot hold, as the keys that compare with it. Empty for any other."""
    if not isinstance(limits, Between):
        return {} if isinstance(limits, int | None) else {"equals": limits}
    keys = {"min": "at_least", "max": "at_most"}
    ends = {keys[end]: getattr(limits, end) for end in limits.given(*keys)}
    is_plain = all(isinstance(end, int) and 0 <= end <= MAX_COUNTER for end in ends.values())
    return {} if is_plain else ends


class ConditionSpec(Model):
    """Something true or false of a position. Every part that is given must hold.

    The keys from `size` to `in_place` ask about one pile, `self`. That is the pile whose rule this
    is, unless `every`, `some` or `none` names piles: then the whole condition is asked of each of
    those in turn. Face-down cards match no pattern.
    """

    empty: Words | None = Field(None, description="All of these piles are empty.")
    filled: Words | None = Field(None, description="None of these piles is empty.")
    exists: Words | None = Field(None, description="There is such a pile, as with `left`.")
    every: Words | None = Field(None, description="The rest holds for each of these piles.")
    some: Words | None = Field(None, description="The rest holds for at least one of these piles.")
    none: Words | None = Field(None, description="The rest holds for none of these piles.")
    count: Limits | None = Field(None, description="With `some`: for how many it must hold.")
    total: Words | None = Field(
        None, description="The keys from `size` to `top_value` take these piles together."
    )
    size: Limits | None = Field(None, description="How many cards the pile has.")
    hidden: Limits | None = Field(None, description="How many face-down cards the pile has.")
    chosen: Range | None = Field(
        None, description="In an action that has `choose`: how many of the pile's cards are chosen."
    )
    value: Limits | None = Field(None, description="What the face-up cards add up to (ace 1).")
    top_value: Limits | None = Field(None, description="As `value`, for top cards alone.")
    top: Pattern | None = Field(None, description="The pile has such a card on top.")
    bottom: Pattern | None = Field(None, description="The pile has such a card at the bottom.")
    holds: Pattern | None = Field(None, description="The pile has such a card somewhere.")
    only: Pattern | None = Field(None, description="The pile has cards, and all are such cards.")
    run: CardRules | None = Field(
        None, description="The pile is empty, or face up and in this order from the bottom."
    )
    top_run: TopRunSpec | None = Field(None, description="The pile has such a run on top.")
    in_place: Flag | None = Field(
        None,
        description="The pile has a bottom card that its own `empty` and `only` rules ask for.",
    )
    card: Pattern | None = Field(
        None, description="In a rule for a move: the lead card of the move is such a card."
    )
    pass_: Limits | None = Field(
        None, alias="pass", description="Which pass through the stock this is, from 1."
    )
    counter: dict[Key, _Value] | None = Field(
        None, description="The values of these counters: a range, or the name of a phase."
    )
    amount: Quantity | None = Field(None, description="An amount, for the next five to compare.")
    equals: Quantity | None = Field(None, description="The `amount` is just this.")
    at_least: Quantity | None = Field(None, description="The `amount` is this or more.")
    at_most: Quantity | None = Field(None, description="The `amount` is this or less.")
    more_than: Quantity | None = Field(None, description="The `amount` is more than this.")
    less_than: Quantity | None = Field(None, description="The `amount` is less than this.")
    can_play: CanPlaySpec | None = Field(
        None, description="Such a move is legal. Not for the rules that make a move legal."
    )
    all: list[ConditionSpec] | None = Field(None, description="Each of these holds.")
    any: list[ConditionSpec] | None = Field(None, description="At least one of these holds.")
    not_: ConditionSpec | None = Field(None, alias="not", description="This does not hold.")
    test: Annotated[PluginUse, *plugin_use("condition")] | None = Field(
        None, description="A defined condition, or a plugin's."
    )

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        quantifiers = self.given(*QUANTIFIERS)
        if len(quantifiers) > 1:
            raise ValueError("a condition takes one of every, some and none; join more with all")
        if self.count is not None and self.some is None:
            raise ValueError("count goes with some")
        if quantifiers and not self.model_fields_set - {*quantifiers, "count"}:
            raise ValueError(f"{quantifiers[0]} needs something to ask, such as size or top")
        if self.total is not None and not self.given(*AMOUNTS):
            raise ValueError(f"total needs {listing(AMOUNTS, 'or')}")
        if (self.amount is None) == bool(self.given(*COMPARISONS)):
            raise ValueError(f"amount and one of {listing(COMPARISONS, 'or')} go together")
        return self._with_plain_ranges()

    def _with_plain_ranges(self) -> Self:
        """A range with an amount in it becomes a comparison, so that no reader need know of it."""
        keys = {key: getattr(self, key) for key in self.model_fields_set}
        compared = []

        def compare(limits: object, amount: object) -> bool:
            if ends := comparisons(limits):
                compared.append(ConditionSpec.model_construct(**{"amount": amount, **ends}))
            return bool(ends)

        for key in self.given("size", "hidden", "value", "top_value", "pass_"):
            word = text_at("pass" if key == "pass_" else "self", self.spot_of(key))
            tally: dict[str, Any] = {key: self.total or word}
            if compare(keys[key], word if key == "pass_" else AmountSpec.model_construct(**tally)):
                del keys[key]
        counters = (self.counter or {}).items()
        if named := {n for n, ends in counters if isinstance(ends, Between) and compare(ends, n)}:
            keys["counter"] = {name: value for name, value in counters if name not in named}
        if compared:
            keys["all"] = [*compared, *(self.all or ())]
            if keys.keys().isdisjoint(AMOUNTS):
                keys.pop("total", None)
        if ends := comparisons(self.count):
            asked = {key: value for key, value in keys.items() if key not in ("some", "count")}
            when = ConditionSpec.model_construct(**asked)
            keys = {"amount": AmountSpec.model_construct(each=self.some, when=when), **ends}
        return rebuilt(self, keys) if compared or ends else self


_Term = Annotated[NumberOrWord, SCALAR] | Annotated[AmountSpec, MAP]
_Sum = Annotated[list[Annotated[_Term, BY_SHAPE]], Field(min_length=1), LIST]
Quantity = Annotated[_Term | _Sum, BY_SHAPE]

# Where a key takes a number of cards or of times, it takes any amount.
Worked = Annotated[AmountSpec, OnDemand(AmountSpec), MAP]
Many = Annotated[Annotated[int | str, Scalar(), SCALAR] | Worked | _Sum, BY_SHAPE]
Several = Annotated[Annotated[int | str, Scalar(1), SCALAR] | Worked | _Sum, BY_SHAPE]
SeveralOrAll = Annotated[
    Annotated[int | Literal["all"] | str, Scalar(1), SCALAR] | Worked | _Sum, BY_SHAPE
]
_End = Annotated[_Named | Annotated[AmountSpec, MAP] | _Sum, BY_SHAPE]


def _never_negative(bounds: Bounds) -> Bounds:
    if any(isinstance(end, int) and end < 0 for end in (bounds.min, bounds.max)):
        raise ValueError("this number is never below 0, so min and max cannot be")
    return bounds


def _kind_of_limit(value: Any) -> str:
    if not isinstance(value, dict | Model):
        return "=list" if isinstance(value, list) else "=scalar"
    keys = value.model_fields_set if isinstance(value, Model) else value
    return "=amount" if any(key in keys for key in (*STARTS, "each")) else "=map"


if TYPE_CHECKING:
    Limits = Range  # which is all that is left once the model is read
else:
    Limits = Annotated[
        Annotated[int | str, Scalar(0, 9999), SCALAR]
        | Annotated[Bounds, AfterValidator(_never_negative), MAP]
        | Annotated[AmountSpec, Tag("=amount")],
        Discriminator(_kind_of_limit),
    ]
Condition = Annotated[ConditionSpec, OnDemand(ConditionSpec)]
