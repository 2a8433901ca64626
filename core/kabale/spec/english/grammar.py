"""Small pieces of English."""

from __future__ import annotations

from kabale.spec.models.base import Range

_NUMBERS = "no one two three four five six seven eight nine ten".split()


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def plural(noun: str) -> str:
    head, cut, tail = noun.partition(" set ")
    return head + ("es" if head.endswith(("x", "s", "ch")) else "s") + cut + tail


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun if count == 1 else plural(noun)}"


def article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou8' else 'a'} {noun}"


def amount(value: Range) -> str:
    if isinstance(value, int):
        return number(value) if value == 0 else f"exactly {number(value)}"
    if value.max is None:
        return f"at least {number(value.min)}"
    return (
        f"{number(value.min)} to {number(value.max)}"
        if value.min
        else f"at most {number(value.max)}"
    )


def amount_of(value: Range, noun: str) -> str:
    text = amount(value)
    return f"{text} {noun if text.endswith('one') else plural(noun)}"


def capital(text: str) -> str:
    """Pile names keep their case, so that they read as they are typed."""
    first = text.partition(" ")[0]
    return text if any(c.isdigit() for c in first) else text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text.rstrip(".")) + "."
