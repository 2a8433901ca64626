"""Where a key belongs, as the models say, for one that was written somewhere else."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from kabale.kernel.errors import MOST_EXPECTED, listing, quote
from kabale.spec.compiler.roles import ROLES
from kabale.spec.models.base import Model
from kabale.spec.models.piles import STOCK_KEYS, GroupSpec

_MOST_NAMED = 3


class _Named(NamedTuple):
    """A mapping whose keys the author chooses, such as `piles`."""

    holds: tuple[_Part, ...]


_Part = type[Model] | _Named


def place_of(key: str, root: type[BaseModel], path: Sequence[str], beside: Container[str]) -> str:
    """Such as `under 'build'`: the place for a key that is nearest to the path, or nothing.

    Of equal places, those `beside` the key, which the author has written, are named first.
    """
    if not issubclass(root, Model):
        return ""
    levels: list[list[_Part]] = [[root]]
    for step in path:
        levels.append([inner for part in levels[-1] for inner in _inside(part, step)])
    if below := _place_below(key, levels[-1], beside):
        return below
    for depth in reversed(range(len(path))):
        if any(_takes(part, key) for part in levels[depth]) and not _is_for_stock(
            key, levels[depth]
        ):
            return f"directly under {quote(path[depth - 1])}" if depth else "at the top level"
    # A short list of the keys that do belong here says more than a place that is far away.
    here = [part for part in levels[-1] if not isinstance(part, _Named)]
    if here and all(len(part.key_names()) <= MOST_EXPECTED for part in here):
        return ""
    # Failing those, the first place that is met on the way down from the top.
    parts: list[_Part] = [root]
    for _ in range(4):
        if below := _place_below(key, parts, ()):
            return below
        inner = [each for part in parts for _, each in _children(part)]
        named = [each for part in inner if isinstance(part, _Named) for each in part.holds]
        parts = list(dict.fromkeys(named + inner))
    return ""


def _place_below(key: str, parts: list[_Part], beside: Container[str]) -> str:
    children = [child for part in parts for child in _children(part)]
    for name, child in children:
        if isinstance(child, _Named) and GroupSpec in child.holds:
            if key in ROLES:
                return f"under {quote(name)}"
            if _takes(GroupSpec, key):
                return f"in {'the stock' if key in STOCK_KEYS else 'a group'}, under {quote(name)}"
    names = list(dict.fromkeys(name for name, child in children if name and _takes(child, key)))
    if not names:
        return ""
    names.sort(key=lambda name: name not in beside)
    shown = listing(map(quote, names[:_MOST_NAMED]), "or")
    return f"under a key such as {shown}" if names[_MOST_NAMED:] else f"under {shown}"


def _takes(part: _Part, key: str) -> bool:
    if isinstance(part, _Named):
        return GroupSpec in part.holds and key in ROLES
    return key in part.key_names()


def _is_for_stock(key: str, parts: list[_Part]) -> bool:
    return GroupSpec in parts and key in STOCK_KEYS


def _inside(part: _Part, key: str) -> Iterator[_Part]:
    return (child for name, child in _children(part) if name in ("", key))


@cache
def _children(part: _Part) -> list[tuple[str, _Part]]:
    """Each key that holds mappings, with each kind that it holds. An author's own key is ''."""
    if isinstance(part, _Named):
        return [("", each) for each in part.holds]
    hints = get_type_hints(part)
    return [
        (field.alias or name, child)
        for name, field in part.model_fields.items()
        for child in _parts_in(hints[name])
    ]


def _parts_in(annotation: Any) -> Iterator[_Part]:
    if get_origin(annotation) is dict:
        yield _Named(tuple(_parts_in(get_args(annotation)[1])))
    elif get_origin(annotation) is not None:
        for each in get_args(annotation):
            yield from _parts_in(each)
    elif isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
