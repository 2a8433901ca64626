"""A registry as the rest of kabale sees it. This is no part of the public surface."""

from __future__ import annotations

from kabale.plugins.names import Claims
from kabale.plugins.registry import Entry, Registry
from kabale.plugins.words import Word


def word_claims(registry: Registry, kind: str) -> Claims[Word]:
    return registry._words[kind]


def ruleset_claims(registry: Registry) -> Claims[Entry]:
    return registry._rulesets


def alias_claims(registry: Registry) -> Claims[Entry]:
    """An empty set of further names for rule sets, which settles clashes as the registry does."""
    return Claims("rule set", registry._kin)
