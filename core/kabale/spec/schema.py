"""The JSON Schema of rule specs, for editors."""

from __future__ import annotations

from typing import Any

from kabale.plugins.internal import word_claims
from kabale.plugins.registry import Registry, installed_registry
from kabale.spec.compiler.roles import ROLES
from kabale.spec.models.ruleset import RuleSpec

Schema = dict[str, Any]


def json_schema(*, registry: Registry | None = None) -> Schema:
    """The schema of a spec in its tidy spelling, with the words of the registry's plugins."""
    registry = registry or installed_registry()
    schema = RuleSpec.model_json_schema(by_alias=True)
    definitions = schema["$defs"]
    for model in (schema, *definitions.values()):
        _as_written(model["properties"])
    piles = schema["properties"]["piles"]["anyOf"][0]
    piles["properties"] = dict.fromkeys(ROLES, piles["additionalProperties"])
    schema["properties"]["extends"]["examples"] = registry.rulesets()
    _fill_words(schema, registry, definitions)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema


def _as_written(properties: Schema) -> None:
    """Allow what the reader does: `color`, and `null` to remove an inherited key."""
    for name, each in properties.items():
        notes = {key: each.pop(key) for key in ("description", "default", "title") if key in each}
        forms = each.get("anyOf", [each])
        is_nullable = "default" in notes or name == "deck"
        if is_nullable and {"type": "null"} not in forms:
            forms = [*forms, {"type": "null"}]
        properties[name] = {"anyOf": forms, "description": notes.get("description", "")}
    if "colour" in properties:
        properties["color"] = properties["colour"]


def _fill_words(node: Any, registry: Registry, definitions: Schema) -> None:
    if isinstance(node, dict) and "x-plugin-word" in node:
        claims = word_claims(registry, node.pop("x-plugin-word"))
        forms: list[Schema] = []
        for name, word in (claims.shortest() | claims.longest()).items():
            forms.append({"const": name, "description": word.description})
            if word.options:
                prefix = name.replace(":", "-")
                options = word.options.model_json_schema(ref_template=f"#/$defs/{prefix}-{{model}}")
                inner = options.pop("$defs", {})
                definitions.update({f"{prefix}-{key}": each for key, each in inner.items()})
                forms.append(
                    {
                        "type": "object",
                        "description": word.description,
                        "properties": {name: options},
                        "required": [name],
                        "additionalProperties": False,
                    }
                )
        node["anyOf"] = forms or [False]
    elif isinstance(node, dict | list):
        for child in list(node.values() if isinstance(node, dict) else node):
            _fill_words(child, registry, definitions)
