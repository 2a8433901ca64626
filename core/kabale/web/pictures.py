"""Small pictures of layouts, for lists of games."""

from __future__ import annotations

from kabale.kernel import Position

# For each pile: x, y, fan, room, and how many cards lie face down and face up.
Picture = list[tuple[float, float, str, float, int, int]]


def picture_of(position: Position) -> Picture:
    picture = []
    for pile in position.rules.piles:
        cards = position.pile(pile.name)
        shown = sum(card.face_up for card in cards)
        picture.append((pile.x, pile.y, str(pile.fan), pile.room, len(cards) - shown, shown))
    return picture
