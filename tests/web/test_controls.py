"""Input acts on what the player saw, and everything can be seen and reached."""

import re

import pytest
from playwright.sync_api import expect

import kabale
from web_support import DESKTOP, PHONE, TINY

slow = pytest.mark.slow


@slow
def test_quick_clicks_on_the_stock_all_deal(seat):
    player = seat(reduced_motion="no-preference")
    player.open("klondike", 11)
    stock = player.point("stock", 0)
    for _ in range(20):
        player.page.mouse.click(stock[0], stock[1] + 40)
        player.game.play("deal")
        player.page.wait_for_timeout(50)
    player.sees("#facts", "Moves 20")
    player.check()


@slow
def test_a_double_click_or_a_late_reply_spends_one_redeal_and_plays_one_card(player):
    player.open("montana", 1)
    player.page.mouse.dblclick(*player.point("stock"))
    player.game.play("deal")
    player.check()
    player.page.keyboard.press("z")
    player.game.undo()
    player.check()

    def twice_before_the_reply(pile):
        held = []
        player.page.route("**/api/tables/*", lambda route: held.append(route), times=1)
        for _ in range(2):
            player.tap(pile)
        while not held:
            player.page.wait_for_timeout(10)
        held[0].continue_()
        player.press("Undo")
        expect(player.page.locator("#redo")).to_be_enabled()
        player.sees("#facts", "Moves 0")

    player.open("montana", 2)
    twice_before_the_reply("stock")
    player.open("freecell", 1)
    twice_before_the_reply("t1")


@slow
def test_a_drag_outlives_a_change_of_rules_from_another_tab(seat):
    player = seat()
    author = seat(beside=player)
    player.open_spec(TINY, 2)
    author.page.goto(player.page.url)
    author.is_at("Tiny")
    player.carry("t1", "r1")
    author.write(TINY.replace("Tiny", "Small"))
    player.is_at("Small")
    expect(player.page.locator(".held")).to_have_count(0)
    player.page.mouse.up()
    player.game.play("t1-r1")
    player.check()


@slow
@pytest.mark.parametrize(("name", "screen"), [("la-belle-lucie", PHONE), ("osmosis", DESKTOP)])
def test_neither_a_solution_nor_a_hint_hides_a_card(seat, name, screen):
    player = seat(viewport=screen)
    player.open(name, 5)
    move = str(player.game.position.legal_moves()[0])
    player.answer("solution", {"verdict": "winnable", "moves": [move] * 100})
    player.answer("hint", move)
    player.press("Hint")
    player.sees("#toast", re.compile("Play|eal"))
    assert player.probe("cardsUnder", "#toast") == 0
    player.menu("more", "Show the solution")
    player.sees("#banner", "move 1 of 100")
    assert player.probe("cardsUnder", "#banner") == 0


@slow
def test_on_a_phone_a_queen_keeps_her_tail_and_long_fans_keep_their_indexes(seat):
    player = seat(viewport=PHONE)
    player.open("royal-cotillion", 859395386)
    tail, next_card = player.page.evaluate("""() => {
        const queen = probes.one('.card[data-card^=Q][data-size="2"]');
        const next = probes.one(`[data-pile=${queen.dataset.pile}][data-size="1"]`);
        const text = queen.querySelector("text"), pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.font = getComputedStyle(text).font;
        const tail = text.y.baseVal[0].value + pen.measureText("Q").actualBoundingBoxDescent;
        const box = queen.getBoundingClientRect();
        return [box.y + (tail * box.height) / 140, next.getBoundingClientRect().y];
    }""")
    assert tail <= next_card

    for name, size in ("needle", 18), ("bonaparte", 30):
        player.open(name, 1)
        pile = next(each.name for each in player.game.rules.piles if each.role == "reserve")
        while len(player.game.position.pile(pile)) < size:
            move = next(m for m in player.game.position.legal_moves() if m.target == pile)
            player.drag(move.source, pile)
            player.game.play(move)
            player.check()
        assert player.probe("cutIndexes") == []


@slow
def test_the_keys_work_after_the_picker_and_a_hint_and_in_the_rules(seat):
    player = seat(viewport=DESKTOP | {"height": 300})
    page, focused = player.page, player.page.locator(".pile:focus")
    player.open("golf", 1)
    player.pick("Klondike")
    page.keyboard.press("ArrowRight")
    expect(focused).to_have_count(1)
    player.answer("hint", "deal")
    player.press("Hint")
    page.keyboard.press("ArrowRight")
    expect(focused).to_have_count(1)

    player.press("Rules")
    page.keyboard.press("PageDown")
    page.wait_for_function("() => probes.one('#panel').scrollTop > 100")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    page.keyboard.press("r")
    page.evaluate("probes.one('#panel').scrollTop = 100")
    player.pick("Canfield")
    expect(page.locator("#panel")).to_have_js_property("scrollTop", 0)


@slow
def test_the_picker_forgets_its_filter_draws_layouts_and_sorts_by_win_rate(player):
    page = player.page
    common = {"aliases": [], "description": "", "packs": 1, "mechanisms": [], "classic": True}
    rates = {"golf": 0.1, "yukon": None, "freecell": 0.8, "spider": 0.001}
    games = [common | {"slug": n, "name": n, "family": n, "win_rate": r} for n, r in rates.items()]
    page.route("**/api/catalogue*", lambda route: route.fulfill(json=games))
    player.open("golf", 1)
    page.locator("#choose").click()
    page.get_by_label("Family").select_option("golf")
    page.get_by_label("Search the games").fill("spider")
    player.sees("#games", "In other familiesspider")
    page.locator("#picker .close").click()
    page.locator("#choose").click()
    page.get_by_label("Order").select_option("Most often won")
    shares = {"freecell": 80, "golf": 10, "spider": "under 1"}
    expect(page.locator("#games a")).to_have_text(
        [f"{name}A casual player wins {rate}%" for name, rate in shares.items()] + ["yukon"]
    )
    expect(page.locator("[data-slug=freecell] .front")).to_have_count(52)


@slow
def test_restart_resets_the_clock_and_statistics_count_each_deal_once(player):
    page, today = player.page, kabale.daily_deal()
    easy = TINY.replace("[A, 2, 3, 4]", "[A]").replace("deal: 4, build: {order: down}", "deal: 1")
    page.add_init_script("window.setInterval = (tick) => { window.tick = tick }")
    player.open_spec(f"{easy}score: {{cards: {{foundations: 5}}}}\n", 1)

    def wait(seconds):
        page.evaluate("seconds => { while (seconds--) tick() }", seconds)

    def begin(deal):
        player.deal(deal)
        player.game = kabale.Game(player.game.rules, deal)
        player.sees("#facts", f"{deal}Moves 0")
        player.play(player.game.tap("t1"))

    def win(seconds):
        wait(seconds)
        player.play(player.game.tap("t2"))
        player.sees("#banner", "You won")

    begin(2)
    win(9)
    begin(3)
    begin(today)
    wait(30)
    player.menu("new", "Restart this deal")
    player.sees("#facts", "Time 0:00")
    player.press("Redo")
    player.sees("#facts", "Time 0:30")
    win(1)
    player.press("Undo")
    player.game.undo()
    player.check()
    win(1)
    begin(4)
    player.menu("more", "Statistics")
    figures = ["4", "2 (50%)", "1", "1", "0:09", "2", "10"]
    expect(page.locator("#figures dd")).to_have_text(figures)
    player.sees("#dailies", "won on 1 day")
    expect(page.locator("#calendar .won")).to_have_text(str(today % 100))


@slow
def test_the_page_hides_what_its_backend_does_not_offer(player):
    def without_offers(route):
        text = re.sub(r"offers: \[.*\]", "offers: []", route.fetch().text())
        route.fulfill(body=text, content_type="text/javascript")

    player.page.route("**/backend.js", without_offers)
    player.open("freecell", 1)
    player.play("t1-r4")
    player.page.keyboard.press("e")
    player.press("More")
    for control in "#hint", "#edit", "#panel", "#verdict", "#solution":
        expect(player.page.locator(control)).to_be_hidden()
    expect(player.page.locator("#link")).to_be_visible()
