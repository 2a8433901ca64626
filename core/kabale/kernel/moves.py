"""Moves and their notation."""

from __future__ import annotations

import re
from typing import NamedTuple

from kabale.kernel.errors import IllegalMove, listing, quote, suggestion
from kabale.kernel.ir.tables import Tables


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
        """The piles that give cards, or the one that an action is made on."""
        return tuple(self.source.split("+")) if self.source else ()

    def __str__(self) -> str:
        source, target, size = self
        if not source:
            return target or "deal"
        if size == 0:
            return f"{target}:{source}"
        return f"{source}-{target}" + ("" if size == 1 else f"x{size}" if size > 0 else f"@{-size}")


DEAL = Move("", "", 0)

SIZED_TARGET = re.compile(r"(.+?) ?[x×] ?([0-9]{1,6})")
_DEEP_TARGET = re.compile(r"(.+?) ?@ ?([0-9]{1,6})")


def action_move(name: str, pile: str = "") -> Move:
    return DEAL if (name, pile) == ("deal", "") else Move(pile, name, 0)


def read_move(tables: Tables, move: Move | str) -> list[Move]:
    """The moves that a text could mean, in order: several when its target is a bare prefix."""
    if not isinstance(move, Move | str):
        raise IllegalMove(f"{quote(move)} is not a move")
    text = str(move)
    source, dash, target = (part.strip() for part in text.casefold().partition("-"))
    if not dash and (action := _read_action(tables, source, text)):
        return [action]
    if not source or not target:
        raise IllegalMove(f"{quote(text)} is not a move; write {_examples(tables)}", text)
    size = 1
    if not _targets(tables, target):
        if sized := SIZED_TARGET.fullmatch(target):
            target, size = sized[1], int(sized[2])
        elif deep := _DEEP_TARGET.fullmatch(target):
            target, size = deep[1], 1 if int(deep[2]) == 1 else -int(deep[2])
    sources = [name.strip() for name in source.split("+")]
    for name in sources:
        _check_pile(tables, name, name in tables.index, text)
    _check_pile(tables, target, bool(targets := _targets(tables, target)), text)
    if size == 0:
        raise IllegalMove("a move takes at least one card", text)
    if sources[1:] and (size != 1 or len(set(sources)) < len(sources)):
        raise IllegalMove("a set has the top card of each of its piles, once", text)
    source = "+".join(sorted(sources, key=tables.index.__getitem__))
    return [Move(source, name, size) for name in targets]


def is_readable(tables: Tables, move: Move | str) -> bool:
    """Whether the game has the piles and the action that a move names."""
    try:
        read_move(tables, move)
    except IllegalMove:
        return False
    return True


def _read_action(tables: Tables, words: str, text: str) -> Move | None:
    name, colon, pile = (part.strip() for part in words.partition(":"))
    if name != "deal" and all(action.name != name for action in tables.actions):
        return None
    if colon:
        _check_pile(tables, pile, pile in tables.index, text)
    return action_move(name, pile)


def _examples(tables: Tables) -> str:
    actions = {
        action.name: action_move(action.name, "" if at is None else tables.piles[at].name)
        for action in reversed(tables.actions)
        for at in [action.pile]
    }
    others = [str(move) for move in reversed(actions.values()) if move != DEAL]
    return listing(["t1-t3", "t1-t3x2", *["t1+t2-f1"] * bool(tables.sets), *others, "deal"], "or")


def _targets(tables: Tables, name: str) -> list[str]:
    if name in tables.index:
        return [name]
    return [pile.name for pile in tables.piles if pile.prefix == name]


def _check_pile(tables: Tables, name: str, is_known: bool, text: str) -> None:
    if not is_known:
        raise IllegalMove(f"there is no pile {quote(name)}{_piles_hint(tables, name)}", text)


def _piles_hint(tables: Tables, name: str) -> str:
    if alike := [pile.name for pile in tables.piles if pile.prefix == name.rstrip("0123456789")]:
        return f"; this game has {alike[0]}" + (f" to {alike[-1]}" if alike[1:] else "")
    return suggestion(name, tables.index)
