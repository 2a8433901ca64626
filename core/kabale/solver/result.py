"""What a search found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from kabale.kernel import Move

Verdict = Literal["winnable", "unwinnable", "unknown"]
Limit = Literal["seconds", "states", "memory", "stop"]


@dataclass(frozen=True)
class Result:
    """A verdict, which assumes that every hidden card is known.

    `moves` win the game, and the kernel has replayed them. `states` counts the distinct
    positions that the search kept. `limit` is what ended a search whose verdict is `unknown`.
    `fallback` says why the slow search on the kernel ran, and is None for the compiled one.
    """

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    states: int = 0
    seconds: float = 0.0
    limit: Limit | None = None
    fallback: str | None = None

    @property
    def fast(self) -> bool:
        """Whether the compiled search ran."""
        return self.fallback is None
