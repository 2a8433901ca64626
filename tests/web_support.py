"""A table server in a thread, a browser, and a player to drive it."""

import base64
import json
import math
import os
import re
import shutil
import threading
import time
import zlib
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

import kabale
from conformance_support import run
from kabale.web.app import Site
from kabale.web.server import HOST, Server, listen

DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 375, "height": 667}
NO_BROWSER = (
    "there is no Chromium on PATH: install it (apt install chromium), or set KABALE_BROWSER to "
    "the path of Chromium, Chrome or Edge"
)
_HERE = Path(__file__).parent / "web"
WITHOUT_NUMBA = str(_HERE / "without_numba.py")
KEY = "the-printed-key"
TINY = """\
format: 1
name: Tiny
deck: {ranks: [A, 2, 3, 4], suits: [H, S]}
piles:
  tableau: {count: 2, deal: 4, build: {order: down}}
  cells: {count: 1}
  foundations: {}
"""
# Two taps win it, and it keeps a score.
EASY = """\
format: 1
name: Easy
deck: {ranks: [A], suits: [H, S]}
piles:
  tableau: {count: 2, deal: 1}
  cells: {count: 1}
  foundations: {}
score: {cards: {foundations: 5}}
"""
HOSTILE = "</script><img src=x onerror=document.body.id='hit'><!--"
HOSTILE_STYLE = """
    html { font-size: 40px; direction: rtl; --card: 3px; --felt: red; --delay: 9s }
    * { color: red !important; line-height: 4 !important; letter-spacing: 9px !important;
        text-transform: uppercase; font-family: cursive !important; box-sizing: content-box }
    button, header, dialog, .card, #table { display: none !important }
"""
WHITEHEAD_17 = """
    deal deal deal deal waste-f1 deal waste-t3 deal waste-t3 waste-t3 deal deal deal waste-f2 t4-f2
    deal deal deal deal waste-f1 deal deal deal deal waste-f3 deal deal waste-f2 deal waste-t1 deal
    deal waste-f3 waste-t5 t4-t6 t2-t5 t2-t1 t5-t2x3 deal waste-t1 waste-t6 waste-t1 t7-t1 t7-t2
    deal t4-t6 waste-t4 t4-t2x2 t6-t4x3 t2-t6 t4-t2x3 t7-t4 t7-t5 t5-t7x2 t5-t4 waste-t4 waste-f2
    t2-f2 t2-f2 t2-f2 t6-t2 t6-f2 t6-f4 t2-t7x2 t2-f2 t2-f2 t2-f2 t7-t2x5 t7-t4 t7-t5 t5-t7x2 t5-f3
    waste-t5 t6-t5 waste-t5 waste-t4 waste-t2 t7-t2x2 waste-t7 waste-t1 waste-f4 t3-f4 t3-f3 t4-f4
    t3-f4 t4-f3 t3-f3 t4-f4 t1-f4 t4-f3 t1-f3 t1-f3 t4-f4 t6-f4 t1-f4 t1-f4 t6-f1 t2-f1 t2-f1 t2-f1
    t2-f1 t2-f1 t2-f1 t2-f1 t2-f1 t2-f2 t6-f2 t7-f1 t3-f1 t3-f3 t5-f3 t1-f3 t5-f4 t1-f4 t5-f3
""".split()
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")


def find_browser():
    chosen = os.environ.get("KABALE_BROWSER")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _BROWSERS)), None)


def launch(playwright, path):
    quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
    # Chromium's own toolbar pages cost more to start than ours. This replaces Playwright's list.
    unwanted = """
        InitialWebUI PreloadTopChromeWebUI WebUIOmniboxAimPopup WebUIOmniboxPopup WebUIReloadButton
        SpareRendererForSitePerProcess HttpsUpgrades MediaRouter OptimizationHints PaintHolding
        Translate AutofillServerCommunication
    """
    quiet.append(f"--disable-features={','.join(unwanted.split())}")
    return playwright.chromium.launch(executable_path=path, args=quiet)


@contextmanager
def serving(ruleset=None, port=0, plugins=(WITHOUT_NUMBA,), key=KEY):
    """Yields the address of a running table. Only its workers load the plugins."""
    site = Site(kabale.Registry(), ruleset, plugins=plugins)
    site.keys.key = key
    server = Server(site)
    with listen(port) as listener:
        address = f"http://{HOST}:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            while thread.is_alive() and not server.started:
                time.sleep(0.01)
            yield address
        finally:
            server.should_exit = True
            thread.join()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        # Dates count whole seconds, and a test can export twice in one.
        del self.headers["If-Modified-Since"]
        return super().send_head()


class _Host(ThreadingHTTPServer):
    request_queue_size = 64  # a connection that finds the queue full tries again seconds later


@contextmanager
def hosting(folder, handler=Quiet):
    with _Host(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def export(*arguments):
    result = run("export", *arguments)
    assert result.exit_code == 0, result.output


def requests_of(page):
    """A worker's program is a blob of the page's own, and asks nobody."""
    asked = []
    page.on("request", lambda each: each.url.startswith("blob:") or asked.append(each.url))
    return asked


class Restartable:
    """A server that can be stopped, and started again on the same port."""

    def __init__(self, ruleset=None):
        self._running, self._port = ExitStack(), 0
        self.start(ruleset)

    def start(self, ruleset=None, key=KEY):
        self.stop()
        running = serving(ruleset and str(ruleset), self._port, key=key)
        self.address = self._running.enter_context(running)
        self._port = int(self.address.rpartition(":")[2])

    def stop(self):
        self._running.close()


class Player:
    """Plays on a page as a person would, and keeps a `Game` of its own to compare it with."""

    def __init__(self, page, address):
        self.page, self.address = page, address
        self.game = None
        page.add_init_script(path=_HERE / "probes.js")

    def probe(self, name, *arguments):
        return self.page.evaluate(f"given => probes.{name}(...given)", list(arguments))

    def open(self, name, deal):
        self.page.goto(f"{self.address}/?game={name}&deal={deal}")
        self.game = kabale.Game(kabale.load(name), deal)
        self.check()

    def visit(self, path, rules, deal):
        """Go to a page that shows this deal."""
        self.page.goto(path if "://" in path else f"{self.address}/{path}")
        self.game = kabale.Game(kabale.loads(rules) if isinstance(rules, str) else rules, deal)
        self.check()

    def tap_home(self, *piles):
        for pile in piles:
            self.play(self.game.tap(pile))

    def statistics(self, *figures):
        """Open the statistics, and expect them to begin with these figures."""
        self.page.locator("#more").click()
        self.page.locator("#statistics").click()
        for at, figure in enumerate(figures):
            expect(self.page.locator("#figures dd").nth(at)).to_have_text(figure)

    def answer(self, search, result):
        """Have the server's search give this result."""
        line = json.dumps({"result": result}) + "\n"
        self.page.route(f"**/api/tables/*/{search}", lambda route: route.fulfill(body=line))

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def menu(self, menu, entry):
        self.page.locator(f"#{menu}").click()
        self.press(entry)

    def pick(self, name):
        """Choose a game in the picker by its exact name, and wait for it."""
        self.page.locator("#choose").click()
        self.page.get_by_label("Search the games").fill(name)
        links = self.page.locator("#games a")
        links.filter(has_text=re.compile(f"^{re.escape(name)}(?! )")).first.click()
        self.is_at(name)

    def is_at(self, name):
        expect(self.page.locator("#name")).to_have_text(name)

    def deal(self, number):
        self.page.locator("#new").click()
        self.page.get_by_label("Deal number").fill(str(number))
        self.page.keyboard.press("Enter")

    @property
    def text(self):
        return self.page.locator("#yaml").input_value()

    def write(self, text):
        """Replace the editor's text, opening the editor if need be."""
        if not self.page.locator("#yaml").is_visible():
            self.page.locator("#edit").click()
        self.page.locator("#yaml").fill(text)

    def has_findings(self):
        """Wait for the editor's last word, which may move every button under it."""
        findings = self.page.locator("#findings")
        expect(findings).to_have_attribute("aria-busy", "false")
        expect(findings).not_to_contain_text("Looking for mistakes")

    def has_text(self, text):
        expect(self.page.locator("#yaml")).to_have_value(text)

    def open_spec(self, text, deal):
        """Open a spec as a link would."""
        packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
        self.page.goto(f"{self.address}/#deal={deal}&rules={packed}")
        self.game = kabale.Game(kabale.loads(text), deal)
        self.check()

    def download(self, button, folder, count=1):
        """The files that a button gives."""
        started = []
        self.page.on("download", lambda download: started.append(download))
        with self.page.expect_download(lambda _: len(started) >= count):
            self.press(button)
        for download in started:
            download.save_as(folder / download.suggested_filename)
        return [folder / download.suggested_filename for download in started]

    def drop(self, content):
        """Drop a file of these bytes on the page."""
        self.page.evaluate(
            """bytes => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array(bytes)], "x.yaml"));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            list(content),
        )

    def point(self, pile, size=1):
        """A point on the part that shows of a card, or of the pile's slot."""
        return self.probe("point", pile, size)

    def hold(self, pile, size=1):
        """Press on a card. If the table made way for a banner just then, let go and aim again."""
        mouse, aim = self.page.mouse, self.point(pile, size)
        while True:
            mouse.move(*aim)
            mouse.down()
            pressed, aim = aim, self.point(pile, size)
            if math.dist(pressed, aim) < 2:
                return
            self.page.evaluate("dispatchEvent(new PointerEvent('pointercancel'))")
            mouse.up()

    def tap(self, pile, size=1):
        self.hold(pile, size)
        self.page.mouse.up()

    def carry(self, source, target, size=1):
        self.hold(source, size)
        self.page.mouse.move(*self.point(target))

    def drag(self, source, target, size=1):
        self.carry(source, target, size)
        self.page.mouse.up()

    def play(self, text):
        """By a tap if that makes this move, or else, and now and then anyway, by a drag."""
        move = self.game.position.move(text)
        grip = (move.source or "stock", move.size or 1)
        is_tap = move.is_deal or (self.game.tap(*grip) == move and len(self.game.moves) % 4 < 3)
        if is_tap:
            self.tap(*grip)
        else:
            self.drag(move.source, move.target, move.size)
        self.game.play(move)
        self.check()
        return "tap" if is_tap else "drag"

    def check(self):
        """Wait until the page shows the same cards as the game."""
        piles = self.game.view()["piles"]
        wanted = {name: [card["card"] or "" for card in cards] for name, cards in piles.items()}
        shown = self.probe("shown", wanted)
        assert shown == wanted, f"the page shows {shown}, not {wanted}"

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)
