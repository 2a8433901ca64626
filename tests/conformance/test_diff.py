import json

import pytest
import yaml

from conformance_support import pasted, run, variation, write
from kabale.conformance import diff
from support import rules_of


def reordered(value):
    if isinstance(value, dict):
        return {key: reordered(value[key]) for key in reversed(value)}
    return value


def test_whitehead_differs_from_a_copy_whose_units_move_by_colour():
    copy = variation("whitehead", "piles: {tableau: {unit: {order: down, colour: same}}}")
    result = run("diff", "whitehead", copy, "--deals", 20)
    assert result.exit_code == 1
    assert "a run built down in the same colour" in result.stdout
    assert "tableau.unit: {order: down, suit: same} -> {order: down, colour: same}" in result.stdout
    assert "they are not one suit" in result.stdout
    assert pasted(result.stdout, "whitehead")
    assert not pasted(result.stdout, copy)

    data = json.loads(run("diff", "whitehead", copy, "--deals", 20, "--json").stdout)
    assert (data["differ"], [each["key"] for each in data["keys"]]) == (True, ["tableau.unit"])
    assert len(data["disagreement"]["play"]) <= 3


def test_whitehead_does_not_differ_from_a_reordered_copy():
    spec = reordered(rules_of("whitehead").to_dict() | {"name": "Another name"})
    result = run(
        "diff", "whitehead", write("copy.yaml", yaml.dump(spec, sort_keys=False)), "--deals", 3
    )
    assert result.exit_code == 0
    assert "positions, from 3 deals and 6 arranged positions" in result.stdout
    assert "same tables" in result.stdout


def test_other_words_for_the_same_play_are_no_difference():
    copy = variation(
        "klondike", "piles: {foundations: {build: {order: up, suit: same, wrap: true}}}"
    )
    comparison = diff("klondike", copy, deals=3)
    assert not comparison.differ
    assert "foundations.build" in str(comparison)
    assert "a longer search might find one" in str(comparison)


@pytest.mark.parametrize(
    ("parent", "keys", "cause"),
    [
        ("freecell", "piles: {cells: {count: 3}}", "there is no pile 'r4'"),
        ("freecell", "piles: {cells: {count: 5}}", "there is no pile 'r5'"),
        ("freecell", "shuffle: null", "t1 is JD KD"),
        ("klondike", "deck: {packs: 2}", "t1 is "),
        ("klondike", "piles: {stock: {passes: 3}}", "all 3 passes are used"),
        ("klondike", "win: {total: foundations, size: {min: 50}}", "calls it won"),
        ("klondike", "score: {cards: {foundations: 1}}", "scores nothing"),
        ("klondike", "after_move: {repeat: {rotate: waste}}", "game.yaml fails: the steps"),
        ("whitehead", "piles: {tableau: {unit: {order: down, suit: same, wrap: on}}}", "sequence"),
        ("vegas-klondike", "score: {start: -52}", "scores -47"),
        ("spider", "piles: {foundations: {take_back: true}}", "no card can be taken from f"),
    ],
)
def test_a_difference_comes_with_a_scenario_that_tells_the_two_apart(
    parent, keys, cause, monkeypatch
):
    monkeypatch.setattr("kabale.kernel.play.board.MAX_WORK", 2000)
    monkeypatch.setattr("kabale.conformance.comparison.differences._TRIES", 1)
    other = variation(parent, keys)
    comparison = diff(parent, other, deals=12)
    assert comparison.differ
    assert cause in comparison.to_dict()["disagreement"]["cause"]
    assert pasted(str(comparison), parent)
    if "scores nothing" not in cause and "'r4'" not in cause:  # no claim holds of one side alone
        assert not pasted(str(comparison), other)


def test_a_rule_set_that_does_not_load_is_bad_input():
    result = run("diff", "whitehead", "nonesuch.yaml")
    assert (result.exit_code, result.stdout) == (2, "")
