"""A quick replay allows just what the referee allows, and ends where single moves end."""

import random

import pytest

from kabale import IllegalMove, Move, Position
from kabale.kernel.internal import replayed
from support import SHIPPED, rules_of


@pytest.mark.parametrize("name", ["freecell", "klondike", "yukon", "shamrocks", *SHIPPED[::45]])
def test_a_replay_agrees_with_the_referee_on_good_moves_and_bad(name):
    chooser = random.Random(1)
    position = next(filter(Position.legal_moves, map(rules_of(name).deal, range(1, 100))))
    piles = [pile.name for pile in position.rules.piles]
    for _ in range(25):
        if not (legal := position.legal_moves()):
            break
        before, first = position, chooser.choice(legal)
        position = before.apply(first)
        guesses = [Move(*chooser.choices(piles, k=2), chooser.choice((1, 1, 2))) for _ in range(25)]
        for move in [*position.legal_moves()[:20], *guesses]:
            try:
                expected = position.apply(move)
            except IllegalMove:
                expected = None
            assert replayed(before, [first, move]) == expected, move
