"""The expert's lines: finding them, cutting them down to what cannot wait, and trying them out."""

from __future__ import annotations

from kabale.kernel.ir.operands import SEED
from kabale.native.board import restore
from kabale.native.jit import inlined, native
from kabale.native.memory import Ints
from kabale.solver.players.compiled.cost import fingerprint
from kabale.solver.players.compiled.options import (
    deal_to,
    last_move_of,
    list_options,
    make,
    waits_for_spaces,
)
from kabale.solver.players.compiled.records import FILLING, Leaf, Planner, Seat
from kabale.solver.players.compiled.search import begin, search, write_line
from kabale.solver.players.compiled.sight import count_unseen, look_of, suppose


@native
def explore(seat: Seat) -> int:
    """After `size_up`: search the known cards, and say between how many leaves the choice lies.

    With none, `seat.line` is an obvious move, a win, a way to a better table, or else empty.
    """
    planner = seat.planner
    if list_options(planner) and planner.is_forced:
        seat.line[0], seat.length = planner.moves[0], 1
        return 0
    search(planner)
    if planner.best_wins or not planner.leaf_count:
        is_better = planner.best_wins != 0 or planner.best_value < planner.first_cost
        seat.length = write_line(planner.best, seat.line) if is_better else 0
        if planner.best_wins or not waits_for_spaces(planner):
            return 0
        planner.filling = FILLING
        begin(planner)
        search(planner)
        planner.filling = 0
    for at in range(planner.leaf_count):
        leaf = planner.leaves[at]
        leaf.length, leaf.is_out = write_line(leaf.node, leaf.line), 0
        if seat.postpones:
            _postpone(planner, leaf, seat.spare_line)
        leaf.print = _outcome(planner, leaf.line, leaf.length, leaf.length)
    return planner.leaf_count


@native
def _postpone(planner: Planner, leaf: Leaf, other: Ints) -> None:
    """Drop each move that could as well come after the last, when the player knows more."""
    line, total = leaf.line, leaf.length
    wanted = _outcome(planner, line, total, total)
    for at in range(total - 2, -1, -1):
        for place in range(total):
            other[place] = line[place + (at <= place < leaf.length - 1)]
        other[leaf.length - 1] = line[at]
        if _outcome(planner, other, leaf.length - 1, total) == wanted:
            leaf.length -= 1
            for place in range(total):
                line[place] = other[place]


@native
def _outcome(planner: Planner, line: Ints, surprise: int, length: int) -> int:
    """The fingerprint after a line, or 0 unless it is legal and its first surprise is that one."""
    board, key = planner.board, 1
    unseen = count_unseen(board)
    for at in range(length):
        if not make(planner, line[at]):
            key = 0
        elif at < surprise:
            is_guess = count_unseen(board) != unseen or board.counters[SEED] != planner.seed
            key = 1 if is_guess == (at == surprise - 1) else 0
        if not key:
            break
    key = fingerprint(planner) if key else 0
    restore(board)
    return key


@native
def try_sample(seat: Seat, number: int) -> None:
    """Guess the unseen cards, and note for each leaf how far a short search then gets."""
    planner, sampler = seat.planner, seat.sampler
    sample = look_of(seat.board, planner.tactics) + number
    for at in range(planner.leaf_count):
        leaf = planner.leaves[at]
        if not leaf.is_out:
            suppose(sampler, seat.board, sample)
            _follow_leaf(sampler, leaf)
            begin(sampler)
            if not sampler.best_wins:
                search(sampler)
            leaf.outcome = sampler.lowest_cost


@inlined
def _follow_leaf(sampler: Planner, leaf: Leaf) -> None:
    for at in range(leaf.length):
        if not make(sampler, leaf.line[at]):  # a rule has read an unseen card
            break


@native
def spell(seat: Seat, options: Ints, length: int) -> None:
    """Write options into `seat.line` as plain moves, as far as it has room."""
    planner, line, count = seat.planner, seat.line, 0
    for at in range(length):
        seat.spare_line[at] = options[at]
    for at in range(length):
        option = seat.spare_line[at]
        deals = deal_to(planner, option) if option < 0 else 0
        if count + deals >= len(line):
            break
        for place in range(count, count + deals):
            line[place] = planner.tactics.deal
        line[count + deals] = last_move_of(planner, option)
        make(planner, line[count + deals])
        count += deals + 1
    restore(planner.board)
    seat.length = count
