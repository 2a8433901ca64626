"""A call into a plugin: the only thing in the tables that is not plain data."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from kabale.kernel.errors import KabaleError, PluginError, printable


@dataclass(frozen=True)
class Plugged:
    """A plugin's function. It is known by its long name and its options, as JSON."""

    name: str
    options: str
    function: Callable[..., Any] = field(compare=False)
    text: str = field(default="", compare=False)

    def __call__(self, *arguments: object) -> Any:
        try:
            return self.function(*arguments)
        except KabaleError:
            raise
        except Exception as error:
            cause = printable(f"{type(error).__name__}: {error}")
            raise PluginError(f"the plugin word {self.name} failed: {cause}") from error
