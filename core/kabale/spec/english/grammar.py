"""Small pieces of English."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

from kabale.kernel.errors import listing
from kabale.kernel.naming import plural
from kabale.spec.models.base import Range

Key = TypeVar("Key", bound=Hashable)

_NUMBERS = "no one two three four five six seven eight nine ten".split()
_SHORT = 18  # words
_BREAKS = (" and ", " or ", " that ", ",")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun if count == 1 else plural(noun)}"


def ordinal(count: int) -> str:
    if 0 < count <= len(_ORDINALS):
        return _ORDINALS[count - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{count}{'th' if count % 100 in (11, 12, 13) else ending}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, counted(count, "time"))


def article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou8' else 'a'} {noun}"


def amount(value: Range, zero: str = "no") -> str:
    """`exactly two`, `at least one`."""
    least, most = (value, value) if isinstance(value, int) else (value.min, value.max)
    if most is None:
        return f"at least {number(least)}" if least else "any number of"
    if least == most:
        return f"exactly {number(most)}" if most else zero
    return f"{number(least)} to {number(most)}" if least else f"at most {number(most)}"


def is_singular(value: Range) -> bool:
    """Whether the amount ends on the word "one"."""
    return (value if isinstance(value, int) else value.min if value.max is None else value.max) == 1


def amount_of(value: Range, noun: str) -> str:
    return f"{amount(value)} {noun if is_singular(value) else plural(noun)}"


def figure(value: Range) -> str:
    """The value of a number: `2`, `at least 1`."""
    if isinstance(value, int):
        return str(value)
    if value.max is None:
        return f"at least {value.min}"
    return f"from {value.min} to {value.max}" if value.min else f"at most {value.max}"


def joined(phrases: Iterable[str], conjunction: str = "and") -> str:
    """A list whose items may be lists themselves, and then need a comma to keep them apart."""
    items = [phrase for phrase in phrases if phrase]
    if len(items) > 1 and any(mark in item for item in items for mark in _BREAKS):
        return f"{', '.join(items[:-1])}, {conjunction} {items[-1]}"
    return listing(items, conjunction)


def in_sentences(items: Sequence[tuple[str, str]]) -> str:
    """A long list as several sentences. Each item is given as it opens one, and as it goes on."""
    words = sum(len(later.split()) for _, later in items)
    size = -(-len(items) // (1 + words // 32)) or 1
    parts = (items[at : at + size] for at in range(0, len(items), size))
    first, *others = [joined([one[0], *(later for _, later in rest)]) for one, *rest in parts] or [
        ""
    ]
    return ". ".join([first, *map(capital, others)])


def but_only(terms: Iterable[str]) -> str:
    """Provisos, to end a sentence with. Long ones get sentences of their own."""
    provisos = [term for term in terms if term]
    text = joined(provisos)
    if len(text.split()) <= _SHORT:
        return text and f", but only {text}"
    first, *others = provisos if len(text.split()) > 2 * _SHORT else [text]
    return ". Also, it is allowed only ".join([f". This is allowed only {first}", *others])


def spaced(*phrases: str) -> str:
    return " ".join(filter(None, phrases))


def alike(values: Iterable[tuple[int, Key]]) -> dict[Key, list[int]]:
    """The piles that have each value, in the order in which the values first come."""
    found: dict[Key, list[int]] = {}
    for pile, value in values:
        found.setdefault(value, []).append(pile)
    return found


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text.rstrip(".")) + "."
