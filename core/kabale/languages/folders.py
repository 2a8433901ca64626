"""The languages that there are: kabale's own folders, and those that plugins add."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from kabale.kernel.errors import KabaleError, listing, quote
from kabale.kernel.messages import Message
from kabale.languages.codes import ENGLISH, OWN_FOLDERS, id_of, nearest_code, usual_code

if TYPE_CHECKING:
    from kabale.languages.catalogue import Catalogue
    from kabale.languages.templates import Template

# Of the other files, a game needs only the messages that its own rules use.
FOR_EVERY_GAME = ("grammar.ftl", "refusals.ftl", "terminal.ftl", "table.ftl")


class Languages:
    """Each folder is named for its language. Of two messages with one id, the later counts."""

    def __init__(self, folders: Iterable[str] = ()) -> None:
        self._added = tuple(folders)
        self._folders: dict[str, tuple[str, ...]] = {}
        for folder in (*OWN_FOLDERS.values(), *self._added):
            code = usual_code(os.path.basename(folder))
            self._folders[code] = (*self._folders.get(code, ()), folder)

    @property
    def codes(self) -> list[str]:
        return sorted(self._folders)

    def including(self, folder: str) -> Languages:
        return Languages([*self._added, folder])

    def serving(self, code: str) -> str:
        """The language that serves a code such as `da-DK`, or else the code itself."""
        return nearest_code(code, self._folders) or code

    def best(self, wanted: Sequence[str]) -> str:
        """The first that there is of a reader's languages, such as `nb-NO`, or else English."""
        return next((c for c in map(self.serving, wanted) if c in self._folders), ENGLISH)

    def find(self, wanted: str) -> str:
        """The code of the language that is asked for. Raises `KabaleError` if there is none."""
        if isinstance(wanted, str) and (code := nearest_code(wanted, self._folders)):
            return code
        known = listing(self.codes, "or")
        raise KabaleError(
            f"there is no language {quote(wanted)}; expected {known}, or a plugin that adds it"
        )

    def catalogue(self, code: str) -> Catalogue:
        code = self.find(code)
        if self._folders[code] == (OWN_FOLDERS.get(code),):
            from kabale.languages.catalogue import own_catalogue  # only text pays for the parser

            return own_catalogue(code)
        from kabale.languages.proofing import added_catalogue

        return added_catalogue(code, self._folders[code])

    def name(self, code: str) -> str:
        """What the language calls itself."""
        catalogue = self.catalogue(code)
        return _text(catalogue, "language-name") if "language-name" in catalogue else code

    def lacks(self, code: str) -> dict[str, list[str]]:
        """The ids that every game needs and this language lacks, by the English file."""
        english, own, found = self.catalogue(ENGLISH), self.catalogue(code), dict[str, list[str]]()
        for key in english:
            if key not in own and english.file_of(key) in FOR_EVERY_GAME:
                found.setdefault(english.file_of(key), []).append(key)
        return found

    def game(self, code: str, name: str, description: str) -> tuple[str, str]:
        """A game's usual name and description in a language, or empty texts if it has none.

        The message's `.english` keeps another game of the same name from being taken for it.
        """
        catalogue, key = self.catalogue(code), id_of("game", name)
        forms = catalogue.forms(key) if key in catalogue else {}
        texts = {form: _text(catalogue, f"{key}.{form}") for form in forms}
        if texts.get("english", description) != description:
            return "", ""
        return texts.get("", ""), texts.get("description", "")

    def templates(self, code: str, prefix: str) -> dict[str, Template]:
        """The messages whose ids start so, for JavaScript. Those that it lacks are in English."""
        from kabale.languages.templates import template_of

        english, own = self.catalogue(ENGLISH), self.catalogue(code)
        keys = (key for key in english if key.startswith(prefix))
        return {key: template_of(own if key in own else english, key) for key in keys}

    def __reduce__(self) -> tuple[type[Languages], tuple[tuple[str, ...]]]:
        return Languages, (self._added,)  # another machine has kabale's own folders elsewhere


def _text(catalogue: Catalogue, key: str) -> str:
    """A message that has no arguments. It is empty if it needs another that is missing."""
    from kabale.languages.speaker import Speaker

    return Speaker(catalogue).text(Message(key)) or ""
