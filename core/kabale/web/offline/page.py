"""The page of `kabale serve`, made to stand on the JavaScript runtime."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from kabale.export.library import NOTICE
from kabale.export.modules import modules_from, without_comments

_HERE = Path(__file__).resolve().parent
_STATIC = _HERE.parent / "static"
# The page asks for the editor's modules only where the backend offers an editor.
_SWAPS = {
    _STATIC / "backend.js": _HERE / "backend.js",
    _STATIC / "editor.js": None,
    _STATIC / "starters.js": None,
}
_STYLE_SHEET = re.compile(r' *<link rel="stylesheet" href="static/([\w.-]+)">\n')


def static_text(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def page(title: str, head: str, foot: str = "") -> str:
    """The page's HTML, with `head` in place of its style sheets and its script, and `foot`."""
    text = _STYLE_SHEET.sub("", static_text("index.html"))
    icon = quote(static_text("icon.svg").strip())
    for pattern, new in (
        ("<title>.*</title>", f"<!-- {NOTICE} -->\n  <title>{html.escape(title)}</title>"),
        ("static/icon.svg", f"data:image/svg+xml,{icon}"),
        ("<noscript>.*</noscript>", "<noscript>The table needs JavaScript.</noscript>"),
        ("</body>", f"{foot}</body>"),
        ('<script type="module" src="static/main.js"></script>', head),
    ):
        before, after = re.split(pattern, text)
        text = before + new + after
    return text


def style() -> str:
    return "\n".join(map(static_text, _STYLE_SHEET.findall(static_text("index.html"))))


def script() -> str:
    """The page's modules and the runtime's as one script, each in a scope of its own."""
    return "\n".join(_scopes())


def lean(code: str) -> str:
    """A script or a style sheet without its comments and its indentation."""
    return re.sub(r"^ +", "", without_comments(code), flags=re.MULTILINE)


def _scopes() -> Iterator[str]:
    names: dict[Path, str] = {}
    for module in modules_from(_STATIC / "main.js", _SWAPS):
        names[module.path] = f"module{len(names)}"
        yield f"// {module.path.name}\nconst {names[module.path]} = await (async () => {{"
        for binding, other in module.imports:
            pattern = binding.removeprefix("* as ").replace(" as ", ": ")
            yield f"const {pattern} = {names[other] if other else '{}'};"
        yield f"{module.body}\nreturn {{ {', '.join(module.exports)} }};\n}})();\n"
