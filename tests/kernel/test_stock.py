import pytest

import kabale
from support import after, given, legal, refusal, rules_of, spec


def test_three_passes_are_two_redeals():
    rules = kabale.loads(
        "{format: 1, name: X, extends: klondike-draw-3, piles: {stock: {passes: 3}}}"
    )
    spent = after(rules.deal(1), "deal " * 26)
    assert spent.to_dict()["pass"] == 3
    assert refusal(spent, "deal").reason == "no redeal is left: all 3 passes are used"


def test_a_short_last_draw_loses_no_card():
    position = given("klondike-draw-3", stock="<AC> <9D> <7S> <5H>").apply("deal")
    assert position.to_dict()["waste"] == "5H 7S 9D"
    assert after(position, "deal").to_dict()["waste"] == "5H 7S 9D AC"
    assert after(position, "deal waste-f1").to_dict()["waste"] == "5H 7S 9D"


def test_a_redeal_keeps_the_order_and_deals_nothing():
    turned = given("klondike", waste="5H 7S 9D").apply("deal").to_dict()
    assert (turned["stock"], turned["waste"]) == ("<9D> <7S> <5H>", "")


def test_there_is_nothing_to_redeal_from_an_empty_waste():
    position = given("klondike", t1="5S")
    assert "deal" not in legal(position)
    assert "cards in the waste" in refusal(position, "deal").reason


def test_each_pass_may_have_its_own_draw():
    rules = spec("{tableau: {count: 1, empty: none}, stock: {draw: [3, 1], passes: 2}}")
    position = given(rules, stock="<9D> <7S> <5H>")
    assert after(position, "deal").to_dict()["waste"] == "5H 7S 9D"
    assert after(position, "deal deal deal").to_dict()["waste"] == "5H"


def test_a_shuffling_redeal_is_repeatable_and_follows_the_seed():
    start = rules_of("montana").deal(1)
    twin = start.rules.position(start.to_dict())
    other = start.rules.position(start.to_dict() | {"seed": 5})
    assert start.apply("deal") == twin.apply("deal")
    assert start.apply("deal").pile("t52") != other.apply("deal").pile("t52")


def test_steps_that_never_end_are_an_error():
    rules = spec("tableau: {count: 2}", after_move={"repeat": {"rotate": "tableau"}})
    with pytest.raises(kabale.SpecError, match="never end"):
        given(rules, t1="AS 2S 3S").apply("t1-t2")
