"""Can this still be won, until when could it, and which deal can?"""

import random

import pytest

import kabale
from kabale.kernel.shuffle import MAX_DEAL
from kabale.solver import Result, can_still_win, last_winnable_move, winnable_deal, winning
from small_games import OPEN, can_be_won, small, winnable_among


def random_game(deal, moves=25):
    game, chooser = kabale.Game(small(), deal), random.Random(deal)
    while len(game.moves) < moves and game.position.legal_moves() and not game.position.is_won():
        game.play(chooser.choice(game.position.legal_moves()))
    return game


def wins(position, moves):
    for move in moves:
        position = position.apply(move)
    return position.is_won()


def test_can_still_win_judges_the_position_and_not_the_deal():
    games = [random_game(deal, 3) for deal in winnable_among(small(), range(1, 31))]
    verdicts = [can_still_win(game).verdict for game in games]
    assert verdicts == ["winnable" if can_be_won(g.position) else "unwinnable" for g in games]
    assert set(verdicts) == {"winnable", "unwinnable"}


def test_the_last_winnable_move_is_the_one_that_a_plain_search_finds():
    kinds = set()
    for game in map(random_game, range(1, 31)):
        good = [at for at, position in enumerate(game.positions) if can_be_won(position)]
        point = last_winnable_move(game)
        assert point.exact
        assert point.winnable == max(good, default=None)
        assert point.lost == (len(good) if len(good) <= len(game.moves) else None)
        assert not good or wins(game.positions[point.winnable], point.moves)
        kinds.add((point.winnable is None, point.lost is None))
    assert kinds == {(True, False), (False, False), (False, True)}


def test_positions_that_are_too_hard_leave_honest_bounds(monkeypatch):
    game = max(map(random_game, range(1, 31)), key=lambda each: len(set(each.positions)))
    positions = list(dict.fromkeys(game.positions))
    monkeypatch.setattr(kabale.Game, "positions", positions)

    def solve(position, **budget):
        at = positions.index(position)
        return Result("winnable" if at <= 3 else "unknown" if at <= 9 else "unwinnable")

    monkeypatch.setattr(winning, "solve", solve)
    told = []
    point = last_winnable_move(game, progress=lambda *counts: told.append(counts))
    assert (point.winnable, point.lost, point.exact) == (3, 10, False)
    assert told[-1] == (len(positions) - 6, len(positions))


def test_a_stopped_question_claims_nothing():
    point = last_winnable_move(random_game(1), stop=lambda: True)
    assert (point.winnable, point.lost, point.exact) == (None, None, False)


def test_winnable_deal_is_the_first_from_there_on():
    winnable = winnable_among(small(), range(1, 31))
    for first in range(1, 16):
        assert winnable_deal(small(), first) == min(deal for deal in winnable if deal >= first)


def test_a_game_that_cannot_be_won_gets_a_clear_refusal():
    hopeless = small(OPEN.replace("take_back: false", "take_back: false, empty: 2"))
    tried = []
    with pytest.raises(kabale.KabaleError, match="of deals 1 to 6, 5 cannot be won and 1 stayed"):
        winnable_deal(hopeless, progress=tried.append, stop=lambda: len(tried) == 5)
    with pytest.raises(kabale.KabaleError, match="found no winnable deal of 'Small'"):
        winnable_deal(hopeless, MAX_DEAL - 1)
    with pytest.raises(kabale.KabaleError, match="a deal number is"):
        winnable_deal(hopeless, -1)
