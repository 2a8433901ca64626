"""Sets, cards from inside a pile, and actions, by mouse and by key."""

from collections import Counter
from random import Random

import pytest

import kabale
from kabale.kernel.internal import outline

pytestmark = pytest.mark.slow


def make(player, move):
    """Make any kind of move as the manual says to, and return its kind."""
    page, position = player.page, player.game.position
    way, grips, target, label, _ = outline(position, move)
    if way == "set":
        for grip in grips:
            player.tap(grip[0])
        if page.locator(".picked").count():
            player.tap(target)
    elif way != "action":
        player.drag(move.source, move.target, abs(move.size))
    elif move.is_deal:
        page.keyboard.press("d")
    elif target is None:
        player.press(label)
    else:
        player.tap(target)
    player.game.play(move)
    player.check()
    player.sees("#facts", f"Moves {len(player.game.moves)}")
    return "inside" if move.size < 0 else f"action on {bool(target)}" if way == "action" else way


def spec(request, name):
    return (request.config.rootpath / f"tests/words/{name}.yaml").read_text("utf-8")


def test_random_play_makes_every_kind_of_move(player, request):
    random, made = Random(1), Counter()
    for deal in range(1, 7):
        player.open_spec(spec(request, "moves"), deal)
        while len(player.game.moves) < 8 and (moves := player.game.position.legal_moves()):
            made[make(player, random.choice(moves))] += 1
    assert made.keys() == {"place", "set", "inside", "action on True", "action on False"}


def test_the_keys_choose_a_set_and_let_it_go(player):
    player.open("fifteens", 1)
    page, move = player.page, next(m for m in player.game.position.legal_moves() if m.sources[1:])

    def enter(pile):
        page.locator(f".pile[data-pile={pile}]").focus()
        page.keyboard.press("Enter")

    enter(move.sources[0])
    player.sees("#spoken", "1 chosen")
    page.keyboard.press("Escape")
    assert page.locator(".picked").count() == 0
    for pile in move.sources:
        enter(pile)
    if page.locator(".picked").count():
        enter(move.target)
    player.game.play(move)
    player.check()


def test_a_lost_game_is_announced_with_its_counter(player, request):
    text = spec(request, "amounts").replace("start: 5", "start: 1")
    rules = kabale.loads(text)
    tries = ((deal, move) for deal in range(1, 99) for move in rules.deal(deal).legal_moves())
    deal, move = next(
        (deal, move) for deal, move in tries if rules.deal(deal).apply(move).counter("health") < 0
    )
    player.open_spec(text, deal)
    make(player, move)
    player.sees("#banner", "This game is lost")
    player.sees("#facts", f"Health {player.game.position.counter('health')}")
