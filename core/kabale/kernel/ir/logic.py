"""Joining tests with all, any and not. Whatever way they are joined, equal claims come out equal.

Negation is pushed down to single tests, nesting is flattened, tests of one quantity are merged,
and what is left is sorted.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import is_dataclass, replace
from functools import lru_cache
from typing import Any

from kabale.kernel.card_rules import Relation
from kabale.kernel.ir.conditions import ALWAYS, NEVER, CardIn, Count, Ranged, Size, Test
from kabale.kernel.ir.effects import Anything
from kabale.kernel.ir.operands import UNBOUNDED, Memo, operands, parts
from kabale.kernel.ir.plugged import Plugged


def all_of(*tests: Test) -> Test:
    return _joined([part for test in tests for part in conjuncts(test)], is_all=True)


def any_of(*tests: Test) -> Test:
    return _joined([part for test in tests for part in disjuncts(test)], is_all=False)


def none_of(*tests: Test) -> Test:
    return all_of(*map(_negated, tests))


def count_of(tests: Iterable[Test], least: int, most: int) -> Test:
    """Between `least` and `most` of the tests hold."""
    open_tests = []
    for test in tests:
        if test == ALWAYS:
            least, most = least - 1, most - 1
        elif test != NEVER:
            open_tests.append(test)
    count = len(open_tests)
    least, most = max(least, 0), min(most, count)
    if least > most or (least, most) == (0, count):
        return NEVER if least > most else ALWAYS
    if least == count or (least, most) == (1, count):
        return all_of(*open_tests) if least == count else any_of(*open_tests)
    if most == 0 or (least, most) == (0, count - 1):
        return none_of(*open_tests) if most == 0 else any_of(*map(_negated, open_tests))
    return Count(_in_order(open_tests), least, most)


def conjuncts(test: Test) -> tuple[Test, ...]:
    """Tests that must all hold for this one to."""
    is_all = isinstance(test, Count) and test.least == len(test.tests) <= test.most
    return test.tests if is_all and isinstance(test, Count) else (test,)


def disjuncts(test: Test) -> tuple[Test, ...]:
    """Tests of which one must hold for this one to."""
    is_any = isinstance(test, Count) and test.least == 1 and test.most >= len(test.tests)
    return test.tests if is_any and isinstance(test, Count) else (test,)


def denied(test: Test) -> Test | None:
    """The test that this one says is false, if that is all that it says."""
    is_not = isinstance(test, Count) and len(test.tests) == 1 and test.least == test.most == 0
    return test.tests[0] if is_not and isinstance(test, Count) else None


def _negated(test: Test) -> Test:
    if inner := denied(test):
        return inner
    if len(each := conjuncts(test)) != 1:
        return any_of(*map(_negated, each))
    if len(each := disjuncts(test)) != 1:
        return all_of(*map(_negated, each))
    if isinstance(test, CardIn):
        return CardIn(~test.mask)
    if isinstance(test, Size) and test.most >= UNBOUNDED:
        return replace(test, least=0, most=test.least - 1) if test.least > 0 else NEVER
    if isinstance(test, Size) and test.least <= 0:
        return replace(test, least=test.most + 1, most=UNBOUNDED)
    return Count((test,), 0, 0)


def _joined(tests: list[Test], is_all: bool) -> Test:
    decisive = NEVER if is_all else ALWAYS
    may_reorder = len(tests) > 1 and decisive not in tests and not any(map(is_opaque, tests))
    if may_reorder:
        tests = _merged(tests, is_all)
        present = set(tests)
        if any(denied(test) in present for test in tests):
            return decisive
    if decisive in tests:
        return decisive
    if len(tests) < 2:
        return tests[0] if tests else ALWAYS if is_all else NEVER
    ordered = _sorted(tests) if may_reorder else tuple(tests)
    return Count(ordered, len(tests) if is_all else 1, len(tests))


def _merged(tests: list[Test], is_all: bool) -> list[Test]:
    masks = [test for test in tests if isinstance(test, CardIn)]
    kept = _merged_ranges([test for test in tests if not isinstance(test, CardIn)], is_all)
    if masks:
        mask = masks[0].mask
        for test in masks:
            mask = mask & test.mask if is_all else mask | test.mask
        kept.append(CardIn(mask))
    # Piles that are all empty are empty together; if any has a card, they have one together.
    bounds = (0, 0) if is_all else (1, UNBOUNDED)
    for hidden in False, True:
        alike = {t for t in kept if isinstance(t, Size) and t == Size(t.piles, *bounds, hidden)}
        if len(alike) > 1:
            piles = tuple(sorted({pile for test in alike for pile in test.piles}))
            kept = [*(test for test in kept if test not in alike), Size(piles, *bounds, hidden)]
    return kept


def _merged_ranges(tests: list[Test], is_all: bool) -> list[Test]:
    """Each test once, with those that bound one quantity made one where a range can say it."""
    kept: list[Test] = []
    ranges: dict[Ranged, list[tuple[int, int]]] = {}
    for test in dict.fromkeys(tests):
        if isinstance(test, Ranged):
            ranges.setdefault(test.within(0, 0), []).append(test.range())
        else:
            kept.append(test)
    for quantity, spans in ranges.items():
        merged = [min(spans)]
        for least, most in sorted(spans)[1:]:
            if is_all:
                merged[0] = least, min(merged[0][1], most)
            elif least <= merged[-1][1] + 1:
                merged[-1] = merged[-1][0], max(merged[-1][1], most)
            else:
                merged.append((least, most))
        kept += [quantity.within(*span) if span[0] <= span[1] else NEVER for span in merged]
    return kept


def is_opaque(test: Test) -> bool:
    """Whether it may count on the tests before it, as a plugin's may. Those keep their order."""
    return any(
        isinstance(part, Plugged)
        or (isinstance(part, Test) and any(isinstance(each, Anything) for each in part.effects()))
        for part in parts(test)
    )


def _in_order(tests: list[Test]) -> tuple[Test, ...]:
    return tuple(tests) if any(map(is_opaque, tests)) else _sorted(tests)


def _sorted(tests: list[Test]) -> tuple[Test, ...]:
    """As by `sort_key`. A test can hold a whole score, so the only one of a kind goes by name."""
    kinds = Counter(type(test).__name__ for test in tests)

    def key(test: Test) -> tuple[Any, ...]:
        name = type(test).__name__
        return (3, name) if kinds[name] == 1 and is_dataclass(test) else sort_key(test)

    return tuple(sorted(tests, key=key))


def sort_key(value: Any, memo: Memo | None = None) -> tuple[Any, ...]:
    """A total order on instructions: numbers, then tuples, then instructions by name."""
    if isinstance(value, int):
        return 0, value
    memo = {} if memo is None else memo
    if id(value) not in memo:
        memo[id(value)] = value, _key_of(value, memo)
    key: tuple[Any, ...] = memo[id(value)][1]
    return key


def _key_of(value: Any, memo: Memo) -> tuple[Any, ...]:
    if isinstance(value, Relation):
        return 1, value.rows
    if isinstance(value, tuple):
        is_table = len(value) > 8 and type(value[0]) is int
        return _table_key(value) if is_table else (2, tuple([sort_key(v, memo) for v in value]))
    if is_dataclass(value):
        return 3, type(value).__name__, tuple([sort_key(v, memo) for _, _, v in operands(value)])
    return 4, repr(value)


@lru_cache(maxsize=1024)
def _table_key(numbers: tuple[int, ...]) -> tuple[Any, ...]:
    """The value of a hand has a number for each card in a thousand places, but few that differ."""
    return 2, tuple(map(sort_key, numbers))
