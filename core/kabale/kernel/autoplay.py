"""The foundation moves that can never cost a win."""

from __future__ import annotations

from collections import Counter

from kabale.kernel.analysis.counters import essential
from kabale.kernel.analysis.safety import Safety, safety_of
from kabale.kernel.card_rules import mask_of
from kabale.kernel.ir.operands import BASE
from kabale.kernel.moves import Move
from kabale.kernel.position import Position


def safety_in(position: Position) -> Safety | None:
    return safety_of(essential(position.rules._tables), position._stacks, position._counters[BASE])


def safe_moves(position: Position) -> list[Move]:
    """The legal moves to a foundation after which the game can be won if it could be before."""
    safety = safety_in(position)
    if safety is None:
        return []
    tables, stacks, referee = position.rules._tables, position._stacks, position._referee()
    counts = Counter(card for pile in safety.foundations for card in stacks[pile])
    home = mask_of(card for card, count in counts.items() if count == safety.copies[card])
    has_stock = tables.stock is not None and stacks[tables.stock]
    moves = []
    for source in sorted(safety.sources if has_stock else safety.late_sources):
        stack = stacks[source]
        if not stack or stack[-1] < 0 or all(need & ~home for need in safety.needs[stack[-1]]):
            continue
        if len(stack) == 1 and any(stacks[pile] for pile in safety.refills[source]):
            continue
        target = next((at for at in safety.foundations if referee.judge(source, at, 1)), None)
        if target is not None:
            moves.append(Move(tables.piles[source].name, tables.piles[target].name))
    return moves
