"""The piles of a *board*: those that lie in layers, or must be free.

One cannot tell at a glance which of them are in play, so every front end shows it.
"""

from __future__ import annotations

from kabale.kernel.internal import referee_of, tables_of
from kabale.kernel.ir.conditions import ALWAYS
from kabale.kernel.rules import Position, Rules


def is_on_board(rules: Rules, at: int) -> bool:
    return bool(rules.piles[at].layer) or tables_of(rules).piles[at].free.test != ALWAYS


def blocked_on_board(position: Position) -> list[str]:
    """The piles of a board that have cards, but are out of play for now."""
    rules, referee = position.rules, referee_of(position)
    return [
        pile.name
        for at, pile in enumerate(rules.piles)
        if referee.stacks[at] and is_on_board(rules, at) and referee.is_blocked(at)
    ]
