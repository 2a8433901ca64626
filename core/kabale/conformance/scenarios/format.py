"""The words of a scenario file."""

from __future__ import annotations

import os
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from kabale.kernel.errors import SpecError
from kabale.kernel.shuffle import MAX_DEAL
from kabale.spec.document import Document, SourceText
from kabale.spec.located import Entries, Items, spot_of, text_at
from kabale.spec.models.base import BY_SHAPE, MAP, SCALAR, Flag, Line, Model, Scalar, Word
from kabale.spec.models.ruleset import FORMAT as SPEC_FORMAT
from kabale.spec.models.ruleset import Format
from kabale.spec.slips import use_text
from kabale.spec.validation import validate


def _as_list(value: Any) -> Any:
    """Moves may be written in one line, with spaces or commas between them."""
    if isinstance(value, str):
        return Items(text_at(word, spot_of(value)) for word in value.replace(",", " ").split())
    return Items([value]) if isinstance(value, Entries) else value


_ONE_OR_MANY = BeforeValidator(_as_list)
Moves = Annotated[list[Line], _ONE_OR_MANY]


class Refusal(Model):
    """A move that is refused, and why."""

    move: Line
    reason: Line | None = Field(None, description="Words that the reason must contain.")
    rule: Line | None = Field(None, description="The spec key that must have decided.")


_Illegal = Annotated[Annotated[Line, SCALAR] | Annotated[Refusal, MAP], BY_SHAPE]


class Stage(Model):
    """Questions about a position, some moves, and questions about where they lead."""

    legal: Moves = Field([], description="Each of these is legal.")
    illegal: Annotated[list[_Illegal], _ONE_OR_MANY] = Field([], description="Each is refused.")
    moves: Moves | None = Field(None, description="These are legal, and no others.")
    play: Moves = Field([], description="These are played in turn, so must be legal.")
    expect: dict[str, Any] = Field({}, description="What these piles and counters then hold.")
    shape: dict[str, Any] = Field({}, description="How many cards these piles then hold.")
    won: Flag | None = None
    lost: Flag | None = None
    stuck: Flag | None = None
    score: Annotated[int, Scalar(-(10**12), 10**12)] | None = None

    @model_validator(mode="after")
    def _asserts_something(self) -> Self:
        for key, value in (self._entries or {}).items():
            if value is None:  # or a claim that was left unfinished would pass
                raise ValueError(f"{key} has no value; give it one, or leave it out")
        asked = [self.moves, self.won, self.lost, self.stuck, self.score]
        named = self.legal or self.illegal or self.play or self.expect or self.shape
        if not (named or getattr(self, "then", None)) and asked == [None] * len(asked):
            raise ValueError(
                "this asserts nothing; add legal, illegal, moves, play, expect, shape, won, "
                "lost, stuck or score"
            )
        return self


class Scenario(Stage):
    """A start, and what must hold from there."""

    name: Line
    given_: dict[str, Any] | None = Field(
        None, alias="given", description="A position. Piles that it does not name are empty."
    )
    rest: Word | None = Field(None, description="The pile that holds all the other cards.")
    deal: Annotated[int, Scalar(0, MAX_DEAL)] | None = None
    then: Annotated[list[Stage], _ONE_OR_MANY] = Field([], description="Further stages.")

    @property
    def stages(self) -> list[Stage]:
        return [self, *self.then]

    @model_validator(mode="after")
    def _has_one_start(self) -> Self:
        if (self.given_ is None) == (self.deal is None):
            raise ValueError("a scenario starts from either given or deal")
        if self.rest is not None and self.given_ is None:
            raise ValueError("rest goes with given")
        return self


def _not_the_specs(number: Any) -> Any:
    if number in range(2, SPEC_FORMAT + 1):
        raise ValueError("write 1, which is the format of scenarios whatever their spec has")
    return number


class ScenarioFile(Model):
    format: Annotated[Format, BeforeValidator(_not_the_specs)]
    ruleset: Line | None = Field(None, description="By default, the spec beside this file.")
    scenarios: list[Scenario] = Field(min_length=1)


def read_scenarios(path: str | os.PathLike[str]) -> ScenarioFile:
    """Raises a `SpecError` with every fault that shows without the rule set."""
    return use_text(SourceText.read(path), _validated)


def _validated(document: Document) -> ScenarioFile:
    try:
        scenarios = validate(ScenarioFile, document.root)
    except SpecError as error:
        raise SpecError([*document.problems, *error.problems]) from None
    if document.problems:
        raise SpecError(document.problems)
    return scenarios
