"""Each invariant meets a rule set, a plugin or a kernel that is broken on purpose for it."""

import itertools
import re

import pytest

import kabale
from conformance_support import failures, pasted, registry_with, variation
from kabale.kernel.ir.operands import PASS
from kabale.plugins import Adviser, Condition, Effect, Limit, Relation, Shuffle

PURE = "plugin functions are pure"
ENDS = "forced effects end"


def found(keys="", *words, parent="klondike", deals=2):
    registry = registry_with(*words)
    return failures(variation(parent, keys), "invariant", deals=deals, registry=registry), registry


def on_third_waste_card(act):
    def effect(table, move):
        if len(table.position.pile("waste")) == 3:
            act(table)

    return Effect("odd", "do something odd", effect)


def test_a_lost_card_is_caught_and_shrunk_to_a_scenario_that_fails():
    def lose_a_card(table):
        board = table._board
        board.stacks[-1] = board.stacks[-1][1:]

    failed, registry = found("after_move: {do: odd}", on_third_waste_card(lose_a_card))
    text = failed["cards are conserved"]
    assert text.startswith("deal 1, after deal deal: after deal the table has lost ")
    assert text.endswith("- name: cards are conserved\n  deal: 1\n  play: [deal, deal, deal]")
    assert "has lost" in pasted(text, "game.yaml", registry=registry).failures[0].text


def test_a_legal_move_that_is_not_listed_is_caught(monkeypatch):
    listed = kabale.Position.legal_moves
    monkeypatch.setattr(
        kabale.Position, "legal_moves", lambda p: [m for m in listed(p) if m.source != "waste"]
    )
    text = found()[0]["a move is accepted exactly when it is listed"]
    assert "is accepted, but not listed" in text
    assert not pasted(text, "game.yaml")


def test_a_listed_move_of_a_face_down_card_is_caught(monkeypatch):
    listed = kabale.Position.legal_moves
    extra = [kabale.Move("t7", "t1", 2)]
    monkeypatch.setattr(kabale.Position, "legal_moves", lambda p: listed(p) + extra)
    failed, _ = found()
    assert failed["no face-down card moves unless the spec says so"].startswith(
        "deal 1: t7-t1x2 moves a face-down card"
    )
    assert "is listed, but refused" in failed["a move is accepted exactly when it is listed"]


def test_face_down_cards_may_ride_where_the_spec_says_so():
    keys = "piles: {tableau: {face: alternate, unit: {face_down: true}}}"
    assert found(keys)[0] == {}


def test_an_undo_that_does_nothing_is_caught(monkeypatch):
    monkeypatch.setattr(kabale.Game, "undo", lambda game: [])
    assert list(found()[0]) == ["undo and redo restore the position"]


def test_state_that_the_mapping_lacks_is_caught():
    keep_a_secret = on_third_waste_card(lambda table: table._board.counters.__setitem__(PASS, 7))
    failed, _ = found("after_move: {do: odd}", keep_a_secret)
    assert list(failed) == ["a position survives its mapping"]


def test_a_shuffle_with_a_memory_is_caught():
    calls = itertools.count()

    def cut(cards, number):
        at = next(calls) % len(cards)
        return cards[at:] + cards[:at]

    failed, registry = found("shuffle: cut", Shuffle("cut", "The pack is cut", cut))
    assert set(failed) == {"deals repeat", PURE}
    assert not pasted(failed["deals repeat"], "game.yaml", registry=registry)


def test_steps_that_go_round_for_ever_are_caught(monkeypatch):
    monkeypatch.setattr("kabale.kernel.play.board.MAX_WORK", 2000)
    failed, _ = found("after_move: {repeat: {rotate: waste}}")
    assert list(failed) == [ENDS]
    assert failed[ENDS].endswith("deal: 1\n  play: [deal, deal]")
    assert "never end" in pasted(failed[ENDS], "game.yaml").failures[0].text


def test_a_deal_that_cannot_be_made_is_caught():
    shuffle = Shuffle("short", "Cards go missing", lambda cards, number: cards[number - 1 :])
    failed, _ = found("shuffle: short", shuffle)
    assert failed[ENDS].startswith("deal 2: the shuffle test:short did not return the cards")


def test_a_plugin_that_raises_is_caught():
    failed, _ = found("after_move: {do: odd}", on_third_waste_card(lambda table: 1 / 0))
    assert re.search(r"test:odd failed at .*\.py:\d+: ZeroDivisionError", failed[ENDS])


def moody(every):
    calls = itertools.count(1)
    return lambda *_: next(calls) % every != 0


def moody_effect():
    mood = moody(7)
    return lambda table, move: table.turn("t7", face_up=mood(), size=7)


def growing():
    calls = itertools.count()
    return lambda cells, spaces: next(calls)


@pytest.mark.parametrize(
    ("keys", "word"),
    [
        ("piles: {stock: {draw_when: {test: it}}}", lambda: Condition("it", "so", moody(40))),
        ("after_move: {do: it}", lambda: Effect("it", "so", moody_effect())),
        ("piles: {tableau: {build: {relation: it}}}", lambda: Relation("it", "so", moody(7))),
        ("piles: {tableau: {unit: {limit: it}}}", lambda: Limit("it", "so", growing())),
        ("adviser: it", lambda: Adviser("it", "so", moody(9))),
        ("adviser: it", lambda: Adviser("it", "so", lambda position, move: 1 / 0)),
    ],
)
def test_an_impure_word_is_named(keys, word):
    assert "test:it" in found(keys, word(), deals=1)[0][PURE]


def test_pure_words_pass():
    words = [
        Condition("it", "so", lambda position, move: len(position.pile("waste")) < 20),
        Effect("it", "so", lambda table, move: table.turn("t7", size=2)),
        Relation("it", "so", lambda card, onto: card.colour != onto.colour),
    ]
    keys = "piles: {stock: {draw_when: {test: it}}, tableau: {build: {relation: it}}}"
    failed, registry = found(f"{keys}\nafter_move: {{do: it}}", *words, deals=1)
    assert failed == {}
    assert failures(kabale.load("game.yaml", registry=registry), "invariant", deals=1) == {}


@pytest.mark.parametrize(("cards", "line"), [(0, "deal 1: "), (3, "deal 1, after ")])
def test_a_word_that_fails_in_the_score_is_caught(cards, line):
    word = Condition("odd", "it is", lambda position, _: 1 / (len(position.pile("waste")) - cards))
    failed, _ = found("score: {amount: {size: t1, when: {test: odd}}}", word)
    assert failed[PURE].startswith(line)
    assert "ZeroDivisionError" in failed[PURE]
