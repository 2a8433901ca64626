"""A file, a text or Python data, as located data within the limits."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from kabale._files import MEGABYTE, FileError, decode, read_text
from kabale.kernel.errors import Problem, SpecError, quote
from kabale.plugins.registry import Entry
from kabale.spec.located import (
    MAX_DEPTH,
    MAX_NODES,
    TOO_DEEP,
    TOO_MANY,
    Entries,
    Items,
    Spot,
    as_key,
    located,
    text_at,
)
from kabale.spec.pasting import cleaned
from kabale.spec.yaml_reader import read_yaml

_UNREADABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(eq=False, repr=False)
class Document:
    """One mapping, and the faults that did not stop it from being read."""

    root: Entries
    problems: list[Problem]
    cut_texts: list[tuple[Spot, str]] = field(default_factory=list)  # as `Patience #2`, and why


class SourceText(NamedTuple):
    """The text of a file, within the limits and cleaned of what pasting adds, not yet parsed."""

    text: str
    file: str
    plugin: str | None = None

    @classmethod
    def read(cls, path: str | os.PathLike[str], plugin: str | None = None) -> SourceText:
        try:
            text = read_text(path)
        except FileError as error:
            raise SpecError([Problem(error.file, 0, 0, error.cause)]) from None
        return cls.of(text, os.fspath(path), plugin)

    @classmethod
    def of_plugin(cls, entry: Entry) -> SourceText:
        """kabale's own files are in UTF-8, so a shipped game starts with no decoder to import."""
        if entry.is_own:
            return cls.of(Path(entry.file).read_text("utf-8"), entry.file, entry.plugin)
        return cls.read(entry.file, entry.plugin)

    @classmethod
    def of(cls, text: str | bytes, file: str, plugin: str | None = None) -> SourceText:
        start = Spot(file, 1, 1)
        size = len(text if isinstance(text, bytes) else text.encode(errors="replace"))
        if size > MEGABYTE:
            raise SpecError([start.problem("the text is larger than the limit of 1 MB")])
        try:
            text = decode(text, file) if isinstance(text, bytes) else text
        except FileError as error:
            raise SpecError([start.problem(error.cause)]) from None
        text = cleaned(text)
        if bad := _UNREADABLE.search(text):
            line = text.count("\n", 0, bad.start()) + 1
            column = bad.start() - text.rfind("\n", 0, bad.end())
            cause = f"the character {quote(bad[0])} cannot stand in YAML"
            raise SpecError([Problem(file, line, column, cause)])
        return cls(text, file, plugin)

    def parse(self) -> Document:
        return Document(*read_yaml(self.text, Spot(self.file, 1, 1, self.plugin)))


def read_document(path: str | os.PathLike[str], plugin: str | None = None) -> Document:
    return SourceText.read(path, plugin).parse()


def parse_document(text: str | bytes, file: str, plugin: str | None = None) -> Document:
    return SourceText.of(text, file, plugin).parse()


def adopt_document(data: object, file: str, at: Spot | None = None) -> Document:
    """Python data, or a spec model, as if it had been read from a file, or all `at` one spot."""
    nodes = iter(range(MAX_NODES))

    def place(path: str) -> Spot:
        return Spot(at.file, at.line, at.column, at.plugin, at.macro) if at else Spot(file + path)

    def adopt(value: Any, path: str, depth: int) -> Any:
        spot = place(path)
        if depth > MAX_DEPTH or next(nodes, None) is None:
            raise SpecError([place("").problem(TOO_DEEP if depth > MAX_DEPTH else TOO_MANY)])
        if isinstance(value, BaseModel):
            fields = type(value).model_fields
            given = [name for name in fields if name in value.model_fields_set]
            value = {fields[name].alias or name: getattr(value, name) for name in given}
        if isinstance(value, Mapping):
            entries = Entries(spot)
            for key, item in value.items():
                name = as_key(key if isinstance(key, str) else quote(key)[1:-1])
                inner = f"{path}{'.' if path else ': '}{name}"
                if name in entries:
                    raise SpecError([spot.problem(f"the key {quote(name)} is given twice")])
                where = place(inner)
                entries.put(text_at(name, where), adopt(item, inner, depth + 1), where)
            return entries
        if isinstance(value, list | tuple):
            items = Items(adopt(item, f"{path}[{at}]", depth + 1) for at, item in enumerate(value))
            items.spot = spot
            return items
        return located(value, spot)

    root = adopt(data, "", 1)
    if not isinstance(root, Entries):
        raise SpecError([Spot(file).problem("expected a mapping of keys to values")])
    return Document(root, [])
