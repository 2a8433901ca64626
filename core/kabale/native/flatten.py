"""Tables become the records and branching code that the engine interprets."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

import numpy as np

from kabale.kernel.analysis.footprint import in_play
from kabale.kernel.analysis.goals import goals
from kabale.kernel.analysis.passing import may_pass
from kabale.kernel.card_rules import Relation
from kabale.kernel.internal import pack_of
from kabale.kernel.ir import amounts, steps, tables
from kabale.kernel.ir import conditions as tests
from kabale.kernel.ir.amounts import Amount
from kabale.kernel.ir.conditions import Place, Test
from kabale.kernel.ir.effects import Face
from kabale.kernel.ir.operands import BASE, EVERY_CARD, SEED, UNBOUNDED
from kabale.kernel.ir.steps import Step
from kabale.kernel.ir.tables import Check, Landing, Tables
from kabale.kernel.ir.wilds import StandsIn
from kabale.native import records as op
from kabale.native.instructions import MAX_KINDS
from kabale.native.memory import Bytes, Heap, Ints, Pointer
from kabale.native.numbering import SetRange, numbered_actions, set_ranges
from kabale.native.records import CARD_SPAN, LOAD, NO, YES, Game, Instruction

_HUGE = 1 << 42  # a bound from a spec may be any integer at all


def sketch(mask: int) -> int:
    """A set of up to 128 cards folded into one signed word."""
    folded = (mask | mask >> 64) % (1 << 64)
    return folded - (folded >> 63 << 64)


def _bounded(number: int) -> int:
    return max(-_HUGE, min(number, _HUGE))


class FlatGame:
    """A rule set in flat memory. It never changes once made, so threads may share it."""

    def __init__(self, source: Tables, with_opening: bool = False) -> None:
        self.tables = source
        self.heap = Heap()
        self.registers = 1
        self._every = (1 << len(source.deck.cards)) - 1
        self._made: dict[object, Bytes] = {}
        self.game = self._game()
        if with_opening:
            self.game.opening = self._opening()

    def relation(
        self, rows: Sequence[int], face_down: bool = False, on_face_down: int = 0
    ) -> Bytes:
        """A table of two cards. Face-down cards fail it, or with `face_down` pass it.

        The cards in the mask `on_face_down` may go on any face-down card.
        """
        key = ("relation", tuple(rows), face_down, on_face_down)
        if key not in self._made:
            grid = np.full((CARD_SPAN, CARD_SPAN), face_down, np.uint8)
            grid[:MAX_KINDS] |= self._bits(on_face_down)
            for onto, row in enumerate(rows):
                grid[MAX_KINDS + onto] = self._bits(row)
            self._made[key] = self.heap.bytes(grid.tobytes()) + MAX_KINDS * (CARD_SPAN + 1)
        return self._made[key]

    def by_card(self, face_up: Sequence[int], face_down: Sequence[int] = ()) -> Ints:
        return self.heap.ints([*reversed(face_down), *face_up]) + len(face_down)

    def _values(self, values: Sequence[int]) -> Ints:
        """What each card is worth. One that is face down is worth nothing."""
        return self.by_card([_bounded(value) for value in values], [0] * len(values))

    def _bits(self, mask: int) -> np.ndarray:
        packed = ((mask & self._every) << MAX_KINDS).to_bytes(CARD_SPAN // 8, "little")
        return np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")

    def _cards(self, *masks: int) -> Bytes:
        if masks not in self._made:
            rows = b"".join(self._bits(mask).tobytes() for mask in masks)
            self._made[masks] = self.heap.bytes(rows) + MAX_KINDS
        return self._made[masks]

    def _optional(self, relation: Relation | None) -> Bytes | int:
        return self.relation(relation.rows) if relation else 0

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
        goal.set(least=_bounded(test.least), most=_bounded(test.most))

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
            totals = [_bounded(total) for total in way.totals or (0,)]
            flat_way.set(
                sources=self._pile_set(frozenset(way.sources)),
                least=_bounded(way.least),
                most=_bounded(way.most),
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
                least=_bounded(accept.least),
                most=_bounded(accept.most),
                empty=self._test(accept.empty.test),
                build=self.relation(rows, on_face_down=accept.on_face_down),
                run=self._optional(accept.run),
                when=self._checks((pile.only, *accept.when)),
                landing=accept.landing,
                discard=accept.discard,
                then=self._steps(accept.then),
            )
        capacity = _bounded(pile.capacity)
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
            longest=_bounded(max((lift.most for lift in pile.lifts), default=0)),
            longest_taken=_bounded(max(taken, default=0)),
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
            least=_bounded(lift.least),
            most=_bounded(lift.most),
            run=self._optional(lift.run),
            hidden=lift.hidden,
            inside=lift.inside,
            whole=lift.whole,
            keep=_bounded(lift.keep),
            targets=0 if lift.targets is None else self._pile_set(lift.targets),
            when=self._checks(lift.when),
        )
        if limit := lift.limit:
            rooms = [room for row in limit.table for room in row]
            record.set(limit=self.heap.ints(rooms), least_room=min(rooms))
            record.set(cells=self.heap.ints(limit.cells), spaces=self.heap.ints(limit.spaces))
            record.set(units=self._optional(limit.units))

    def _emit(self, code: int, yes: int, no: int = NO, **fields: int | Pointer) -> int:
        bounded = {
            k: _bounded(v) if k in ("least", "most") and isinstance(v, int) else v
            for k, v in fields.items()
        }
        return self.heap.new(Instruction).set(op=code, yes=yes, no=no, **bounded).address

    def _new_registers(self, count: int) -> int:
        self.registers += count
        return self.registers - count

    def _checks(self, checks: Sequence[Check]) -> int:
        return self._test(tests.Count(tuple(c.test for c in checks), len(checks), len(checks)))

    def _test(self, test: Test, yes: int = YES, no: int = NO, subject: int = 0) -> int:
        """Code is made backwards: each instruction already knows where it leads."""
        ints, emit = self.heap.ints, self._emit
        match test:
            case tests.Count():
                return self._count(test, yes, no, subject)
            case tests.Holds():
                return self._holds(test, yes, no)
            case tests.CardIn(mask):
                return emit(op.CARD, yes, no, subject=subject, table=self._cards(mask))
            case tests.CardAtBase(masks):
                return emit(op.CARD, yes, no, subject=subject, table=self._cards(*masks), mode=1)
            case tests.Follows(relation, piles, place):
                table, named = self.relation(relation.rows), ints(piles)
                return emit(
                    op.FOLLOWS, yes, no, subject=subject, table=table, piles=named, mode=place
                )
            case tests.Size(piles, least, most, hidden):
                return emit(
                    op.SIZE, yes, no, piles=ints(piles), least=least, most=most, mode=hidden
                )
            case tests.Run(pile, relation):
                return emit(op.RUN, yes, no, pile=pile, table=self.relation(relation.rows))
            case tests.TopRun(pile, relation, least, most, inner):
                lead, table = self._new_registers(2), self.relation(relation.rows)
                ask, sizes = self._test(inner, yes, no, lead), {"least": least, "most": most}
                return emit(op.TOP_RUN, ask, no, pile=pile, table=table, register=lead, **sizes)
            case tests.Worth(piles, values, least, most, tops):
                made = emit(op.WORTH, yes, no, piles=ints(piles), least=least, most=most)
                place = Place.TOP if tops else Place.EVERYWHERE
                return Instruction(made).set(values=self._values(values), mode=place).address
            case tests.Counter(counter, least, most):
                return emit(op.COUNTER, yes, no, register=counter, least=least, most=most)
            case StandsIn():
                return emit(op.STANDS_IN, yes, no, subject=subject, test=self._stands_in(test))
            case amounts.Compare():
                return self._compare(test, self._new_registers(1), yes, no, subject)
            case tests.CanPlay(sources, targets):
                return emit(op.CAN_PLAY, yes, no, piles=ints(sources), targets=ints(targets))
        raise NotImplementedError(type(test).__name__)

    def _stands_in(self, test: StandsIn) -> int:
        def words(*masks: int) -> Ints:
            halves = [half for mask in masks for half in divmod(mask & self._every, 1 << 64)[::-1]]
            return self.heap.ints([sketch(half) for half in halves])

        record = self.heap.new(op.StandsIn).set(
            kinds=len(self.tables.deck.cards),
            wild=words(test.wild),
            plain=words(test.plain),
            run=words(*test.run.rows) if test.run else 0,
            build=words(*test.build.rows) if test.build else 0,
            built=words(*test.built.rows) if test.built else 0,
            starts=words(*test.starts),
            by_base=len(test.starts) > 1,
            fitting=self._new_registers(2),
        )
        return record.address

    def _count(self, test: tests.Count, yes: int, no: int, subject: int) -> int:
        count, least, most = len(test.tests), test.least, test.most
        if least == most == 0:
            yes, no, least, most = no, yes, 1, count
        if least == count <= most:
            for each in reversed(test.tests):
                yes = self._test(each, yes, no, subject)
            return yes
        if least == 1 and most >= count:
            for each in reversed(test.tests):
                no = self._test(each, yes, no, subject)
            return no
        tally = self._new_registers(2)
        after = self._emit(op.TALLY, yes, no, register=tally, least=least, most=most)
        for each in reversed(test.tests):
            bump = self._emit(op.BUMP, after, after, register=tally)
            after = self._test(each, bump, after, subject)
        return self._emit(op.CLEAR, after, after, register=tally)

    def _holds(self, test: tests.Holds, yes: int, no: int) -> int:
        card = self._new_registers(2)
        asked = tests.Count((tests.CardIn(EVERY_CARD), test.test), 2, 2)
        if test.place in (Place.TOP, Place.BOTTOM):
            ask = self._test(asked, yes, no, card)
            return self._emit(op.PICK, ask, no, register=card, pile=test.pile, mode=test.place)
        loop = self._emit(op.NEXT_CARD, NO, register=card, pile=test.pile)
        if test.place is Place.ANYWHERE:
            Instruction(loop).set(yes=self._test(asked, yes, loop, card), no=no)
        else:
            Instruction(loop).set(yes=self._test(asked, loop, no, card), no=yes)
        start = self._emit(op.CLEAR, loop, loop, register=card + 1)
        return self._test(tests.Size((test.pile,), 1, UNBOUNDED), start, no)

    def _compare(self, test: amounts.Compare, result: int, yes: int, no: int, subject: int) -> int:
        ask = self._emit(op.TALLY, yes, no, register=result, least=test.least, most=test.most)
        return self._amount(test.amount, result, ask, subject)

    def _amount(
        self, amount: Amount, result: int, then: int, subject: int = 0, operation: int = LOAD
    ) -> int:
        """Code that works the amount into the register `result`, by the operation."""
        ints = self.heap.ints
        emit = partial(self._emit, yes=then, register=result, operation=operation)
        match amount:
            case amounts.Constant(number):
                return emit(op.CONSTANT, amount=_bounded(number))
            case amounts.CounterValue(counter):
                return emit(op.COUNTER_VALUE, amount=counter)
            case amounts.CardValue(values):
                return emit(op.CARD_VALUE, subject=subject, values=self._values(values))
            case amounts.Depth():
                return emit(op.DEPTH)
            case amounts.SizeOf(piles, hidden):
                return emit(op.SIZE_OF, piles=ints(piles), mode=hidden)
            case amounts.WorthOf(piles, values, place):
                return emit(op.WORTH_OF, piles=ints(piles), values=self._values(values), mode=place)
            case amounts.Either(test, first, second):
                yes, no = (
                    self._amount(x, result, then, subject, operation) for x in (first, second)
                )
                return self._test(test, yes, no, subject)
            case amounts.Lookup(inner, table):
                own, entries = self._new_registers(1), ints([_bounded(each) for each in table])
                return self._amount(
                    inner, own, emit(op.LOOKUP, amount=own, values=entries), subject
                )
            case amounts.Fold(own_operation, (first, *others)):
                own = result if operation == LOAD else self._new_registers(1)
                then = then if own == result else emit(op.RESULT, amount=own)
                for other in reversed(others):
                    then = self._amount(other, own, then, subject, own_operation)
                return self._amount(first, own, then, subject)
        raise NotImplementedError(type(amount).__name__)

    def _steps(self, sequence: Sequence[Step], then: int = NO) -> int:
        for step in reversed(sequence):
            then = self._step(step, then)
        return then

    def _step(self, step: Step, then: int) -> int:
        ints, emit = self.heap.ints, self._emit
        match step:
            case steps.Transfer(sources, target, count, face, cards, from_bottom, under):
                made = emit(op.TRANSFER, then, piles=ints(sources), pile=target, most=count)
                Instruction(made).set(mode=face, from_bottom=from_bottom, under=under)
                return Instruction(made).set(test=self._test(cards)).address
            case steps.Play(source, targets, size, cards, otherwise):
                made = emit(op.PLAY, then, self._steps(otherwise, then), pile=source, most=size)
                return Instruction(made).set(targets=ints(targets), test=self._test(cards)).address
            case steps.Turn(pile, face_up, count):
                face = Face.UP if face_up else Face.DOWN
                return emit(op.TURN, then, pile=pile, mode=face, most=count)
            case steps.Shuffle(pile):
                return emit(op.SHUFFLE, then, pile=pile)
            case steps.CloseUp(piles):
                return emit(op.CLOSE_UP, then, piles=ints(piles))
            case steps.SetCounter(counter, amount, add):
                declared = self.tables.counters[counter]
                within = {"least": declared.least, "most": declared.most}
                code, result = op.ADD if add else op.SET, self._new_registers(1)
                work = self._amount(amount, result, YES)
                return emit(code, then, register=counter, amount=result, test=work, **within)
            case steps.SetBase(pile, heights):
                values = self.by_card(heights, heights)
                return emit(op.SET_BASE, then, register=BASE, pile=pile, values=values)
            case steps.If(test, inner, otherwise):
                yes, no = self._steps(inner, then), self._steps(otherwise, then)
                return emit(op.BRANCH, yes, no, test=self._test(test))
            case steps.Repeat(inner, times):
                rounds = self._new_registers(2)
                loop = emit(
                    op.ROUND, NO, then, register=rounds, most=-1 if times is None else times
                )
                Instruction(loop).set(yes=self._steps(inner, loop))
                return emit(op.LOOP, loop, register=rounds)
        raise NotImplementedError(type(step).__name__)


def _most_moves_of_cards(piles: op.Pile, cards: int) -> int:
    """A card leads at most one unit, which has at most one move to each of its pile's targets.

    So the worst case puts the cards in the piles with most targets, as many as each can lift.
    """
    total = 0
    for targets, longest in sorted(((len(p.targets), p.longest) for p in piles), reverse=True):
        leads = min(longest, cards)
        total, cards = total + leads * targets, cards - leads
    return total
