"""The kinds of word that a plugin can add to the spec language."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from kabale.kernel import Move, Position, Rules
from kabale.kernel.errors import PluginError, quote
from kabale.kernel.frozen import sealed
from kabale.plugins.names import slug

# Words for piles and names of counters, or a function that gives them from the `options`.
Declared = str | Sequence[str] | Callable[..., str | Sequence[str]]


class Options(BaseModel):
    """The base of a word's options. Unknown keys are errors."""

    model_config = ConfigDict(extra="forbid", frozen=True, validate_default=True, defer_build=True)


@sealed
class Word:
    """A named function, which must be pure: the same arguments always give the same result.

    `description` goes into the rules text, with `{option}` filled in. If the word has an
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


@sealed
class Condition(Word):
    """`test:` in a condition. `function(position, move) -> bool`; `move` is None outside one.

    The description follows "when", as in "the waste holds an even number of cards".
    `reads` may name all the piles and counters that it looks at, and `move` if it looks at that.
    """

    _: KW_ONLY
    reads: Declared | None = None

    kind = "condition"


@sealed
class Effect(Word):
    """`do:` as a step. `function(table, move) -> None`; `move` is None outside one.

    The description is an order, as in "swap the top cards of the first two columns".
    `writes` may name all the piles and counters that it changes, and then `reads` names any
    others that it looks at.
    """

    _: KW_ONLY
    reads: Declared | None = None
    writes: Declared | None = None

    kind = "effect"


@sealed
class Macro(Word):
    """A word that stands for core words. `function()` returns those as plain data.

    It is called when the spec is compiled, and never in play. In the description,
    `{option:piles}` words an option that names piles. A `note` is a paragraph that the rules
    text gives once, however often the word is used.

    `check(deck, piles)` gives the reason why the word does not suit a game, or None.
    `piles(words)` names the piles that some words mean where the macro is used.
    """

    _: KW_ONLY
    note: str = ""
    check: Callable[..., str | None] | None = None


class ConditionMacro(Macro):
    """`test:` in a condition. The function returns a condition, and is described as one."""

    kind = "condition"


class StepMacro(Macro):
    """`do:` as a step. The function returns a step or a list, and is described as an effect."""

    kind = "effect"


class ActionMacro(Macro):
    """`use:` in an action. The function returns an action, and is described as an effect."""

    kind = "action"


class AmountMacro(Macro):
    """`use:` in an amount, and so in a score. The description is a noun phrase."""

    kind = "amount"


class Shuffle(Word):
    """`shuffle:` in a spec. `function(cards, deal_number) -> cards`, the first dealt first.

    The description is a sentence, as in "Deal numbers are Microsoft's".
    """

    kind = "shuffle"


@sealed
class BoardFormat(Word):
    """`boards:` in a spec. `function(text, rules) -> Position`, for `--board`.

    It raises `PositionError` for text that it cannot read, and issues a `KabaleWarning` for each
    guess. With `recognises(text, rules)`, every game is offered the format, or with `if_named`
    those whose specs name it. `example(rules)` is a board to show when one is refused, or None if
    the game does not fit.
    """

    _: KW_ONLY
    recognises: Callable[[str, Rules], bool] | None = None
    example: Callable[[Rules], str | None] | None = None
    if_named: bool = False

    kind = "board format"


@sealed
class Notation(Word):
    """`--notation NAME`. `function(position, text) -> Move` reads a move, or raises `IllegalMove`.

    `write(position, move)` gives a legal move's text, which has no space in it.
    `automatic(position)` is the next move that a text may leave out, or None.
    `fits(rules)` says whether a game can be written in the notation at all.
    """

    _: KW_ONLY
    write: Callable[[Position, Move], str] | None = None
    automatic: Callable[[Position], Move | None] | None = None
    fits: Callable[[Rules], bool] | None = None

    kind = "notation"


class Adviser(Word):
    """`adviser:` in a spec. `function(position, move) -> float`, how good a legal move looks.

    A move rated 0 or less is never hinted. Cards that the player has not seen are rearranged
    in the position, so an adviser cannot cheat.
    """

    kind = "adviser"


WORD_KINDS = (*(k for k in Word.__subclasses__() if k is not Macro), *Macro.__subclasses__())


def checked(word: object) -> Word:
    """What a plugin gave as a word, if it is a sound one."""
    if not isinstance(word, Word) or not isinstance(word, WORD_KINDS):
        raise PluginError(f"kabale_words returned {quote(word)}, which is no kind of Word")
    if not (slug(word.name) and word.description.strip() and callable(word.function)):
        raise PluginError(f"the word {quote(word.name)} needs a name, a description and a function")
    if word.options is not None and not issubclass(word.options, BaseModel):
        raise PluginError(f"the options of {quote(word.name)} must be a pydantic model")
    if isinstance(word, Effect) and word.reads is not None and word.writes is None:
        raise PluginError(f"the effect {quote(word.name)} declares its reads, but not its writes")
    return word
