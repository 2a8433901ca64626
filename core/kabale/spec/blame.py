"""Finding the author's line that causes a fault in a spec that theirs extends."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from kabale.kernel.errors import Problem, quote
from kabale.spec.located import Entries, without

Path = tuple[str, ...]

_MOST_TRIED = 40
_HEADING = ("format", "name", "aliases", "description", "tags", "family", "extends", "wording")


def causes(
    root: Entries,
    inherited: Collection[Problem],
    faults_of: Callable[[Entries], Collection[Problem]],
) -> Iterator[Problem]:
    """A problem at each key of `root` without which one of the `inherited` faults is gone.

    The search narrows from `deck` to `deck.ranks`, and from `piles` to one key of one group.
    """
    heading = root.copy()
    for key in set(root) - {"format", "name", "extends"}:
        del heading[key]
    tries = iter(range(_MOST_TRIED))

    def cured_in(trial: Entries, faults: Collection[Problem]) -> list[Problem]:
        left = {(each.file, each.line, each.column) for each in faults_of(trial)}
        return [each for each in faults if (each.file, each.line, each.column) not in left]

    def culprits(path: Path, entries: Entries) -> Iterator[Problem]:
        for key in (key for key in entries if path or key not in _HEADING):
            if next(tries, None) is None:
                return
            if cured := cured_in(without(root, (*path, key)), caused):
                merges = path == ("piles",) or (not path and key in ("piles", "deck"))
                inner = entries[key] if merges and isinstance(entries[key], Entries) else Entries()
                yield from list(culprits((*path, key), inner)) or [blamed(entries, key, cured[0])]

    def blamed(entries: Entries, key: str, fault: Problem) -> Problem:
        clash = "this spec" if key == "extends" else quote(key)
        cause = f"{clash} does not suit an inherited rule; change it, or replace that rule"
        return entries.key_spot(key).problem(f"{cause}: {fault.cause}")

    # A fault that the other spec has by itself is its own.
    if caused := cured_in(heading, inherited):
        yield from list(culprits((), root)) or [blamed(root, "extends", caused[0])]
