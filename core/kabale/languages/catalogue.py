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
from kabale.languages.codes import OWN_FOLDERS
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
        for file in (file for each in folders for file in sorted(Path(each).glob("[!.]*.ftl"))):
            # Kabale's own are known to be UTF-8, and start-up has no time to find that out.
            is_own = file.parent.parent == _OWN
            text = "\n" + (file.read_text("utf-8") if is_own else read_text(file))
            self._files.append(source := _Source(file, text, not is_own))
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

    def source(self, key: str) -> str:
        """The message as it is written, with the comment above it."""
        (_, text, _), start = self._sources[key]
        while text.startswith("# ", line := text.rfind("\n", 0, start - 1) + 1):
            start = line
        return re.sub(r"(\n(#.*)?)*$", "", text[start : self._end(key)])

    def fault(self, key: str, cause: str, offset: int = 0) -> PluginError:
        """An error that names the message's file and line."""
        (file, text, _), start = self._sources[key]
        return PluginError(str(Problem(str(file), text.count("\n", 0, start + offset), 1, cause)))

    @cached_property
    def plural_form(self) -> PluralRule:
        """CLDR's rule, for keys such as `[few]`. Kabale's own languages do without Babel's data."""
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(self.code.partition("-")[0]).plural_form
        except UnknownLocaleError:
            return Locale("en").plural_form

    def _end(self, key: str) -> int:
        (_, text, _), start = self._sources[key]
        following = _ENTRY.search(text, start)
        return following.start(1) if following else len(text)

    def _parse(self, key: str) -> dict[str, ast.Pattern]:
        (_, text, is_added), start = self._sources[key]
        text = text[start : self._end(key)]
        forms: dict[str, ast.Pattern] = {}
        for entry in Parser().parse(text if is_added else text.partition("\n#")[0]).body:
            if isinstance(entry, ast.Junk):
                note = entry.annotations[0]
                at = note.span.start if note.span else 0
                raise self.fault(key, f"this is not Fluent: {note.message}", at)
            if isinstance(entry, ast.Message | ast.Term):
                forms = {each.id.name: each.value for each in entry.attributes}
                forms |= {"": entry.value} if entry.value else {}
        return forms


@cache
def own_catalogue(code: str) -> Catalogue:
    return Catalogue(code, (OWN_FOLDERS[code],))
