"""Handing deals out in batches, and taking their outcomes back."""

from __future__ import annotations

import time
from collections import Counter, deque
from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait

from kabale.kernel import KabaleError
from kabale.kernel.errors import printable
from kabale.solver.surveys.cluster import ClusterLost, Watch
from kabale.solver.surveys.jobs import BATCH_SECONDS, Batch, Job

Batches = Generator[Batch, None, None]

_LARGEST_BATCH = 500
_ATTEMPTS = 4
_POLL_SECONDS = 0.1
_QUIET_SECONDS = 2  # with no outcome for this long, a cluster is asked how it is


def run_here(job: Job, deals: Iterable[int]) -> Batches:
    for deal in deals:
        yield job.run([deal])


def run_on(executor: Executor, jobs: int, job: Job, deals: Iterable[int]) -> Batches:
    """Batches of outcomes as they come, and an empty one now and then while none does."""
    waiting = deque(deals)
    running: dict[Future[Batch], list[int]] = {}
    failures: Counter[int] = Counter()
    solved, seconds = 0, BATCH_SECONDS
    watch, last_heard = Watch.of(executor), time.monotonic()
    try:
        while waiting or running:
            while waiting and len(running) < 2 * jobs:  # so that no worker waits for its next
                size = min(solved * BATCH_SECONDS / seconds, len(waiting) / jobs, _LARGEST_BATCH)
                batch = [waiting.popleft() for _ in range(max(1, int(size)))]
                running[_submit(executor, job, batch, watch)] = batch
            wait(running, _POLL_SECONDS, FIRST_COMPLETED)
            for future in [future for future in running if future.done()]:
                batch = running.pop(future)
                got = _result(future, batch[0], failures, watch)
                waiting.extendleft(reversed(batch[len(got.outcomes) :]))
                solved += len(got.outcomes)
                seconds += sum(outcome.seconds for outcome in got.outcomes)
                last_heard = time.monotonic()
                yield got
            if watch and time.monotonic() - last_heard > _QUIET_SECONDS:
                watch.check()
                last_heard = time.monotonic()
            yield Batch([])
    except ClusterLost:
        running.clear()  # cancelling would wait for the scheduler
        raise
    finally:
        for future in running:
            future.cancel()


def _submit(executor: Executor, job: Job, batch: list[int], watch: Watch | None) -> Future[Batch]:
    try:
        return executor.submit(job.run, batch)
    except Exception as error:
        if watch:
            watch.check()
        raise KabaleError(f"the workers take no more work: {_cause(error)}") from error


def _result(
    future: Future[Batch], first: int, failures: Counter[int], watch: Watch | None
) -> Batch:
    """A lost worker's deals are tried again. Bad rules would only fail again."""
    try:
        return future.result()
    except KabaleError:
        raise
    except (Exception, CancelledError) as error:
        if watch:
            watch.check()
        failures[first] += 1
        if failures[first] == _ATTEMPTS:
            cause = f"the workers failed {_ATTEMPTS} times, at deal {first} or soon after"
            versions = watch.mismatches() if watch else ""
            raise KabaleError(f"{cause}: {_cause(error)}{versions}") from error
        return Batch([])


def _cause(error: BaseException) -> str:
    if isinstance(error, CancelledError):
        return "the work was cancelled, as when a Dask scheduler cannot read it"
    return printable(f"{type(error).__name__}: {error}"[:300])
