"""The working board of one compiled search, and the way from it back to the kernel."""

from __future__ import annotations

from kabale.kernel import Move, Position
from kabale.kernel.internal import counters_of, stacks_of
from kabale.kernel.moves import DEAL
from kabale.native.memory import Heap, Ints
from kabale.native.moves import kind_of
from kabale.native.workbench import lay_out, new_board, packed_size, position_on
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.entry import load
from kabale.solver.search.compiled.records import DEALS_AT, Scout, Search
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
            log=heap.new(Ints, cards + 3),
        )
        self.search = heap.new(Search).set(scout=self.scout)
        self.place(position)

    def ask(self, request: int, argument: int = 0) -> int:
        return self._run(self.search.address, request, argument)

    def place(self, position: Position) -> None:
        stand_ins = self._plan.stand_ins
        stacks = [[stand_ins[card] for card in stack] for stack in stacks_of(position)]
        lay_out(self.board, stacks, counters_of(position))

    def spell(self, words: list[int]) -> list[Move]:
        """The moves of a log, in which a word is one move or, with no kind, a number of deals."""
        notation, moves = self._plan.setting.analysis.notation, []
        for word in words:
            moves += [notation.move(word)] if kind_of(word) else [DEAL] * (word >> DEALS_AT)
        return moves

    def successors(self, position: Position) -> dict[Move, Position]:
        """Every move and where it leads, to compare with the kernel. For a plan with no pruning."""
        self.place(position)
        found = {}
        for word in self.scout.moves.read(self.ask(records.LIST_MOVES)):
            if self.ask(records.MAKE_MOVE, word):
                found[self.spell([word])[0]] = position_on(self.board, self._rules)
                self.place(position)
        return found
