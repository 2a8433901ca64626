"""The core's evaluator on the kernel's positions: the same code for a pile, and the same weights.

It does without the few features that read several piles at once.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import count, repeat
from types import SimpleNamespace
from typing import Any

from kabale.advice import guide
from kabale.advice.core import features, records
from kabale.advice.core.notes import Layer, Order, Weights
from kabale.advice.weights import weights_for
from kabale.game.outlook import Outlook, distance
from kabale.kernel import Position
from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.pruning import postponed_stock
from kabale.kernel.internal import counters_of, stacks_of, tables_of
from kabale.kernel.ir.operands import BASE, PASS
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Tables

_SPAN = 1 << 12  # more than twice the kinds of any deck
_REMEMBERED = 10_000  # costs of piles
_UNMINDED = dict.fromkeys(records.Taste.__annotations__, 0)
_MOST_AMISS = 1024  # an amount may be millions short


class Appraiser:
    """`use` is a column of the table of weights: `search`, `play` or `plan`."""

    def __init__(self, tables: Tables, use: str, base: int, dealt: tuple[int, ...]) -> None:
        self.taste: Any = SimpleNamespace(**_UNMINDED | weights_for(tables, use))
        kinds, facts = len(tables.deck.cards), guide.guide_of(tables)
        self._order: Any = SimpleNamespace(**{name: [0] * kinds for name in Order.__annotations__})
        self._order.span, self._order.parents = _SPAN, facts.parents
        self._order.is_barred = facts.is_barred
        _plain(features.arrange)(self._order, facts, base, dealt)
        stock = postponed_stock(tables) if use != "search" else None
        self._piles: list[Any] = []
        for at, pile in enumerate(tables.piles):
            weights = SimpleNamespace(**dict.fromkeys(Weights.__annotations__, 0))
            goes_round = stock is not None and stock.passes is None and at == stock.waste
            role = records.STOCK if goes_round else guide.role_of(tables, at)
            _plain(features.weigh)(weights, self.taste, role)
            builds, runs = guide.orderly_rows(pile), guide.runs_worth_making(tables, at)
            runs = runs or next((lift.run for lift in pile.lifts if lift.most > 1), None)
            joins = _Links(runs.rows if runs else builds * (role == records.COLUMN))
            self._piles.append(SimpleNamespace(builds=_Links(builds), joins=joins, weights=weights))
        self._pile_cost = lru_cache(_REMEMBERED)(self._read)

    def cost(self, outlook: Outlook) -> int:
        position, unseen = outlook.position, outlook.unseen or repeat(())
        piles: int = sum(map(self._pile_cost, count(), stacks_of(position), unseen))
        amiss, passes = min(distance(position), _MOST_AMISS), counters_of(position)[PASS]
        return int(piles + amiss * self.taste.goal + passes * self.taste.passes)

    def _read(self, at: int, stack: Stack, unseen: tuple[bool, ...]) -> int:
        pile, layer = self._piles[at], SimpleNamespace(**dict.fromkeys(Layer.__annotations__, 0))
        for place, card in enumerate(stack if pile.weights.reads_cards else ()):
            details = not (unseen and unseen[place]), pile, pile.weights, self._order
            _plain(features.add_card)(layer, layer, card, stack[place - 1], *details)
        return int(layer.estimate + features.size_cost(pile.weights, len(stack))) if stack else 0


_appraiser = fact(Appraiser)  # one search meets much the same piles as the next


def appraiser_for(position: Position, use: str) -> Appraiser:
    """Of the cards, this reads only those that lie face up on the foundations."""
    tables, stacks = tables_of(position.rules), stacks_of(position)
    base = counters_of(position)[BASE]
    dealt = (
        -1 if _plain(features.starters_of)(home, base) else max([-1, *stacks[home.pile][:1]])
        for home in guide.guide_of(tables).homes
    )
    return _appraiser(tables, use, base, tuple(dealt))


def _plain(function: Any) -> Any:
    """A function of the core, to be given lists and namespaces in place of its pointers."""
    return function


class _Links:
    """A relation, indexed as in flat memory."""

    def __init__(self, rows: Sequence[int]) -> None:
        self._rows = rows

    def __getitem__(self, link: int) -> int:
        onto, card = divmod(link, _SPAN)
        return self._rows[onto] >> card & 1 if 0 <= onto < len(self._rows) else 0
