"""Rules that say the same have the same tables, and so the same shortcuts."""

import pytest

import kabale
from kabale.kernel.analysis.counters import essential
from kabale.kernel.autoplay import safe_moves
from kabale.kernel.internal import tables_of
from kabale.solver import solve
from support import given

ALWAYS = "{any: [{empty: stock}, {filled: stock}]}"
COUNTED = "counters: {moves: 0}, after_move: {add: {moves: 1}}"


def game(more, name="klondike-draw-3"):
    return kabale.loads(f"{{format: 1, name: Same, extends: {name}, {more}}}")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("", "piles: {waste: {}, stock: {draw_steps: {deal: 3, to: waste}}}"),
        ("", "piles: {waste: {}, stock: {draw_steps: {repeat: {deal: 1, to: waste}, times: 3}}}"),
        ("", "piles: {stock: {redeal: {gather: waste}}}"),
        ("", f"piles: {{tableau: {{when: {ALWAYS}}}}}"),
        (
            "",
            "piles: {foundations: {when: {size: {max: 52}}}, stock: {draw_when: {filled: stock}}}",
        ),
        ("", "win: {every: [tableau, stock, waste], size: 0}"),
        ("", "win: {none: [waste, tableau, stock], size: {min: 1}}"),
        ("", "win: {amount: {size: [tableau, stock, waste]}, less_than: 1}"),
        ("", "after_move: {shuffle: t1, when: {empty: t1, filled: t1}}"),
        ("win: {not: {any: [{empty: t1}, {filled: t2}]}}", "win: {filled: t1, empty: t2}"),
        ("score: {cards: {f1: 5}, start: 3}", "score: {amount: [1, {size: f1, times: 5}, 2]}"),
    ],
)
def test_respelt_rules_have_equal_tables(one, other):
    assert tables_of(game(one)) == tables_of(game(other))


@pytest.mark.parametrize(
    "more",
    [
        "piles: {waste: {}, stock: {draw_steps: {deal: 2, to: waste}}}",
        "piles: {tableau: {when: {any: [{empty: stock}, {filled: waste}]}}}",
        "win: {some: [tableau, stock, waste], size: 0}",
    ],
)
def test_other_rules_have_other_tables(more):
    assert tables_of(game("")) != tables_of(game(more))


@pytest.mark.parametrize("compiled", [True, False])
def test_a_counter_that_no_rule_reads_costs_the_search_nothing(compiled):
    for number in 1, 2, 3:
        plain, counted = (
            solve(game(more).deal(number), states=1000, compiled=compiled) for more in ("", COUNTED)
        )
        assert (counted.verdict, counted.states) == (plain.verdict, plain.states)


def test_autoplay_and_dead_ends_ignore_such_a_counter():
    rules = game(COUNTED, "klondike")
    assert [str(move) for move in safe_moves(given(rules, t1="AS"))] == ["t1-f1"]
    stale = kabale.Game(rules, position=given(rules, t1="9S", waste="5H 3H"))
    assert stale.status() == "dead-end"
    assert stale.hint() is None


@pytest.mark.parametrize(
    "reader",
    [
        "lose: {counter: {moves: 9}}",
        "piles: {stock: {draw_when: {counter: {copy: 0}}}}",
        "piles: {waste: {after_leave: {shuffle: stock, when: {amount: moves, equals: 3}}}}",
    ],
)
def test_a_counter_that_a_rule_reads_is_kept_even_by_way_of_another(reader):
    counters = (
        "counters: {moves: 0, copy: 0}, after_move: [{add: {moves: 1}}, {set: {copy: moves}}]"
    )
    assert essential(tables_of(game(f"{counters}, {reader}"))).after_move
    assert not essential(tables_of(game(counters))).after_move
