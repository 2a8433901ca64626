"""<kabale-table> in somebody else's page."""

import shutil

import pytest
from playwright.sync_api import expect

import kabale
from support import ROOT
from web_support import EASY, HOSTILE_STYLE, PHONE, WHITEHEAD_17, export

pytestmark = pytest.mark.slow
LISTENING = """() => {
    window.heard = [];
    for (const type of ["kabale-move", "kabale-end"])
        document.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
}"""


@pytest.fixture
def article(seat, host, tmp_path):
    """Makes a player of a page with this body, and a site of Klondike and an easy game."""
    (spec := tmp_path / "easy.yaml").write_text(EASY)
    export("klondike", spec, "--lang", "en,da", "--to", tmp_path / "www" / "games")

    def article(body, head="", **options):
        script = '<script type="module" src="games/kabale-table.js"></script>'
        text = f'<!doctype html><meta charset="utf-8"><title>Mine</title>{head}{script}{body}'
        (tmp_path / "www" / "index.html").write_text(text, "utf-8")
        player = seat(host, **options)
        player.page.goto(f"{host}/?game=theirs&deal=9#top")
        player.page.evaluate("customElements.whenDefined('kabale-table')")
        player.page.evaluate(LISTENING)
        return player

    return article


def at(player, table, rules, deal):
    player.page.evaluate(f"probes.table = {table}")
    player.game = kabale.Game(rules, deal)
    player.check()


def test_the_danish_article_counts_a_win(seat, host, tmp_path):
    folder = shutil.copytree(ROOT / "docs/examples/artikel", tmp_path / "www", dirs_exist_ok=True)
    export("whitehead", "--lang", "da", "--theme", folder / "tema", "--to", folder / "kabale")
    player = seat(host, viewport={"width": 700, "height": 600})
    page = player.page
    page.goto(host)
    player.sees("#facts", "Dagens kabale")
    expect(page.locator("#frame")).to_have_css("background-color", "rgb(22, 41, 58)")
    back = page.locator(".down").first.evaluate("c => getComputedStyle(c, '::after').background")
    assert f"{host}/kabale/table/theme/" in back

    page.locator("kabale-table").evaluate("table => table.setAttribute('deal', 17)")
    at(player, 0, kabale.load("whitehead"), 17)
    heights = set()
    for move in WHITEHEAD_17:
        if heights:  # the table has made way for the offer, and must now lie still
            heights.add(page.locator("#felt").bounding_box()["height"])
        elif player.game.can_finish():
            player.sees("#banner", "Resten går op af sig selv")
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))")
            heights.add(page.locator("#felt").bounding_box()["height"])
        player.play(move)
    assert len(heights) == 1
    player.sees("#banner", "Kabalen gik op på 115 træk")
    expect(page.locator("#sejre")).to_have_text("1")


def test_two_tables_and_a_hostile_style_sheet_leave_each_other_alone(article):
    tables = """
        <kabale-table game="klondike" deal="1" style="width: 600px; height: 330px"></kabale-table>
        <kabale-table game="easy" deal="1" lang="da" style="width: 340px; height: 300px">
        </kabale-table>
    """
    player = article(tables, f"<style>{HOSTILE_STYLE}</style>")
    page, address = player.page, player.page.url
    expect(page.locator("#undo")).to_have_text(["Undo", "Fortryd"])
    for name, value in ("color", "rgb(238, 245, 239)"), ("font-size", "11px"):
        expect(page.locator("#undo").first).to_have_css(name, value)
    at(player, 1, kabale.loads(EASY), 1)
    player.tap_home("t1")
    at(player, 0, kabale.load("klondike"), 1)
    player.play("t4-f1")
    page.keyboard.press("z")
    expect(page.locator("#facts li:nth-child(2)")).to_have_text(["Moves 0", "Træk 1"])

    page.locator("#more").first.click()
    for table in page.locator("kabale-table").all():
        assert table.evaluate("""table => {
            const box = table.getBoundingClientRect();
            const parts = table.shadowRoot.querySelectorAll("#tools, .pile, dialog[open]");
            return [...parts].map((part) => part.getBoundingClientRect()).every((part) =>
                part.left >= box.left && part.right <= box.right && part.bottom <= box.bottom);
        }""")
    page.locator("#undo").last.click()  # a dialog shuts off only its own table
    expect(page.locator("#facts li:nth-child(2)").last).to_have_text("Træk 0")
    host_has = "[document.title, document.styleSheets.length, document.adoptedStyleSheets.length]"
    assert (page.url, page.evaluate(host_has)) == (address, ["Mine", 1, 0])


def test_keys_count_only_with_the_focus_and_the_hosts_errors_stay_its_own(article):
    policy = "default-src 'self'; script-src 'self' 'unsafe-eval'; worker-src blob:"
    head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    player = article('<h1>Text</h1><kabale-table game="klondike" deal="1"></kabale-table>', head)
    page = player.page
    at(player, 0, kabale.load("klondike"), 1)
    assert page.evaluate("document.activeElement === document.body")
    page.keyboard.press("d")
    page.locator("#felt").click(position={"x": 5, "y": 400})
    page.keyboard.press("d")
    page.locator("#undo").click()  # which disables the button that has the focus
    player.sees("#facts", "Moves 0")
    page.keyboard.press("y")
    page.locator("h1").click()
    page.keyboard.press("d")
    page.evaluate("dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason: 1 }))")
    player.game.play("deal")
    player.check()
    assert [each["moves"] for each in page.evaluate("heard")] == [1, 0, 1]
    expect(page.locator("#toast")).to_be_empty()


def test_the_host_hears_of_moves_and_the_end_and_can_play_the_game(article):
    player = article('<kabale-table game="easy" deal="1"></kabale-table>')
    page, table = player.page, player.page.locator("kabale-table")
    at(player, 0, kabale.loads(EASY), 1)
    table.evaluate("async table => { await table.ready; table.game.play(table.game.tap('t1')) }")
    player.game.play(player.game.tap("t1"))
    player.check()
    player.tap_home("t2")
    page.keyboard.press("z")
    page.keyboard.press("y")
    player.sees("#banner", "You won")
    heard = page.evaluate("heard")
    assert [each["type"][7:] for each in heard] == ["move", "move", "end", "move", "move"]
    end = {"game": "easy", "deal": "1", "moves": 2, "score": 10, "won": True, "helped": False}
    assert heard[2].items() >= (end | {"counted": True}).items()
    table.evaluate("({ game }) => { game.undo(); game.play(game.tap('t2')) }")
    page.wait_for_function("heard.filter(({ type }) => type === 'kabale-end').length === 2")
    again = page.evaluate("heard.findLast(({ type }) => type === 'kabale-end')")
    assert again.items() >= (end | {"counted": False}).items()
    assert "no edit" in table.evaluate(
        "t => { try { t.game.edit([]) } catch (e) { return `${e}` } }"
    )

    table.evaluate("table => { table.game = 'klondike'; table.setAttribute('deal', '5') }")
    at(player, 0, kabale.load("klondike"), 5)
    table.evaluate("table => table.setAttribute('game', 'nothing')")
    player.sees("#banner", "There is no game 'nothing' here")


def test_a_table_whose_deal_is_set_while_it_loads_is_ready_only_when_it_can_hint(article):
    player, held = article(""), []
    page = player.page
    page.route("**/*.wasm", lambda route: held.append(route))
    page.evaluate("""document.body.innerHTML = '<kabale-table game="easy" deal="1">'""")
    player.sees("#facts", "Deal 1")
    page.locator("kabale-table").evaluate("""table => {
        table.setAttribute("deal", 2);
        window.hint = table.ready.then(() => table.game.hint());
    }""")
    player.sees("#facts", "Deal 2")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    assert page.evaluate("hint") in map(str, kabale.loads(EASY).deal(2).legal_moves())


def test_a_picture_is_found_beside_the_style_sheet_that_names_it(article, tmp_path):
    (folder := tmp_path / "www" / "css").mkdir()
    (folder / "back.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    (folder / "mine.css").write_text("body { --kabale-back-picture: url(back.svg) }")
    head = '<link rel="stylesheet" href="css/mine.css">'
    player = article('<kabale-table game="klondike" deal="1"></kabale-table>', head)
    at(player, 0, kabale.load("klondike"), 1)
    pictures = player.page.locator(".card, .card *").evaluate_all(
        """all => all.flatMap(each => [null, "::before", "::after"].map(
            part => getComputedStyle(each, part).backgroundImage)).join()"""
    )
    assert f"{player.address}/css/back.svg" in pictures


def test_a_table_is_removed_cleanly_and_goes_on_when_it_is_put_back(article):
    player = article('<kabale-table game="klondike" deal="1"></kabale-table>')
    page = player.page
    at(player, 0, kabale.load("klondike"), 1)
    player.play("deal")
    tools = page.context.new_cdp_session(page)

    def listeners():
        counts = []
        for name in "window", "document":
            found = tools.send("Runtime.evaluate", {"expression": name})["result"]["objectId"]
            counts += tools.send("DOMDebugger.getEventListeners", {"objectId": found})["listeners"]
        return {each["type"] for each in counts} & {"pointermove", "pagehide", "visibilitychange"}

    assert len(listeners()) == 3
    page.evaluate("(window.table = document.querySelector('kabale-table')).remove()")
    assert (listeners(), page.evaluate("table.game")) == (set(), None)
    page.evaluate("document.body.append(table), table.ready")
    player.play("deal")


def test_a_finger_scrolls_past_the_table(article):
    head = '<meta name="viewport" content="width=device-width">'
    body = '<kabale-table game="klondike" deal="1"></kabale-table><p style="height: 200vh">'
    player = article(body, head, viewport=PHONE, has_touch=True, is_mobile=True)
    at(player, 0, kabale.load("klondike"), 1)
    assert not player.game.drops("t1")
    screen, (x, y) = player.page.context.new_cdp_session(player.page), player.point("t1")
    for kind, lift in ("Start", 0), ("Move", 30), ("Move", 60), ("Move", 90):
        points = [{"x": x, "y": y + 30 - lift}]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    player.page.wait_for_function("scrollY > 20")
