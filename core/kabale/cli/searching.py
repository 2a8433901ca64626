"""What the commands that search have in common."""

from __future__ import annotations

import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from typing import TYPE_CHECKING

from kabale.cli.output import warn
from kabale.kernel import Rules
from kabale.kernel.errors import listing, printable, quote
from kabale.kernel.internal import tables_of, voice_of
from kabale.kernel.ir.operands import parts
from kabale.kernel.ir.plugged import Plugged
from kabale.kernel.messages import say

if TYPE_CHECKING:
    from kabale.kernel.voice import Voice
    from kabale.solver.winning import Level

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")  # the solver is slow to import

_SIZE = re.compile(r"([0-9]{1,12}(?:\.[0-9]+)?) ?([KMGT])(?:I?B)?")


def memory_size(text: str) -> int:
    """The type of a `--memory` option: bytes, from `500M` or `2GB`."""
    size = _SIZE.fullmatch(text.strip().upper())
    if size is None:
        raise ValueError(f"{quote(text)} is not a size with a unit, such as 500MB or 2GB")
    return int(float(size[1]) * 1024 ** (1 + "KMGT".index(size[2])))


def prepare_solver(rules: Rules, voice: Voice | None = None) -> None:
    """Load the compiled core if these rules can use it. Explain a wait."""
    from kabale.solver.loading import prepare_for

    with ExitStack() as compiling:

        def announce() -> None:
            warn((voice or voice_of(rules)).say(say("terminal-compiling")))
            if threading.current_thread() is threading.main_thread():
                # LLVM would hold Ctrl-C up for seconds.
                before = signal.signal(signal.SIGINT, signal.SIG_DFL)
                compiling.callback(signal.signal, signal.SIGINT, before)

        prepare_for(rules, announce)


def slow_search_cost(rules: Rules) -> str:
    """What the slow search costs, and what the author of a plugin's word can do about that."""
    tables = tables_of(rules)
    cost = "It is some 30 times slower than the compiled one."
    if not tables.python_words:
        return cost
    calls = (part for part in parts(tables.rules_of_play) if isinstance(part, Plugged))
    if undeclared := sorted({call.name for call in calls if call.claim is None}):
        words = listing(undeclared)
        cost += f" It has no shortcuts either, until reads and writes are declared for {words}."
    return printable(f"{cost} A macro in place of the Python would keep the compiled search.")


def winnable_number(
    rules: Rules, first: int | date, level: Level | None = None, voice: Voice | None = None
) -> int:
    """The deal that `--winnable` or `--difficulty` means."""
    from kabale.solver import winnable_deal

    prepare_solver(rules, voice)
    text = (voice or voice_of(rules)).say
    with progress_bar(text(say("terminal-seeking-deal"))) as advance:
        return winnable_deal(
            rules,
            first,
            difficulty=level,
            progress=lambda n: advance(text(say("terminal-deals-tried", n=n))),
        )


@contextmanager
def progress_bar(title: str, total: int | None = None) -> Iterator[Callable[[str], None]]:
    """A bar on standard error, if that is a terminal. Call the result with a note at each step."""
    if not sys.stderr.isatty():
        yield lambda note: None
        return
    from rich import progress
    from rich.console import Console

    columns: list[progress.ProgressColumn] = [
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=24),
        *([progress.MofNCompleteColumn(), progress.TimeRemainingColumn()] if total else []),
        progress.TextColumn("{task.fields[note]}", markup=False),
    ]
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(printable(title)[:30], total=total, note="")
        yield lambda note: bar.update(task, advance=1, note=note)


@contextmanager
def first_ctrl_c() -> Iterator[Callable[[], bool]]:
    """A `stop` for a search, which then returns what it has. A second Ctrl-C ends the command."""
    pressed = threading.Event()

    def note(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, before)

    before = signal.getsignal(signal.SIGINT)
    with ExitStack() as stack:
        if callable(before) and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, note)
            stack.callback(signal.signal, signal.SIGINT, before)
        yield pressed.is_set
