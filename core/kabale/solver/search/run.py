"""Drives one compiled search in short slices, and gives it memory as far as the budget goes."""

from __future__ import annotations

import ctypes
from collections import deque
from contextlib import suppress
from weakref import WeakSet

from kabale.kernel import Position
from kabale.kernel.internal import stacks_of
from kabale.native.bounds import real
from kabale.native.memory import WORD, Bytes, Heap, Ints, Pointer
from kabale.solver.budget import Budget
from kabale.solver.result import Limit
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.records import LEVELS, PAGE, QUEUES, Level, Queue
from kabale.solver.search.guide import cards_a_deal
from kabale.solver.search.planning import FlatPlan
from kabale.solver.search.terms import ONE_LEVEL
from kabale.solver.search.workspace import Workspace

_FIRST_SLOT_BITS = 12
_FIRST_ROOM, _LARGEST_ROOM = 1 << 18, 1 << 25
_SLICE_SECONDS = 0.005
_SLOTS_A_SLICE = 1 << 19
_STAGED_LEVELS = LEVELS * 3 // 4  # the others are for the moves after the last deal


_retired: deque[Run] = deque(maxlen=4)


class OutOfBudget(Exception):
    def __init__(self, limit: Limit) -> None:
        self.limit = limit


class Endless(Exception):
    """A move sets off steps that seem never to end. The kernel has the last word on that."""


class Ledger:
    """What the runs for one verdict have spent of their one budget."""

    def __init__(self, budget: Budget) -> None:
        self.budget, self.states = budget, 0
        self.runs: WeakSet[Run] = WeakSet()

    def check(self) -> None:
        if limit := self.budget.interruption():
            raise OutOfBudget(limit)

    def spare_memory(self) -> int:
        return self.budget.memory - sum(run.memory for run in self.runs) - 2 * WORD


class Run:
    """A search that can be left and taken up again. Its memory is free once it is dropped."""

    def __init__(
        self, position: Position, plan: FlatPlan, ledger: Ledger, aim: int = records.ANY_WIN
    ) -> None:
        self.plan, self._table, self._work = plan, Heap(), 4096
        self.space = space = Workspace(position, plan)
        self.search = search = space.search
        queues = space.heap.new(Queue, QUEUES)
        for queue, (contour, turn) in zip(queues, plan.style.queues, strict=False):
            levels = space.heap.new(Level, 1 if contour == ONE_LEVEL else LEVELS)
            queue.set(levels=levels, contour=contour, turn=turn, first=LEVELS)
        self._reserve = space.packed_size + QUEUES * 2 * PAGE * WORD + 32 * WORD
        search.set(queues=queues, queue=QUEUES - 1, reserve=self._reserve, aim=aim)
        search.set(slot_shift=aim == records.SHORT_WIN)
        self._blank: list[tuple[int, bytes]] = []
        self._enter(position, ledger)

    @staticmethod
    def first(position: Position, plan: FlatPlan, ledger: Ledger) -> Run:
        """A run for any win. Making one costs as much as an easy search, so old ones are used."""
        cards = sum(map(len, stacks_of(position)))
        for run in list(_retired):
            if run.plan is plan and run.space.cards == cards and run.memory < ledger.spare_memory():
                with suppress(ValueError):  # another thread was quicker
                    _retired.remove(run)
                    return run._restarted(position, ledger)
        return Run(position, plan, ledger)

    def retire(self) -> None:
        """Leave the run for `first` to use again, unless it has grown."""
        if self._blank:
            self._ledger.runs.discard(self)
            _retired.append(self)

    def _restarted(self, position: Position, ledger: Ledger) -> Run:
        used = self.search.free - self._room
        ctypes.memset(real(self._room, used), 0, used)
        for address, blank in self._blank:
            ctypes.memmove(address, blank, len(blank))
        self.space.place(position)
        self._enter(position, ledger)
        return self

    def _enter(self, position: Position, ledger: Ledger) -> None:
        self._ledger = ledger
        ledger.runs.add(self)
        if self.plan.style.stage_levels and self.plan.flat.tables.stock is not None:
            self._stage(position, self.plan.flat.tables.stock)

    @property
    def memory(self) -> int:
        return self.space.heap.size + self._table.size

    def advance(self, states: int) -> int:
        """Keep up to so many more positions. The answer is `WON`, `EXHAUSTED` or `PAUSED`."""
        ledger, search = self._ledger, self.search
        if not search.slot_bits:
            self._begin()
        before, allowed = search.states, ledger.budget.states - ledger.states
        search.most_states = before + min(states, allowed)
        try:
            status = self._slices()
        finally:
            ledger.states += search.states - before
        if status == records.OUT_OF_STATES and allowed <= states:
            raise OutOfBudget("states")
        return records.PAUSED if status == records.OUT_OF_STATES else status

    def _slices(self) -> int:
        budget = self._ledger.budget
        while True:
            self._ledger.check()
            began = budget.elapsed()
            status = self.space.ask(records.SEARCH, self._work)
            if status == records.PAUSED:
                is_short = budget.elapsed() - began < _SLICE_SECONDS
                self._work = self._work * 2 if is_short else max(self._work // 2, 1)
            elif status == records.NEEDS_ROOM:
                self._add_room()
            elif status == records.NEEDS_SLOTS:
                self._grow_table()
            elif status == records.ENDLESS:
                raise Endless
            else:
                return status

    def _stage(self, position: Position, stock: int) -> None:
        """Share out the levels of a queue by stock among the deals that are to come."""
        tables, stacks = self.plan.flat.tables, stacks_of(position)
        passes = tables.passes or 1
        wastes = tables.with_role("waste") if passes > 1 else ()
        size = sum(len(stacks[at]) for at in (stock, *wastes))
        size = size or (len(tables.deck) if passes > 1 else 0)
        tick = max(cards_a_deal(tables), -(-size * passes // _STAGED_LEVELS), 1)
        levels = min(self.plan.style.stage_levels, _STAGED_LEVELS // (size * passes // tick + 1))
        self.search.set(stock=stock, stock_size=size, tick=tick, stage_levels=max(levels, 1))

    def _begin(self) -> None:
        if self.plan.plan.repeat_weight or self.plan.plan.stale_weight:
            sightings = self.plan.style.sightings
            self.search.sightings = self._claim(self.space.heap, sightings)
        self._grow_table()
        self._add_room()
        search, self._room = self.search, self.search.free
        levels = (queue.levels for queue in search.queues)
        written = search, search.queues, *levels, search.slots, search.sightings
        noted = self.space.scout.openings, self.space.scout.readings
        self._blank = [_copy_of(each) for each in (*written, *noted) if each]

    def _claim(self, heap: Heap, words: int) -> Ints:
        if words * WORD > self._ledger.spare_memory():
            raise OutOfBudget("memory")
        try:
            return heap.new(Ints, words)
        except MemoryError:
            raise OutOfBudget("memory") from None

    def _add_room(self) -> None:
        size = min(max(self.space.heap.size, _FIRST_ROOM), _LARGEST_ROOM)
        words = max(min(size, self._ledger.spare_memory()), self._reserve + WORD) // WORD
        self._blank = []
        room = Bytes(self._claim(self.space.heap, words).address)
        self.search.set(free=room, end=room + words * WORD)

    def _grow_table(self) -> None:
        search, table = self.search, Heap()
        old, bits, self._blank = search.slots, search.slot_bits, []
        bits = max(bits + (2 if bits < 22 else 1), _FIRST_SLOT_BITS)
        search.set(slots=self._claim(table, 1 << bits + search.slot_shift), slot_bits=bits)
        for done in range(0, len(old) if old.address else 0, _SLOTS_A_SLICE):
            search.old_slots = old + done
            self.space.ask(records.REHASH, min(_SLOTS_A_SLICE, len(old) - done))
            self._ledger.check()
        self._table = table


def _copy_of(items: Pointer) -> tuple[int, bytes]:
    size = len(items) * items.width
    return real(items.address, size), ctypes.string_at(real(items.address, size), size)
