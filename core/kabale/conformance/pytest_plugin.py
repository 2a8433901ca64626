"""Collects `*.scenarios.yaml` files as tests.

pytest loads this in every project, so the rest of kabale is imported only once such a file is
found. PYTEST_DONT_REWRITE
"""

from __future__ import annotations

from pathlib import Path

import pytest

_SUFFIXES = (".scenarios.yaml", ".scenarios.yml")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("kabale_plugins", "kabale plugin files that scenarios need", type="paths")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.lower().endswith(_SUFFIXES):
        return None
    from kabale.conformance.pytest_items import ScenarioFile

    return ScenarioFile.from_parent(parent, path=file_path)
