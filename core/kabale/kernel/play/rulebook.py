"""What the engine is given of a rule set. It never meets a `Rules` or a `Position`."""

from __future__ import annotations

from collections.abc import Callable

from kabale.kernel.errors import IllegalMove
from kabale.kernel.frozen import frozen
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.ir.scene import Stack, Stage
from kabale.kernel.ir.tables import Tables
from kabale.kernel.messages import Message
from kabale.kernel.moves import Move
from kabale.kernel.prose import Narrator, Utterance

State = tuple[tuple[Stack, ...], tuple[int, ...]]  # the piles and the counters of a position


@frozen
class Rulebook:
    """A plugin's words are written for the public values, so `Rules` calls them for the engine."""

    name: str
    tables: Tables
    labelled: Tables  # the same, with the labels on their steps
    narrator: Narrator
    ask: Callable[[Plugged, State, Move | None], bool]  # a plugin's condition
    do: Callable[[Plugged, Stage, Move | None], None]  # a plugin's effect

    def refusal(self, message: Message, move: str = "", rule: str = "") -> IllegalMove:
        return IllegalMove(Utterance(message, self.narrator), move, rule)
