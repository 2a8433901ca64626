"""Tables become the records and branching code that the engine interprets."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_

import numpy as np

from kabale.kernel.analysis.footprint import in_play
from kabale.kernel.analysis.goals import goals
from kabale.kernel.analysis.passing import may_pass
from kabale.kernel.card_rules import Relation
from kabale.kernel.internal import pack_of
from kabale.kernel.ir import conditions as tests
from kabale.kernel.ir import steps, tables
from kabale.kernel.ir.amounts import Constant
from kabale.kernel.ir.conditions import Place, Test
from kabale.kernel.ir.effects import Face
from kabale.kernel.ir.operands import BASE, EVERY_CARD, SEED, UNBOUNDED
from kabale.kernel.ir.steps import Step
from kabale.kernel.ir.tables import Check, Landing, Tables
from kabale.kernel.ir.wilds import StandsIn
from kabale.native import records as op
from kabale.native.instructions import MAX_KINDS
from kabale.native.memory import Bytes, Heap, Ints, Pointer
from kabale.native.records import CARD_SPAN, NO, YES, Game, Instruction

_HUGE = 1 << 40  # a bound from a spec may be any integer at all


def action_names(source: Tables) -> list[str]:
    """The named actions, in the order of their numbers."""
    return list(dict.fromkeys(action.name for action in source.actions))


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

    def relation(self, rows: Sequence[int], face_down: bool = False) -> Bytes:
        """A table of two cards. Face-down cards fail it, or with `face_down` pass it."""
        key = ("relation", tuple(rows), face_down)
        if key not in self._made:
            grid = np.full((CARD_SPAN, CARD_SPAN), face_down, np.uint8)
            for onto, row in enumerate(rows):
                grid[MAX_KINDS + onto] = self._bits(row)
            self._made[key] = self.heap.bytes(grid.tobytes()) + MAX_KINDS * (CARD_SPAN + 1)
        return self._made[key]

    def by_card(self, face_up: Sequence[int], face_down: Sequence[int] = ()) -> Ints:
        return self.heap.ints([*reversed(face_down), *face_up]) + len(face_down)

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
        names = action_names(source)
        actions = heap.new(op.Action, len(names))
        for action, name in zip(actions, names, strict=True):
            action.meanings = self._meanings([each for each in source.actions if each.name == name])
        parts = list(goals(source.win.test))
        flat_goals = heap.new(op.Goal, len(parts))
        for goal, (test, answer) in zip(flat_goals, parts, strict=True):
            if isinstance(test, tests.Size) and answer and not test.hidden:
                least, most = _bounded(test.least), _bounded(test.most)
                goal.set(piles=heap.ints([max(at, 0) for at in test.piles]), least=least, most=most)
            else:
                goal.set(test=self._test(test), answer=YES if answer else NO)
        return heap.new(Game).set(
            piles=piles,
            actions=actions,
            score=0,
            most_moves=_most_moves_of_cards(piles, len(deck)) + len(actions),
            goals=flat_goals,
            after_move=self._steps(source.after_move),
            counters=heap.ints(sorted(in_play(source).counters_set)),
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
                build=self.relation(rows),
                run=self._optional(accept.run),
                when=self._checks((pile.only, *accept.when)),
                landing=accept.landing,
                discard=accept.discard,
                then=self._steps(accept.then),
            )
        capacity = _bounded(pile.capacity)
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
            wants=self.by_card([sketch(want) for want in wants], [0] * kinds),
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

    def _register_pair(self) -> int:
        self.registers += 2
        return self.registers - 2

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
                lead, table = self._register_pair(), self.relation(relation.rows)
                ask, sizes = self._test(inner, yes, no, lead), {"least": least, "most": most}
                return emit(op.TOP_RUN, ask, no, pile=pile, table=table, register=lead, **sizes)
            case tests.Worth(piles, values, least, most, tops):
                worth = self.by_card([min(value, UNBOUNDED) for value in values], [0] * len(values))
                made = emit(op.WORTH, yes, no, piles=ints(piles), least=least, most=most)
                return Instruction(made).set(values=worth, mode=tops).address
            case tests.Counter(counter, least, most):
                return emit(op.COUNTER, yes, no, register=counter, least=least, most=most)
            case StandsIn():
                return emit(op.STANDS_IN, yes, no, subject=subject, test=self._stands_in(test))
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
            fitting=self._register_pair(),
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
        tally = self._register_pair()
        after = self._emit(op.TALLY, yes, no, register=tally, least=least, most=most)
        for each in reversed(test.tests):
            bump = self._emit(op.BUMP, after, after, register=tally)
            after = self._test(each, bump, after, subject)
        return self._emit(op.CLEAR, after, after, register=tally)

    def _holds(self, test: tests.Holds, yes: int, no: int) -> int:
        card = self._register_pair()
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
            case steps.SetCounter(counter, Constant(value), add):
                declared = self.tables.counters[counter]
                within = {"least": declared.least, "most": declared.most}
                code = op.ADD if add else op.SET
                return emit(code, then, register=counter, amount=_bounded(value), **within)
            case steps.SetBase(pile, heights):
                values = self.by_card(heights, heights)
                return emit(op.SET_BASE, then, register=BASE, pile=pile, values=values)
            case steps.If(test, inner, otherwise):
                yes, no = self._steps(inner, then), self._steps(otherwise, then)
                return emit(op.BRANCH, yes, no, test=self._test(test))
            case steps.Repeat(inner, times):
                rounds = self._register_pair()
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
