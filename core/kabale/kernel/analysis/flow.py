"""Where cards could ever go, worked out from the tables alone.

Every figure is an upper bound: a condition is taken to hold unless it plainly cannot. So what
this rules out is impossible in every deal, and a lint that rests on it gives no false alarm.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from operator import or_

from kabale.kernel.analysis.footprint import declared, footprint, in_play, piles_of, resolved
from kabale.kernel.analysis.passing import may_pass, may_pass_all
from kabale.kernel.card_rules import Relation, kinds_in
from kabale.kernel.frozen import frozen
from kabale.kernel.ir.effects import Carries, Marks
from kabale.kernel.ir.steps import Steps, inner_steps
from kabale.kernel.ir.tables import Accept, Landing, Lift, Tables
from kabale.kernel.marks import with_kin


@frozen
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
            _Offer(at, number, lift.least, _longest(lift), may_pass_all(lift.when), lift.targets)
            for at, pile in enumerate(tables.piles)
            for number, lift in enumerate(pile.lifts)
        ]
        self._onto: dict[tuple[int, int], int] = {}
        self._chains: dict[tuple[object, ...], int | None] = {}
        self._dealt = [len(tables.deck) if at == tables.pack else 0 for at in places]
        self._count_dealt(tables.opening, 1)
        for carry in footprint(tables, tables.opening).carries:
            # Sliding whole piles deals more to a place than any count says.
            self._note(carry, is_forced=carry.whole)
        for carry in dict.fromkeys(in_play(tables).carries):  # many moves may run the same step
            self._note(carry, is_forced=True)
        # A card that is marked where it lies need not keep the order of its pile.
        marks = (
            e for e in declared((tables.opening, tables.rules_of_play)) if isinstance(e, Marks)
        )
        self.forced_in.update(at for e in marks for r in resolved(tables, e) for at in piles_of(r))
        self._offers = list(dict.fromkeys(self._offers))
        before = None
        while before != self.held:
            before = self.held.copy()
            self._spread()
            self.held = [with_kin(tables.deck, cards) for cards in self.held]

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
            if accept.on_face_down:
                return None
            relations += [accept.build] if accept.build else []
            if (at, number) in self.takes_units:
                if accept.run is None:
                    return None
                relations.append(accept.run)
        key = (self.held[at], *map(id, relations))
        if key not in self._chains:
            self._chains[key] = _longest_chain(self.held[at], relations)
        return self._chains[key]

    def _count_dealt(self, steps: Steps, times: int) -> None:
        for step in steps:
            for effect in (each for own in step.effects() for each in resolved(self.tables, own)):
                if isinstance(effect, Carries) and not effect.judged:
                    for target in effect.targets:
                        self._dealt[target] += effect.count * times
            rounds = step.rounds()
            rounds = len(self.tables.deck) if rounds is None else rounds
            self._count_dealt(inner_steps(step), min(times * rounds, len(self.tables.deck)))

    def _note(self, carry: Carries, is_forced: bool) -> None:
        if carry.judged:
            size, targets = carry.count, frozenset(carry.targets)
            offers = (_Offer(at, None, size, size, carry.cards, targets) for at in carry.sources)
            self._offers += offers
            return
        for source in carry.sources:
            for target in carry.targets:
                known = self._transfers.get((source, target), 0)
                self._transfers[source, target] = known | carry.cards
            if is_forced:
                self.exits[source].update(carry.targets)
                self.forced_in.update(carry.targets)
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
        allowed = may_pass_all((pile.only, *accept.when))
        offered = allowed & reduce(or_, (held[each.source] & each.leads for each in offers), 0)
        is_place = accept.landing is Landing.PLACE
        build = None if is_place and pile.capacity == 1 else accept.build
        filling = offered & may_pass(accept.empty.test)
        building = offered & accept.on_face_down
        if is_place:
            building |= self._closure(build, held[at] | filling | building, offered)
        else:
            building |= offered & self._following(build, held[at])
        self.fills |= {(at, number)} if filling else set()
        self.builds |= {(at, number)} if building else set()
        arriving = leads = filling | building
        landing = accept.discard if accept.landing is Landing.PAIR else at
        under = -1 if is_place or accept.on_face_down else _under(build, building)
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
                held[displaced] |= held[at] & under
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
