"""Work that is done once, or not at all. These count it, and check that the answers stand."""

import random
from collections import Counter

import pytest

import kabale
from kabale.game.outlook import Outlook, distance
from kabale.kernel.analysis import goals, win_terms
from kabale.kernel.internal import labelled_tables, referee_of, stacks_of, tables_of
from kabale.kernel.ir.operands import parts, rewrite
from kabale.kernel.ir.steps import Transfer
from kabale.kernel.play.board import Board
from kabale.kernel.play.kinds import choices


@pytest.fixture
def calls(monkeypatch):
    """Counts the calls of whatever it is told to `watch`."""

    class Calls(Counter):
        def watch(self, owner, name):
            real = getattr(owner, name)

            def counted(*arguments):
                self[name] += 1
                return real(*arguments)

            monkeypatch.setattr(owner, name, counted)

    return Calls()


def positions(name, moves):
    chooser, position = random.Random(1), kabale.load(name).deal(1)
    while moves and (legal := position.legal_moves()):
        yield position
        position, moves = position.apply(chooser.choice(legal)), moves - 1


@pytest.mark.parametrize("name", ["montana", "pileon", "maverick", "poker-shuffle", "regicide"])
def test_the_remembered_distance_is_the_plain_one(name):
    for position in positions(name, 30):
        win = tables_of(position.rules).win.test
        assert distance(position) == goals.distance(win, referee_of(position))


def test_the_distance_reads_only_the_places_that_a_move_changed(calls):
    calls.watch(win_terms, "distance")
    before, after = positions("montana", 2)
    distance(before)
    assert calls.pop("distance") == 52
    distance(after)
    assert 2 <= calls["distance"] <= 4  # the two places, and any to their right


def test_a_condition_that_reads_no_chosen_card_is_not_asked_for_each_pick(calls):
    calls.watch(choices, "_holding")
    calls.watch(choices, "choice_move")
    rules = kabale.load("joker-round")
    assert [len(rules.deal(number).legal_moves()) for number in (1, 2, 3)] == [436] * 3
    assert calls == {"choice_move": 436}


def test_a_redeal_of_known_cards_is_not_followed_card_by_card(calls):
    game = kabale.Game(kabale.load("cruel"), 1)
    game.play(game.position.legal_moves()[0])
    calls.watch(Board, "_deal_one")
    after = Outlook.of(game._history[-1]).after(game.position.move("deal"))
    assert not calls
    game.play("deal")
    assert calls
    assert stacks_of(after.position) == stacks_of(game.position)
    assert after == Outlook.of(game._history[-1])


def test_rules_that_a_rewrite_leaves_alone_are_not_copied():
    piles = tables_of(kabale.load("klondike")).piles
    assert rewrite(piles, lambda part: part) is piles


def test_the_labelled_twin_shares_what_has_no_label():
    rules = kabale.load("joker-round")
    bare, twin = tables_of(rules), labelled_tables(rules)
    assert bare != twin
    assert bare.choices[-1] is twin.choices[-1] or bare.choices[0] is twin.choices[0]


def test_the_cases_of_an_amount_share_their_steps():
    rules = kabale.loads("""
        format: 2
        name: Level
        deck: {suits: [H]}
        piles: {tableau: {count: 3, deal: [3, 1, 1]}, foundations: {}, stock: {to: none}}
        actions: {level: {then: {fill: {size: t1}, to: tableau}}}
    """)
    deals = [part for part in parts(tables_of(rules).actions) if isinstance(part, Transfer)]
    assert len(deals) <= 3 * 13  # one for each pile and row, where the cases have 3 * 91
    assert len(rules.deal(1).apply("level").pile("t3")) == 3
