"""What a plugin is made of, and the registry that finds plugins."""

from kabale.plugins.hookspecs import hookimpl
from kabale.plugins.registry import Registry
from kabale.plugins.words import (
    Adviser,
    BoardFormat,
    Condition,
    Effect,
    Limit,
    Notation,
    Options,
    Relation,
    Shuffle,
    Word,
)

__all__ = [
    "Adviser",
    "BoardFormat",
    "Condition",
    "Effect",
    "Limit",
    "Notation",
    "Options",
    "Registry",
    "Relation",
    "Shuffle",
    "Word",
    "hookimpl",
]
