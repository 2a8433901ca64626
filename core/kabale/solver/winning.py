"""Questions that may look at every card: can this be won, until when, and which deal can?"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal, get_args

from kabale.advice.budget import GIGABYTE, Budget
from kabale.game import Game
from kabale.game.internal import history_of
from kabale.kernel import KabaleError, Move, Rules
from kabale.kernel.errors import listing, quote, require
from kabale.kernel.internal import require_every_card
from kabale.kernel.shuffle import MAX_DEAL, SplitMix64, check_deal_number, daily_candidates
from kabale.solver import rating
from kabale.solver.loading import prepare_for
from kabale.solver.result import Result, Verdict
from kabale.solver.solving import solve

Stop = Callable[[], object]
Level = Literal["easy", "medium", "hard"]

LEVELS: tuple[Level, ...] = get_args(Level)

_DEAL_STATES = 200_000
_DEAL_STATES_ON_KERNEL = 10_000
_UNDECIDED_BEFORE_DOUBLING = 8
_CANDIDATES = 7
_DRAWN_DEALS = 10**9 - 1  # as short as a random deal's number


@dataclass(frozen=True)
class TurningPoint:
    """When a game was lost, in moves from its start: 0 is the deal.

    After `winnable` moves it could still be won, by playing `moves`. After `lost` moves it
    could not. Either is None if no position was proved so.
    """

    winnable: int | None
    lost: int | None
    moves: tuple[Move, ...]
    exact: bool  # no position was left undecided


def can_still_win(
    game: Game,
    *,
    seconds: float | None = 10,
    states: int | None = None,
    memory: int = GIGABYTE,
    stop: Stop | None = None,
) -> Result:
    """Whether the game can be won from here. Unlike a hint, this looks at the hidden cards."""
    require(game, Game, "can_still_win takes a Game")
    return solve(game.position, seconds=seconds, states=states, memory=memory, stop=stop)


def last_winnable_move(
    game: Game,
    *,
    seconds: float | None = 30,
    states: int | None = None,
    memory: int = GIGABYTE,
    stop: Stop | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> TurningPoint:
    """The last point at which the game could be won. This too looks at the hidden cards.

    `seconds` is for all the searches together, and `states` for each. `progress(settled, total)`
    counts positions. Those before a host's last edit are left out.
    """
    require(game, Game, "last_winnable_move takes a Game")
    require_every_card(game.position, "last_winnable_move")
    budget = Budget(seconds, states, memory, stop)
    positions = game.positions
    prepare_for(game.rules)
    budget.start()
    # A position that leads to a winnable one is winnable, so one verdict settles many.
    first = len(positions) - len(history_of(game))
    winnable, lost = first - 1, len(positions)
    moves: tuple[Move, ...] = ()
    undecided: list[int] = []
    at: int | None = len(positions) - 1
    while at is not None and not budget.interruption():
        searches_left = 1 + math.log2(lost - winnable)
        share = None if seconds is None else max(seconds - budget.elapsed(), 0) / searches_left
        result = solve(positions[at], seconds=share, states=states, memory=memory, stop=stop)
        if result.verdict == "winnable":
            winnable, moves = at, result.moves
        elif result.verdict == "unwinnable":
            lost = at
        else:
            undecided.append(at)
        if progress:
            progress(winnable + 1 + len(positions) - lost, len(positions))
        at = _next_to_try(winnable, lost, undecided)
    return TurningPoint(
        winnable if winnable >= first else None,
        lost if lost < len(positions) else None,
        moves,
        exact=lost == winnable + 1,
    )


def _next_to_try(winnable: int, lost: int, undecided: list[int]) -> int | None:
    """Bisect from both ends toward the positions that were too hard."""
    hard = [at for at in undecided if winnable < at < lost]
    gaps = (winnable, min(hard, default=lost)), (max(hard, default=winnable), lost)
    low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2 if high - low > 1 else None


def winnable_deal(
    rules: Rules,
    first: int | date = 1,
    *,
    difficulty: Level | None = None,
    seconds: float | None = 60,
    memory: int = GIGABYTE,
    stop: Stop | None = None,
    progress: Callable[[int], object] | None = None,
) -> int:
    """The first deal from `first` on that the solver wins. Raises `KabaleError` if time runs out.

    With a `difficulty` of "easy", "medium" or "hard", `first` seeds a draw of seven such deals,
    and their ratings choose the easiest, the middle one or the hardest.

    `first` may be a day. Then the deals are that day's own, which no other day has.

    A hard deal is passed over after a number of states, never of seconds, so a slow machine
    finds the same deal as a quick one. `progress(tried)` is called after each but the last.
    """
    require(rules, Rules, "winnable_deal needs rules, as from kabale.load")
    numbers = _numbers(first, is_drawn=bool(difficulty))
    if difficulty is not None and difficulty not in LEVELS:
        raise KabaleError(f"a difficulty is {listing(LEVELS, 'or')}, not {quote(difficulty)}")
    budget = Budget(seconds, None, memory, stop)
    states = _DEAL_STATES if prepare_for(rules) else _DEAL_STATES_ON_KERNEL
    budget.start()
    tried: Counter[Verdict] = Counter()
    rated: list[tuple[float, int]] = []
    for number in numbers:
        position = rules.deal(number)
        result = solve(position, states=states, memory=memory, stop=budget.interruption)
        tried[result.verdict] += 1
        if result.verdict == "winnable":
            if not difficulty:
                return number
            try:
                rated.append((rating.difficulty(position, stop=budget.interruption), number))
            except KabaleError:
                if not budget.interruption():
                    raise
        if budget.interruption():
            break
        if difficulty and len(rated) == _CANDIDATES:
            return sorted(rated)[LEVELS.index(difficulty) * (_CANDIDATES // 2)][1]
        if result.limit == "states" and tried["unknown"] % _UNDECIDED_BEFORE_DOUBLING == 0:
            states *= 2
        if progress:
            progress(tried.total())
    found, deals = "no winnable deal", f"deals {first} to {number}"
    if difficulty or isinstance(first, date):
        deals = f"{tried.total():,} deals"
    if difficulty:
        found = f"{len(rated)} of the {_CANDIDATES} winnable deals that it takes to pick one"
    raise KabaleError(
        f"found {found} of {quote(rules.name)} in {budget.elapsed():.0f} seconds: of {deals}, "
        f"{tried['unwinnable']:,} cannot be won and {tried['unknown']:,} stayed undecided"
    )


def _numbers(first: int | date, is_drawn: bool) -> Iterable[int]:
    if isinstance(first, date):
        return daily_candidates(first)
    check_deal_number(first)
    return _drawn(first) if is_drawn else range(first, MAX_DEAL + 1)


def _drawn(seed: int) -> Iterator[int]:
    """Not the next numbers, or neighbouring seeds would often give the same deal."""
    generator = SplitMix64(seed)
    while True:
        yield 1 + generator.below(_DRAWN_DEALS)
