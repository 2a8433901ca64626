"""Points that can be had without end, by going to and fro. The finding is a line that does it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from kabale.conformance.lints.dead_rules import Finding
from kabale.conformance.seeded.arranging import arranged_line
from kabale.conformance.seeded.lines import Line, playout
from kabale.kernel.analysis.footprint import footprint, in_play
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import stacks_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.tables import Tables
from kabale.kernel.moves import DEAL, Move
from kabale.kernel.rules import Position, Rules

_GAMES, _MOVES, _STRIDE = 6, 40, 4
_MOST_POSITIONS = 60  # for each position that a way round is looked for from
_MOST_MOVES = 1000  # from those together, as a hand of cards offers hundreds in each
_LONGEST_DEAL_ROUND = 120
_LAPS = 20  # a gain that stops sooner is a bonus with a limit


def has_history(tables: Tables) -> bool:
    """Whether the score can differ between two times that the cards lie alike in one pass."""
    counters = footprint(tables, tables.score).counters_read & in_play(tables).counters_set
    return any(counter > SEED for counter in counters)


def farmed_scores(rules: Rules) -> Iterator[Finding]:
    with suppress(KabaleError):  # an invariant reports a move that fails
        for line, position in _samples(rules):
            for moves in _ways_round(position):
                if gain := _gain(position, moves):
                    text = " ".join(map(str, moves)) if moves[6:] == () else "going round the stock"
                    cause = f"the score can be farmed: from {line}, {text} brings the cards back"
                    yield Finding(("score",), f"{cause} and gains {gain:,}, again and again")
                    return


def _samples(rules: Rules) -> Iterator[tuple[Line, Position]]:
    deals = (Line(seed) for seed in range(1, _GAMES + 1))
    for seed, line in enumerate([*deals, *(arranged_line(rules, n) for n in range(_GAMES))]):
        moves: list[Move] = []
        for position, move in playout(line.opening(rules), seed, _MOVES):
            if len(moves) % _STRIDE == 0 and not position.is_won():
                yield Line(line.start, tuple(moves)), position
            moves += [move] if move else []


def _ways_round(start: Position) -> Iterator[tuple[Move, ...]]:
    """Short lines, and dealing on, that bring every card back to where it lies."""
    waiting, reached = deque([(start, tuple[Move, ...]())]), {stacks_of(start)}
    tried = 0
    for _ in range(_MOST_POSITIONS):
        position, moves = waiting.popleft()
        tried += len(position.legal_moves())
        for move in position.legal_moves():
            after = position.apply(move)
            if stacks_of(after) == stacks_of(start):
                yield (*moves, move)
            elif stacks_of(after) not in reached and len(moves) < 3:
                reached.add(stacks_of(after))
                waiting.append((after, (*moves, move)))
        if not waiting or tried > _MOST_MOVES:
            break
    position = start
    for deals in range(1, _LONGEST_DEAL_ROUND):
        if DEAL not in position.legal_moves():
            return
        position = position.apply(DEAL)
        if stacks_of(position) == stacks_of(start):
            yield (DEAL,) * deals
            return


def _gain(position: Position, moves: tuple[Move, ...]) -> int:
    """What the last lap gains, if every lap gains, for many laps or until that wins the game."""
    gain = 0
    for _ in range(_LAPS):
        before = position.score() or 0
        for move in moves:
            if move not in position.legal_moves():
                return 0
            position = position.apply(move)
        if (position.score() or 0) <= before:
            return 0
        if gain and position.is_won():
            break
        gain = (position.score() or 0) - before
    return gain
