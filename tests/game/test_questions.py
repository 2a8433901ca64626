"""What a front end asks: pick-ups, drops, taps, refusals and the state of the game."""

import pytest

import kabale
from game_support import SHUFFLING, game_at, tallied
from kabale.game.outlook import Outlook
from kabale.solver import solve
from support import given, rules_of, spec


def test_pickups_drops_and_refusals():
    game = game_at("klondike", t1="<2C> 8H 7S", t2="9C", t3="8D", t4="9S")
    assert game.pickups() == {"t1": [1, 2], "t3": [1]}
    assert (game.drops("t1", 2), game.drops("t1"), game.drops("t1", 3)) == (
        ["t2", "t4"],
        ["t3"],
        [],
    )
    assert game.refusal("t1-t3") is None
    assert game.refusal("t1-t2x3") == "a face-down card cannot move"
    with pytest.raises(kabale.KabaleError, match="no pile 't9'"):
        game.drops("t9")


@pytest.mark.parametrize(
    ("piles", "move"),
    [
        ({"t1": "9S AH", "t2": "2C"}, "t1-f1"),
        ({"t1": "9S 5H", "t3": "6C"}, "t1-t3"),
        ({"t1": "9S 5H", **{f"t{n}": f"{n}D" for n in range(2, 9)}}, "t1-r1"),
        ({"r2": "5H", "t1": "KS"}, "r2-t2"),
    ],
)
def test_a_tap_finds_the_best_place(piles, move):
    assert str(game_at("freecell", **piles).tap(next(iter(piles)))) == move


def test_tapping_again_offers_another_place():
    game = game_at("spider", t1="9S 8H", t2="9C", t3="9D")
    pile, places = "t1", []
    for _ in range(3):
        move = game.tap(pile)
        game.play(move)
        places.append(pile := move.target)
    assert places == ["t2", "t3", "t4"]


def test_no_cards_have_nowhere_to_go_though_the_pile_has_actions():
    mix = {"piles": "tableau", "then": {"shuffle": "self"}}
    rules = spec("{tableau: {count: 2}}", actions={"mix": mix, "stir": mix})
    game = kabale.Game(rules, position=given(rules, t1="5H 6H"))
    assert (game.drops("t1", 0), str(game.tap("t1", 0))) == ([], "mix:t1")


def test_a_tap_on_the_stock_deals_even_when_it_is_empty():
    game = game_at("klondike", waste="5H", t1="9S")
    assert (str(game.tap("stock")), game.tap("t1"), game.tap("t2")) == ("deal", None, None)


@pytest.mark.parametrize(
    ("name", "piles", "status"),
    [
        ("klondike", {"f1": "AS"}, "won"),
        ("klondike", {"t1": "<AS> 9S"}, "stuck"),
        ("klondike", {"t1": "<AS> 9S", "waste": "5H 7D"}, "dead-end"),
        ("klondike", {"t1": "<AS> 9S 8H", "t2": "9C"}, "dead-end"),
        ("klondike", {"t1": "<AS> 9S", "waste": "AH 7D"}, "playing"),
        ("klondike", {"t1": "<AS> 8H", "t2": "9C"}, "playing"),
        ("klondike", {"t1": "<4H> 2H", "t2": "4D", "f1": "AC 2C 3C"}, "playing"),
        ("spider", {"t1": "9S 8S 7S", "stock": "<2S> <3S>"}, "playing"),
        ("freecell", {"t1": "AS 9D"}, "playing"),
    ],
)
def test_status(name, piles, status):
    assert game_at(name, **piles).status() == status


def test_a_dead_end_is_announced_only_when_the_player_could_know():
    game = game_at("klondike", t1="<AS> 9S", stock="<5H> <7D>")
    statuses = [game.status()]
    for _ in range(3):
        game.play("deal")
        statuses.append(game.status())
    assert statuses == ["playing", "playing", "dead-end", "dead-end"]


@pytest.mark.parametrize(("times", "status"), [(-1, "dead-end"), (1, "playing")])
def test_a_count_that_only_the_score_reads_hides_no_dead_end(times, status):
    rules = tallied(times)
    assert game_at(rules, t1="<AS> 9S 8H", t2="9C").status() == status


def test_a_shuffle_is_never_a_dead_end():
    assert game_at(kabale.loads(SHUFFLING), t1="9S", waste="5H 7D").status() == "playing"


def test_a_game_that_only_has_to_go_home_is_finished_in_one_step():
    game = game_at("klondike", t1="3S 2H", t2="2S", waste="AS AH 3H")
    assert game.can_finish()
    assert game.finish()[-1].kind == "won"
    assert not game.can_finish()
    game.undo()
    assert game.position == game.start


@pytest.mark.parametrize("piles", [{"t1": "<2S> AS"}, {"t1": "AS 2S"}])
def test_a_game_with_an_unseen_or_a_buried_card_is_not_finished(piles):
    game = game_at("klondike", **piles)
    assert (game.can_finish(), game.finish(), game.moves) == (False, [], [])


def test_a_puzzle_is_not_finished_while_a_choice_still_matters():
    game = kabale.Game(rules_of("nestor"), 9)
    assert not game.can_finish()
    for move in solve(game.position).moves[:-1]:
        game.play(move)
    assert game.can_finish()
    assert not game_at("golf", t1="5S 6S", t2="6H", waste="7C").can_finish()


HIDDEN_BASE = """
format: 1
name: A redeal picks the base
deck: {ranks: [A, 2, 3, 4], suits: [H, S]}
piles:
  tableau: {count: 2, deal: 2, empty: none}
  foundations: {empty: base, build: {order: up, wrap: true}}
  stock: {to: none, passes: 2, redeal_when: {filled: stock}, redeal: {base: stock}}
win: {empty: tableau}
"""


def test_no_end_is_foretold_when_a_step_reads_a_hidden_card():
    rules = kabale.loads(HIDDEN_BASE)
    games = [kabale.Game(rules, number) for number in range(1, 60)]
    won = [game for game in games if solve(game.position, compiled=False).verdict == "winnable"]
    assert 0 < len(won) < len(games)
    assert [game.deal for game in won if game.status() != "playing"] == []
    for game in filter(kabale.Game.can_finish, games):
        game.finish()
        assert game.position.is_won(), game.deal


def test_looking_for_a_finish_tries_no_move_between_piles_that_the_win_treats_alike(monkeypatch):
    piles = "{tableau: {count: 4, deal: 2, build: any}, foundations: {}, stock: {}}"
    rules = kabale.loads(f"{{format: 1, name: W, piles: {piles}}}")
    game = game_at(rules, t1="3H AS", t2="2S 4H", t3="5S")
    tried, after = [], Outlook.after
    monkeypatch.setattr(Outlook, "after", lambda each, m: tried.append(m) or after(each, m))
    assert not game.can_finish()
    assert tried
    assert not any(move.target.startswith("t") for move in tried)


@pytest.mark.parametrize(("points", "status"), [(-1, "dead-end"), (1, "playing")])
def test_a_game_goes_on_while_a_move_can_raise_the_score(points, status):
    rules = spec(
        "{tableau: {count: 1, empty: none}, cells: {count: 1}}", score={"cards": {"r1": points}}
    )
    assert game_at(rules, t1="AS 5H 9S").status() == status


@pytest.mark.parametrize(("paying", "is_forced"), [("foundations", True), ("f1", False)])
def test_a_game_is_not_finished_while_the_way_home_decides_the_score(paying, is_forced):
    rules = spec("tableau: {count: 2}", score={"cards": {paying: 1}})
    assert game_at(rules, t1="2S AS", t2="AH").can_finish() == is_forced
