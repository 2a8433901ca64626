"""The HTML of an export. Whatever an author or a translator wrote is escaped here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any
from urllib.parse import quote

from kabale.export.library import NOTICE
from kabale.web.look import Words

_PAGE = """\
<!doctype html>
<!-- {notice} -->
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>{title}</title>
<meta name="description" content="{description}">
{head}
</head>
<body>
<main>
<kabale-table page{attributes}><p>{loading}</p><noscript>{no_script}</noscript></kabale-table>
{article}</main>
{foot}</body>
</html>
"""
# The version keeps a browser from running a new page with the script that it has cached.
_FOLDER_HEAD = """\
<link rel="icon" href="{up}{icon}">
<link rel="apple-touch-icon" href="{up}{icon}">
<link rel="manifest" href="{up}table/app.webmanifest">
<link rel="stylesheet" href="{up}table/table.css?v={version}">
<script type="module" src="{up}kabale-table.js?v={version}"></script>
<script type="module" src="{up}table/table.js?v={version}"></script>"""
_PRELOAD = '\n<link rel="preload" as="fetch" crossorigin href="../{path}.json?v={version}">'
_PLAIN = "!*'()"  # what encodeURIComponent leaves as it is
# A browser loads no module from a disk, and the page would wait for ever.
_FOLDER_FOOT = """\
<script>
if (location.protocol === "file:")
  document.querySelector("kabale-table").textContent =
    "This folder needs a web server, such as: python -m http.server. " +
    "For a game that opens from a disk, use: kabale export GAME --to game.html";
</script>
"""

About = Mapping[str, Any]  # a scene or a listing: it has a name and a description


def single_page(words: Words, about: About, head: str, deal: int | None) -> str:
    return _page(words, about, head, attributes="" if deal is None else f' deal="{deal}"')


class FolderPages:
    def __init__(self, words: Words, icon: str, version: str) -> None:
        self._words, self._icon, self._version = words, icon, version

    def of_game(self, slug: str, scene: About, is_alone: bool) -> str:
        way_back = f'<p><a href="../">{escape(self._words.say("all-games"))}</a></p>\n'
        article = _rules(scene) + ("" if is_alone else way_back)
        head = self._head(up="../") + "".join(
            _PRELOAD.format(path=f"{folder}/{quote(slug, safe=_PLAIN)}", version=self._version)
            for folder in ("games", "table/scenes")
        )
        return _page(self._words, scene, head, f' game="{escape(slug)}"', article)

    def of_site(self, about: About, listings: Iterable[About]) -> str:
        links = "".join(
            f'<li><a href="./{quote(each["slug"], safe="")}/">{escape(each["name"])}</a> '
            f"{escape(each['description'])}</li>\n"
            for each in listings
        )
        article = f"{_rules(about)}<ul>\n{links}</ul>\n"
        return _page(self._words, about, self._head(up=""), "", article)

    def _head(self, up: str) -> str:
        return _FOLDER_HEAD.format(up=up, icon=self._icon, version=self._version)


def _page(words: Words, about: About, head: str, attributes: str, article: str = "") -> str:
    """Only the pages of a folder have an `article`."""
    return _PAGE.format(
        notice=NOTICE,
        language=escape(words.code),
        title=escape(about["name"]),
        description=escape(about["description"] or about["name"]),
        loading=escape(words.say("loading")),
        no_script=escape(words.say("needs-script")),
        head=head,
        attributes=attributes,
        article=article and f"<article>\n{article}</article>\n",
        foot=_FOLDER_FOOT if article else "",
    )


def _rules(scene: About) -> str:
    lines = [f"<h1>{escape(scene['name'])}</h1>", f"<p>{escape(scene['description'])}</p>"]
    for heading, paragraphs, _ in scene.get("rules", ()):
        items = "".join(f"<li>{escape(text)}</li>\n" for text in paragraphs)
        lines += [f"<h2>{escape(heading)}</h2>", f"<ul>\n{items}</ul>"]
    return "\n".join(lines) + "\n"
