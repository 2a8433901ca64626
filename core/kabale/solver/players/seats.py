"""The memory of one compiled player at one game. Seats are kept, and used again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from kabale.kernel import Move, Position
from kabale.kernel.internal import counters_of, stacks_of
from kabale.native.memory import Bytes, Heap, Ints
from kabale.native.workbench import lay_out, new_board, packed_size, position_on
from kabale.solver.players.compiled import records
from kabale.solver.players.compiled.entry import UNIT
from kabale.solver.players.compiled.records import (
    LONGEST_LINE,
    Leaf,
    Node,
    Note,
    Planner,
    Weights,
)
from kabale.solver.players.efforts import MOST_MOVES, Effort, Sight
from kabale.solver.players.tactics import Study, study_of, tactics_for
from kabale.solver.players.weights import PLANNING, TASTES, Taste, pile_weights

Seen = Sequence[Sequence[bool]]

_SIZE_FEATURES = {"card", "filled", "square"}
_MOST_ROOM = 1 << 24
_SURE_WIN = 1 << 30
_PILES = 16  # a try costs more on a table with more piles than this, so it gets fewer


class Seat:
    """For one thread at a time. Compiled code checks no bounds, so sizes here are worst cases."""

    def __init__(self, study: Study, effort: Effort) -> None:
        self.study, self.effort, self._heap, self._run = study, effort, Heap(), UNIT.load()
        heap, self._cards = self._heap, len(study.tables.deck)
        self._board = new_board(heap, study.flat, self._cards, marks=True)
        self.record = heap.new(records.Seat).set(
            board=self._board,
            moves=heap.new(Ints, study.flat.game.most_moves),
            line=heap.new(Ints, MOST_MOVES),
            spare_line=heap.new(Ints, LONGEST_LINE),
            # Each move adds a table and an attempt.
            shown=heap.new(Ints, 1 << (3 * MOST_MOVES).bit_length()),
            log=heap.new(Ints, MOST_MOVES),
            patience=effort.patience,
            postpones=True,
        )
        taste = TASTES.get(study.kind, TASTES["open"])
        self.planner = self.record.planner = self._planner(effort.sight, effort.leaves, marks=True)
        self.planner.winning = effort.winning if study.is_scored else _SURE_WIN
        self._planners = [self.planner]
        if effort.trial:
            self.record.sampler = sampler = self._planner(effort.trial, 0, marks=False)
            self._planners.append(sampler)
            self.weigh(sampler.set(winning=effort.winning), {**taste, "step": 0})
            taste = {**taste, **({} if study.is_scored else PLANNING.get(study.kind, {}))}
        else:
            self.planner.set(forgets=True, shown=self.record.shown)
        self.weigh(self.planner, taste)

    def ask(self, request: int, argument: int = 0) -> int:
        return self._run(self.record.address, request, argument)

    def sit(self, position: Position, seen: Seen | None = None) -> None:
        """Take a game up. By default only the face-up cards have been seen."""
        board, stacks = self._board, stacks_of(position)
        lay_out(board, stacks, counters_of(position))
        marks, stride = board.cards + board.marks_at, board.stride
        for at, stack in enumerate(stacks):
            if stack:
                (marks + at * stride).write(seen[at] if seen else [0] * len(stack))
        everywhere = any(
            pile.covered_by or (pile.turns_up and stack and stack[-1] < 0)
            for pile, stack in zip(self.study.tables.piles, stacks, strict=True)
        )
        for planner in self._planners:
            planner.board.turns_everywhere = everywhere
        self.planner.set(noise=0)
        self.adapt(position)
        self.ask(records.SIT)

    def adapt(self, position: Position) -> None:
        """Choose the tactics that suit the foundations as they stand."""
        self._tactics = tactics_for(position)  # it must outlive the cache
        for planner in self._planners:
            planner.tactics = self._tactics.record

    def position(self) -> Position:
        return position_on(self._board, self.study.rules)

    def line(self) -> list[Move]:
        return self._moves(self.record.line, self.record.length)

    def log(self) -> list[Move]:
        return self._moves(self.record.log, self.record.played)

    def follow(self, moves: Sequence[Move]) -> None:
        """Play these moves on the real board, until something new shows."""
        words = [self.study.notation.word(move) for move in moves[:MOST_MOVES]]
        self.record.line.write(words)
        self.record.length = len(words)
        self.ask(records.FOLLOW)

    def weigh(self, planner: Planner, taste: Taste) -> None:
        stock = self.study.stock
        for at, pile in enumerate(self.study.tables.piles):
            weights = pile_weights(pile, taste)
            if stock and at in (stock.stock, stock.waste):  # dealing must change no cost
                weights = {"card": taste["stock"]}
            reads_cards = any(weights[name] for name in weights.keys() - _SIZE_FEATURES)
            planner.weights[at].set(reads_cards=reads_cards, **weights)
        planner.set(**{name: taste[name] for name in ("goal", "passes", "step", "dealing")})

    def _moves(self, words: Ints, count: int) -> list[Move]:
        return list(map(self.study.notation.move, words.read(count)))

    def _planner(self, sight: Sight, leaves: int, marks: bool) -> Planner:
        heap, flat, cards = self._heap, self.study.flat, self._cards
        piles = len(flat.tables.piles)
        scale = min(1, 2 * _PILES / piles) if leaves or not marks else 1
        options = flat.game.most_moves + cards * piles + 1
        nodes = min(sight.most + options, 1 << records.NODE_BITS)
        size = piles * Note.width + cards + packed_size(flat, cards)
        planner = heap.new(Planner).set(
            board=new_board(heap, flat, cards, marks=marks),
            weights=heap.new(Weights, piles),
            enough_tries=int(sight.enough * scale),
            most_tries=int(sight.most * scale),
            most_depth=min(sight.depth, LONGEST_LINE),
            moves=heap.new(Ints, options),
            tally=heap.new(Ints, len(flat.tables.deck.cards)),
            pool=heap.new(Bytes, cards),
            nodes=heap.new(Node, nodes),
            queue=heap.new(Ints, nodes),
            slots=heap.new(Ints, 1 << (nodes + nodes // 4).bit_length()),
            room=heap.new(Bytes, min(size * (sight.most // 2 + 2), max(_MOST_ROOM, 2 * size))),
            packed_size=size,
            leaves=heap.new(Leaf, leaves),
        )
        for leaf in planner.leaves:
            leaf.line = heap.new(Ints, LONGEST_LINE)
        return planner


@lru_cache(maxsize=8)
def _free_seats(study: Study, effort: Effort) -> list[Seat]:
    return []


@contextmanager
def seat_at(position: Position, effort: Effort, seen: Seen | None = None) -> Iterator[Seat]:
    """A seat at this position, which no other thread has meanwhile."""
    study = study_of(position.rules)
    free = _free_seats(study, effort)
    try:
        seat = free.pop()
    except IndexError:
        seat = Seat(study, effort)
    seat.sit(position, seen)
    yield seat
    free.append(seat)
