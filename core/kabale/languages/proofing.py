"""Slips in a plugin's messages, found by comparing them with kabale's own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from fluent.syntax import ast, visitor

from kabale.kernel.errors import listing, nearest, quote, suggestion
from kabale.languages.catalogue import Catalogue, own_catalogue
from kabale.languages.codes import ENGLISH, OWN_FOLDERS
from kabale.languages.speaker import FUNCTIONS

_OPEN = ("game-", "word-", "-")  # ids that a language may make up
_NOT_ASKED = {"", "english", "description"}  # by a message: the value, and a game's texts
_FORM = r"\n +\.([\w-]+) *="


class Uses(NamedTuple):
    arguments: set[str]
    functions: set[str]
    messages: set[str]


class _Reader(visitor.Visitor):
    def __init__(self, patterns: Iterable[ast.Pattern]) -> None:
        self.uses = Uses(set(), set(), set())
        self.visit(list(patterns))

    def generic_visit(self, node: ast.BaseNode) -> None:
        if isinstance(node, ast.VariableReference):
            self.uses.arguments.add(node.id.name)
        elif isinstance(node, ast.FunctionReference):
            self.uses.functions.add(node.id.name)
        elif isinstance(node, ast.MessageReference | ast.TermReference):
            self.uses.messages.add("-" * isinstance(node, ast.TermReference) + node.id.name)
        super().generic_visit(node)


def uses_of(catalogue: Catalogue, key: str) -> Uses:
    """What a message asks for, itself or through those that it refers to."""
    whole, waiting = Uses(set(), set(), set()), [key]
    for each in waiting:
        if each in catalogue:
            uses = _Reader(Catalogue.forms(catalogue, each).values()).uses  # not yet proofed
            waiting += sorted(uses.messages - whole.messages)
            for mine, found in zip(whole, uses, strict=True):
                mine.update(found)
    return whole


class ProofedCatalogue(Catalogue):
    """One to which plugins have added. A misspelt argument or function would drop words unseen."""

    def __init__(self, code: str, folders: tuple[str, ...]) -> None:
        super().__init__(code, folders)
        self._english, self._own = own_catalogue(ENGLISH), list(map(own_catalogue, OWN_FOLDERS))
        self._sound: set[str] = set()

    def forms(self, key: str) -> dict[str, ast.Pattern]:
        """Raises `PluginError` if the message would come out wrong."""
        if key not in self._sound:
            if self.is_added(key) and (cause := next(self._misspellings(key), None)):
                raise self.fault(key, cause)
            self._sound.add(key)
        return super().forms(key)

    def slips(self) -> Iterator[str]:
        """Those faults, and what only may be one, for every message that plugins added."""
        added = {key: uses_of(self, key) for key in self if self.is_added(key)}
        helpers = {other for uses in added.values() for other in uses.messages}
        for key, uses in added.items():
            causes = list(self._misspellings(key))
            if key not in self._english and key not in helpers and not key.startswith(_OPEN):
                causes.append(f"nothing uses {quote(key)}{suggestion(key, self._english)}")
            for form in sorted(Catalogue.forms(self, key).keys() - _NOT_ASKED - self.known_forms):
                near = nearest(form, self.known_forms)
                hint = f"; did you mean .{near}?" if near else ""
                causes.append(f"nothing asks {quote(key)} for the form .{form}{hint}")
            for other in sorted(each for each in uses.messages if each not in self):
                causes.append(f"{quote(key)} refers to {quote(other)}, which is missing")
            if key in self._english and not causes:
                needed = set.intersection(*self._arguments(key)) - uses.arguments
                causes += (f"{quote(key)} leaves out ${name}" for name in sorted(needed))
            yield from (str(self.fault(key, cause)) for cause in causes)

    def _arguments(self, key: str) -> list[set[str]]:
        return [uses_of(each, key).arguments for each in self._own]

    def _misspellings(self, key: str) -> Iterator[str]:
        uses = uses_of(self, key)
        # A spec's own words bring whatever forms their author gave them, as arguments.
        if key in self._english and not key.startswith("own-"):
            given = set[str]().union(*self._arguments(key))
            names = listing([f"${name}" for name in sorted(given)]) or "none"
            for name in sorted(uses.arguments - given - self._settings):
                yield f"{quote(key)} has no argument ${name}; it has {names}"
        for name in sorted(uses.functions):
            if name not in self._functions:
                near = nearest(name, self._functions)
                hint = f"; did you mean {near}?" if near else ""
                yield f"{name} is no function, and no message has the form .{name.lower()}{hint}"

    @cached_property
    def known_forms(self) -> set[str]:
        """The code may ask for any that one of kabale's own languages has."""
        usual = (each.names(_FORM) for each in self._own)
        return super().known_forms.union(*usual)

    @cached_property
    def _settings(self) -> set[str]:
        """What the language's own functions and terms set, such as `case`."""
        return self.names(r"[(,]\s*([\w-]+)\s*:")

    @cached_property
    def _functions(self) -> set[str]:
        forms = (each.names(_FORM) for each in (self, *self._own))
        usual = (name for each in self._own for name in each.names(r"\b([A-Z][A-Z-]*)\("))
        return {*FUNCTIONS, *usual, *(form.upper() for each in forms for form in each)}


@cache
def added_catalogue(code: str, folders: tuple[str, ...]) -> Catalogue:
    return ProofedCatalogue(code, folders)
