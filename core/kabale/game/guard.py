"""The loop guard, which every kind of hint obeys."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from kabale.game.history import Entry, is_redeal
from kabale.game.measures import Appraiser
from kabale.game.outlook import Outlook, appearance
from kabale.kernel import Move, Position
from kabale.kernel.internal import tables_of
from kabale.kernel.moves import DEAL

_PATIENCE = 3  # redeals in which the cards must come to lie better


class LoopGuard:
    """Knows which moves lead somewhere new. Any play made of such moves comes to an end."""

    def __init__(self, history: Sequence[Entry]) -> None:
        self.outlook = Outlook.of(history[-1])
        self.appraiser = Appraiser(history[0].position)
        self.worth = self.appraiser.worth
        self._history = history
        looks = [appearance(entry.position) for entry in history]
        self.shown = set(looks)
        followed = zip(looks, history[1:], strict=False)
        self._tried = {entry.move for look, entry in followed if look == looks[-1]}

    def is_new(self, position: Position) -> bool:
        """Whether the table has never looked like this in the game."""
        return appearance(position) not in self.shown

    def fresh_moves(self) -> list[Move]:
        return list(filter(self.is_fresh, self.outlook.position.legal_moves()))

    def is_fresh(self, move: Move) -> bool:
        if move in self._tried or (move.is_deal and not self._may_redeal()):
            return False
        after = self.outlook.after(move)
        return not after.certain or self.is_new(after.position)

    def _may_redeal(self) -> bool:
        """Endless redeals can shuffle for ever without repeating a table."""
        position = self.outlook.position
        if tables_of(position.rules).passes is not None or not is_redeal(position):
            return True
        ends = [before.position for before, entry in pairwise(self._history) if entry.redeal]
        if len(ends) >= _PATIENCE and self.worth(position) <= self.worth(ends[-_PATIENCE]):
            return False
        return not self._pass_played_nothing()

    def _pass_played_nothing(self) -> bool:
        for entry in reversed(self._history[1:]):
            if entry.redeal or entry.move != DEAL:
                return entry.redeal
        return len(self._history) > 1
