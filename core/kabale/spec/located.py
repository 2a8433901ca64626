"""Plain data that remembers where it was written."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from kabale.kernel.errors import Problem
from kabale.kernel.values import whole

MAX_DEPTH = 32
MAX_NODES = 100_000
TOO_DEEP = f"the nesting is deeper than the limit of {MAX_DEPTH} levels"
TOO_MANY = f"there are more than the limit of {MAX_NODES:,} nodes, with aliases expanded"


@dataclass(frozen=True, eq=False)
class Spot:
    """A place in a file. `plugin` is the one that ships the file, if any does.

    What a plugin's word brings with it has the place of that word, and its name as `macro`.
    """

    file: str
    line: int = 0
    column: int = 0
    plugin: str | None = None
    macro: str | None = None

    def problem(self, cause: str) -> Problem:
        if self.macro:
            cause = f"in the plugin word {self.macro}: {cause}"
        return Problem(self.file, self.line, self.column, cause)


NOWHERE = Spot("")


class Text(str):
    spot = NOWHERE
    written: str | None = None  # the author's spelling, where this is the tidy form of a word


class Number(int):
    spot = NOWHERE


class Items(list[Any]):
    spot = NOWHERE
    in_brackets = False  # rather than under dashes


class Entries(dict[str, Any]):
    """A mapping. Its keys are `Text`, and `spots` has the place of every value.

    `blanks` are the keys that have nothing after them, and that remove nothing inherited.
    """

    def __init__(self, spot: Spot = NOWHERE) -> None:
        super().__init__()
        self.spot = spot
        self.spots: dict[str, Spot] = {}
        self.blanks: set[str] = set()

    def put(self, key: str, value: Any, spot: Spot) -> None:
        self.pop(key, None)  # or the old key, with its place, would stay
        self[key] = value
        self.spots[key] = spot

    def key_spot(self, key: str) -> Spot:
        return next((spot_of(each) for each in self if each == key), self.spot)

    def copy(self) -> Entries:
        twin = Entries(self.spot)
        twin.update(self)
        twin.spots = dict(self.spots)
        twin.blanks = set(self.blanks)
        return twin


def spot_of(value: object, otherwise: Spot = NOWHERE) -> Spot:
    spot: Spot = getattr(value, "spot", NOWHERE)
    return otherwise if spot is NOWHERE else spot


def text_at(value: str, spot: Spot) -> Text:
    text = Text(value)
    text.spot = spot
    return text


def located(value: Any, spot: Spot) -> Any:
    """A word or a whole number with its place. Any other value has none."""
    if isinstance(value, str):
        return text_at(value, spot)
    if isinstance(value := whole(value), int) and not isinstance(value, bool):
        value = Number(value)
        value.spot = spot
    return value


def word_at(text: str, spot: Spot) -> Text:
    """The tidy form of a word, which remembers how it was written."""
    word = text_at(as_word(text), spot)
    word.written = str(text)
    return word


def as_written(word: str) -> str:
    return getattr(word, "written", None) or word


@lru_cache(maxsize=4096)
def as_word(text: str) -> str:
    """`Same Suit` and `same_suit` are both `same-suit`."""
    folded = unicodedata.normalize("NFC", text).casefold().strip()
    joined = re.sub(r"[\s_\-–]+", "-", folded)
    return re.sub(r"-?(\+|\.\.|:)-?", r"\1", joined)


@lru_cache(maxsize=1024)
def as_key(text: str) -> str:
    """`Take Back` and `take-back` are both `take_back`."""
    key = as_word(text).replace("-", "_")
    return "colour" if key == "color" else key


def replace_words(value: Any, words: dict[Spot, list[str]]) -> None:
    """Put these words for those written at their spots. Only a list has room for several."""

    def new(old: Any) -> list[Any]:
        if isinstance(old, Text) and old.spot in words:
            return [text_at(word, old.spot) for word in words[old.spot]]
        replace_words(old, words)
        return [old]

    if isinstance(value, Items):
        value[:] = [each for item in value for each in new(item)]
    elif isinstance(value, Entries):
        for key in list(value):
            value.put(new(key)[0], new(value.pop(key))[0], value.spots[key])


def plain(value: Any, renamed: dict[Spot, str | bool] | None = None) -> Any:
    """Ordinary dicts and lists, without null entries. Text at a `renamed` spot is replaced."""
    if isinstance(value, dict):
        return {plain(k, renamed): plain(v, renamed) for k, v in value.items() if v is not None}
    if isinstance(value, list):
        return [plain(item, renamed) for item in value]
    if isinstance(value, str):
        return (renamed or {}).get(spot_of(value), str(value))
    return int(value) if isinstance(value, Number) else value


def texts_in(value: object) -> Iterator[str]:
    """Every key and every word, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from texts_in(item)


def without(value: Any, path: Sequence[str | int]) -> Any:
    """A copy that lacks the last key on the path; a list goes as a whole."""
    keys = [at for at, step in enumerate(path) if isinstance(step, str)]
    if not keys:
        return value
    step, rest = path[0], path[1:]
    if isinstance(value, Items) and isinstance(step, int) and step < len(value):
        items = Items(value)
        items[step] = without(value[step], rest)
        return items
    if isinstance(value, Entries) and isinstance(step, str) and step in value:
        value = value.copy()
        if keys[-1] == 0:
            del value[step]
        else:
            value[step] = without(value[step], rest)
    return value
