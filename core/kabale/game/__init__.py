"""A game in progress: history, events, what the player may see, hints and saves."""

from kabale.game.events import (
    Counted,
    Dealt,
    Event,
    Lost,
    Moved,
    Played,
    Redealt,
    Shuffled,
    Turned,
    Undone,
    Won,
)
from kabale.game.game import Game
from kabale.game.saves import SaveError

__all__ = [
    "Counted",
    "Dealt",
    "Event",
    "Game",
    "Lost",
    "Moved",
    "Played",
    "Redealt",
    "SaveError",
    "Shuffled",
    "Turned",
    "Undone",
    "Won",
]
