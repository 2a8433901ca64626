"""A set of plugins, and all that they contribute."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

import pluggy

from kabale.kernel.errors import PluginError, printable, quote
from kabale.plugins import hookspecs
from kabale.plugins.data import DEFINITIONS, SPEC_SUFFIXES, DataPlugin, holds_definitions
from kabale.plugins.installed import OWN_PACKAGE, blames_half_imported, is_half_imported, offers
from kabale.plugins.languages import language_folder
from kabale.plugins.names import Claims, slug
from kabale.plugins.sources import PluginSource, code_of, import_file, name_of
from kabale.plugins.words import WORD_KINDS, Word, checked

T = TypeVar("T")

_being_asked: ContextVar[tuple[str, ...]] = ContextVar(
    "plugins whose hooks are running", default=()
)
_installed: Registry | None = None


class Entry(NamedTuple):
    """Where a named rule set is kept."""

    name: str
    plugin: str
    file: str
    is_own: bool = False  # it came with kabale


@dataclass(eq=False, repr=False)
class Shelf(Generic[T]):
    """The plugins' files of definitions, and what the spec reader has made of them, if it has."""

    files: list[Entry] = field(default_factory=list)
    contents: T | None = None


class Registry:
    """The plugins that specs may draw on. It does not change once it is made.

    `Registry()` holds the installed plugins. `plugins` adds others: modules, objects, paths of
    Python files, YAML files or folders, or a mapping of names to those. `installed` may be False,
    or the names of the installed plugins to keep. A broken installed plugin is left out and noted
    in `failures`; one that is passed in raises `PluginError`.
    """

    def __init__(
        self,
        plugins: Iterable[PluginSource] | Mapping[str, PluginSource] = (),
        *,
        installed: bool | Iterable[str] = True,
    ) -> None:
        self._kin: dict[str, list[str]] = {}  # each plugin, with those installed in one package
        self._rulesets: Claims[Entry] = Claims("rule set", self._kin)
        self._words: dict[str, Claims[Word]] = {
            kind: Claims(kind, self._kin) for kind in (*(each.kind for each in WORD_KINDS), "deck")
        }
        self._definitions: Shelf[Any] = Shelf()
        self._languages: list[str] = []
        self._failures: dict[str, str] = {}
        self._code: dict[str, list[bytes]] = {}  # of each plugin that is not kabale's own
        self._is_final = True  # false if an installed plugin was still loading
        if isinstance(installed, str):
            installed = [installed]
        if installed:
            self._add_installed(None if installed is True else set(map(slug, installed)))
        if isinstance(plugins, str) or not isinstance(plugins, Iterable):
            plugins = [plugins]
        named = (
            plugins.items() if isinstance(plugins, Mapping) else [(name_of(p), p) for p in plugins]
        )
        for name, source in named:
            try:
                is_file = isinstance(source, str | os.PathLike)
                self._add(slug(name), import_file(Path(source)) if is_file else source)
            except (Exception, SystemExit) as error:
                raise PluginError(_failure(name, error)) from error

    @property
    def plugins(self) -> list[str]:
        """The names of the plugins that loaded."""
        return sorted(self._kin)

    @property
    def failures(self) -> Mapping[str, str]:
        """What is wrong with each installed plugin, or package, that did not load, by name."""
        return MappingProxyType(self._failures)

    def rulesets(self) -> list[str]:
        """The names of the rule sets, sorted. A name that two plugins claim has its long forms."""
        return list(self._rulesets.shortest())

    def _add_installed(self, wanted: set[str] | None) -> None:
        found, self._failures = offers()
        packages: dict[str, str] = {}  # of each plugin that loaded
        for package, point in found:
            name = slug(point.name)
            if wanted is not None and name not in wanted:
                continue
            if name in packages:
                self._failures[point.name] = printable(
                    f"the plugin {quote(point.name)} of the package {quote(package)} is left out: "
                    f"the package {quote(packages[name])} has one of that name"
                )
            elif self._add_point(point, package == OWN_PACKAGE):
                packages[name] = package
        for name, package in packages.items():
            self._kin[name] = [other for other in packages if packages[other] == package]
            if package == OWN_PACKAGE:
                del self._code[name]

    def _add_point(self, point: EntryPoint, is_own: bool) -> bool:
        """A plugin may itself load a game, and so ask for a registry before it is ready for one."""
        name, is_early = slug(point.name), is_half_imported(point.module)
        try:
            if name in _being_asked.get():
                is_early = True
            else:
                self._add(name, point.load(), is_own)
        except (Exception, SystemExit) as error:
            is_early = is_early or blames_half_imported(error)
            if not is_early:
                self._failures[point.name] = _failure(point.name, error)
        self._is_final &= not is_early
        return name in self._kin

    def _add(self, name: str, plugin: object, is_own: bool = False) -> None:
        """Take in a plugin whole, or not at all."""
        if name in self._kin:
            raise PluginError("another plugin has the same name")
        # With a manager of its own, every answer and every fault is known to be this plugin's.
        manager = pluggy.PluginManager("kabale")
        manager.add_hookspecs(hookspecs)
        manager.register(plugin, name)
        manager.check_pending()
        if not manager.get_hookcallers(plugin):
            if data := DataPlugin(getattr(plugin, "__path__", ())):
                return self._add(name, data, is_own)
            raise PluginError("it has no function marked @hookimpl")
        with _asking(name):
            words = [checked(word) for word in _flat(manager.hook.kabale_words())]
            places = _flat(manager.hook.kabale_rulesets())
            languages = list(map(language_folder, _flat(manager.hook.kabale_languages())))
        entries = [e for place in places for e in _entries(name, os.path.abspath(place), is_own)]
        games = [entry for entry in entries if entry.name != DEFINITIONS]
        _refuse_repeats([(w.kind, slug(w.name)) for w in words] + [("", e.name) for e in games])
        self._definitions.files += sorted(e for e in entries if e.name == DEFINITIONS)
        self._languages += languages
        self._kin[name] = []
        self._code[name] = code_of(
            getattr(plugin, "kabale_words", None), *(w.function for w in words)
        )
        for word in words:
            self._words[word.kind].add(name, word.name, word)
        self._rulesets.add_all(name, {entry.name: entry for entry in games})
        return None


def installed_registry() -> Registry:
    """The registry used when none is given. Sharing it is safe, as it never changes."""
    global _installed
    registry = _installed or Registry()
    if registry._is_final:
        _installed = registry
    return registry


@contextmanager
def _asking(plugin: str) -> Iterator[None]:
    token = _being_asked.set((*_being_asked.get(), plugin))
    try:
        yield
    finally:
        _being_asked.reset(token)


def _flat(answers: list[Any]) -> list[Any]:
    alone = (str, os.PathLike, Word)
    return [
        each for answer in answers for each in ([answer] if isinstance(answer, alone) else answer)
    ]


def _entries(plugin: str, place: str, is_own: bool) -> Iterator[Entry]:
    if not os.path.exists(place):
        raise PluginError(f"there is no file or folder {place}")
    parent, name = os.path.split(place)
    for folder, _, files in os.walk(place) if os.path.isdir(place) else [(parent, [], [name])]:
        for file in files:
            if file.lower().endswith(SPEC_SUFFIXES) and not file.startswith("."):
                stem = file.rpartition(".")[0]
                if not stem.endswith(".scenarios"):
                    name = DEFINITIONS if "." in stem and holds_definitions(file) else slug(stem)
                    yield Entry(name, plugin, f"{folder}{os.sep}{file}", is_own)


def _refuse_repeats(names: list[tuple[str, str]]) -> None:
    for (kind, name), times in Counter(names).items():
        if times > 1:
            raise PluginError(f"it has the {kind or 'rule set'} {quote(name)} twice")


def _failure(name: str, error: BaseException) -> str:
    cause = str(error) if isinstance(error, PluginError) else f"{type(error).__name__}: {error}"
    return printable(f"the plugin {quote(name)} failed to load: {' '.join(cause.split())}")
