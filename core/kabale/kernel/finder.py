"""Lists legal moves quickly.

Each pile is summed up in two bit masks: the lead cards that it *offers*, and those that it
*wants*. A move can be legal only where two of them meet. For plain rules that is also enough;
for the rest the referee has the last word. With K kinds of card, bits 0 to K-1 stand for a
single card, bits K to 2K-1 for the lead of a longer unit, and an offer keeps the length of its
longest unit above those.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from kabale.kernel.conditions import ALWAYS, UNBOUNDED, Size, fixed_mask
from kabale.kernel.moves import DEAL, Move
from kabale.kernel.referee import Referee, Stack
from kabale.kernel.steps import Face, Transfer
from kabale.kernel.tables import Accept, Action, Check, Lift, PileRules, Tables

if TYPE_CHECKING:
    from kabale.kernel.rules import Rules

Summary = Callable[[Stack], int]
# A target, the move of one card to it, and the size up to which the masks alone decide.
Route = tuple[int, Move, int]


class Finder:
    """The tables of one rule set, specialised for speed. It never changes once it is made."""

    def __init__(self, tables: Tables) -> None:
        piles = tables.piles
        self.tables = tables
        self.kinds = kinds = len(tables.deck.cards)
        self.singles = (1 << kinds) - 1
        self._bit = [1 << kind for kind in range(kinds)] + [0] * kinds
        self._lead_bit = [bit << kinds for bit in self._bit]
        self._top_tables: dict[object, list[int]] = {}
        self.offer = [self._offer(pile.lifts) for pile in piles]
        self.want = [self._want(pile) for pile in piles]
        self._watchers = [
            (at, checks) for at, pile in enumerate(piles) if (checks := _changing_checks(pile))
        ]
        trust = [_trusted_arrival(pile) for pile in piles]
        self._routes = [self._routes_from(source, trust) for source in range(len(piles))]
        quiet = not tables.after_move and not any(pile.covered_by for pile in piles)
        # A move between such piles does no more than turn up the card that it uncovers.
        self.quiet_source = [quiet and not pile.after_leave for pile in piles]
        self.quiet_target = [
            all(each.action is Action.PLACE and not each.then for each in pile.accepts)
            and not (pile.turns_up and any(lift.hidden for p in piles for lift in p.lifts))
            for pile in piles
        ]
        self.turns_up = [pile.turns_up for pile in piles]
        self.plain_draw = _plain_draw(tables) if quiet else None

    def moves(
        self,
        rules: Rules,
        stacks: Sequence[Stack],
        counters: Sequence[int],
        offers: list[int],
        wants: list[int],
    ) -> list[Move]:
        """Every legal move: by source, target and size, and then `deal`."""
        referee = None
        if self._watchers:
            referee = Referee(rules, stacks, counters)
            wants = self._narrowed(referee, wants)
        wanted = 0
        for want in wants:
            wanted |= want
        moves: list[Move] = []
        singles = self.singles
        for source, offer in enumerate(offers):
            if not offer & wanted:
                continue
            for target, move, trusted in self._routes[source]:
                met = offer & wants[target]
                if not met:
                    continue
                if trusted and met <= singles:
                    moves.append(move)
                    continue
                stack = stacks[source]
                sizes = [1] if met & singles else []
                for size in range(2, (offer >> 2 * self.kinds) + 1):
                    if met & self._lead_bit[stack[-size]]:
                        sizes.append(size)
                for size in sizes:
                    if size > trusted:
                        referee = referee or Referee(rules, stacks, counters)
                        if not referee.judge(source, target, size):
                            continue
                    moves.append(move if size == 1 else Move(move[0], move[1], size))
        if self.tables.deals and (
            (self.plain_draw and stacks[self.plain_draw.sources[0]])
            or (referee or Referee(rules, stacks, counters)).deal()
        ):
            moves.append(DEAL)
        return moves

    def _narrowed(self, referee: Referee, wants: list[int]) -> list[int]:
        """Take account of rules that read other piles, to spare the referee most moves."""
        wants = wants.copy()
        for at, (only, empties) in self._watchers:
            if wants[at]:
                mask = 0
                for empty in empties:
                    mask |= self.singles if referee.stacks[at] else empty.test.candidates(referee)
                mask &= only.test.candidates(referee) & self.singles
                wants[at] &= mask | mask << self.kinds
        return wants

    def _routes_from(self, source: int, arrivals: list[int]) -> list[Route]:
        piles = self.tables.piles
        giver = piles[source]
        leaving = _trusted_leaving(giver)
        return [
            (target, Move(giver.name, taker.name), min(leaving, arrivals[target]))
            for target, taker in enumerate(piles if giver.lifts else ())
            if target != source and any(source in each.sources for each in taker.accepts)
        ]

    def _offer(self, lifts: tuple[Lift, ...]) -> Summary:
        bit, lead_bit, shift = self._bit, self._lead_bit, 2 * self.kinds
        long = [lift for lift in lifts if lift.most > 1]
        if not lifts:
            return lambda stack: 0
        if not long:
            return lambda stack: bit[stack[-1]] if stack else 0
        if any(lift.hidden for lift in long):
            return lambda stack: (
                (
                    stack
                    and bit[stack[-1]]
                    | sum({lead_bit[c] for c in stack[:-1]})
                    | len(stack) << shift
                )
                or 0
            )
        on = [0] * len(bit)
        for lift in long:
            rows = lift.run.rows if lift.run else [self.singles] * self.kinds
            on[: self.kinds] = [old | new for old, new in zip(on, rows, strict=False)]

        def offer(stack: Stack) -> int:
            if not stack:
                return 0
            mask = card = bit[stack[-1]]
            size = 1
            for under in stack[-2::-1]:
                if not on[under] & card:
                    break
                card = bit[under]
                mask |= lead_bit[under]
                size += 1
            return mask | size << shift if size > 1 else mask

        return offer

    def _want(self, pile: PileRules) -> Summary:
        only = self._bound(pile.only)
        when_empty = 0
        for accept in pile.accepts:
            when_empty |= self._sized(accept, self._bound(accept.empty) & only)
        key = (only, *((each.build, each.least, each.most) for each in pile.accepts))
        if key not in self._top_tables:
            self._top_tables[key] = self._by_top(pile.accepts, only)
        by_top = self._top_tables[key]
        if pile.capacity == UNBOUNDED or any(each.action for each in pile.accepts):
            return lambda stack: by_top[stack[-1]] if stack else when_empty
        capacity = pile.capacity
        if capacity == 1:
            when_empty &= self.singles
        return lambda stack: (
            (by_top[stack[-1]] if len(stack) < capacity else 0) if stack else when_empty
        )

    def _by_top(self, accepts: tuple[Accept, ...], only: int) -> list[int]:
        by_top = [0] * len(self._bit)
        for accept in accepts:
            for top, row in enumerate(accept.build.rows if accept.build else ()):
                by_top[top] |= self._sized(accept, row & only)
        return by_top

    def _sized(self, accept: Accept, mask: int) -> int:
        return (mask if accept.least == 1 else 0) | (mask << self.kinds if accept.most > 1 else 0)

    def _bound(self, check: Check) -> int:
        mask = fixed_mask(check.test)
        return self.singles if mask is None else mask & self.singles


def _changing_checks(pile: PileRules) -> tuple[Check, list[Check]] | None:
    empties = [accept.empty for accept in pile.accepts]
    if all(fixed_mask(check.test) is not None for check in (pile.only, *empties)):
        return None
    return pile.only, empties


def _trusted_leaving(pile: PileRules) -> int:
    """The size up to which every unit in the pile's offer may really leave."""
    if len(pile.lifts) != 1 or pile.covered_by:
        return 0
    (lift,) = pile.lifts
    if lift.least > 1 or lift.whole or lift.keep or lift.when or lift.targets is not None:
        return 0
    if lift.hidden:
        return 1
    return min(lift.most, *map(min, lift.limit.table)) if lift.limit else lift.most


def _trusted_arrival(pile: PileRules) -> int:
    """The size up to which the pile really takes every unit that it wants."""
    if len(pile.accepts) != 1 or pile.covered_by or _changing_checks(pile):
        return 0
    (accept,) = pile.accepts
    if accept.when or accept.least > 1:
        return 0
    return 1 if accept.run or pile.capacity < UNBOUNDED else accept.most


def _plain_draw(tables: Tables) -> Transfer | None:
    """The draw, if all that it ever does is turn cards from a face-down stock to one pile."""
    if not tables.deals or tables.piles[tables.pack].turns_up:
        return None
    draw = tables.deals[0]
    if draw.when != (Check(Size((tables.pack,), 1, UNBOUNDED)),) or len(draw.steps) != 1:
        return None
    (step,) = draw.steps
    if not isinstance(step, Transfer) or step.target == tables.pack:
        return None
    plain = Transfer((tables.pack,), step.target, step.count, Face.UP, ALWAYS)
    return step if step == plain else None
