import os

import pytest
from playwright.sync_api import expect, sync_playwright

from web_support import DESKTOP, NO_BROWSER, Player, Restartable, find_browser, launch, serving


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
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, launch(playwright, path) as browser:
        yield browser


@pytest.fixture
def seat(browser, address):
    """Makes players. A test fails if its page logs an error, as any breach of the CSP does."""
    contexts, errors = [], []

    def note(message):
        # The browser itself logs each reply that is not a success, such as a refused spec.
        if message.type == "error" and "/api/" not in message.location["url"]:
            errors.append(message.text)

    def seat(address=address, beside=None, **options):
        """With `beside`, it is another tab of that player's browser."""
        if not beside:
            options = {"viewport": DESKTOP, "reduced_motion": "reduce"} | options
            contexts.append(browser.new_context(**options))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("console", note)
        page.on("pageerror", errors.append)
        return Player(page, beside.address if beside else address)

    yield seat
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(seat):
    return seat()
