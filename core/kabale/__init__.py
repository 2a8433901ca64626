"""kabale: a rules framework for solitaire.

Names are imported on first use, so that `import kabale.kernel` needs no other package.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kabale.game import Game
    from kabale.kernel import (
        IllegalMove,
        KabaleError,
        Move,
        PluginError,
        Position,
        PositionError,
        Rules,
        SpecError,
        daily_deal,
    )
    from kabale.plugins import Registry
    from kabale.spec import from_spec, load, loads, rulesets

__version__ = "1.0.0"

__all__ = [
    "Game",
    "IllegalMove",
    "KabaleError",
    "Move",
    "PluginError",
    "Position",
    "PositionError",
    "Registry",
    "Rules",
    "SpecError",
    "daily_deal",
    "from_spec",
    "load",
    "loads",
    "rulesets",
]

_HOMES = {"Game": "game", "Registry": "plugins"} | dict.fromkeys(
    ("from_spec", "load", "loads", "rulesets"), "spec"
)

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'kabale' has no attribute {name!r}")
        return getattr(import_module(f"kabale.{_HOMES.get(name, 'kernel')}"), name)

    def __dir__() -> list[str]:
        return list(__all__)
