"""Tables become the records that the engine interprets."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_

from kabale.kernel.analysis.footprint import in_play
from kabale.kernel.analysis.passing import may_pass
from kabale.kernel.analysis.selections import whatever_is_chosen
from kabale.kernel.internal import pack_of
from kabale.kernel.ir import amounts, tables
from kabale.kernel.ir import conditions as tests
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.tables import Check, Landing, Tables
from kabale.native import records as op
from kabale.native.assembler import Assembler, bounded
from kabale.native.memory import Bytes, Heap, Pointer
from kabale.native.numbering import SetRange, numbered_actions, set_ranges
from kabale.native.records import NO, YES, Game


def sketch(mask: int) -> int:
    """A set of up to 128 cards folded into one signed word."""
    folded = (mask | mask >> 64) % (1 << 64)
    return folded - (folded >> 63 << 64)


class FlatGame(Assembler):
    """A rule set in flat memory. It never changes once made, so threads may share it."""

    def __init__(
        self, source: Tables, heap: Heap | None = None, with_opening: bool = False
    ) -> None:
        super().__init__(source, heap)
        self._terms: list[dict[str, int | Pointer]] = []
        self.game = self._game()
        if with_opening:
            self.game.opening = self._opening()
        self.game.register_count = self.registers

    def _pile_set(self, piles: frozenset[int]) -> Bytes:
        """The pack of a game with no stock, which comes after the piles, may deal to any."""
        return self.heap.bytes(bytes([*(at in piles for at in range(len(self.tables.piles))), 1]))

    def _game(self) -> Game:
        source, heap, deck = self.tables, self.heap, self.tables.deck
        piles = heap.new(op.Pile, len(source.piles), spare=1)
        for at, pile in enumerate(piles):
            self._pile(pile, at)
        piles[len(piles)].set(covered_by=heap.ints(()), free=YES)
        named, ranges = numbered_actions(source), set_ranges(source)
        actions, collectors = heap.new(op.Action, len(named)), heap.new(op.Collector, len(ranges))
        for action, meanings in zip(actions, named.values(), strict=True):
            action.meanings = self._meanings(meanings)
        for collector, sets in zip(collectors, ranges, strict=True):
            self._collector(collector, sets)
        self._gap(source.win.test, True)
        gaps = heap.new(op.Gap, len(self._terms))
        for gap, fields in zip(gaps, self._terms, strict=True):
            gap.set(**fields)
        opened = [at for at, pile in enumerate(source.piles) if any(x.inside for x in pile.lifts)]
        inside = len(deck) * max((len(piles[at].targets) for at in opened), default=0)
        others = inside + sum(each.most_legal for each in ranges) + len(actions)
        score = self._new_registers(1)
        return heap.new(Game).set(
            piles=piles,
            actions=actions,
            score=self._amount(source.score or amounts.ZERO, score, YES),
            score_register=score,
            lose=self._test(source.lose.test),
            open_piles=heap.ints(opened),
            collectors=collectors,
            most_moves=_most_moves_of_cards(piles, len(deck)) + others,
            gaps=gaps,
            after_move=self._steps(source.after_move),
            counters=heap.ints(sorted(in_play(source).counters_set)),
            counter_count=len(source.counters),
            card_count=len(deck),
        )

    def _gap(self, test: Test, wanted: bool) -> int:
        """Add the terms of `goals.distance`, case for case. Returns the register of the last."""
        result, ints = self._new_registers(1), self.heap.ints
        if isinstance(test, tests.Counter):
            test = amounts.Compare(amounts.CounterValue(test.counter), test.least, test.most)
        if isinstance(test, tests.Size) and wanted and not test.hidden:
            piles = ints([max(at, 0) for at in test.piles])
            return self._term(op.SIZE_GAP, result, test.least, test.most, items=piles)
        if isinstance(test, amounts.Compare) and wanted:
            code = self._compare(test, result, YES, NO, 0)
            return self._term(op.AMOUNT_GAP, result, test.least, test.most, test=code, answer=YES)
        if isinstance(test, tests.Count) and wanted:
            sides = []
            for answer, count in (True, test.least), (False, len(test.tests) - test.most):
                if count > 0:
                    terms = ints([self._gap(each, answer) for each in test.tests])
                    sides.append(self._term(op.NEAREST, self._new_registers(1), count, items=terms))
            if len(sides) == 1:
                return sides[0]
            return self._term(op.NEAREST, result, len(sides), items=ints(sides))
        return self._term(op.TEST_GAP, result, test=self._test(test), answer=YES if wanted else NO)

    def _term(
        self, kind: int, register: int, least: int = 0, most: int = 0, **fields: int | Pointer
    ) -> int:
        within = {"least": bounded(least), "most": bounded(most)}
        self._terms.append({"kind": kind, "register": register, **within, **fields})
        return register

    def _collector(self, record: op.Collector, sets: SetRange) -> None:
        heap, lengths = self.heap, range(sets.longest + 1)
        places, first = range(len(sets.slots) + 1), sets.ways[0]
        record.set(
            target=first.target,
            ways=heap.new(op.Way, len(sets.ways)),
            sources=heap.ints([pile for pile, _ in sets.slots if sets.longest]),
            depths=heap.ints([-at for _, at in sets.slots]),
            ready=YES,
            longest=sets.longest,
            first=sets.first,
            subsets=heap.ints([sets.subsets(place, most) for place in places for most in lengths]),
            chosen=self._new_registers(len(lengths)),
        )
        if isinstance(first, tables.Choose):
            record.set(target=len(self.tables.piles), givers=self._givers)
            record.set(ready=self._test(whatever_is_chosen(self.tables)[id(first)]))
            record.set(taken=self._new_registers(2 * sets.longest))
        for flat_way, way in zip(record.ways, sets.ways, strict=True):
            totals = [bounded(total) for total in way.totals or (0,)]
            flat_way.set(
                sources=self._pile_set(frozenset(way.sources)),
                least=bounded(way.least),
                most=bounded(way.most),
                cards=self._test(way.cards.test),
                alike=self._optional(way.alike),
                values=self._values(way.values),
                totals=heap.ints(totals),
                room=max(totals),
                when=self._checks(way.when),
                then=self._steps(way.then),
                sums=self._new_registers(len(lengths)),
            )

    def _meanings(self, actions: Sequence[tables.Action]) -> op.Meaning:
        meanings = self.heap.new(op.Meaning, len(actions))
        for meaning, action in zip(meanings, actions, strict=True):
            meaning.set(when=self._checks(action.when), steps=self._steps(action.steps))
        return meanings

    def _opening(self) -> op.Opening:
        source, heap = self.tables, self.heap
        return heap.new(op.Opening).set(
            cards=heap.bytes(bytes(pack_of(source.deck))),
            pack=source.pack,
            counters=heap.ints([counter.start for counter in source.counters]),
            steps=self._steps(source.opening),
            keeps_seed=source.counters[SEED].shown,
        )

    def _pile(self, record: op.Pile, at: int) -> None:
        pile, heap, kinds = self.tables.piles[at], self.heap, len(self.tables.deck.cards)
        lifts, accepts = heap.new(op.Lift, len(pile.lifts)), heap.new(op.Accept, len(pile.accepts))
        for flat_lift, lift in zip(lifts, pile.lifts, strict=True):
            self._lift(flat_lift, lift)
        wants, wants_empty, only = [0] * kinds, 0, self._passing(pile.only)
        for flat_accept, accept in zip(accepts, pile.accepts, strict=True):
            rows = accept.build.rows if accept.build else (0,) * kinds
            wants = [want | row & only for want, row in zip(wants, rows, strict=True)]
            wants_empty |= self._passing(accept.empty) & only
            flat_accept.set(
                sources=self._pile_set(accept.sources),
                least=bounded(accept.least),
                most=bounded(accept.most),
                empty=self._test(accept.empty.test),
                build=self.relation(rows, on_face_down=accept.on_face_down),
                run=self._optional(accept.run),
                when=self._checks((pile.only, *accept.when)),
                landing=accept.landing,
                discard=accept.discard,
                then=self._steps(accept.then),
            )
        capacity = bounded(pile.capacity)
        wants_hidden = reduce(or_, (accept.on_face_down for accept in pile.accepts), 0) & only
        most_for = [_most_taken(other, at) for other in self.tables.piles]
        most_for[at] = 0
        record.set(
            capacity=capacity,
            lifts=lifts,
            accepts=accepts,
            covered_by=heap.ints(pile.covered_by),
            free=self._test(pile.free.test),
            turns_up=pile.turns_up,
            after_leave=self._steps(pile.after_leave),
            wants=self.by_card([sketch(want) for want in wants], [sketch(wants_hidden)] * kinds),
            wants_empty=sketch(wants_empty),
            longest=bounded(max((lift.most for lift in pile.lifts), default=0)),
            longest_taken=_most_taken(pile),
            joins=self._joins([lift for lift in pile.lifts if lift.most > 1]),
            targets=heap.ints([to for to, most in enumerate(most_for) if most]),
            most_for=heap.bytes(bytes(min(most, op.MANY) for most in most_for)),
        )

    def _passing(self, check: Check) -> int:
        """Every card that could ever pass."""
        return may_pass(check.test) & self._every

    def _joins(self, lifts: Sequence[tables.Lift]) -> Bytes:
        if any(lift.hidden and not lift.run for lift in lifts):
            return self.relation((), face_down=True)
        free = (self._every,) * len(self.tables.deck.cards)
        runs = [lift.run.rows if lift.run else free for lift in lifts]
        return self.relation([reduce(or_, rows) for rows in zip(*runs, strict=True)])

    def _lift(self, record: op.Lift, lift: tables.Lift) -> None:
        record.set(
            least=bounded(lift.least),
            most=bounded(lift.most),
            run=self._optional(lift.run),
            hidden=lift.hidden,
            inside=lift.inside,
            whole=lift.whole,
            keep=bounded(lift.keep),
            targets=0 if lift.targets is None else self._pile_set(lift.targets),
            when=self._checks(lift.when),
        )
        if limit := lift.limit:
            rooms = [room for row in limit.table for room in row]
            record.set(limit=self.heap.ints(rooms), least_room=min(rooms))
            record.set(cells=self.heap.ints(limit.cells), spaces=self.heap.ints(limit.spaces))
            record.set(units=self._optional(limit.units))


def _most_taken(pile: tables.PileRules, source: int | None = None) -> int:
    sizes = (
        min(accept.most, pile.capacity) if accept.landing is Landing.PLACE else accept.most
        for accept in pile.accepts
        if source is None or source in accept.sources
    )
    return bounded(max(sizes, default=0))


def _most_moves_of_cards(piles: op.Pile, cards: int) -> int:
    """A card leads at most one unit, which has at most one move to each of its pile's targets.

    So the worst case puts the cards in the piles with most targets, as many as each can lift.
    """
    total = 0
    for targets, longest in sorted(((len(p.targets), p.longest) for p in piles), reverse=True):
        leads = min(longest, cards)
        total, cards = total + leads * targets, cards - leads
    return total
