"""What a newcomer writes for scores, counters and ranges is answered with what to write."""

import pytest
from click.testing import CliRunner

import kabale
from kabale.cli import main
from support import faults

HEAD = "format: 1\nname: X\nextends: klondike\ncounters: {hp: 3}\n"


@pytest.mark.parametrize(
    ("slip", "advice", "mended"),
    [
        ("lose: {hp: 0}", "{counter: {hp: ...}}", "lose: {counter: {hp: 0}}"),
        ("lose: {not: {hp: 3}}", "{counter: {hp: ...}}", "lose: {not: {counter: {hp: 3}}}"),
        ("lose: hp", "a condition is a mapping", "lose: {empty: tableau}"),
        (
            "win: {score: 50}",
            "{amount: score, at_least: 50}",
            "score: {amount: hp}\nwin: {amount: score, at_least: 50}",
        ),
        ("score: hp", "score: {amount: points}", "score: {amount: hp}"),
        ("lose: {size: {stock: 0}}", "{total: PILE, size: 3}", "lose: {total: stock, size: 0}"),
        (
            "lose: {total: t1, value: [15, 31]}",
            "a condition for each under any",
            "lose: {any: [{total: t1, value: 15}, {total: t1, value: 31}]}",
        ),
        ("piles: {t: {role: cells, size: [1, 4]}}", "{min: 1, max: 4}", ""),
        ("lose: {counter: {hp: '<1'}}", "either end", "lose: {counter: {hp: {max: 0}}}"),
        ("lose: {total: t1, size: 1..4}", "{min: 1, max: 4}", ""),
        ("after_move: {subtract: {hp: 1}}", "a negative amount", "after_move: {add: {hp: -1}}"),
        ("after_move: {hp: 1}", "{add: {hp: 1}}", "after_move: {add: {hp: 1}}"),
        (
            "after_move: {move: t1, to: t2}",
            "{gather: t1, count: 1, to: t2}",
            "after_move: {gather: t1, count: 1, to: t2}",
        ),
        ("after_move: {flip: t1}", "{turn: up, in: t1}", "after_move: {turn: up, in: t1}"),
        (
            "after_move: {add: {hp: -hp}}",
            "{of: hp, times: -1}",
            "after_move: {add: {hp: {of: hp, times: -1}}}",
        ),
        ("after_move: {set: {hp: hp + 1}}", "a list adds", "after_move: {set: {hp: [hp, 1]}}"),
        ("after_move: {set: {hp: 2 * hp}}", "no formulas", ""),
    ],
)
def test_the_advice_is_given_and_works(slip, advice, mended):
    assert advice in faults(HEAD + slip)[0]
    assert kabale.loads(HEAD + mended).deal(1).legal_moves()


@pytest.mark.parametrize(("start", "end"), [(-3, "min"), (20000, "max")])
def test_a_counter_that_starts_outside_the_usual_range_is_told_to_declare_one(start, end):
    advice = f"{{start: {start}, {end}: {start}}}"
    assert faults(HEAD.replace("hp: 3", f"hp: {start}"))[0].endswith(advice)
    assert kabale.loads(HEAD.replace("hp: 3", f"hp: {advice}")).deal(1).counter("hp") == start


@pytest.mark.parametrize("keys", ["given: {rest: stock}, won: no", "deal: 1, expect: {score: 5}"])
def test_a_scenarios_own_key_among_the_piles_is_sent_back_out(keys, tmp_path):
    file = tmp_path / "golf.scenarios.yaml"
    file.write_text(f"format: 1\nruleset: golf\nscenarios: [{{name: x, {keys}}}]")
    assert "it belongs to the scenario" in CliRunner().invoke(main, ["check", str(file)]).output
