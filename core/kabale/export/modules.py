"""Joins ES modules into one, which takes no Node.

It reads only the plain forms of `import` and `export` that kabale's own modules use, each at the
start of a line, and refuses any other.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

_IMPORT = re.compile(r'^import (\{[^}]*\}|\* as \w+) from "([^"]+)";\n', re.MULTILINE)
_FORWARD = re.compile(r'^export \{([^}]*)\} from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:const|class|function\*?) (\w+))", re.MULTILINE)
_LEFT_OVER = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


class Module(NamedTuple):
    """A module taken apart. Modules are known by their file names, whatever their folders."""

    name: str
    imports: list[tuple[str, str]]  # what it binds, and from which module
    exports: list[str]
    body: str


def modules_from(entry: str, read: Callable[[str], str]) -> Iterator[Module]:
    """A module and all that it imports, each after those that it needs."""
    done: set[str] = set()

    def visit(name: str, path: tuple[str, ...]) -> Iterator[Module]:
        if name in path:
            raise ValueError(f"modules import each other: {', '.join(path)}")
        if name not in done:
            module = _parse(name, read(name))
            for _, other in module.imports:
                yield from visit(other, (*path, name))
            done.add(name)
            yield module

    return visit(entry, ())


def _parse(name: str, text: str) -> Module:
    forwards = _FORWARD.findall(text)
    imports = [*_IMPORT.findall(text), *((f"{{{names}}}", path) for names, path in forwards)]
    exports = [each for _, each in _EXPORT.findall(text)]
    exports += [each for names, _ in forwards for each in re.findall(r"\w+", names)]
    body = _EXPORT.sub(r"\1", _FORWARD.sub("", _IMPORT.sub("", text)))
    if odd := _LEFT_OVER.search(body):
        raise ValueError(f"{name} cannot be joined to other modules: {odd[0]}")
    bound = [(binding, PurePosixPath(path).name) for binding, path in imports]
    return Module(name, bound, exports, re.sub(r"\n{3,}", "\n\n", body).strip())


def without_comments(text: str) -> str:
    """Drop the comments that have lines to themselves, and those that end a line of code."""
    text = re.sub(r"^[ ]*/\*(?:[^*]|\*(?!/))*\*/\n", "", text, flags=re.MULTILINE)
    text = re.sub(r"""(^[ ]*|(?<=[;,{)]) )// [^"'`\n]*$|^[ ]*//.*$""", "", text, flags=re.MULTILINE)
    return re.sub(r"\n+", "\n", text).strip()
