"""Advice that uses only what the player has seen, and that never goes round in a circle.

Following it must end. A hint either raises the position's worth, or leads to a table that the
game has not shown before, or turns the stock toward such a move.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from numbers import Real

from kabale.game.history import Moment, is_redeal
from kabale.game.measures import worth
from kabale.game.outlook import Outlook, appearance
from kabale.kernel import Move, PluginError, Position
from kabale.kernel.moves import DEAL

_LONGEST_PLAN = 6
_MOST_POSITIONS = 1500
_MOST_DEALS = 300
_PATIENCE = 3  # redeals in which the cards must come to lie better


class Counsel:
    """Advice about the last moment of a game."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        self._moments = moments
        self._outlook = Outlook.of(moments[-1])
        self._position = self._outlook.position
        looks = [appearance(moment.position) for moment in moments]
        self._shown = set(looks)
        self._tried = {
            moment.move
            for look, moment in zip(looks, moments[1:], strict=False)
            if look == looks[-1]
        }

    def fresh_moves(self) -> list[Move]:
        """The loop guard: legal moves such that any play made of them comes to an end."""
        return [move for move in self._position.legal_moves() if self._is_fresh(move)]

    def hint(self) -> Move | None:
        if self._moments[-1].position.is_won():
            return None
        if self._position.rules._adviser is None:
            return self._general_hint()
        ratings = {move: self._rating(move) for move in self.fresh_moves()}
        best = max(ratings, key=ratings.__getitem__, default=None)
        if best is not None and ratings[best] > 0:
            return best
        general = self._general_hint()
        return general if general is not None and self._rating(general) > 0 else None

    def best_of(self, moves: Sequence[Move]) -> Move:
        """The move that leaves the cards lying best. Asked again, it offers another place."""

        def merit(move: Move) -> tuple[bool, bool, int]:
            after = self._position.apply(move)
            gain = worth(after) - worth(self._position)
            return gain > 0, gain > 0 or appearance(after) not in self._shown, gain

        return max(moves, key=merit)

    def _rating(self, move: Move) -> float:
        adviser = self._position.rules._adviser
        assert adviser is not None
        rating = adviser(self._position, move)
        if not isinstance(rating, Real):
            raise PluginError(f"the adviser {adviser.name} returned no number")
        return float(rating)

    def _is_fresh(self, move: Move) -> bool:
        if move in self._tried or (move.is_deal and not self._redeals_still_help()):
            return False
        after = self._outlook.after(move)
        return not after.certain or appearance(after.position) not in self._shown

    def _redeals_still_help(self) -> bool:
        """Endless redeals can shuffle for ever without repeating a table."""
        if self._position.rules._tables.passes is not None or not is_redeal(self._position):
            return True
        ends = [before for before, moment in pairwise(self._moments) if moment.redeal]
        if len(ends) >= _PATIENCE and worth(self._position) <= worth(ends[-_PATIENCE].position):
            return False
        for moment in reversed(self._moments):
            if moment.move != DEAL or moment.redeal:
                return not moment.redeal
        return True

    def _general_hint(self) -> Move | None:
        move = self._plan() or self._best_gain() or self._useful_deal()
        # With a stock that waits for the spaces to be filled, only a worse table leads on.
        return move or self._way_to_deal()

    def _plan(self) -> Move | None:
        """The first move of the shortest way to a better table than any of late.

        Comparing with the present table alone would give a plan up after its first sacrifice.
        """
        bar = max(worth(moment.position) for moment in self._recent())
        for level in self._levels():
            gains = [(self._promise(outlook), first) for first, outlook in level]
            best, move = max(gains, key=lambda pair: pair[0])
            if best > bar:
                return move
        return None

    def _levels(self) -> Iterator[list[tuple[Move, Outlook]]]:
        """New tables that one move of cards reaches, then two, each with the first move."""
        fresh = [move for move in self.fresh_moves() if not move.is_deal]
        level = [(move, self._outlook.after(move)) for move in fresh]
        reached = {appearance(outlook.position) for _, outlook in level}
        budget = _MOST_POSITIONS
        for _ in range(_LONGEST_PLAN):
            if not level:
                return
            yield level
            following = (
                (first, outlook.after(move))
                for first, outlook in level
                if outlook.certain
                for move in _card_moves(outlook.position)
            )
            deeper = []
            for first, after in islice(following, budget):
                budget -= 1
                look = appearance(after.position)
                if look not in reached and look not in self._shown:
                    reached.add(look)
                    deeper.append((first, after))
            level = deeper

    def _recent(self) -> Iterator[Moment]:
        """The last moments, back to one that a plan could not have foreseen."""
        for moment in islice(reversed(self._moments), _LONGEST_PLAN):
            if moment.seen != self._moments[-1].seen:
                return
            yield moment
            if moment.move == DEAL:
                return

    def _promise(self, outlook: Outlook) -> float:
        won = outlook.certain and outlook.position.is_won()
        return float("inf") if won else worth(outlook.position)

    def _best_gain(self) -> Move | None:
        """A move that surely improves the table, even if the player has been there before."""
        gains = {}
        for move in _card_moves(self._position):
            after = self._outlook.after(move)
            if after.certain:
                gains[move] = self._promise(after)
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best is not None and gains[best] > worth(self._position) else None

    def _useful_deal(self) -> Move | None:
        """`deal`, if dealing on shows an unseen card or brings a good move within reach."""
        outlook, bar = self._outlook, worth(self._position)
        if DEAL not in self._position.legal_moves():
            return None
        fresh, reached = self._is_fresh(DEAL), {outlook}
        while DEAL in outlook.position.legal_moves() and len(reached) < _MOST_DEALS:
            before, outlook = outlook, outlook.after(DEAL)
            if not outlook.certain:
                return DEAL if fresh or _learns_for_good(before) else None
            if outlook in reached or not (fresh or worth(outlook.position) == bar):
                return None
            reached.add(outlook)
            # A pass that is used up cannot come round again, so it needs no reward in sight.
            if self._promise(outlook) > bar or (
                fresh
                and worth(outlook.position) != bar
                and (self._position.rules._tables.passes is not None)
            ):
                return DEAL
            for move in _card_moves(outlook.position):
                after = outlook.after(move)
                if self._promise(after) > bar and appearance(after.position) not in self._shown:
                    return DEAL
        return None

    def _way_to_deal(self) -> Move | None:
        position = self._position
        stock = position.rules._tables.stock
        if stock is None or not position._stacks[stock] or DEAL in position.legal_moves():
            return None
        for level in self._levels():
            ready = [pair for pair in level if DEAL in pair[1].position.legal_moves()]
            if ready:
                return max(ready, key=lambda pair: worth(pair[1].position))[0]
        return None


def _card_moves(position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if not move.is_deal]


def _learns_for_good(outlook: Outlook) -> bool:
    """Whether no shuffle can hide again the cards that dealing shows."""
    from kabale.kernel.conditions import SEED

    return not outlook.position.rules._tables.counters[SEED].shown
