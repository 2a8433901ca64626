"""Spite and Malice for two, on the kernel's cards, decks and card rules.

    python spite_and_malice.py [DEAL]

Each player races to play out a goal pile onto shared centre piles, which run from ace to queen.
Kings are wild. A turn ends with a discard to one of the player's four side piles.
Here the computer plays both hands.
"""

import random
import sys
from dataclasses import dataclass, field
from itertools import cycle

from kabale.kernel import Card, CardRule, Deck

DECK = Deck(packs=2)
BUILD = CardRule(DECK, order="up")
GOAL, HAND, SIDES, CENTRES, FULL = 20, 5, 4, 3, 12


@dataclass
class Player:
    name: str
    goal: list[Card]
    hand: list[Card] = field(default_factory=list)
    sides: list[list[Card]] = field(default_factory=lambda: [[] for _ in range(SIDES)])


def is_wild(card):
    return card.rank.name == "king"


def fits(card, centre):
    """A king stands for the rank that the pile needs, so the pile's height says what is on top."""
    if is_wild(card):
        return True
    if not centre:
        return card.rank.name == "ace"
    return BUILD.allows(card, onto=DECK.card(DECK.ranks[len(centre) - 1].code + "S"))


class Match:
    def __init__(self, deal):
        cards = DECK.shuffled(deal)
        self.players = [Player("North", cards[:GOAL]), Player("South", cards[GOAL : 2 * GOAL])]
        self.stock = cards[2 * GOAL :]
        self.centres = [[] for _ in range(CENTRES)]
        self.finished = []
        self.chance = random.Random(deal)

    def draw(self, player):
        while len(player.hand) < HAND and (self.stock or self.finished):
            if not self.stock:
                self.stock, self.finished = self.finished, []
                self.chance.shuffle(self.stock)
            player.hand.append(self.stock.pop())

    def plays(self, player):
        """Each way to play to the centre, the goal pile first: from where, which card, to where."""
        sources = [(player.goal, -1), *((player.hand, at) for at in range(len(player.hand)))]
        sources += [(side, -1) for side in player.sides if side]
        return [
            (pile, at, centre)
            for pile, at in sources
            for centre in self.centres
            if fits(pile[at], centre)
        ]

    def take_turn(self, player):
        """Play what can be played, and discard. Returns the cards that moved."""
        moved = []
        self.draw(player)
        while player.goal and (plays := self.plays(player)):
            pile, at, centre = plays[0]
            centre.append(pile.pop(at))
            moved.append(centre[-1])
            if len(centre) == FULL:
                self.finished += centre
                centre.clear()
            if not player.hand:
                self.draw(player)
        if player.goal and player.hand:
            moved.append(max(player.hand, key=lambda card: card.rank.value))
            player.hand.remove(moved[-1])
            min(player.sides, key=len).append(moved[-1])
        return moved

    def play(self, say=print):
        """Returns the winner, or None when neither player can move."""
        passes = 0
        for player in cycle(self.players):
            moved = self.take_turn(player)
            say(f"{player.name} ({len(player.goal)} to go):", *moved or ["passes"])
            passes = 0 if moved else passes + 1
            if not player.goal or passes == len(self.players):
                return None if player.goal else player


if __name__ == "__main__":
    winner = Match(int(sys.argv[1]) if sys.argv[1:] else 1).play()
    print(f"{winner.name} wins." if winner else "It is a draw.")
