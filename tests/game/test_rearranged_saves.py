"""Saves and survey files from before `key_order`, after a store has rearranged their keys."""

import json
import random

import pytest

import kabale
from json_stores import stored
from kabale.game import SaveError
from support import ROOT, SHIPPED, rules_of

POKER = ROOT / "tests" / "formats" / "save-1-macros.json"
KINGS = "score: {amount: {value: tableau, worth: {%s}}}"
STEPS = "counters: {z: 0, a: 0}\nafter_deal: {set: {%s}}"
TWO_RESERVES = "piles: {west: {role: reserve, %s}, east: {role: reserve, %s}}"


def mine(more, parent="golf"):
    return kabale.loads(f"format: 1\nname: Mine\nextends: {parent}\n{more}")


def played(rules, moves=30):
    game, chooser = kabale.Game(rules, 2), random.Random(1)
    while (legal := game.position.legal_moves()) and len(game.moves) < moves:
        game.play(chooser.choice(legal))
    return game


def as_old(game):
    def older(part):
        if isinstance(part, dict) and "spec" in part:
            del part["digest"]
            part["spec"].pop("key_order", None)
        return part

    data = json.loads(game.dumps())
    return older(data) | {"format": 2, "moves": list(map(older, data["moves"]))}


def assert_recovered(game, data=None):
    for text in stored(data or as_old(game)):
        found = kabale.Game.loads(text)
        assert (found.view(), found.position.score()) == (game.view(), game.position.score())
        assert found.rules == game.rules


def test_a_released_save_with_macros_keeps_its_score_with_or_without_the_plugin():
    game = kabale.Game.load(POKER)
    assert game.position.score() == 34
    data = json.loads(POKER.read_text())
    assert_recovered(game, data)
    bare = kabale.Registry(installed=False)
    assert kabale.Game.loads(json.dumps(data, sort_keys=True), bare) == game


@pytest.mark.parametrize(
    "parent",
    [
        "nestor",
        "napoleon",
        "odd-and-even",
        pytest.param("cribbage-square-waste", marks=pytest.mark.slow),
    ],
)
def test_an_authors_game_has_the_order_of_its_parent(parent):
    assert_recovered(played(mine("", parent)))


@pytest.mark.parametrize(
    "more",
    [
        TWO_RESERVES % ("deal: 2", "deal: 1"),
        KINGS % "K: 10, Q: 5, 2..5: 1",
        STEPS % "z: 3, a: 4",
    ],
)
def test_an_order_that_the_cards_tell_or_that_does_not_matter(more):
    game = played(mine(more))
    for text in stored(as_old(game)):
        found = kabale.Game.loads(text)
        assert found.position.to_dict() == game.position.to_dict()
        assert found.position.score() == game.position.score()


def test_the_counters_of_the_start_tell_the_order_of_a_step():
    for text in stored(as_old(played(mine(STEPS % "z: 3, a: z")))):
        assert kabale.Game.loads(text).rules.deal(5).counter("a") == 3


def test_the_rules_of_an_edit_are_recovered_too():
    game = played(rules_of("nestor"), 2)
    with game.edit(rules=mine("score: {win: 5}", "nestor")):
        pass
    assert_recovered(game)


def test_a_namesake_with_another_order_does_not_mislead():
    spec = rules_of("nestor").to_dict()
    del spec["key_order"]
    spec["piles"] = dict(reversed(spec["piles"].items()))
    assert_recovered(played(kabale.from_spec(spec)))


@pytest.mark.parametrize(
    ("more", "place"),
    [
        (KINGS % "K: 10, hearts: 2", "score/amount/worth"),
        (KINGS % "any: 1, K: 10", "score/amount/worth"),
        (TWO_RESERVES % ("deal: 1, empty: K", "deal: 1"), "piles"),
        ("counters: {z: 0, a: 0}\nafter_move: {add: {z: 1, a: z}}", "after_move/add"),
    ],
)
def test_an_order_that_matters_and_is_lost_is_refused_with_the_cause(more, place):
    data = as_old(game := played(mine(more), 0))
    for text in stored(data):
        with pytest.raises(SaveError, match=f"rearranged.* under '{place}' changes the game"):
            kabale.Game.loads(text)
    for whole in data, {"id": 7, **data}, dict(sorted(data.items())):
        assert kabale.Game.loads(json.dumps(whole)) == game
    data["spec"]["key_order"] = game.rules.to_dict()["key_order"]  # as the message says
    assert_recovered(game, data)


def test_a_rearranged_save_that_is_damaged_is_called_so():
    data = as_old(played(rules_of("nestor"))) | {"deal": 3}
    with pytest.raises(SaveError, match="damaged: its start is not deal 3"):
        kabale.Game.loads(json.dumps(data, sort_keys=True))


@pytest.mark.slow
def test_a_sample_of_the_catalogue():
    for name in SHIPPED[::20]:
        assert_recovered(played(rules_of(name), 8))
