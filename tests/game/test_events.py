import json

import pytest

import kabale
from game_support import SHUFFLING, FrontEnd, game_at, random_moves
from kabale.game import Counted, Dealt, Moved, Played, Redealt, Turned, Undone, Won
from support import rules_of


def test_events_come_in_the_order_in_which_things_happen():
    game = game_at("klondike", t1="<2S> AS")
    assert game.play("t1-f") == [
        Played("t1-f1", automatic=False),
        Moved((1,), "t1", 1, "f1", 0),
        Turned(0, "t1", 0, "2S"),
    ]
    assert game.undo() == [
        Undone("t1-f1"),
        Turned(0, "t1", 0, None),
        Moved((1,), "f1", 0, "t1", 1),
    ]
    game.redo()
    assert game.play("t1-f")[-1] == Won()


def test_deals_and_redeals_are_announced_and_counted():
    game = game_at("pyramid", stock="5H", t1="2S")
    assert game.view()["stock_action"] == "deal"
    assert game.play("deal")[1] == Dealt()
    assert game.view()["stock_action"] == "redeal"
    events = game.play("deal")
    assert (events[1], events[-1]) == (Redealt(), Counted("pass", 2))
    assert game.view()["redeals_left"] == 1
    assert game.undo()[-1] == Counted("pass", 1)


@pytest.mark.parametrize("name", ["klondike", "spider", "montana", "cruel", "monte-carlo", None])
def test_events_alone_keep_a_table_right_through_a_long_game(name):
    game = kabale.Game(rules_of(name) if name else kabale.loads(SHUFFLING), 3, autoplay=True)
    front_end = FrontEnd(game)
    for step, move in enumerate(random_moves(game, 120)):
        game.play(move)
        if step % 7 == 0:
            game.undo()
            front_end.assert_shows(game)
            game.redo()
        front_end.assert_shows(game)
    game.restart()
    front_end.assert_shows(game)


def test_twin_cards_keep_their_own_identities():
    game, cards = kabale.Game(rules_of("spider"), deal=1), {}
    for move in random_moves(game, 60):
        game.play(move)
        shown = [card for pile in game.view()["piles"].values() for card in pile]
        assert sorted(card["id"] for card in shown) == list(range(104))
        for card in filter(lambda card: card["card"], shown):
            assert cards.setdefault(card["id"], card["card"]) == card["card"]
    assert len(cards) > len(set(cards.values()))


def test_nothing_tells_how_a_redeal_shuffled_the_cards():
    rules, told, stocks = kabale.loads(SHUFFLING), set(), set()
    for seed in range(5):
        game = game_at(rules, waste="2C 5D 7H 9S JC", seed=seed)
        events = [event.to_dict() for event in game.play("deal")]
        told.add(json.dumps([events, game.view()]))
        stocks.add(game.position.pile("stock"))
        assert game.unseen() == [("stock", place) for place in range(5)]
    assert (len(told), len(stocks)) == (1, 5)


def test_a_card_that_was_seen_stays_known_face_down():
    game = game_at("klondike", t1="<4C> 9S", stock="<9D> <7S>")
    for _ in range(3):
        game.play("deal")
    assert game.unseen() == [("t1", 0)]
    assert [card["card"] for card in game.view()["piles"]["stock"]] == [None, None]


def test_a_view_names_no_hidden_card_and_no_deal_number():
    game = kabale.Game(kabale.loads(SHUFFLING), deal=987654)
    text = json.dumps(game.view())
    for secret in "987654", str(game.position.to_dict()["seed"]):
        assert secret not in text
    assert sum(f'"{card.code}"' in text for card in game.rules.deck.cards) == 7


def test_a_listener_that_raises_stops_neither_the_move_nor_the_others():
    game = game_at("klondike", t1="<2S> AS")
    stop = game.subscribe(lambda event: 1 / 0)
    front_end = FrontEnd(game)
    for action in lambda: game.play("t1-f1"), game.undo, game.redo:
        with pytest.raises(ZeroDivisionError):
            action()
        front_end.assert_shows(game)
    assert [str(move) for move in game.moves] == ["t1-f1"]
    stop()
    game.play("t1-f1")
    assert game.status() == "won"


def test_a_listener_may_make_a_move():
    game = game_at("klondike", t1="<2S> AS")
    game.subscribe(lambda event: event == Played("t1-f1", False) and game.finish())
    front_end = FrontEnd(game)
    game.play("t1-f1")
    assert game.status() == "won"
    front_end.assert_shows(game)
