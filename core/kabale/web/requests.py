"""What the page may send."""

from __future__ import annotations

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kabale._files import MEGABYTE
from kabale.kernel.errors import KabaleError, quote
from kabale.kernel.shuffle import check_deal_number

MAX_MOVES = 50_000
MAX_HELPED = 20_000  # characters on each side of the caret

Name = Annotated[str, Field(max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Opening(Body):
    """The rules, from one of `game`, `spec` and `file`, and the play so far."""

    game: Name | None = None
    spec: str | None = None
    file: bool = False
    lang: Name = "en"
    beside: Name | None = None  # the id of the served file that this is, or is a draft of
    deal: Name | None = None  # as text, since JavaScript's numbers cannot hold the large ones
    turns: list[str] = Field([], max_length=MAX_MOVES)
    undone: int = Field(0, ge=0)

    def deal_number(self) -> int | None:
        if self.deal is None:
            return None
        check_deal_number(int(self.deal) if self.deal.isdecimal() else self.deal)
        return int(self.deal)


class Action(Body):
    do: Literal["play", "tap", "drop", "deal", "undo", "redo", "restart", "finish", "back"]
    move: Name = ""
    pile: Name = ""
    size: int = Field(1, ge=1)
    onto: Name = ""
    to: int = Field(0, ge=0)
    autoplay: bool = False


class Search(Body):
    deals: int = Field(200, ge=1, le=2000)
    day: Annotated[str, Field(pattern=r"^[0-9]{8}$")] = ""  # for `daily`, the player's own date


class Moves(Body):
    moves: list[Name] = Field(max_length=200)


class Caret(Body):
    """The editor's text on each side of the caret."""

    before: str = Field(max_length=MAX_HELPED)
    after: str = Field(max_length=MAX_HELPED)


class Dropped(Body):
    """A file that was given to the page."""

    model_config = ConfigDict(val_json_bytes="base64")
    name: str = Field(max_length=1000)
    data: bytes = Field(max_length=MEGABYTE)


class Games(Body):
    games: list[Name] = Field(max_length=100)


B = TypeVar("B", bound=Body)


def read(kind: type[B], body: bytes) -> B:
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        place = quote(first["loc"][0]) if first["loc"] else "the request"
        raise KabaleError(f"{place}: {first['msg']}") from None
