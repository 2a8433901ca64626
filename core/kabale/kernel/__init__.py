"""Cards, decks, card rules, moves and positions. It needs the standard library alone."""

from kabale.kernel.card_rules import CardRule
from kabale.kernel.cards import Card, Deck, Rank, Special, Suit
from kabale.kernel.errors import (
    IllegalMove,
    KabaleError,
    KabaleWarning,
    PluginError,
    PositionError,
    Problem,
    SpecError,
)
from kabale.kernel.moves import Move
from kabale.kernel.piles import Pile
from kabale.kernel.rules import Position, Rules, Table
from kabale.kernel.shuffle import daily_deal

__all__ = [
    "Card",
    "CardRule",
    "Deck",
    "IllegalMove",
    "KabaleError",
    "KabaleWarning",
    "Move",
    "Pile",
    "PluginError",
    "Position",
    "PositionError",
    "Problem",
    "Rank",
    "Rules",
    "SpecError",
    "Special",
    "Suit",
    "Table",
    "daily_deal",
]
