"""The errors and warnings that a user of kabale can cause."""

from __future__ import annotations

import re
import sys
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from kabale.kernel.prose import Utterance

# Joiners and tags shape Persian and Indic words, emoji and flags. After an ASCII letter they shape
# nothing, and are escaped to show why a word that looks right is not known.
_JOINING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
MOST_EXPECTED = 14  # words in a list of those that could have been meant


class KabaleError(Exception):
    """Base of every error that bad input can cause."""


class PositionError(KabaleError, ValueError):
    """A card, a pile or a whole position that the rule set cannot have."""


class PluginError(KabaleError):
    """A plugin is missing, or failed when it was called."""


class IllegalMove(KabaleError, ValueError):
    """A move was refused.

    `reason` says why in a player's words, and `rule` is the spec key that decided, such as
    `tableau.build`, or empty when no key did.
    """

    move: str
    rule: str

    def __init__(self, reason: str | Utterance, move: str = "", rule: str = "") -> None:
        super().__init__(reason, move, rule)
        self._words = reason
        self.move = move
        self.rule = rule

    @property
    def reason(self) -> str:
        return str(self._words)

    def reason_in(self, lang: str) -> str:
        """The reason in another language, such as `da`."""
        return self._words if isinstance(self._words, str) else self._words.text(lang)

    def __str__(self) -> str:
        return self.reason

    def __reduce__(self) -> tuple[type[IllegalMove], tuple[str, str, str]]:
        return type(self), (self.reason, self.move, self.rule)


@dataclass(frozen=True, order=True)
class Problem:
    """One fault in a file. Line and column count from 1, and are 0 when there is no text."""

    file: str
    line: int
    column: int
    cause: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return printable(f"{place}: {self.cause}" if place else self.cause)


class SpecError(KabaleError, ValueError):
    """A spec cannot be used. `problems` holds every fault found, in file order."""

    problems: tuple[Problem, ...]

    def __init__(self, problems: Iterable[Problem] | str) -> None:
        found = [Problem("", 0, 0, problems)] if isinstance(problems, str) else problems
        self.problems = tuple(sorted(set(found)))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class KabaleWarning(UserWarning):
    """Input that kabale can use, but that is probably a mistake, or that it had to guess at.

    `line` and `column` count from 1, and are 0 when there is no text to point into.
    """

    cause: str
    file: str
    line: int
    column: int

    def __init__(self, cause: str, file: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(cause, file, line, column)
        self.cause, self.file, self.line, self.column = cause, file, line, column

    def __str__(self) -> str:
        return str(Problem(self.file, self.line, self.column, self.cause))


def warn_of(problem: Problem) -> None:
    """Issue a `KabaleWarning`, in the name of the nearest caller outside kabale."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == "kabale":
        frame, level = frame.f_back, level + 1
    warning = KabaleWarning(problem.cause, problem.file, problem.line, problem.column)
    warnings.warn(warning, stacklevel=level)


def printable(text: str) -> str:
    """Escape what a terminal would obey rather than show."""
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or (_JOINING.match(c) and not before.isascii()) else _escaped(c)
        for before, c in pairwise(f" {text}")
    )


def _escaped(character: str) -> str:
    return character.encode("unicode_escape").decode()


def quote(value: object, longest: int = 60) -> str:
    """A user's value, fit to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 4 * longest:
        return "a very long number"
    text = str(value)
    return f"'{printable(text if len(text) <= longest else text[:longest] + '...')}'"


def nearest(word: object, known: Iterable[str]) -> str | None:
    """The known word that an unknown one may be a slip for."""
    from difflib import get_close_matches  # only errors pay for the imports
    from unicodedata import normalize

    spelt = {each.lower(): each for each in known}
    plain = normalize("NFKC", str(word)[:80]).lower()  # full-width letters become the usual ones
    return next((spelt[each] for each in get_close_matches(plain, spelt, n=1, cutoff=0.6)), None)


def suggestion(word: object, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or a short list."""
    words = {each.lower(): each for each in known}.values()
    if (near := nearest(word, words)) is not None:
        return f"; did you mean {quote(near)}?"
    return f"; expected {listing(words, 'or')}" if 0 < len(words) <= MOST_EXPECTED else ""


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def require(value: object, kind: type, wanted: str) -> None:
    """Refuse an argument of the wrong kind. `wanted` reads like "solve takes a position"."""
    if not isinstance(value, kind):
        raise KabaleError(
            f"{wanted}, not {quote(value if isinstance(value, str) else repr(value))}"
        )
