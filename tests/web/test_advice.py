"""Hints, verdicts and winnable deals in an exported table, which has no server to ask."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

import kabale
from kabale.solver import solve, winnable_deal
from kabale.web.jobs import Job
from web_support import TINY, Quiet, export, hosting

pytestmark = pytest.mark.slow
HOPELESS = TINY.replace("foundations: {}", "foundations: {empty: none}")


@pytest.fixture
def on_disk(seat, tmp_path):
    """Makes a player of a deal, in one file on the disk."""

    def on_disk(text, deal):
        (tmp_path / "game.yaml").write_text(text)
        export(tmp_path / "game.yaml", "--to", file := tmp_path / "game.html")
        player = seat()
        player.visit(f"{file.as_uri()}?deal={deal}", text, deal)
        return player

    return on_disk


def is_winnable(position):
    return solve(position, compiled=False).verdict == "winnable"


def test_a_lost_game_leads_back_to_where_it_could_be_won_and_on_to_its_solution(on_disk):
    rules = kabale.loads(TINY)
    deals = (deal for deal in range(1, 99) if is_winnable(rules.deal(deal)))
    tries = ((deal, move) for deal in deals for move in rules.deal(deal).legal_moves())
    deal, move = next((d, move) for d, move in tries if not is_winnable(rules.deal(d).apply(move)))
    player = on_disk(TINY, deal)
    player.play(move)
    player.menu("more", "Can this still be won?")
    player.sees("#banner", "it could at the start")
    player.press("Go back there")
    player.sees("#facts", "Moves 0")
    player.menu("more", "Can this still be won?")
    player.sees("#banner", "Yes, this can still be won")
    player.page.locator("#banner").get_by_role("button", name="Show the solution").click()
    player.page.locator("#banner").get_by_role("button", name="Play").click()
    player.sees("#banner", "does not count as your win")


def test_deals_by_difficulty_can_be_won_and_a_game_with_none_says_so(on_disk):
    player = on_disk(TINY, 1)
    for level in "winnable", "easy", "hard":
        player.page.locator("#new").click()
        player.page.locator(f"#deal-{level}").click()
        player.sees("#toast", re.compile("deal can be won" if level == "winnable" else level))
        assert is_winnable(player.game.rules.deal(int(player.page.url.rpartition("=")[2])))
    player = on_disk(HOPELESS, 1)
    player.menu("new", "Daily deal")
    player.sees("#toast", "It is not known whether today's deal can be won")
    player.sees("#facts", f"Daily deal {kabale.daily_deal()}")


def test_the_daily_deal_is_the_same_in_an_export_on_the_server_and_in_python(seat, host, tmp_path):
    export("whitehead", "--to", tmp_path / "www")
    rules, player = kabale.load("whitehead"), seat(host, timezone_id="UTC")
    days = [date(2027, 1, day) for day in (7, 8, 9)]
    deals = [winnable_deal(rules, day) for day in days]
    assert deals != [kabale.daily_deal(day) for day in days]
    for day, deal in zip(days, deals, strict=True):
        given = {"save": kabale.Game(rules, 1).dumps(), "seconds": 600, "day": f"{day:%Y%m%d}"}
        assert Job(kabale.Registry(), print, **given).daily() == str(deal)
        player.page.clock.set_fixed_time(datetime(day.year, day.month, day.day, 23, tzinfo=UTC))
        player.visit("whitehead/?deal=daily", rules, deal)
        player.sees("#facts", f"Daily deal {deal}")


def test_a_long_search_can_be_cancelled_and_the_game_plays_meanwhile(on_disk):
    player = on_disk(HOPELESS, 1)
    page = player.page
    while not page.workers:  # the one that looks for a dead end, and stays
        page.wait_for_timeout(10)
    for cancel in lambda: player.press("Cancel"), lambda: player.play("t1-r1"):
        page.locator("#new").click()
        with page.expect_worker() as searching:
            page.locator("#deal-hard").click()
        player.sees("#banner", "Rating deals")
        with searching.value.expect_event("close"):
            cancel()
        expect(page.locator("#banner")).not_to_contain_text("Rating deals")


def test_following_the_hints_ends_in_a_finish_or_an_offer_of_what_to_do(seat, host, tmp_path):
    export("klondike", "--to", tmp_path / "www")
    player, endings = seat(host), set()
    follow = """async (table) => {
        await table.ready;
        const { game } = table;
        for (let move; !game.canFinish() && (move = game.hint()); ) game.play(move);
    }"""
    for deal in range(1, 7):
        player.open("klondike", deal)
        player.page.locator("kabale-table").evaluate(follow)
        player.press("Hint")
        player.sees("#banner", re.compile("Finish|New deal"))
        if is_won := "Finish" in player.page.locator("#banner").inner_text():
            player.press("Finish")
            player.sees("#banner", "You won")
        else:
            player.sees("#banner", re.compile("hints have run out|dead end|No moves"))
        endings.add(is_won)
    assert endings == {True, False}


@pytest.mark.parametrize("policy", ["script-src 'self' blob: 'unsafe-inline'", "worker-src 'self'"])
def test_where_advice_is_forbidden_the_game_plays_and_says_why(browser, tmp_path, policy):
    class Strict(Quiet):
        def end_headers(self):
            self.send_header("content-security-policy", policy)
            super().end_headers()

    export("klondike", "--to", tmp_path)
    with hosting(tmp_path, Strict) as host, browser.new_page() as page:
        page.goto(f"{host}/klondike/?deal=daily")
        expect(page.locator("#facts")).to_contain_text(f"Daily deal {kabale.daily_deal()}")
        page.keyboard.press("d")
        expect(page.locator("#facts")).to_contain_text("Moves 1")
        page.keyboard.press("h")
        expect(page.locator("#banner")).to_contain_text("forbids the WebAssembly")


def test_a_module_that_was_cut_short_is_named_and_the_host_is_not_blamed(seat, host, tmp_path):
    export("klondike", "--to", tmp_path / "www")
    [module] = (tmp_path / "www").rglob("*.wasm")
    module.write_bytes(module.read_bytes()[:50_000])
    player = seat(host)
    player.visit("klondike/?deal=1", kabale.load("klondike"), 1)
    player.press("Hint")
    player.sees("#notices", f"{module.name} could not be fetched")


@pytest.mark.parametrize(("rating", "is_offered"), [(0.9, True), (1, False)])
def test_a_deal_that_is_as_hard_as_any_is_not_called_easy(monkeypatch, rating, is_offered):
    monkeypatch.setattr("kabale.web.jobs.winnable_deal", lambda *_, **__: 7)
    monkeypatch.setattr("kabale.web.jobs.difficulty", lambda _: rating)
    job = Job(kabale.Registry(), print, save=kabale.Game(kabale.loads(TINY), 1).dumps())
    assert job.easy() == ("7" if is_offered else None)
