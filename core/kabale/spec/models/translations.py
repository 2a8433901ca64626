"""The words for a spec's own texts in other languages."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema

from kabale.languages.codes import CODE, usual_code
from kabale.spec.models.base import BY_SHAPE, MAP, SCALAR, Key, Line, Model, found_text


def _language(value: Any) -> str:
    if not isinstance(value, str) or not CODE.fullmatch(value.replace("_", "-")):
        raise ValueError(f"expected a language's code, such as da or nb, not {found_text(value)}")
    return usual_code(value)


def _has_base(forms: dict[str, str]) -> dict[str, str]:
    if "one" not in forms:
        raise ValueError("the key 'one' is missing: it is the word itself, as a dictionary has it")
    return forms


Language = Annotated[str, PlainValidator(_language), WithJsonSchema({"type": "string"})]
_Forms = Annotated[dict[Key, Line], Field(max_length=32), AfterValidator(_has_base), MAP]
Vocabulary = dict[Key, Annotated[Annotated[Line, SCALAR] | _Forms, BY_SHAPE]]


class TranslationSpec(Model):
    """The spec's own texts in one language."""

    name: Line | None = Field(None, description="The name that its players see.")
    description: Line | None = Field(None, description="A sentence about the game.")
    wording: dict[Key, Line] = Field(
        {},
        max_length=256,
        description="As `wording`. A rule that is left out gets kabale's sentence.",
    )
    words: Vocabulary = Field(
        {},
        max_length=2048,
        description="Each label, and each name of a group, counter, rank, suit, colour or card: "
        "its translation, or that as `one` beside irregular forms such as `many` and `gender`.",
    )
