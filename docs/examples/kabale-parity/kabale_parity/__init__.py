"""An example plugin: one rule set, and the two words that it needs."""

from pathlib import Path

from pydantic import PositiveInt

from kabale.kernel import Card
from kabale.plugins import Limit, Options, Relation, Word, hookimpl


def other_parity(card: Card, onto: Card) -> bool:
    if card.rank is None or onto.rank is None:  # a joker
        return False
    return (card.rank.value + onto.rank.value) % 2 == 1


class Hand(Options):
    cards: PositiveInt = 3


def handful(free_cells: int, spaces: int, *, options: Hand) -> int:
    return options.cards + spaces


@hookimpl
def kabale_words() -> list[Word]:
    return [
        Relation("other-parity", "one rank is odd and the other even", other_parity),
        Limit("handful", "{cards}, and one more for each empty column", handful, options=Hand),
    ]


@hookimpl
def kabale_rulesets() -> list[Path]:
    return [Path(__file__).parent]
