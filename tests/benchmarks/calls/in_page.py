"""An exported table in Chromium: the time of the page's main thread, until it has drawn again."""

from contextlib import contextmanager

from cases import DEAL
from playwright.sync_api import sync_playwright
from timing import BLINK, FRAME, PAUSE, scene

from web_support import DESKTOP, Player, export, find_browser, hosting, launch

SCENES = []
TABLE = "document.querySelector('kabale-table')"
DRAWN = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"


@scene(SCENES, cards=10, moves=1)
def playing(case, clock):
    early = case.asked_at[0] if case.moves else 0
    with _page(case, clock) as (page, timed):
        page.evaluate(f"moves => moves.length && {TABLE}.game.play(moves) && 0", case.moves[:early])
        for move in case.moves[early : early + 8]:
            timed("a move", 2 * FRAME, page.evaluate, f"move => {TABLE}.game.play(move) && 0", move)
            for button in "undo", "redo":
                timed(button, 2 * FRAME, page.evaluate, f"probes.one('#{button}').click()")
        timed("the rules", BLINK, page.evaluate, "probes.one('#rules').click()")


@scene(SCENES, cards=10, moves=10)
def coming_back(case, clock):
    with _page(case, clock) as (page, timed):
        page.evaluate(f"moves => moves.length && {TABLE}.game.play(moves) && 0", case.moves)
        page.evaluate(DRAWN)
        page.goto("about:blank")  # the clock starts anew with each page
        timed("opening a game", PAUSE, lambda: page.go_back() and page.evaluate(f"{TABLE}.ready"))


@contextmanager
def _page(case, clock):
    site = case.folder / f"site of {case.name}"
    if not site.exists():
        export(case.ruleset, "--to", site)
    with hosting(site) as host, sync_playwright() as playwright:
        browser = launch(playwright, find_browser())
        options = {"viewport": DESKTOP, "reduced_motion": "reduce", "service_workers": "block"}
        page = Player(browser.new_page(**options), host).page
        tools = page.context.new_cdp_session(page)
        page.goto(f"{host}/?deal={DEAL}")
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.wait_for_function(f"{TABLE}?.game")

        def busy():
            page.evaluate(DRAWN)
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

        def timed(call, expected, function, *arguments):
            before = busy()
            function(*arguments)
            clock.note(call, expected, busy() - before)

        yield page, timed
        browser.close()
