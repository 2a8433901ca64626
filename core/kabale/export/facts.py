"""What the analyses have proved about a rule set, so that a runtime needs none of them."""

from __future__ import annotations

from typing import Any

from kabale.advice.beginnings import Beginning, beginnings_of
from kabale.kernel import Rules
from kabale.kernel.analysis.counters import idle_counters
from kabale.kernel.analysis.destinations import belonging, unforgiving
from kabale.kernel.analysis.footprint import peeks
from kabale.kernel.internal import tables_of
from kabale.kernel.ir.operands import EVERY_CARD


def facts_of(rules: Rules) -> dict[str, Any]:
    tables = tables_of(rules)
    return {
        "idle_counters": idle_counters(tables, scoring=True),
        "peeks": peeks(tables),
        "safety": list(map(_safety_case, beginnings_of(rules))),
        "destinations": [
            {"pile": at, "cards": cards, "final": at in unforgiving(tables)}
            for at in tables.with_role("foundations")
            if (cards := belonging(tables, at)) != EVERY_CARD
        ],
    }


def _safety_case(beginning: Beginning) -> dict[str, Any]:
    base, bottoms, chains, safety = beginning
    refills = enumerate(safety.refills)
    return {
        "base": base,
        "foundations": [{"pile": at, "chains": each} for at, each in chains.items()],
        "dealt": list(bottoms),
        "first_cards": sorted(bottoms.values()),
        "needs": safety.needs,
        "sources": safety.sources,
        "late_sources": safety.late_sources,
        "refills": [{"pile": at, "sources": feeders} for at, feeders in refills if feeders],
    }
