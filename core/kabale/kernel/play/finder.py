"""Lists legal moves quickly.

Each pile *offers* the units that might leave it, and *wants* the lead cards that it might take.
All the wants are kept in one integer, with bit `card * piles + target` for each, so one shift
gives every target of a unit, and a small table turns those into ready-made moves. For plain
rules that is the whole answer; for the others the referee has the last word.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_

from kabale.kernel.analysis.passing import candidates, fixed_mask
from kabale.kernel.card_rules import kinds_in, mask_of
from kabale.kernel.ir.conditions import NEVER, Test
from kabale.kernel.ir.logic import any_of
from kabale.kernel.ir.operands import EVERY_CARD, UNBOUNDED
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Tables
from kabale.kernel.moves import DEAL, Move
from kabale.kernel.play import quick_moves
from kabale.kernel.play.blocking import Gate
from kabale.kernel.play.kinds import ACTIONS, KINDS
from kabale.kernel.play.memo import Memo
from kabale.kernel.play.referee import Referee
from kabale.kernel.play.rulebook import Rulebook


class Route:
    """The ways for a unit of one size out of one pile. Sets of targets are bit masks."""

    __slots__ = ("doubtful", "limit", "moves", "size", "source", "targets")

    def __init__(self, tables: Tables, source: int, size: int) -> None:
        piles, giver = tables.piles, tables.piles[source]
        self.source, self.size = source, size
        takers = [
            at
            for at, pile in enumerate(piles if quick_moves.may_leave(giver, size) else ())
            if quick_moves.may_arrive(pile, source, size)
        ]
        self.targets = mask_of(takers)
        unsure = mask_of(at for at in takers if not quick_moves.surely_arrives(piles[at], size))
        leaves = quick_moves.surely_leaves(giver, size)
        limit = giver.lifts[0].limit if leaves else None
        if limit and size <= min(map(min, limit.table)):
            limit = None
        self.doubtful = unsure if leaves and limit is None else self.targets
        self.limit = limit if limit and not (unsure or limit.units) else None  # the only doubt
        self.moves: Memo[int, tuple[Move, ...]] = Memo(
            lambda targets: tuple(
                Move(giver.name, piles[at].name, size) for at in kinds_in(targets)
            )
        )

    def judged(self, referee: Referee, targets: int) -> int:
        """Those of the targets that the referee does not refuse."""
        for target in kinds_in(targets & self.doubtful):
            if not referee.judge(self.source, target, self.size):
                targets ^= 1 << target
        return targets


Unit = tuple[int, int, Route]  # where its lead card's bits start, its route's targets, its route
# A pile's units, the wants that any of them could meet, and its own bits among the wants.
Summary = tuple[tuple[Unit, ...], int, int]


class Finder:
    """The tables of one rule set, specialised for speed."""

    def __init__(self, book: Rulebook) -> None:
        tables, piles = book.tables, book.tables.piles
        self._book, self.tables = book, tables
        self._everything = (1 << len(tables.deck.cards)) - 1
        self._spread: Memo[int, int] = Memo(
            lambda cards: mask_of(kind * len(piles) for kind in kinds_in(cards & self._everything))
        )
        # A summary has up to a bit for each card and pile, so large games remember fewer.
        self._remembered = min(max(2**26 // (len(tables.deck.cards) * len(piles) ** 2), 4), 256)
        self.summary = [self._summary(at) for at in range(len(piles))]
        # The piles whose wants rest on other piles, with their tests for a space and for any card.
        self._watchers = [
            (at, _varying(any_of(*(a.empty.test for a in pile.accepts))), _varying(pile.only.test))
            for at, pile in enumerate(piles)
            if quick_moves.reads_others(pile)
        ]
        gates = [Gate(pile) if pile.may_be_blocked else None for pile in piles]
        self._gates = gates if any(gates) else None
        planner = quick_moves.Planner(tables)
        self.plans = Memo(planner.plan)
        self.draw, self.redeal = planner.draw, planner.redeal
        # It finds the moves of top cards and `deal` itself, and leaves any others to their kinds.
        kinds = [kind for kind in KINDS[1:] if kind.is_used(tables)]
        is_usual = not tables.extra_moves and kinds in ([], [ACTIONS])
        self._other_kinds = None if is_usual and tables.lose.test == NEVER else kinds

    def moves(
        self,
        stacks: Sequence[Stack],
        counters: Sequence[int],
        summaries: list[Summary],
        wanted: int,
    ) -> list[Move]:
        """Every legal move: by source, size and target, then the other kinds, and `deal` last."""
        referee = limit = None
        if self._watchers:
            referee = Referee(self._book, stacks, counters)
            wanted = self._narrowed(referee, summaries, wanted)
        if self._gates:
            referee = referee or Referee(self._book, stacks, counters)
            summaries, wanted = _in_play(self._gates, referee, summaries, wanted)
        moves: list[Move] = []
        for offer, meets, _ in summaries:
            if not meets & wanted:
                continue
            for start, allowed, route in offer:
                if targets := wanted >> start & allowed:
                    if not targets & route.doubtful:
                        pass
                    elif route.limit is None:
                        referee = referee or Referee(self._book, stacks, counters)
                        targets = route.judged(referee, targets)
                    else:
                        if route.limit is not limit:
                            limit = route.limit
                            into_space, onto_card, spaces = limit.rooms(stacks)
                        if route.size > into_space:
                            targets &= ~spaces
                        if route.size > onto_card:
                            targets &= spaces
                    moves += route.moves[targets]
        if self._other_kinds is not None:
            referee = Referee(self._book, stacks, counters)
            if referee.is_lost():
                return []
            moves += [move for kind in self._other_kinds for move in kind.legal(referee)]
        elif self.draw and stacks[self.draw[0]]:
            moves.append(DEAL)
        elif self.redeal:
            moves += (DEAL,) if stacks[self.redeal[0]] else ()
        elif self.tables.deals[self.draw is not None :]:
            moves += (DEAL,) if (referee or Referee(self._book, stacks, counters)).deal() else ()
        return moves

    def revised(
        self, summaries: list[Summary], wanted: int, before: Sequence[Stack], after: Sequence[Stack]
    ) -> tuple[list[Summary], int]:
        """The summaries and the wants after a move, which leaves most piles the very same."""
        revised = summaries.copy()
        for at, stack in enumerate(after):
            if stack is not before[at]:
                revised[at] = summary = self.summary[at](stack)
                wanted ^= summaries[at][2] ^ summary[2]
        return revised, wanted

    def _narrowed(self, referee: Referee, summaries: list[Summary], wanted: int) -> int:
        """Take account of rules that read other piles, to spare the referee most moves."""
        for at, empty, only in self._watchers:
            if want := summaries[at][2]:
                cards = EVERY_CARD if only is None else candidates(only, referee)
                if empty is not None and not referee.stacks[at]:
                    cards &= candidates(empty, referee)
                if cards != EVERY_CARD:
                    wanted ^= want & ~(self._spread[cards] << at)
        return wanted

    def _summary(self, at: int) -> Callable[[Stack], Summary]:
        """The function that sums one pile up. Mostly the top card decides, and that is a lookup."""
        tables, pitch, pile = self.tables, len(self.tables.piles), self.tables.piles[at]
        routes: Memo[int, Route] = Memo(lambda size: Route(tables, at, size))

        def of_top(card: int) -> Summary:
            cards = 0
            for accept in pile.accepts:
                cards |= accept.build.on[card] if accept.build else 0
                cards |= accept.on_face_down if card < 0 else 0
            if card < 0 or not (targets := routes[1].targets):
                return (), 0, want(cards)
            return ((card * pitch, targets, routes[1]),), targets << card * pitch, want(cards)

        def want(cards: int) -> int:
            return self._spread[cards & self._bound(pile.only.test)] << at

        by_top = Memo(of_top, self._remembered)
        starts = reduce(or_, (self._bound(accept.empty.test) for accept in pile.accepts), 0)
        empty: Summary = ((), 0, want(starts))
        capacity = UNBOUNDED if any(accept.landing for accept in pile.accepts) else pile.capacity
        on = quick_moves.continuing(tables, pile.lifts)
        if capacity == UNBOUNDED and all(lift.most == 1 for lift in pile.lifts):
            return lambda stack: by_top[stack[-1]] if stack else empty

        def of_run(stack: Stack) -> Summary:
            card, size = stack[-1], 1
            offer, meets, wants = by_top[card]
            for under in stack[-2::-1]:
                if on is not None and (card < 0 or not on[under] >> card & 1):
                    break
                card = under
                size += 1
                if card >= 0:
                    route = routes[size]
                    offer += ((card * pitch, route.targets, route),)
                    meets |= route.targets << card * pitch
            return offer, meets, wants if len(stack) < capacity else 0

        runs = Memo(of_run, self._remembered)  # play keeps coming back to the same long piles

        def summary(stack: Stack) -> Summary:
            if not stack:
                return empty
            top, size = stack[-1], len(stack)
            is_alone = size == 1 or (on and top >= 0 and not on[stack[-2]] >> top & 1)
            return by_top[top] if is_alone and size < capacity else runs[stack]

        return summary

    def _bound(self, test: Test) -> int:
        mask = fixed_mask(test)
        return self._everything if mask is None else mask


def _in_play(
    gates: list[Gate | None], referee: Referee, summaries: list[Summary], wanted: int
) -> tuple[list[Summary], int]:
    """The summaries and the wants of just those piles that are not blocked."""
    filled = mask_of([at for at, stack in enumerate(referee.stacks) if stack])
    kept, wants = [], 0
    for gate, summary in zip(gates, summaries, strict=True):
        if (summary[1] or summary[2]) and (gate is None or gate.is_open(referee, filled)):
            kept.append(summary)
            wants |= summary[2]
    return kept, wanted & wants


def _varying(test: Test) -> Test | None:
    """The test, unless the summaries already hold all that it has to say."""
    return test if fixed_mask(test) is None else None
