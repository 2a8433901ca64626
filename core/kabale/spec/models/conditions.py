"""The words for asking about a position."""

from __future__ import annotations

from typing import Annotated, Self

from pydantic import Field, model_validator

from kabale.spec.models.base import Flag, Key, Model, OnDemand, PluginUse, Range, Words, plugin_use
from kabale.spec.models.cards import CardRules, CardRuleSpec, Pattern

QUANTIFIERS = ("every", "some", "none")
AMOUNTS = ("size", "hidden", "value", "top_value")
OF_A_PILE = (*AMOUNTS, "top", "bottom", "holds", "only", "run", "top_run", "in_place")


class CanPlaySpec(Model):
    """A move of one card that is legal now."""

    from_: Words = Field("all", alias="from", description="The piles that it may come from.")
    to: Words = Field("all", description="The piles that it may go to.")


class TopRunSpec(CardRuleSpec):
    """The longest run on top of a pile that keeps this card rule. One face-up card is a run."""

    lead: Pattern = Field("any", description="The run's lowest card is such a card.")
    size: Range | None = Field(None, description="How many cards the run has.")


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
    count: Range | None = Field(None, description="With `some`: for how many it must hold.")
    total: Words | None = Field(
        None, description="`size`, `hidden`, `value` and `top_value` take these piles together."
    )
    size: Range | None = Field(None, description="How many cards the pile has.")
    hidden: Range | None = Field(None, description="How many face-down cards the pile has.")
    value: Range | None = Field(None, description="What the face-up cards add up to (ace 1).")
    top_value: Range | None = Field(None, description="As `value`, for top cards alone.")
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
    pass_: Range | None = Field(
        None, alias="pass", description="Which pass through the stock this is, from 1."
    )
    counter: dict[Key, Range] | None = Field(None, description="The values of these counters.")
    can_play: CanPlaySpec | None = Field(
        None, description="Such a move is legal. Not for the rules that make a move legal."
    )
    all: list[ConditionSpec] | None = Field(None, description="Each of these holds.")
    any: list[ConditionSpec] | None = Field(None, description="At least one of these holds.")
    not_: ConditionSpec | None = Field(None, alias="not", description="This does not hold.")
    test: Annotated[PluginUse, *plugin_use("condition")] | None = Field(
        None, description="A condition from a plugin."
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
            raise ValueError("total needs size, hidden, value or top_value")
        return self


Condition = Annotated[ConditionSpec, OnDemand(ConditionSpec)]
