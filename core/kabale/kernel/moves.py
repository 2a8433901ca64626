"""Moves, and how they are written. `play/notation.py` reads them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kabale.kernel.ir.tables import Slot, Tables


class Move(NamedTuple):
    """The top `size` cards of `source` go to `target`. `str(move)` is its notation.

    | notation   | move                      | meaning                                     |
    | ---------- | ------------------------- | ------------------------------------------- |
    | `t1-t3x2`  | `Move("t1", "t3", 2)`     | the top two cards                           |
    | `r1-t3@4`  | `Move("r1", "t3", -4)`    | the fourth card from the top, alone         |
    | `t1+t4-f1` | `Move("t1+t4", "f1", 1)`  | a set: the top card of each of those piles  |
    | `turn:t3`  | `Move("t3", "turn", 0)`   | an action on a pile                         |
    | `flee`     | `Move("", "flee", 0)`     | an action on no pile                        |
    | `deal`     | `Move("", "", 0)`         | the action that most games have             |

    An action on chosen cards gives each by its pile and its depth: `play:hand@8+hand@3` is
    `Move("hand@8+hand@3", "play", 0)`. If it is made on a pile, that comes first: `bowl:b1+p7@1`.
    """

    source: str
    target: str
    size: int = 1

    @property
    def is_deal(self) -> bool:
        """Whether it is the action `deal`."""
        return not self.source and not self.target

    @property
    def action(self) -> str | None:
        """The name of the action, such as `deal`, or None for a move of cards."""
        return None if self.size else self.target or "deal"

    @property
    def sources(self) -> tuple[str, ...]:
        """The piles that give cards, after the one that an action is made on."""
        parts = self.source.split("+") if self.source else ()
        return tuple([part.partition("@")[0] for part in parts])

    def __str__(self) -> str:
        source, target, size = self
        if not source:
            return target or "deal"
        if size == 0:
            return f"{target}:{source}"
        return f"{source}-{target}" + ("" if size == 1 else f"x{size}" if size > 0 else f"@{-size}")


DEAL = Move("", "", 0)


def action_move(name: str, pile: str = "") -> Move:
    return DEAL if (name, pile) == ("deal", "") else Move(pile, name, 0)


def choice_move(tables: Tables, name: str, pile: int | None, picks: Iterable[Slot]) -> Move:
    piles = tables.piles
    cards = [f"{piles[at].name}@{-up}" for at, up in picks]
    return Move("+".join(cards if pile is None else [piles[pile].name, *cards]), name, 0)


def choice_parts(tables: Tables, move: Move) -> tuple[int | None, tuple[Slot, ...]]:
    """The pile that a choice is made on, if any, and the places of its cards, in order."""
    parts = [part.partition("@") for part in move.source.split("+")]
    picks = sorted((tables.index[name], -int(depth)) for name, _, depth in parts if depth)
    return None if parts[0][1] else tables.index[parts[0][0]], tuple(picks)
