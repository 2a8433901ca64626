import json
from collections import defaultdict

import jsonschema
import pytest
import yaml

import kabale
from kabale.plugins.names import slug
from kabale.spec import RuleSpec
from kabale.spec.schema import json_schema
from kabale.spec.writer import spec_text
from support import ROOT, SHIPPED, given, legal, rules_of, spec

TWO_CELLS = """\
format: 1
name: Two-cell FreeCell by suit
extends: freecell
piles:
  cells: {count: 2}
  tableau:
    build: {order: down, suit: same}
    unit: {order: down, suit: same, limit: supermove}
"""


def write(path, parent, more=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"format: 1\nname: {path.stem}\nextends: {parent}\n{more}", encoding="utf-8")
    return path


def test_groups_merge_key_by_key_and_a_rule_is_replaced_whole():
    rules = kabale.loads(TWO_CELLS)
    assert rules.deal(1).pile("t1") == rules_of("freecell").deal(1).pile("t1")
    assert [pile.name for pile in rules.piles if pile.role == "cells"] == ["r1", "r2"]
    assert "t1-t2" in legal(given(rules, t1="7S", t2="8S"))


def test_the_heading_is_not_inherited():
    rules = kabale.loads("{format: 1, name: X, extends: klondike-draw-3}")
    assert (rules.aliases, rules.description, rules.family) == ((), "", "klondike")
    assert "tags" not in rules.to_dict()


def test_null_removes_a_group_or_a_key():
    text = (
        "{format: 1, name: X, extends: freecell, piles: {cells: null, foundations: {take_back: ~}}}"
    )
    position = given(kabale.loads(text), f1="AH 2H", t1="3S")
    assert "r1" not in position.to_dict()
    assert "f1-t1" not in legal(position)


def test_paths_are_relative_to_the_file_that_has_them(tmp_path):
    write(tmp_path / "a" / "base.yaml", "freecell", "piles: {cells: {count: 1}}")
    write(tmp_path / "a" / "middle.yaml", "base.yaml")
    rules = kabale.load(write(tmp_path / "b" / "top.yaml", "../a/middle.yaml"))
    assert "r2" not in rules.deal(1).to_dict()


def test_a_fault_is_reported_in_the_file_that_has_it(tmp_path):
    base = write(tmp_path / "base.yaml", "freecell", "piles: {cells: {cuont: 1}}")
    top = write(tmp_path / "top.yaml", "base.yaml", "\npiles: {cells: {empty: Z}}")
    with pytest.raises(kabale.SpecError) as caught:
        kabale.load(top)
    assert [(p.file, p.line) for p in caught.value.problems] == [(str(base), 4), (str(top), 5)]


def test_loads_follows_no_path_without_a_base_folder(tmp_path):
    base = write(tmp_path / "base.yaml", "freecell")
    for path in base, "base.yaml":
        with pytest.raises(kabale.SpecError, match=r"3:10: extends: .* is a path"):
            kabale.loads(f"format: 1\nname: X\nextends: {path}")
    assert kabale.loads("{format: 1, name: X, extends: base.yaml}", base=tmp_path).name == "X"


def test_a_cycle_a_missing_parent_and_a_long_chain_are_refused(tmp_path):
    write(tmp_path / "a.yaml", "b.yaml")
    write(tmp_path / "b.yaml", "a.yaml")
    write(tmp_path / "c.yaml", "gone.yaml")
    for n in range(17):
        write(tmp_path / f"n{n}.yaml", f"n{n - 1}.yaml" if n else "freecell")
    for name, cause in ("a", "a cycle"), ("c", "cannot read"), ("n16", "limit of 16"):
        with pytest.raises(kabale.SpecError, match=f"yaml:3:10: extends: .*{cause}"):
            kabale.load(tmp_path / f"{name}.yaml")
    assert kabale.load(tmp_path / "n15.yaml").name == "n15"


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("FreeCell", "freecell"),
        ("klondike-by-threes", "klondike-draw-3"),
        ("tripeaks", "three-peaks"),
        ("Baker's Game", "bakers-game"),
        ("catalogue:spider", "spider"),
    ],
)
def test_a_game_is_found_by_any_of_its_names(name, meant):
    assert kabale.load(name) == rules_of(meant)


def test_groups_that_share_a_prefix_are_numbered_as_written():
    rules = spec("{reserve: {count: 2}, tableau: {count: 1}, cells: {count: 1}}")
    assert [(p.name, p.group) for p in rules.piles if p.name[0] == "r"] == [
        ("r1", "reserve"),
        ("r2", "reserve"),
        ("r3", "cells"),
    ]


def test_the_order_of_keys_changes_nothing():
    data = rules_of("whitehead").to_dict()
    data["piles"] = dict(reversed(data["piles"].items()))
    assert kabale.from_spec(data).deal(9) == rules_of("whitehead").deal(9)


def test_the_role_defaults_are_frozen():
    bare = spec("{tableau: {count: 2}, cells: {}, reserve: {}, aside: {}}")
    full = spec("""
        tableau: {count: 2, deal: 0, face: up, build: none, empty: any, unit: single, prefix: t}
        foundations: {count: 4, empty: A, build: {order: up, suit: same}, unit: none, size: 1}
        cells: {count: 4, build: none, empty: any, capacity: 1, unit: single, prefix: r}
        reserve: {count: 1, build: none, empty: none, unit: single, prefix: r}
        aside: {count: 1, build: none, empty: none, unit: none, prefix: x}
        stock: {draw: 1, to: waste, passes: 1, face: down, unit: none, build: none, empty: none}
        waste: {count: 1, build: none, empty: none, unit: single}
    """)
    assert bare == full


@pytest.mark.parametrize("name", ["freecell", "montana", "pyramid", "calculation", "three-peaks"])
def test_dicts_models_and_text_all_give_the_same_rules(name):
    data = rules_of(name).to_dict()
    tables = rules_of(name)._tables
    assert kabale.from_spec(data)._tables == tables
    assert kabale.from_spec(RuleSpec.model_validate(data))._tables == tables
    assert kabale.loads(spec_text(data))._tables == tables


@pytest.mark.slow
def test_the_schema_takes_the_shipped_specs_and_refuses_faults():
    jsonschema.Draft202012Validator.check_schema(json_schema())
    validator = jsonschema.Draft202012Validator(json_schema())
    files = sorted(p for p in (ROOT / "rulesets").rglob("*.yaml") if p.stem in SHIPPED)
    for text in [TWO_CELLS, *(path.read_text(encoding="utf-8") for path in files)]:
        validator.validate(yaml.load(text, yaml.CSafeLoader))
    for good, bad in ("supermove", "megamove"), ("order", "odrer"), ("count: 2", "count: many"):
        assert not validator.is_valid(yaml.safe_load(TWO_CELLS.replace(good, bad)))


@pytest.mark.slow
def test_no_two_shipped_games_share_a_name():
    owners = defaultdict(set)
    for game in SHIPPED:
        for name in game, rules_of(game).name, *rules_of(game).aliases:
            owners[slug(name)].add(game)
    assert {name: games for name, games in owners.items() if len(games) > 1} == {}
    assert kabale.load("Die Königsbergerin").name == "Die Königsbergerin"


def test_own_is_read_for_the_pile_that_receives():
    rules = spec(
        "{tableau: {count: 2, build: any, from: own-reserve}, reserve: {count: 2, deal: 1}}"
    )
    assert legal(given(rules, r1="5H", r2="9S")) == {"r1-t1", "r2-t2"}


@pytest.mark.parametrize(("top", "takes"), [("<9S>", False), ("9S", True)])
def test_a_face_down_top_card_takes_nothing(top, takes):
    rules = spec("tableau: {count: 2, deal: 1, face: [up, down], turn_up: false, build: any}")
    assert ("t1-t2" in legal(given(rules, t1="5H", t2=top))) == takes


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("extends: whitehead\ndeck:\n  packs: 2\n  ranks: [E, 2, 3, 4, 5, 6, 7]", (6, 3)),
        ("extends: canfield\npiles:\n  stock: {passes: 2}\n  reserve: null", (6, 3)),
        ("extends: klondike\ndeck: {suits: [H]}", (4, 8)),
    ],
)
def test_a_fault_in_the_parent_is_marked_on_the_line_that_causes_it_too(text, place):
    with pytest.raises(kabale.SpecError) as caught:
        kabale.loads(f"format: 2\nname: X\n{text}")
    problems = caught.value.problems
    assert [(p.line, p.column) for p in problems if p.file == "<spec>"] == [place]
    assert any(p.file.endswith(".yaml") for p in problems)


def test_each_line_that_deals_is_marked_when_the_cards_do_not_come_out():
    text = """format: 2
name: X
piles:
  tableau: {deal: [7, 7, 7, 7, 6, 6, 6, 6]}
  foundations: {}
  cells: {count: 4, deal: 1}
"""
    with pytest.raises(kabale.SpecError) as caught:
        kabale.loads(text)
    cause = "the deal needs 56 cards, but the deck has only 52; {} are dealt here"
    found = [(each.line, each.cause) for each in caught.value.problems]
    assert found == [(4, cause.format(52)), (6, cause.format(4))]


@pytest.mark.parametrize(("word", "swept"), [("tableau", "k1 t1 t2"), ("group-tableau", "t1 t2")])
def test_a_role_has_all_its_piles_and_a_group_can_be_named_alone(word, swept):
    rules = kabale.loads(f"""
        format: 2
        name: Throne
        piles:
          throne: {{role: tableau, prefix: k, count: 1, deal: 1}}
          tableau: {{count: 2, deal: 1}}
          foundations: {{}}
          stock: {{}}
        actions:
          sweep: {{piles: {word}, then: {{gather: self, to: waste}}}}
    """)
    moves = [str(move) for move in rules.deal(1).legal_moves() if move.action == "sweep"]
    assert moves == [f"sweep:{pile}" for pile in swept.split()]
    assert rules.describe()


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_a_spec_that_was_dumped_as_json_loads(indent):
    spec = {
        "format": 2,
        "name": 'Golf "🃏" \\ud83c\\udccf',
        "description": "♠ 🂡/🂢",
        "extends": "golf",
    }
    rules = kabale.loads(json.dumps(spec, indent=indent))
    assert (rules.name, rules.description) == (spec["name"], spec["description"])


def test_the_sample_of_format_2_opens_whole():
    rules = kabale.load(ROOT / "tests/formats/sample-2.yaml")
    position = given(rules, t1="AS", t2="6H", t3="3H 2S", k1="4S 3D")
    assert {"t2-t1", "t3-x1x2", "sweep:t1"} <= legal(position)
    assert not {"t3-x2x2", "sweep:k1"} & legal(position)


@pytest.mark.parametrize("gives", [True, False])
def test_take_back_and_a_foundations_unit_replace_each_other(gives, tmp_path):
    keys = ["take_back: false", "unit: {size: 1}"][:: 1 if gives else -1]
    for name, parent, key in ("parent", "freecell", keys[0]), ("child", "./parent.yaml", keys[1]):
        text = f"{{format: 2, name: X, extends: {parent}, piles: {{foundations: {{{key}}}}}}}"
        (tmp_path / f"{name}.yaml").write_text(text, "utf-8")
    position = given(kabale.load(tmp_path / "child.yaml"), f1="AH 2H", t1="3S")
    assert ("f1-t1" in legal(position)) == gives
