"""The distance to a win as a sum of terms, for searches that ask it of every position."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import declared
from kabale.kernel.analysis.goals import distance
from kabale.kernel.analysis.peeking import visible_win
from kabale.kernel.ir.amounts import Compare, Constant, Fold, Operation, total
from kabale.kernel.ir.conditions import Size, Test
from kabale.kernel.ir.effects import Reads
from kabale.kernel.ir.logic import conjuncts
from kabale.kernel.ir.operands import NO_CARD
from kabale.kernel.ir.scene import Scene, Stack
from kabale.kernel.ir.tables import Tables

Gauge = Callable[[Scene], int]

_REMEMBERED = 1024  # answers of one term


@fact
def terms_of_win(tables: Tables) -> tuple[Gauge, ...]:
    """A win may ask something of each of a hundred piles, and a move changes two.

    So a term that reads nothing but a few piles remembers its answer for those cards.
    """
    return tuple(_term(tables, test) for test in conjuncts(visible_win(tables)))


def _term(tables: Tables, test: Test) -> Gauge:
    match test:
        case Size():
            return partial(distance, test)  # it costs less than looking the answer up
        case Compare(Fold(Operation.SUM, amounts), least, most):  # such as the hands of a square
            parts = [_remembering(tables, a, partial(a.value, card=NO_CARD)) for a in amounts]
            return lambda scene: distance(
                Compare(total(*[Constant(part(scene)) for part in parts]), least, most), scene
            )
    return _remembering(tables, test, partial(distance, test))


def _remembering(tables: Tables, instruction: object, gauge: Gauge) -> Gauge:
    effects = list(declared(instruction))
    reads = [each for each in effects if isinstance(each, Reads)]
    piles = sorted({pile for each in reads for pile in each.piles})
    if reads != effects or 2 * len(piles) > len(tables.piles):
        return gauge
    known: dict[tuple[Stack, ...], int] = {}

    def remembered(scene: Scene) -> int:
        cards = tuple(map(scene.stack, piles))
        if (answer := known.get(cards)) is None:
            if len(known) >= _REMEMBERED:
                known.clear()
            answer = known[cards] = gauge(scene)
        return answer

    return remembered
