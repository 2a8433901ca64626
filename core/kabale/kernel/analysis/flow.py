"""Where cards could ever go, worked out from the tables alone.

Every figure is an upper bound: a condition is taken to hold unless it plainly cannot. So what
this rules out is impossible in every deal, and a lint that rests on it gives no false alarm.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from operator import and_, or_

from kabale.kernel.card_rules import Relation, kinds_in
from kabale.kernel.ir import steps as kernel
from kabale.kernel.ir.conditions import EVERY_CARD, CardAtBase, CardIn, Count, Follows, Test
from kabale.kernel.ir.tables import Accept, Check, Landing, Lift, Tables

_MOVE_NO_CARD = (
    *(kernel.Turn, kernel.Shuffle, kernel.SetCounter, kernel.SetBase),
    *(kernel.If, kernel.Repeat),
)


def may_pass(test: Test) -> int:
    """A mask with every card that could pass the test in some position."""
    if isinstance(test, CardIn):
        return test.mask
    if isinstance(test, CardAtBase):
        return reduce(or_, test.masks, 0)
    if isinstance(test, Follows):
        return reduce(or_, test.relation.rows, 0)
    if not isinstance(test, Count) or test.least == 0:
        return EVERY_CARD
    masks = [may_pass(each) for each in test.tests]
    if sum(mask != 0 for mask in masks) < test.least:
        return 0
    return reduce(and_ if test.least == len(masks) else or_, masks)


def _may_pass_all(checks: Iterable[Check]) -> int:
    return reduce(and_, (may_pass(check.test) for check in checks), EVERY_CARD)


@dataclass(frozen=True)
class _Offer:
    """Cards that a pile may play: by the player's lift with this number, or by a step."""

    source: int
    lift: int | None
    least: int
    most: int
    leads: int
    targets: frozenset[int] | None


class Flow:
    """The cards that each pile could hold, and the rules that could ever apply."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._places = places = range(len(tables.piles) + 1)  # the last may be the pack
        self._all = (1 << len(tables.deck.cards)) - 1
        self.held = [self._all if at == tables.pack else 0 for at in places]
        self.exits: list[set[int]] = [set() for _ in places]  # in play
        self.forced_in: set[int] = set()  # piles that get cards which their rules do not vet
        self.forced_out: set[int] = set()  # piles that lose cards even while they are covered
        self.builds: set[tuple[int, int]] = set()  # pile and accept, where it takes on a card
        self.fills: set[tuple[int, int]] = set()  # the same, on no card
        self.takes_units: set[tuple[int, int]] = set()
        self.lifts: dict[tuple[int, int], int] = {}  # pile and lift: the most cards it moves
        self._transfers: dict[tuple[int, int], int] = {}
        self._offers = [
            _Offer(at, number, lift.least, _longest(lift), _may_pass_all(lift.when), lift.targets)
            for at, pile in enumerate(tables.piles)
            for number, lift in enumerate(pile.lifts)
        ]
        self._onto: dict[tuple[int, int], int] = {}
        self._chains: dict[tuple[object, ...], int | None] = {}
        self._dealt = [len(tables.deck) if at == tables.pack else 0 for at in places]
        self._count_dealt(tables.opening, 1)
        for step in kernel.walk(tables.opening):
            self._note(step, in_play=False)
        for step in tables.steps_in_play():
            self._note(step, in_play=True)
        self._offers = list(dict.fromkeys(self._offers))
        before = None
        while before != self.held:
            before = self.held.copy()
            self._spread()

    def room(self, at: int) -> int:
        """The most cards that the pile could hold."""
        pile, dealt, everything = self.tables.piles[at], self._dealt[at], len(self.tables.deck)
        most = everything
        if at not in self.forced_in:
            chain = self._chain(at)
            built = everything if chain is None else max(dealt - 1, 0) + chain
            if not any((at, number) in self.builds for number, _ in self._placing(at)):
                built = min(built, max((each.most for _, each in self._placing(at)), default=0))
            most = max(dealt, min(built, pile.capacity))
        return min(most, sum(self.held[at] >> kind & 1 for kind in self.tables.deck._pack))

    def holds_no_twins(self, at: int) -> bool:
        return at not in self.forced_in and self._dealt[at] <= 1 and self._chain(at) is not None

    def reach(self, at: int) -> set[int]:
        """The piles to which this pile's cards could get in play."""
        found, waiting = set[int](), [at]
        while waiting:
            fresh = self.exits[waiting.pop()] - found
            found |= fresh
            waiting += fresh
        return found

    def _placing(self, at: int) -> list[tuple[int, Accept]]:
        accepts = enumerate(self.tables.piles[at].accepts)
        return [(number, each) for number, each in accepts if each.landing is Landing.PLACE]

    def _chain(self, at: int) -> int | None:
        """The longest sequence that the pile's rules allow, or None if they can go round."""
        relations = []
        for number, accept in self._placing(at):
            relations += [accept.build] if accept.build else []
            if (at, number) in self.takes_units:
                if accept.run is None:
                    return None
                relations.append(accept.run)
        key = (self.held[at], *map(id, relations))
        if key not in self._chains:
            self._chains[key] = _longest_chain(self.held[at], relations)
        return self._chains[key]

    def _count_dealt(self, steps: kernel.Steps, times: int) -> None:
        for step in steps:
            if isinstance(step, kernel.Transfer):
                self._dealt[step.target] += step.count * times
            is_loop = isinstance(step, kernel.Repeat)
            self._count_dealt(step.inner(), len(self.tables.deck) if is_loop else times)

    def _piles(self, *piles: int) -> Iterable[int]:
        """The source or target of a move could be any pile."""
        return self._places if min(piles, default=0) < 0 else piles

    def _note(self, step: kernel.Step, in_play: bool) -> None:
        if isinstance(step, kernel.Play):
            targets = frozenset(self._piles(*step.targets))
            self._offers += [
                _Offer(source, None, step.size, step.size, may_pass(step.cards), targets)
                for source in self._piles(step.source)
            ]
        elif isinstance(step, kernel.Transfer):
            piles = self._piles(*step.sources), self._piles(step.target)
            self._force(*piles, may_pass(step.cards), in_play)
        elif isinstance(step, kernel.CloseUp):
            self._force(self._piles(*step.piles), self._piles(*step.piles), EVERY_CARD, True)
        elif not isinstance(step, _MOVE_NO_CARD):  # a plugin's effect could do anything
            self._force(self._places, self._places, EVERY_CARD, True)

    def _force(
        self, sources: Iterable[int], targets: Iterable[int], cards: int, in_play: bool
    ) -> None:
        for source in sources:
            for target in targets:
                self._transfers[source, target] = self._transfers.get((source, target), 0) | cards
            if in_play:
                self.exits[source].update(targets)
                self.forced_in.update(targets)
                self.forced_out.add(source)

    def _spread(self) -> None:
        for (source, target), cards in self._transfers.items():
            self.held[target] |= self.held[source] & cards
        for at, pile in enumerate(self.tables.piles):
            for number, accept in enumerate(pile.accepts):
                self._take(at, number, accept)

    def _take(self, at: int, number: int, accept: Accept) -> None:
        held, pile = self.held, self.tables.piles[at]
        offers = list(self._offers_to(at, accept))
        allowed = _may_pass_all((pile.only, *accept.when))
        offered = allowed & reduce(or_, (held[each.source] & each.leads for each in offers), 0)
        is_place = accept.landing is Landing.PLACE
        build = None if is_place and pile.capacity == 1 else accept.build
        filling = offered & may_pass(accept.empty.test)
        if is_place:
            building = self._closure(build, held[at] | filling, offered)
        else:
            building = offered & self._following(build, held[at])
        self.fills |= {(at, number)} if filling else set()
        self.builds |= {(at, number)} if building else set()
        arriving = leads = filling | building
        landing = accept.discard if accept.landing is Landing.PAIR else at
        for offer in offers:
            if not leads & held[offer.source] & offer.leads:
                continue
            most = min(offer.most, accept.most)
            if most > 1:
                self.takes_units.add((at, number))
                riders = held[offer.source]
                arriving |= self._closure(accept.run, leads, riders) if accept.run else riders
            if offer.lift is not None:
                key = offer.source, offer.lift
                self.lifts[key] = max(self.lifts.get(key, 0), most)
            self.exits[offer.source].add(landing)
            if not is_place:
                displaced = offer.source if accept.landing is Landing.SWAP else landing
                held[displaced] |= _under(build, building) & held[at]
                self.exits[at].add(displaced)
                self.forced_in |= {landing, displaced}
        held[landing] |= arriving

    def _offers_to(self, at: int, accept: Accept) -> Iterator[_Offer]:
        outside = len(self.tables.piles)
        for offer in self._offers:
            if (
                (offer.source in accept.sources or offer.source == outside)
                and (offer.targets is None or at in offer.targets)
                and max(offer.least, accept.least) <= min(offer.most, accept.most)
            ):
                yield offer

    def _following(self, relation: Relation | None, cards: int) -> int:
        """The cards that may go on any of these."""
        if relation is None:
            return 0
        key = id(relation), cards
        if key not in self._onto:
            self._onto[key] = reduce(or_, (relation.rows[kind] for kind in kinds_in(cards)), 0)
        return self._onto[key]

    def _closure(self, relation: Relation | None, starts: int, among: int) -> int:
        """The cards that may go on the starts, those that may go on them, and so on."""
        found = 0
        while (more := self._following(relation, starts | found) & among) != found:
            found = more
        return found


def _longest(lift: Lift) -> int:
    return 1 if lift.run and not any(lift.run.rows) else lift.most


def _under(relation: Relation | None, cards: int) -> int:
    """The cards on which any of these may go."""
    rows = relation.rows if relation else ()
    return sum(1 << kind for kind, row in enumerate(rows) if row & cards)


def _longest_chain(cards: int, relations: list[Relation]) -> int | None:
    followers = {
        kind: list(kinds_in(reduce(or_, (each.rows[kind] for each in relations), 0) & cards))
        for kind in kinds_in(cards)
    }
    lengths: dict[int, int] = {}
    try:
        for kind in TopologicalSorter(followers).static_order():
            lengths[kind] = 1 + max((lengths[each] for each in followers[kind]), default=0)
    except CycleError:
        return None
    return max(lengths.values(), default=0)
