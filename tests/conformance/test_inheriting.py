"""A variant has its parent's scenarios."""

from conformance_support import run, scenario_file, variation
from kabale.conformance import check, checks

TAKING_BACK = "foundations are built up in suit, and give cards back"


def scenarios(target):
    return [each.name for each in checks(target) if each.kind == "scenario"]


def test_a_variant_keeps_all_but_those_that_rest_on_its_change():
    game = variation("klondike", "piles: {foundations: {take_back: false}}")
    assert scenarios(game) == [name for name in scenarios("klondike") if name != TAKING_BACK]
    result = run("check", game, "--deals", 1)
    assert result.exit_code == 0
    assert f"skip  scenario: {TAKING_BACK} (of klondike; " in result.stdout
    assert "foundations.take_back)" in result.stdout
    assert result.stdout.endswith("passed; not tested: 1 inherited scenario\n")


def test_they_pass_down_a_chain_and_the_nearest_of_a_name_wins():
    variation("klondike", name="parent.yaml")
    scenario_file("- {name: the last king wins, deal: 1, won: false}", name="parent.scenarios.yaml")
    found = [each for each in checks(variation("parent.yaml")) if each.kind == "scenario"]
    assert sorted(each.name for each in found) == sorted(scenarios("klondike"))
    assert found[0].file.endswith("parent.scenarios.yaml")


def test_one_that_fails_in_its_own_game_fails_in_the_variant():
    variation("golf", name="parent.yaml")
    scenario_file("- {name: wrong, deal: 1, won: true}", name="parent.scenarios.yaml")
    assert [each.name for each in check(variation("parent.yaml"), deals=1).failures] == ["wrong"]


def test_one_that_names_a_pile_which_is_gone_is_left_out():
    report = check(variation("freecell", "piles: {cells: {count: 1}}"), deals=1)
    assert report
    reason = "of freecell; it names what this game lacks: cells has 1 pile, not 4"
    assert reason in {each.reason for each in report.untested}
