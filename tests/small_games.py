"""Games small enough to search to the end, and a plain search to hold the solver against."""

from functools import cache

import kabale

OPEN = """
format: 1
name: Small
deck: {ranks: [A, 2, 3, 4]}
piles:
  tableau: {deal: [6, 5, 5], build: {order: down, colour: alternate}, unit: single}
  cells: {count: 1}
  foundations: {take_back: false}
"""

HIDDEN = """
format: 1
name: Small and hidden
deck: {ranks: [A, 2, 3, 4, 5]}
piles:
  tableau:
    deal: [2, 3, 4]
    face: top
    build: {order: down, colour: alternate}
    unit: {order: down, colour: alternate}
    empty: 5
  foundations: {take_back: false}
  stock: {draw: 3, passes: unlimited}
"""

# A lambda cannot be pickled, so workers must load this file themselves.
PLUGIN = """
from kabale.plugins import Condition, hookimpl

@hookimpl
def kabale_words():
    return [Condition("early", "the first column is long", lambda p, _: len(p.pile("t1")) > 3)]
"""
PLUGGED = OPEN.replace("{count: 1}", "{count: 1, when: {test: early}}")


@cache
def small(text=OPEN):
    return kabale.loads(text)


@cache
def can_be_won(start):
    reached, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if position.is_won():
            return True
        new = {position.apply(move) for move in position.legal_moves()} - reached
        reached |= new
        waiting += new
    return False


def winnable_among(rules, deals):
    return [deal for deal in deals if can_be_won(rules.deal(deal))]


def plugged_files(folder):
    """A spec that needs a plugin file, and that file."""
    (folder / "early.py").write_text(PLUGIN)
    (folder / "plugged.yaml").write_text(PLUGGED)
    return folder / "plugged.yaml", folder / "early.py"
