"""Which piles the deals and refills of a rule set can reach."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from kabale.kernel.ir import conditions as tests
from kabale.kernel.ir import steps
from kabale.kernel.ir.conditions import PASS, UNBOUNDED, Counter, Size, Test
from kabale.kernel.ir.steps import Face, If, SetCounter, Step, Transfer, walk
from kabale.kernel.ir.tables import Action, Check, Landing, Tables

# Instructions that read and change nothing but counters and the piles that they name.
_LOCAL = (
    *(tests.Count, tests.CardIn, tests.CardAtBase, tests.Follows, tests.Holds, tests.Size),
    *(tests.Run, tests.Counter, steps.Transfer, steps.Turn, steps.Shuffle, steps.CloseUp),
    *(steps.SetCounter, steps.If, steps.Repeat, tests.TopRun, tests.Worth),
)


@dataclass(frozen=True)
class PlainStock:
    """A face-down stock, turned `draw` cards at a time to one waste, which is turned back whole."""

    stock: int
    waste: int
    draw: int
    passes: int | None


def piles_named(node: Test | Step) -> tuple[int, ...]:
    """The piles that one instruction names, without those of the instructions inside it."""
    named: list[int] = []
    for field in "pile", "piles", "source", "sources", "target", "targets":
        value = getattr(node, field, ())
        named += value if isinstance(value, tuple) else [value]
    return tuple(named)


def deal_instructions(tables: Tables) -> Iterator[Test | Step]:
    """Every test and step that `deal` can run, but for those of `after_move`."""
    for deal in tables.deals:
        for check in deal.when:
            yield from check.test.walk()
        for step in walk(deal.steps):
            yield step
            for test in step.tests():
                yield from test.walk()


def closed_stock(tables: Tables) -> frozenset[int] | None:
    """The piles that deals read or change, if no card can be played to any of them."""
    nodes = list(deal_instructions(tables))
    named = frozenset(pile for node in nodes for pile in piles_named(node))
    if min(named, default=0) < 0 or not all(isinstance(node, _LOCAL) for node in nodes):
        return None
    piles = [tables.piles[at] for at in named]
    return None if any(p.accepts or p.covered_by or p.after_leave for p in piles) else named


def plain_stock(tables: Tables) -> PlainStock | None:
    """The stock and waste, if deals do nothing else and cards leave by the waste alone."""
    first = next((step for deal in tables.deals for step in deal.steps), None)
    if not isinstance(first, Transfer) or tables.stock is None or closed_stock(tables) is None:
        return None
    stock, waste, passes = tables.stock, first.target, tables.passes
    draw = Transfer((stock,), waste, first.count, Face.UP)
    deals = [Action("deal", (Check(Size((stock,), 1, UNBOUNDED)),), (draw,))]
    when = (Check(Size((stock,), 0, 0)), Check(Size((waste,), 1, UNBOUNDED)))
    turn = Transfer((waste,), stock, UNBOUNDED, Face.DOWN)
    if passes is None:
        deals.append(Action("deal", when, (turn,), redeal=True))
    elif passes > 1:
        is_left = Check(Counter(PASS, 1, passes - 1))
        deals.append(
            Action("deal", (is_left, *when), (SetCounter(PASS, 1, add=True), turn), redeal=True)
        )
    if tables.deals != tuple(deals) or tables.piles[stock].lifts or tables.piles[stock].turns_up:
        return None
    if any(lift.most > 1 or lift.whole or lift.keep for lift in tables.piles[waste].lifts):
        return None
    if any(at in (stock, waste) for pile in tables.piles for at in pile.covered_by):
        return None
    return PlainStock(stock, waste, first.count, passes) if waste != stock else None


def deals_can_end(tables: Tables) -> bool:
    """Whether there is never another deal once the stock is empty."""
    stock = tables.pack
    if tables.stock is None:
        return not tables.deals
    if tables.piles[stock].accepts or tables.python_words:
        return False
    for accept in (accept for pile in tables.piles for accept in pile.accepts):
        if accept.landing is Landing.PAIR and accept.discard == stock:
            return False
    for step in tables.steps_in_play():
        if isinstance(step, Transfer | steps.CloseUp):
            filled = (step.target,) if isinstance(step, Transfer) else step.piles
            if stock in filled or (min(filled, default=0) < 0 and tables.piles[stock].lifts):
                return False
    return all(Check(Size((stock,), 1, UNBOUNDED)) in deal.when for deal in tables.deals)


def refill_sources(tables: Tables, pile: int) -> tuple[int, ...] | None:
    """The piles that fill this one when it is emptied, or None if leaving it does anything else.

    No card can be played to any of them.
    """
    after = tables.piles[pile].after_leave
    if not after:
        return ()
    step = next(iter(after[0].inner()), None)
    if not isinstance(step, Transfer) or min(step.sources, default=0) < 0:
        return None
    plain = If(Size((pile,), 0, 0), (Transfer(step.sources, pile, 1, Face.UP),))
    feeders = [tables.piles[at] for at in step.sources]
    is_closed = not any(feeder.accepts or feeder.after_leave for feeder in feeders)
    return step.sources if after == (plain,) and is_closed else None
