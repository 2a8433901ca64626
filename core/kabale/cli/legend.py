"""What the codes of the piles and the letters on the cards stand for."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping

from kabale.kernel import Rules
from kabale.kernel.cards import SUITS
from kabale.kernel.internal import tables_of
from kabale.kernel.messages import Part, say
from kabale.kernel.naming import suit_title
from kabale.kernel.voice import Voice


def wrapped(entries: Iterable[str], width: int) -> list[str]:
    """Lines in which an entry is split only if it is too long for one."""
    unbroken = "   ".join(entry.replace(" ", "\0") for entry in entries)
    return [line.replace("\0", " ") for line in textwrap.wrap(unbroken, width)]


def pile_legend(rules: Rules, voice: Voice, spoken: Mapping[str, str]) -> Iterator[str]:
    """What the rules call the piles, whose codes stand above them: `t1..t7: columns 1 to 7`."""
    kinds: dict[Part | None, dict[int, str]] = {}
    for pile in tables_of(rules).piles:
        numeral, kind = pile.title.get("n"), kinds.setdefault(pile.title.get("noun"), {})
        kind[numeral if isinstance(numeral, int) else 0] = spoken.get(pile.name, pile.name)
    for noun, kind in kinds.items():
        codes = [kind[numeral] for numeral in sorted(kind)]
        numbers = [int(re.sub(r"^.*?([0-9]{0,9})$", r"\1", code) or 0) for code in codes]
        is_range = len(codes) > 2 and numbers == list(range(numbers[0], numbers[0] + len(codes)))
        shown = f"{codes[0]}..{codes[-1]}" if is_range else ",".join(codes)
        if codes != [voice.say(noun)]:
            yield voice.say(say("terminal-key", codes=shown, noun=noun, n=len(codes)))


def suit_legend(rules: Rules, voice: Voice, by_symbol: bool) -> list[str]:
    """`T: tortoises (red)`, for each suit but the usual four. A month has its number."""
    usual = {(suit.name, suit.colour) for suit in SUITS}
    suits = [s for s in rules.deck.suits if (s.name, s.colour) not in usual and s.name != s.code]
    if not suits:
        return []
    from kabale.web.faces import faces_of  # the usual deck need not wait for this

    faces = faces_of(rules)
    months = {card.suit: faces[card.code].get("month") for card in rules.deck.cards}
    return [
        f"{suit.symbol if by_symbol else suit.code}: {voice.say(suit_title(rules.deck, suit))}"
        + (f" ({months[suit]})" if months.get(suit) else "")
        for suit in suits
    ]
