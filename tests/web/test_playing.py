"""Playing in a real browser."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import kabale
from web_support import PHONE, WHITEHEAD_17

FREECELL_16_BUT_THE_END = """
    t1-f1 t7-r4 t7-r3 t7-r2 t7-r1 t7-f2 t7-f1 t6-t7 r4-t7 t5-r4 t4-t7 t4-t7 t3-t1 t4-t1 t3-t2 t3-f2
    t3-f2 r4-f2 t3-r4 t3-f3 t3-f4 t4-f4 t6-f4 t8-f4 t5-t3 r3-t3 t5-r3 t5-f1 r3-f1 t5-r3 t5-f1 t6-t5
    t6-f1 t6-t7 t6-f2 r4-f2 r1-f2 t1-t6x3 t3-f2 t5-f2 t2-t5x2 t8-r4 t8-r1 r2-t3 t4-r2 r1-t7 t2-r1
    t2-t3 t2-f3 t1-f3 t5-f3 t5-f4 t4-f4 t3-f4 t2-t5 t2-f3 t8-f3 t7-f3 t3-f3 t7-f4 t3-f4 t7-f3 t1-t3
""".split()
SMALL = {"width": 700, "height": 480}  # fewer pixels to paint for each of many moves


@pytest.mark.slow
def test_whitehead_is_won_by_taps_and_drags(seat):
    player = seat(viewport=SMALL)
    player.open("whitehead", 17)
    ways = Counter(map(player.play, WHITEHEAD_17))
    assert min(ways["tap"], ways["drag"]) >= 5
    player.sees("#banner", "You won, in 115 moves")


@pytest.mark.slow
def test_freecell_is_won_by_taps_and_drags_and_the_offer_to_finish(seat):
    player = seat(viewport=SMALL)
    player.open("freecell", 16)
    ways = Counter(map(player.play, FREECELL_16_BUT_THE_END))
    assert min(ways["tap"], ways["drag"]) >= 5
    player.press("Finish")
    player.sees("#banner", "You won")
    player.press("Undo")
    player.check()


@pytest.mark.slow
def test_with_motion_the_finish_is_played_out_and_celebrated(seat):
    player = seat(viewport=SMALL, reduced_motion="no-preference")
    record = {"source": {"game": "freecell"}, "deal": "16", "undone": 0, "seconds": 61}
    stored = json.dumps({"format": 1, "items": [record | {"turns": FREECELL_16_BUT_THE_END}]})
    player.page.add_init_script(f"localStorage['kabale.games'] = {json.dumps(stored)}")
    player.page.goto(player.address)
    player.press("Finish")
    player.sees("#banner", re.compile(r"You won, in \d+ moves and \d:\d\d"))
    assert player.page.evaluate("probes.one('#frame').getAnimations({subtree: true}).length") >= 52


def test_a_drag_lights_its_targets_and_a_refusal_says_why(player):
    player.open("freecell", 1)
    player.carry("t1", "t2")
    lit = player.page.locator(".target").evaluate_all("all => all.map(e => e.dataset.pile)")
    assert sorted(lit) == sorted(player.game.drops("t1"))
    player.page.mouse.up()
    player.sees("#toast", "6♠ cannot go on 9♣")
    expect(player.page.locator(".target, .held")).to_have_count(0)
    player.tap("t1", 2)
    player.sees("#toast", "6♦ 6♠ cannot move together")
    player.check()


def test_a_hint_can_be_followed_undone_redone_and_restarted(player):
    player.open("klondike", 1)
    with player.page.expect_response("**/hint"):
        player.press("Hint")
    player.sees("#toast", re.compile("Play the|Deal from"))
    lit = player.page.locator(".hinted").evaluate_all("all => all.map(e => e.dataset.pile)")
    legal = player.game.position.legal_moves()
    player.play(next(m for m in legal if {m.source or "stock", m.target or "stock"} == set(lit)))
    player.play("deal")
    for button, method in ("Undo", "undo"), ("Undo", "undo"), ("Redo", "redo"):
        player.press(button)
        getattr(player.game, method)()
        player.check()
    player.press("New")
    player.press("Restart this deal")
    player.game.restart()
    player.check()
    expect(player.page.locator("#undo")).to_be_disabled()


@pytest.mark.slow
def test_deals_by_day_and_by_number_have_links(player):
    player.open("pyramid", 1)
    player.sees("#facts", "Pass 1 of 3")
    rules, daily = player.game.rules, 108_020_825
    player.answer("daily", str(daily))
    player.press("New")
    player.press("Daily deal")
    player.game = kabale.Game(rules, daily)
    player.check()
    player.sees("#facts", f"Daily deal {daily}")

    largest = 2**63 - 1
    player.press("New")
    player.page.get_by_label("Deal number").fill(str(largest))
    player.page.keyboard.press("Enter")
    player.game = kabale.Game(rules, largest)
    player.check()
    assert player.page.url.endswith(f"/?game=pyramid&deal={largest}")
    player.page.go_back()
    player.game = kabale.Game(rules, daily)
    player.check()


def test_a_game_survives_a_reload_and_a_restart_of_the_server(seat, server):
    player = seat(server.address)
    # Only the player's own actions may find the server down, or nobody knows which one did.
    player.page.route("**/outlook", lambda route: route.fulfill(json={"status": "playing"}))
    player.open("vegas-klondike", 7)
    for _ in range(3):
        player.play("deal")
    player.press("Undo")
    player.game.undo()
    player.check()
    player.page.goto(server.address)
    player.check()
    player.sees("#facts", "Score -52")
    server.stop()
    player.tap("stock")
    player.sees("#trouble-server", "The server does not answer")
    server.start()
    player.press("Redo")
    player.game.redo()
    player.check()
    expect(player.page.locator("#trouble-server")).to_have_count(0)
    server.start()
    player.play("deal")


@pytest.mark.slow
def test_a_game_stored_in_the_first_format_still_opens(player, request):
    stored = (request.config.rootpath / "tests/formats/browser-games-1.json").read_text("utf-8")
    player.open("golf", 1)
    player.page.evaluate("text => localStorage.setItem('kabale.games', text)", stored)
    player.page.goto(f"{player.address}/?game=freecell")
    player.game = kabale.Game(kabale.load("freecell"), 16)
    for move in FREECELL_16_BUT_THE_END[:2]:
        player.game.play(move)
    player.check()
    expect(player.page.locator("#redo")).to_be_enabled()

    player.page.evaluate("localStorage.setItem('kabale.games', '{\"format\": 1, \"items\": [3')")
    player.open("golf", 1)


def test_the_keyboard_plays_and_a_screen_reader_is_told(player):
    player.open("freecell", 16)
    page = player.page
    page.get_by_role("button", name=re.compile("^Column 1: .*ace of")).focus()
    page.keyboard.press("Enter")
    player.game.play("t1-f1")
    player.check()
    player.sees("#spoken", re.compile("Ace of .* to foundation 1"))
    for key in "End", "ArrowLeft", "Space", "Home", "ArrowRight", "Space":
        page.keyboard.press(key)
    player.game.play("t7-r2")
    player.check()
    page.keyboard.press("z")
    player.game.undo()
    player.check()


def test_a_finger_taps_and_drags_on_a_phone(seat):
    player = seat(viewport=PHONE, has_touch=True, is_mobile=True)
    player.open("freecell", 16)
    player.page.touchscreen.tap(*player.point("t1"))
    player.game.play("t1-f1")
    player.check()
    screen = player.page.context.new_cdp_session(player.page)
    start, end = (dict(zip("xy", player.point(pile), strict=True)) for pile in ("t7", "r4"))
    for kind, points in ("Start", [start]), ("Move", [end]), ("End", []):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    player.game.play("t7-r4")
    player.check()


@pytest.mark.slow
def test_cards_move_unless_motion_is_reduced_and_settings_are_kept(seat):
    player = seat(reduced_motion="no-preference")
    player.open("klondike", 1)
    page, card = player.page, player.page.locator(".card").first
    expect(card).to_have_css("transition-duration", "0.24s")
    diamond, heart = (page.locator(f".face.{suit}").first for suit in ("diamond", "heart"))
    red = heart.evaluate("face => getComputedStyle(face).color")
    expect(diamond).to_have_css("color", red)
    player.press("More")
    for setting in "Reduce motion", "Four-colour pack", "Send safe cards home":
        page.get_by_label(setting).check()
    page.reload()
    expect(card).to_have_css("transition-duration", "0s")
    expect(diamond).not_to_have_css("color", red)
    player.game.autoplay = True
    player.play("deal")
    assert len(player.game.moves) > 1


@pytest.mark.slow
def test_the_picker_has_classics_first_and_finds_other_names(player, listing):
    listing.undo()
    player.open("freecell", 1)
    player.page.locator("#choose").click()
    player.sees("#games h3 >> nth=0", "Classics")
    assert player.page.locator("#games a").count() < 100
    player.page.locator("#games > button").click()
    assert player.page.locator("#games a").count() == len(kabale.rulesets())
    player.page.get_by_label("Search the games").fill("tripeaks")
    player.page.keyboard.press("Enter")
    player.sees("#name", "Three Peaks")

    player.page.goto(f"{player.address}/?game=freecel")
    player.sees("#banner", "did you mean 'freecell'?")
