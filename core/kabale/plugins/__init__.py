"""What a plugin is made of, and the registry that finds plugins."""

from kabale.plugins.hookspecs import hookimpl
from kabale.plugins.registry import Registry
from kabale.plugins.words import (
    ActionMacro,
    Adviser,
    AmountMacro,
    BoardFormat,
    Condition,
    ConditionMacro,
    Effect,
    Limit,
    Notation,
    Options,
    Relation,
    Shuffle,
    StepMacro,
    Word,
)

__all__ = [
    "ActionMacro",
    "Adviser",
    "AmountMacro",
    "BoardFormat",
    "Condition",
    "ConditionMacro",
    "Effect",
    "Limit",
    "Notation",
    "Options",
    "Registry",
    "Relation",
    "Shuffle",
    "StepMacro",
    "Word",
    "hookimpl",
]
