"""The tests that patterns and conditions compile to.

A test is asked about a scene and one card, the *subject*: the lead card of a move, the card
that a step looks at, or `NO_CARD` where the compiler allows no test of cards. A subject is always
face up, so what is legal never depends on what the player cannot see.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from enum import IntEnum
from functools import reduce
from itertools import pairwise
from operator import and_, or_
from typing import Self

from kabale.kernel.card_rules import Relation
from kabale.kernel.frozen import frozen
from kabale.kernel.ir.effects import Anything, Effect, Judges, Reads, ReadsCounter, Sight, claimed
from kabale.kernel.ir.operands import (
    BASE,
    EVERY_CARD,
    TARGET,
    UNBOUNDED,
    ByCard,
    Cards,
    CardsByBase,
    CounterAt,
    Number,
    Pile,
    Piles,
)
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.ir.scene import Scene, Stack

Passing = tuple[int, int]  # masks of the subjects that surely pass, and of those that might


class Place(IntEnum):
    """Which of a pile's cards a test reads. An empty pile has none, and fails."""

    TOP = 0
    BOTTOM = 1
    ANYWHERE = 2
    EVERYWHERE = 3
    LEVEL = 4  # for `Follows` alone: at the height where a card would land on the target


class Test:
    """One instruction that answers yes or no. Only `holds` is required of it."""

    __test__ = False  # not a pytest class

    def holds(self, scene: Scene, card: int) -> bool:
        raise NotImplementedError

    def effects(self) -> Iterable[Effect]:
        return (Anything(writes=False),)

    def passing(self, base: int | None, scene: Scene | None) -> Passing:
        """Which subjects pass whatever the move, given the base rank and the scene if known."""
        return 0, EVERY_CARD


class Ranged(Test):
    """A test that some quantity lies between its fields `least` and `most`."""

    def range(self) -> tuple[int, int]:
        return self.least, self.most  # type: ignore[attr-defined]

    def within(self, least: int, most: int) -> Self:
        """The test of the same quantity for another range."""
        return replace(self, least=least, most=most)  # type: ignore[type-var]


@frozen
class Count(Test):
    """Between `least` and `most` of the tests hold. This is all, any and not."""

    tests: tuple[Test, ...]
    least: Number
    most: Number

    def holds(self, scene: Scene, card: int) -> bool:
        passed, unasked = 0, len(self.tests)
        for test in self.tests:
            passed += test.holds(scene, card)
            unasked -= 1
            if passed > self.most or passed + unasked < self.least:
                return False
            if passed >= self.least and passed + unasked <= self.most:
                return True
        return self.least <= 0

    def effects(self) -> Iterable[Effect]:
        return ()

    def passing(self, base: int | None, scene: Scene | None) -> Passing:
        if not self.tests:
            return (EVERY_CARD, EVERY_CARD) if self.least <= 0 else (0, 0)
        inner = [test.passing(base, scene) for test in self.tests]
        sure, possible = [each[0] for each in inner], [each[1] for each in inner]
        return (
            _in_at_least(self.least, sure) & ~_in_at_least(self.most + 1, possible),
            _in_at_least(self.least, possible) & ~_in_at_least(self.most + 1, sure),
        )


@frozen
class CardIn(Test):
    """The subject is one of these cards."""

    mask: Cards

    def holds(self, scene: Scene, card: int) -> bool:
        return card >= 0 and self.mask >> card & 1 == 1

    def effects(self) -> Iterable[Effect]:
        return ()

    def passing(self, base: int | None, scene: Scene | None) -> Passing:
        return self.mask, self.mask


@frozen
class CardAtBase(Test):
    """The subject is in the mask that the base rank picks."""

    masks: CardsByBase

    def holds(self, scene: Scene, card: int) -> bool:
        return card >= 0 and self.masks[scene.counters[BASE]] >> card & 1 == 1

    def effects(self) -> Iterable[Effect]:
        return (ReadsCounter(BASE),)

    def passing(self, base: int | None, scene: Scene | None) -> Passing:
        if base is None:
            return reduce(and_, self.masks), reduce(or_, self.masks)
        return self.masks[base], self.masks[base]


@frozen
class Follows(Test):
    """The subject could go, by the relation, on the card at `place` in one of the piles."""

    relation: Relation
    piles: Piles
    place: Place  # never EVERYWHERE

    def holds(self, scene: Scene, card: int) -> bool:
        return card >= 0 and self._mask(scene) >> card & 1 == 1

    def effects(self) -> Iterable[Effect]:
        yield Reads(self.piles)
        if self.place is Place.LEVEL:
            yield Reads((TARGET,), Sight.SIZE)

    def passing(self, base: int | None, scene: Scene | None) -> Passing:
        if scene is None or min(self.piles, default=0) < 0 or self.place is Place.LEVEL:
            return 0, reduce(or_, self.relation.rows)
        mask = self._mask(scene)
        return mask, mask

    def _mask(self, scene: Scene) -> int:
        mask, on = 0, self.relation.on
        for pile in self.piles:
            stack = scene.stack(pile)
            if self.place is Place.LEVEL:
                stack = stack[len(scene.stack(TARGET)) :][:1]
            for onto in cards_at(stack, self.place):
                mask |= on[onto]
        return mask


@frozen
class Holds(Test):
    """The card at `place` in a pile is face up and, as the subject, passes the test."""

    pile: Pile
    place: Place
    test: Test

    def holds(self, scene: Scene, card: int) -> bool:
        cards = cards_at(scene.stack(self.pile), self.place)
        if len(cards) < 2:  # the usual case, in which any and all agree
            return bool(cards) and cards[0] >= 0 and self.test.holds(scene, cards[0])
        passes = (each >= 0 and self.test.holds(scene, each) for each in cards)
        return all(passes) if self.place is Place.EVERYWHERE else any(passes)

    def effects(self) -> Iterable[Effect]:
        return (Reads((self.pile,)),)


@frozen
class Size(Ranged):
    """The piles together hold between `least` and `most` cards, or face-down cards."""

    piles: Piles
    least: Number
    most: Number
    hidden: bool = False

    def holds(self, scene: Scene, card: int) -> bool:
        total = 0
        for pile in self.piles:
            stack = scene.stack(pile)
            total += sum(each < 0 for each in stack) if self.hidden else len(stack)
        return self.least <= total <= self.most

    def effects(self) -> Iterable[Effect]:
        return (Reads(self.piles, Sight.CARDS if self.hidden else Sight.SIZE),)


@frozen
class Run(Test):
    """The whole pile is face up, and each card follows the one under it. Empty piles pass."""

    pile: Pile
    relation: Relation

    def holds(self, scene: Scene, card: int) -> bool:
        stack = scene.stack(self.pile)
        return not stack or (stack[0] >= 0 and not self.relation.breaks(stack))

    def effects(self) -> Iterable[Effect]:
        return (Reads((self.pile,)),)


@frozen
class TopRun(Test):
    """The longest run on top of a pile has `least` to `most` cards, and its lead passes the test.

    A pile that is empty, or whose top card is face down, has no such run and fails.
    """

    pile: Pile
    relation: Relation
    least: Number
    most: Number
    test: Test

    def holds(self, scene: Scene, card: int) -> bool:
        stack = scene.stack(self.pile)
        if not stack or stack[-1] < 0:
            return False
        lead = len(stack) - 1
        while lead and self.relation.allows(stack[lead], stack[lead - 1]):
            lead -= 1
        return self.least <= len(stack) - lead <= self.most and self.test.holds(scene, stack[lead])

    def effects(self) -> Iterable[Effect]:
        return (Reads((self.pile,)),)


@frozen
class Worth(Ranged):
    """The piles' face-up cards, or their top ones, add up to between `least` and `most`."""

    piles: Piles
    values: ByCard
    least: Number
    most: Number
    tops: bool

    def holds(self, scene: Scene, card: int) -> bool:
        total, values = 0, self.values
        for stack in map(scene.stack, self.piles):
            for each in stack[-1:] if self.tops else stack:
                if each >= 0:
                    total += values[each]
        return self.least <= min(total, UNBOUNDED) <= self.most

    def effects(self) -> Iterable[Effect]:
        return (Reads(self.piles),)


@frozen
class Counter(Ranged):
    """A counter lies between `least` and `most`."""

    counter: CounterAt
    least: Number
    most: Number

    def holds(self, scene: Scene, card: int) -> bool:
        return self.least <= scene.counters[self.counter] <= self.most

    def effects(self) -> Iterable[Effect]:
        return (ReadsCounter(self.counter),)


@frozen
class CanPlay(Test):
    """One card may legally move from one of these piles to one of those.

    It never stands inside a `Lift` or an `Accept`, so it cannot call itself.
    """

    sources: Piles
    targets: Piles

    def holds(self, scene: Scene, card: int) -> bool:
        return any(
            scene.can_play(source, target) for source in self.sources for target in self.targets
        )

    def effects(self) -> Iterable[Effect]:
        return (Judges(self.sources + self.targets),)


@frozen
class PluginTest(Test):
    """A condition that only Python can answer."""

    call: Plugged

    def holds(self, scene: Scene, card: int) -> bool:
        return scene.ask(self.call)

    def effects(self) -> Iterable[Effect]:
        return claimed(self.call.claim, writes=False)


ALWAYS = Count((), 0, 0)
NEVER = Count((), 1, 1)


def cards_at(stack: Stack, place: Place) -> Stack:
    return stack[-1:] if place is Place.TOP else stack[:1] if place is Place.BOTTOM else stack


def _in_at_least(count: int, masks: list[int]) -> int:
    """The cards that are in `count` or more of the masks."""
    if not 0 < count <= len(masks):
        return EVERY_CARD if count <= 0 else 0
    if count in (1, len(masks)):
        return reduce(or_ if count == 1 else and_, masks)
    reached = [EVERY_CARD] + [0] * count  # for each n, the cards in n or more of those so far
    for mask in masks:
        reached[1:] = [same | fewer & mask for fewer, same in pairwise(reached)]
    return reached[count]
