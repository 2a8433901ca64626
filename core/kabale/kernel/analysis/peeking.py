"""The rules without the tests that could read a face-down card, as a plugin's condition can.

The legal moves, the score and the win may rest on such a test. A refusal or a reward may not, or
it would tell the player more than those do.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.footprint import declared
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.effects import Anything
from kabale.kernel.ir.logic import all_of, conjuncts
from kabale.kernel.ir.operands import rewrite
from kabale.kernel.ir.tables import Check, Tables


def may_peek(test: Test) -> bool:
    """Every test that declares its effects reads only what can be seen."""
    return any(isinstance(effect, Anything) for effect in declared(test))


@fact
def lenient(tables: Tables) -> Tables:
    """Tables that ask only what the player can check, and so may allow more moves."""

    def visible(part: Any) -> Any:
        if not isinstance(part, Check) or not may_peek(part.test):
            return part
        test = all_of(*(each for each in conjuncts(part.test) if not may_peek(each)))
        return replace(part, test=test, clauses=tuple(map(visible, part.clauses)))

    return tables.with_play(lambda rule: rewrite(rule, visible)) if tables.python_words else tables
