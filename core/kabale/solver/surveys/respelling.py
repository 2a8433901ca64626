"""Whether the spec in a survey file is an earlier spelling of a named game."""

from __future__ import annotations

from collections.abc import Iterable

from kabale.kernel import KabaleError, Move, Position, Rules
from kabale.kernel.internal import stacks_of
from kabale.kernel.shuffle import SplitMix64
from kabale.solver.solving import solve
from kabale.spec.loader import examine

_DEALS, _MOVES, _STATES = 16, 200, 5000


def is_respelt(old: Rules, new: Rules) -> bool:
    """Whether `new` is an installed game, and plays as `old` did in random games and in wins.

    That is evidence and no proof, so it is not granted to a spec that the user is editing.
    """
    return _is_installed(new) and all(_play_alike(old, new, deal + 1) for deal in range(_DEALS))


def _is_installed(rules: Rules) -> bool:
    try:
        return examine(rules.name).rules == rules
    except KabaleError:
        return False


def _play_alike(old: Rules, new: Rules, deal: int) -> bool:
    first, second = old.deal(deal), new.deal(deal)
    position, generator, moves = first, SplitMix64(deal), list[Move]()
    while len(moves) < _MOVES and (legal := position.legal_moves()):
        moves.append(legal[generator.below(len(legal))])
        position = position.apply(moves[-1])
    wins = (solve(each, states=_STATES).moves for each in (first, second))
    return all(_agree(first, second, line) for line in (moves, *wins))


def _agree(first: Position, second: Position, line: Iterable[Move]) -> bool:
    for move in line:
        if _face(first) != _face(second):
            return False
        first, second = first.apply(move), second.apply(move)
    return _face(first) == _face(second)


def _face(position: Position) -> object:
    """Counters and piles that hold no card are a matter of spelling."""
    piles = zip(position.rules.piles, stacks_of(position), strict=True)
    cards = {pile.name: stack for pile, stack in piles if stack}
    return cards, set(position.legal_moves()), position.is_won(), position.score()
