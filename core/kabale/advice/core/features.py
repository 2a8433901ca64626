"""How one pile looks. The search on the kernel calls these too, as plain Python on lists."""

from __future__ import annotations

from kabale.advice.core import records
from kabale.advice.core.notes import Layer, Order, Weights
from kabale.advice.core.records import Guide, Home, PilePlan, Taste
from kabale.native.jit import inlined, native
from kabale.native.memory import Ints

_MOST_HASTE = 12
_NEVER = 1 << 20


@native
def weigh(weights: Weights, taste: Taste, role: int) -> None:
    """Set the weights of a pile, which are all 0 or were set for the same role."""
    if role == records.STOCK:
        weights.card = taste.stock
    elif role == records.WASTE:
        weights.card, weights.early = taste.waste, taste.waste_early
        weights.blocker, weights.disorder = taste.waste_blocker, taste.waste_disorder
    elif role == records.CELL:
        weights.card, weights.filled = taste.card, taste.cell
    elif role == records.HOME:
        weights.square = taste.tall
    elif role != records.ASIDE:
        weights.card, weights.filled, weights.square = taste.card, taste.column, taste.square
        weights.hidden, weights.deep, weights.burden = taste.hidden, taste.deep, taste.burden
        weights.disorder, weights.stray = taste.disorder, taste.stray
        weights.blocker, weights.broken = taste.blocker, taste.broken
        weights.smothering, weights.digging = taste.smothering, taste.digging
        weights.early, weights.buried = taste.early, taste.buried
        weights.unjoined = taste.unjoined if role == records.COLUMN else taste.stacked
    weights.barred = taste.barred if role != records.ASIDE else 0
    minds_depth = weights.deep | weights.burden | weights.early | weights.buried
    minds_order = weights.disorder | weights.blocker | weights.broken | weights.digging
    weights.reads_cards = minds_depth | weights.hidden | weights.barred | minds_order


@inlined
def size_cost(weights: Weights, size: int) -> int:
    """Of a pile that is not empty."""
    return weights.filled + size * (weights.card + size * weights.square)


@inlined
def add_card(
    layer: Layer,
    below: Layer,
    card: int,
    under: int,
    is_known: bool,
    pile: PilePlan,
    weights: Weights,
    order: Order,
) -> None:
    """Of a card that is not known, only the way that it faces is read."""
    total, outline, cards = below.estimate, below.outline, below.cards
    hidden, haste, kind = below.hidden + (card < 0), below.most_haste, max(card, ~card)
    if hidden:
        total += weights.hidden + (2 * hidden - 1) * weights.deep if card < 0 else weights.burden
    if is_known and cards:
        link, is_late = under * order.span + card, cards & order.lower[kind] != 0
        total += is_late * weights.disorder + (cards & order.earlier[kind] != 0) * weights.blocker
        is_built, smothers = pile.builds[link], cards & order.parents[kind] != 0
        broken = weights.broken + is_late * weights.stray + haste * weights.buried
        broken += smothers * weights.smothering
        total += (1 - pile.joins[link]) * weights.unjoined if is_built else broken
        outline += 0 if is_built else link * link * link + (link << 40)
    if is_known:
        total += order.haste[kind] * weights.early + order.is_barred[kind] * weights.barred
        haste, cards = max(haste, order.haste[kind]), cards | 1 << (kind & 63)
    layer.estimate, layer.outline, layer.cards = total, outline, cards
    layer.hidden, layer.most_haste = hidden, haste


@inlined
def starters_of(home: Home, base: int) -> Ints:
    return home.starters[base if len(home.starters) > 1 else 0].cards


@native
def arrange(order: Order, guide: Guide, base: int, dealt: Ints) -> None:
    """Work the order out. A foundation that no card can start begins with its card in `dealt`."""
    kinds, has_ladders, last = len(order.lower), False, 1
    for card in range(kinds):
        order.turns[card], order.earlier[card], order.heights[card] = _NEVER, -1, -1
    for at in range(len(guide.homes)):
        home = guide.homes[at]
        for first in starters_of(home, base):
            has_ladders |= _climb(order, home, first)
        if dealt[at] >= 0:
            has_ladders |= _climb(order, home, dealt[at])
    for card in range(kinds):
        if order.turns[card] == _NEVER:
            order.turns[card], order.earlier[card] = 0, 0 if has_ladders else guide.earlier[card]
    for card in range(kinds):
        lower = sooner = 0
        for other in range(kinds):
            if order.turns[other] < order.turns[card]:
                lower, sooner = lower | 1 << (other & 63), sooner + 1
        order.lower[card] = lower if has_ladders else guide.lower[card]
        order.sooner[card] = sooner if has_ladders else guide.sooner[card]
        last = max(last, order.sooner[card])
    for card in range(kinds):
        order.haste[card] = (last - order.sooner[card]) * _MOST_HASTE // last


@native
def _climb(order: Order, home: Home, first: int) -> bool:
    """Note how soon each card can follow the first, breadth first, and say whether any can."""
    heights, queue, size, at = order.heights, order.queue, 1, 0
    heights[first], queue[0] = 0, first
    while at < size and heights[queue[at]] + 1 < home.capacity:
        for card in home.nexts[queue[at]].cards:
            if heights[card] < 0:
                heights[card], queue[size] = heights[queue[at]] + 1, card
                size += 1
        at += 1
    under = reached = height = 0
    for at in range(size):
        card = queue[at]
        if heights[card] > height:
            under, height = reached, heights[card]
        if size > 1:
            order.turns[card] = min(order.turns[card], height)
            order.earlier[card] &= under
        reached, heights[card] = reached | 1 << (card & 63), -1
    return size > 1
