"""The working board of one compiled search, and the way from it back to the kernel."""

from __future__ import annotations

from kabale.kernel import Move, Position
from kabale.kernel.internal import counters_of, stacks_of
from kabale.native.instructions import MAX_KINDS
from kabale.native.memory import Heap, Ints
from kabale.native.workbench import lay_out, new_board, packed_size, position_on
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.entry import load
from kabale.solver.search.compiled.records import Line, Reading, Scout, Search, Suitor
from kabale.solver.search.planning import FlatPlan


class Workspace:
    """Owns the board's memory. Compiled code checks no bounds, so sizes here are worst cases."""

    def __init__(self, position: Position, plan: FlatPlan) -> None:
        self._run, self._plan, self._rules = load(), plan, position.rules
        self.heap = heap = Heap()
        piles, cards = len(stacks_of(position)), sum(map(len, stacks_of(position)))
        self.packed_size = packed_size(plan.flat, cards)
        self.board = new_board(heap, plan.flat, cards).set(turns_everywhere=plan.turns_everywhere)
        # Over two passes, each card of the stock may be listed twice for each pile.
        most_moves = 2 * (cards + 1) * piles + plan.flat.game.most_moves + 1
        self.scout = heap.new(Scout).set(
            board=self.board,
            plan=plan.plan,
            prints=heap.new(Ints, piles),
            has_space=heap.new(Ints, piles),
            census=heap.new(Ints, len(plan.stand_ins)),
            moves=heap.new(Ints, most_moves),
            keys=heap.new(Ints, most_moves),
            log=heap.new(Ints, 3 * cards + 8),
            readings=heap.new(Reading, piles),
            heights=heap.new(Ints, piles),
            sketches=heap.new(Ints, piles),
            visitors=heap.new(Ints, piles),
            counts=heap.new(Ints, MAX_KINDS),
        )
        if plan.plan.lifted_weight:
            self.scout.openings = heap.new(Ints, len(plan.stand_ins) * len(plan.plan.foundations))
        if plan.setting.pairing:
            self.scout.suitors = heap.new(Suitor, cards)
        self.search = heap.new(Search).set(scout=self.scout)
        self.place(position)

    def ask(self, request: int, argument: int = 0) -> int:
        return self._run(self.search.address, request, argument)

    def place(self, position: Position) -> None:
        stand_ins = self._plan.stand_ins
        stacks = [[stand_ins[card] for card in stack] for stack in stacks_of(position)]
        lay_out(self.board, stacks, counters_of(position))

    def moves_to(self, node: int) -> tuple[Move, ...]:
        """The moves that lead to a node of the search, without their detours."""
        search, heap = self.search, Heap()
        search.line = line = heap.new(Line).set(must_match=search.aim == records.BEST_SCORE)
        count = self.ask(records.TRACE, node)
        line.set(
            count=count,
            moves=heap.new(Ints, count),
            trial=heap.new(Ints, count),
            keys=heap.new(Ints, count + 1),
            places=heap.new(Ints, 2 << (count + 1).bit_length()),
        )
        self.ask(records.TRACE, node)
        while (left := self.ask(records.TIDY)) < count:
            count = left
        return tuple(map(self._plan.setting.analysis.notation.move, line.moves.read(count)))

    def successors(self, position: Position) -> dict[Move, Position]:
        """Every move and where it leads, to compare with the kernel. For a plan with no pruning."""
        self.place(position)
        found = {}
        for word in self.scout.moves.read(self.ask(records.LIST_MOVES)):
            if self.ask(records.MAKE_MOVE, word):
                move = self._plan.setting.analysis.notation.move(word)
                found[move] = position_on(self.board, self._rules)
                self.place(position)
        return found
