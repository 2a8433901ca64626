"""What the page tells of endings, hints, unchecked text and other people's files."""

import json
import re

import pytest
from playwright.sync_api import expect

import kabale
from web_support import PHONE, TINY

pytestmark = pytest.mark.slow
SHORT = """\
format: 1
name: Short
deck: {ranks: [A, 2, 3], suits: [H]}
piles:
  tableau: {count: 3, deal: 1, empty: none}
  foundations: {count: 1, empty: any, build: none}
score: {start: 7}
"""


def hint(player, move):
    player.answer("hint", move)
    player.press("Hint")


def test_a_game_that_ends_unwon_has_its_score_told_and_kept(player):
    page = player.page
    player.open_spec(SHORT, 1)
    player.play("t1-f1")
    player.sees("#banner", "No moves are left. Your score is 7.")
    page.locator("#banner-close").click()
    hint(player, None)
    expect(page.locator("#banner")).to_be_visible()
    player.sees("#banner", "No moves are left")
    page.reload()
    player.check()
    player.menu("more", "Statistics")
    player.sees("#saved", "1 move, lost")
    player.sees("#figures", "Best score7")
    page.keyboard.press("Escape")
    page.locator("#undo").click()
    player.sees("#facts", "Moves 0")
    player.menu("more", "Statistics")
    expect(page.locator("#saved small")).to_have_text([re.compile("^1 move, lost")])


def test_a_hint_lets_go_of_a_set_and_names_the_pile_of_an_action(player):
    player.open("fifteens", 1)
    player.tap("t1")
    expect(player.page.locator(".picked")).to_have_count(1)
    hint(player, str(player.game.position.legal_moves()[0]))
    player.sees("#toast", "Play the")
    expect(player.page.locator(".picked")).to_have_count(0)
    player.open("blind-patience", 1)
    hint(player, next(str(move) for move in player.game.position.legal_moves() if not move.is_deal))
    player.sees("#toast", "Turn up: column 1")


def test_a_tap_does_not_choose_between_the_weapon_and_bare_hands(seat):
    rules = kabale.load("scoundrel")

    def is_armed(game):
        arming = [move for move in game.position.legal_moves() if move.target == weapon]
        return arming and game.play(arming[0]) and fights(game)

    def fights(game):
        return [move for move in game.position.legal_moves() if move.target == slain]

    weapon, slain = (next(p.name for p in rules.piles if p.group == g) for g in ("weapon", "slain"))
    game = next(filter(is_armed, (kabale.Game(rules, deal) for deal in range(1, 50))))
    player = seat(viewport=PHONE)
    player.open("scoundrel", game.deal)
    expect(player.page.locator("#table").get_by_text("Weapon pile", exact=True)).to_be_visible()
    player.tap(game.moves[0].source)
    player.game = game
    player.check()
    move = fights(game)[0]
    player.tap(move.source)
    player.sees("#banner", "Which move?")
    costs = [game.position.apply(m).counter("health") - 20 for m in (f"{move.source}-f1", move)]
    signed = [f"(Health {cost:+})".replace("-", "\u2212").replace("+0", "±0") for cost in costs]
    expect(player.page.locator("#banner-actions button")).to_contain_text(signed)
    expect(player.page.locator("#banner .primary")).to_have_count(0)
    player.page.locator("#banner").get_by_role("button", name="slain pile").click()
    game.play(move)
    player.check()


def test_text_typed_while_the_server_is_down_is_not_said_to_load(seat, server):
    player = seat(server.address)
    player.open_spec(TINY, 1)
    player.press("Edit")
    player.sees("#findings", "The rules load")
    server.stop()
    player.write(TINY + "piles: [")
    player.sees("#findings", "has not been checked")
    server.start()
    player.sees("#findings", "Line 8")


def test_a_dropped_backup_is_restored_even_with_a_win_whose_moves_were_forgotten(player):
    player.open("freecell", 1)
    player.play("t1-r1")
    [play] = player.probe("stored", "play")
    won = play | {"turns": [], "forgotten": True, "win": {"moves": 90, "seconds": 60}}
    player.drop(json.dumps({"kabale": "browser", "format": 2, "play": [won]}).encode())
    player.sees("#toast", "Added 0 games of your own and 1 played deal")
    assert player.probe("stored", "variant") == []
    player.menu("more", "Statistics")
    player.sees("#figures", "Won1")


def test_a_link_to_an_edited_game_does_not_pass_for_the_original(seat):
    sender, receiver = seat(permissions=["clipboard-read", "clipboard-write"]), seat()
    sender.open("golf", 1)
    sender.write(sender.text + "# mine\n")
    sender.menu("more", "Copy a link")
    sender.sees("#toast", "Link copied")
    receiver.page.goto(sender.page.evaluate("navigator.clipboard.readText()"))
    receiver.is_at("Golf (edited)")


def test_many_counters_leave_a_phone_the_whole_name_and_a_low_header(seat):
    player = seat(viewport=PHONE)
    player.open("three-peaks-scored", 1)
    assert (
        player.page.locator("#name").evaluate("name => name.scrollHeight - name.clientHeight") < 9
    )
    assert player.page.locator("header").bounding_box()["height"] <= 56
