"""A Python condition may read a face-down card. Only the moves, the score and the win may tell."""

import pytest

import kabale
from kabale import Game
from kabale.game.hints import Hinter
from kabale.game.internal import history_of
from kabale.game.outlook import distance
from kabale.plugins import Condition, hookimpl
from support import given, legal, refusal


class Peeking:
    @hookimpl
    def kabale_words(self):
        return [
            Condition("lucky", "the next card is red", next_is_red),
            Condition("royal", "the waste shows a king", shows_king, reads="waste"),
            Condition("begun", "the waste has cards", lambda now, move: bool(now.pile("waste"))),
        ]


def shows_king(position, move):
    return position.pile("waste")[-1].rank.code == "K"


def next_is_red(position, move):
    return [card.colour for card in position.pile("stock")[-1:]] == ["red"]


REGISTRY = kabale.Registry([Peeking()], installed=False)


def twins(text, **piles):
    """Two positions that look the same. The condition holds in the first alone."""
    rules = kabale.loads(f"format: 2\nname: Peeking\n{text}", registry=REGISTRY)
    return [given(rules, stock=stock, **piles) for stock in ("<AC> <KH>", "<KH> <AC>")]


def columns(keys="", stock=""):
    groups = f"foundations: {{}}, stock: {{{stock}}}, waste: {{}}"
    return f"piles: {{{groups}, tableau: {{count: 3, build: {{order: down}}, {keys}}}}}\n"


@pytest.mark.parametrize(
    ("text", "move", "words"),
    [
        (columns("unit: {size: 1, when: {test: lucky}}"), "t1-t3", "one rank lower"),
        (columns("free: {test: lucky}"), "t1-t3", "one rank lower"),
        (columns(stock="draw_when: {all: [{test: lucky}, {empty: t1}]}"), "deal", "column 1"),
    ],
)
def test_a_refusal_gives_a_reason_that_can_be_seen_if_there_is_one(text, move, words):
    first, second = (refusal(each, move) for each in twins(text, t1="5S", t2="6H", t3="9D"))
    assert (first.reason, first.rule) == (second.reason, second.rule)
    assert words in first.reason


def test_a_refusal_names_the_condition_if_nothing_else_is_wrong():
    lucky, unlucky = twins(columns("unit: {size: 1, when: {test: lucky}}"), t1="5S", t2="6H")
    assert "t1-t2" in legal(lucky)
    assert "the next card is red" in refusal(unlucky, "t1-t2").reason


@pytest.mark.parametrize(
    "goal", ["{test: lucky}", "{amount: {when: {test: lucky}, of: 5}, at_least: 5}"]
)
def test_the_distance_to_a_win_which_is_an_agents_reward_does_not_tell(goal):
    first, second = twins(columns() + f"win: {{all: [{{empty: t1}}, {goal}]}}", t1="5S")
    assert distance(first) == distance(second) == 1


def test_a_tap_does_not_tell():
    text = columns() + "counters: {luck: 0}\nwin: {counter: {luck: 9}}\n"
    text += "after_move: {when: {all: [{test: lucky}, {empty: t2}, {empty: t3}]}, add: {luck: 1}}"
    taps = []
    for position in twins(text, t1="5S"):
        game = Game(position.rules, position=position)
        game.play("t1-t3")
        taps.append(game.tap("t3"))
    assert taps[0] == taps[1]


@pytest.mark.parametrize("test", ["{test: lucky}", "{not: {test: lucky}}"])
def test_a_hint_is_legal_whatever_the_stand_ins_allow(test):
    text = columns(f"unit: {{size: 1, when: {test}}}")
    for position in twins(text, t1="9C 5S", t2="6H", t3="4D"):
        game = Game(position.rules, position=position)
        assert Hinter(history_of(game)).glance() in position.legal_moves()
        while move := game.hint():
            game.play(move)


def test_a_condition_is_not_asked_without_the_tests_that_guard_it():
    text = columns() + "win: {all: [{filled: waste}, {test: royal}]}"
    position = twins(text, t1="5S")[0]
    game = Game(position.rules, position=position)
    assert (game.status(), str(game.hint())) == ("playing", "deal")


def test_nor_is_it_to_word_a_refusal():
    text = columns("unit: {size: 1, when: {not: {any: [{not: {test: begun}}, {test: royal}]}}}")
    assert refusal(twins(text, t1="5S", t2="6H")[0], "t1-t2").rule == "tableau.unit"
