"""Collects kabale's `*.scenarios.yaml` files as tests.

pytest loads this in every project, so the rest of kabale is imported only once such a file is
found. PYTEST_DONT_REWRITE
"""

from __future__ import annotations

from pathlib import Path

import pytest

_SUFFIXES = (".scenarios.yaml", ".scenarios.yml")

# A decorator is given no configuration, so it finds it here. One run may start inside another.
running: list[pytest.Config] = []


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("kabale_plugins", "kabale plugin files that the rules need", type="paths")


def pytest_configure(config: pytest.Config) -> None:
    running.append(config)
    config.add_cleanup(lambda: running.remove(config))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.lower().endswith(_SUFFIXES):
        return None
    from kabale.conformance.recognition import is_kabale_scenarios

    if not is_kabale_scenarios(file_path):
        return None
    from kabale.conformance.pytest_items import ScenarioFile

    return ScenarioFile.from_parent(parent, path=file_path)
