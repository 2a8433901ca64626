"""A line of play: finding one by seeded play, shortening it, and writing it as a scenario."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

import yaml

from kabale.conformance.mappings import given
from kabale.conformance.positions import foundations_of
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import tables_of
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position, Rules
from kabale.kernel.shuffle import SplitMix64

T = TypeVar("T")

Played = list[tuple[Position, Move | None]]

GAMES_KEPT = 100  # any more are played again when they are needed, to spare memory
_MOST_TRIALS = 1500


class Player:
    """Chooses moves by a seed. Pins depend on its choices, so they may never change.

    Seeds take turns among three habits: sending cards home, dealing on, and having no habit.
    """

    def __init__(self, rules: Rules, seed: int) -> None:
        self._generator = SplitMix64(seed)
        self._homes = foundations_of(rules)
        self._habit = seed % 3

    def choose(self, legal: Sequence[Move]) -> Move:
        moves = sorted(legal)
        if self._generator.below(8):
            moves = [move for move in moves if move.source not in self._homes] or moves
        if self._habit and self._generator.below(4):
            homeward = [move for move in moves if move.target in self._homes]
            deals = [move for move in moves if move.is_deal]
            if self._habit == 1:
                moves = homeward or [move for move in moves if not move.is_deal] or moves
            else:
                moves = deals or homeward or moves
        return moves[self._generator.below(len(moves))]


def playout(start: Position, seed: int, steps: int) -> Iterator[tuple[Position, Move | None]]:
    """Each position of a seeded game with the move made there, which is None at the end."""
    player, position = Player(start.rules, seed), start
    for _ in range(steps):
        if not (legal := position.legal_moves()) or position.is_won():
            break
        move = player.choose(legal)
        yield position, move
        position = position.apply(move)
    yield position, None


@dataclass(frozen=True)
class Line:
    """A deal number or a position's mapping, and moves from there."""

    start: int | dict[str, Any]
    moves: tuple[Move, ...] = ()

    def opening(self, rules: Rules) -> Position:
        if isinstance(self.start, int):
            return rules.deal(self.start)
        return rules.position(self.start, partial=True)

    def end(self, rules: Rules) -> Position:
        position = self.opening(rules)
        for move in self.moves:
            position = position.apply(move)
        return position

    def scenario(self, name: str, claims: dict[str, Any]) -> str:
        """An entry for a scenario file, which makes the claims about the end of the line."""
        entry: dict[str, Any] = {"name": name}
        entry["deal" if isinstance(self.start, int) else "given"] = self.start
        moves = [str(move) for move in self.moves]
        if moves and claims.keys() & {"legal", "illegal", "moves"}:
            entry |= {"play": moves, "then": claims}
        else:
            moves += claims.get("play", [])
            entry |= ({"play": moves} if moves else {}) | {
                key: value for key, value in claims.items() if key != "play"
            }
        lines = [f"{key}: {one_line(value)}" for key, value in entry.items()]
        return "- " + "\n  ".join(lines)

    def __str__(self) -> str:
        start = f"deal {self.start}" if isinstance(self.start, int) else "an arranged position"
        return start + (f", after {' '.join(map(str, self.moves))}" if self.moves else "")


def played(line: Line, rules: Rules, seed: int, steps: int) -> Played:
    """A seeded game from the line's start, as far as the rules manage to play it."""
    game: Played = []
    with suppress(KabaleError):
        for step in playout(line.opening(rules), seed, steps):
            game.append(step)
    return game


def shrink(line: Line, rules: Rules, shows: Callable[[Line], bool]) -> Line:
    """A line with fewer moves, and fewer cards if it names them, that still shows a fault."""
    trials = iter(range(_MOST_TRIALS))

    def holds(trial: Line) -> bool:
        with suppress(KabaleError):  # a move that needed one which was left out
            return next(trials, None) is not None and shows(trial)
        return False

    for kept in (1, 0) if isinstance(line.start, dict) else ():
        with suppress(KabaleError):  # the fault may be that the last move fails
            cut = max(len(line.moves) - kept, 0)
            later = Line(given(Line(line.start, line.moves[:cut]).end(rules)), line.moves[cut:])
            line = later if holds(later) else line
    start = line.start
    line = Line(start, _fewest(line.moves, lambda moves: holds(Line(start, moves))))
    if isinstance(start, int):
        return line
    piles = tables_of(rules).index
    counters = {key: value for key, value in start.items() if key not in piles}

    def holding(cards: tuple[tuple[str, str], ...]) -> Line:
        kept: dict[str, str] = {}
        for pile, card in cards:
            kept[pile] = f"{kept.get(pile, '')} {card}".lstrip()
        return replace(line, start=kept | counters)

    cards = tuple((key, card) for key in start if key in piles for card in start[key].split())
    return holding(_fewest(cards, lambda kept: holds(holding(kept))))


def _fewest(items: tuple[T, ...], enough: Callable[[tuple[T, ...]], bool]) -> tuple[T, ...]:
    """Leave out ever smaller stretches, for as long as what is left is enough."""
    size = len(items)
    while size:
        count, at = len(items), 0
        while at < len(items):
            if enough(trial := items[:at] + items[at + size :]):
                items = trial
            else:
                at += size if size > 3 else 1
        if size > 3 or len(items) == count:
            size = size // 2 if size > 6 else size - 1
    return items


def one_line(value: Any) -> str:
    return _word(value) if type(value) in (str, int, bool) else _in_flow_style(value)


@lru_cache(maxsize=1024, typed=True)
def _word(value: str | int) -> str:
    """Mutations spell the same few words thousands of times."""
    return _in_flow_style(value)


def _in_flow_style(value: Any) -> str:
    style: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 2**30}
    return str(yaml.safe_dump([value], default_flow_style=True, **style)).strip()[1:-1]
