"""The boards of other programs. Each format fits a game by the shape of its piles and its deal."""

from __future__ import annotations

from kabale.plugins import BoardFormat
from kabale_variants.boards import columns, decks, solvitaire

COLUMNS = BoardFormat(
    "fc-solve",
    "A line for each column, as Freecell Solver, Black Hole Solver and PySolFC write",
    columns.read,
    recognises=columns.recognises,
    example=columns.example,
)
DIGITS = BoardFormat(
    "klondike-solver",
    "The deck as 156 digits, as Klondike-Solver writes",
    decks.read_digits,
    recognises=decks.recognises_digits,
)
SOLVITAIRE = BoardFormat(
    "solvitaire",
    "The JSON of a deal, as Solvitaire and lonelybot write",
    solvitaire.read,
    recognises=solvitaire.recognises,
)
WHOLE_DECK = BoardFormat(
    "whole-deck",
    "Every card of the deck, in the order of dealing",
    decks.read_cards,
    recognises=decks.recognises_cards,
)
