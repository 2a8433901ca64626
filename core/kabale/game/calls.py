"""Calls that come as JSON data: the changes of an edit, and the requests of the protocol."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from kabale.kernel.errors import KabaleError, quote, suggestion
from kabale.kernel.values import whole

Signature = tuple[str, str]  # the required fields and the optional ones, between spaces
Kinds = Mapping[str, tuple[type, ...]]  # the types that each field may have

_TYPE_NAMES = {
    str: "text",
    int: "a whole number",
    float: "a fraction",
    bool: "true or false",
    dict: "an object",
    list: "a list",
}
_CHANGES: dict[str, Signature] = {
    "move": ("source target", "size at to"),
    "turn": ("pile", "face_up size at"),
    "shuffle": ("pile", "seed"),
    "set_counter": ("name value", ""),
    "add": ("pile card", "to"),
    "remove": ("pile", "size at"),
    "peek": ("pile", "size at"),
}
_FIELDS: Kinds = {
    **dict.fromkeys(("source", "target", "pile", "name", "card"), (str,)),
    **dict.fromkeys(("size", "at", "to", "seed", "value"), (int,)),
    "face_up": (bool,),
}


def arguments_of(
    call: str, given: Mapping[str, Any], signature: Signature, kinds: Kinds
) -> dict[str, Any]:
    """The fields of a call, checked. One that is null counts as left out."""
    needed, optional = (names.split() for names in signature)
    for name, value in given.items():
        if name not in needed + optional:
            raise KabaleError(f"{call} takes no {quote(name)}{suggestion(name, needed + optional)}")
        if value is not None and type(value) not in kinds[name]:
            wanted = " or ".join(_TYPE_NAMES[kind] for kind in kinds[name])
            raise KabaleError(f"{quote(name)} must be {wanted}")
    if missing := [name for name in needed if given.get(name) is None]:
        raise KabaleError(f"{call} needs a {quote(missing[0])}")
    return {name: value for name, value in given.items() if value is not None}


def read_change(call: object, place: str) -> tuple[str, dict[str, Any]]:
    """The name of a method of `HostTable`, and its arguments."""
    if not isinstance(call, dict) or not isinstance(do := call.get("do"), str):
        raise KabaleError(f'{place} must be an object such as {{"do": "turn", "pile": "t1"}}')
    # A host with one record for all changes sends the fields of the others as null.
    given = {key: whole(value) for key, value in call.items() if key != "do" and value is not None}
    try:
        if do not in _CHANGES:
            raise KabaleError(f"there is no change {quote(do)}{suggestion(do, _CHANGES)}")
        return do, arguments_of(do, given, _CHANGES[do], _FIELDS)
    except KabaleError as error:
        raise KabaleError(f"{place}: {error}") from None
