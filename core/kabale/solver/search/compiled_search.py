"""Drives the compiled search in short slices, and gives it memory as far as the budget goes."""

from __future__ import annotations

from kabale.kernel import Move, Position
from kabale.native.memory import WORD, Bytes, Heap, Ints
from kabale.solver.budget import Budget
from kabale.solver.result import Limit, Result
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.records import LEVELS, PAGE, QUEUES, Level, Queue
from kabale.solver.search.planning import FlatPlan
from kabale.solver.search.workspace import Workspace

_CONTOURS = (records.ONE_LEVEL, records.BY_DEPTH, records.BY_PROGRESS)
_FIRST_SLOT_BITS = 12
_FIRST_ROOM, _LARGEST_ROOM = 1 << 18, 1 << 25
_SLICE_SECONDS = 0.005
_SLOTS_A_SLICE = 1 << 19


def search(position: Position, plan: FlatPlan, budget: Budget) -> Result | None:
    """None if a move sets off steps that seem never to end: the kernel has the last word."""
    return _Driver(position, plan, budget).run()


class _Driver:
    def __init__(self, position: Position, plan: FlatPlan, budget: Budget) -> None:
        self.budget = budget
        self.space = space = Workspace(position, plan)
        self.search = space.search
        queues = space.heap.new(Queue, QUEUES)
        for queue, contour, turn in zip(queues, _CONTOURS, plan.setting.style.turns, strict=True):
            levels = space.heap.new(Level, 1 if contour == records.ONE_LEVEL else LEVELS)
            queue.set(levels=levels, contour=contour, turn=turn, first=LEVELS)
        self.reserve = space.packed_size + QUEUES * 2 * PAGE * WORD + 32 * WORD
        self.search.set(queues=queues, queue=QUEUES - 1, reserve=self.reserve)
        self.search.set(most_states=budget.states)
        self.table = Heap()

    def run(self) -> Result | None:
        limit = self._grow_table() or self._add_room()
        work = 512
        while not (limit := limit or self.budget.interruption()):
            began = self.budget.elapsed()
            status = self.space.ask(records.SEARCH, work)
            if status == records.PAUSED:
                is_short = self.budget.elapsed() - began < _SLICE_SECONDS
                work = work * 2 if is_short else max(work // 2, 1)
            elif status == records.WON:
                return Result("winnable", self._winning_moves(), self.search.states)
            elif status == records.EXHAUSTED:
                return Result("unwinnable", (), self.search.states)
            elif status == records.ENDLESS:
                return None
            elif status == records.OUT_OF_STATES:
                limit = "states"
            else:
                limit = self._add_room() if status == records.NEEDS_ROOM else self._grow_table()
        return Result("unknown", (), self.search.states, limit=limit)

    def _spare(self) -> int:
        return self.budget.memory - self.space.heap.size - self.table.size - 2 * WORD

    def _add_room(self) -> Limit | None:
        size = min(max(self.space.heap.size, _FIRST_ROOM), _LARGEST_ROOM, self._spare())
        if size < self.reserve:
            return "memory"
        try:
            room = self.space.heap.new(Bytes, size)
        except MemoryError:
            return "memory"
        self.search.set(free=room, end=room + size)
        return None

    def _grow_table(self) -> Limit | None:
        search, table = self.search, Heap()
        old, bits = search.slots, search.slot_bits
        bits = max(bits + (2 if bits < 22 else 1), _FIRST_SLOT_BITS)
        if WORD << bits > self._spare():
            return "memory"
        try:
            search.set(slots=table.new(Ints, 1 << bits), slot_bits=bits)
        except MemoryError:
            return "memory"
        for done in range(0, len(old) if old.address else 0, _SLOTS_A_SLICE):
            search.old_slots = old + done
            self.space.ask(records.REHASH, min(_SLOTS_A_SLICE, len(old) - done))
            if limit := self.budget.interruption():
                return limit
        self.table = table
        return None

    def _winning_moves(self) -> tuple[Move, ...]:
        room, count = 0, 256
        while count > room:
            room = count
            self.search.trace = self.space.heap.new(Ints, room)
            count = self.space.ask(records.TRACE)
        return tuple(self.space.spell(self.search.trace.read(count)[::-1]))
