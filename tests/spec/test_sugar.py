"""Sugar is expanded before compiling, so the compiler knows only the core's words."""

import ast

import pytest

import kabale
from kabale.kernel.internal import tables_of
from kabale.spec.models import steps
from kabale.spec.models.conditions import AmountSpec
from support import ROOT

HEAD = "format: 2\nname: Trial\nextends: klondike\ncounters: {n: 0}\n"
# Keys that only `sugar/` and the rules text may read, and that no core word has as a field.
SUGAR = {
    *("every", "some", "filled", "exists", "top_run", "in_place", "can_play"),
    *("equals", "at_least", "at_most", "more_than", "less_than", "top_value", "bottom_value"),
    *("minus", "else_", "fill", "gather", "sink", "rotate", "in_", "take_back", "refill"),
}


def test_the_compiler_reads_no_sugar():
    kinds = {AmountSpec.__name__, *(model.__name__ for model in steps.VERBS.values())}
    files = list((ROOT / "core/kabale/spec/compiler").rglob("*.py"))
    assert len(files) > 10
    for file in files:
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        read = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        read |= {node.name for node in nodes if isinstance(node, ast.alias)} & kinds
        assert read & (SUGAR | kinds) == set(), file.name


@pytest.mark.parametrize(
    "spellings",
    [
        [
            "lose: {empty: waste}",
            "lose: {not: {filled: waste}}",
            "lose: {every: waste, size: 0}",
            "lose: {total: waste, size: {max: 0}}",
            "lose: {amount: {size: waste}, less_than: 1}",
            "lose: {amount: {size: waste}, equals: 0}",
        ],
        ["lose: {counter: {n: {min: 3}}}", "lose: {amount: n, more_than: 2}"],
        ["piles: {foundations: {take_back: false}}", "piles: {foundations: {unit: none}}"],
        [
            "piles: {tableau: {refill: waste}}",
            "piles: {tableau: {after_leave: {deal: 1, from: waste, when: {empty: self}}}}",
            "piles: {tableau: {after_leave: {fill: 1, from: waste}}}",
        ],
        ["score: {cards: {waste: 2}, start: 1}", "score: {amount: [1, {size: waste, times: 2}]}"],
        [
            "after_move: {rotate: waste}",
            "after_move: {gather: waste, to: self, count: 1, take: bottom, face: keep}",
        ],
    ],
    ids=lambda spellings: spellings[0],
)
def test_sugar_gives_the_tables_of_what_it_stands_for(spellings):
    first, *others = (tables_of(kabale.loads(HEAD + text)) for text in spellings)
    assert others == [first] * len(others)


def test_a_pile_named_self_does_not_capture_the_keys_that_ask_about_a_pile():
    game = HEAD + "piles: {cells: {names: [%s]}}\nlose: {some: t1, size: 0}"
    odd, plain = (tables_of(kabale.loads(game % name)).lose for name in ("self", "spare"))
    assert odd.test == plain.test
