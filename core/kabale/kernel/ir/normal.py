"""The normal form of a rule set's tables, in which rules that say the same are equal.

A shortcut can then be found by comparing the tables with a plain pattern, however the spec was
spelt. No rewrite changes a legal move, a position or an event, and an instruction that is not
known here is left as it is.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar

from kabale.kernel.ir.amounts import Amount, Compare, Constant
from kabale.kernel.ir.arithmetic import plainest, simplified
from kabale.kernel.ir.conditions import (
    ALWAYS,
    NEVER,
    CanPlay,
    CardIn,
    Count,
    Counter,
    Follows,
    Holds,
    Size,
    Test,
    Worth,
)
from kabale.kernel.ir.logic import all_of, count_of, denied, none_of
from kabale.kernel.ir.operands import UNBOUNDED, Memo, rewrite
from kabale.kernel.ir.steps import (
    CloseUp,
    If,
    Repeat,
    SetCounter,
    Step,
    Steps,
    Times,
    Transfer,
    Turn,
)
from kabale.kernel.ir.tables import Check, Tables

T = TypeVar("T")


def normalised(tables: Tables, memo: Memo | None = None) -> Tables:
    """Tables of one deck and the same counters may share a `memo`, and so the work."""
    form = _Normaliser(tables, memo).whole
    return replace(tables.with_play(form), opening=form(tables.opening), score=form(tables.score))


def normal(tables: Tables, part: T) -> T:
    """An instruction, a rule or a tuple of them, as it would stand in these tables."""
    return _Normaliser(tables).whole(part)


class _Normaliser:
    """Rewrites one part, whose own parts are in normal form already."""

    def __init__(self, tables: Tables, memo: Memo | None = None) -> None:
        self._cards = len(tables.deck)
        self._every = (1 << len(tables.deck.cards)) - 1
        self._counters = tables.counters
        self._done: Memo = {} if memo is None else memo
        self._keys: Memo = {}

    def whole(self, part: T) -> T:
        """The part with all that is inside it. A score that many rules read is rewritten once."""
        return rewrite(part, self, self._done)

    def __call__(self, part: Any) -> Any:
        if isinstance(part, Test):
            return self._test(part)
        if isinstance(part, Amount):
            amount = simplified(part, self._keys)
            self._done[id(amount)] = amount, amount  # a test around it may be rewritten again
            return amount
        if isinstance(part, tuple) and isinstance(part[0], Step):
            return self._steps(part)
        if isinstance(part, tuple) and isinstance(part[0], Check):
            return self._checks(part)
        return part

    def _test(self, test: Test) -> Test:
        if isinstance(test, Count):
            if not test.tests:
                return count_of((), test.least, test.most)
            # Joining makes new masks and ranges, which may turn out to be always or never true.
            joined = count_of(test.tests, test.least, test.most)
            return joined if joined == test else self.whole(joined)
        match test:
            case CardIn(mask):
                mask &= self._every
                return ALWAYS if mask == self._every else CardIn(mask) if mask else NEVER
            case Compare():
                plain = plainest(test)
                return plain if isinstance(plain, Compare) else self._test(plain)
            case Size() | Worth():
                return self._quantity(test)
            case Counter(at):
                return self._within(test, self._counters[at].least, self._counters[at].most)
            case Holds(test=inner) if inner == NEVER:
                return NEVER
            case Follows(piles=piles):
                return replace(test, piles=tuple(sorted(set(piles))))
            case CanPlay(sources, targets):
                return CanPlay(tuple(sorted(set(sources))), tuple(sorted(set(targets))))
        return test

    def _quantity(self, test: Size | Worth) -> Test:
        piles = tuple(sorted(test.piles))
        if not piles:
            return ALWAYS if test.least <= 0 <= test.most else NEVER
        # The source or target of a move may be a pile that is named too, and so count twice.
        is_whole_deck = isinstance(test, Size) and piles[0] >= 0 and test.most >= self._cards
        most = UNBOUNDED if is_whole_deck and test.least <= test.most else test.most
        if (piles, most) != (test.piles, test.most):
            test = replace(test, piles=piles, most=most)
        return self._within(test, 0, UNBOUNDED)

    @staticmethod
    def _within(test: Size | Worth | Counter, lowest: int, highest: int) -> Test:
        """The test, for a quantity that always lies from `lowest` to `highest`."""
        span = max(test.least, lowest), min(test.most, highest)
        if span[0] > span[1] or span == (lowest, highest):
            return NEVER if span[0] > span[1] else ALWAYS
        return test if span == test.range() else test.within(*span)

    def _checks(self, checks: tuple[Check, ...]) -> tuple[Check, ...]:
        """One check or none. Those that it joins are kept in it, to word a refusal."""
        if len(checks) > 1:
            test = self.whole(all_of(*(check.test for check in checks)))
            checks = (Check(test, clauses=checks),)
        return () if checks[0].test == ALWAYS else checks

    def _steps(self, steps: Steps) -> Steps:
        kept: list[Step] = []
        for step in (each for given in steps for each in self._step(given)):
            last = kept[-1] if kept else None
            if isinstance(last, Transfer) and isinstance(step, Transfer) and _continues(last, step):
                kept[-1] = self._carrying(last, last.count + step.count)
            else:
                kept.append(step)
        return tuple(kept)

    def _step(self, step: Step) -> Steps:
        match step:
            case Transfer(sources, _, count, _, cards):
                is_idle = not (sources and count) or cards == NEVER
                return () if is_idle else (self._carrying(step, count),)
            case If():
                return self._branch(step)
            case Times(Constant(times), inner):
                return self._step(Repeat(inner, times)) if times > 0 else ()
            case Times(steps=()):
                return ()
            case Repeat(inner, times) if not inner or times == 1:
                return inner
            case Repeat((Transfer() as only,), times) if _continues(only, only):
                return (self._carrying(only, only.count * (times or UNBOUNDED)),)
            case Turn(count=count) if count >= self._cards:
                return (replace(step, count=UNBOUNDED),)
            case SetCounter(amount=Constant(0), add=True) | CloseUp(() | (_,)):
                return ()
        return (step,)

    def _branch(self, step: If) -> Steps:
        test, then, otherwise = step.test, step.then, step.otherwise
        if test in (ALWAYS, NEVER) or then == otherwise:
            return otherwise if test == NEVER else then
        if not then or (otherwise and denied(test)):
            return self._branch(If(self.whole(none_of(test)), otherwise, then))
        match then:
            case (If(inner, steps, ()),) if not otherwise:
                return self._branch(If(self.whole(all_of(test, inner)), steps))
        return (step,)

    def _carrying(self, step: Transfer, count: int) -> Transfer:
        """The step with this count. Any count that empties the sources is the same."""
        if count >= self._cards and _continues(step, step):
            count = UNBOUNDED
        return step if count == step.count else replace(step, count=count)


def _continues(first: Transfer, second: Transfer) -> bool:
    """Whether the two do just what the first would with both counts."""
    if first.target != second.target or first.cards != ALWAYS or first.target in first.sources:
        return False
    is_alike = first is second or first == replace(second, count=first.count)
    return is_alike and min(first.target, *first.sources) >= 0
