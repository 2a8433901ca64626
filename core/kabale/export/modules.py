"""Takes ES modules apart, so that they can be joined into one without Node.

It reads only the plain forms of `import` and `export` that kabale's own modules use, each at the
start of a line, and refuses any other.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

_IMPORT = re.compile(r'^import (\{[^}]*\}|\* as \w+) from "([^"]+)";\n', re.MULTILINE)
_FORWARD = re.compile(r'^export (\{[^}]*\}) from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:const|class|function\*?) (\w+))", re.MULTILINE)
_LEFT_OVER = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_BLOCK_COMMENT = re.compile(r"^ */\*(?:[^*]|\*(?!/))*\*/\n", re.MULTILINE)
_LINE_COMMENT = re.compile(r"""^ *//.*|(?<=[;,{)]) // [^"'`\n]*$""", re.MULTILINE)


class Module(NamedTuple):
    path: Path
    imports: list[tuple[str, Path | None]]  # what it binds, and from which module
    exports: list[str]
    body: str


def modules_from(entry: Path, swaps: Mapping[Path, Path | None]) -> Iterator[Module]:
    """A module and all that it imports, each after those that it needs.

    `swaps` has a module to take in place of another, or None to leave that one out.
    """
    done: set[Path] = set()

    def visit(path: Path, importers: tuple[Path, ...]) -> Iterator[Module]:
        if path in importers:
            raise ValueError(f"{path.name} imports itself, by way of {importers[-1].name}")
        if path not in done:
            module = _parse(path, swaps)
            for _, other in module.imports:
                yield from visit(other, (*importers, path)) if other else ()
            done.add(path)
            yield module

    return visit(entry.resolve(), ())


def _parse(path: Path, swaps: Mapping[Path, Path | None]) -> Module:
    text = path.read_text(encoding="utf-8")
    forwards = _FORWARD.findall(text)
    imports = [
        (binding, swaps.get(other, other))
        for binding, relative in [*_IMPORT.findall(text), *forwards]
        for other in [(path.parent / relative).resolve()]
    ]
    exports = [name for _, name in _EXPORT.findall(text)]
    exports += [name for binding, _ in forwards for name in re.findall(r"\w+", binding)]
    body = _EXPORT.sub(r"\1", _FORWARD.sub("", _IMPORT.sub("", text)))
    if odd := _LEFT_OVER.search(body):
        raise ValueError(f"{path.name} cannot be joined to other modules: {odd[0]}")
    return Module(path, imports, exports, re.sub(r"\n{3,}", "\n\n", body).strip())


def without_comments(text: str) -> str:
    """Drop the comments that have lines to themselves, and those that end a line of code."""
    return re.sub(r"\n+", "\n", _LINE_COMMENT.sub("", _BLOCK_COMMENT.sub("", text))).strip()
