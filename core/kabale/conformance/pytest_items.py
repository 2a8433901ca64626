"""A scenario file, and each of its scenarios, as pytest sees them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, count, filterfalse
from pathlib import Path
from typing import Any

import pytest

from kabale.conformance.one_check import Check
from kabale.conformance.results import CheckFailed
from kabale.conformance.suite import checks
from kabale.kernel.errors import KabaleError
from kabale.plugins.registry import Registry, installed_registry

_REGISTRY = pytest.StashKey[Registry]()


def registry_of(config: pytest.Config) -> Registry:
    """The installed plugins and those of `kabale_plugins`, loaded once for a run."""
    if _REGISTRY not in config.stash:
        files = config.getini("kabale_plugins")
        config.stash[_REGISTRY] = Registry(files) if files else installed_registry()
    return config.stash[_REGISTRY]


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            found = checks(self.path, registry=registry_of(self.config))
        except KabaleError as error:
            raise self.CollectError(str(error)) from None
        taken: set[str] = set()
        for check in found:
            stem = re.sub("::+", ":", check.name)  # pytest splits a test's address on "::"
            names = chain([stem], (f"{stem} ({number})" for number in count(2)))
            taken.add(name := next(filterfalse(taken.__contains__, names)))
            yield ScenarioItem.from_parent(self, name=name, check=check)


class ScenarioItem(pytest.Item):
    def __init__(self, *, check: Check, **others: Any) -> None:
        super().__init__(**others)
        self._check = check

    def runtest(self) -> None:
        self._check()

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, CheckFailed):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._check.line - 1, self.name
