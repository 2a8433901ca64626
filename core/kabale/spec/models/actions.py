"""The words for a move that has a name."""

from __future__ import annotations

from typing import Annotated, Self

from pydantic import Field, model_validator

from kabale.spec.located import text_at
from kabale.spec.models.base import Line, Model, OnDemand, PluginUse, Range, Words, plugin_use
from kabale.spec.models.cards import Pattern
from kabale.spec.models.conditions import (
    AmountSpec,
    ConditionSpec,
    Limits,
    also_when,
    comparisons,
)
from kabale.spec.models.piles import SetSpec
from kabale.spec.models.steps import Steps


class ChoiceSpec(SetSpec):
    """The face-up cards that the player chooses for an action: one or more, as for a set.

    In the action's `when` and `then` they are the pile `chosen`. They are taken up before `then`,
    and those that it leaves in `chosen` go back.
    """

    from_: Words = Field(
        alias="from",
        description="The piles. Each offers its top card, but a hand offers any: that is a pile "
        "which is named alone, or whose `unit` has `inside`. Give it a `capacity`.",
    )
    cards: Pattern | None = Field(None, description="Only such cards can be chosen.")
    size: Annotated[Range, OnDemand(Limits)] | None = Field(
        None, description="How many cards are chosen."
    )


class ActionSpec(Model):
    """A move that has a name, and does steps. The action `deal` is tried after the stock's own."""

    label: Line | None = Field(None, description="What players call it. By default, its name.")
    piles: Words | None = Field(
        None, description="It is made on one of these piles, as `self`, while that is not covered."
    )
    choose: ChoiceSpec | None = Field(
        None, description="It is made on cards that the player picks."
    )
    when: ConditionSpec | None = Field(None, description="It is legal only while this holds.")
    then: Steps | None = Field(None, description="What it does.")
    use: Annotated[PluginUse, *plugin_use("action")] | None = Field(
        None, description="A defined action, or a plugin's, in place of `when` and `then`."
    )

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.use is None and self.then is None:
            raise ValueError("the key 'then' is missing")
        if self.use is not None and self.given("when", "then"):
            raise ValueError("use stands in place of when and then")
        return self

    @model_validator(mode="after")
    def _with_a_plain_size(self) -> Self:
        """A size with an amount in it is a condition on the chosen cards."""
        if self.choose is None or not (ends := comparisons(self.choose.size)):
            return self
        if self.use is not None:
            raise ValueError("with use, the size of a choice is a number or a range of numbers")
        size = AmountSpec.model_construct(size=text_at("chosen", self.choose.spot_of("size")))
        return also_when(self, size, ends, choose=self.choose.model_copy(update={"size": None}))
