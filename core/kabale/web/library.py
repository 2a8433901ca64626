"""Where the rules at a table come from: a name, the page's editor, or the served file."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from watchfiles import awatch

from kabale._files import FileError, read_text
from kabale.kernel import KabaleError, Rules, SpecError
from kabale.kernel.errors import Problem, quote
from kabale.kernel.internal import spec_json
from kabale.plugins import Registry
from kabale.spec.document import parse_document
from kabale.spec.loader import examine, examine_text
from kabale.spec.lookup import find_ruleset, is_path
from kabale.spec.writer import spec_text
from kabale.web.messages import Opening

PAGE_SPEC = "<spec>"
_RECHECK_MS = 2000  # for a parent spec in another folder, and for disks that send no notice


class Source(NamedTuple):
    """Rules, and a text for the editor that gives the same rules without any file."""

    rules: Rules
    text: str
    slug: str | None = None
    warnings: tuple[dict[str, Any], ...] = ()  # in the shape of `problems_of`


class Library:
    def __init__(self, registry: Registry, ruleset: str | None) -> None:
        """Raises a `KabaleError` if the rule set to serve does not load."""
        self._registry = registry
        self.file = FollowedFile(Path(ruleset), registry) if ruleset and is_path(ruleset) else None
        self.start = self._named(ruleset).slug if ruleset and not self.file else None

    def source(self, opening: Opening) -> Source:
        if (opening.game is not None) + (opening.spec is not None) + opening.file != 1:
            raise KabaleError("give one of game, spec and file")
        if opening.spec is not None:
            # With no base folder, `extends` follows no path.
            rules, warnings = examine_text(opening.spec, registry=self._registry)
            return Source(rules, opening.spec, warnings=tuple(_marks(warnings, PAGE_SPEC)))
        if opening.game is not None:
            return self._named(opening.game)
        if self.file is None:
            raise KabaleError("no file is being served; start with: kabale serve FILE")
        return self.file.source

    def _named(self, name: str) -> Source:
        if is_path(name):
            raise KabaleError(f"{quote(name)} is a path, and the page can open only names")
        entry = find_ruleset(name, self._registry)
        is_short = entry.name in self._registry.rulesets()
        slug = entry.name if is_short else f"{entry.plugin}:{entry.name}"
        rules, text = examine(slug, registry=self._registry).rules, read_text(entry.file)
        # An author wants the rules themselves to change, not the name of a parent.
        return Source(rules, spec_text(rules.to_dict()) if _parent(text) else text, slug)


class FollowedFile:
    """The last good rules in a file, and what is wrong with it now."""

    def __init__(self, path: Path, registry: Registry) -> None:
        self._path, self._registry = path, registry
        self._changed = asyncio.Condition()
        self._closed = asyncio.Event()
        self.source = self._read()
        self._text = self.source.text
        self._problems: list[dict[str, Any]] = []

    def news(self) -> dict[str, Any]:
        version = hash((self._text, spec_json(self.source.rules), repr(self._problems)))
        return {
            "name": self._path.name,
            "version": f"{version:x}",
            "text": self._text,
            "problems": self._problems,
        }

    async def next_news(self, known: str, seconds: float) -> dict[str, Any]:
        """The news, as soon as it differs from the `known` version."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), self._changed:
                await self._changed.wait_for(
                    lambda: self._closed.is_set() or self.news()["version"] != known
                )
        return self.news()

    async def follow(self) -> None:
        while not self._closed.is_set():
            try:
                # Many editors save by replacing the file, so it is the folder that is watched.
                async for _ in awatch(
                    self._path.resolve().parent,
                    watch_filter=lambda _, name: Path(name).name == self._path.resolve().name,
                    recursive=False,
                    stop_event=self._closed,
                    rust_timeout=_RECHECK_MS,
                    yield_on_timeout=True,
                ):
                    await self._refresh()
            except (OSError, RuntimeError):  # the folder is gone, or cannot be watched
                await self._refresh()
                await asyncio.sleep(1)

    async def close(self) -> None:
        self._closed.set()
        async with self._changed:
            self._changed.notify_all()

    async def _refresh(self) -> None:
        self.source, self._text, self._problems = await asyncio.to_thread(self._reread)
        async with self._changed:
            self._changed.notify_all()

    def _read(self) -> Source:
        rules, warnings = examine(self._path, registry=self._registry)
        text, file = read_text(self._path), str(self._path)
        if is_path(_parent(text)):
            text, file = spec_text(rules.to_dict()), PAGE_SPEC  # the file's lines are not these
        return Source(rules, text, warnings=tuple(_marks(warnings, file)))

    def _reread(self) -> tuple[Source, str, list[dict[str, Any]]]:
        try:
            source = self._read()
        except KabaleError as error:
            text = self._text
            with suppress(FileError):
                text = read_text(self._path)
            return self.source, text, problems_of(error, str(self._path))
        return source, source.text, []


def problems_of(error: KabaleError, file: str = PAGE_SPEC) -> list[dict[str, Any]]:
    """Faults in the editor's own text have a line. The others have 0, and name their file."""
    found = error.problems if isinstance(error, SpecError) else [Problem("", 0, 0, str(error))]
    return _marks(found, file)


def _marks(found: Iterable[Problem], file: str) -> list[dict[str, Any]]:
    return [
        {"line": each.line, "column": each.column, "cause": each.cause}
        if each.file == file
        else {"line": 0, "column": 0, "cause": str(each)}
        for each in found
    ]


def _parent(text: str) -> str:
    return str(parse_document(text, PAGE_SPEC).root.get("extends") or "")
