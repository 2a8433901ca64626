"""The distance to a win exactly as the kernel counts it. The search's own is rougher."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.kernel.ir.amounts import Compare, CounterValue
from kabale.kernel.ir.conditions import Count, Counter, Size, Test
from kabale.kernel.ir.operands import NO_CARD
from kabale.kernel.ir.tables import Tables
from kabale.native.assembler import bounded
from kabale.native.flatten import FlatGame
from kabale.native.jit import inlined
from kabale.native.memory import Ints, Pointer, Record
from kabale.native.records import NO, YES, Board
from kabale.native.referee import holds

SIZE, AMOUNT, TEST, NEAREST = range(4)
_TAKEN = 1 << 62


class Gap(Record):
    """One term of `goals.distance`.

    `SIZE` and `AMOUNT` are how far a quantity lies outside a range, `TEST` is 1 for the wrong
    answer, and `NEAREST` adds up the `least` smallest of some earlier terms.
    """

    kind: int
    items: Ints  # piles, or terms
    test: int
    answer: int
    register: int
    least: int
    most: int
    value: int


class GameWithGaps(FlatGame):
    """The last of its `gaps` is the whole distance."""

    def __init__(self, source: Tables) -> None:
        super().__init__(source)
        self._gaps: list[dict[str, int | Pointer]] = []
        self._gap(source.win.test, True)
        self.gaps = self.heap.new(Gap, len(self._gaps))
        for gap, fields in zip(self.gaps, self._gaps, strict=True):
            gap.set(**fields)

    def _gap(self, test: Test, wanted: bool) -> int:
        """Add the terms of `goals.distance`, case for case, and return the place of the last."""
        if isinstance(test, Size) and wanted and not test.hidden:
            piles = self.heap.ints([max(at, 0) for at in test.piles])
            return self._term(SIZE, test.least, test.most, items=piles)
        if isinstance(test, Counter):
            test = Compare(CounterValue(test.counter), test.least, test.most)
        if isinstance(test, Compare) and wanted:
            result = self._new_registers(1)
            code = self._amount(test.amount, result, YES)
            return self._term(AMOUNT, test.least, test.most, test=code, register=result)
        if isinstance(test, Count) and wanted:
            needs = {True: test.least, False: len(test.tests) - test.most}
            sides = [
                self._nearest([self._gap(each, answer) for each in test.tests], count)
                for answer, count in needs.items()
                if count > 0
            ]
            return self._nearest(sides, len(sides))
        return self._term(TEST, test=self._test(test), answer=YES if wanted else NO)

    def _nearest(self, terms: Sequence[int], count: int) -> int:
        return self._term(NEAREST, count, items=self.heap.ints(terms))

    def _term(self, kind: int, least: int = 0, most: int = 0, **fields: int | Pointer) -> int:
        self._gaps.append({"kind": kind, "least": bounded(least), "most": bounded(most), **fields})
        return len(self._gaps) - 1


@inlined
def distance_of(board: Board, gaps: Gap) -> int:
    value = 0
    for gap in gaps:
        value = 0
        if gap.kind == NEAREST:
            value = _nearest(gaps, gap.items, gap.least)
        elif gap.kind == SIZE:
            for pile in gap.items:
                value += board.sizes[pile]
        elif holds(board, gap.test, NO_CARD, 0, 0) != (gap.answer == YES):
            value = 1
        if gap.kind == AMOUNT:
            value = board.registers[gap.register]
        if gap.kind <= AMOUNT:
            value = max(gap.least - value, max(value - gap.most, 0))
        gap.value = value
    return value


@inlined
def _nearest(gaps: Gap, terms: Ints, count: int) -> int:
    total = 0
    if count >= len(terms):
        for term in terms:
            total += gaps[term].value
        return total
    for _ in range(count):
        best = gaps[terms[0]]
        for term in terms:
            if gaps[term].value < best.value:
                best = gaps[term]
        total += best.value
        best.value = _TAKEN
    return total
