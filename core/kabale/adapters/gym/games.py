"""The games behind a vector environment, and the slow way to play them."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from kabale.adapters.gym.sights import Watcher
from kabale.adapters.gym.task import Observation, Task
from kabale.game.history import Entry
from kabale.game.outlook import appearance
from kabale.kernel import Position

Flags = NDArray[np.bool_]
Numbers = NDArray[np.int64]

REST = -1  # in place of an action


class Sight(NamedTuple):
    """How all the games stand. Its arrays are new, and the caller's to keep."""

    observation: Observation
    played: Flags
    won: Flags
    ended: Flags
    standings: Numbers
    looks: Sequence[Hashable]  # equal for tables that look alike; empty without `max_repeats`


class Games(Protocol):
    def deal(self, numbers: dict[int, int]) -> None:
        """Deal a number to each of some games."""

    def place(self, game: int, position: Position) -> None: ...

    def position(self, game: int) -> Position: ...

    def step(self, actions: Numbers) -> Sight:
        """Make each move that is legal, and show all the games."""


class KernelGames:
    """One game after another in Python, for where the engine cannot be used."""

    def __init__(self, task: Task) -> None:
        self._task, self._watcher = task, Watcher(task)
        self._entries: dict[int, Entry] = {}

    def deal(self, numbers: dict[int, int]) -> None:
        for game, number in numbers.items():
            self.place(game, self._task.rules.deal(number))

    def place(self, game: int, position: Position) -> None:
        self._entries[game] = self._watcher.start(position)

    def position(self, game: int) -> Position:
        return self._entries[game].position

    def step(self, actions: Numbers) -> Sight:
        played = np.zeros(len(actions), np.bool_)
        for game in np.flatnonzero(actions != REST).tolist():
            entry, move = self._entries[game], self._task.moves[actions[game]]
            if move in entry.position.legal_moves():
                self._entries[game], played[game] = self._watcher.after(entry, move), True
        entries = [self._entries[game] for game in range(len(self._entries))]
        positions = [entry.position for entry in entries]
        seen = list(map(self._watcher.observe, entries))
        won = np.array([position.is_won() for position in positions])
        return Sight(
            {key: np.stack([each[key] for each in seen]) for key in seen[0]},
            played,
            won,
            won | np.array([not position.legal_moves() for position in positions]),
            np.array(list(map(self._watcher.standing, positions)), np.int64),
            list(map(appearance, positions)) if self._task.max_repeats else (),
        )
