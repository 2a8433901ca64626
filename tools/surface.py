"""The public names, commands and routes, read from the code."""

from __future__ import annotations

import dataclasses
import inspect
import json
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import Any

import click
from pydantic import BaseModel
from starlette.routing import Route

from kabale import Registry
from kabale.adapters.jsonl import Engine
from kabale.cli import main
from kabale.plugins import hookspecs
from kabale.web.app import Site

MODULES = (
    *("kabale", "kabale.kernel", "kabale.game", "kabale.spec", "kabale.plugins"),
    *("kabale.conformance", "kabale.solver", "kabale.adapters.gym", "kabale.adapters.jsonl"),
    "kabale.export",
)
# kabale makes these; how it does is its own business.
_NOT_CONSTRUCTED = {"Position", "Rules", "Table", "Card", "Pile", "Problem"}
# Routes that only the page needs.
_OWN_ROUTES = {
    *("/api/pictures", "/api/templates", "/api/help", "/api/look", "/api/text"),
    *("/api/tables/{id}/playable", "/api/tables/{id}/gains"),
}
_HELLO = '{"op": "hello"}'
_INTRODUCTION = """\
# Public surface

kabale makes two promises.

1. **A program that follows a release's manual keeps working**: the names, commands and flags that
   the manual shows, every key of the [spec reference](reference.md) with its default, and the names
   of the [shipped games](catalogue.md). A later release breaks one only where its users gain, and
   `CHANGELOG.md` then says what to do. A corrected wrong result is no break.
2. **What you stored with a release opens, whole, in every later one**, as it is or through a tested
   migration.

Anything else may change: names that no guide shows, the wording of messages and rules, table
layouts, and which hint or solution is found. This page lists what there is today, and a test
compares it with the code, so that nothing is added or removed by accident.

## Stored formats

| what | version | described in |
| --- | --- | --- |
| rule specs | `format: 1` and `2` | [spec language](spec.md#formats) |
| positions, moves and deal numbers | unversioned, and fixed | [spec language](spec.md#notation) |
| scenario files, pins, traces, known disagreements | `format: 1` | [conformance](conformance.md) |
| saved games | `format: 1`, `2` and `3` | [embedding](embedding.md) |
| survey files | `format: 1` | [surveys](surveys.md) |
| what the browser keeps, and its backup | `format: 1` and `2` | [browser](web.md) |
| links that carry a game | unversioned, and fixed | [browser](web.md#links) |
| compiled rules, from `kabale export` | `format: 1` and `2` | [compiled format](format.md) |

`tests/formats/` keeps a sample of each version for good, and pins hold the deals of every game.

## JavaScript

`Game`, `Rules`, `Adviser`, `dailyDeal`, `verify`, `KabaleError` and `IllegalMove`, as the
`kabale.d.ts` of [an export](javascript.md) declares them.

## Python

`name=` is an optional argument. A class that is listed without arguments is one that kabale makes
for you. Members are listed where a class first appears."""


def python_names() -> dict[str, dict[str, list[str]]]:
    """For each module, each name as it is called, with its members if it is a class."""
    found: dict[str, dict[str, list[str]]] = {}
    seen: list[object] = []
    for name in MODULES:
        module, found[name] = import_module(name), {}
        for public in module.__all__:
            thing = getattr(module, public)
            is_new = all(thing is not each for each in seen)
            seen.append(thing)
            if inspect.isclass(thing) and is_new:
                found[name][public + _constructor(thing)] = list(_members(thing))
            else:
                found[name][public + (_call(thing) if inspect.isfunction(thing) else "")] = []
    return found


def hooks() -> list[str]:
    return [
        name + _call(each) for name, each in vars(hookspecs).items() if name.startswith("kabale_")
    ]


def flags() -> dict[str, list[str]]:
    context = click.Context(main)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    return {
        name: [
            flag
            for each in command.params
            if isinstance(each, click.Option)
            for flag in (*each.opts, *each.secondary_opts)
        ]
        for name, command in commands.items()
        if command
    }


def routes() -> list[str]:
    return [
        f"{min(route.methods or ['GET'])} {route.path}"
        for route in Site(Registry(installed=False)).app.routes
        if isinstance(route, Route) and route.path not in _OWN_ROUTES
    ]


def page() -> Iterator[str]:
    def quoted(items: Iterable[str]) -> str:
        return ", ".join(f"`{item}`" for item in items)

    yield from _INTRODUCTION.splitlines()
    for module, names in python_names().items():
        yield from ("", f"### `{module}`", "")
        yield from (
            f"- `{n}`{': ' * bool(members)}{quoted(members)}" for n, members in names.items()
        )
    yield from ("", "## Plugin hooks", "", f"{quoted(hooks())}, in the entry-point group `kabale`.")
    yield from ("", "## Commands and flags", "")
    yield from (f"- `{command}`: {quoted(options)}" for command, options in flags().items())
    yield from ("", "## Protocol operations", "", quoted(json.loads(Engine().reply(_HELLO))["ops"]))
    yield from ("", "## Routes", "", *(f"- `{route}`" for route in routes()))


def _call(function: Any) -> str:
    parameters = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else Ellipsis
        )
        for each in inspect.signature(function).parameters.values()
        if each.name not in ("self", "cls")
    ]
    return str(inspect.Signature(parameters)).replace("=Ellipsis", "=")


def _constructor(kind: type) -> str:
    is_result = kind.__module__.startswith(("kabale.solver", "kabale.conformance", "kabale.game.e"))
    is_result &= kind.__name__ != "Adapter"  # the one class of those that users make
    if issubclass(kind, BaseModel | Exception) or is_result or kind.__name__ in _NOT_CONSTRUCTED:
        return ""
    return _call(kind)


def _members(kind: type) -> Iterator[str]:
    if issubclass(kind, BaseModel):
        return
    own = [each for each in kind.__mro__ if each.__module__.startswith("kabale")]
    names = [f.name for f in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    names += [name for each in own for name in (*inspect.get_annotations(each), *vars(each))]
    for name in dict.fromkeys(names):
        if not name.startswith("_"):
            member = getattr(kind, name, None)
            yield name + (_call(member) if inspect.isroutine(member) and callable(member) else "")
