"""The verdicts of other solvers. tests/benchmarks/solver_verdicts.py gives each deal more time."""

import json

import pytest

from kabale.solver import solve
from support import rules_of

GAMES = """freecell freecell-2-reserves bakers-game eight-off seahaven-towers beleaguered-castle
    streets-and-alleys somerset klondike-draw-3 black-hole golf whitehead""".split()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_no_verdict_is_contradicted(shared, name):
    lines = (shared / "verdicts" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    decided = 0
    for case in map(json.loads, lines):
        verdict = solve(rules_of(name).position(case["position"]), states=5000).verdict
        assert {verdict, case["verdict"]} != {"winnable", "unwinnable"}, case["position"]
        decided += verdict != "unknown"
    assert decided > len(lines) / 3
