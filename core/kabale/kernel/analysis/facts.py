"""Each fact about a rule set is worked out once, and kept with its tables."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from kabale.kernel.ir.tables import Tables

Analysis = TypeVar("Analysis", bound=Callable[..., Any])

_MOST_FACTS = 1024  # a few depend on the deal, such as the cards that start the foundations


def fact(analysis: Analysis) -> Analysis:
    """Remember the answers of a function of the tables and of further hashable arguments."""

    @wraps(analysis)
    def remembered(tables: Tables, *details: Hashable) -> Any:
        facts, key = tables.facts, (analysis, details)
        try:
            return facts[key]
        except KeyError:
            if len(facts) >= _MOST_FACTS:
                facts.clear()
            answer = facts[key] = analysis(tables, *details)
            return answer

    return cast(Analysis, remembered)
