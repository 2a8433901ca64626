"""A spec and those that it extends: finding them, and merging them."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from kabale.kernel.errors import PluginError, Problem, SpecError, quote
from kabale.kernel.frozen import frozen
from kabale.plugins.registry import Entry, Registry
from kabale.spec.document import Document, SourceText
from kabale.spec.inheritance import merge
from kabale.spec.key_order import put_in_order
from kabale.spec.located import Entries
from kabale.spec.lookup import find_ruleset, is_path
from kabale.spec.slips import use_text

MAX_EXTENDS = 16
StrPath = str | os.PathLike[str]


@frozen
class Source:
    document: Document
    folder: Path | None  # where its paths start, if it may follow any
    identity: str | None = None

    @classmethod
    def file(cls, path: StrPath, document: Document) -> Source:
        return cls(document, Path(path).parent, os.path.realpath(path))

    @classmethod
    def read(cls, path: StrPath, plugin: str | None = None) -> Source:
        return cls.file(path, _parsed(SourceText.read(path, plugin)))

    @classmethod
    def named(cls, entry: Entry, document: Document | None = None) -> Source:
        document = document or _parsed(SourceText.of_plugin(entry))
        source = cls.file(entry.file, document)
        root = source.document.root
        if "family" not in root and (folder := Path(entry.file).parent.name):
            root.put("family", folder, root.spot)
        return source


def lineage_of(
    source: Source, registry: Registry, named: Callable[[Entry], Source] = Source.named
) -> list[Source]:
    """The source, the one that it extends, and so on."""
    chain = [source]
    while (parent := chain[-1].document.root.get("extends")) is not None:
        child = chain[-1]
        spot = child.document.root.spots["extends"]
        try:
            if len(chain) > MAX_EXTENDS:
                raise SpecError(f"the chain is longer than the limit of {MAX_EXTENDS} specs")
            chain.append(_parent(child, parent, spot.plugin, registry, named))
            if chain[-1].identity in [each.identity for each in chain[:-1]]:
                raise SpecError(f"{quote(parent)} extends this spec in turn: a cycle")
        except PluginError as error:
            raise SpecError([spot.problem(f"extends: {error}")]) from None
        except SpecError as error:
            # A fault with no line of its own, such as a missing file, is this line's fault.
            placed = [p if p.line else spot.problem(f"extends: {p}") for p in error.problems]
            raise SpecError([*child.document.problems, *placed]) from None
    return chain


def merged_data(lineage: list[Source]) -> tuple[Entries, list[Problem]]:
    problems: list[Problem] = []
    merged = None
    for each in reversed(lineage):
        problems += each.document.problems
        put_in_order(each.document.root)
        merged = merge(merged, each.document.root, problems)
    return merged or Entries(lineage[0].document.root.spot), problems


def _parent(
    child: Source,
    name: object,
    owner: str | None,
    registry: Registry,
    named: Callable[[Entry], Source],
) -> Source:
    if not isinstance(name, str):
        raise SpecError("expected the name or the path of a rule set")
    if not is_path(name):
        return named(find_ruleset(name, registry, owner))
    if child.folder is None:
        raise SpecError(f"{quote(name)} is a path, and this spec is not a file; use a name")
    path = child.folder / name.replace("\\", "/")
    if os.path.exists(path) and not os.path.isfile(path):
        raise SpecError(f"{quote(name)} is not a file")
    return Source.read(path, owner)


def _parsed(text: SourceText) -> Document:
    """As `parse`, but broken YAML is blamed on the line that broke it."""
    return use_text(text, lambda document: document)
