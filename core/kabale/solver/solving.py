"""One verdict: choose the search, run it, and have the kernel replay its win."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from kabale.advice.budget import GIGABYTE, Budget
from kabale.kernel import Position
from kabale.kernel.errors import KabaleError, quote, require
from kabale.kernel.internal import require_every_card
from kabale.solver.loading import fallback_reason, is_ready, prepare_for
from kabale.solver.replay import end_of
from kabale.solver.result import AIMS, VERDICTS, Aim, Result
from kabale.solver.studying import is_vetted, study_for

MOST_JOBS = 64


def solve(
    position: Position,
    *,
    aim: Aim = "win",
    seconds: float | None = None,
    states: int | None = None,
    memory: int = GIGABYTE,
    stop: Callable[[], object] | None = None,
    jobs: int = 1,
    prune: bool = True,
    compiled: bool = True,
) -> Result:
    """Whether the position can be won by a player who knows every hidden card.

    The verdict is `unknown` once the search has taken `seconds`, kept `states` positions, needs
    more than `memory` bytes, or finds that `stop()` is true; it asks every few milliseconds.
    Compiling, which happens once for each installation, does not count as searching.

    The `aim` is any `"win"`, a `"short"` one, or the best `"score"`, which a lost deal has too.
    The last two go on until the result is `proved_best` or the budget is spent.

    `jobs` is how many threads may hunt for a win. With `states`, or for the score, there is one.

    `prune=False` skips nothing but exact repeats, and `compiled=False` searches on the kernel.
    """
    require(position, Position, "solve takes a position, such as rules.deal(1)")
    require_every_card(position, "solve")
    if aim not in AIMS:
        raise KabaleError(f"aim must be win, short or score, not {quote(aim)}")
    if type(jobs) is not int or not 1 <= jobs <= MOST_JOBS:
        raise KabaleError(f"jobs must be a whole number from 1 to {MOST_JOBS}, not {quote(jobs)}")
    jobs = jobs if prune and states is None and aim != "score" else 1
    budget = Budget(seconds, states, memory, stop)
    if compiled and not is_vetted(position.rules, budget):
        return Result("unknown", seconds=budget.elapsed(), limit=budget.interruption() or "stop")
    if compiled and not is_ready():
        prepare_for(position.rules)
        budget.start()
    fallback = fallback_reason(position.rules) if compiled else "the caller asked for it"
    result = None if fallback else _ask_core(position, budget, prune, aim, jobs)
    if result is None:
        from kabale.solver.slow_search import search

        fallback = fallback or "one move sets off too many steps"
        result = search(position, budget, prune, aim)
    score = None
    if result.verdict == "winnable" or aim == "score":
        score = end_of(position, result.moves, must_win=aim != "score").score()
    return replace(result, seconds=budget.elapsed(), fallback=fallback, score=score)


def _ask_core(
    position: Position, budget: Budget, prune: bool, aim: Aim, jobs: int
) -> Result | None:
    """None if a move sets off steps that seem never to end: the kernel has the last word."""
    from kabale.advice.asking import Answer, ask
    from kabale.advice.core.asked import SOLVE

    study = study_for(position.rules, budget, aim == "score", prune)
    if (limit := budget.interruption()) or study is None:
        return Result("unknown", limit=limit or "stop")

    def hunt(share: Budget, number: int) -> Answer:
        return ask(study, SOLVE, position, share, choice=AIMS.index(aim), job=number)

    if jobs == 1:
        answer = hunt(budget, 0)
    else:
        from kabale.solver.threads import first_answer

        answer = first_answer(hunt, budget, jobs)
    if answer.is_endless:
        return None
    verdict, states = VERDICTS[answer.value], answer.states
    return Result(verdict, answer.moves, states, limit=answer.limit, proved_best=answer.is_best)
