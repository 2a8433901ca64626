import asyncio
import os
from dataclasses import asdict
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

import kabale
from kabale.spec.catalogue import listing_of
from kabale.spec.loader import read_named
from kabale.web.jobs import Job
from kabale.web.searches import Searches
from web_support import (
    DESKTOP,
    KEY,
    NO_BROWSER,
    Player,
    Restartable,
    export,
    find_browser,
    hosting,
    launch,
    serving,
)

PATIENCE = 120_000  # milliseconds; only a failing test waits this long


def pytest_collection_modifyitems(items):
    """In CI a test in a real browser gets a second try, which the summary lists as a rerun."""
    for item in items:
        if os.environ.get("CI") and "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="module")
def address():
    with serving() as address:
        yield address


@pytest.fixture
def server():
    server = Restartable()
    yield server
    server.stop()


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def browser():
    if not (path := find_browser()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, launch(playwright, path) as browser:
        yield browser


@cache
def _few_listings():
    registry = kabale.Registry()
    names = "canfield", "freecell", "golf", "klondike", "whitehead"
    return [asdict(listing_of(name, read_named(name, registry))) for name in names]


@pytest.fixture
def listing(monkeypatch):
    """The picker gets five games, as each new server would take seconds to read them all."""

    async def few(_):
        return _few_listings()

    monkeypatch.setattr(Searches, "catalogue", few)
    return monkeypatch


@pytest.fixture
def lints_without_a_worker(monkeypatch):
    """Nearly every edit asks for lints, and starting a worker costs more than most tests."""
    run = Searches.run

    async def lints(**given):
        yield {"result": await asyncio.to_thread(Job(kabale.Registry(), print, **given).lints)}

    def choose(self, name, rules, **given):
        return lints(**given) if name == "lints" else run(self, name, rules, **given)

    monkeypatch.setattr(Searches, "run", choose)


@pytest.fixture
def seat(browser, address, listing, lints_without_a_worker):
    """Makes players. A test fails if its page logs an error, as any breach of the CSP does."""
    contexts, errors = [], []

    def note(message):
        # The browser itself logs each reply that is not a success, such as a refused spec.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            errors.append(message.text)

    def seat(address=address, beside=None, has_key=True, **options):
        """With `beside`, it is another tab of that player's browser."""
        if not beside:
            options = {"viewport": DESKTOP, "reduced_motion": "reduce"} | options
            contexts.append(browser.new_context(**options))
            contexts[-1].set_default_timeout(PATIENCE)
            if has_key:
                # Chromium may lose a file's storage if it is touched before the page has begun.
                keep = f"try {{ localStorage['kabale.key'] ??= '{KEY}' }} catch {{}}"
                contexts[-1].add_init_script(f"if (location.protocol !== 'file:') {keep}")
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("console", note)
        page.on("pageerror", errors.append)
        return Player(page, beside.address if beside else address)

    yield seat
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(browser):
    """A bare page. A site's service worker would take it over at no certain time."""
    with browser.new_page(service_workers="block") as page:
        page.set_default_timeout(PATIENCE)
        yield page


@pytest.fixture
def host(tmp_path):
    """The address of a static host for the folder `www`."""
    (tmp_path / "www").mkdir()
    with hosting(tmp_path / "www") as address:
        yield address


@pytest.fixture
def publish(tmp_path):
    """Exports a spec's text, from a file named game.yaml, to a path on the host."""

    def publish(text, path, *options):
        (tmp_path / "game.yaml").write_text(text, "utf-8")
        export(tmp_path / "game.yaml", "--to", tmp_path / "www" / path, *options)
        return tmp_path / "www" / path

    return publish


@pytest.fixture
def player(seat):
    return seat()
