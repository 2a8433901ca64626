"""Definitions, which name other words: a spec's own, and those in a plugin's `*.words.yaml`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from kabale.kernel.errors import Problem, SpecError, quote, suggestion
from kabale.plugins.internal import definition_shelf, word_claims
from kabale.plugins.names import Claims, slug
from kabale.plugins.registry import Entry, Registry, Shelf
from kabale.plugins.words import Word
from kabale.spec.document import SourceText
from kabale.spec.located import as_key, spot_of, texts_in
from kabale.spec.models.definitions import BODIES, BlankSpec, DefinitionSpec
from kabale.spec.slips import use_text
from kabale.spec.validation import validate

PARAMETER = re.compile(r"\$([^\W\d]\w*|\$)")  # or a doubled sign, which stands for one
BLANK = re.compile(r"\{(\w+)(?::([^{}]+))?\}")
MANNERS = tuple(BlankSpec.model_fields)  # in which a blank can put a parameter into words


class Definition:
    """One definition. Its words are read anew for each set of values that its parameters get."""

    options = None  # unlike a plugin's Python words, it has no model of them

    def __init__(self, name: str, spec: DefinitionSpec, language: str) -> None:
        self.name = name
        self.spec = spec
        self.kind = spec.kind
        self.language = spec.language or language
        self.description = str(spec.says or f"the {self.kind} {slug(name)}")

    @cached_property
    def parameters(self) -> list[str]:
        texts = texts_in(getattr(self.spec, BODIES[self.kind]))
        names = (name for text in texts for name in PARAMETER.findall(text) if name != "$")
        return list(dict.fromkeys(map(as_key, names)))

    def problems(self) -> Iterator[Problem]:
        """What is wrong whatever its parameters are given."""
        spec = self.spec
        if not re.fullmatch(r"[^\W\d]\w{0,59}", self.name):
            cause = f"{quote(self.name)} cannot name a definition: use letters, digits and hyphens"
            yield spot_of(self.name).problem(cause)
        for name in spec.defaults:
            if name not in self.parameters:
                yield spot_of(name).problem(self.no_parameter(name))
        for text in spec.texts:
            for name, manner in BLANK.findall(text):
                if as_key(name) not in self.parameters:
                    yield spot_of(text).problem(self.no_parameter(name))
                elif manner and (manner not in MANNERS or self.kind == "deck"):
                    hint = "" if self.kind == "deck" else suggestion(manner, MANNERS)
                    cause = f"a blank of this {self.kind} cannot be worded as {quote(manner)}{hint}"
                    yield spot_of(text).problem(cause)

    def no_parameter(self, name: str) -> str:
        hint = suggestion(name, self.parameters) or f"; it has no ${name} in it"
        return f"{quote(slug(self.name))} has no parameter {quote(name)}{hint}"


class Known(NamedTuple):
    """The plugins' words of one kind, and the faults of the files that are therefore left out."""

    claims: Claims[Word | Definition]
    problems: list[Problem]


def known_words(registry: Registry, kind: str) -> Known:
    """The files of definitions are read when a word that they might hold is first asked for."""
    shelf: Shelf[dict[str, Known]] = definition_shelf(registry)
    if kind not in BODIES:
        return Known(word_claims(registry, kind).copy(), [])
    if shelf.contents is None:
        shelf.contents = _read_all(registry, shelf.files)
    return shelf.contents[kind]


def read_definitions(text: SourceText) -> list[Definition]:
    """Those in a file of definitions. Raises a `SpecError` with every fault."""
    from kabale.spec.models.words_file import WordsFile  # which most games start without

    def read(document: Any) -> list[Definition]:
        file = validate(WordsFile, document.root)
        found = [Definition(name, spec, file.language) for name, spec in file.define.items()]
        if problems := [*document.problems, *(p for each in found for p in each.problems())]:
            raise SpecError(problems)
        return found

    return use_text(text, read)


def _read_all(registry: Registry, files: list[Entry]) -> dict[str, Known]:
    problems: list[Problem] = []
    known = {kind: Known(word_claims(registry, kind).copy(), problems) for kind in BODIES}
    for entry in files:
        try:
            definitions = read_definitions(SourceText.of_plugin(entry))
        except SpecError as error:
            problems += error.problems
            continue
        for each in definitions:
            claims = known[each.kind].claims
            if claims.find(f"{entry.plugin}:{each.name}"):
                cause = f"the plugin has the {each.kind} {quote(slug(each.name))} twice"
                problems.append(spot_of(each.name).problem(cause))
            claims.add(entry.plugin, each.name, each)
    return known
