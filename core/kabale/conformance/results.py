"""What came of running a check."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from kabale.kernel.errors import KabaleError

Kind = Literal[
    "scenario", "lint", "invariant", "text", "pins", "trace", "mutations", "engine", "input"
]

REPORT_FORMAT = 1

Progress = Callable[[str], object]  # it is told what is being done now


def silent(note: str) -> None:
    pass


class CheckFailed(KabaleError, AssertionError):
    """A check found a fault. The text says what it is, and how to see it again."""


@dataclass(frozen=True)
class Fault:
    """What is wrong, and the claims with which a scenario would show it."""

    cause: str
    claims: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """What one check found. `text` is the fault, or for a check that passed, how far it looked."""

    ruleset: str
    kind: Kind
    name: str
    passed: bool
    text: str
    file: str
    line: int
    seconds: float
    known: bool = False  # a fault that the tester accepts, so that it has `passed`


@dataclass(frozen=True)
class Untested:
    """Something that the checks left out, and why."""

    ruleset: str
    kind: Kind
    name: str
    reason: str


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
