"""The good habits of Whitehead, as one measure of how well the cards lie.

It shows how to write an adviser. Whitehead itself does without, as the general hints look further
ahead and win more.
"""

from __future__ import annotations

from itertools import pairwise

from kabale.kernel import Card, Move, Position

_HOME = 12.0
_SPACE = 9.0  # an empty column sorts a mixed run
_IN_PLAY = 4.0  # a card that has left the stock and the waste
_SUIT_JOIN, _COLOUR_JOIN = 5.0, 2.0  # given two red eights, the seven of hearts goes on its own
_BURIED = 3.0  # for each card on an ace; less on a two, and so on
_TURN_A_CARD = 0.5  # any useful column move comes first


def advise(position: Position, move: Move) -> float:
    if move.is_deal:
        return _TURN_A_CARD
    return _worth(position.apply(move)) - _worth(position)


def _worth(position: Position) -> float:
    worth = 0.0
    for pile in position.rules.piles:
        cards = position.pile(pile.name)
        if pile.role == "foundations":
            worth += (_HOME + _IN_PLAY) * len(cards)
        elif pile.role == "tableau":
            worth += _IN_PLAY * len(cards) + (_column(cards) if cards else _SPACE)
    return worth


def _column(cards: tuple[Card, ...]) -> float:
    worth = 0.0
    for above, (under, over) in enumerate(reversed(list(pairwise(cards))), 1):
        if not (under.face_up and under.rank and over.rank):
            continue
        if under.rank.value == over.rank.value + 1 and under.colour == over.colour:
            worth += _SUIT_JOIN if under.suit == over.suit else _COLOUR_JOIN
        else:
            worth -= _BURIED * above / max(under.rank.value, 1)
    return worth
