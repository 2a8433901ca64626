"""The simulated players, and how hard they find a deal."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import kabale
from kabale.advice.limits import MOST_MOVES
from kabale.solver import difficulty, hint, playout, solve, winnable_deal
from kabale.solver.playing import PLAYER_NAMES
from player_support import moves_played_alike
from small_games import HIDDEN, OPEN, plugged_files, small, winnable_among
from support import CLASSICS, ROOT, rules_of

SHUFFLING = HIDDEN.replace(
    "passes: unlimited", "passes: unlimited, redeal: [{gather: waste}, {shuffle: stock}]"
)
# No wet card goes home, and a cell dries one.
WET = """
format: 2
name: Wet
deck: {marks: {wet: {cards: [5, 9]}}}
piles:
  tableau: {deal: [3, 3, 3, 3, 3, 3, 3], build: {order: down}, unit: {order: down}}
  cells: {count: 2, then: {unmark: wet}}
  foundations: {only: {not: wet}}
  stock: {draw: 1, passes: 3}
score: {cards: {foundations: 5}}
"""
# Sending the ace home scores nothing, and the cell pays.
PAYING = """
format: 1
name: Paying
deck: {ranks: [A, 2, 3]}
piles:
  tableau: {deal: [3, 3, 3, 3], face: top, build: none, empty: none}
  cells: {count: 2}
  foundations: {take_back: false}
score: {amount: {of: {size: cells}, times: 100}}
win: {amount: score, at_least: 300}
"""


@pytest.fixture(params=["compiled", "slow"])
def engine(request, monkeypatch):
    if request.param == "slow":
        monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    return request.param


def replayed(start, run):
    position = start
    for move in run.moves:
        assert not position.is_won()
        position = position.apply(move)
    assert (run.won, run.score) == (position.is_won(), position.score())
    assert run.choices <= len(run.moves) <= MOST_MOVES
    return run


def wins(rules, player, deals):
    return [d for d in deals if replayed(rules.deal(d), playout(rules.deal(d), player)).won]


@pytest.mark.parametrize("player", PLAYER_NAMES)
@pytest.mark.parametrize("text", [OPEN, HIDDEN, SHUFFLING], ids=["open", "hidden", "shuffling"])
def test_a_playout_ends_replays_and_repeats(text, player, engine):
    start = small(text).deal(4)
    run = replayed(start, playout(start, player))
    assert run.moves
    assert (run.fallback is None) == (engine == "compiled")
    playout(small(text).deal(1), "casual")
    assert playout(start, player) == run


@pytest.mark.parametrize("player", PLAYER_NAMES)
@pytest.mark.parametrize("words", ["moves", "amounts"])
def test_players_make_every_kind_of_move(words, player):
    rules = kabale.load(ROOT / "tests" / "words" / f"{words}.yaml")
    assert replayed(rules.deal(1), playout(rules.deal(1), player)).moves


def test_the_better_player_wins_more():
    counts = [len(wins(rules_of("klondike-draw-3"), p, range(1, 13))) for p in PLAYER_NAMES]
    assert counts[0] < counts[1] < counts[2]


@pytest.mark.parametrize("player", ["casual", "expert"])
def test_spaces_are_filled_when_the_stock_waits_for_that(player):
    start = {"t1": "9C 8C 7C 6C 5C 4C 3C 2C AC KC QC JC", "stock": "<10C> <KC>"}
    run = playout(rules_of("spider-1-suit").position(start, partial=True), player)
    assert "deal" in map(str, run.moves)


def test_the_slow_casual_player_beats_the_random_one(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    rules, deals = rules_of("three-peaks"), range(1, 9)
    assert len(wins(rules, "casual", deals)) > len(wins(rules, "random", deals))


def test_with_every_card_known_the_expert_wins_what_can_be_won():
    assert wins(small(), "expert", range(1, 21)) == winnable_among(small(), range(1, 21))


@pytest.mark.parametrize("player", PLAYER_NAMES)
@pytest.mark.parametrize("text", [HIDDEN, SHUFFLING], ids=["hidden", "shuffling"])
def test_no_player_peeks(text, player, engine):
    assert moves_played_alike(small(text).deal(2), player, moves=4) >= 3


def test_the_check_on_peeking_catches_a_player_who_peeks():
    def peeker(start, player):
        run = playout(start, player)
        return run if start == small(HIDDEN).deal(2) else replace(run, moves=run.moves[:2])

    with pytest.raises(AssertionError, match="peeks"):
        moves_played_alike(small(HIDDEN).deal(2), "casual", moves=4, play=peeker)


@pytest.mark.slow
@pytest.mark.parametrize("player", ["random", "casual"])
def test_no_simple_player_peeks_in_a_classic(player):
    classics = map(rules_of, CLASSICS)
    assert sum(moves_played_alike(rules.deal(1), player) for rules in classics) > 300


@pytest.mark.parametrize("player", ["casual", "expert"])
def test_in_a_scored_game_they_play_for_score(player):
    rules = kabale.loads(PAYING)
    assert [playout(rules.deal(deal), player).score for deal in (1, 2, 3)] == [200] * 3


def test_the_casual_player_changes_marks_that_keep_a_card_from_home(engine):
    rules = kabale.loads(WET)
    assert sum(playout(rules.deal(number), "casual").won for number in (1, 2, 3)) >= 2


def test_a_forced_game_has_no_choice_and_a_won_one_no_move(engine):
    rules = small(OPEN.replace("{count: 1}", "{count: 0}").replace("single", "single, empty: none"))
    forced = playout(rules.position({"t1": "3C 2C AC"}, partial=True), "casual")
    assert (len(forced.moves), forced.choices) == (3, 0)
    forked = playout(rules.position({"t1": "2C AC", "t2": "AS"}, partial=True), "casual")
    assert forked.choices >= 1
    position = small().deal(winnable_deal(small()))
    for move in solve(position).moves:
        position = position.apply(move)
    assert (playout(position).moves, playout(position).won, difficulty(position)) == ((), True, 0)


def test_a_game_with_python_words_gets_the_slow_players(tmp_path):
    spec, plugin = plugged_files(tmp_path)
    start = kabale.load(spec, registry=kabale.Registry([plugin])).deal(1)
    for player in PLAYER_NAMES:
        assert "needs Python" in replayed(start, playout(start, player)).fallback
    assert 0 < difficulty(start) <= 1


@pytest.mark.parametrize(("name", "deal"), [("klondike-draw-3", 3), ("whitehead", 1), ("golf", 1)])
def test_hints_are_the_experts_moves(name, deal):
    game = kabale.Game(rules_of(name), deal)
    moves = playout(game.position).moves[:40]
    assert len(moves) > 5
    for move in moves:
        assert hint(game, seconds=None) == move
        game.play(move)


def test_threads_may_play_at_once():
    starts = [rules_of("klondike").deal(deal) for deal in range(1, 41)]
    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(lambda start: playout(start, "casual"), starts))
    assert runs == [playout(start, "casual") for start in starts]


def test_stop_ends_a_playout_early(engine):
    stopped = threading.Event()
    stopped.set()
    for player in PLAYER_NAMES:
        assert playout(small().deal(1), player, stop=stopped.is_set).moves == ()


def test_a_stopped_rating_gives_no_number():
    with pytest.raises(kabale.KabaleError, match="stopped"):
        difficulty(rules_of("golf").deal(2), stop=lambda: True)


def test_bad_arguments_are_named():
    with pytest.raises(kabale.KabaleError, match="random, casual or expert, not 'novice'"):
        playout(small().deal(1), "novice")
    with pytest.raises(kabale.KabaleError, match="easy, medium or hard, not 'cruel'"):
        winnable_deal(small(), difficulty="cruel")
    for function in playout, difficulty:
        with pytest.raises(kabale.KabaleError, match="takes a position"):
            function(small())


def test_an_unwinnable_deal_is_as_hard_as_can_be():
    ratings = {deal: difficulty(small().deal(deal)) for deal in range(1, 21)}
    assert [d for d, rating in ratings.items() if rating < 1] == winnable_among(small(), ratings)
    assert min(ratings.values()) > 0


def test_levels_pick_winnable_deals_in_their_order():
    rules = small(HIDDEN)
    deals = [winnable_deal(rules, 5, difficulty=level) for level in ("easy", "medium", "hard")]
    easy, medium, hard = (difficulty(rules.deal(deal)) for deal in deals)
    assert easy < medium < hard < 1
    assert winnable_deal(rules, 6, difficulty="easy") not in deals
