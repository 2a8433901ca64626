"""The words for giving a name to other words."""

from __future__ import annotations

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, model_validator

from kabale.kernel.errors import listing
from kabale.spec.models.actions import ActionSpec
from kabale.spec.models.base import Key, Line, Model, OnDemand, Unread, Words
from kabale.spec.models.cards import DeckSpec, Pattern
from kabale.spec.models.conditions import ConditionSpec, Quantity
from kabale.spec.models.steps import Steps
from kabale.spec.models.translations import Language, Vocabulary

# For each kind of word, the key that holds what it stands for.
BODIES = {
    "condition": "condition",
    "effect": "steps",
    "action": "action",
    "amount": "amount",
    "deck": "deck",
}

_Options = Annotated[dict[Key, Any], WithJsonSchema({"type": "object"})]


class SayingSpec(Model):
    """A definition's texts in another language."""

    says: Line | None = Field(None, description="Its sentence, with the same blanks.")
    note: Line | None = Field(None, description="Its note.")
    words: Vocabulary = Field(
        {}, max_length=2048, description="The names and labels that it brings, as for a spec."
    )


class Described(Model):
    says: Line | None = Field(
        None,
        description="What the rules text and the refusals say for it. `{most}` is that parameter, "
        "and `{x:piles}`, `{x:cards}` and `{x:amount}` put one into words.",
    )
    note: Line | None = Field(None, description="A paragraph that the rules text gives once.")
    defaults: _Options = Field({}, description="Values for the parameters that a use leaves out.")
    language: Language | None = Field(
        None, description="The language of its texts. By default, that of its file."
    )
    translations: dict[Language, SayingSpec] = Field(
        {}, max_length=256, description="Its texts in other languages, by code."
    )

    @property
    def texts(self) -> list[str]:
        """Its sentence and its note, in every language."""
        sayings: list[Described | SayingSpec] = [self, *self.translations.values()]
        return [text for each in sayings for text in (each.says, each.note) if text]

    @property
    def kind(self) -> str:
        return next((kind for kind, key in BODIES.items() if self.given(key)), "amount")


class DefinitionSpec(Described):
    """A name for a condition, some steps, an action, an amount or a deck.

    Within it, `$most` stands for the parameter `most`, which each use may give.
    """

    condition: Annotated[Any, Unread(ConditionSpec)] = Field(None, description="For `test`.")
    steps: Annotated[Any, Unread(Steps)] = Field(None, description="For `do`.")
    action: Annotated[Any, Unread(ActionSpec)] = Field(None, description="For `use` in an action.")
    amount: Annotated[Any, Unread(Quantity)] = Field(None, description="For `use` in an amount.")
    deck: Annotated[Any, Unread(DeckSpec)] = Field(None, description="For `use` in a deck.")

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if len(self.given(*BODIES.values())) != 1:
            raise ValueError(f"a definition has just one of {listing(BODIES.values(), 'or')}")
        if self.says is None and self.kind != "deck":
            raise ValueError("the key 'says' is missing: it is what players read for this word")
        return self


class MacroSpec(Described):
    """What one use of a plugin's macro or definition stands for."""

    word: Line = Field(description="The word's long name.")
    options: Annotated[Any, WithJsonSchema({"type": "object"})] = Field(
        None, description="Its options, as the spec gives them."
    )
    condition: ConditionSpec | None = Field(None, description="For `test`.")
    steps: Steps | None = Field(None, description="For `do`.")
    action: ActionSpec | None = Field(None, description="For `use` in an action.")
    amount: Quantity | None = Field(None, description="For `use` in an amount.")
    deck: DeckSpec | None = Field(None, description="For `use` in a deck.")


class BlankSpec(BaseModel):
    """A parameter's value, read in the manner in which a sentence puts it into words."""

    model_config = ConfigDict(defer_build=True)

    piles: Words | None = None
    cards: Pattern | None = None
    amount: Quantity | None = None


_Definitions = Annotated[dict[Key, DefinitionSpec], Field(max_length=1024)]
Definitions = Annotated[_Definitions, OnDemand(_Definitions)]
