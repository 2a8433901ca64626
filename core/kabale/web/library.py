"""Where the rules at a table come from: a name, the page's editor, or the served file."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from kabale._files import read_text
from kabale.kernel import KabaleError
from kabale.kernel.errors import quote
from kabale.plugins import Registry
from kabale.spec.loader import examine, examine_text
from kabale.spec.lookup import find_ruleset, is_path
from kabale.web.pictures import Picture, picture_of
from kabale.web.requests import Opening
from kabale.web.served_file import FollowedFile
from kabale.web.sources import Source, placed

_TEMPLATES = Path(__file__).parent / "templates"
_KEPT_OPEN = 16


class Library:
    def __init__(self, registry: Registry, ruleset: str | None) -> None:
        """Raises a `KabaleError` if there is no such rule set or file to serve."""
        self._registry = registry
        self._pictures: dict[str, Picture] = {}
        # Each new deal opens its game again. The rules keep their text and their analyses.
        self._opened = lru_cache(_KEPT_OPEN)(self._open)
        self.file = FollowedFile(Path(ruleset), registry) if ruleset and is_path(ruleset) else None
        self.start = self._named(ruleset).slug if ruleset and not self.file else None

    def source(self, opening: Opening) -> Source:
        if (opening.game is not None) + (opening.spec is not None) + opening.file != 1:
            raise KabaleError("give one of game, spec and file")
        if opening.spec is not None:
            # With no base folder, `extends` follows no path.
            file = self.file
            base = file.base_for(opening.spec) if file and opening.beside == file.id else None
            rules, warnings = examine_text(opening.spec, base=base, registry=self._registry)
            return Source(rules, opening.spec, warnings=tuple(placed(warnings)))
        if opening.game is not None:
            return self._named(opening.game)
        if self.file is None:
            raise KabaleError("no file is being served; start with: kabale serve FILE")
        if opening.beside not in (None, self.file.id):
            raise KabaleError("that file is no longer the one being served")
        if self.file.source is None:
            raise KabaleError(f"{self.file.news()['name']} has a fault, so it cannot be played yet")
        return self.file.source

    def pictures(self, names: list[str]) -> dict[str, Picture]:
        """A rule set that does not load is left out."""
        for name in {*names} - self._pictures.keys():
            with suppress(KabaleError):
                if not is_path(name):
                    rules = examine(name, registry=self._registry).rules
                    self._pictures[name] = picture_of(rules.deal(1))
        return {name: self._pictures[name] for name in names if name in self._pictures}

    def templates(self) -> list[dict[str, object]]:
        """A short, commented spec for each kind of game."""
        texts = [read_text(path) for path in sorted(_TEMPLATES.glob("*.yaml"))]
        return [
            {
                "name": rules.name,
                "description": rules.description,
                "text": text,
                "picture": picture_of(rules.deal(1)),
            }
            for text in texts
            for rules in [examine_text(text, registry=self._registry).rules]
        ]

    def _named(self, name: str) -> Source:
        if is_path(name):
            raise KabaleError(f"{quote(name)} is a path, and the page can open only names")
        entry = find_ruleset(name, self._registry)
        is_short = entry.name in self._registry.rulesets()
        slug = entry.name if is_short else f"{entry.plugin}:{entry.name}"
        return self._opened(slug, read_text(entry.file))

    def _open(self, slug: str, text: str) -> Source:
        rules = examine(slug, registry=self._registry).rules
        # An author wants the rules themselves to change, not the name of a parent.
        return Source(rules, Source(rules, text).standalone(), slug)
