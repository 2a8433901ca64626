"""The order of a spec's mappings, as data that no JSON store can rearrange.

In a file, groups are numbered and counters are set in the order written. A database sorts keys,
so the resolved spec also lists them under `key_order`, by the path of each mapping:

    key_order: {piles: [tableau, stock], after_move/0/set: [streak, best]}
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from kabale.spec.located import as_key

KEY = "key_order"

# The keys whose value is a mapping with the author's own keys.
ORDERED = frozenset(
    "piles counters marks actions set add counter worth cards hidden wording words "
    "translations".split()
)

_Path = tuple[str, ...]


def with_key_order(spec: dict[str, Any]) -> dict[str, Any]:
    """The spec with the order that its keys have now."""
    rest = {key: value for key, value in spec.items() if key != KEY}
    defined = {"options", "defaults", *spec.get("define", ())}
    order = {
        "/".join(path): list(mapping)
        for path, mapping in mappings_in(rest)
        if len(mapping) > 1 and path and (path[-1] in ORDERED or _is_in_options(path, defined))
    }
    return rest | {KEY: order} if order else rest


def put_in_order(spec: dict[str, Any]) -> None:
    """Rearrange the mappings that `key_order` lists."""
    if not isinstance(order := spec.get(KEY), dict):
        return
    for path, mapping in list(mappings_in(spec)):
        if isinstance(names := order.get("/".join(path)), list):
            arrange(mapping, [as_key(str(name)) for name in names])


def arrange(mapping: dict[str, Any], order: Iterable[str]) -> None:
    """A key that is not listed keeps its place."""
    turns = {key: turn for turn, key in enumerate(order)}
    listed = iter(sorted((key for key in mapping if key in turns), key=turns.__getitem__))
    for key in [next(listed) if key in turns else key for key in mapping]:
        mapping[key] = mapping.pop(key)


def _is_in_options(path: _Path, defined: set[str]) -> bool:
    """Only a word itself knows whether the order within one of its options matters."""
    steps = path[2:-1] if path[0] == "define" else path[:-1]
    return any(":" in step or step in defined for step in steps)


def mappings_in(value: object, path: _Path = ()) -> Iterator[tuple[_Path, dict[str, Any]]]:
    if isinstance(value, dict):
        yield path, value
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(item, dict | list):
                yield from mappings_in(item, (*path, as_key(str(step))))
