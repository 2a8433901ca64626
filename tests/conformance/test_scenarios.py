import shutil
from pathlib import Path

import pytest

import kabale
from conformance_support import scenario_file, variation, write
from kabale.conformance import CheckFailed, check, checks
from support import ROOT

MIXED = "given: {t1: 8H 7D 6D, t2: 9H, t3: 8D}"
DONE = "f1: AC..KC, f2: AD..KD, f3: AH..KH"


def outcome(keys, ruleset="whitehead"):
    (only,) = check(scenario_file(f"- {{name: it, {keys}}}", ruleset)).outcomes
    return only


@pytest.mark.parametrize(
    ("keys", "ruleset"),
    [
        (f"{MIXED}, legal: [t1-t3x2], illegal: [t1-t2x3]", "whitehead"),
        (f"{MIXED}, play: t1-t3x2 t1-t2, expect: {{t1: '', t2: 9h 8♥}}", "whitehead"),
        (f"{MIXED}, illegal: {{move: t1-t2x3, reason: One Suit, rule: tableau.unit}}", "whitehead"),
        ("given: {t1: AS}, moves: [t1-f, t1-t]", "whitehead"),
        ("given: {t1: 5S}, moves: [], stuck: true, won: false", "klondike"),
        ("deal: 0, shape: {t3..t1: [2 down 1 up, 2, 1 up], foundations: 0}", "klondike"),
        (f"given: {{{DONE}, f4: AS..QS, t1: KS}}, play: t1-f, won: true, stuck: no", "klondike"),
        ("given: {t1: <9S..7S> 3H..AH}, expect: {t1: <9S> <8S> <7S> 3H 2H AH}", "klondike"),
        ("given: {stock: <KS>}, rest: stock, play: deal, expect: {waste: KS}", "klondike"),
        ("given: {t1: KS}, rest: stock, shape: {stock: 51 down}", "klondike"),
        ("given: {waste: 2C, pass: 2}, play: deal, expect: {pass: 3}", "pyramid"),
        ("given: {t1: AS}, score: -52, then: {play: t1-f, score: -47}", "vegas-klondike"),
    ],
)
def test_a_true_claim_passes(keys, ruleset):
    assert outcome(keys, ruleset).text == ""


@pytest.mark.parametrize(
    ("keys", "cause", "rule"),
    [
        (f"{MIXED}, legal: t1-t2x3", "should be legal, but is refused: 8♥", "tableau.unit"),
        (f"{MIXED}, play: t2-t1", "t2-t1 should be legal", "tableau.build"),
        (f"{MIXED}, illegal: t3-t2", "should be refused, but is legal", "tableau.build"),
        ("given: {f1: AS}, illegal: f1-t", "f1-t should be refused", "foundations.take_back"),
        (f"{MIXED}, illegal: {{move: t2-t1, reason: colour}}", "should say", "tableau.build"),
        (f"{MIXED}, illegal: {{move: t2-t1, rule: win}}", "refused by win", "tableau.build"),
        ("given: {t1: AS}, moves: [t1-t]", "t1-f1, t1-f2, t1-f3 and", "foundations.empty"),
        ("given: {t1: 2S}, moves: [t1-t, t1-f]", "t1-f should be legal", "foundations.empty"),
        ("deal: 1, play: deal, expect: {waste: ''}", "waste should be empty", "stock.draw"),
        ("deal: 1, shape: {t2: 1 down 1 up}", "but has 2 up", "tableau.deal"),
        ("deal: 1, shape: {t2: 3}", "t2 should have 3", "tableau.deal"),
        ("deal: 1, won: true", "should be won", "win"),
        ("given: {f1: AS}, won: false", "should not be won", "win"),
        ("given: {stock: <2S>}, stuck: true", "but deal is legal", "stock.draw"),
        ("deal: 1, score: 0", "keeps none", "score"),
        ("deal: 1, then: [{won: false}, {won: true}]", "should be won", "win"),
    ],
)
def test_a_false_claim_shows_the_place_the_rule_and_the_table(keys, cause, rule):
    failed = outcome(keys)
    first, second, *others = failed.text.splitlines()
    assert (failed.passed, failed.file, failed.line) == (False, "test.scenarios.yaml", 4)
    assert first.startswith("test.scenarios.yaml:4:")
    assert cause in first
    assert second.startswith(f"rule: {rule}")
    assert "table:" in others[:2]


def test_a_failure_names_the_line_of_the_claim_and_the_moves_before_it():
    file = scenario_file(f"- name: it\n  {MIXED}\n  play: [t1-t3x2]\n  expect:\n    t1: 7D")
    assert check(file).failures[0].text.splitlines() == [
        "test.scenarios.yaml:8:11: t1 should be '7D', but is '8H'",
        "rule: tableau.unit and tableau.build",
        "after: t1-t3x2",
        "table:",
        "  t1: 8H",
        "  t2: 9H",
        "  t3: 8D 7D 6D",
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (MIXED, "asserts nothing"),
        ("deal: 1, legal: [], expect: {}, play: ''", "asserts nothing"),
        ("deal: 1, won: false, then: [{}]", "asserts nothing"),
        ("deal: 1, legal: deal, moves: ", "moves has no value"),
        ("won: false", "either given or deal"),
        (f"{MIXED}, deal: 1, won: false", "either given or deal"),
        ("deal: 1, rest: stock, won: false", "rest goes with given"),
        (f"{MIXED}, illegal: [t1-t9]", "there is no pile 't9'"),
        (f"{MIXED}, illegal: [r1-t1]", "there is no pile 'r1'"),
        (f"{MIXED}, illegal: [{{move: t1-r}}]", "there is no pile 'r'"),
        (f"{MIXED}, illegal: [jump]", "is not a move"),
        (f"{MIXED}, then: {{moves: [t0-t1]}}", "there is no pile 't0'"),
        (f"{MIXED}, ilegal: [t2-t1]", "did you mean 'illegal'"),
        (f"{MIXED}, expect: {{t8: ''}}", "no pile or counter 't8'"),
        (f"{MIXED}, expect: {{t1: 8X}}", "'8X' is not a card"),
        (f"{MIXED}, rest: floor, won: false", "there is no pile 'floor'"),
        ("given: {t1: 8H, t2: 8H}, won: false", "8H appears twice"),
        ("deal: 1, expect: {f: AH}", "a whole pile name is needed, such as 'f1'"),
        ("deal: 1, shape: {f: 0}", "a whole pile name is needed, such as 'f1'"),
        ("given: {tableau: AH}, won: false", "a whole pile name is needed, such as 't1'"),
        ("given: {t1: 7H, 6S}, won: false", "'6S' stands where a pile's name should; cards are"),
        ("deal: 1, expect: {t1: 7H, <6S..4S> 2C}", "cards are separated by spaces"),
        ("given: {t1: AH..5S}, won: false", "must be of one suit"),
        ("deal: 1, shape: {columns: 1}", "no pile or group 'columns'"),
        ("deal: 1, shape: {tableau: [1, 2]}", "has 7 piles, not 2"),
        ("deal: 1, shape: {t1: tall}", "expected a number of cards"),
        ("deal: 1, shape: {t1: }", "expected a number of cards"),
    ],
)
def test_a_scenario_that_could_pass_by_mistake_is_an_error(keys, cause):
    with pytest.raises(kabale.SpecError, match=r"^test.scenarios.yaml:4:\d+: ") as caught:
        outcome(keys)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 1\nruleset: whitehead\nscenarios: []", "expected at least 1"),
        ("format: 9\nruleset: whitehead\nscenarios: []", "newer than this kabale"),
        ("format: 1\nruleset: whitehed\nscenarios: [{name: a, deal: 1, won: no}]", ":2:10: rul"),
        ("format: 1\nruleset: ../gone.yaml\nscenarios: [{name: a, deal: 1, won: no}]", ":2:10: "),
        ("format: 1\nscenarios: [{name: a, deal: 1, won: no}]", "no spec lies beside"),
        ("format: 1\nruleset: golf\nscenarios: [{name: a, deal: 1, won: no, won: no}]", "repeated"),
    ],
)
def test_a_bad_file_is_an_error(text, cause):
    with pytest.raises(kabale.SpecError, match=cause):
        checks(write("bad.scenarios.yaml", text))


def test_a_path_is_relative_to_the_scenario_file():
    Path("rules/tests").mkdir(parents=True)
    variation("freecell", "piles: {cells: {count: 2}}", "rules/two.yaml")
    entry = "- {name: it, deal: 1, shape: {cells: [0, 0]}}"
    assert check(scenario_file(entry, "../two.yaml", "rules/tests/any name.yml"))


def test_scenarios_beside_a_spec_test_that_spec_whatever_they_name():
    variation("whitehead", "piles: {tableau: {unit: any}}")
    scenario_file(f"- {{name: it, {MIXED}, illegal: t1-t2x3}}", name="game.scenarios.yaml")
    assert check("game.scenarios.yaml")
    with pytest.raises(CheckFailed, match="should be refused"):
        checks("game.yaml")[0]()


def test_without_a_ruleset_a_file_tests_the_spec_beside_it():
    variation("klondike")
    write("game.scenarios.yaml", "format: 1\nscenarios: [{name: it, deal: 1, legal: deal}]")
    assert [str(each) for each in checks("game.scenarios.yaml")] == ["game.yaml: scenario: it"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_format_1_still_passes_however_it_is_saved(encoding):
    shutil.copy(ROOT / "tests" / "formats" / "sample-1.yaml", ".")
    text = (ROOT / "tests" / "formats" / "sample-1.scenarios.yaml").read_text("utf-8")
    Path("saved.scenarios.yaml").write_text(text, encoding, newline="\r\n")
    assert str(check("saved.scenarios.yaml")).endswith("3 checks passed")


def test_the_format_of_a_spec_is_not_taken_for_a_newer_one_of_scenarios():
    write("s.scenarios.yaml", "format: 2\nruleset: golf\nscenarios: [{name: a, deal: 1, won: no}]")
    with pytest.raises(kabale.SpecError, match=r":1:9: format: write 1, which is the format of"):
        check("s.scenarios.yaml")


def test_a_rule_may_be_named_in_any_case():
    assert outcome(f"{MIXED}, illegal: {{move: t1-t2x3, rule: Tableau.Unit}}").passed


def test_a_move_that_cannot_be_carried_out_fails_at_its_line():
    failure = outcome("given: {t1: '?? AS'}, play: t1-f", "klondike")
    assert failure.text.startswith("test.scenarios.yaml:4:44: t1-f cannot be carried out: ")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("given: {t1: AS}, lost: true", "the game should be lost, but is not"),
        ("given: {t2: AS}, lost: false", "the game should not be lost, but is"),
    ],
)
def test_a_wrong_claim_about_losing_fails(keys, cause):
    failure = outcome(keys, variation("klondike", "lose: {empty: t1}"))
    assert (failure.passed, f"{cause}\nrule: lose" in failure.text) == (False, True)
