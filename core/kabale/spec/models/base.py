"""What every spec model is made from: strict scalars, unions told apart by shape, and places."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, LiteralString, Self, Union, get_args, get_origin

from pydantic import (
    BaseModel,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import CoreSchema, InitErrorDetails, PydanticCustomError, core_schema

from kabale.kernel.errors import listing, nearest, quote, suggestion
from kabale.kernel.frozen import frozen
from kabale.kernel.ir.operands import WIDEST_COUNTER
from kabale.spec.located import NOWHERE, Entries, Spot, as_word, spot_of, text_at, word_at
from kabale.spec.models.deferred import Choosing, Deferred
from kabale.spec.models.deferred import OnDemand as OnDemand
from kabale.spec.models.deferred import Unread as Unread


class Model(Deferred):
    """A part of a spec. Unknown keys are errors, and a null value is as good as no key."""

    @classmethod
    def key_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    def given(self, *names: str) -> list[str]:
        """Which of these fields the author wrote."""
        return [name for name in names if name in self.model_fields_set]

    def blank_keys(self) -> list[tuple[str, Spot]]:
        """The keys that were written with nothing after them, to no effect."""
        entries = self._entries or Entries()
        return [(key, entries.key_spot(key)) for key in entries.blanks if key in entries]

    def as_written(self) -> Entries:
        """The located data that the model was read from."""
        return Entries() if self._entries is None else self._entries

    def spot_of(self, field: str = "") -> Spot:
        """Where a field's value was written, or failing that the mapping."""
        if self._entries is None:
            return NOWHERE
        return self._entries.spots.get(field.rstrip("_"), self._entries.spot)

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, data: Any, handler: ValidatorFunctionWrapHandler) -> Self:
        if not isinstance(data, dict):
            return handler(data)  # type: ignore[no-any-return]
        known = _known_keys(cls)
        faults = [
            unknown_key(key, cls.key_names() if at < 100 else [])
            for at, key in enumerate(key for key in data if key not in known)
        ]
        try:
            model: Self = handler({k: v for k, v in data.items() if k in known and v is not None})
        except ValidationError as error:
            if not faults:
                raise
            faults += [_again(details) for details in error.errors()]
        if faults:
            raise ValidationError.from_exception_data(cls.__name__, faults)
        model._entries = data if isinstance(data, Entries) else None
        return model


@cache
def _known_keys(model: type[Model]) -> frozenset[str]:
    return frozenset((*model.key_names(), *model.model_fields))


def unknown_key(key: Any, known: list[str]) -> InitErrorDetails:
    cause = f"unknown key {quote(key)}{suggestion(key, known)}"
    error = _fault("unknown_key", cause, near=nearest(key, known) or "")
    return {"type": error, "loc": (str(key),), "input": key}


def _fault(kind: LiteralString, cause: str, **context: Any) -> PydanticCustomError:
    """`validation.py` chooses its advice by the kind and the context."""
    return PydanticCustomError(kind, "{cause}", context | {"cause": cause})


def _again(details: Any) -> InitErrorDetails:
    context = details.get("ctx", {}) | {"cause": details["msg"]}
    error = PydanticCustomError(details["type"], "{cause}", context)
    return {"type": error, "loc": details["loc"], "input": details["input"]}


def found_text(value: object) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return "nothing" if value is None else str(value).lower()
    return quote(value)


@frozen
class Scalar:
    """Reads `int`, `Literal` words, or a union of them, exactly and with a clear message.

    With `str` in the union, any other word is kept as the name of an amount.
    """

    least: int = 0
    most: int = 1024

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        parts = get_args(source) if get_origin(source) in (Union, UnionType) else (source,)
        words = [word for part in parts if get_origin(part) is Literal for word in get_args(part)]
        number = f"a whole number from {self.least:,} to {self.most:,}"
        forms: list[CoreSchema] = [core_schema.literal_schema(words)] if words else []
        forms += [core_schema.int_schema(ge=self.least, le=self.most)] if int in parts else []
        forms += [core_schema.str_schema()] if str in parts else []

        def read(value: Any) -> int | str:
            if isinstance(value, str) and as_word(value) in words:
                return as_word(value)
            is_number = int in parts and isinstance(value, int) and not isinstance(value, bool)
            if is_number and self.least <= value <= self.most:
                return int(value)
            if str in parts and isinstance(value, str) and value.lstrip("-")[:1].isalpha():
                return _word(value)
            if isinstance(value, str) and (hint := suggestion(as_word(value), words)):
                is_near = nearest(as_word(value), words) is not None
                if is_near or int not in parts:
                    kind: LiteralString = "misspelt_word" if is_near else "wrong_scalar"
                    raise _fault(kind, f"unknown word {quote(value)}{hint}")
            expected = listing([number] * (int in parts) + words, "or")
            is_quoted = isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,8}", value)
            advice = "; write it without quotes" if is_quoted and int in parts else ""
            raise _fault("wrong_scalar", f"expected {expected}, not {found_text(value)}{advice}")

        schema = forms[0] if len(forms) == 1 else core_schema.union_schema([*forms])
        return core_schema.no_info_plain_validator_function(read, json_schema_input_schema=schema)


def _word(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or len(quote(value, 200)) > 200:
        raise ValueError(f"expected a word, not {found_text(value)}")
    if not as_word(str(value)):
        raise ValueError("expected a word, not empty text")
    return word_at(str(value), spot_of(value))


def _number_or_word(value: Any) -> int | str:
    if isinstance(value, str) and not re.fullmatch(r"[-+]?[0-9.,_]+", value):
        return _word(value)
    if not isinstance(value, int) or isinstance(value, bool) or abs(value) > WIDEST_COUNTER:
        number = f"a whole number from {-WIDEST_COUNTER:,} to {WIDEST_COUNTER:,}"
        raise ValueError(f"expected {number} or a word, not {found_text(value)}")
    return int(value)


def _key(value: Any) -> str:
    return value if isinstance(value, str) else _word(value)


def _line(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f"expected text, not {found_text(value)}")
    text = " ".join((quote(value)[1:-1] if isinstance(value, int) else value).split())
    if bad := re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]", text):
        raise ValueError(f"the text holds the control character {quote(bad[0])}")
    if not 0 < len(text) <= 2000:
        raise ValueError("expected text of 1 to 2,000 characters")
    return text_at(text, spot_of(value))


def _name(value: Any) -> str:
    if len(text := _line(value)) > 60:
        raise ValueError("expected a name of at most 60 characters")
    return text


FLAG_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _flag(value: Any) -> bool:
    if isinstance(value, bool | str) and str(value).lower() in FLAG_WORDS:
        return FLAG_WORDS[str(value).lower()]
    raise ValueError(f"expected true or false, not {found_text(value)}")


def _distance(value: Any) -> float:
    is_number = isinstance(value, int | float | str) and not isinstance(value, bool)
    if not is_number or not re.fullmatch(r"'-?[0-9]{1,3}(\.[0-9]+)?'", quote(value)):
        raise ValueError(f"expected a number within ±999, such as 1.5, not {found_text(value)}")
    return float(value)


_TEXT = WithJsonSchema({"type": ["string", "integer"]})

# The key of a mapping, which keeps its place in the file.
Key = Annotated[str, PlainValidator(_key), WithJsonSchema({"type": "string"})]
Word = Annotated[str, PlainValidator(_word), _TEXT]
Line = Annotated[str, PlainValidator(_line), _TEXT]
Name = Annotated[str, PlainValidator(_name), _TEXT]
Flag = Annotated[bool, PlainValidator(_flag), WithJsonSchema({"type": "boolean"})]
Distance = Annotated[float, PlainValidator(_distance), WithJsonSchema({"type": "number"})]
Amount = Annotated[int, Scalar()]
Positive = Annotated[int, Scalar(1)]
Whole = Annotated[int, Scalar(-WIDEST_COUNTER, WIDEST_COUNTER)]
NumberOrWord = Annotated[
    int | str,
    PlainValidator(_number_or_word),
    WithJsonSchema({"anyOf": [{"type": "integer"}, {"type": "string"}]}),
]
Points = Annotated[int, Scalar(-1_000_000, 1_000_000)]

SHAPES = {"=scalar": ("a word", "a number"), "=list": ("a list",), "=map": ("a mapping",)}
SCALAR, LIST, MAP = map(Tag, SHAPES)


def _shape(value: Any) -> str:
    if isinstance(value, dict | BaseModel):
        return "=map"
    return "=list" if isinstance(value, list | tuple) else "=scalar"


BY_SHAPE = Choosing(Discriminator(_shape))

Words = Annotated[Annotated[Word, SCALAR] | Annotated[list[Word], LIST], BY_SHAPE]


def _plugin_use(value: Any) -> Any:
    if not isinstance(value, dict):
        return _word(value)
    if len(value) != 1 or not isinstance(next(iter(value.values())), dict | None):
        raise ValueError("expected a word, or {word: {option: value}}")
    return value


def plugin_use(kind: str) -> tuple[PlainValidator, WithJsonSchema]:
    """Annotations for a plugin's word, alone or with options. The schema lists those installed."""
    return PlainValidator(_plugin_use), WithJsonSchema({"x-plugin-word": kind})


PluginUse = str | dict[str, Any]


def name_and_options(use: PluginUse) -> tuple[str, Any]:
    return (use, None) if isinstance(use, str) else next(iter(use.items()))


class Between(Model):
    """A range of numbers, both ends included. A plain number stands for exactly that."""

    min: Annotated[int, Scalar(0, 9999)] = Field(0, description="The least.")
    max: Annotated[int, Scalar(0, 9999)] | None = Field(None, description="The most.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        least, most = self.min if self.given("min") else None, self.max
        if isinstance(least, int) and isinstance(most, int) and most < least:
            raise ValueError("min is greater than max")
        return self


Range = Annotated[Annotated[int, Scalar(0, 9999), SCALAR] | Annotated[Between, MAP], BY_SHAPE]


def models_in(value: object) -> Iterator[Model]:
    """Every part of a spec that was written in this one, and itself."""
    if isinstance(value, Model):
        yield value
        value = [getattr(value, key) for key in value.model_fields_set]
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from models_in(item)


def many(value: Any) -> list[Any]:
    """A value that may be written alone or as a list, as a list."""
    return [] if value is None else value if isinstance(value, list) else [value]
