"""Helpers that several test modules share."""

import random
from functools import cache
from pathlib import Path

import kabale

ROOT = Path(__file__).parent.parent
SHIPPED = kabale.rulesets(
    registry=kabale.Registry(installed=["catalogue", "freecell", "whitehead"])
)


@cache
def rules_of(name):
    return kabale.load(name)


def playout(position, steps, seed=0):
    """The positions of a seeded random game, the first included."""
    chooser = random.Random(seed)
    yield position
    for _ in range(steps):
        moves = position.legal_moves()
        if not moves:
            return
        position = position.apply(chooser.choice(moves))
        yield position
