"""A cheaper `dataclass(frozen=True)`, for the many small classes that only kabale itself makes.

`dataclass` writes and compiles six methods for each frozen class, which for the instructions alone
would be a tenth of the time that a command takes to start. Here it writes `__init__`, and the rest
are shared. It is mypy that keeps the fields from being assigned.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[T]) -> type[T]:
    made: Any = kind
    made.__doc__ = made.__doc__ or made.__name__  # or `dataclass` works one out, slowly
    dataclass(made, eq=False, repr=False)
    key = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))

    def equals(self: object, other: object) -> Any:
        return key(self) == key(other) if type(self) is type(other) else NotImplemented

    made.__eq__, made.__hash__, made.__repr__ = equals, lambda self: hash(key(self)), _repr
    return kind


def _repr(self: Any) -> str:
    values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__name__}({values})"
