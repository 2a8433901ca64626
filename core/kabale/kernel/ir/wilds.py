"""Wild cards that stand for one card.

Such a card needs no memory: it stands for whatever the cards around it allow. So the test walks
up through the wild cards with a mask of all that may come next, and fails if that runs out.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from operator import or_

from kabale.kernel.card_rules import Relation, kinds_in
from kabale.kernel.frozen import frozen
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.effects import Effect, Reads, ReadsCounter
from kabale.kernel.ir.operands import BASE, EVERY_CARD, SOURCE, TARGET, Cards, CardsByBase
from kabale.kernel.ir.scene import Scene


@frozen
class StandsIn(Test):
    """In the move at hand, each of the `wild` cards can be read as one of the `plain` ones.

    The unit keeps `run`; with none, only its lead card is read. If there is a `build`, the lead
    card goes on the target by it, and the wild cards on top of the target lie there by `built`.
    One at the bottom of the target is among its `starts`; one on a face-down card is free.
    """

    wild: Cards
    plain: Cards
    run: Relation | None
    build: Relation | None = None
    built: Relation | None = None
    starts: CardsByBase = (EVERY_CARD,)  # a single mask serves for every base rank

    def holds(self, scene: Scene, card: int) -> bool:
        fitting, is_on_wild = self.wanted(scene)
        riders = scene.stack(SOURCE)[1 - scene.size :] if self.run and scene.size > 1 else ()
        for each in (card, *riders):
            if each < 0:
                break
            is_wild = self.wild >> each & 1 == 1
            readings = fitting & (self.plain if is_wild else 1 << each)
            # Between two ordinary cards, the rules that this test goes with have the last word.
            if not readings and (is_wild or is_on_wild):
                return False
            fitting, is_on_wild = _after(self.run, readings or 1 << each), is_wild
        return True

    def effects(self) -> Iterable[Effect]:
        yield Reads((SOURCE,) * bool(self.run) + (TARGET,) * bool(self.build))
        if len(self.starts) > 1:
            yield ReadsCounter(BASE)

    def wanted(self, scene: Scene) -> tuple[int, bool]:
        """The cards that fit on the target, and whether its top card is wild."""
        if self.build is None:
            return EVERY_CARD, False
        stack = scene.stack(TARGET)
        at = len(stack)
        while at and stack[at - 1] >= 0 and self.wild >> stack[at - 1] & 1:
            at -= 1
        # The rule by which a card goes on each of stack[at - 1 :].
        first, *later = [self.built] * (len(stack) - at) + [self.build]
        if at == 0:
            fitting = self.starts[scene.counters[BASE] % len(self.starts)]
        else:
            fitting = EVERY_CARD if stack[at - 1] < 0 else _after(first, 1 << stack[at - 1])
        for relation in later:
            fitting = _after(relation, fitting & self.plain)
        return fitting, bool(later)


def _after(relation: Relation | None, cards: int) -> int:
    """All that may go on one or another of these cards."""
    return reduce(or_, (relation.rows[kind] for kind in kinds_in(cards)), 0) if relation else 0
