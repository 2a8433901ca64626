"""The players on the kernel, for a game with Python words or a machine with no Numba."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator
from itertools import count

from kabale.game import Game
from kabale.game.history import Entry
from kabale.game.internal import history_of
from kabale.game.measures import Appraiser
from kabale.game.outlook import Appearance, Outlook, appearance
from kabale.kernel import Move, Position
from kabale.kernel.internal import counters_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.moves import DEAL
from kabale.kernel.shuffle import SplitMix64
from kabale.solver.budget import Budget
from kabale.solver.players.efforts import CASUAL, MOST_MOVES, RANDOM, SHUFFLE_IMPATIENCE
from kabale.solver.players.points import GAIN, usual_gain
from kabale.solver.voting import Voter

Stop = Callable[[], object]

_WIN = 10**9
_STEP = 2


class SlowGame:
    """A game under way, and the tables and moves that it has shown."""

    def __init__(self, start: Position, salt: int = 0) -> None:
        self._game = Game(start.rules, position=start)
        self._worth = Appraiser(start).worth
        self._point = 0 if start.score() is None else GAIN / usual_gain(start.rules)
        self._shown = {appearance(start)}
        self._tried: set[tuple[Appearance, Move]] = set()
        self._generator = SplitMix64(salt)
        self.moves: list[Move] = []
        self.choices = 0

    @property
    def position(self) -> Position:
        return self._game.position

    def play(self, plan: Callable[[Outlook], list[Move]], patience: int, stop: Stop) -> SlowGame:
        """Follow plan after plan. Patience is renewed as it is for the compiled players."""
        best, most_seen, idle = -float("inf"), 0, 0
        while not self.position.is_won() and len(self.moves) < MOST_MOVES and not stop():
            outlook, seen = Outlook.of(self._entry()), self._entry().seen
            if self._value(outlook) > best or seen.bit_count() > most_seen:
                idle = 0
            best, most_seen = max(best, self._value(outlook)), max(most_seen, seen.bit_count())
            line = plan(outlook) if idle < patience else []
            if not line or line[0] not in self.position.legal_moves():
                break
            seed = counters_of(self.position)[SEED]
            for move in line[: MOST_MOVES - len(self.moves)]:
                self._make(move)
                if self._entry().seen != seen or counters_of(self.position)[SEED] != seed:
                    break
            if counters_of(self.position)[SEED] != seed:
                idle += SHUFFLE_IMPATIENCE
            elif self._entry().seen == seen and line[0] != DEAL:
                idle += 1
        return self

    def at_random(self, outlook: Outlook) -> list[Move]:
        moves = [move for move, _ in self._fresh(outlook)]
        return [moves[self._generator.below(len(moves))]] if moves else []

    def casually(self, outlook: Outlook, noise: int = 0) -> list[Move]:
        """Take any gain that is in sight; or else deal; or else make the least bad move."""
        order, reached, tries = count(), {outlook.position}, 0
        waiting: list[tuple[float, int, list[Move], Outlook]] = [(0, 0, [], outlook)]
        best, choice = -float("inf"), []
        while waiting and tries < CASUAL.sight.most:
            _, _, line, here = heapq.heappop(waiting)
            for move, after in self._fresh(here):
                tries += 2
                if move == DEAL or after.position in reached:
                    continue
                reached.add(after.position)
                value = self._value(after) - _STEP * (len(line) + 1)
                value += self._generator.below(noise) - noise // 2 if noise else 0
                if value > best:
                    best, choice = value, [*line, move]
                is_end = not after.certain or after.position.is_won()
                if not is_end and len(line) + 1 < CASUAL.sight.depth:
                    heapq.heappush(waiting, (-value, -next(order), [*line, move], after))
        may_deal = any(move == DEAL for move, _ in self._fresh(outlook))
        return [DEAL] if may_deal and best <= self._value(outlook) else choice

    def expertly(self, stop: Stop) -> list[Move]:
        move = Voter(self._game, Budget(stop=stop)).hint()
        return [move] if move else []

    def _entry(self) -> Entry:
        return history_of(self._game)[-1]

    def _value(self, outlook: Outlook) -> float:
        position = outlook.position
        ending = _WIN * (position.is_won() - position.is_lost()) if outlook.certain else 0
        return self._worth(position) + self._point * (position.score() or 0) + ending

    def _fresh(self, outlook: Outlook) -> Iterator[tuple[Move, Outlook]]:
        look = appearance(outlook.position)
        for move in outlook.position.legal_moves():
            if (look, move) not in self._tried:
                after = outlook.after(move)
                is_new = not after.certain or appearance(after.position) not in self._shown
                if is_new or move == DEAL:
                    yield move, after

    def _make(self, move: Move) -> None:
        position = self.position
        looks = {appearance(position.apply(each)) for each in position.legal_moves()} - self._shown
        # The same cards in other piles, such as an ace on any of four foundations, are no choice.
        self.choices += len({self._layout(look) for look in looks}) > 1
        self._tried.add((appearance(position), move))
        self._game.play(move)
        self.moves.append(move)
        self._shown.add(appearance(self.position))

    def _layout(self, look: Appearance) -> object:
        groups = (pile.group for pile in self.position.rules.piles)
        return tuple(sorted(zip(groups, look[0], strict=True))), look[1]


def play(position: Position, player: str, stop: Stop) -> SlowGame:
    game = SlowGame(position)
    if player == "expert":  # its hints come to an end by themselves
        return game.play(lambda _: game.expertly(stop), MOST_MOVES, stop)
    if player == "casual":
        return game.play(game.casually, CASUAL.patience, stop)
    return game.play(game.at_random, RANDOM.patience, stop)
