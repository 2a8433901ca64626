"""The core's own list of moves, and what each leads to, through a unit that only tests have."""

from __future__ import annotations

from kabale.advice.asking import FlatStudy, laid_out
from kabale.advice.core.entry import lay_out
from kabale.advice.core.moves import list_moves, make_move, moves_logged, write_logged
from kabale.advice.core.notes import Scout
from kabale.advice.core.records import Plan
from kabale.advice.core.scouting import new_scout, settle
from kabale.kernel.internal import position_from
from kabale.native.arena import Arena, close_arena, open_arena
from kabale.native.jit import native
from kabale.native.memory import Heap, Ints, Record
from kabale.native.unit import Unit
from kabale.native.workbench import new_board

OPEN, CLOSE, PLACE, LIST, MAKE, SPELL = range(6)


class Bench(Record):
    plan: Plan
    purse: Ints
    arena: Arena
    scout: Scout


@native
def _serve(address: int, request: int, argument: int) -> int:
    bench = Bench(address)
    if request == OPEN:
        arena = bench.arena = open_arena(bench.purse)
        bench.scout = new_scout(arena, bench.plan, new_board(arena, bench.plan.game, True))
        return 0
    if request == CLOSE:
        close_arena(bench.arena)
        return 0
    scout = bench.scout
    if request == PLACE:
        lay_out(scout.board, Ints(argument))
        return 0
    if request == LIST:
        settle(scout, argument)
        return list_moves(scout)
    if request == SPELL:
        write_logged(scout, Ints(argument))
        return moves_logged(scout)
    return 1 if make_move(scout, argument) else 0


SCOUT = Unit("test_scout", _serve)


class Scouting:
    def __init__(self, rules, shortcuts=0):
        self.rules, self.shortcuts, self.heap = rules, shortcuts, Heap()
        self.study = FlatStudy(rules, for_score=False, prune=bool(shortcuts))
        self.bench = self.heap.new(Bench).set(
            plan=self.study.record.wins, purse=self.heap.new(Ints)
        )
        self.ask(OPEN, 0)
        self.scout, self.line = self.bench.scout, self.heap.new(Ints, 4096)

    def __del__(self):
        self.ask(CLOSE, 0)

    def ask(self, request, argument):
        return SCOUT.load()(self.bench.address, request, argument)

    def lines(self, position):
        """Each listed move that is legal, as plain moves, and where it leads."""
        heap, found = Heap(), {}
        given = heap.ints(laid_out(position)).address
        self.ask(PLACE, given)
        for word in self.scout.moves.read(self.ask(LIST, self.shortcuts)):
            if self.ask(MAKE, word):
                words = self.line.read(self.ask(SPELL, self.line.address))
                found[tuple(map(self.study.notation.move, words))] = self.position()
            self.ask(PLACE, given)
        return found

    def position(self):
        board = self.scout.board
        sizes = enumerate(board.sizes.read(board.pile_count))
        stacks = (tuple((board.cards + at * board.stride).read(size)) for at, size in sizes)
        return position_from(self.rules, tuple(stacks), tuple(board.counters))


def shortcuts_of(rules):
    """The names of the shortcuts that the analyses allow in a game."""
    study = FlatStudy(rules, for_score=False)
    plan = study.record.wins
    proved = {
        "safety": len(plan.beginnings),
        "stock": plan.stock,
        "twins": any(pile.is_twin for pile in plan.piles),
        "sinks": any(pile.top_keys for pile in plan.piles),
        "supply": plan.balances,
        "pairing": plan.pairs,
        "routes": plan.routes,
        "parts": len(plan.parts),
        "waiting": len(plan.bases),
    }
    return {name for name, is_on in proved.items() if is_on}
