"""The deal numbers of Microsoft FreeCell, as FreeCell Pro extends them to 2**33 - 1."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel import Card, KabaleError

LAST_DEAL = 2**33 - 1


def microsoft_order(cards: list[Card], number: int) -> list[Card]:
    """Pick each card at random, and fill its place with the last of those that are left."""
    if number > LAST_DEAL:
        raise KabaleError(f"Microsoft deal numbers end at {LAST_DEAL}")
    left, dealt = list(cards), []
    for draw in _draws(number):
        if not left:
            break
        at = draw % len(left)
        dealt.append(left[at])
        left[at] = left[-1]
        left.pop()
    return dealt


def _draws(number: int) -> Iterator[int]:
    """The C runtime's `rand`, altered for large numbers so that they give new deals."""
    state = number % 2**32
    while True:
        state = (state * 214013 + 2531011) % 2**32
        if number < 2**32:
            yield state >> 16 & 0x7FFF | (0x8000 if number >= 2**31 else 0)
        else:
            yield (state >> 16) + 1
