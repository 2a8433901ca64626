"""Helpers that several test modules share."""

import random
from functools import cache
from pathlib import Path

import pytest
import yaml

import kabale
from kabale.spec.loader import examine

ROOT = Path(__file__).parent.parent
SHIPPED = kabale.rulesets(
    registry=kabale.Registry(installed=["catalogue", "freecell", "hands", "whitehead"])
)
# Every game, of which the usual run takes one in 24, and `-m slow` takes the rest.
FEW_QUICKLY = [
    pytest.param(name, marks=[pytest.mark.slow] * bool(at % 24)) for at, name in enumerate(SHIPPED)
]
# Found by their text, as listing the catalogue would take seconds at each start of the tests.
CLASSICS = sorted(
    path.stem
    for folder in ("rulesets", "variants")
    for path in (ROOT / folder).rglob("*.yaml")
    if b"tags: classic" in path.read_bytes()
)
assert len(CLASSICS) >= 50

examined = cache(examine)  # the rules and their warnings, compiled once for all the tests


def rules_of(name):
    return examined(name).rules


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


def spec(piles, **top):
    """A rule set from the YAML of its groups, with foundations and a stock unless it has others."""
    groups = {"foundations": {}, "stock": {}} | yaml.safe_load(piles)
    groups = {name: group for name, group in groups.items() if group is not None}
    return kabale.from_spec({"format": 1, "name": "Test", "piles": groups, **top})


def given(rules, **piles):
    """A partial position; `rules` may be a name."""
    rules = rules_of(rules) if isinstance(rules, str) else rules
    return rules.position({name.rstrip("_"): cards for name, cards in piles.items()}, partial=True)


def legal(position):
    return {str(move) for move in position.legal_moves()}


def after(position, moves):
    for move in moves.split():
        position = position.apply(move)
    return position


def refusal(position, move):
    with pytest.raises(kabale.IllegalMove) as caught:
        position.apply(move)
    return caught.value


def faults(text):
    """The lines of the error that a spec gives."""
    with pytest.raises(kabale.SpecError) as caught:
        kabale.loads(text)
    return str(caught.value).splitlines()
