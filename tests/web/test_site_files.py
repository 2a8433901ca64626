"""The files that an exported site consists of."""

import errno
import os
import re
from html import escape
from pathlib import Path

import pytest

import kabale
from conformance_support import run
from kabale.web.look import look_of
from kabale.web.offline.theme import PROPERTIES
from support import ROOT
from web_support import TINY


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(("owner", "name"), [(Path, "write_bytes"), (os, "replace")])
@pytest.mark.parametrize("room", [0, 3, 8])
def test_an_export_that_runs_out_of_room_leaves_the_old_site(
    tmp_path, monkeypatch, owner, name, room
):
    (spec := tmp_path / "tiny.yaml").write_text(TINY)
    site = tmp_path / "site"
    assert run("export", spec, "--to", site).exit_code == 0
    spec.write_text(TINY.replace("count: 1", "count: 2"))
    before, real, calls = contents(tmp_path), getattr(owner, name), []

    def fill_up(*given):
        calls.append(given)
        if len(calls) == room + 1:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*given)

    monkeypatch.setattr(owner, name, fill_up)
    for folder in site, tmp_path / "new" / "site":
        calls.clear()
        result = run("export", spec, "golf", "--to", folder)
        assert (result.exit_code, "no space left" in result.output) == (2, True)
        assert contents(tmp_path) == before


PNG = b"\x89PNG\r\n\x1a\n"


def with_theme(tmp_path, files):
    for name, content in files.items():
        (path := tmp_path / "theme" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return run("export", "golf", "--theme", tmp_path / "theme", "--to", tmp_path / "site")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "cannot read the theme's folder"),
        ({"notes.txt": "blue"}, "this is no theme"),
        (
            {"theme.css": ":root {\n\n  --kabale-flet: red;\n}"},
            "css:3: a theme has no property '--kabale-flet'; did you mean '--kabale-felt'",
        ),
        ({"theme.css": "/*\n*/ .card {\n color: red }"}, "css:3: a theme has no property 'color'"),
        ({"theme.css": "--kabale-felt: url(x.png)"}, "takes one colour"),
        ({"theme.css": "--kabale-felt: gren"}, "takes one colour"),
        ({"theme.css": "--kabale-felt: #12345"}, "takes one colour"),
        ({"theme.css": "--kabale-felt: red\n--kabale-bar: blue"}, "takes one colour"),
        ({"theme.css": "--kabale-font: '</style>'"}, "takes font families"),
        ({"theme.css": "@import 'more.css';"}, "has no property"),
        ({"bakc.png": PNG}, "did you mean 'back'"),
        ({"back.png": "text"}, "back.png: this is not a picture"),
        ({"back.png": PNG, "Back.svg": "<svg />"}, "two pictures for 'back'"),
        ({"cards/ace of spades.png": PNG}, "no card has the code 'ace of spades'"),
        ({"kort/AS.png": PNG}, "the only folder in a theme is cards"),
        ({"felt.png": PNG + bytes(6 << 20)}, "limit of 5 MB"),
    ],
)
def test_a_bad_theme_is_refused_with_its_file_and_nothing_is_written(tmp_path, files, cause):
    result = with_theme(tmp_path, files)
    assert (result.exit_code, (tmp_path / "site").exists()) == (2, False)
    assert cause in " ".join(result.output.split())


def test_a_theme_is_read_as_people_save_it(tmp_path):
    style = (
        'kabale-table,\r\n:root{--kabale-felt:rgb(1 2 3);/* rød */--kabale-font:"Gill Sans", serif}'
    )
    svg = '\ufeff<?xml version="1.0"?>\n<!-- made by hand -->\n<svg xmlns="x"/>'
    files = {"Theme.CSS": style.encode("utf-16"), "Cards/10h.PNG": PNG, "BACK.jpg": PNG + b"1"}
    files |= {
        "felt.svg": svg,
        "Thumbs.db": b"\0",
        "._back.jpg": b"\0",
        "LICENSE": "",
        "Cards/x.txt": "",
    }
    for _ in range(2):
        assert with_theme(tmp_path, files).exit_code == 0
    script = (tmp_path / "site" / "kabale-table.js").read_text("utf-8")
    assert "--kabale-felt: rgb(1 2 3)" in script
    assert re.search(r'"cards":\{"TH":"table/theme/\w+\.png"\}', script)
    assert len(list(tmp_path.glob("site/table/theme/*"))) == 4  # with our icon


def test_every_property_of_a_theme_is_used_and_in_the_manual():
    style = look_of(kabale.Registry(), [], editor=False)["style"]
    manual = (ROOT / "docs" / "sites.md").read_text("utf-8")
    used = set(re.findall(r"--kabale-[\w-]+", style))
    assert used == {*PROPERTIES, "--kabale-back-picture", "--kabale-felt-picture"}
    assert used == set(re.findall(r"--kabale-[\w-]+", manual))


def test_a_games_page_has_its_title_description_language_and_rules(tmp_path):
    assert run("export", "golf", "klondike", "--lang", "da", "--to", tmp_path).exit_code == 0
    page, rules = (tmp_path / "golf" / "index.html").read_text("utf-8"), kabale.load("golf")
    assert '<html lang="da">' in page
    assert "<title>Golf</title>" in page
    assert re.search(r'<meta name="description" content="\w', page)
    for paragraphs in rules.describe(lang="da").values():
        assert all(f"<li>{escape(text)}</li>" in page for text in paragraphs)


@pytest.mark.parametrize("name", ["kabale.js.yaml", "Index.html.yaml", "...yaml"])
def test_a_game_whose_page_would_be_in_a_files_way_is_refused(tmp_path, name):
    (tmp_path / name).write_text(TINY)
    result = run("export", tmp_path / name, "--to", tmp_path / "site")
    assert (result.exit_code, "rename its file" in result.output) == (2, True)


def test_an_export_names_the_slug_and_warns_of_what_is_not_translated(tmp_path):
    texts = "description: Small.\ntranslations: {da: {description: Lille.}}\n"
    (spec := tmp_path / "own.yaml").write_text(f"format: 2\nname: Mine\nextends: golf\n{texts}")
    result = run("export", spec, "--lang", "en,da,nb", "--to", tmp_path / "site")
    assert result.exit_code == 0
    assert '<kabale-table game="own">' in result.stdout
    (warning,) = result.stderr.splitlines()
    assert f"kabale check {spec} --lang nb" in warning


def test_denmarks_code_serves_for_danish(tmp_path):
    texts = "description: Small.\ntranslations: {dk: {description: Lille.}}\n"
    (spec := tmp_path / "own.yaml").write_text(f"format: 2\nname: Mine\nextends: golf\n{texts}")
    assert run("export", spec, "--lang", "dk", "--to", tmp_path / "site").stderr == ""
    assert "Lille." in (tmp_path / "site/own/index.html").read_text(encoding="utf-8")
