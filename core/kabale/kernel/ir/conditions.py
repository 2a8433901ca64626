"""The closed set of tests that patterns and conditions compile to.

A test is asked about a scene and one card, the *subject*: the lead card of a move, the card
that a step looks at, or `NO_CARD`. A face-down subject passes no test of cards, so what is
legal never depends on what the player cannot see.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING

from kabale.kernel.card_rules import Relation
from kabale.kernel.ir.plugged import Plugged

if TYPE_CHECKING:
    from kabale.kernel.play.referee import Referee

# Wherever a test or a step names a pile, these stand for the two piles of the move at hand.
SOURCE, TARGET = -1, -2
NO_CARD = -1
UNBOUNDED = 30_000
EVERY_CARD = -1  # as a mask

# Every position has these counters, and then those that the spec declares.
PASS, BASE, SEED = 0, 1, 2
MAX_COUNTER = 9999


class Place(IntEnum):
    """Which of a pile's cards a test reads. An empty pile has none, and fails."""

    TOP = 0
    BOTTOM = 1
    ANYWHERE = 2
    EVERYWHERE = 3


class Test:
    """One instruction that answers yes or no."""

    __slots__ = ()
    __test__ = False  # not a pytest class

    def holds(self, scene: Referee, card: int) -> bool:
        raise NotImplementedError

    def candidates(self, scene: Referee) -> int:
        """A mask with every subject that could pass here, whatever the move."""
        return EVERY_CARD

    def walk(self) -> Iterator[Test]:
        """This test and every test inside it."""
        yield self


@dataclass(frozen=True, slots=True)
class Count(Test):
    """Between `least` and `most` of the tests hold. This is all, any and not."""

    tests: tuple[Test, ...]
    least: int
    most: int

    def holds(self, scene: Referee, card: int) -> bool:
        passed, unasked = 0, len(self.tests)
        for test in self.tests:
            passed += test.holds(scene, card)
            unasked -= 1
            if passed > self.most or passed + unasked < self.least:
                return False
            if passed >= self.least and passed + unasked <= self.most:
                return True
        return self.least <= 0

    def candidates(self, scene: Referee) -> int:
        if self.least == 0:
            return EVERY_CARD
        needs_all = self.least == len(self.tests)
        mask = EVERY_CARD if needs_all else 0
        for test in self.tests:
            mask = mask & test.candidates(scene) if needs_all else mask | test.candidates(scene)
        return mask

    def walk(self) -> Iterator[Test]:
        yield self
        for test in self.tests:
            yield from test.walk()


@dataclass(frozen=True, slots=True)
class CardIn(Test):
    """The subject is one of these cards."""

    mask: int

    def holds(self, scene: Referee, card: int) -> bool:
        return card >= 0 and self.mask >> card & 1 == 1

    def candidates(self, scene: Referee) -> int:
        return self.mask


@dataclass(frozen=True, slots=True)
class CardAtBase(Test):
    """The subject is in the mask that the base rank picks."""

    masks: tuple[int, ...]

    def holds(self, scene: Referee, card: int) -> bool:
        return card >= 0 and self.candidates(scene) >> card & 1 == 1

    def candidates(self, scene: Referee) -> int:
        return self.masks[scene.counters[BASE]]


@dataclass(frozen=True, slots=True)
class Follows(Test):
    """The subject could go, by the relation, on the card at `place` in one of the piles."""

    relation: Relation
    piles: tuple[int, ...]
    place: Place  # never EVERYWHERE

    def holds(self, scene: Referee, card: int) -> bool:
        return card >= 0 and self._mask(scene) >> card & 1 == 1

    def candidates(self, scene: Referee) -> int:
        return EVERY_CARD if min(self.piles, default=0) < 0 else self._mask(scene)

    def _mask(self, scene: Referee) -> int:
        mask, on = 0, self.relation.on
        for pile in self.piles:
            for onto in _cards_at(scene.stack(pile), self.place):
                mask |= on[onto]
        return mask


@dataclass(frozen=True, slots=True)
class Holds(Test):
    """The card at `place` in a pile is face up and, as the subject, passes the test."""

    pile: int
    place: Place
    test: Test

    def holds(self, scene: Referee, card: int) -> bool:
        cards = _cards_at(scene.stack(self.pile), self.place)
        passes = (each >= 0 and self.test.holds(scene, each) for each in cards)
        return bool(cards) and all(passes) if self.place is Place.EVERYWHERE else any(passes)

    def walk(self) -> Iterator[Test]:
        yield self
        yield from self.test.walk()


@dataclass(frozen=True, slots=True)
class Size(Test):
    """The piles together hold between `least` and `most` cards, or face-down cards."""

    piles: tuple[int, ...]
    least: int
    most: int
    hidden: bool = False

    def holds(self, scene: Referee, card: int) -> bool:
        total = 0
        for pile in self.piles:
            stack = scene.stack(pile)
            total += sum(each < 0 for each in stack) if self.hidden else len(stack)
        return self.least <= total <= self.most


@dataclass(frozen=True, slots=True)
class Run(Test):
    """The whole pile is face up, and each card follows the one under it. Empty piles pass."""

    pile: int
    relation: Relation

    def holds(self, scene: Referee, card: int) -> bool:
        stack = scene.stack(self.pile)
        return not stack or (stack[0] >= 0 and not self.relation.breaks(stack))


@dataclass(frozen=True, slots=True)
class TopRun(Test):
    """The longest run on top of a pile has `least` to `most` cards, and its lead passes the test.

    A pile that is empty, or whose top card is face down, has no such run and fails.
    """

    pile: int
    relation: Relation
    least: int
    most: int
    test: Test

    def holds(self, scene: Referee, card: int) -> bool:
        stack = scene.stack(self.pile)
        if not stack or stack[-1] < 0:
            return False
        lead = len(stack) - 1
        while lead and self.relation.allows(stack[lead], stack[lead - 1]):
            lead -= 1
        return self.least <= len(stack) - lead <= self.most and self.test.holds(scene, stack[lead])

    def walk(self) -> Iterator[Test]:
        yield self
        yield from self.test.walk()


@dataclass(frozen=True, slots=True)
class Worth(Test):
    """The piles' face-up cards, or their top ones, add up to between `least` and `most`."""

    piles: tuple[int, ...]
    values: tuple[int, ...]  # by kind
    least: int
    most: int
    tops: bool

    def holds(self, scene: Referee, card: int) -> bool:
        place = Place.TOP if self.tops else Place.EVERYWHERE
        cards = (each for pile in self.piles for each in _cards_at(scene.stack(pile), place))
        total = sum(self.values[each] for each in cards if each >= 0)
        return self.least <= min(total, UNBOUNDED) <= self.most


@dataclass(frozen=True, slots=True)
class Counter(Test):
    """A counter lies between `least` and `most`."""

    counter: int
    least: int
    most: int

    def holds(self, scene: Referee, card: int) -> bool:
        return self.least <= scene.counters[self.counter] <= self.most


@dataclass(frozen=True, slots=True)
class CanPlay(Test):
    """One card may legally move from one of these piles to one of those.

    It never stands inside a `Lift` or an `Accept`, so it cannot call itself.
    """

    sources: tuple[int, ...]
    targets: tuple[int, ...]

    def holds(self, scene: Referee, card: int) -> bool:
        other = scene.aside()
        return any(
            other.judge(scene.pile_at(source), scene.pile_at(target), 1)
            for source in self.sources
            for target in self.targets
        )


@dataclass(frozen=True, slots=True)
class PluginTest(Test):
    """A condition that only Python can answer."""

    call: Plugged

    def holds(self, scene: Referee, card: int) -> bool:
        return self.call.answer(scene.snapshot(), scene.move())


ALWAYS = Count((), 0, 0)
NEVER = Count((), 1, 1)


def all_of(*tests: Test) -> Test:
    flat: list[Test] = []
    for test in tests:
        nested = isinstance(test, Count) and test.least == test.most == len(test.tests)
        flat += test.tests if nested and isinstance(test, Count) else [test]
    kept = _merge_masks(flat, EVERY_CARD, int.__and__)
    if NEVER in kept:
        return NEVER
    return kept[0] if len(kept) == 1 else Count(kept, len(kept), len(kept))


def any_of(*tests: Test) -> Test:
    kept = _merge_masks([test for test in tests if test != NEVER], 0, int.__or__)
    if ALWAYS in kept or not kept:
        return ALWAYS if kept else NEVER
    return kept[0] if len(kept) == 1 else Count(kept, 1, len(kept))


def none_of(*tests: Test) -> Test:
    either = any_of(*tests)
    if either in (ALWAYS, NEVER):
        return NEVER if either == ALWAYS else ALWAYS
    return Count((either,), 0, 0)


def fixed_mask(test: Test) -> int | None:
    """The face-up cards that pass, if that never depends on the position."""
    if isinstance(test, CardIn):
        return test.mask
    return EVERY_CARD if test == ALWAYS else 0 if test == NEVER else None


def _merge_masks(
    tests: list[Test], mask: int, merge: Callable[[int, int], int]
) -> tuple[Test, ...]:
    others = tuple(test for test in tests if not isinstance(test, CardIn))
    if len(others) == len(tests):
        return others
    for test in tests:
        if isinstance(test, CardIn):
            mask = merge(mask, test.mask)
    return (CardIn(mask), *others)


def _cards_at(stack: tuple[int, ...], place: Place) -> tuple[int, ...]:
    return stack[-1:] if place is Place.TOP else stack[:1] if place is Place.BOTTOM else stack
