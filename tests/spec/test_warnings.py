"""A spelling with two meanings: an error in format 2, and a warning in format 1."""

import json
import pickle
import warnings

import pytest
import yaml
from click.testing import CliRunner

import kabale
from kabale.cli import main
from kabale.spec.loader import examine_text
from kabale.spec.models.base import Model
from kabale.spec.yaml_reader import FLAGS
from support import SHIPPED, examined, faults

LOOSE_UNIT = """\
format: 1
name: Loose
extends: klondike
piles:
  tableau:
    unit: {to: [tableau, foundations]}
"""


@pytest.fixture
def loose(tmp_path):
    (tmp_path / "loose.yaml").write_text(LOOSE_UNIT)
    return str(tmp_path / "loose.yaml")


def test_every_load_warns_in_the_callers_name(loose):
    for _ in range(2):
        with pytest.warns(kabale.KabaleWarning) as caught:
            kabale.load(loose)
        (record,) = caught
        warning = record.message
        assert record.filename == __file__
        assert (warning.file, warning.line, warning.column) == (loose, 6, 11)
        assert str(warning) == f"{loose}:6:11: {warning.cause}"
        assert str(pickle.loads(pickle.dumps(warning))) == str(warning)


@pytest.mark.parametrize("command", ["validate", "rules", "show", "play"])
def test_a_command_prints_a_warning_once_and_succeeds(command, loose):
    files = [loose] * (2 if command == "validate" else 1)
    with warnings.catch_warnings(action="error"):
        result = CliRunner().invoke(main, [command, *files], input="", catch_exceptions=False)
    assert result.exit_code == 0
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"{loose}:6:11: warning: this unit has no card rule")


def test_validate_lists_warnings_as_json(loose):
    (report,) = json.loads(CliRunner().invoke(main, ["validate", loose, "--json"]).stdout)
    assert report["valid"]
    assert [(each["line"], each["column"]) for each in report["warnings"]] == [(6, 11)]


def test_a_saved_game_opens_without_its_specs_warnings():
    with pytest.warns(kabale.KabaleWarning):
        game = kabale.Game(kabale.loads(LOOSE_UNIT), 1)
    with warnings.catch_warnings(action="error"):
        assert kabale.Game.loads(game.dumps()).position == game.position


HEAD = "format: 1\nname: X\nextends: klondike\n"


def warnings_of(text):
    return [str(each).removeprefix("<spec>:") for each in examine_text(text).warnings]


NEW_HEAD = HEAD.replace("format: 1", "format: 2")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "piles: {tableau: {build: {order: up, wrap: }}}",
            "4:38: 'wrap' has no value, so it is ignored; give it one, such as wrap: true",
        ),
        ("piles: {tableau: {build: {order: up, colour}}}", "4:38: 'colour' has no value"),
        ("piles: {tableau: {unit: {when: }}}", "4:26: 'when' has no value"),
        ("piles: {tableau: {build: {order: up, colour: }}}", "4:38: 'colour' has no value"),
        ("piles:\n  tableau:\n    refill:\n", "6:5: 'refill' has no value"),
        ("win:", "4:1: 'win' has no value"),
        ("piles: {tableau: {unit: {when: {empty: stock}}}}", "4:25: this unit has no card rule"),
        ("piles: {tableau: {unit: [single, {keep: 1}]}}", "4:34: this unit has no card rule"),
        ("piles: {tableau: {unit: {limit: supermove}}}", "4:25: this unit has no card rule"),
        ("piles: {tableau: {build: {}}}", "4:26: this card rule is empty"),
        ("piles: {tableau: {empty: {}}}", "4:26: this pattern is empty"),
        ("piles: {tableau: {when: {}}}", "4:25: this condition is empty"),
        ("piles: {tableau: {empty: J..A}}", "4:26: aces are low in this deck, so 'J..A' is every"),
        ("piles: {tableau: {empty: 10H..AH}}", "4:26: aces are low"),
        ("score: {amount: {value: t1, worth: {Q..A: 11}}}", "4:37: aces are low"),
        ("piles: {tableau: {build: [order: same, suit: same]}}", "4:27: this is a list of rules"),
        ("piles: {tableau: {empty: [rank: K, colour: red]}}", "4:27: this is a list of patterns"),
        ("deck: {cards: [any, QH..AH]}", "4:21: aces are low"),
        ("piles: {cells: {deal: 3}}", "4:23: deal gives r1 3 cards, but a cell holds one"),
        ("piles: {cells: {count: 2, each: [{}, {deal: 2}]}}", "4:45: deal gives r2 2 cards"),
        ("piles: {tableau: {label: heap}}\nwording:\n win: Be #1", "6:10: '#1' starts a comment"),
        ("piles:\n tableau:\n  unit:\n  - order: up\n  - suit: same", "7:5: this is a list of"),
        (
            "piles: {aside: {}}\nafter_deal: {deal: 1, to: t1, divert: {to: x1}}",
            "5:39: this does nothing, since the rules of 'x1' take no card",
        ),
        ("piles: {aside: {}}\nafter_move: {play: t1, to: x1}", "5:13: this does nothing"),
        (
            "actions: {burn: {piles: t1, then: {deal: 1, from: self, to: f1}}}",
            "4:35: this deals a card from a pile to the same pile",
        ),
        ("description: Sjælland's game #2", "4:30: '#2' starts a comment"),
    ],
)
def test_two_meanings_are_an_error_in_format_2_and_are_migrated_from_format_1(text, warning):
    (fault,) = faults(NEW_HEAD + text)
    assert fault.startswith(f"<spec>:{warning}")
    rules, (found,) = examine_text(HEAD + text)
    assert str(found) == fault
    assert rules.to_dict()["format"] == 2
    assert examine_text(yaml.safe_dump(rules.to_dict(), sort_keys=False)) == (rules, ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{tableau: {unit: {to: tableau}}}", "{tableau: {unit: {order: any, to: tableau}}}"),
        ("{tableau: {build: {order: up, wrap: }}}", "{tableau: {build: {order: up}}}"),
        ("{tableau: {build: {}, empty: {}, when: {}}}", "{tableau: {build: any, empty: any}}"),
        ("{tableau: {empty: J..A}}", "{tableau: {empty: A..J}}"),
        ("{cells: {deal: 2}}", "{cells: {deal: 2, capacity: 1}}"),
        (
            "\n tableau:\n  build:\n  - order: up\n  - suit: same",
            "{tableau: {build: [{order: up}, {suit: same}]}}",
        ),
    ],
)
def test_format_1_keeps_its_meaning(old, new):
    assert examine_text(f"{HEAD}piles: {old}").rules == kabale.loads(f"{NEW_HEAD}piles: {new}")


@pytest.mark.parametrize("head", [HEAD, NEW_HEAD])
@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("tableau: {build: {order: up, wrap}}", "tableau: {build: {order: up, wrap: true}}"),
        ("tableau: {label: høj, unit: {Face Down}}", "tableau: {unit: {face_down: true}}"),
        ("foundations: {take_back}", "foundations: {take_back: true}"),
        ("tableau: {build: [order: up, suit: same]}", "tableau: {build: {order: up, suit: same}}"),
        ("tableau: {unit: [order: up, wrap: true]}", "tableau: {unit: {order: up, wrap: true}}"),
    ],
)
def test_one_plain_meaning_is_taken_in_every_format(head, text, meant):
    rules = kabale.loads(f"{NEW_HEAD}piles: {{{meant}}}")
    assert examine_text(f"{head}piles: {{{text}}}") == (rules, ())


def test_the_reader_knows_every_flag():
    flags = {
        key
        for model in descendants(Model)
        for key, field in model.model_fields.items()
        if isinstance(field.default, bool) or key in ("take_back", "in_place")
    }
    assert flags == FLAGS


def descendants(model):
    for each in model.__subclasses__():
        if each.__module__.startswith("kabale.spec.models"):
            yield from (each, *descendants(each))


def test_each_spec_of_a_chain_is_read_by_its_own_format(loose, tmp_path):
    child = "format: 2\nname: Child\nextends: ./loose.yaml\n"
    assert [each.file for each in examine_text(child, base=tmp_path).warnings] == [loose]
    with pytest.raises(kabale.SpecError, match="<spec>:4:25: this unit has no card rule"):
        examine_text(child + "piles: {tableau: {unit: {keep: 1}}}", base=tmp_path)


def test_an_old_spec_may_leave_a_newer_parents_step_idle(tmp_path):
    (tmp_path / "auto.yaml").write_text(NEW_HEAD + "after_move: {play: tableau}")
    child = (
        "format: 1\nname: C\nextends: auto.yaml\npiles: {foundations: {empty: none, build: none}}"
    )
    (warning,) = examine_text(child, base=tmp_path).warnings
    assert warning.cause.startswith("this does nothing")


@pytest.mark.parametrize("name", ["accordion", "dimensions"])
def test_a_list_of_rules_survives_a_yaml_writer(name):
    rules = examined(name).rules
    assert examine_text(yaml.safe_dump(rules.to_dict())) == (rules, ())


def test_a_flag_is_given_back_as_true_or_false():
    piles = "piles: {foundations: {take_back: no, build: {order: up, wrap: YES}}}"
    spec = kabale.loads(f"{NEW_HEAD}deck: {{jokers: {{wild: off}}}}\n{piles}").to_dict()
    foundations = spec["piles"]["foundations"]
    flags = foundations["take_back"], foundations["build"]["wrap"], spec["deck"]["jokers"]["wild"]
    assert flags == (False, True, False)


@pytest.mark.parametrize(
    "text",
    [
        "piles: {tableau: {unit: {order: any, to: tableau}}}",
        "piles: {tableau: {unit: {size: 1, when: {empty: stock}}}}",
        "piles: {tableau: {unit: {order: down, limit: {supermove}}}}",
        "piles: {tableau: {refill: null}}",
        "piles:\n  tableau:\n    empty: null\n",  # which removes the inherited rule
        "piles: {tableau: {empty: [A..J, 5..A]}}",
        "deck: {ranks: [2,3,4,5,6,7,8,9,10,J,Q,K,A]}\npiles: {tableau: {empty: J..A}}",
        "piles: {tableau: {build: [{order: same}, {suit: same}]}}",
        "piles: {tableau: {build: [order: up, order: same]}}",
        "piles: {aside: {empty: any}}\nafter_move: {play: t1, to: x1}",
        "piles: {cells: {deal: 3, capacity: 3}}",
        "deck: {cards: [any, KH..AH]}",
        "after_deal: {deal: 1, from: t1, to: tableau}",
        "description: A game  # 2 was its number",
    ],
)
def test_what_is_said_plainly_gets_no_warning(text):
    assert warnings_of(HEAD + text) == warnings_of(NEW_HEAD + text) == []


def test_a_parents_mistake_is_placed_in_the_parent_unless_it_is_replaced(loose, tmp_path):
    child = "format: 1\nname: Child\nextends: ./loose.yaml\n"
    assert [each.file for each in examine_text(child, base=tmp_path).warnings] == [loose]
    assert not examine_text(child + "piles: {tableau: {unit: any}}", base=tmp_path).warnings


def test_check_warns_once_though_it_compiles_the_rules_again(loose):
    result = CliRunner().invoke(main, ["check", loose], catch_exceptions=False)
    assert result.exit_code == 0
    assert result.stderr.count("warning:") == 1


@pytest.mark.slow
def test_no_shipped_spec_warns():
    assert [str(each) for name in SHIPPED for each in examined(name).warnings] == []


def klondike(more, format=2):
    return f"format: {format}\nname: x\nextends: klondike\n{more}"


@pytest.mark.parametrize(
    "blank",
    [
        "piles: {tableau: {empty: _}}",
        "piles: {foundations: {take_back: _}}",
        "piles: {stock: {passes: _}}",
        "piles: {stock: {<<: {passes: _}}}",
        "piles: {tableau: {deal: [4, 8, 8, 8, 8, 8, 8], face: up}, stock: _}",
        "family: _",
    ],
)
def test_only_in_format_1_does_a_blank_key_remove_what_is_inherited(blank):
    with pytest.raises(kabale.SpecError, match=r"4:\d+: '\w+' has no value; .* write null"):
        kabale.loads(klondike(blank.replace(": _", ": ")))
    old = examine_text(klondike(blank.replace(": _", ": "), 1))
    assert old == (kabale.loads(klondike(blank.replace(": _", ": null"))), ())


@pytest.mark.parametrize(
    "more",
    [
        "piles: {tableau: {build: {suit: same, colour: alternate}}}",
        "piles: {tableau: {build: [{order: down, suit: same}, {order: up, step: 13}]}}",
        "piles: {tableau: {unit: {order: down, suit: same, colour: alternate}}}",
        "piles: {tableau: {pair: {sum: 27}}}",
        "piles: {tableau: {empty: {follows: {pile: left, order: down, onto: A}}}}",
        "deck: {suits: [H, D], packs: 2}",
    ],
)
def test_a_card_rule_that_no_two_cards_can_meet(more):
    with pytest.raises(kabale.SpecError, match="no two cards of this deck can meet"):
        kabale.loads(klondike(more))
    old = examine_text(klondike(more, 1))
    assert "no two cards" in old.warnings[0].cause
    assert kabale.from_spec(old.rules.to_dict()) == old.rules
    assert old.rules.describe()


@pytest.mark.parametrize("rule", ["order: down, colour: alternate, wrap", "Wrap, order: either"])
def test_a_bare_flag_in_a_rule_with_brackets_for_braces(rule):
    spec = klondike("piles: {tableau: {build: RULE}}")
    braced = kabale.loads(spec.replace("RULE", f"{{{rule}}}"))
    assert kabale.loads(spec.replace("RULE", f"[{rule}]")) == braced
