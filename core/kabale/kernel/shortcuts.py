"""What can be known of a rule set's moves in advance, so that the referee need not be asked."""

from __future__ import annotations

from kabale.kernel.conditions import UNBOUNDED, Size, fixed_mask
from kabale.kernel.moves import Move
from kabale.kernel.steps import Face, Transfer
from kabale.kernel.tables import Action, Check, Lift, PileRules, Tables


def may_leave(pile: PileRules, size: int) -> bool:
    return any(lift.least <= size <= lift.most for lift in pile.lifts)


def may_arrive(pile: PileRules, source: int, size: int) -> bool:
    return any(
        source in accept.sources
        and accept.least <= size <= accept.most
        and (size <= pile.capacity or accept.action is not Action.PLACE)
        for accept in pile.accepts
    )


def surely_leaves(pile: PileRules, size: int) -> bool:
    """Whether nothing but a limit can stop a face-up run of this size from leaving."""
    if len(pile.lifts) != 1 or pile.covered_by:
        return False
    (lift,) = pile.lifts
    has_terms = lift.whole or lift.keep or lift.when or lift.targets is not None
    return not has_terms and not (lift.hidden and size > 1)


def surely_arrives(pile: PileRules, size: int) -> bool:
    """Whether a pile with room for one card takes any unit of this size whose lead card fits."""
    if len(pile.accepts) != 1 or pile.covered_by or reads_others(pile):
        return False
    (accept,) = pile.accepts
    return not accept.when and (size == 1 or not (accept.run or pile.capacity < UNBOUNDED))


def reads_others(pile: PileRules) -> bool:
    """Whether the cards that the pile takes depend on more than its own top card."""
    checks = (pile.only, *(accept.empty for accept in pile.accepts))
    return any(fixed_mask(check.test) is None for check in checks)


def continuing(tables: Tables, lifts: tuple[Lift, ...]) -> tuple[int, ...] | None:
    """For each card, those that may lie on it within a unit; None if even hidden ones may."""
    long = [lift for lift in lifts if lift.most > 1]
    if any(lift.hidden for lift in long):
        return None
    if len(long) == 1 and long[0].run:
        return long[0].run.on
    kinds = len(tables.deck.cards)
    rows = [0] * kinds
    for lift in long:
        rows = [row | (lift.run.rows[at] if lift.run else -1) for at, row in enumerate(rows)]
    return (*rows, *[0] * kinds)


class Planner:
    """Finds the moves that change two piles and no more, and so need no working board."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._draw = plain_draw(tables)
        self._face_down_rides = any(lift.hidden for pile in tables.piles for lift in pile.lifts)

    def plan(self, move: Move) -> tuple[int, int, int, bool] | None:
        """The source, the target, how many cards move, and whether the card below turns up."""
        tables, draw = self._tables, self._draw
        if move.is_deal:
            return (draw.sources[0], draw.target, draw.count, False) if draw else None
        source, target = tables.index[move.source], tables.index[move.target]
        giver, taker = tables.piles[source], tables.piles[target]
        sets_off = any(accept.action is not Action.PLACE or accept.then for accept in taker.accepts)
        if sets_off or giver.after_leave or self._face_down_rides or not _is_quiet(tables):
            return None
        return source, target, move.size, giver.turns_up


def plain_draw(tables: Tables) -> Transfer | None:
    """The draw, if all that it ever does is turn cards from a face-down stock to one pile."""
    if not tables.deals or tables.piles[tables.pack].turns_up or not _is_quiet(tables):
        return None
    draw = tables.deals[0]
    if draw.when != (Check(Size((tables.pack,), 1, UNBOUNDED)),) or len(draw.steps) != 1:
        return None
    (step,) = draw.steps
    if not isinstance(step, Transfer) or step.target == tables.pack:
        return None
    return step if step == Transfer((tables.pack,), step.target, step.count, Face.UP) else None


def _is_quiet(tables: Tables) -> bool:
    return not tables.after_move and not any(pile.covered_by for pile in tables.piles)
