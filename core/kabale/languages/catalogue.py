"""The messages of one language. Each is parsed when it is first used, so that start-up is quick."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from fluent.syntax import ast

from kabale._files import read_text
from kabale.kernel.errors import PluginError, Problem
from kabale.languages.codes import OWN_FOLDERS, fluent_files
from kabale.languages.parsing import Parser

if TYPE_CHECKING:
    from babel.plural import PluralRule

_ENTRY = re.compile(r"\n(-?[a-zA-Z][\w-]*) *=")
_OWN = Path(__file__).parent


class _Source(NamedTuple):
    file: Path
    text: str  # of the whole file, after a line break
    is_added: bool  # by a plugin


class Catalogue:
    """Ids, each with its forms: the value under "", and the attributes under their names."""

    def __init__(self, code: str, folders: tuple[str, ...]) -> None:
        self.code = code
        self._sources: dict[str, tuple[_Source, int]] = {}  # and where the message starts
        self._files: list[_Source] = []
        self._parsed: dict[str, dict[str, ast.Pattern]] = {}
        for file in (file for each in folders for file in fluent_files(Path(each))):
            # Kabale's own are known to be UTF-8, and start-up has no time to find that out.
            is_own = file.parent.parent == _OWN
            text = "\n" + (
                file.read_text("utf-8") if is_own else re.sub("\r\n?", "\n", read_text(file))
            )
            self._files.append(source := _Source(file, text, not is_own))
            if not is_own:  # what comes before the first id belongs to no message
                _entries(source, 0, _end_of(text, 0))
            self._sources |= {each[1]: (source, each.start(1)) for each in _ENTRY.finditer(text)}

    def __contains__(self, key: str) -> bool:
        return key in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def forms(self, key: str) -> dict[str, ast.Pattern]:
        if key not in self._parsed:
            self._parsed[key] = self._parse(key)
        return self._parsed[key]

    def slips(self) -> Iterator[str]:
        """What is wrong in the messages, or may be. Kabale's own are proofed by its tests."""
        return iter(())

    def file_of(self, key: str) -> str:
        return self._sources[key][0].file.name

    def is_added(self, key: str) -> bool:
        return self._sources[key][0].is_added

    def names(self, pattern: str) -> set[str]:
        """What the pattern's group matches, anywhere in the files."""
        return {name for each in self._files for name in re.findall(pattern, each.text)}

    @cached_property
    def known_forms(self) -> set[str]:
        """Those that a message asks for, as `MANY($noun)`, `{ key.many }` or `$gender` does."""
        ways = r"\b([A-Z][A-Z-]*)\(", r"[{(] *-?[\w-]+\.([\w-]+)", r"\$([\w-]+)"
        return {form.lower() for way in ways for form in self.names(way)}

    def source(self, key: str) -> str:
        """The message as it is written, with the comment above it."""
        (_, text, _), start = self._sources[key]
        end = _end_of(text, start)
        while text.startswith("# ", line := text.rfind("\n", 0, start - 1) + 1):
            start = line
        return re.sub(r"(\n(#.*)?)*$", "", text[start:end])

    def fault(self, key: str, cause: str) -> PluginError:
        """An error that names the message's file and line."""
        return _fault(*self._sources[key], cause)

    @cached_property
    def plural_form(self) -> PluralRule:
        """CLDR's rule, for keys such as `[few]`. Kabale's own languages do without Babel's data."""
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(self.code.partition("-")[0]).plural_form
        except UnknownLocaleError:
            return Locale("en").plural_form

    def _parse(self, key: str) -> dict[str, ast.Pattern]:
        source, start = self._sources[key]
        forms: dict[str, ast.Pattern] = {}
        for entry in _entries(source, start, _end_of(source.text, start)):
            forms = {each.id.name: each.value for each in entry.attributes}
            forms |= {"": entry.value} if entry.value else {}
        return forms


def _end_of(text: str, start: int) -> int:
    following = _ENTRY.search(text, start)
    return following.start(1) if following else len(text)


def _entries(source: _Source, start: int, end: int) -> list[ast.Message | ast.Term]:
    """Kabale's own comments are sound, so they are not parsed."""
    text = source.text[start:end]
    body = Parser().parse(text if source.is_added else text.partition("\n#")[0]).body
    for junk in (each for each in body if isinstance(each, ast.Junk)):
        note = junk.annotations[0]
        at = note.span.start if note.span else 0
        cause = f"this is not Fluent: {note.message}"
        if text[at : at + 1] == "\xa0":
            cause += "; put a plain space in place of the no-break one"
        elif text[at : at + 1] in (" ", "\t"):
            cause += "; an id starts its line, and the lines under it start with spaces"
        raise _fault(source, start + at, cause)
    return [each for each in body if isinstance(each, ast.Message | ast.Term)]


def _fault(source: _Source, at: int, cause: str) -> PluginError:
    return PluginError(str(Problem(str(source.file), source.text.count("\n", 0, at), 1, cause)))


@cache
def own_catalogue(code: str) -> Catalogue:
    return Catalogue(code, (OWN_FOLDERS[code],))
