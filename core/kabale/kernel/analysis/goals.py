"""What a win asks for, and how far a position is from it."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import footprint
from kabale.kernel.card_rules import Relation
from kabale.kernel.ir.amounts import Compare, CounterValue
from kabale.kernel.ir.conditions import Count, Counter, Run, Size, Test
from kabale.kernel.ir.logic import conjuncts, denied
from kabale.kernel.ir.operands import NO_CARD, parts
from kabale.kernel.ir.scene import Scene
from kabale.kernel.ir.tables import Tables


def goals(test: Test) -> Iterator[tuple[Test, bool]]:
    """A test in normal form, split into tests that must each give their answer."""
    for part in conjuncts(test):
        inner = denied(part)
        yield (part, True) if inner is None else (inner, False)


@fact
def sizes_to_win(tables: Tables) -> tuple[Size, ...]:
    """The numbers of cards that the win needs in some piles, whatever else it needs."""
    demands = conjuncts(tables.win.test)
    return tuple(test for test in demands if isinstance(test, Size) and not test.hidden)


@fact
def emptied_to_win(tables: Tables) -> frozenset[int]:
    return frozenset(at for size in sizes_to_win(tables) if size.most == 0 for at in size.piles)


@fact
def alike_to_win(tables: Tables) -> tuple[object, ...]:
    """A mark for each pile. Moving cards between piles of one mark brings the win no nearer."""
    sizes = sizes_to_win(tables)
    others = tuple(test for test in conjuncts(tables.win.test) if test not in sizes)
    reads = footprint(tables, others)
    # Any move can change whether another is legal.
    watched = range(len(tables.piles)) if reads.judged else reads.touched
    return tuple(
        at if at in watched else tuple(size.piles.count(at) for size in sizes)
        for at in range(len(tables.piles))
    )


@fact
def wanted_runs(tables: Tables) -> Relation | None:
    """What the runs keep that a foundation takes whole, or that the win asks for."""
    homes = (tables.piles[at] for at in tables.with_role("foundations"))
    taken = (accept.run for pile in homes for accept in pile.accepts if accept.least > 1)
    won = (part.relation for part in parts(tables.win) if isinstance(part, Run))
    return next(filter(None, (*taken, *won)), None)


def wanting_cards(test: Test) -> tuple[int, ...]:
    """The piles whose being empty fails the test, if it just counts their cards."""
    return test.piles if isinstance(test, Size) and test.least > 0 else ()


def distance(test: Test, scene: Scene, wanted: bool = True) -> int:
    """Roughly how many cards or piles keep the test from giving the wanted answer."""
    if isinstance(test, Size) and wanted and not test.hidden:
        size = sum(map(len, map(scene.stack, test.piles)))
        return max(test.least - size, size - test.most, 0)
    if isinstance(test, Counter):
        test = Compare(CounterValue(test.counter), test.least, test.most)
    if isinstance(test, Compare) and wanted:
        amount = test.amount.value(scene, NO_CARD)
        return max(test.least - amount, amount - test.most, 0)
    if isinstance(test, Count) and wanted:
        fails = len(test.tests) - test.most
        return _nearest(test, scene, True, test.least) + _nearest(test, scene, False, fails)
    return int(test.holds(scene, NO_CARD) != wanted)


def _nearest(test: Count, scene: Scene, wanted: bool, count: int) -> int:
    if count <= 0:
        return 0
    lacking = max(count - len(test.tests), 0)  # as for a win that can never hold
    return lacking + sum(sorted([distance(each, scene, wanted) for each in test.tests])[:count])
