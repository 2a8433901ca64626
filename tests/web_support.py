"""A table server in a thread, a browser, and a player to drive it."""

import os
import shutil
import threading
import time
from contextlib import contextmanager

import kabale
from kabale.web.app import Site
from kabale.web.server import HOST, Server, listen

DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 375, "height": 667}
NO_BROWSER = (
    "there is no Chromium on PATH: install it (apt install chromium), or set KABALE_BROWSER to "
    "the path of Chromium, Chrome or Edge"
)
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")


def find_browser():
    chosen = os.environ.get("KABALE_BROWSER")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _BROWSERS)), None)


def launch(playwright, path):
    quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
    return playwright.chromium.launch(executable_path=path, args=quiet)


@contextmanager
def serving(ruleset=None, port=0, plugins=()):
    """Yields the address of a running table."""
    server = Server(Site(kabale.Registry(plugins), ruleset, plugins=plugins))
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
