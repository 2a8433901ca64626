"""Laying out a position for an engine that keeps each suit on a foundation of its own."""

from __future__ import annotations

from contextlib import suppress

from kabale.conformance.engines.likeness import families
from kabale.conformance.engines.remote import Breach, Remote
from kabale.conformance.mappings import Table
from kabale.conformance.positions import foundations_of
from kabale.kernel.errors import PositionError
from kabale.kernel.internal import tables_of
from kabale.kernel.moves import Move
from kabale.kernel.rules import Rules


class Seating:
    """Where the engine puts the first card of each suit, which it is asked by playing them."""

    def __init__(self, rules: Rules, remote: Remote) -> None:
        self._rules = rules
        self._seats: list[tuple[list[str], dict[object, list[str]]]] = []
        homes = foundations_of(rules)
        for family in families(tables_of(rules)):
            if family[1:] and family[0] in homes:
                with suppress(Breach):  # the games that follow will report it
                    seats = self._learn(remote, family)
                    if len({*map(tuple, seats.values())}) > 1:
                        self._seats.append((family, seats))

    def arrange(self, table: Table) -> Table:
        """The same position, with each foundation where the engine would have it."""
        for family, seats in self._seats:
            placed: Table = {}
            waiting = [name for name in family if table.get(name)]
            for name in sorted(waiting, key=lambda n: n not in self._seats_of(table[n], seats)):
                wanted = self._seats_of(table[name], seats)
                choices = [name] * (name in wanted) + wanted + family
                placed[next(each for each in choices if each not in placed)] = table[name]
            table = table | dict.fromkeys(family, "") | placed
        return table

    def _seats_of(self, cards: str, seats: dict[object, list[str]]) -> list[str]:
        try:
            return seats.get(self._rules.deck.card(cards.split()[0].strip("<>")).suit, [])
        except PositionError:
            return []

    def _learn(self, remote: Remote, family: list[str]) -> dict[object, list[str]]:
        rules, seats = self._rules, dict[object, list[str]]()
        givers = [pile.name for pile in tables_of(rules).piles if pile.lifts]
        source = next((name for name in givers if name not in family), None)
        for card in dict.fromkeys(rules.deck.pack()) if source else ():
            position = rules.position({str(source): card.code}, partial=True)
            if card.suit in seats or Move(str(source), family[0]) not in position.legal_moves():
                continue
            landed = set()
            for target in family:
                is_laid = remote.new(position=position.to_dict(), partial=True)["ok"]
                if is_laid and remote.play(f"{source}-{target}") is None:
                    landed |= set(filter(remote.state().table.get, family))
            seats[card.suit] = [name for name in family if name in landed]
        return seats
