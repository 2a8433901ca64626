"""The kinds of word that a plugin can add to the spec language."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict


class Options(BaseModel):
    """The base of a word's options. Unknown keys are errors."""

    model_config = ConfigDict(extra="forbid", frozen=True, validate_default=True, defer_build=True)


@dataclass(frozen=True)
class Word:
    """A named function, which must be pure: the same arguments always give the same result.

    `description` goes into the English rules, with `{option}` filled in. If the word has an
    `options` model, the function also gets an instance of it as the keyword `options`.
    """

    name: str
    description: str
    function: Callable[..., Any]
    options: type[BaseModel] | None = None

    kind: ClassVar[str] = "word"


class Relation(Word):
    """`relation:` in a card rule. `function(card, onto) -> bool`, tabulated once.

    The description follows "so that", as in "the two ranks are both even or both odd".
    """

    kind = "relation"


class Limit(Word):
    """`limit:` in a unit. `function(free_cells, spaces) -> int`, tabulated once.

    The description follows "at most", as in "one more than the number of free cells".
    """

    kind = "limit"


class Condition(Word):
    """`test:` in a condition. `function(position, move) -> bool`; `move` is None outside one.

    The description follows "when", as in "the waste holds an even number of cards".
    """

    kind = "condition"


class Effect(Word):
    """`do:` as a step. `function(table, move) -> None`; `move` is None outside one.

    The description is an order, as in "swap the top cards of the first two columns".
    """

    kind = "effect"


class Shuffle(Word):
    """`shuffle:` in a spec. `function(cards, deal_number) -> cards`, the first dealt first.

    The description is a sentence, as in "Deal numbers are Microsoft's".
    """

    kind = "shuffle"


class BoardFormat(Word):
    """`boards:` in a spec. `function(text, rules) -> Position`, for `--board`.

    It raises `PositionError` for text that it cannot read.
    """

    kind = "board format"


class Adviser(Word):
    """`adviser:` in a spec. `function(position, move) -> float`, how good a legal move looks.

    A move rated 0 or less is never hinted. Cards that the player has not seen are rearranged
    in the position, so an adviser cannot cheat.
    """

    kind = "adviser"
