"""Piles and cards that the rules cannot tell apart."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import is_dataclass
from typing import Any

from kabale.kernel.analysis.stock import piles_named
from kabale.kernel.card_rules import Relation
from kabale.kernel.ir.conditions import CardAtBase, CardIn, Count, Test, Worth
from kabale.kernel.ir.steps import SetBase, Step
from kabale.kernel.ir.tables import Accept, Landing, Lift, Tables
from kabale.native.instructions import parts, rule_fields, rules_of_play

_PILE_FIELDS = frozenset(
    "pile piles source sources target targets cells spaces discard covered_by".split()
)
_LABELS = frozenset({"name", "prefix", "role", "group"})


def firsts(keys: Iterable[Hashable]) -> tuple[int, ...]:
    """For each key, the place of the first that equals it."""
    places: dict[Hashable, int] = {}
    return tuple(places.setdefault(key, at) for at, key in enumerate(keys))


def like_piles(tables: Tables, *, with_deals: bool = True) -> tuple[int, ...]:
    """For each pile, the first one with which it can change places without changing the game.

    Two piles are alike when their own rules are, and every other rule names both or neither.
    """
    reader = _Shapes(tables)
    shapes = [reader.shape(pile, at) for at, pile in enumerate(tables.piles)]
    reader.shape((tables.win, tables.after_move, tables.deals if with_deals else ()), None)
    named = list(reader.named)
    return firsts((shape, *(at in piles for piles in named)) for at, shape in enumerate(shapes))


class _Shapes:
    """Rules with a pile's own name taken out, and every set of piles that they name."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.named: set[frozenset[int]] = set()

    def shape(self, part: Any, own: int | None) -> Hashable:
        if isinstance(part, tuple):
            return tuple(self.shape(each, own) for each in part)
        if isinstance(part, Count):
            return part.least, part.most, self._counted(part.tests, own)
        if not is_dataclass(part) or isinstance(part, Relation):
            return part
        names = [name for name in rule_fields(part) if name not in _LABELS]
        return type(part).__name__, *(self._field(part, name, own) for name in names)

    def _field(self, part: object, name: str, own: int | None) -> Hashable:
        value = getattr(part, name)
        if name not in _PILE_FIELDS or value is None:
            return self.shape(value, own)
        if isinstance(part, Accept) and name == "discard" and part.landing is not Landing.PAIR:
            return None
        piles = [value] if isinstance(value, int) else list(value)
        if isinstance(part, Step):  # a step takes its piles in order
            return tuple(self._set([pile], own) for pile in piles)
        if isinstance(part, Accept | Lift) and name != "discard" and own is not None:
            # No pile moves cards to itself, so it may as well count with its group.
            group, others = self.tables.piles[own].group, set(piles) - {own}
            is_among = any(self.tables.piles[at].group == group for at in others)
            piles = [*others, own] if is_among else [*others]
        return self._set(piles, own)

    def _set(self, piles: Sequence[int], own: int | None) -> Hashable:
        if list(piles) == [own]:
            return "self"
        distinct = frozenset(piles)
        self.named |= {distinct} if len(distinct) == len(piles) else {frozenset({p}) for p in piles}
        return tuple(sorted(piles))

    def _counted(self, tests: Sequence[Test], own: int | None) -> Hashable:
        """One question that is asked of several piles names them as a set."""
        asked_of: defaultdict[Hashable, list[int]] = defaultdict(list)
        others = []
        for test in tests:
            piles = {pile for each in test.walk() for pile in piles_named(each) if pile >= 0}
            if len(piles) == 1:
                asked_of[self.shape(test, *piles)] += piles
            else:
                others.append(self.shape(test, own))
        asked = [(shape, self._set(piles, own)) for shape, piles in asked_of.items()]
        return frozenset(Counter(asked + others).items())


def like_cards(tables: Tables) -> tuple[int, ...]:
    """For each kind of card, the first kind that every rule treats the same."""
    masks: set[int] = set()
    relations: set[Relation] = set()
    worths: set[tuple[int, ...]] = set()
    reads_rank = False
    for part in parts(rules_of_play(tables)):
        if isinstance(part, CardIn | CardAtBase):
            masks.update([part.mask] if isinstance(part, CardIn) else part.masks)
        elif isinstance(part, Relation):
            relations.add(part)
            masks.update(part.rows)
        elif isinstance(part, Worth):
            worths.add(part.values)
        reads_rank |= isinstance(part, SetBase)
    return firsts(
        (
            card.rank if reads_rank else None,
            *(relation.rows[kind] for relation in relations),
            *(values[kind] for values in worths),
            *(mask >> kind & 1 for mask in masks),
        )
        for kind, card in enumerate(tables.deck.cards)
    )
