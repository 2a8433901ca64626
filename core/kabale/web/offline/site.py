"""An exported table: a folder for any static host, or one HTML file."""

from __future__ import annotations

import hashlib
import json
import zlib
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from kabale._writing import FileKind, text_matching
from kabale.export import ExportError, dumps
from kabale.export.advice import MODULE
from kabale.export.earlier import earlier_files
from kabale.export.library import NOTICE, library_files
from kabale.kernel import Rules
from kabale.kernel.errors import quote
from kabale.plugins import Registry, names
from kabale.spec.catalogue import listing_of
from kabale.spec.document import adopt_document
from kabale.spec.loader import examine_text
from kabale.spec.models.ruleset import RuleSpec
from kabale.spec.validation import validate
from kabale.spec.win_rates import win_rate_of
from kabale.spec.writer import spec_text
from kabale.web.look import Words, known_as, look_of, static_text
from kabale.web.offline.folder import write_together
from kabale.web.offline.pages import FolderPages, single_page
from kabale.web.offline.script import HERE, filled, lean, table_script
from kabale.web.offline.theme import Picture, Theme
from kabale.web.pictures import picture_of
from kabale.web.scene import scene_of

EXPORTED = FileKind(
    "one that kabale export wrote",
    text_matching(rf'.{{0,400}}?({NOTICE}|"type": ?"kabale-(rules|table)")'),
)
# Chromium gives a page on a disk an empty storage, which it never keeps, if the page asks before
# the browser has noted its arrival. The answer to this question comes after that.
_ONCE_ARRIVED = "await navigator.storage?.persisted?.().catch(() => {});"


class Site:
    """The games of one export. Its pages are in the first of its languages."""

    def __init__(
        self, registry: Registry, languages: Sequence[str] = ("en",), theme: Theme | None = None
    ) -> None:
        self._registry, self._languages, self._theme = registry, languages, theme or Theme()
        self._words = Words(registry, languages[0])
        self._files: dict[str, str] = {}
        self._listings: list[dict[str, Any]] = []
        self._scenes: dict[str, dict[str, dict[str, Any]]] = {}
        self._pictures: dict[str, object] = {}

    def add(self, slug: str, rules: Rules, winnable: Mapping[int, float] | None = None) -> None:
        """Raises `ExportError` if the game needs Python, or its slug is taken."""
        if slug.casefold() in map(str.casefold, self._scenes):  # many disks ignore capitals
            raise ExportError(f"two games would both be {quote(slug)}; rename the file of one")
        for code, path in zip(self._languages, self._compiled_paths(slug), strict=True):
            self._files[path] = dumps(rules, winnable=winnable, lang=code)
        scenes = {code: scene_of(rules, self._registry, code) for code in self._languages}
        self._scenes[slug] = scenes
        self._files[f"table/scenes/{slug}.json"] = _json(scenes=scenes)
        spec = validate(RuleSpec, adopt_document(rules.to_dict(), "<spec>").root)
        rate = win_rate_of(rules, slug, self._registry)
        listing = asdict(listing_of(slug, spec, rate, self._registry))
        self._listings.append(listing | known_as(listing, **_about(scenes[self._words.code])))
        self._pictures[slug] = picture_of(rules.deal(1))

    def single_file(self, deal: int | None = None) -> str:
        """The whole table as one page. Its files are packed, so no game's text meets the HTML."""
        head = (
            f'<link rel="icon" href="{self._icon().inline}">\n<style>\n{self._style()}\n</style>\n'
            f"{_packed('files', json.dumps(self._data()).encode())}"
            f"{_packed('core', MODULE.read_bytes())}"
            f'<script type="module">\n{_ONCE_ARRIVED}\n{self._script(is_folder=False)}\n</script>'
        )
        return single_page(self._words, self._about(), head, deal)

    def write_folder(self, folder: Path) -> None:
        """Other files in the folder stay. If one is in the way, nothing is written."""
        theme, icon = self._theme, self._icon()
        types = _source("kabale-table.d.ts").replace("../../export/runtime/", "./")
        shared = {
            "kabale-table.js": f"// {NOTICE}\n{self._script(is_folder=True)}\n",
            "table/table.js": f"// {NOTICE}\n{lean(_source('install.js'))}\n",
            "table/table.css": f"/* {NOTICE} */\n{self._style()}\n",
            "table/app.webmanifest": self._manifest(icon),
        }
        binary = {_core_path(): MODULE.read_bytes()} | {
            each.path: each.data for each in (icon, *theme.parts.values(), *theme.cards.values())
        }
        compiled = {name: text for name, text in self._files.items() if name.startswith("games/")}
        texts = (data := self._data()) | library_files() | shared
        texts["kabale-table.d.ts"] = f"// {NOTICE}\n\n{types}"
        texts |= self._pages(FolderPages(self._words, icon.path, _version(data | shared)))
        kept = {
            "version": _version(texts),
            "shared": ["", "table/site.json", *shared, *binary],
            "games": ["*/", "table/scenes/*.json", *self._compiled_paths("*")],
            "slugs": list(self._scenes),
        }
        texts["kabale-worker.js"] = f"// {NOTICE}\n{filled(_source('worker.js'), kept)}\n"
        for slug in self._scenes:
            if slug.casefold() in (*texts, "package.json") or not slug.strip(". "):
                raise ExportError(f"a game's page cannot be at {quote(slug)}; rename its file")
        if not (folder / "package.json").exists():  # by this, Node reads kabale.js as a module
            texts["package.json"] = '{ "type": "module" }\n'
        texts = earlier_files(folder, compiled) | texts  # each before the file that replaces it
        files = {name: text.encode(errors="backslashreplace") for name, text in texts.items()}
        write_together(folder, binary | files, EXPORTED)

    def _compiled_paths(self, slug: str) -> list[str]:
        return [
            f"games/{slug}.json",
            *(f"games/{code}/{slug}.json" for code in self._languages[1:]),
        ]

    def _data(self) -> dict[str, str]:
        others = {
            code: [
                known_as(listing, **_about(scenes[code]))
                for listing, scenes in zip(self._listings, self._scenes.values(), strict=True)
            ]
            for code in self._languages[1:]
        }
        about = _json(listings=self._listings, translations=others, pictures=self._pictures)
        return self._files | {"table/site.json": about}

    def _script(self, *, is_folder: bool) -> str:
        def addresses(pictures: Mapping[str, Picture]) -> dict[str, str]:
            return {
                name: each.path if is_folder else each.inline for name, each in pictures.items()
            }

        theme, look = self._theme, look_of(self._registry, self._languages, editor=False)
        look["markup"], look["style"] = (
            lean(look["markup"]),
            lean(look["style"]) + theme.rule(":host"),
        )
        first = sorted(
            self._listings, key=lambda each: (each["slug"] != "klondike", not each["classic"])
        )
        built = {
            "look": look | {"cards": addresses(theme.cards)},
            "slugs": [each["slug"] for each in first],
            "pictures": addresses(
                {name: each for name, each in theme.parts.items() if name != "icon"}
            ),
            "core": _core_path() if is_folder else "",
            "isFolder": is_folder,
        }
        return table_script(built)

    def _style(self) -> str:
        return self._theme.rule(":root") + lean(static_text("page.css"))

    def _pages(self, pages: FolderPages) -> dict[str, str]:
        code, is_alone = self._words.code, len(self._scenes) == 1
        own = {
            f"{slug}/index.html": pages.of_game(slug, scenes[code], is_alone)
            for slug, scenes in self._scenes.items()
        }
        return own | {"index.html": pages.of_site(self._about(), self._listings)}

    def _about(self) -> dict[str, Any]:
        first, *others = self._scenes.values()
        if not others:
            return first[self._words.code]
        return {"name": self._words.say("site-name"), "description": self._words.say("site-about")}

    def _icon(self) -> Picture:
        return self._theme.parts.get("icon") or Picture(static_text("icon.svg").encode(), "svg")

    def _manifest(self, icon: Picture) -> str:
        colours = {"--kabale-bar": "#0c2b1e", "--kabale-felt": "#17643f"} | self._theme.properties
        return _json(
            **_about(self._about()),
            lang=self._words.code,
            start_url="../",
            scope="../",
            display="standalone",
            theme_color=colours["--kabale-bar"],
            background_color=colours["--kabale-felt"],
            icons=[{"src": f"../{icon.path}", "type": icon.media_type, "sizes": "any"}],
        )


def playable(
    rules: Rules, registry: Registry, name: str = "", deal: int | None = None, language: str = "en"
) -> str:
    """One game as one HTML file, which opens at this deal. A `name` takes the place of its own."""
    if name and name != rules.name:
        rules = examine_text(spec_text(rules.to_dict() | {"name": name}), registry=registry).rules
    site = Site(registry, [language])
    site.add(names.slug(rules.name) or "game", rules)
    return site.single_file(deal)


def _about(scene: Mapping[str, Any]) -> dict[str, str]:
    return {"name": scene["name"], "description": scene["description"]}


def _packed(name: str, data: bytes) -> str:
    text = b64encode(zlib.compress(data, 9)).decode()
    return f'<script type="application/octet-stream" id="{name}">{text}</script>\n'


def _core_path() -> str:
    """Named for its bytes, so that a script never meets the module of another release."""
    return f"table/core-{hashlib.sha256(MODULE.read_bytes()).hexdigest()[:12]}.wasm"


def _source(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")


def _version(texts: Mapping[str, str]) -> str:
    digest = hashlib.sha256()
    for name, text in texts.items():
        digest.update(f"{name}\0{text}\0".encode(errors="backslashreplace"))
    return digest.hexdigest()[:12]


def _json(**data: object) -> str:
    return json.dumps({"type": "kabale-table", **data}, separators=(",", ":"))
