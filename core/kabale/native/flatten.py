"""Tables become the records that the engine interprets."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_

from kabale.kernel.analysis.footprint import in_play
from kabale.kernel.analysis.goals import goals
from kabale.kernel.analysis.passing import may_pass
from kabale.kernel.internal import pack_of
from kabale.kernel.ir import amounts, tables
from kabale.kernel.ir import conditions as tests
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.tables import Check, Landing, Tables
from kabale.native import records as op
from kabale.native.assembler import Assembler, bounded
from kabale.native.memory import Bytes
from kabale.native.numbering import SetRange, numbered_actions, set_ranges
from kabale.native.records import NO, YES, Game


def sketch(mask: int) -> int:
    """A set of up to 128 cards folded into one signed word."""
    folded = (mask | mask >> 64) % (1 << 64)
    return folded - (folded >> 63 << 64)


class FlatGame(Assembler):
    """A rule set in flat memory. It never changes once made, so threads may share it."""

    def __init__(self, source: Tables, with_opening: bool = False) -> None:
        super().__init__(source)
        self.game = self._game()
        if with_opening:
            self.game.opening = self._opening()

    def _pile_set(self, piles: frozenset[int]) -> Bytes:
        """The pack of a game with no stock, which comes after the piles, may deal to any."""
        return self.heap.bytes(bytes([*(at in piles for at in range(len(self.tables.piles))), 1]))

    def _game(self) -> Game:
        source, heap, deck = self.tables, self.heap, self.tables.deck
        piles = heap.new(op.Pile, len(source.piles), spare=1)
        for at, pile in enumerate(piles):
            self._pile(pile, at)
        piles[len(piles)].set(covered_by=heap.ints(()))
        named, ranges = numbered_actions(source), set_ranges(source)
        actions, collectors = heap.new(op.Action, len(named)), heap.new(op.Collector, len(ranges))
        for action, meanings in zip(actions, named.values(), strict=True):
            action.meanings = self._meanings(meanings)
        for collector, sets in zip(collectors, ranges, strict=True):
            self._collector(collector, sets)
        parts = list(goals(source.win.test))
        flat_goals = heap.new(op.Goal, len(parts))
        for goal, (test, answer) in zip(flat_goals, parts, strict=True):
            self._goal(goal, test, answer)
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
            goals=flat_goals,
            after_move=self._steps(source.after_move),
            counters=heap.ints(sorted(in_play(source).counters_set)),
        )

    def _goal(self, goal: op.Goal, test: Test, answer: bool) -> None:
        if isinstance(test, tests.Counter):
            test = amounts.Compare(amounts.CounterValue(test.counter), test.least, test.most)
        if isinstance(test, tests.Size) and answer and not test.hidden:
            goal.set(piles=self.heap.ints([max(at, 0) for at in test.piles]))
        elif isinstance(test, amounts.Compare) and answer:
            goal.set(register=self._new_registers(1), answer=YES)
            goal.set(test=self._compare(test, goal.register, YES, NO, 0))
        else:
            goal.set(test=self._test(test), answer=YES if answer else NO)
            return
        goal.set(least=bounded(test.least), most=bounded(test.most))

    def _collector(self, record: op.Collector, sets: SetRange) -> None:
        heap, lengths = self.heap, range(sets.longest + 1)
        places = range(len(sets.sources) + 1)
        record.set(
            target=sets.target,
            ways=heap.new(op.Way, len(sets.ways)),
            sources=heap.ints(sets.sources if sets.longest else ()),
            longest=sets.longest,
            first=sets.first,
            subsets=heap.ints([sets.subsets(place, most) for place in places for most in lengths]),
            chosen=self._new_registers(len(lengths)),
        )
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
        taken = [
            a.most if a.landing is not Landing.PLACE else min(a.most, capacity)
            for a in pile.accepts
        ]
        takers = [[at in a.sources for a in other.accepts] for other in self.tables.piles]
        record.set(
            capacity=capacity,
            lifts=lifts,
            accepts=accepts,
            covered_by=heap.ints(pile.covered_by),
            turns_up=pile.turns_up,
            after_leave=self._steps(pile.after_leave),
            wants=self.by_card([sketch(want) for want in wants], [sketch(wants_hidden)] * kinds),
            wants_empty=sketch(wants_empty),
            longest=bounded(max((lift.most for lift in pile.lifts), default=0)),
            longest_taken=bounded(max(taken, default=0)),
            joins=self._joins([lift for lift in pile.lifts if lift.most > 1]),
            targets=heap.ints([to for to, takes in enumerate(takers) if any(takes) and to != at]),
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


def _most_moves_of_cards(piles: op.Pile, cards: int) -> int:
    """A card leads at most one unit, which has at most one move to each of its pile's targets.

    So the worst case puts the cards in the piles with most targets, as many as each can lift.
    """
    total = 0
    for targets, longest in sorted(((len(p.targets), p.longest) for p in piles), reverse=True):
        leads = min(longest, cards)
        total, cards = total + leads * targets, cards - leads
    return total
