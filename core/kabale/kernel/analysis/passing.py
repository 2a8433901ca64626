"""Which cards can pass a test. Each answer is a mask, and may have bits beyond the deck."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from operator import and_

from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.operands import BASE, EVERY_CARD
from kabale.kernel.ir.scene import Scene
from kabale.kernel.ir.tables import Check, Tables


def may_pass(test: Test) -> int:
    """Every card that could pass in some position."""
    return test.passing(None, None)[1]


def may_pass_all(checks: Iterable[Check]) -> int:
    return reduce(and_, (may_pass(check.test) for check in checks), EVERY_CARD)


def candidates(test: Test, scene: Scene) -> int:
    """Every card that could pass in this position, whatever the move."""
    return test.passing(scene.counters[BASE], scene)[1]


def fixed_mask(test: Test, base: int | None = None) -> int | None:
    """The cards that pass, if that depends on the card alone, or on this base rank too."""
    sure, possible = test.passing(base, None)
    return sure if sure == possible else None


def is_fixed_by_base(tables: Tables, test: Test) -> bool:
    """Whether the answer depends on nothing but the card and the base rank."""
    bases = range(len(tables.deck.ranks))
    return fixed_mask(test) is not None or all(fixed_mask(test, b) is not None for b in bases)
