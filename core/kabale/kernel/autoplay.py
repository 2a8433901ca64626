"""The foundation moves that can never cost a win."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from kabale.kernel.analysis.counters import essential
from kabale.kernel.analysis.safety import Safety, safety_of
from kabale.kernel.card_rules import mask_of
from kabale.kernel.ir.operands import BASE
from kabale.kernel.ir.scene import Stack
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position


def safety_in(position: Position) -> Safety | None:
    return safety_of(essential(position.rules._tables), position._stacks, position._counters[BASE])


def safe_moves(position: Position, safety: Safety | None = None) -> list[Move]:
    """The legal moves to a foundation after which the game can be won if it could be before.

    A search gives the `safety` of an earlier position, which holds for all that follow.
    """
    safety = safety or safety_in(position)
    if safety is None:
        return []
    tables, stacks = position.rules._tables, position._stacks
    ready = _ready(safety.copies, safety.needs, tuple([stacks[at] for at in safety.foundations]))
    has_stock = tables.stock is not None and stacks[tables.stock]
    moves = []
    for source in sorted(safety.sources if has_stock else safety.late_sources):
        stack = stacks[source]
        if not stack or stack[-1] < 0 or not ready >> stack[-1] & 1:
            continue
        if len(stack) == 1 and any(stacks[pile] for pile in safety.refills[source]):
            continue
        referee = position._referee()
        target = next((at for at in safety.foundations if referee.judge(source, at, 1)), None)
        if target is not None:
            moves.append(Move(tables.piles[source].name, tables.piles[target].name))
    return moves


@lru_cache(maxsize=256)
def _ready(
    copies: tuple[int, ...], needs: tuple[tuple[int, ...], ...], homes: tuple[Stack, ...]
) -> int:
    """The cards whose needs these foundations meet."""
    counts = Counter(card for stack in homes for card in stack)
    home = mask_of(card for card, count in counts.items() if count == copies[card])
    return mask_of(card for card, each in enumerate(needs) if not all(n & ~home for n in each))
