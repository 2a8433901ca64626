"""Key order, a number's spelling and white space change nothing that kabale writes."""

import json
import random
import shutil
from typing import get_origin

import pytest
import yaml

import kabale
from conformance_support import failures
from json_stores import stored
from kabale.game import SaveError
from kabale.kernel.internal import digest_of
from kabale.spec import RuleSpec
from kabale.spec.key_order import KEY, ORDERED
from kabale.spec.models.base import Model
from kabale.spec.writer import spec_text
from support import ROOT, SHIPPED, rules_of

FORMATS = ROOT / "tests" / "formats"
TOUCHY = "cribbage-square-waste napoleon nestor odd-and-even scoundrel shenzhen accordion".split()


def played(rules, moves, deal=1):
    game, chooser = kabale.Game(rules, deal), random.Random(1)
    while (legal := game.position.legal_moves()) and len(game.moves) < moves:
        game.play(chooser.choice(legal))
    return game


def assert_same_rules(found, rules):
    assert (found, found.piles, digest_of(found)) == (rules, rules.piles, digest_of(rules))


def assert_survives(name):
    game = played(rules := rules_of(name), 12)
    game.undo()
    for text in stored(json.loads(game.dumps())):
        loaded = kabale.Game.loads(text)
        assert (loaded, loaded.view()) == (game, game.view()), name
        assert_same_rules(loaded.rules, rules)
    for text in stored(rules.to_dict()):
        assert_same_rules(kabale.from_spec(json.loads(text)), rules)
    for text in stored(game.position.to_dict()):
        assert rules.position(json.loads(text)) == game.position


@pytest.mark.parametrize("name", [pytest.param(TOUCHY[0], marks=pytest.mark.slow), *TOUCHY[1:]])
def test_a_game_survives_any_store(name):
    assert_survives(name)
    rules = rules_of(name)
    for text in [*stored(rules.to_dict()), yaml.safe_dump(rules.to_dict())]:
        assert_same_rules(found := kabale.loads(text), rules)
    assert found.describe() == rules.describe()
    model = RuleSpec.model_validate(json.loads(stored(rules.to_dict())[2]))
    assert_same_rules(kabale.from_spec(model), rules)


@pytest.mark.slow
@pytest.mark.parametrize("share", range(8))
def test_every_game_survives_any_store(share):
    for name in SHIPPED[share::8]:
        assert_survives(name)


def test_counters_are_set_in_the_order_written():
    rules = kabale.loads(
        "{format: 1, name: Two, extends: golf, counters: {z: 0, a: 0},"
        " after_deal: [{set: {z: 3, a: z}}, {add: {a: z, z: a}}]}"
    )
    for text in stored(rules.to_dict()):
        position = kabale.loads(text).deal(1)
        assert (position.counter("a"), position.counter("z")) == (6, 9)


def test_every_mapping_of_the_language_has_its_order_kept():
    def family(model):
        return [model, *(each for child in model.__subclasses__() for each in family(child))]

    mappings = set()
    for model in (each for each in family(Model) if ".spec.models." in each.__module__):
        model.model_rebuild()
        for name, field in model.model_fields.items():
            forms = field.annotation, *getattr(field.annotation, "__args__", ())
            if any(get_origin(form) is dict for form in forms) and str not in forms:
                mappings.add(name)
    by_name = "define", "options", "defaults"  # looked up, so in no order
    assert {"piles", "counters"} <= mappings <= {*ORDERED, KEY, *by_name}


def test_groups_may_be_added_to_a_dict_and_removed_from_it():
    spec = rules_of("freecell").to_dict()
    del spec["piles"]["cells"]
    spec["piles"] = {"reserve": {"count": 1}, **spec["piles"]}
    groups = ["reserve", "tableau", "foundations"]
    assert list(kabale.from_spec(spec).to_dict()["piles"]) == groups


def test_a_text_keeps_its_own_order():
    rules = rules_of("napoleon")
    assert KEY not in (text := spec_text(rules.to_dict()))
    assert kabale.loads(text) == rules


def test_only_json_reads_a_name_as_a_number():
    assert kabale.loads("{format: 1, name: 2.0, extends: golf}").name == "2.0"


def test_edits_big_numbers_and_meta_survive():
    game = played(rules_of("klondike"), 3, deal=2**63 - 1)
    with game.edit(rules=rules_of("klondike-draw-3")) as table:
        table.shuffle("stock")
        table.move("t7", "t1", 2)
    game.meta = {"id": 2**60 + 1, "x": [{"0": -(10**30)}, "7", 1e23, 2.0**60, 0.1, 100]}
    for text in stored(json.loads(game.dumps())):
        assert kabale.Game.loads(text) == game


@pytest.mark.parametrize("paths", [[["id"]], [[]], [7], [["x", 5]], [["x", "y", "z"]], {}])
def test_a_wrong_path_to_a_big_number_is_refused(paths):
    data = json.loads(played(rules_of("golf"), 0).dumps())
    with pytest.raises(SaveError, match="big"):
        kabale.Game.loads(json.dumps(data | {"meta": {"id": "x", "x": []}, "big_numbers": paths}))


@pytest.mark.parametrize("name", ["cribbage-square-waste", "napoleon", "nestor", "odd-and-even"])
def test_a_sorted_save_of_an_older_format_gets_the_order_of_the_installed_game(name):
    game = played(rules_of(name), 20)
    data = json.loads(game.dumps()) | {"format": 1}
    del data["digest"], data["spec"][KEY]
    assert kabale.Game.loads(json.dumps(data, sort_keys=True)) == game


def test_a_save_of_format_3_opens_for_good():
    for text in stored(json.loads((FORMATS / "save-3.json").read_bytes())):
        game = kabale.Game.loads(text)
        assert (game.deal, game.rules.name) == (2**60 + 1, "With a cell")
        assert game.meta == {"player": 2**60 + 3, "level": 2}
        assert [str(move) for move in game.moves] == ["deal"]
        assert game.redo()[0].move == "deal"
        game.restart()
        assert game.position == rules_of("klondike").deal(2**60 + 1)


def test_the_digest_follows_the_tables_and_not_the_text():
    spec = rules_of("klondike").to_dict()
    reworded = spec | {"name": "Other", "description": "Mended.", "wording": {"win": "Win."}}
    assert digest_of(kabale.from_spec(reworded)) == digest_of(rules_of("klondike"))
    names = "klondike klondike-draw-3 freecell bakers-game whitehead".split()
    assert len({digest_of(rules_of(name)) for name in names}) == len(names)


def test_pins_and_traces_survive_any_store(tmp_path):
    shutil.copy(FORMATS / "sample-1.yaml", tmp_path)
    pins, traces = (FORMATS / name for name in ("sample-1.pins.json", "traces-1.json"))
    for texts in zip(*(stored(json.loads(p.read_bytes())) for p in (pins, traces)), strict=True):
        for path, text in zip((pins, traces), texts, strict=True):
            (tmp_path / path.name).write_text(text, "utf-8")
        spec = tmp_path / "sample-1.yaml"
        assert failures(spec, "pins") == {}
        assert failures(spec, "trace", replay=tmp_path / traces.name) == {}
