"""The legal moves as the page needs them, so that it never has to read a move's text."""

from __future__ import annotations

from typing import Any

from kabale.kernel import Move, Position, Rules
from kabale.kernel.errors import listing
from kabale.kernel.internal import outline
from kabale.web.scene import faces_of, titles_of


class Choices:
    """Describes the moves of one rule set.

    A choice has the `move` to send back, the `way` that it is made, and a `label`. It picks up the
    `cards` with these ids, the lowest first, and lands on the pile `target`. They come from the
    pile `source`, unless they are a `set`. An `action` picks up none: a press on its `target` makes
    it, or a button if it has none. An action that `repeats` is one that players make many times in
    a row, so a double click makes it twice.
    """

    def __init__(self, rules: Rules) -> None:
        self._titles = titles_of(rules)
        self._names = {code: face["name"] for code, face in faces_of(rules).items()}
        self._homes = {pile.name for pile in rules.piles if pile.role == "foundations"}

    def describe(self, position: Position, view: dict[str, Any]) -> list[dict[str, Any]]:
        """Every legal move. `view` is the position's `Game.view()`."""
        return [self._choice(position, move, view) for move in position.legal_moves()]

    def _choice(self, position: Position, move: Move, view: dict[str, Any]) -> dict[str, Any]:
        way, grips, target, label, rule = outline(position, move)
        piles = view["piles"]
        cards = [card for pile, at, size in grips for card in piles[pile][at : at + size]]
        choice = {
            "move": str(move),
            "way": way,
            "cards": [card["id"] for card in cards],
            "source": None if way in ("action", "set") else move.source,
            "target": target,
        }
        if way == "action" or target is None:
            is_redeal = rule == "stock.passes"
            repeats = rule == "stock.draw" or (is_redeal and view["redeals_left"] is None)
            label = "Deal from the stock" if rule == "stock.draw" else label
            return choice | {"label": label, "repeats": repeats}
        onto = piles[target][-1:]
        is_named = onto and onto[0]["card"] and target not in self._homes and way != "set"
        place = self._name(onto[0]) if is_named else self._titles[target]
        played = listing([self._name(card) for card in (cards if way == "set" else cards[:1])])
        return choice | {"label": f"Play {played} to {place}"}

    def _name(self, card: dict[str, Any]) -> str:
        return f"the {self._names[card['card']]}" if card["card"] else "a face-down card"
