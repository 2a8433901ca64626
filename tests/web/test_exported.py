"""What `kabale export` writes, in a real browser and with no server of kabale's."""

import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect

import kabale
from kabale.solver import solve
from kabale.web.offline import site as site_module
from kabale.web.offline.site import Site
from support import ROOT
from web_support import HOSTILE, PHONE, TINY, export, hosting, requests_of


def test_one_file_is_played_to_a_win_and_survives_a_reload(seat, tmp_path):
    (spec := tmp_path / "tiny.yaml").write_text(TINY.replace("Tiny", json.dumps(HOSTILE)))
    export(spec, "--to", file := tmp_path / "game.html")
    rules, player = kabale.load(spec), seat()
    solved = ((deal, solve(rules.deal(deal), compiled=False)) for deal in range(1, 50))
    deal, result = next(each for each in solved if each[1].verdict == "winnable")
    asked = requests_of(player.page)
    player.page.goto(f"{file.as_uri()}?deal={deal}")
    player.game = kabale.Game(rules, deal)
    player.check()
    for at, move in enumerate(result.moves):
        if at == 3:
            player.page.reload()
            player.check()
        player.play(str(move))
    player.sees("#banner", "You won")
    player.page.goto(file.as_uri())
    player.page.locator("#choose").click()
    player.sees("#games", HOSTILE)
    expect(player.page.locator("#name")).to_have_text(HOSTILE)
    assert player.page.evaluate("[document.images.length, document.body.id]") == [0, ""]
    assert {url.partition("?")[0] for url in asked} == {file.as_uri()}


@pytest.mark.slow
def test_one_file_leaves_the_storage_alone_until_the_browser_has_answered_it(page, tmp_path):
    """Now and then, Chromium would give it an empty one. To listen for `storage` is to ask."""
    page.add_init_script("""
        const [listen, storage] = [addEventListener, localStorage];
        window.order = new Set();
        navigator.storage.persisted = () => Promise.resolve().then(() => order.add("answer"));
        window.addEventListener = (kind, ...rest) => {
            if (kind === "storage") order.add(kind);
            listen(kind, ...rest);
        };
        Object.defineProperty(window, "localStorage", {
            get: () => order.add("storage") && storage,
        });
    """)
    export("golf", "--to", file := tmp_path / "game.html")
    page.goto(file.as_uri())
    expect(page.locator("#name")).to_have_text("Golf")
    assert page.evaluate("[...order]") == ["answer", "storage"]


@pytest.mark.slow
def test_the_folder_works_under_a_sub_path_on_a_phone(seat, tmp_path):
    site = Site(kabale.Registry())
    site.add("klondike", kabale.load("klondike"))
    site.add("min kabale #2", kabale.loads(TINY))
    site.write_folder(tmp_path / "some" / "path")
    with hosting(tmp_path) as host:
        player = seat(f"{host}/some/path", viewport=PHONE)
        asked = requests_of(player.page)
        player.open("klondike", 1)
        player.play("t4-f1")
        player.press("Hint")
        player.sees("#toast", re.compile("Play the|Deal from"))
        expect(player.page.locator("#edit")).to_be_hidden()
        player.page.locator("#choose").click()
        player.page.locator("#games").get_by_role("link", name="Tiny").click()
        player.sees("#name", "Tiny")
        player.page.goto(f"{host}/some/path/")
        player.sees("#name", "Tiny")
    assert [url for url in asked if not url.startswith(f"{host}/some/path/")] == []


@pytest.mark.slow
def test_the_editor_downloads_a_playable_file(player, tmp_path):
    player.open("golf", 1)
    player.press("Edit")
    [file] = player.download("Download game", tmp_path)
    player.page.goto(f"{file.as_uri()}?deal=1")
    player.check()
    player.play("deal")


def test_a_reload_shows_a_new_export(page, tmp_path, monkeypatch):
    (spec := tmp_path / "tiny.yaml").write_text(TINY)
    export(spec, "--to", folder := tmp_path / "site")
    for path in folder.rglob("*"):  # the older a file, the longer a browser trusts its copy
        os.utime(path, (10**9, 10**9))
    with hosting(folder) as host:
        page.goto(host)
        expect(page.locator("#name")).to_have_text("Tiny")
        spec.write_text(TINY.replace("Tiny", "Mended"))
        script = site_module.table_script
        later = "\ndocument.body.id = 'later';"
        monkeypatch.setattr(site_module, "table_script", lambda built: script(built) + later)
        export(spec, "--to", folder)
        page.reload()
        expect(page.locator("#later #name")).to_have_text("Mended")


def test_a_folder_that_is_opened_from_disk_says_what_to_do(page, tmp_path):
    export("golf", "--to", tmp_path)
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.locator("body")).to_contain_text("needs a web server")


def test_the_example_of_a_host_plays(page, tmp_path):
    export("golf", "--to", tmp_path)
    shutil.copy(ROOT / "docs" / "examples" / "own-table.html", tmp_path)
    with hosting(tmp_path) as host:
        page.goto(f"{host}/own-table.html")
        page.locator(".card[data-pile=stock]").first.click(force=True)
        page.reload()
        expect(page.locator("#status")).to_have_text("Deal 1, move 1: playing")
        other = kabale.Game(kabale.load("klondike"), 1).dumps()
        page.evaluate("(save) => (localStorage.golf = save)", other)
        page.reload()
        expect(page.locator("#status")).to_have_text("Deal 1, move 0: playing")
        expect(page.locator("body")).to_contain_text("set aside: the save needs other rules")
        assert page.evaluate("localStorage['golf, set aside']") == other
