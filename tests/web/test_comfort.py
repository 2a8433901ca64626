"""Settings, languages, and input that used to go wrong."""

import re

import pytest
from playwright.sync_api import expect

import kabale
from kabale.web.faces import faces_of
from kabale.web.gains import gains_of
from kabale.web.scene import scene_of
from web_support import PHONE, TINY, export

slow = pytest.mark.slow


def setting(player, name):
    player.page.locator("#more").click()
    player.page.get_by_label(name).click()
    player.page.keyboard.press("Escape")


@slow
def test_the_table_can_be_dark_and_left_handed_but_keeps_rows_that_the_rules_speak_of(player):
    player.open("klondike", 1)
    setting(player, "Dark table")
    setting(player, "Left-handed layout")
    player.page.reload()
    player.check()
    player.play("t4-f1")
    expect(player.page.locator("#frame")).to_have_css("background-color", "rgb(13, 17, 19)")
    assert player.point("f1")[0] < player.point("waste")[0] < player.point("stock")[0]
    player.open("montana", 1)
    assert player.point("t1")[0] < player.point("t2")[0]


@slow
def test_the_clock_pauses_and_can_be_hidden(player):
    page = player.page
    page.add_init_script("window.setInterval = (tick) => { window.tick = tick }")
    player.open("klondike", 1)
    player.play("deal")
    for key in "p", "n":
        page.keyboard.press(key)
        expect(page.locator("dialog[open]")).to_be_visible()
        page.evaluate("tick()")
        page.keyboard.press("Escape")
        page.evaluate("tick()")
    player.sees("#facts", "Time 0:02")
    setting(player, "Hide the clock")
    expect(page.locator("#facts .clock")).to_be_hidden()


@slow
def test_selected_text_and_a_russian_layout_stop_nothing(player):
    player.open("freecell", 1)
    player.page.keyboard.press("Control+a")
    for cell, select in ("r1", None), ("r2", player.page.locator("#facts")):
        if select:
            select.hover()
            player.page.mouse.down()
            player.page.mouse.move(600, 600, steps=3)
            player.page.mouse.up()
        player.page.mouse.move(*player.point("t1"))
        player.page.mouse.down()
        player.page.mouse.move(*player.point(cell), steps=5)
        player.page.mouse.up()
        player.game.play(f"t1-{cell}")
        player.check()
    undo = {"key": "я", "code": "KeyZ", "ctrlKey": True}
    player.page.locator("#frame").dispatch_event("keydown", undo)
    player.sees("#facts", "Moves 1")


@slow
def test_a_pair_is_dragged_from_either_end(player):
    rules = kabale.load("pyramid")
    tries = ((deal, move) for deal in range(1, 99) for move in rules.deal(deal).legal_moves())
    deal, move = next((deal, move) for deal, move in tries if move.target == "stock")
    player.open("pyramid", deal)
    player.carry("stock", move.source)
    expect(player.page.locator(f".over[data-pile={move.source}]")).to_have_count(1)
    player.page.mouse.up()
    player.game.play(move)
    player.check()


@slow
def test_no_word_of_a_pile_is_broken_and_no_banner_covers_the_name(seat):
    player = seat(viewport=PHONE)
    player.open("pyramid", 1)
    caption = player.page.locator(".vacant .title")
    lines = (
        "c => { const r = new Range(); r.selectNodeContents(c); return r.getClientRects().length }"
    )
    assert (caption.inner_text(), caption.evaluate(lines)) == ("Foundation", 1)
    player.page.route("**/outlook", lambda route: route.fulfill(json={"status": "lost"}))
    player.page.set_viewport_size({"width": 700, "height": 500})
    player.open("poker-square", 1)
    player.sees("#banner", "a win needs 100")
    assert player.page.locator("#banner").bounding_box()["y"] > 50


@slow
def test_the_table_follows_the_browsers_language_until_one_is_chosen(seat):
    player = seat(locale="no")
    player.open("klondike", 1)
    player.play("deal")
    player.press("Mer")
    player.page.get_by_label("Språk").select_option("Dansk")
    player.sees("#facts", "Spil nr. 1Træk 1")
    player.page.reload()
    player.sees("#undo", "Fortryd")
    expect(player.page.locator("html")).to_have_attribute("lang", "da")
    speaks_danish(player)


@slow
def test_an_export_has_the_languages_that_it_was_given(seat, host, tmp_path):
    export("klondike", "--lang", "da", "--lang", "nb", "--to", tmp_path / "www")
    for locale, word in ("nb-NO", "Angre"), ("en-US", "Fortryd"):
        player = seat(host, locale=locale)
        player.open("klondike", 1)
        player.sees("#undo", word)
    player.play("deal")
    speaks_danish(player)


def speaks_danish(player):
    """In Klondike 1, after one deal from the stock."""
    player.is_at("7-kabale")
    player.sees("[data-card=QH] text", "D")
    player.sees(".pile[data-pile=f1]", "E")
    label = re.compile("^Kolonne 7: 6 lukkede kort, hjerter dame")
    expect(player.page.locator(".pile[data-pile=t7]")).to_have_attribute("aria-label", label)
    player.drag("t1", "f1")
    player.sees("#toast", "grundbunke")
    player.page.locator("#choose").click()
    player.page.locator("#search").fill("klondike")
    player.sees("#games", "7-kabale")


def test_a_moves_gains_tell_nothing_of_a_hidden_card():
    steps = "then: [{deal: 1, to: r2}, {add: {seen: {top_value: r2}, moves: 1}}]"
    piles = f"tableau: {{deal: [1]}}, cells: {{count: 2, {steps}}}, stock: {{to: none}}"
    head = "format: 1, name: A, counters: {seen: 0, moves: 0}, win: {empty: stock}"
    rules = kabale.loads(f"{{{head}, piles: {{{piles}}}}}")
    assert gains_of(rules.deal(1), ["t1-r1", "nonsense"]) == [{"moves": 1}, {}]


def test_a_name_does_not_change_a_face_and_a_limited_redeal_is_not_endless():
    ranks = "[A, {code: T, name: tier}, {code: K, name: konge}]"
    faces = faces_of(kabale.loads(TINY.replace("[A, 2, 3, 4]", ranks).replace("4,", "3,")))
    assert (faces["TH"]["rank"], faces["KH"]["picture"]) == ("10", "king")
    scenes = [scene_of(kabale.load(n), kabale.Registry()) for n in ("klondike", "pas-de-deux")]
    assert [scene["redeals_freely"] for scene in scenes] == [True, False]
