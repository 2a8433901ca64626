"""All that an instruction may ask of the engine that runs it. `kernel/play/` provides it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from kabale.kernel.ir.effects import Face
from kabale.kernel.ir.plugged import Plugged

Stack = tuple[int, ...]  # the cards of a pile, bottom first


class Scene(Protocol):
    """A position and the move at hand, as a test sees them."""

    @property
    def counters(self) -> Sequence[int]: ...

    @property
    def size(self) -> int:
        """The size of the move at hand, as in `Move`, or the number of cards in a set."""

    @property
    def givers(self) -> Sequence[int]:
        """The pile of each chosen card. It may be asked only in a choice."""

    def pile_at(self, pile: int) -> int:
        """The pile itself, or the one that `SOURCE`, `TARGET` or `CHOSEN` stands for."""

    def stack(self, pile: int) -> Stack: ...

    def can_play(self, source: int, target: int) -> bool:
        """Whether the top card of the source may legally move to the target."""

    def ask(self, call: Plugged) -> bool: ...


class Stage(Scene, Protocol):
    """A scene that steps can change. Places in a pile count from 0 at the bottom."""

    stacks: list[Stack]
    card: int  # the lead card of the move at hand, or `NO_CARD`
    changed: int  # it grows whenever a card moves or turns, or a counter changes

    def run(self, steps: tuple[Any, ...]) -> None: ...

    def is_blocked(self, pile: int) -> bool: ...

    def shift(self, source: int, at: int, size: int, target: int, to: int) -> None: ...

    def deal_off(self, source: int, target: int, most: int, face: Face) -> int:
        """Move top cards to another pile one by one, and say how many there were."""

    def offer(self, source: int, target: int, cards: Stack) -> bool:
        """Play the source's top cards, which look like these, if the target takes them."""

    def turn(self, pile: int, at: int, face_up: bool) -> None: ...

    def recast(self, pile: int, at: int, kind: int) -> None:
        """Make a card another kind. It keeps its face, and `changed` is left to the caller."""

    def shuffle(self, pile: int) -> None: ...

    def reorder(self, pile: int, order: tuple[int, ...]) -> None:
        """Place i gets the card that was at `order[i]`."""

    def set_counter(self, counter: int, value: int) -> None:
        """The value is brought within the counter's range."""

    def do(self, call: Plugged) -> None: ...
