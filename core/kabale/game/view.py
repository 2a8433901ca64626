"""What the player may see, as plain JSON data."""

from __future__ import annotations

from typing import Any

from kabale.game.history import Moment, is_redeal, open_counters
from kabale.kernel import Position
from kabale.kernel.conditions import PASS
from kabale.kernel.moves import DEAL


def view_of(moment: Moment) -> dict[str, Any]:
    position = moment.position
    tables, legal = position.rules._tables, position.legal_moves()
    codes = [card.code for card in tables.deck.cards]
    return {
        "name": position.rules.name,
        "piles": {
            pile.name: [
                {"id": identity, "card": codes[card] if card >= 0 else None}
                for identity, card in zip(ids, stack, strict=True)
            ]
            for pile, ids, stack in zip(tables.piles, moment.ids, position._stacks, strict=True)
        },
        "counters": open_counters(position),
        "legal": [str(move) for move in legal],
        "stock_action": ("redeal" if is_redeal(position) else "deal") if DEAL in legal else None,
        "redeals_left": redeals_left(position),
        "score": position.score(),
        "won": position.is_won(),
    }


def redeals_left(position: Position) -> int | None:
    """None when there is no limit."""
    passes = position.rules._tables.passes
    return None if passes is None else passes - position._counters[PASS]
