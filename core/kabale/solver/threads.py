"""Several hunts for one verdict at once. The core lets go of the interpreter while it searches."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from kabale.advice.asking import Answer
from kabale.advice.budget import Budget

Hunt = Callable[[Budget, int], Answer]  # given its budget and its number, from 0

_HEAD_START = 0.005  # seconds; most deals need less
_HELPERS_MEMORY = 4  # they share one part in so many, as only the first hunt keeps all it meets


def first_answer(hunt: Hunt, budget: Budget, jobs: int) -> Answer:
    """The first hunt runs in the caller's thread, which alone asks the budget whether to stop."""
    settled, helpers = threading.Event(), list[Future[Answer]]()
    spare = budget.memory // _HELPERS_MEMORY

    def help_out(number: int) -> Answer:
        answer = hunt(budget.share(spare // (jobs - 1), settled.is_set), number)
        if answer.limit is None:
            settled.set()
        return answer

    with ThreadPoolExecutor(jobs - 1, "kabale-hunt") as pool:

        def is_over() -> bool:
            if not helpers and budget.elapsed() > _HEAD_START:
                helpers.extend(pool.submit(help_out, number) for number in range(1, jobs))
            return settled.is_set() or budget.interruption() is not None

        try:
            first = hunt(budget.share(budget.memory - spare, is_over), 0)
        finally:
            settled.set()
    answers = [first, *(helper.result() for helper in helpers)]
    best = min(answers, key=_demerit)
    if not best.value and first.limit == "memory":  # what the helpers had may be just enough
        best = first = hunt(budget, 0)
        answers.append(first)
    limit = best.limit and (budget.interruption() or first.limit)
    return best._replace(states=sum(answer.states for answer in answers), limit=limit)


def _demerit(answer: Answer) -> tuple[bool, bool, int]:
    return not answer.value, not answer.is_best, len(answer.moves)
