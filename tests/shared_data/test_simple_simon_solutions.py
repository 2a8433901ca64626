"""Solutions found by another solver lean on Simple Simon's limit, which counts runs."""

import json

import kabale


def test_each_recorded_solution_wins(shared):
    rules = kabale.load("simple-simon")
    path = shared / "verdicts" / "simple-simon-solutions.jsonl"
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    assert records
    for record in records:
        position = rules.position(record["position"])
        for move in record["solution"]:
            position = position.apply(move)
        assert position.is_won()
