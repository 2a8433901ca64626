"""How many picks of cards a set or a choice could offer, and when it can offer none."""

from __future__ import annotations

from collections import Counter

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import declared, piles_of
from kabale.kernel.analysis.passing import may_pass
from kabale.kernel.ir.chosen import ChosenFrom
from kabale.kernel.ir.conditions import ALWAYS, Test
from kabale.kernel.ir.logic import all_of, conjuncts
from kabale.kernel.ir.operands import CHOSEN, parts
from kabale.kernel.ir.tables import Collect, Tables
from kabale.kernel.marks import marks_change, with_kin

_ENOUGH = 10**9  # far past any limit, so there is no need to count on


def choices_by_size(tables: Tables, way: Collect) -> list[int]:
    """For each number of cards, from 1, how many choices could have to be tried in one position.

    A choice is tried only while it can still grow into a set: its cards are alike, and their
    values do not pass the highest total. The worst table has the cards of the lowest values.
    """
    allowed = with_kin(tables.deck, may_pass(way.cards.test))
    cards = [card for card in tables.deck._pack if allowed >> card & 1]
    values = sorted(way.values[card] for card in cards)[: len(way.slots)]
    room = max(way.totals, default=0)
    counts = _subsets(values, way.most, room)
    if way.alike and not marks_change(tables.deck):
        rows = way.alike.rows
        kin = max(
            (_like(rows[card], cards) - _like(rows[card], [card]) for card in {*cards}), default=0
        )
        # Each choice is a first card, and others from among those that are like it.
        rest = [1, *_subsets(values[:kin], way.most - 1, room)]
        counts = [min(count, len(values) * more) for count, more in zip(counts, rest, strict=False)]
    return counts


@fact
def whatever_is_chosen(tables: Tables) -> dict[int, Test]:
    """By the id of each choice, the part of its `when` that asks about no card, as of a phase."""
    return {id(way): _part_of_when(way, asks_cards=False) for way in tables.choices}


@fact
def asked_of_each_pick(tables: Tables) -> dict[int, Test]:
    """The rest of that `when`, for the choices that have any."""
    tests = {id(way): _part_of_when(way, asks_cards=True) for way in tables.choices}
    return {key: test for key, test in tests.items() if test != ALWAYS}


def _part_of_when(way: Collect, asks_cards: bool) -> Test:
    tests = (part for each in way.when for part in conjuncts(each.test))
    return all_of(*(test for test in tests if _asks_cards(test) == asks_cards))


def _asks_cards(test: Test) -> bool:
    is_read = any(CHOSEN in piles_of(effect) for effect in declared(test))
    return is_read or any(isinstance(part, ChosenFrom) for part in parts(test))


def _like(row: int, cards: list[int]) -> int:
    return sum(row >> card & 1 for card in cards)


def _subsets(values: list[int], most: int, room: int) -> list[int]:
    ways: list[Counter[int]] = [Counter({0: 1})]  # for each size, how many have each total
    for value in values:
        ways += [Counter()] * (len(ways) <= most and bool(ways[-1]))
        for size in range(len(ways) - 1, 0, -1):
            for total, count in ways[size - 1].items():
                if total + value <= room:
                    ways[size][total + value] += count
        if sum(each.total() for each in ways) > _ENOUGH:
            break
    return [each.total() for each in ways[1:] if each]
