"""What becomes of the cards and the counters when an edit brings other rules."""

from __future__ import annotations

from collections.abc import Iterable

from kabale.game.history import Entry
from kabale.game.tracking import Tracker
from kabale.kernel import Deck, Position, PositionError, Rules
from kabale.kernel.analysis.marked import surplus
from kabale.kernel.errors import listing, quote
from kabale.kernel.internal import (
    counters_of,
    kinds_of,
    stacks_of,
    tables_of,
    with_own_cards,
)
from kabale.kernel.ir.scene import Stack


def piles_under(position: Position, rules: Rules) -> dict[str, Stack]:
    """The position's cards as these rules number them: in their piles, and then in any others."""
    piles = dict(zip(tables_of(position.rules).index, stacks_of(position), strict=True))
    if position.rules.deck != rules.deck:
        old, kinds = position.rules.deck, kinds_of(rules.deck)
        if lacking := _surplus(rules, _codes(old, piles.values())):
            shown = ([card for card in stack if card >= 0] for stack in piles.values())
            named = _surplus(rules, _codes(old, shown))
            cards = named + ["some face-down cards"] * (len(named) < len(lacking))
            raise PositionError(
                f"the rules cannot change: the deck of {quote(rules.name)} has no place for "
                f"{listing(cards)}; remove such cards in an earlier edit"
            )
        new = [kinds.get(card.code.casefold(), 0) for card in old.cards]
        piles = {
            name: tuple(new[card] if card >= 0 else ~new[~card] for card in stack)
            for name, stack in piles.items()
        }
    return dict.fromkeys(tables_of(rules).index, ()) | piles


def counters_under(position: Position, rules: Rules) -> list[int]:
    """Counters are matched by name, and brought within their new range."""
    if with_own_cards(rules) is with_own_cards(position.rules):
        return list(counters_of(position))
    tables, old = tables_of(rules), position.to_dict()
    mapping = {name: old[name] for name in tables_of(position.rules).index if name in tables.index}
    ranks = {rank.code for rank in rules.deck.ranks}
    had = {each.name for each in tables_of(position.rules).counters if each.shown}
    for each in tables.counters:
        if each.shown and each.name in had:
            value = old[each.name]
            if isinstance(value, int) and not each.names:
                mapping[each.name] = min(max(value, each.least), each.most)
            elif value in (ranks if each.name == "base" else each.names):
                mapping[each.name] = value
    return list(counters_of(rules.position(mapping, partial=True)))


def _codes(deck: Deck, stacks: Iterable[Iterable[int]]) -> list[str]:
    return [deck.cards[max(card, ~card)].code for stack in stacks for card in stack]


def _surplus(rules: Rules, codes: Iterable[str]) -> list[str]:
    """The cards for which the deck has no place, as it lacks them or has too few."""
    kinds, cards = kinds_of(rules.deck), rules.deck.cards
    found = [(code, kinds.get(code.casefold())) for code in codes]
    extra = surplus(tables_of(rules), (kind for _, kind in found if kind is not None))
    return [code for code, kind in found if kind is None] + [cards[kind].code for kind in extra]


def refuse_strays(rules: Rules, cards: Tracker, before: Entry) -> None:
    """A card is named only if the player saw it before the edit, which now comes to nothing."""
    strays = []
    for at in range(len(rules.piles), len(cards.names)):
        lying = zip(cards.stacks[at], cards.ids[at], strict=True)
        shown = [card for card, identity in lying if card >= 0 and before.knows(identity)]
        named = " ".join(_codes(rules.deck, [shown]))
        if others := len(cards.stacks[at]) - len(shown):
            named += f"{' and ' * bool(shown)}{others} hidden card{'s' * (others > 1)}"
        strays += [f"{named} in {cards.names[at]}"] * bool(named)
    if strays:
        raise PositionError(
            f"the rules cannot change: {quote(rules.name)} has no pile for {listing(strays)}; "
            "move or remove those cards in the edit"
        )
