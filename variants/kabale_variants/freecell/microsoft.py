"""The deal numbers of Microsoft FreeCell, as FreeCell Pro extends them to 2**33 - 1."""

from __future__ import annotations

from kabale.kernel import Card, KabaleError

LAST_DEAL = 2**33 - 1


def microsoft_order(cards: list[Card], number: int) -> list[Card]:
    """Pick each card at random, and fill its place with the last of those that are left."""
    if number > LAST_DEAL:
        raise KabaleError(f"Microsoft deal numbers end at {LAST_DEAL}")
    # The draws are the C runtime's `rand`, altered for large numbers so that they give new deals.
    mask, extra = (0xFFFF, 1) if number >= 2**32 else (0x7FFF, 0x8000 if number >= 2**31 else 0)
    state, left, dealt = number, list(cards), []
    for count in range(len(cards), 0, -1):
        state = (state * 214013 + 2531011) & 0xFFFFFFFF
        at = ((state >> 16 & mask) + extra) % count
        dealt.append(left[at])
        left[at] = left[count - 1]
    return dealt
