"""What is drawn on an empty pile. offline/empty-piles.js finds the same."""

from __future__ import annotations

from kabale.kernel import Card, Position
from kabale.kernel.analysis.destinations import belonging
from kabale.kernel.analysis.passing import candidates
from kabale.kernel.internal import referee_of, stacks_of
from kabale.kernel.ir.conditions import NEVER
from kabale.web.faces import Face


def marks_of(position: Position, faces: dict[str, Face]) -> dict[str, str]:
    """For each empty pile that can be filled, the rank, suit and month that it wants, if one.

    The three make one text, such as `K`, `A♠` or `4 pine 1`, as an emblem starts with a space.
    """
    referee, deck = referee_of(position), position.rules.deck
    marks = {}
    for at, pile in enumerate(referee.tables.piles):
        if stacks_of(position)[at]:
            continue
        ways = [
            way.empty.test
            for way in pile.accepts
            if NEVER not in (way.empty.test, *(check.test for check in way.when))
        ]
        mask = 0
        for test in ways:
            mask |= candidates(test, referee) & candidates(pile.only.test, referee)
        mask &= belonging(referee.tables, at)
        wanted = [card for kind, card in enumerate(deck.cards) if mask >> kind & 1]
        if ways:
            marks[pile.name] = "" if len(wanted) == len(deck.cards) else _mark(wanted, faces)
    return marks


def _mark(cards: list[Card], faces: dict[str, Face]) -> str:
    shown = [faces[card.code] for card in cards]
    ranks = {card.rank for card in cards}
    # An ace and the first trump are of one rank. The letter sorts after the number.
    is_one_rank = len(ranks) == 1 and None not in ranks
    rank: str = max(face["rank"] for face in shown) if is_one_rank else _shared(shown, "rank")
    month = _shared(shown, "month")
    return rank + _shared(shown, "symbol") + (month and f" {month}")


def _shared(faces: list[Face], key: str) -> str:
    values = {face.get(key) or "" for face in faces}
    return str(values.pop()) if len(values) == 1 else ""
