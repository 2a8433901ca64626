"""A wild card that remembers may do just what some ordinary card in its place could."""

import random
from collections import Counter
from itertools import product

import pytest

import kabale
from kabale.kernel import CardRule
from solver_support import compiled_successors, kernel_successors

RULES = [
    {"order": "down", "colour": "alternate"},
    {"order": "up", "suit": "same", "wrap": True},
    {"order": "either"},
]


def game(rule, wild="remembers", ranks="A..4", suits=("C", "H"), packs=8, empty=("4", "joker")):
    jokers = {"count": 8, "wild": wild}
    deck = {"ranks": ranks, "suits": list(suits), "packs": packs, "jokers": jokers}
    tableau = {"count": 2, "build": rule, "unit": rule, "empty": list(empty)}
    piles = {"tableau": tableau, "foundations": {"count": 1}, "stock": {}}
    return kabale.from_spec({"format": 1, "name": "Wild", "deck": deck, "piles": piles})


def has_reading(rules, rule, line):
    """Try every ordinary card for each joker of a pile that was built from the table up."""
    plain = [card for card in rules.deck.cards if card.rank]
    choices = [plain if code == "JK" else [rules.deck.card(code)] for code in line]
    return any(
        rule.is_run(cards) and (line[0] != "JK" or cards[0].rank.code == "4")
        for cards in product(*choices)
    )


@pytest.mark.parametrize("written", RULES)
def test_a_move_is_legal_just_if_the_jokers_have_a_reading(written):
    rules, draw, answers = game(written), random.Random(1), Counter()
    rule, codes = CardRule(rules.deck, **written), [card.code for card in rules.deck.cards]
    for _ in range(300):
        under = [draw.choice(codes)] + ["JK"] * draw.randrange(2)
        unit = [draw.choice([draw.choice(codes), "JK"]) for _ in range(draw.randint(1, 2))]
        position = rules.position({"t1": " ".join(unit), "t2": " ".join(under)}, partial=True)
        is_legal = kabale.Move("t1", "t2", len(unit)) in position.legal_moves()
        assert is_legal == has_reading(rules, rule, under + unit), (under, unit)
        answers[is_legal] += 1
    assert min(answers[True], answers[False]) > 20


def test_a_joker_that_is_merely_wild_takes_any_card():
    given = {"t1": "4C", "t2": "3H JK"}
    assert "t1-t2" in map(str, game(RULES[0], True).position(given, partial=True).legal_moves())
    assert "t1-t2" not in map(str, game(RULES[0]).position(given, partial=True).legal_moves())


def test_a_joker_that_starts_a_pile_is_of_the_base_rank():
    rules = game(RULES[0], empty=("base", "joker"))
    for base, fits in ("3", True), ("4", False):
        position = rules.position({"t1": "2C", "t2": "JK", "base": base}, partial=True)
        assert ("t1-t2" in map(str, position.legal_moves())) == fits
        assert compiled_successors(position)(position) == kernel_successors(position)


def test_the_engines_agree_on_a_deck_whose_kinds_fill_two_words():
    rules = game(RULES[0], ranks="1..25", suits="CDHS", packs=1)
    for rank in range(12, 24):
        for unit, fits in (f"{rank}H", True), (f"JK {rank - 1}C", True), (f"{rank}C", False):
            position = rules.position({"t1": unit, "t2": f"{rank + 2}D JK"}, partial=True)
            assert (kabale.Move("t1", "t2", len(unit.split())) in position.legal_moves()) == fits
            assert compiled_successors(position)(position) == kernel_successors(position)
