"""A call into a plugin: the only thing in the tables that is not plain data."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import field
from typing import Any, NamedTuple

from kabale.kernel.errors import KabaleError, KabaleWarning, PluginError, printable
from kabale.kernel.frozen import frozen


class WordError(PluginError):
    """A fault that already names the word that it belongs to."""


class Claim(NamedTuple):
    """What a plugin says that its function reads and writes. It may read whatever it writes."""

    piles_read: tuple[int, ...]  # their sizes and their face-up cards
    counters_read: tuple[int, ...]
    piles_written: tuple[int, ...]
    counters_written: tuple[int, ...]
    sees_move: bool


@frozen
class Plugged:
    """A plugin's function. It is known by its long name and its options, as JSON."""

    name: str
    options: str
    function: Callable[..., Any] = field(compare=False)
    text: str = field(default="", compare=False)
    claim: Claim | None = None

    def __call__(self, *arguments: object, passing: type[KabaleError] | tuple[()] = ()) -> Any:
        """Any error but one of the kind `passing` is the plugin's fault, and is put down to it."""
        try:
            return self.function(*arguments)
        except Exception as error:
            if isinstance(error, (WordError, KabaleWarning, passing)):
                raise
            cause = error if isinstance(error, KabaleError) else f"{type(error).__name__}: {error}"
            raise self.fault(f"failed{_place(error)}: {cause}") from error

    def answer(self, *arguments: object) -> bool:
        """A yes or a no. None is neither: it nearly always means a forgotten `return`."""
        result = self(*arguments)
        if result is None:
            raise self.fault("returned None, not True or False")
        return bool(result)

    def fault(self, what: str) -> WordError:
        return WordError(printable(f"the plugin word {self.name} {what}"))


def _place(error: Exception) -> str:
    """The line of the plugin's own function at which it went wrong."""
    inner = error.__traceback__ and error.__traceback__.tb_next
    return f" at {inner.tb_frame.f_code.co_filename}:{inner.tb_lineno}" if inner else ""
