"""What a survey found, and what that says about all deals."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from statistics import NormalDist
from typing import Any, NamedTuple

from kabale.kernel import Rules
from kabale.solver.result import Limit, Verdict

Z = NormalDist().inv_cdf(0.975)


class DealResult(NamedTuple):
    """The result for one deal. `moves` is the length of the win that was found.

    An unknown deal has the `limit` that ended its search, and that limit's size in `budget`.
    """

    deal: int
    verdict: Verdict
    states: int
    seconds: float
    moves: int | None = None
    limit: Limit | None = None
    budget: float | None = None


@dataclass(frozen=True)
class Survey:
    """The outcomes for one rule set, by deal number. A stopped survey has fewer than it `asked`.

    `fallback` says why the slow search on the kernel ran, and is None for the compiled one.
    """

    name: str
    rules: Rules = field(repr=False)
    outcomes: tuple[DealResult, ...] = field(repr=False)
    asked: int
    fallback: str | None = None

    @property
    def winnable(self) -> int:
        return self._counts["winnable"]

    @property
    def unwinnable(self) -> int:
        return self._counts["unwinnable"]

    @property
    def unknown(self) -> int:
        return self._counts["unknown"]

    @property
    def complete(self) -> bool:
        return len(self.outcomes) == self.asked

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the share of all deals that can be won, from 0 to 1."""
        return interval(self.winnable, self.unwinnable, self.unknown)

    def deals(self, verdict: Verdict) -> list[int]:
        """The numbers of the deals with this verdict."""
        return [outcome.deal for outcome in self.outcomes if outcome.verdict == verdict]

    def to_dict(self) -> dict[str, Any]:
        """The totals, as plain JSON data."""
        return {
            "ruleset": self.name,
            "deals": len(self.outcomes),
            "winnable": self.winnable,
            "unwinnable": self.unwinnable,
            "unknown": self.unknown,
            "interval": list(self.interval),
            "complete": self.complete,
            "states": sum(outcome.states for outcome in self.outcomes),
            "seconds": round(sum(outcome.seconds for outcome in self.outcomes), 3),
            "fallback": self.fallback,
        }

    @cached_property
    def _counts(self) -> Counter[Verdict]:
        return Counter(outcome.verdict for outcome in self.outcomes)


def interval(winnable: int, unwinnable: int, unknown: int) -> tuple[float, float]:
    """Wilson's interval: its low end counts unknown deals as lost, and its high end as won."""
    deals = winnable + unwinnable + unknown
    return _least_share(winnable, deals), 1 - _least_share(unwinnable, deals)


def _least_share(count: int, deals: int) -> float:
    if not count:
        return 0.0
    spread = Z * math.sqrt(count * (deals - count) / deals + Z**2 / 4)
    return (count + Z**2 / 2 - spread) / (deals + Z**2)


def interval_text(bounds: tuple[float, float]) -> str:
    """`74.2% to 75.9%`, rounded outward, with more decimals for a narrow interval."""
    low, high = bounds
    places = max(1, math.ceil(-math.log10(high - low)) - 1)
    scale = 10**places
    ends = math.floor(low * 100 * scale), math.ceil(high * 100 * scale)
    return " to ".join(f"{end / scale:.{places}f}%" for end in ends)
