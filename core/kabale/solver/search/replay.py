"""The kernel has the last word on every line of moves that a search returns."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.kernel import Move, Position
from kabale.kernel.analysis.bounds import highest_score
from kabale.kernel.analysis.goals import distance
from kabale.kernel.errors import quote
from kabale.kernel.internal import referee_of, replayed, stacks_of, tables_of


def end_of(start: Position, moves: Sequence[Move], *, must_win: bool) -> Position:
    """Where the moves lead. A line that the kernel refuses is a fault of the search."""
    end = replayed(start, moves)
    if end is None or (must_win and not end.is_won()):
        raise RuntimeError(f"a line in {quote(start.rules.name)} does not replay: a bug in kabale")
    return end


def worth(position: Position) -> int:
    """Twice the score, and 1 for a win. Where none is kept, nearness to the win is the score."""
    score, is_won = position.score(), position.is_won()
    if score is None:
        test = tables_of(position.rules).win.test
        score = 0 if is_won else -max(distance(test, referee_of(position)), 1)
    return 2 * score + is_won


def highest_worth(start: Position) -> int:
    """No position that follows this one is worth more."""
    return 2 * highest_score(tables_of(start.rules), sum(map(len, stacks_of(start)))) + 1
