"""The working board of one compiled search, and the way from it back to the kernel."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.kernel import Move, Position
from kabale.kernel.internal import counters_of, stacks_of
from kabale.native.memory import Bytes, Heap, Ints
from kabale.native.workbench import lay_out, new_board, packed_size, position_on
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.entry import load
from kabale.solver.search.compiled.records import COUNTS, Line, Reading, Scout, Search, Suitor
from kabale.solver.search.planning import FlatPlan


class Workspace:
    """Owns the board's memory. Compiled code checks no bounds, so sizes here are worst cases."""

    def __init__(self, position: Position, plan: FlatPlan) -> None:
        self._run, self._plan, self._rules = load(), plan, position.rules
        self.heap = heap = Heap()
        piles, cards = len(stacks_of(position)), sum(map(len, stacks_of(position)))
        self.cards = cards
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
            counts=heap.new(Ints, COUNTS),
        )
        if plan.plan.lifted_weight:
            self.scout.openings = heap.new(Ints, len(plan.stand_ins) * len(plan.plan.foundations))
        if plan.setting.pairing:
            self.scout.suitors = heap.new(Suitor, cards)
        self._line, self._line_room = heap.new(Line), 0
        self.search = heap.new(Search).set(scout=self.scout, line=self._line)
        self.place(position)

    def ask(self, request: int, argument: int = 0) -> int:
        return self._run(self.search.address, request, argument)

    def place(self, position: Position) -> None:
        stand_ins = self._plan.stand_ins
        stacks = [[stand_ins[card] for card in stack] for stack in stacks_of(position)]
        lay_out(self.board, stacks, counters_of(position))

    def moves_to(self, node: int, must_match: bool = False) -> tuple[Move, ...]:
        """The moves that lead to a node of the search, without their detours.

        Unless they `must_match` its position, they may end in another win.
        """
        self._line.count = 0
        self._make_room(self.ask(records.TRACE, node))
        self.ask(records.TRACE, node)
        return self._tidy(must_match)

    def tidied(self, win: Sequence[Move]) -> tuple[Move, ...]:
        """A win from the position on the board, without its detours."""
        self._make_room(len(win))
        self._line.moves.write(list(map(self._plan.setting.analysis.notation.word, win)))
        self._line.start = self.heap.new(Bytes, self.packed_size)
        self.ask(records.PACK_START)
        return self._tidy(must_match=False)

    def _make_room(self, count: int) -> None:
        self._line.count = count
        if count >= self._line_room:
            self._line_room = room = 1 << max(count.bit_length(), 7)
            self._line_heap = heap = Heap()
            self._line.set(**{name: heap.new(Ints, room) for name in ("moves", "trial", "keys")})
            self._line.set(tops=heap.new(Ints, 2 * room), places=heap.new(Ints, 2 * room))

    def _tidy(self, must_match: bool) -> tuple[Move, ...]:
        line = self._line
        line.must_match, count = must_match, line.count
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
