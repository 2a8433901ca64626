"""Every check as a pytest case, whichever folder pytest is started in."""

from __future__ import annotations

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from kabale.conformance.engines.adapter import Adapter
from kabale.conformance.engines.process import split_command
from kabale.conformance.one_check import Check
from kabale.conformance.subjects import Target
from kabale.conformance.suite import Options, StrPath, checks, naming_options
from kabale.kernel.errors import KabaleError, quote
from kabale.plugins.registry import Registry
from kabale.spec.lookup import is_path

if TYPE_CHECKING:
    import pytest


@naming_options
def parametrize_with_checks(
    *targets: Target, registry: Registry | None = None, **options: Unpack[Options]
) -> pytest.MarkDecorator:
    """Give a pytest test the argument `check`, once for each check of each target.

    A relative path is looked for in the working directory, beside the calling file, and in
    pytest's root directory. The default registry has the plugins of `kabale_plugins`.
    """
    import pytest

    from kabale.conformance.pytest_items import registry_of
    from kabale.conformance.pytest_plugin import running

    folders = [Path.cwd()]
    if caller := sys._getframe(2).f_globals.get("__file__"):  # past `naming_options`
        folders.append(Path(caller).absolute().parent)
    if running:
        folders.append(running[-1].rootpath)
        registry = registry or registry_of(running[-1])
    options = _with_files_located(options, folders)

    cases: list[Check] = []
    for target in targets:
        typed = place = ""
        if isinstance(target, os.PathLike) or (isinstance(target, str) and is_path(target)):
            typed = os.fspath(target)
            place = _located(typed, folders)
        found = checks(Path(place) if place else target, registry=registry, **options)
        cases += [replace(each, ruleset=_as_typed(each.ruleset, typed, place)) for each in found]
    return pytest.mark.parametrize("check", cases, ids=str)


def _with_files_located(given: Options, folders: list[Path]) -> Options:
    options, replay = given.copy(), given.get("replay", ())
    paths = [replay] if isinstance(replay, str | os.PathLike) else replay
    options["replay"] = [_located(path, folders) for path in paths]
    if known := given.get("known"):
        options["known"] = _located(known, folders)
    if (engine := given.get("engine")) is not None and not isinstance(engine, Adapter):
        words = split_command(engine)
        options["engine"] = [_located(w, folders) if _may_be_file(w) else w for w in words]
    return options


def _located(path: StrPath, folders: list[Path]) -> str:
    """The path from the folder that has such a file; as it was, if none has."""
    files = [folder / path for folder in folders if os.path.isfile(folder / path)]
    for other in files[1:]:
        if not other.samefile(files[0]):
            first, second = (quote(str(each), 400) for each in (files[0], other))
            cause = f"{quote(os.fspath(path), 200)} could be {first} or {second}"
            raise KabaleError(f"{cause}; give the whole path")
    return os.fspath(files[0] if files else path)


def _may_be_file(word: str) -> bool:
    """A bare word in a command is a program on the PATH or one of its options."""
    return any(mark in word for mark in "./\\")


def _as_typed(label: str, typed: str, place: str) -> str:
    """A rule set's label without the folder that was added, which would differ between machines."""
    if label == place:
        return typed
    return label.removeprefix(place.removesuffix(str(Path(typed))))
