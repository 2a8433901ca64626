import copy
import pickle
from pathlib import Path

import pytest

import kabale
from kabale import Move
from support import after, given, legal, playout, refusal, rules_of, spec


def test_a_position_is_a_value():
    start = rules_of("whitehead").deal(617)
    again = kabale.load("whitehead").position(start.to_dict())
    assert start == again == pickle.loads(pickle.dumps(start)) == copy.deepcopy(start)
    assert len({start, again, start.apply("deal")}) == 2
    with pytest.raises(AttributeError):
        start.rules = None


def test_a_played_position_pickles_and_plays_on():
    *_, position = playout(rules_of("freecell").deal(1), 5)
    assert pickle.loads(pickle.dumps(position)).legal_moves() == position.legal_moves()


def test_the_same_cards_under_other_rules_are_another_position():
    cards = rules_of("open-klondike").deal(1).to_dict()
    assert rules_of("open-klondike").position(cards) != rules_of("whitehead").position(cards)


def test_the_mapping_has_every_pile_and_only_the_state_that_matters():
    piles = [*(f"t{n}" for n in range(1, 8)), "f1", "f2", "f3", "f4", "stock", "waste"]
    assert list(rules_of("klondike").deal(1).to_dict()) == piles
    assert "stock" not in rules_of("freecell").deal(1).to_dict()
    assert list(rules_of("canfield").deal(1).to_dict())[-1] == "base"
    assert list(rules_of("montana").deal(1).to_dict())[-2:] == ["pass", "seed"]


def test_changing_a_result_does_not_change_the_position():
    start = rules_of("freecell").deal(1)
    moves = start.legal_moves()
    start.legal_moves().clear()
    start.to_dict().clear()
    assert start.legal_moves() == moves != []


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ({"t1": "6D 6D"}, r"6D appears twice \(in t1\)"),
        ({"t1": "6D", "t2": "<6D>"}, r"6D appears twice \(in t1 and t2\)"),
        ({"t1": "QX"}, "t1: 'QX' is not a card"),
        ({"t9": "AS"}, "no pile or counter 't9'"),
        ({"t1": 5}, "t1: expected cards"),
        ({"t1": "AS", "T1": "2S"}, "t1 is given twice"),
        ({"pass": 1}, "no pile or counter 'pass'"),
        (["AS"], "a position is a mapping"),
    ],
)
def test_an_impossible_position_is_refused(mapping, message):
    with pytest.raises(kabale.PositionError, match=message):
        rules_of("klondike").position(mapping, partial=True)


def test_only_a_partial_position_may_lack_cards():
    cards = rules_of("freecell").deal(1).to_dict() | {"t8": "5H 3H 3C 7S 7D"}
    with pytest.raises(kabale.PositionError, match="TC is missing"):
        rules_of("freecell").position(cards)


@pytest.mark.parametrize("state", [{"pass": 0}, {"pass": 4}, {"pass": True}, {"seed": -1}])
def test_a_counter_out_of_range_is_refused(state):
    with pytest.raises(kabale.PositionError, match="expected a number from"):
        rules_of("montana").position(state, partial=True)


def test_the_base_defaults_to_the_rank_on_the_foundations():
    assert given("canfield", f2="9D TD").to_dict()["base"] == "9"
    assert given("canfield", f2="9D TD", base=10).to_dict()["base"] == "T"


def test_a_given_position_runs_no_effects_until_a_move():
    position = given("klondike", t1="<4C>", t2="AS")
    assert position.to_dict()["t1"] == "<4C>"
    assert position.apply(position.legal_moves()[0]).to_dict()["t1"] == "4C"


def test_a_partial_position_is_won_when_its_cards_are_home():
    position = given("whitehead", t1="2S", f1="AS")
    assert not position.is_won()
    assert position.apply("t1-f").is_won()


def test_stuck_is_decided_from_the_legal_moves():
    assert given("klondike", t1="5S", t2="9S").is_stuck()
    assert not given("freecell", t1="5S").is_stuck()
    assert not given("spider", t1="9S 8S 7S", stock="<2S>").is_stuck()
    assert not given("yukon", f1="AS").is_stuck()


@pytest.mark.parametrize("text", ["t1-t2x2", "T1-T2X2", " t1 - t2 x 2 ", "t1-tx2", "t1-t2×2"])
def test_move_notation(text):
    assert given("whitehead", t1="8H 7D 6D", t2="8D").move(text) == Move("t1", "t2", 2)


def test_a_bare_prefix_is_the_first_pile_that_takes_the_card():
    position = given("freecell", t1="2S", r1="9D", f1="AH", f3="AS")
    assert (str(position.move("t1-f")), str(position.move("t1-r"))) == ("t1-f3", "t1-r2")


def test_a_pile_whose_name_looks_like_a_size_is_a_pile():
    rules = spec("{tableau: {count: 1, unit: any}, aside: {count: 3, empty: any}}")
    position = given(rules, t1="9S 2D")
    assert after(position, "t1-x3").to_dict()["x3"] == "2D"
    assert after(position, "t1-x3x2").to_dict()["x3"] == "9S 2D"


@pytest.mark.parametrize(
    "move",
    ["", "t1", "t1-", "t0-t2", "t1-t99", "t1-t2x0", "t1-t2x" + "9" * 5000, None, 7, Path("t1-t2")],
    ids=lambda move: str(move)[:12],
)
def test_what_is_no_move_is_refused(move):
    position = given("whitehead", t1="7D", t2="8D")
    assert "t1-t2" in legal(position)
    assert len(refusal(position, move).reason) < 200


def test_a_score_cannot_be_farmed():
    position = given("vegas-klondike", t1="KS QH", t3="AD")
    assert after(position, "t1-t2x2 t2-t1x2 " * 10).score() == position.score() == -52
    assert position.apply("t3-f").score() == -47
    assert given("freecell").score() is None
