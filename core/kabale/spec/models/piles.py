"""The words for piles: how they are dealt, what they take and what they give."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import Field, StrictStr, model_validator

from kabale.kernel.ir.tables import MAX_PILES, Role
from kabale.kernel.piles import Fan
from kabale.spec.located import text_at
from kabale.spec.models.base import (
    BY_SHAPE,
    LIST,
    MAP,
    SCALAR,
    Amount,
    Between,
    Distance,
    Flag,
    Model,
    Name,
    OnDemand,
    PluginUse,
    Range,
    Scalar,
    Word,
    Words,
    many,
    plugin_use,
)
from kabale.spec.models.cards import CardRules, CardRuleSpec, Pattern
from kabale.spec.models.conditions import (
    Condition,
    Limits,
    also_when,
    comparisons,
)
from kabale.spec.models.steps import Amounts, Counts, Effects, Faces

_Links = Annotated[
    Annotated[CardRuleSpec, MAP] | Annotated[list[CardRuleSpec], Field(min_length=1), LIST],
    BY_SHAPE,
]


_Sizes = Annotated[Range, OnDemand(Limits)]


class UnitSpec(CardRuleSpec):
    """Cards that may leave a pile together: one card, or a run that keeps this card rule."""

    run: _Links | None = Field(
        None,
        description="The card rule, in place of the keys of one. Each card may follow by any rule "
        "of a list, as under `build`.",
    )
    limit: Annotated[PluginUse, *plugin_use("limit")] | None = Field(
        None, description="A limit from a plugin on the length of the run, such as `supermove`."
    )
    limit_counts: CardRules | None = Field(
        None, description="The limit counts stretches that keep this rule, rather than cards."
    )
    size: _Sizes | None = Field(None, description="How many cards the unit may have.")
    whole: Annotated[Literal["run", "pile"], Scalar()] | None = Field(
        None, description="The unit must be the longest `run` there is, or the whole `pile`."
    )
    keep: Amount = Field(0, description="This many cards must stay in the pile.")
    face_down: Flag = Field(False, description="Face-down cards may ride on a face-up lead card.")
    inside: Flag = Field(False, description="Any one face-up card may leave, however deep it lies.")
    take: Annotated[Literal["top", "bottom"], Scalar()] = Field(
        "top", description="Which end of the pile gives it. The `bottom` card leaves alone."
    )
    to: Words | None = Field(None, description="The unit may go only to these piles.")
    when: Condition | None = Field(None, description="It may leave only while this holds.")

    @model_validator(mode="after")
    def _with_a_plain_size(self) -> Self:
        """A size with an amount in it is a condition on the depth of the move."""
        if not (ends := comparisons(self.size)):
            return self
        return also_when(self, text_at("depth", self.spot_of("size")), ends, size=Between(min=1))

    @property
    def card_rule(self) -> CardRules:
        return self if self.run is None else self.run


_OneUnit = Annotated[
    Annotated[Literal["single", "any"], Scalar(), SCALAR] | Annotated[UnitSpec, MAP], BY_SHAPE
]
Units = Annotated[
    Annotated[Literal["single", "any", "none"], Scalar(), SCALAR]
    | Annotated[UnitSpec, MAP]
    | Annotated[list[_OneUnit], LIST],
    BY_SHAPE,
]


class SetSpec(CardRuleSpec):
    """The top cards of several piles, which the player picks, and plays in one move.

    Every two of them keep this card rule, one way round or the other. A set has two cards or
    more, unless `size` or `sum` is given and a single card meets it.
    """

    cards: Pattern | None = Field(None, description="Each is such a card.")
    sum: Annotated[Annotated[Amount, SCALAR] | Annotated[list[Amount], LIST], BY_SHAPE] | None = (
        Field(None, description="All their values add up to this, or to one of these (ace 1).")
    )
    size: Range | None = Field(None, description="How many cards the set has.")


_Sets = Annotated[Annotated[SetSpec, MAP] | Annotated[list[SetSpec], LIST], BY_SHAPE]


class TakeSpec(Model):
    """One way in which a pile takes cards. The lead card, the lowest of a unit, must fit."""

    build: CardRules = Field(
        "none", description="What may be put on the top card; a list means any of its rules."
    )
    empty: Pattern = Field("none", description="What may be put on the pile when it is empty.")
    pair: CardRules = Field(
        "none", description="What may be played on the top card so that both are removed."
    )
    discard: Words = Field(
        "foundations", description="Where a pair goes: to the first of these piles."
    )
    swap: CardRules = Field("none", description="What may change places with the top card.")
    on_face_down: Pattern = Field(
        "none",
        description="What may be put on the top card while that is face down. Beside `pair` or "
        "`swap`, it pairs or swaps.",
    )
    set: Annotated[_Sets, OnDemand(_Sets)] | None = Field(
        None, description="Sets of cards that it takes. For its `capacity`, a set counts as one."
    )
    from_: Words | None = Field(
        None,
        alias="from",
        description="Where the cards may come from. By default from anywhere, but not from one "
        "foundation to another.",
    )
    size: Range | None = Field(
        None,
        description="How many cards may arrive together. By default one on a foundation, in a "
        "pair and in a swap, and otherwise any number.",
    )
    run: CardRules | None = Field(None, description="Cards that arrive together keep this rule.")
    when: Condition | None = Field(None, description="It takes cards only while this holds.")
    then: Effects | None = Field(
        None, description="What happens after it has taken cards this way."
    )


_Takes = Annotated[Annotated[TakeSpec, MAP] | Annotated[list[TakeSpec], LIST], BY_SHAPE]


class PileSpec(TakeSpec):
    """The rules of a pile. What is not given comes from its role."""

    deal: Amounts = Field(
        0, description="How many cards each pile is dealt. A list gives the count of piles too."
    )
    face: Faces = Field(
        "up",
        description="Which dealt cards are face up: all (`up`), none (`down`), the `top` one, "
        "`alternate` ones from the top, or a number from the top. A list has one for each pile.",
    )
    start: Pattern | None = Field(
        None,
        description="Before the deal, the first such card of the shuffled pack starts each pile. A "
        "list has one for each pile in turn, and may be short or hold `none`.",
    )
    also: Annotated[_Takes, OnDemand(_Takes)] | None = Field(
        None, description="Further ways of taking cards, each complete in itself."
    )
    only: Pattern = Field(
        "any",
        description="The only cards that may ever be played to the pile: alone, in a unit or a "
        "set, or by a swap. Two cards that pair are discarded, not played, so it does not "
        "bind them.",
    )
    only_lead: Flag = Field(
        False,
        description="`only` is asked of the lead card alone, and not of cards that ride on it or "
        "that a swap sends back.",
    )
    capacity: Annotated[int | Literal["unlimited"], Scalar(1)] | None = Field(
        None, description="The most cards that the player may put in the pile."
    )
    unit: Units = Field(
        "single",
        description="What may leave: a `single` card, `any` face-up cards from the top, `none`, "
        "a run, or any of a list.",
    )
    take_back: Flag | None = Field(
        None, description="Short for `unit: single` (true) or `unit: none` (false)."
    )
    covered_by: Words | None = Field(
        None, description="While any of these piles has a card, nothing leaves or arrives."
    )
    free: Condition | None = Field(
        None,
        description="Nothing leaves or arrives unless this holds, so it binds both ends of a pair.",
    )
    turn_up: Flag = Field(True, description="An uncovered face-down top card turns up by itself.")
    refill: Words | None = Field(
        None,
        description="When a move empties the pile, it gets a card from the first of these piles "
        "that has one.",
    )
    after_leave: Effects | None = Field(
        None, description="What happens after a move has taken cards from the pile, and any refill."
    )
    after_turn_up: Effects | None = Field(
        None, description="What happens when the pile's top card has turned up by itself."
    )
    label: Name | None = Field(
        None,
        description="What players call one such pile, such as `heap`. Piles with the same label "
        "are numbered together. By default, the role's word.",
    )
    fan: Annotated[Fan, Scalar()] | None = Field(
        None, description="Which way the cards spread on the table."
    )

    @property
    def ways(self) -> list[TakeSpec]:
        """Each way in which the pile takes cards: its own keys, and then those under `also`."""
        return [self, *many(self.also)]


_Point = Annotated[list[Distance], Field(min_length=2, max_length=3)]
_ShapeItem = Annotated[
    Annotated[Annotated[int, Field(strict=True, ge=1, le=MAX_PILES)] | StrictStr, SCALAR]
    | Annotated[_Point, LIST],
    BY_SHAPE,
]
Shape = Annotated[list[_ShapeItem], Field(min_length=1, max_length=MAX_PILES)]

NOT_FOR_STOCK = ("deal", "start")
STOCK_KEYS = ("draw", "to", "draw_when", "draw_steps", "passes", "redeal", "redeal_when")


class GroupSpec(PileSpec):
    """A group of piles. The keys from `draw` on are for the stock alone."""

    role: Annotated[Role, Scalar()] | None = Field(
        None, description="Supplies defaults and a place. Needed unless the group's name is a role."
    )
    count: Annotated[int, Scalar(0, MAX_PILES)] | None = Field(
        None, description="How many piles there are."
    )
    prefix: Word | None = Field(None, description="The piles are named this and a number.")
    names: list[Word] | None = Field(
        None, min_length=1, max_length=MAX_PILES, description="A name for each pile."
    )
    shape: Shape | None = Field(
        None,
        description="How the piles lie, which gives their count and their neighbours: the lengths "
        "of centred rows, `[1, 2, 3]`; or a picture, a text for each row with a mark for each "
        "pile and two characters to a card's width; or `[x, y]` for each pile, with any angle as "
        "a third number, in degrees clockwise. Such points may follow the rows or the picture.",
    )
    layers: list[Shape] | None = Field(
        None,
        min_length=1,
        max_length=MAX_PILES,
        description="A shape for each layer, from the bottom up. A pile is `covered_by` those that "
        "lie `over` it. Rows are centred on the first layer, and the mark `v` of a picture lies "
        "half a row lower.",
    )
    suits: list[Word] | None = Field(
        None,
        min_length=1,
        description="Binds each pile to a suit, in turn; a short list starts over.",
    )
    each: list[Annotated[PileSpec, OnDemand(PileSpec)]] | None = Field(
        None,
        min_length=1,
        max_length=MAX_PILES,
        description="For each pile in turn, the keys in which it differs from the group.",
    )
    draw: Counts = Field(
        1, description="How many cards `deal` gives to each pile. A list has one for each pass."
    )
    to: Words = Field(
        "waste", description="The piles that `deal` gives cards to, or `none` for redeals alone."
    )
    draw_when: Condition | None = Field(
        None, description="Cards can be drawn only while this holds and the stock has some."
    )
    draw_steps: Effects | None = Field(
        None, description="What `deal` does, where `draw` and `to` cannot say it."
    )
    passes: Annotated[int | Literal["unlimited"], Scalar(1, 9999)] = Field(
        1, description="How often the stock may be gone through: 3 passes are 2 redeals."
    )
    redeal: Effects | None = Field(
        None, description="What a redeal does. By default it turns the drawn cards back over."
    )
    redeal_when: Condition | None = Field(
        None,
        description="When `deal` redeals, if it cannot draw and a pass is left. By default, when "
        "the stock is empty and there are cards to gather.",
    )

    @property
    def shapes(self) -> list[Shape]:
        """One for each layer, or just the `shape`; none if the piles simply lie in a row."""
        return self.layers or ([self.shape] if self.shape else [])
