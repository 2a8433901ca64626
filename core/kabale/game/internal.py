"""A game as the rest of kabale sees it. This is no part of the public surface."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.game.game import Game
from kabale.game.history import Entry, since_last_edit


def history_of(game: Game) -> Sequence[Entry]:
    """The start or the host's last edit, and one entry for each move since."""
    return since_last_edit(game._history)


def turns_undone(game: Game) -> int:
    return len(game._undone)


def replay_turn(game: Game, turn: Sequence[str]) -> None:
    """Play a move and the automatic moves after it as they were recorded, with no events."""
    game._advance(turn)
