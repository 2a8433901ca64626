"""The words of the trade. A game's text defines just those that it uses."""

from __future__ import annotations

import re
from collections.abc import Iterator

from kabale.kernel.prose import Paragraph
from kabale.spec.english.conditions import BELONGS
from kabale.spec.english.knowledge import Knowledge


def terms(known: Knowledge, said: str) -> Iterator[str | Paragraph]:
    """`said` is all the rest of the text, but for the author's own sentences."""
    if "top card" in said or re.search(r"\b(is|be) built\b", said) or known.tables.sets:
        yield "the top card of a pile is the one that has no other card on it"
    if re.search(r"\b(is|be) built (up|down)\b", said):
        yield (
            "to build is to play a card on a top card: building up goes to the next higher rank "
            "and building down to the next lower, unless the rule says otherwise"
        )
    elif re.search(r"\bbuilt (up|down)\b", said):
        yield "cards that are built up rise by one rank each, and those built down fall by one"
    elif re.search(r"\bbuilt\b", said):
        yield "to build is to play a card on a top card"
    if re.search(r"\bwrap(ping)?\b", said):
        yield "the ranks wrap, or go on round from one end to the other, only where a rule says so"
    moves_several = not all("gives several cards" in each for each in known.impossible)
    if moves_several and any(each.run for pile in known.tables.piles for each in pile.lifts):
        yield "a run is a series of face-up cards, each built on the one under it as the rule says"
    if known.tables.sets:
        yield "a set is the top cards of different piles, played together in one move"
    if "paired" in said:
        yield "to pair two cards, play one on the other, and both are removed"
    if "exchanged" in said:
        yield "to exchange two cards, play one on the other, and they change places"
    if moves_several:
        asks_more = any(each.run for pile in known.tables.piles for each in pile.accepts)
        yield (
            "cards that move together keep their order, and only the first of them, "
            "on which the others lie, has to fit where they go"
            + ", unless that pile asks for a run"
            * asks_more
        )
    elif not known.tables.sets:
        yield "cards move one at a time"
    if BELONGS in said:
        yield "a card belongs where it lies if that place, were it empty, would take it"
    if re.search(r"\b(its|whose) own\b", said):
        yield (
            "a pile's own pile of another kind is the one in the same position: "
            "the first goes with the first, the second with the second, and so on"
        )
    if re.search(r"\bthe (next|previous) (?!card|higher|lower)\w+|(after|before) it\b", said):
        yield "next, previous, before and after go by the piles' numbers, and stop at the two ends"
