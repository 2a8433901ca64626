"""A scenario file, and each of its scenarios, as pytest sees them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from kabale.conformance.results import Check, CheckFailed
from kabale.conformance.suite import checks
from kabale.kernel.errors import KabaleError
from kabale.plugins.registry import Registry

_REGISTRY = pytest.StashKey[Registry]()


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            found = checks(self.path, registry=self._registry())
        except KabaleError as error:
            raise self.CollectError(str(error)) from None
        names: Counter[str] = Counter()
        for check in found:
            names[check.name] += 1
            name = check.name + (f" ({names[check.name]})" if names[check.name] > 1 else "")
            yield ScenarioItem.from_parent(self, name=name, check=check)

    def _registry(self) -> Registry:
        if _REGISTRY not in self.config.stash:
            self.config.stash[_REGISTRY] = Registry(self.config.getini("kabale_plugins"))
        return self.config.stash[_REGISTRY]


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
