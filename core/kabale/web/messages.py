"""What the page may send."""

from __future__ import annotations

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kabale.kernel.errors import KabaleError, quote
from kabale.kernel.shuffle import check_deal_number

MAX_MOVES = 50_000

Name = Annotated[str, Field(max_length=200)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Opening(Message):
    """The rules, from one of `game`, `spec` and `file`, and the play so far."""

    game: Name | None = None
    spec: str | None = None
    file: bool = False
    deal: Name | None = None  # as text, since JavaScript's numbers cannot hold the large ones
    turns: list[str] = Field([], max_length=MAX_MOVES)
    undone: int = Field(0, ge=0)

    def deal_number(self) -> int | None:
        if self.deal is None:
            return None
        check_deal_number(int(self.deal) if self.deal.isdecimal() else self.deal)
        return int(self.deal)


class Action(Message):
    do: Literal["play", "tap", "undo", "redo", "restart", "finish", "back"]
    move: Name = ""
    pile: Name = ""
    size: int = Field(1, ge=1)
    to: int = Field(0, ge=0)
    autoplay: bool = False


class Search(Message):
    deals: int = Field(200, ge=1, le=2000)


M = TypeVar("M", bound=Message)


def read(kind: type[M], body: bytes) -> M:
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        place = quote(first["loc"][0]) if first["loc"] else "the request"
        raise KabaleError(f"{place}: {first['msg']}") from None
