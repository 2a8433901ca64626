"""The comparison skips the choices only where both rule sets judge them alike."""

import pytest

import kabale
from kabale.conformance.comparison.agreement import Agreement
from kabale.conformance.comparison.search import Comparer

SPEC = """\
format: 2
name: Toss
deck: {ranks: A..4, suits: [H, S]}
counters: {tossed: 0}
piles:
  tableau: {deal: [3, 3], build: {order: down}}
  foundations: {count: 1, empty: none, build: none}
  stock: {}
actions:
  toss:
    choose: {from: tableau, size: {max: 2}}
    when: {total: chosen, value: {max: 4}}
    then: [{gather: chosen, to: foundations}, {add: {tossed: 1}}]
win: {empty: tableau}
"""


@pytest.mark.parametrize(
    ("old", "new", "is_skipped"),
    [
        ("value: {max: 4}", "value: {max: 3}", False),
        ("size: {max: 2}", "size: 1", False),
        ("build: {order: down}", "build: {order: down}, free: {not: {top: A}}", False),
        ("win:", "lose: {counter: {tossed: 1}}\nwin:", False),
        ("order: down", "order: up", True),
        ("tossed: 1", "tossed: 2", True),
    ],
)
def test_a_change_is_found_whether_or_not_it_bears_on_the_choices(old, new, is_skipped):
    rules, other = kabale.loads(SPEC), kabale.loads(SPEC.replace(old, new))
    assert (Agreement.between(rules, other).choiceless is not None) == is_skipped
    assert Comparer(rules, 9, 10).disagreement(other, tries=1)
    assert not Comparer(rules, 3, 10).disagreement(kabale.loads(SPEC), tries=1)


def test_counters_that_are_stored_alike_under_other_names_are_compared():
    one, other = (
        kabale.loads(SPEC.replace("tossed: 0", f"tossed: 0, {counters}"))
        for counters in ("a: 0, b: 1", "b: 0, a: 1")
    )
    found = Comparer(one, 1, 0).disagreement(other, tries=1)
    assert found.cause == "a is 0 in the spec, but 1 in the mutant"
