"""The working board of one compiled search, and the way from it back to the kernel."""

from __future__ import annotations

from kabale.kernel import Move, Position
from kabale.kernel.internal import counters_of, position_from, stacks_of
from kabale.kernel.moves import DEAL
from kabale.native import records
from kabale.native.memory import Bytes, Heap, Ints
from kabale.native.records import CHUNK, MOVE_BITS, MOVE_FIELD, Board, Search
from kabale.solver.search.compiled.entry import load
from kabale.solver.search.planning import FlatPlan


class Workspace:
    """Owns the board's memory. Compiled code checks no bounds, so sizes here are worst cases."""

    def __init__(self, position: Position, plan: FlatPlan) -> None:
        self._run, self._plan, self._rules = load(), plan, position.rules
        self._names = [pile.name for pile in plan.flat.tables.piles]
        self.heap = heap = Heap()
        piles, cards = len(stacks_of(position)), sum(map(len, stacks_of(position)))
        self._stride = (cards // CHUNK + 2) * CHUNK
        self.packed_size = 4 * len(counters_of(position)) + 2 * piles + cards + 2 * CHUNK
        self.board = heap.new(Board).set(
            game=plan.flat.game,
            plan=plan.plan,
            stride=self._stride,
            cards=heap.new(Bytes, piles * self._stride),
            kept_cards=heap.new(Bytes, piles * self._stride),
            sizes=heap.new(Ints, piles),
            counters=heap.new(Ints, len(counters_of(position))),
            kept_counters=heap.new(Ints, len(counters_of(position))),
            registers=heap.new(Ints, plan.flat.registers),
            turns_everywhere=plan.turns_everywhere,
            moves=heap.new(Ints, 2 * (cards + 1) * piles + 1),
            keys=heap.new(Ints, 2 * (cards + 1) * piles + 1),
            census=heap.new(Ints, len(plan.stand_ins)),
            log=heap.new(Ints, cards + 3),
            **{
                n: heap.new(Ints, piles)
                for n in ("kept_sizes", "touched", "prints", "wants", "marks")
            },
        )
        self.search = heap.new(Search).set(board=self.board)
        self.place(position)

    def ask(self, request: int, argument: int = 0) -> int:
        return self._run(self.search.address, request, argument)

    def place(self, position: Position) -> None:
        cards, stand_ins = self.board.cards, self._plan.stand_ins
        for at, stack in enumerate(stacks_of(position)):
            if stack:
                (cards + at * self._stride).write([stand_ins[card] for card in stack])
        self.board.sizes.write([len(stack) for stack in stacks_of(position)])
        self.board.counters.write(counters_of(position))

    def position(self) -> Position:
        cards, sizes = self.board.cards, self.board.sizes
        stacks = (tuple((cards + at * self._stride).read(size)) for at, size in enumerate(sizes))
        return position_from(self._rules, tuple(stacks), tuple(self.board.counters))

    def spell(self, words: list[int]) -> list[Move]:
        """The moves of a log, in which a word is one move or a number of deals."""
        names, moves = self._names, []
        for word in words:
            if size := word >> 2 * MOVE_BITS & MOVE_FIELD:
                moves.append(
                    Move(names[word & MOVE_FIELD], names[word >> MOVE_BITS & MOVE_FIELD], size)
                )
            else:
                moves += [DEAL] * (word // records.ONE_DEAL)
        return moves

    def successors(self, position: Position) -> dict[Move, Position]:
        """Every move and where it leads, to compare with the kernel. For a plan with no pruning."""
        self.place(position)
        found = {}
        for word in self.board.moves.read(self.ask(records.LIST_MOVES)):
            if self.ask(records.MAKE_MOVE, word):
                found[self.spell([word])[0]] = self.position()
                self.place(position)
        return found
