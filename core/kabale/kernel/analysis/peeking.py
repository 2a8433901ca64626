"""The rules without a plugin's conditions, which are the only tests that can read a hidden card.

The legal moves, the score and the win may rest on such a test. A refusal or a reward may not, or
it would tell the player more than those do.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kabale.kernel.analysis.facts import fact
from kabale.kernel.ir.conditions import ALWAYS, Count, Test
from kabale.kernel.ir.logic import all_of, conjuncts, is_opaque
from kabale.kernel.ir.operands import rewrite
from kabale.kernel.ir.tables import Check, Tables


@fact
def lenient(tables: Tables) -> Tables:
    """Tables that ask only what the player can check, and so may allow more moves."""

    def visible(part: Any) -> Any:
        if not isinstance(part, Check) or not is_opaque(part.test):
            return part
        test = all_of(*(each for each in conjuncts(part.test) if not is_opaque(each)))
        return replace(part, test=test, clauses=tuple(map(visible, part.clauses)))

    return tables.with_play(lambda rule: rewrite(rule, visible)) if tables.python_words else tables


@fact
def visible_win(tables: Tables) -> Test:
    """The win, with each of a plugin's conditions taken to give the answer that is wanted of it."""

    def visible(test: Test) -> Test:
        if not is_opaque(test):
            return test
        if not isinstance(test, Count):
            return ALWAYS
        kept = tuple(visible(t) for t in test.tests if isinstance(t, Count) or not is_opaque(t))
        return Count(kept, test.least - (len(test.tests) - len(kept)), test.most)

    return visible(tables.win.test) if tables.python_words else tables.win.test
