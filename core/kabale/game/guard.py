"""The loop guard, which every kind of hint obeys."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from kabale.game.history import Moment, is_redeal
from kabale.game.measures import Appraiser
from kabale.game.outlook import Outlook, appearance
from kabale.kernel import Move, Position
from kabale.kernel.moves import DEAL

_PATIENCE = 3  # redeals in which the cards must come to lie better


class LoopGuard:
    """Knows which moves lead somewhere new. Any play made of such moves comes to an end."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        self.outlook = Outlook.of(moments[-1])
        self.worth = Appraiser(moments[0].position).worth
        self._moments = moments
        looks = [appearance(moment.position) for moment in moments]
        self._shown = set(looks)
        followed = zip(looks, moments[1:], strict=False)
        self._tried = {moment.move for look, moment in followed if look == looks[-1]}

    def is_new(self, position: Position) -> bool:
        """Whether the table has never looked like this in the game."""
        return appearance(position) not in self._shown

    def fresh_moves(self) -> list[Move]:
        return [move for move in self.outlook.position.legal_moves() if self.is_fresh(move)]

    def is_fresh(self, move: Move) -> bool:
        if move in self._tried or (move.is_deal and not self._may_redeal()):
            return False
        after = self.outlook.after(move)
        return not after.certain or self.is_new(after.position)

    def _may_redeal(self) -> bool:
        """Endless redeals can shuffle for ever without repeating a table."""
        position = self.outlook.position
        if position.rules._tables.passes is not None or not is_redeal(position):
            return True
        ends = [before.position for before, moment in pairwise(self._moments) if moment.redeal]
        if len(ends) >= _PATIENCE and self.worth(position) <= self.worth(ends[-_PATIENCE]):
            return False
        return not self._pass_played_nothing()

    def _pass_played_nothing(self) -> bool:
        for moment in reversed(self._moments[1:]):
            if moment.redeal or moment.move != DEAL:
                return moment.redeal
        return len(self._moments) > 1
