"""The players on the kernel, for a game with Python words or a machine with no Numba."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from kabale.advice import limits
from kabale.advice.core.asked import RATING
from kabale.advice.core.players import credit_for, rating_of
from kabale.game import Game
from kabale.game.hints import Hinter
from kabale.game.internal import history_of
from kabale.game.outlook import Appearance, Outlook, appearance, distance
from kabale.game.planning import Stop, look_ahead, waits_for_spaces
from kabale.game.search import Line, Node, Search
from kabale.kernel import Move, Position
from kabale.kernel.internal import counters_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.moves import DEAL
from kabale.kernel.shuffle import SplitMix64
from kabale.solver.solving import solve

_RATED_GAMES, _RATING_STATES = 6, 2000


class SlowGame:
    """A game under way, and the tables and moves that it has shown."""

    def __init__(self, start: Position, stop: Stop, salt: int = 0) -> None:
        self._game, self._stop = Game(start.rules, position=start), stop
        self._shown = {appearance(start)}
        self._tried: set[tuple[Appearance, Move]] = set()
        self._generator = SplitMix64(salt)
        self.moves: list[Move] = []
        self.choices = 0

    @property
    def position(self) -> Position:
        return self._game.position

    def play(self, plan: Callable[[Outlook], Line], patience: int) -> SlowGame:
        """Follow plan after plan. Patience is renewed by a new card, or by the best table yet."""
        best: tuple[float, ...] = (-float("inf"),) * 3
        idle = 0
        while not self.position.is_won() and len(self.moves) < limits.MOST_MOVES:
            now, seed = history_of(self._game)[-1], counters_of(self.position)[SEED]
            reached = self.position.score() or 0, -distance(self.position), now.seen.bit_count()
            best, before = tuple(map(max, best, reached)), best
            idle = idle if best == before else 0
            line = plan(Outlook.of(now)) if idle < patience and not self._stop() else ()
            for move in line[: limits.MOST_MOVES - len(self.moves)]:
                if move not in self.position.legal_moves():  # a rule has read an unseen card
                    return self
                self._make(move)
            if not line:
                break
            has_shuffled = counters_of(self.position)[SEED] != seed
            idle += limits.SHUFFLE_IMPATIENCE if has_shuffled else line[0] != DEAL
        return self

    def at_random(self, outlook: Outlook) -> Line:
        moves = list(self._fresh(outlook))
        return (moves[self._generator.below(len(moves))],) if moves else ()

    def casually(self, outlook: Outlook, noise: int = 0) -> Line:
        """Take any gain that is in sight; or else deal; or else make the least bad move."""

        def error(node: Node) -> int | None:
            (move,), before = node.moves, (node.parent or node).outlook
            if move == DEAL or not self._is_fresh(before, move, node.outlook):
                return None
            return self._generator.below(noise) - noise // 2 if noise else 0

        search, work = Search(outlook, like_piles=True), (limits.CASUAL_TRIES,) * 2
        filling = limits.FILLING * waits_for_spaces(outlook.position)
        sight = look_ahead(search, outlook, work, limits.CASUAL_DEPTH, None, filling, error)
        return (DEAL,) if sight.gain <= 0 and DEAL in self._fresh(outlook) else sight.best

    def expertly(self, outlook: Outlook) -> Line:
        move = Hinter(history_of(self._game), self._stop).planned_move()
        return (move,) if move else ()

    def _fresh(self, outlook: Outlook) -> Iterator[Move]:
        legal = outlook.position.legal_moves()
        return (move for move in legal if self._is_fresh(outlook, move, outlook.after(move)))

    def _is_fresh(self, before: Outlook, move: Move, after: Outlook) -> bool:
        if after.certain and move != DEAL:
            return appearance(after.position) not in self._shown
        return (appearance(before.position), move) not in self._tried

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


def play(position: Position, player: str, stop: Stop, salt: int = 0) -> SlowGame:
    game = SlowGame(position, stop, salt)
    if player == "expert":  # its hints come to an end by themselves
        return game.play(game.expertly, limits.MOST_MOVES)
    if player == "casual":
        noise = limits.WHIM if salt else 0
        return game.play(partial(game.casually, noise=noise), limits.PATIENCE)
    return game.play(game.at_random, limits.RANDOM_PATIENCE)


def rate(position: Position, stop: Stop) -> int:
    """As the core rates a deal, from fewer states and games."""
    result, credit = solve(position, states=_RATING_STATES, stop=stop), 0
    if result.verdict == "unwinnable":
        return RATING
    for salt in range(_RATED_GAMES):
        game = SlowGame(position, stop, salt)
        end = game.play(partial(game.casually, noise=limits.CARELESSNESS), limits.PATIENCE).position
        credit += credit_for(0 if end.is_won() else max(distance(end), 1), distance(position))
    return rating_of(result.states, _RATING_STATES, credit // _RATED_GAMES)
