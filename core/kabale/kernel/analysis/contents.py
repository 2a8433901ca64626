"""What can reach each pile, read from the tables, so that the text leaves out what cannot."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from kabale.kernel.ir.conditions import Size
from kabale.kernel.ir.steps import CloseUp, Face, If, Play, PluginStep, Steps, Transfer, Turn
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
        self._is_opaque = False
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
        for deal in sorted(tables.deals, key=lambda deal: not deal.redeal):
            drained = set(self.drained)
            self._read(deal.steps)
            self.drained = self.drained if deal.redeal else drained
        drained, dealt = set(self.drained), Counter[int]()
        self._filled.clear()
        for step in tables.opening:
            if isinstance(step, Transfer) and step.target not in self._filled:
                dealt[step.target] += step.count
                self._read((step,), step.target if dealt[step.target] == 1 else None)
                self._filled.discard(step.target)
            else:
                self._read((step,))
        self.drained = drained
        is_loose = min(self.hidden, default=0) < 0  # the source or target of a move could be any
        if self._is_opaque or is_loose or any(lift.hidden for _, lift in self._long):
            self.hidden.update(range(len(tables.piles)))

    def _read(self, steps: Steps, empty: int | None = None) -> None:
        """`empty` is a pile that is known to have no card when the first step runs."""
        for step in steps:
            if isinstance(step, Transfer):
                if step.sources != (step.target,):
                    self.drained.update(step.sources)
                    is_first = step.target == empty and step.count == 1
                    (self._filled if is_first else self._heaped).add(step.target)
                    if step.face is not Face.UP:
                        self.hidden.add(step.target)
            elif isinstance(step, If):
                test = step.test
                is_space = isinstance(test, Size) and test.most == 0 and not test.hidden
                spaces = test.piles if is_space and isinstance(test, Size) else ()
                self._read(step.then, spaces[0] if spaces else empty)
                self._read(step.otherwise)
            elif isinstance(step, Turn) and not step.face_up:
                self.hidden.add(step.pile)
            elif isinstance(step, CloseUp):
                self._slides.append(step.piles)
            else:
                self._is_opaque |= isinstance(step, PluginStep)
                if isinstance(step, Play):
                    self.drained.add(step.source)
                    self._heaped.update(step.targets if step.size > 1 else ())
                self._read(step.inner())
            empty = None

    def _singles(self) -> frozenset[int]:
        """The piles that never hold more than one card."""
        if self._is_opaque or min(self._heaped, default=0) < 0:
            return frozenset()
        heaped = self._heaped | self.discards | {self.tables.pack}
        for at, pile in enumerate(self.tables.piles):
            for accept in pile.accepts:
                if accept.landing is Landing.SWAP and accept.most > 1:
                    heaped.add(at)
                elif accept.landing is Landing.PLACE and pile.capacity > 1:
                    heaped.update([at] if accept.build or self.arrivals(accept) else [])
        for places in dict.fromkeys(self._slides):
            heaped.update(() if heaped.isdisjoint(places) else places)
        return frozenset(range(len(self.tables.piles))) - heaped
