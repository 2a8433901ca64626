"""Handing deals out in batches, and taking their outcomes back."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait

from kabale.kernel import KabaleError
from kabale.kernel.errors import printable
from kabale.solver.surveys.jobs import BATCH_SECONDS, Job
from kabale.solver.surveys.outcomes import DealResult

Batches = Generator[list[DealResult], None, None]

_LARGEST_BATCH = 500
_ATTEMPTS = 4
_POLL_SECONDS = 0.1


def run_here(job: Job, deals: Iterable[int]) -> Batches:
    for deal in deals:
        yield job.run([deal])


def run_on(executor: Executor, jobs: int, job: Job, deals: Iterable[int]) -> Batches:
    """Batches of outcomes as they come, and an empty one now and then while none does."""
    waiting = deque(deals)
    running: dict[Future[list[DealResult]], list[int]] = {}
    failures: Counter[int] = Counter()
    solved, seconds = 0, BATCH_SECONDS
    try:
        while waiting or running:
            while waiting and len(running) < 2 * jobs:  # so that no worker waits for its next
                size = min(solved * BATCH_SECONDS / seconds, len(waiting) / jobs, _LARGEST_BATCH)
                batch = [waiting.popleft() for _ in range(max(1, int(size)))]
                running[_submit(executor, job, batch)] = batch
            wait(running, _POLL_SECONDS, FIRST_COMPLETED)
            outcomes: list[DealResult] = []
            for future in [future for future in running if future.done()]:
                batch = running.pop(future)
                got = _outcomes(future, batch[0], failures)
                waiting.extendleft(reversed(batch[len(got) :]))
                outcomes += got
            solved += len(outcomes)
            seconds += sum(outcome.seconds for outcome in outcomes)
            yield outcomes
    finally:
        for future in running:
            future.cancel()


def _submit(executor: Executor, job: Job, batch: list[int]) -> Future[list[DealResult]]:
    try:
        return executor.submit(job.run, batch)
    except Exception as error:
        raise KabaleError(f"the workers take no more work: {_cause(error)}") from error


def _outcomes(
    future: Future[list[DealResult]], first: int, failures: Counter[int]
) -> list[DealResult]:
    """A lost worker's deals are tried again. Bad rules would only fail again."""
    try:
        return future.result()
    except KabaleError:
        raise
    except (Exception, CancelledError) as error:
        failures[first] += 1
        if failures[first] == _ATTEMPTS:
            cause = f"the workers failed {_ATTEMPTS} times, at deal {first} or soon after"
            raise KabaleError(f"{cause}: {_cause(error)}") from error
        return []


def _cause(error: BaseException) -> str:
    return printable(f"{type(error).__name__}: {error}"[:300])
