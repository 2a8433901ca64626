"""Advice that uses only what the player has seen, and that never goes round in a circle.

A hint passes the loop guard, or raises the position's worth, or turns the stock toward a move
that does both. A circle needs a step that loses worth, so there can be none.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from numbers import Real

from kabale.game.guard import LoopGuard
from kabale.game.history import Entry
from kabale.game.measures import distance, distance_to_deal
from kabale.game.outlook import Outlook
from kabale.game.planning import MOVE_COST, WIN, Planner
from kabale.kernel import Move, PluginError, Position
from kabale.kernel.internal import adviser_of, stacks_of, tables_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.moves import DEAL

_EFFORT = 12_000
_OPEN_EFFORT = 45_000  # with every card known, a whole win is often within reach
_LAST_EFFORT = 150_000  # before giving up
_MOST_DEALS = 300


class Hinter:
    """Advice about the present position of a game."""

    def __init__(self, history: Sequence[Entry]) -> None:
        self._history = history
        self._guard = LoopGuard(history)
        self._outlook = self._guard.outlook
        self._position = self._outlook.position
        self._shuffles = tables_of(self._position.rules).counters[SEED].shown
        self._worth = self._guard.worth(self._position)

    def hint(self) -> Move | None:
        adviser = adviser_of(self._position.rules)
        if adviser is None:
            return self._general_hint()
        ratings = {move: self._rating(adviser, move) for move in self._guard.fresh_moves()}
        if good := [move for move, rating in ratings.items() if rating > 0]:
            return max(good, key=ratings.__getitem__)
        general = self._general_hint()
        return general if general is not None and self._rating(adviser, general) > 0 else None

    def best_of(self, moves: Sequence[Move]) -> Move:
        """Home first; then a place where the cards have not just been, and where they lie best."""
        tables = tables_of(self._position.rules)

        def merit(move: Move) -> tuple[bool, bool, bool, float]:
            role = tables.piles[tables.index[move.target]].role
            after = self._position.apply(move)
            is_new = self._guard.is_new(after)
            return role == "foundations", is_new, role == "tableau", self._guard.worth(after)

        return max(moves, key=merit)

    def _rating(self, adviser: Plugged, move: Move) -> float:
        rating = adviser(self._position, move)
        if not isinstance(rating, Real):
            raise PluginError(f"the adviser {adviser.name} returned no number")
        return float(rating)

    def _general_hint(self) -> Move | None:
        spent = self._spent_on_dealing()
        planner = Planner(self._guard, spent)
        if self._has_cards_to_come():
            move = planner.search(_EFFORT)
        else:
            move = planner.way_on(_OPEN_EFFORT) or planner.way_on(_LAST_EFFORT) or planner.search(0)
        if move:
            return move
        gain = self._sure_gain()
        if gain and distance(self._position.apply(gain)) < distance(self._position):
            return gain
        return (
            self._useful_deal()
            or self._way_to_deal()
            or (None if spent else gain)
            or planner.search(_LAST_EFFORT)
            or self._gamble()
        )

    def _has_cards_to_come(self) -> bool:
        stock = tables_of(self._position.rules).stock
        has_stock = stock is not None and bool(stacks_of(self._position)[stock])
        can_deal = has_stock or DEAL in self._position.legal_moves()
        return can_deal or any(map(any, self._outlook.unseen))

    def _spent_on_dealing(self) -> int:
        """The worth that the last moves gave up to allow a deal. Taking it back is no gain."""
        best = self._worth
        for now, before in pairwise(entry.position for entry in reversed(self._history)):
            if distance_to_deal(now) >= distance_to_deal(before):
                break
            best = max(best, self._guard.worth(before))
        return best - self._worth

    def _gain(self, outlook: Outlook) -> int:
        if outlook.certain and outlook.position.is_lost():
            return -WIN
        won = outlook.certain and outlook.position.is_won()
        return WIN if won else self._guard.worth(outlook.position) - self._worth

    def _sure_gain(self) -> Move | None:
        """A move that improves the table, even if the player has been there before."""
        afters = {move: self._outlook.after(move) for move in _card_moves(self._position)}
        gains = {move: self._gain(after) for move, after in afters.items() if after.certain}
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best is not None and gains[best] > 0 else None

    def _gamble(self) -> Move | None:
        """The least costly move that shows an unseen card or comes nearer to the win."""
        gap = distance(self._position)
        fresh = (move for move in self._guard.fresh_moves() if not move.is_deal)
        afters = {move: self._outlook.after(move) for move in fresh}
        gains = {
            move: self._gain(after)
            for move, after in afters.items()
            if not after.position.is_lost()
            and (distance(after.position) < gap or not (after.certain or self._shuffles))
        }
        return max(gains, key=gains.__getitem__, default=None)

    def _useful_deal(self) -> Move | None:
        """`deal`, if dealing on shows an unseen card or brings a good move within reach."""
        if DEAL not in self._position.legal_moves():
            return None
        fresh = self._guard.is_fresh(DEAL)
        outlook, reached = self._outlook, {self._outlook}
        while DEAL in outlook.position.legal_moves() and len(reached) < _MOST_DEALS:
            outlook = outlook.after(DEAL)
            if not outlook.certain:
                return DEAL if fresh or not self._shuffles else None
            gain = self._gain(outlook)
            if outlook in reached or (gain < 0 and not fresh):
                return None
            reached.add(outlook)
            # A deal that changes how the cards lie is a new start, with no reward yet in sight.
            if gain or self._has_good_move(outlook):
                return DEAL
        return None

    def _has_good_move(self, outlook: Outlook) -> bool:
        afters = map(outlook.after, _card_moves(outlook.position))
        return any(self._gain(a) > MOVE_COST and self._guard.is_new(a.position) for a in afters)

    def _way_to_deal(self) -> Move | None:
        """Where the stock waits for spaces to be filled, only a worse table leads on."""
        position, stock = self._position, tables_of(self._position.rules).stock
        if stock is None or not stacks_of(position)[stock] or DEAL in position.legal_moves():
            return None
        gap = distance_to_deal(position)
        afters = {move: position.apply(move) for move in self._guard.fresh_moves()}
        nearer = [move for move, after in afters.items() if distance_to_deal(after) < gap]
        return max(nearer, key=lambda move: self._guard.worth(afters[move]), default=None)


def _card_moves(position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if not move.is_deal]
