"""The languages that a plugin brings. A folder of Fluent files is such a plugin by itself."""

from __future__ import annotations

import os
from pathlib import Path

from kabale.kernel.errors import PluginError, quote
from kabale.languages.codes import CODE, fluent_files
from kabale.plugins.hookspecs import hookimpl


class LanguagePlugin:
    """What `--plugin de` stands for, when `de` is a folder of Fluent files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @hookimpl
    def kabale_languages(self) -> list[Path]:
        return [self._folder]


def is_language(path: Path) -> bool:
    return not (path / "__init__.py").exists() and bool(fluent_files(path))


def language_folder(place: str | os.PathLike[str]) -> str:
    folder = os.path.abspath(place)
    if not os.path.isdir(folder):
        raise PluginError(f"there is no folder {folder}")
    if not CODE.fullmatch(name := os.path.basename(folder)):
        raise PluginError(
            f"a language's folder is named by its code, such as de, not {quote(name)}"
        )
    return folder
