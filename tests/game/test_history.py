import copy
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import kabale
from game_support import game_at, random_moves
from support import rules_of


def test_undo_restores_the_faces_and_the_order_of_a_stock():
    game = game_at("klondike-draw-3", stock="<9D> <7S> <5H>")
    game.play("deal")
    assert game.position.to_dict()["waste"] == "5H 7S 9D"
    game.undo()
    assert game.position.to_dict()["stock"] == "<9D> <7S> <5H>"


def test_a_new_move_ends_redo_and_a_refused_one_does_not():
    game = game_at("freecell", t1="9D 5S")
    assert (game.undo(), game.redo(), game.can_undo, game.can_redo) == ([], [], False, False)
    game.play("t1-r1")
    game.undo()
    with pytest.raises(kabale.IllegalMove):
        game.play("t1-f1")
    assert (game.can_redo, game.position) == (True, game.start)
    game.play("t1-r2")
    assert (game.can_redo, game.moves) == (False, [kabale.Move("t1", "r2")])


def test_restarting_twice_gives_the_same_deal_and_loses_no_move():
    game = kabale.Game(rules_of("freecell"), deal=617)
    for _ in range(2):
        game.play("t1-r")
        game.play("t2-r")
        end = game.position
        game.restart()
        assert (game.position, game.moves, game.deal) == (game.rules.deal(617), [], 617)
    game.redo()
    game.redo()
    assert game.position == end


def test_a_game_with_no_start_tells_its_random_deal():
    state = random.getstate()
    game = kabale.Game(rules_of("klondike"))
    assert game.position == game.rules.deal(game.deal)
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda rules: kabale.Game("klondike", deal=1), "needs rules"),
        (lambda rules: kabale.Game(rules, deal=-1), "deal number"),
        (lambda rules: kabale.Game(rules, deal=1, position=rules.deal(1)), "not from both"),
        (lambda rules: kabale.Game(rules, position={"t1": "AS"}), "rules.position"),
        (lambda rules: kabale.Game(rules, position=rules_of("freecell").deal(1)), "'Klondike'"),
    ],
)
def test_a_bad_start_is_refused(start, cause):
    with pytest.raises(kabale.KabaleError, match=cause):
        start(rules_of("klondike"))


def test_one_undo_takes_back_a_move_and_its_autoplay():
    game = game_at("freecell", autoplay=True, t1="AS 9D")
    events = game.play("t1-r1")
    assert [(e.move, e.automatic) for e in events if e.kind == "played"] == [
        ("t1-r1", False),
        ("t1-f1", True),
    ]
    game.undo()
    assert str(game.position) == "t1: AS 9D"
    game.autoplay = False
    assert game.redo() == events


@pytest.mark.parametrize(
    ("name", "clubs", "spades", "diamonds", "goes"),
    [
        ("klondike", 3, 3, 2, True),
        ("klondike", 3, 2, 4, False),
        ("klondike", 3, 3, 1, False),
        ("klondike", 4, 4, 1, False),
        ("no-take-back", 4, 4, 1, True),
    ],
)
def test_autoplay_leaves_a_card_that_may_be_needed(name, clubs, spades, diamonds, goes):
    spec = {"format": 1, "name": name, "extends": "klondike"}
    rules = kabale.from_spec(spec | {"piles": {"foundations": {"take_back": name == "klondike"}}})
    heights = {"H": 4, "C": clubs, "S": spades, "D": diamonds}
    homes = {
        f"f{at}": [rank + suit for rank in "A234"[:height]]
        for at, (suit, height) in enumerate(heights.items(), 1)
    }
    game = game_at(rules, autoplay=True, t1="5H", t2="KS", **homes)
    game.play("t2-t3")
    assert (game.position.pile("t1") == ()) == goes


def test_autoplay_does_not_send_a_card_that_was_taken_back_straight_home():
    game = game_at("klondike", autoplay=True, f1="AH", t1="2S")
    game.play("f1-t1")
    assert str(game.position) == "t1: 2S AH"


def test_moving_to_and_fro_earns_no_score():
    rules = kabale.loads(
        "format: 1\nname: Scored\nextends: klondike\nscore: {cards: {foundations: 10, tableau: 5}}"
    )
    game = game_at(rules, t1="KS QH", t3="2S", f1="AH")
    for move in "t1-t2x2 t2-t1x2 f1-t3 t3-f1".split() * 10:
        game.play(move)
        assert game.view()["score"] <= 25
    assert game.view()["score"] == 25


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_plays_on_its_own(duplicate):
    game, heard = kabale.Game(rules_of("klondike"), deal=1), []
    game.subscribe(lambda event: heard.append(event))
    twin = duplicate(game)
    assert twin == game
    twin.play("deal")
    assert (twin != game, game.moves, heard) == (True, [], [])


def test_games_in_threads_do_not_affect_each_other():
    def play(rules, deal):
        game = kabale.Game(rules, deal=deal, autoplay=True)
        for move in random_moves(game, 150, seed=deal):
            game.play(move)
        return game.dumps()

    fresh = kabale.load("klondike")  # its caches fill while the threads race
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(play, [fresh] * 6, range(6)))
    assert together == [play(rules_of("klondike"), deal) for deal in range(6)]


def test_autoplay_is_a_declared_member():
    assert "autoplay" in kabale.Game.__annotations__
