"""Positions for an engine to start from, and moves that are worth trying there."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice, pairwise

from kabale.conformance.positions import foundations_of
from kabale.conformance.seeded.arranging import arranged
from kabale.conformance.seeded.lines import Line, played
from kabale.kernel.internal import (
    board_for,
    counters_of,
    position_from,
    referee_of,
    stacks_of,
    tables_of,
)
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Landing, PileRules
from kabale.kernel.moves import DEAL, Move
from kabale.kernel.play.kinds import ACTIONS, INSIDE_CARDS, kind_of
from kabale.kernel.rules import Position, Rules
from kabale.kernel.shuffle import SplitMix64

_GAMES, _STEPS = 6, 80
_POSITIONS_SEARCHED = 150


class Arranger:
    """Arranged positions in which the columns lie as they do in play.

    A Klondike engine need never ask whether face-up cards make a run, as they always do. It is
    right in every game, so it must not be shown a column that no game has.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._tables = tables = tables_of(rules)
        self._columns = tables.with_role("tableau")
        self._homes = tables.with_role("foundations")
        games = (played(Line(seed), rules, seed, _STEPS) for seed in range(1, _GAMES + 1))
        seen = {
            (at, stacks_of(position)[at])
            for position, _ in chain(*games)
            for at in self._columns + self._homes
        }
        self._habits = {
            (tables.piles[at].group, _habit(tables.piles[at], *pair))
            for at, stack in seen
            for pair in pairwise(stack)
        }

    def position(self, seed: int) -> Position:
        return self._tidied(arranged(self._rules, seed))

    def is_plausible(self, position: Position) -> bool:
        """Whether a position that has lost cards still has no gap in a foundation, and so on."""
        piles, stacks = self._tables.piles, stacks_of(position)
        for at in self._columns:
            if piles[at].turns_up and not piles[at].covered_by and min(stacks[at][-1:] or [0]) < 0:
                return False
        for at in self._homes:
            pile, stack = piles[at], stacks[at]
            builds = [each for each in pile.accepts if each.build and each.landing is Landing.PLACE]
            if stack and stack[0] >= 0 and builds and (pile.group, "loose") not in self._habits:
                if any(_habit(pile, *pair) != "built" for pair in pairwise(stack)):
                    return False
                if not any(
                    each.empty.test.holds(referee_of(position), stack[0]) for each in builds
                ):
                    return False
        return self._tidied(position) == position

    def _tidied(self, position: Position) -> Position:
        """Cards under a pair that play never shows turn down, or else go under the stock."""
        tables, stacks = self._tables, list(stacks_of(position))
        for at in self._columns:
            pile, stack = tables.piles[at], stacks[at]
            odd = [
                height
                for height, pair in enumerate(pairwise(stack), 1)
                if (pile.group, _habit(pile, *pair)) not in self._habits
            ]
            under, rest = _face_down(stack[: max(odd, default=0)]), stack[max(odd, default=0) :]
            if (pile.group, "on a hidden card") in self._habits:
                stacks[at] = under + rest
            elif tables.stock is not None and min(stacks[tables.stock], default=-1) < 0:
                stacks[at], stacks[tables.stock] = rest, under + stacks[tables.stock]
        return self._refilled(position_from(self._rules, tuple(stacks), counters_of(position)))

    def _refilled(self, position: Position) -> Position:
        """A space that fills itself is never seen empty while there is a card for it."""
        for at in self._columns:
            if (steps := self._tables.piles[at].after_leave) and not stacks_of(position)[at]:
                board = board_for(position)
                board.source = board.target = at
                board.run(steps)
                if board.stacks[at]:
                    board.reveal()
                    position = position_from(self._rules, *board.state())
        return position


def _habit(pile: PileRules, under: int, card: int) -> str:
    if under < 0:
        return "on a hidden card"
    if card < 0:
        return "hidden on a shown card"
    is_built = any(each.build and each.build.allows(card, under) for each in pile.accepts)
    return "built" if is_built else "loose"


def _face_down(cards: Stack) -> Stack:
    return tuple(min(card, ~card) for card in cards)


def way_to_win(start: Position) -> list[Move]:
    """A short win, if a brief search that sends cards home first finds one."""
    homes = foundations_of(start.rules)
    waiting, seen = [(start, list[Move]())], {start}
    while waiting and len(seen) < _POSITIONS_SEARCHED:
        position, moves = waiting.pop()
        if position.is_won():
            return moves
        legal = [move for move in position.legal_moves() if move.source not in homes]
        for move in sorted(legal, key=lambda move: (move.target in homes, move.is_deal))[-3:]:
            if (after := position.apply(move)) not in seen:
                seen.add(after)
                waiting.append((after, [*moves, move]))
    return []


def near_misses(position: Position, generator: SplitMix64) -> Iterator[Move]:
    """Without end, moves that may well be illegal: a legal one with another pile or size."""
    names = [pile.name for pile in position.rules.piles]
    legal = [move for move in position.legal_moves() if move != DEAL]
    actions = list(ACTIONS.every(tables_of(position.rules)))
    while True:
        source, target = (names[generator.below(len(names))] for _ in range(2))
        near = legal[generator.below(len(legal))] if legal else Move(source, target)
        choices = (
            *kind_of(near).near_misses(near, source),
            Move(source, target, 1 + generator.below(3)),
            actions[generator.below(len(actions))],
        )
        yield choices[generator.below(len(choices))]


def conceivable_moves(position: Position, generator: SplitMix64, most: int) -> list[Move]:
    """The legal moves, and up to `most` others, from every pile to every other."""
    tables = tables_of(position.rules)
    others = list(islice(near_misses(position, generator), 40))
    for pile, stack in zip(tables.piles, stacks_of(position), strict=True):
        # Of the face-down cards, and of a pile that gives one card, one too many is enough.
        longest = max((lift.most for lift in pile.lifts), default=0)
        sizes = range(1, min(len(stack), longest + 1, sum(card >= 0 for card in stack) + 1) + 1)
        for size in (*sizes, *INSIDE_CARDS.sizes(pile, len(stack))):
            others += [Move(pile.name, to.name, size) for to in tables.piles if to is not pile]
    generator.shuffle(others)
    return list(dict.fromkeys([*ACTIONS.every(tables), *others[:most], *position.legal_moves()]))
