"""Widens a JSON Schema to the spellings that the reader takes, such as `Take Back: no`.

JSON Schema cannot ignore letter case, so each key and word also gets a pattern. Editors complete
from the tidy names, which stay as they are.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from kabale.kernel.errors import listing
from kabale.spec.models.base import FLAG_WORDS

Schema = dict[str, Any]

_ONE_SCHEMA = ("items", "additionalProperties", "if", "then", "else")
_MANY_SCHEMAS = ("$defs", "properties", "anyOf", "oneOf", "allOf")


def allow_spellings(schema: Schema) -> None:
    for pointer, node in list(_nodes(schema, "#")):
        if "properties" in node:
            node["patternProperties"] = {
                f"^(?!{key}$){_pattern(key)}$": {"$ref": f"{pointer}/properties/{key}"}
                for key in node["properties"]
            }
        if required := node.pop("required", None):
            node["allOf"] = [*node.get("allOf", ()), *map(_has_key, required)]
        words = node.get("enum", [node["const"]] if "const" in node else [])
        if node.get("type") == "boolean":
            _widen(node, other_spellings(FLAG_WORDS))
        elif words and all(isinstance(word, str) for word in words):
            _widen(node, other_spellings(words))
        elif node.get("type") == ["string", "integer"]:
            node["type"] = ["string", "number"]  # `name: 1.5` is text to the reader


def other_spellings(words: Iterable[str]) -> Schema:
    return {
        "type": "string",
        "pattern": f"^(?:{'|'.join(map(_pattern, words))})$",
        "patternErrorMessage": f"Expected {listing(words, 'or')}.",
    }


def _nodes(node: Any, pointer: str) -> Iterator[tuple[str, Schema]]:
    if not isinstance(node, dict):
        return
    yield pointer, node
    for keyword in _ONE_SCHEMA:
        yield from _nodes(node.get(keyword), f"{pointer}/{keyword}")
    for keyword in _MANY_SCHEMAS:
        inner = node.get(keyword, ())
        for key, child in inner.items() if isinstance(inner, dict) else enumerate(inner):
            yield from _nodes(child, f"{pointer}/{keyword}/{key}")


def _widen(node: Schema, other: Schema) -> None:
    tidy = {key: node.pop(key) for key in ("type", "enum", "const") if key in node}
    node["anyOf"] = [tidy, other]


def _has_key(key: str) -> Schema:
    lacks_it = {"propertyNames": {"not": {"pattern": f"^{_pattern(key)}$"}}}
    return {"anyOf": [{"required": [key]}, {"not": lacks_it}]}


def _pattern(word: str) -> str:
    def spelt(character: str) -> str:
        if character in "-_":
            return "[ _-]+"
        is_cased = len(character.upper()) == 1 and character.upper() != character
        return f"[{character}{character.upper()}]" if is_cased else re.escape(character)

    return "".join(map(spelt, word))
