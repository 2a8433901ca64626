"""The questions that checks of every kind put to a position."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import indent

from kabale.kernel import Position, Rules
from kabale.kernel.errors import IllegalMove, listing
from kabale.kernel.internal import outline, stacks_of
from kabale.kernel.marks import left_over
from kabale.kernel.moves import Move


def foundations_of(rules: Rules) -> set[str]:
    return {pile.name for pile in rules.piles if pile.role == "foundations"}


def lacks_cards(position: Position) -> bool:
    return sum(map(len, stacks_of(position))) < len(position.rules.deck)


def refusal_of(position: Position, move: Move | str) -> IllegalMove | None:
    try:
        position.move(move)
    except IllegalMove as refusal:
        return refusal
    return None


def allowing_rule(position: Position, move: Move) -> str:
    """The spec keys by which a legal move is legal."""
    return "" if refusal_of(position, move) else outline(position, move).rule


def card_change(before: Iterable[int], after: Position) -> str:
    """What the position has lost or gained of these cards, if anything."""
    had = sorted([card if card >= 0 else ~card for card in before])
    has = sorted([card if card >= 0 else ~card for stack in stacks_of(after) for card in stack])
    if had == has:
        return ""
    deck = after.rules.deck
    changes = {"lost": left_over(deck, has, among=had), "gained": left_over(deck, had, among=has)}
    return listing(
        f"has {verb} {' '.join(deck.cards[kind].code for kind in kinds)}"
        for verb, kinds in changes.items()
        if kinds
    )


def table_text(position: Position) -> str:
    return "table:\n" + indent(str(position) or "(no cards)", "  ")
