"""The legal moves as the page needs them, so that it never has to read a move's text."""

from __future__ import annotations

from typing import Any

from kabale.kernel import Move, Rules
from kabale.web.scene import faces_of, titles_of


class Choices:
    """Describes the moves of one rule set.

    A choice has the `move` to send back and a `label`. It picks up the `cards` with these ids
    from the pile `source`, the lowest first, and lands on the pile `target`. One that picks up no
    cards is an action, and a press on its `target` makes it. An action that `repeats` is one that
    players make many times in a row, so a double click makes it twice.
    """

    def __init__(self, rules: Rules) -> None:
        self._titles = titles_of(rules)
        self._names = {code: face["name"] for code, face in faces_of(rules).items()}
        self._homes = {pile.name for pile in rules.piles if pile.role == "foundations"}
        self._stock = next((pile.name for pile in rules.piles if pile.role == "stock"), None)

    def describe(self, move: Move, view: dict[str, Any]) -> dict[str, Any]:
        """`view` is the `Game.view()` of a position in which the move is legal."""
        if move.is_deal:
            is_redeal = view["stock_action"] == "redeal"
            return {
                "move": str(move),
                "label": "Redeal" if is_redeal else "Deal from the stock",
                "cards": [],
                "source": None,
                "target": self._stock,
                "repeats": not is_redeal or view["redeals_left"] is None,
            }
        cards, onto = view["piles"][move.source][-move.size :], view["piles"][move.target][-1:]
        is_named = onto and onto[0]["card"] and move.target not in self._homes
        place = self._name(onto[0]) if is_named else self._titles[move.target]
        return {
            "move": str(move),
            "label": f"Play {self._name(cards[0])} to {place}",
            "cards": [card["id"] for card in cards],
            "source": move.source,
            "target": move.target,
        }

    def _name(self, card: dict[str, Any]) -> str:
        return f"the {self._names[card['card']]}" if card["card"] else "a face-down card"
