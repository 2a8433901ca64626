"""Where a survey's searches run: processes on this machine, or a Dask cluster."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from kabale._extras import require_extra
from kabale.kernel import KabaleError
from kabale.kernel.errors import printable, quote
from kabale.solver.budget import GIGABYTE

T = TypeVar("T")

MOST_PROCESSES = 61 if os.name == "nt" else 1024  # Windows can wait on no more
_CONNECT_SECONDS = 10


def cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_PROCESSES)


def default_memory(jobs: int) -> int:
    """A gigabyte for each search, but in all no more than half of the machine or container."""
    bounds = [jobs * GIGABYTE]
    with suppress(AttributeError, ValueError, OSError):
        bounds.append(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 2)
    with suppress(ValueError, OSError):
        bounds.append(int(Path("/sys/fs/cgroup/memory.max").read_bytes()) // 2)
    return min(bound for bound in bounds if bound > 0)


class Processes(Executor):
    """Worker processes that end at once with the survey, even if it is killed.

    A worker that dies breaks a `ProcessPoolExecutor` for good, so this one starts another.
    """

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._start()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        try:
            with _interrupts_held():
                return self._pool.submit(fn, *args, **kwargs)
        except BrokenExecutor:
            self.shutdown()
            self._start()
            with _interrupts_held():
                return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._lifeline.close()
        self._pool.shutdown(wait)
        self._workers_end.close()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._workers_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._jobs, context, _serve_until, (self._workers_end,))


def _serve_until(lifeline: Connection) -> None:
    def wait() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits the mask, so Ctrl-C while it starts up prints no traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Cluster(NamedTuple):
    """A Dask cluster: how many searches it runs at once, and the memory that each may use."""

    executor: Executor
    jobs: int
    memory_each: int


@contextmanager
def dask_cluster(address: str) -> Iterator[Cluster]:
    require_extra("cluster", "a survey on a cluster")
    distributed: Any = __import__("distributed")
    if not address.strip():  # Dask would start a cluster of its own
        raise KabaleError("a cluster needs the address of its scheduler, such as tcp://host:8786")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        cause = printable(str(error).partition("\n")[0])
        raise KabaleError(f"cannot reach a Dask scheduler at {quote(address)}: {cause}") from None
    try:
        try:
            client.wait_for_workers(1, timeout=6 * _CONNECT_SECONDS)
        except TimeoutError:
            raise KabaleError(f"the Dask cluster at {quote(address)} has no worker") from None
        # Dask pauses a worker at 80% of its limit, and Python and Numba need room too.
        shares = [
            worker["memory_limit"] // 2 // worker["nthreads"]
            for worker in client.scheduler_info()["workers"].values()
            if worker.get("memory_limit")
        ]
        jobs = max(1, sum(client.nthreads().values()))
        yield Cluster(client.get_executor(pure=False), jobs, min([GIGABYTE, *shares]))
    finally:
        client.close()
