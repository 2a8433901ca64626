"""The spec file that `kabale serve` follows as it is saved."""

from __future__ import annotations

import asyncio
import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from watchfiles import awatch

from kabale._files import FileError, read_text
from kabale.kernel import KabaleError
from kabale.plugins import Registry
from kabale.spec.loader import examine
from kabale.spec.lookup import is_path
from kabale.spec.writer import spec_text
from kabale.web.sources import PAGE_SPEC, Source, parent_of, placed, problems_of

_RECHECK_MS = 2000  # for a parent spec in another folder, and for disks that send no notice


class FollowedFile:
    """The last good rules in a file, if it ever had any, and what is wrong with it now."""

    def __init__(self, path: Path, registry: Registry) -> None:
        """Raises a `FileError` if the file cannot be read. A fault in it can be mended later."""
        self._path, self._registry = path, registry
        self._changed = asyncio.Condition()
        self._closed = asyncio.Event()
        self.id = _digest(os.fsencode(path.resolve()))  # the page keeps its games under this
        self.source: Source | None = None
        self._parents: set[str] = set()
        self._text = read_text(path)
        self.source, self._text, self._problems = self._reread()

    def news(self) -> dict[str, Any]:
        rules = self.source and self.source.rules.to_dict()
        return {
            "id": self.id,
            "name": self._path.name,
            "version": _digest(ascii((self.id, self._text, rules, self._problems)).encode()),
            "text": self._text,
            "problems": self._problems,
        }

    def base_for(self, text: str) -> Path | None:
        """The folder for a draft's `extends`, if the file itself has named that same path."""
        return self._path.parent if parent_of(text) in self._parents else None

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

    def _reread(self) -> tuple[Source | None, str, list[dict[str, Any]]]:
        text = self._text
        with suppress(FileError):  # loading it will say so
            text = read_text(self._path)
        if has_parent_file := is_path(parent := parent_of(text)):
            self._parents.add(parent)
        try:
            rules, warnings = examine(self._path, registry=self._registry)
        except KabaleError as error:
            return self.source, text, problems_of(error, str(self._path))
        file = str(self._path)
        if has_parent_file:
            text, file = spec_text(rules.to_dict()), PAGE_SPEC  # the file's lines are not these
        return Source(rules, text, warnings=tuple(placed(warnings, file))), text, []


def _digest(data: bytes) -> str:
    """Unlike `hash`, this is the same after a restart."""
    return hashlib.sha256(data).hexdigest()[:16]
