"""What can reach each pile, read from the tables, so that the text leaves out what cannot."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from kabale.kernel.analysis.footprint import footprint, resolved
from kabale.kernel.ir.conditions import Size
from kabale.kernel.ir.effects import Carries, Effect, Face, Turns
from kabale.kernel.ir.logic import conjuncts
from kabale.kernel.ir.steps import If, Step, Transfer, inner_steps
from kabale.kernel.ir.tables import Accept, Landing, Lift, Tables


class Contents:
    """Each answer errs on the side that makes the text say more."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.hidden: set[int] = set()  # may hold a face-down card
        self.drained: set[int] = set()  # a step other than the draw takes from it in play
        self._heaped: set[int] = set()
        self._filled: set[int] = set()
        self._slides: list[tuple[int, ...]] = []
        self._lifters = [(at, pile.lifts) for at, pile in enumerate(tables.piles) if pile.lifts]
        self._long = [(at, lift) for at, lifts in self._lifters for lift in lifts if lift.most > 1]
        self.has_groups = bool(self._long)  # several cards can move together
        self.discards = {
            accept.discard
            for pile in tables.piles
            for accept in pile.accepts
            if accept.landing is Landing.PAIR
        }
        self._read_steps()
        self.singles = self._singles()

    def arrivals(self, accept: Accept) -> list[Lift]:
        """The ways in which several cards could come together to a pile that takes them so."""
        return [lift for at, lift in self._long if at in accept.sources] if accept.most > 1 else []

    def targets(self, sources: Collection[int], least: int, most: int) -> dict[Landing, list[int]]:
        """The piles that could take between so many cards from one of these, by what they do."""
        found: dict[Landing, list[int]] = {}
        for at, pile in enumerate(self.tables.piles):
            for accept in pile.accepts:
                room = pile.capacity if accept.landing is Landing.PLACE else most
                fits = max(least, accept.least) <= min(most, accept.most, room)
                if fits and not accept.sources.isdisjoint(sources):
                    found.setdefault(accept.landing, []).append(at)
        return found

    def _read_steps(self) -> None:
        tables = self.tables
        for pile in tables.piles:
            self._read(pile.after_leave)
            for accept in pile.accepts:
                self._read(accept.then)
        self._read(tables.after_move)
        for move in tables.extra_moves:
            self._read((move,))
        for deal in sorted(tables.deals, key=lambda deal: not deal.redeal):
            drained = set(self.drained)
            self._read(deal.steps)
            self.drained = self.drained if deal.redeal else drained
        drained, dealt = set(self.drained), Counter[int]()
        self._filled.clear()
        for step in tables.opening:
            if isinstance(step, Transfer) and step.target not in self._filled:
                dealt[step.target] += step.count
                self._read((step,), (step.target,) if dealt[step.target] == 1 else ())
                self._filled.discard(step.target)
            else:
                self._read((step,))
                dealt.update(footprint(tables, step).fed)
        self.drained = drained
        if any(lift.hidden for _, lift in self._long):
            self.hidden.update(range(len(tables.piles)))

    def _read(self, steps: Sequence[Any], empty: tuple[int, ...] = ()) -> None:
        """`empty` has the piles that are known to have no card when the first step runs."""
        for step in steps:
            for declared in step.effects():
                for effect in resolved(self.tables, declared):
                    self._note(effect, empty)
            if isinstance(step, If):
                self._read(step.then, (*empty, *_spaces(step)))
                self._read(step.otherwise)
            else:
                self._read(inner_steps(step))
            empty = ()

    def _note(self, effect: Effect, empty: tuple[int, ...]) -> None:
        if isinstance(effect, Turns) and not effect.face_up:
            self.hidden.update(effect.piles)
        if not isinstance(effect, Carries):
            return
        if effect.whole:
            self._slides.append(effect.targets)
        elif effect.judged:
            self.drained.update(effect.sources)
            self._heaped.update(effect.targets if effect.count > 1 else ())
        elif len({*effect.sources, *effect.targets}) > 1:
            self.drained.update(effect.sources)
            self.hidden.update(() if effect.face is Face.UP else effect.targets)
            for target in effect.targets:
                is_first = target in empty and effect.count == 1
                (self._filled if is_first else self._heaped).add(target)
        elif effect.face is Face.DOWN:
            self.hidden.update(effect.targets)

    def _singles(self) -> frozenset[int]:
        """The piles that never hold more than one card."""
        heaped = self._heaped | self.discards | {self.tables.pack}
        for at, pile in enumerate(self.tables.piles):
            for accept in pile.accepts:
                if accept.landing is Landing.SWAP and accept.most > 1:
                    heaped.add(at)
                elif accept.landing is Landing.PLACE and pile.capacity > 1:
                    is_built_on = accept.build or accept.on_face_down
                    heaped.update([at] if is_built_on or self.arrivals(accept) else [])
        for places in dict.fromkeys(self._slides):
            heaped.update(() if heaped.isdisjoint(places) else places)
        return frozenset(range(len(self.tables.piles))) - heaped


def _spaces(step: If) -> list[int]:
    sizes = (test for test in conjuncts(step.test) if isinstance(test, Size))
    return [pile for size in sizes if size.most == 0 and not size.hidden for pile in size.piles]


def left_in_pack(tables: Tables) -> int | None:
    """How many cards the opening deal leaves in the pack, if that is always the same."""
    pack, left = tables.pack, len(tables.deck)
    for step in tables.opening:
        if _takes_exactly(tables, step):
            assert isinstance(step, Transfer)
            left = max(0, left - step.count)
            continue
        for carry in footprint(tables, step).carries:
            piles = {*carry.sources, *carry.targets}
            if pack in piles and len(piles) > 1:
                return None
    return left


def _takes_exactly(tables: Tables, step: Step) -> bool:
    """A search for one card is taken to find it, as the compiler checks for `start` cards."""
    if not isinstance(step, Transfer) or step.sources != (tables.pack,):
        return False
    return step.target != tables.pack and (step.is_plain or step.count == 1)
