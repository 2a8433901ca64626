"""A plugin as the user gives it: its name, its module, and its code."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from kabale.kernel.errors import PluginError
from kabale.plugins.data import DEFINITIONS, DataPlugin
from kabale.plugins.languages import LanguagePlugin, is_language
from kabale.plugins.names import slug

PluginSource = Any  # a module or an object with hooks, or the path of a file or folder


def name_of(source: PluginSource) -> str:
    if isinstance(source, str | os.PathLike):
        path = Path(source).absolute()
        return path.parent.name if path.stem == "__init__" else path.stem.removesuffix(DEFINITIONS)
    return str(getattr(source, "__name__", type(source).__name__)).rpartition(".")[2]


def import_file(path: Path) -> object:
    if is_language(path):
        return LanguagePlugin(path)
    if not (path / "__init__.py").exists():
        if data := DataPlugin([path]):
            return data
        if path.is_dir():
            lacking = "no __init__.py, and no file whose name ends in .yaml or .ftl"
            raise PluginError(f"the folder {path} has {lacking}")
    name = f"kabale_plugin_{slug(name_of(path)).replace('-', '_')}"
    spec = spec_from_file_location(name, path / "__init__.py" if path.is_dir() else path)
    if spec is None or spec.loader is None:
        raise PluginError(f"{path} is not a Python file")
    module = module_from_spec(spec)
    sys.modules[name] = module  # dataclasses, pydantic and pickle all look a module up there
    spec.loader.exec_module(module)
    return module


def code_of(*functions: Any) -> list[bytes]:
    """The files that define them, read now, as an author may edit one while this process runs."""
    files = (each.__code__.co_filename for each in functions if hasattr(each, "__code__"))
    code = []
    for file in dict.fromkeys(files):
        with suppress(OSError):
            code.append(Path(file).read_bytes())
    return code
