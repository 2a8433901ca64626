"""Where two rule sets differ: in their English, in their keys, and in play."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from kabale.conformance.comparison.search import Comparer, Disagreement
from kabale.conformance.mutation.spec_data import (
    LABELS,
    Forms,
    KeyPath,
    language,
    path_text,
    written_out,
)
from kabale.conformance.positions import table_text
from kabale.conformance.results import REPORT_FORMAT, counted
from kabale.conformance.seeded.lines import one_line
from kabale.conformance.subjects import Target, bare_subject, check_deals
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import tables_of
from kabale.kernel.rules import Rules
from kabale.plugins.registry import Registry
from kabale.spec.located import as_word

DEALS = 100
_TRIES = 8


@dataclass(frozen=True)
class Comparison:
    """What `diff` found. Only a disagreement in play makes two rule sets `differ`."""

    _rules: Rules
    _names: tuple[str, str]
    _sentences: tuple[list[str], list[str]]
    _keys: list[tuple[str, Any, Any]]
    _disagreement: Disagreement | None
    _searched: dict[str, int]
    _same_tables: bool

    @property
    def differ(self) -> bool:
        return self._disagreement is not None

    def to_dict(self) -> dict[str, Any]:
        """What `kabale diff --json` prints."""
        found = self._disagreement
        return {
            "format": REPORT_FORMAT,
            "differ": self.differ,
            "same_tables": self._same_tables,
            "words": dict(zip("ab", self._sentences, strict=True)),
            "keys": [{"key": key, "a": one, "b": other} for key, one, other in self._keys],
            "disagreement": found
            and {
                "deal" if isinstance(found.line.start, int) else "given": found.line.start,
                "play": list(map(str, found.line.moves)),
                "cause": found.cause,
                "scenario": found.scenario(found.cause),
            },
            "searched": self._searched,
        }

    def __str__(self) -> str:
        lines = []
        for name, sentences in zip(self._names, self._sentences, strict=True):
            lines += [f"Only in {name}:", *(f"  {each}" for each in sentences)] if sentences else []
        lines += ["Keys:"] if self._keys else []
        for key, *values in self._keys:
            one, other = ("not given" if value is None else one_line(value) for value in values)
            lines.append(f"  {key}: {one} -> {other}")
        return "\n".join([*lines, *[""] * bool(lines), *self._verdict()])

    def _verdict(self) -> Iterator[str]:
        if found := self._disagreement:
            yield f"They disagree in {found.line}:\n  {found.cause}"
            try:
                yield indent(table_text(found.line.end(self._rules)), "  ")
            except KabaleError:
                yield f"  There is no table, as {self._names[0]} cannot get there."
            yield f"As a scenario for {self._names[0]}:"
            yield indent(found.scenario(f"unlike {self._names[1]}"), "  ")
            return
        positions, deals, arranged = self._searched.values()
        yield (
            f"No difference in play was found in {counted(positions, 'position')}, from "
            f"{counted(deals, 'deal')} and {counted(arranged, 'arranged position')}."
        )
        if self._same_tables:
            yield "There is none to find: both compile to the same tables."
        else:
            yield "Their tables are not the same, so a longer search might find one."


def diff(
    a: Target, b: Target, *, deals: int = DEALS, registry: Registry | None = None
) -> Comparison:
    """Compare two rule sets over `deals` seeded games, and twice as many arranged positions."""
    check_deals(deals)
    first, second = bare_subject(a, registry), bare_subject(b, registry)
    names = (first.label, second.label)
    names = names if names[0] != names[1] else ("the first", "the second")
    one, other = first.rules, second.rules
    comparer = Comparer(one, deals, 2 * deals, names)
    found = comparer.disagreement(other, _TRIES)
    searched = {"positions": comparer.positions, "deals": deals, "arranged": 2 * deals}
    if tables_of(one) == tables_of(other) and not found:
        return Comparison(one, names, ([], []), [], None, searched, True)
    keys = _keys((), written_out(one), written_out(other), Forms.of(language()))
    sentences = _only_in(one, other), _only_in(other, one)
    return Comparison(one, names, sentences, list(keys), found, searched, False)


def _only_in(one: Rules, other: Rules) -> list[str]:
    """Examples come from play, so they may differ where the rule does not."""
    theirs = other.describe(generated=True)
    return [
        f"{heading}: {sentence}"
        for heading, sentences in one.describe(generated=True).items()
        for sentence in sentences
        if _rule(sentence) not in map(_rule, theirs.get(heading, ()))
    ]


def _rule(sentence: str) -> str:
    return re.sub(", such as [^,;.]*", "", sentence)


def _keys(
    path: KeyPath, one: dict[str, Any], other: dict[str, Any], forms: Forms
) -> Iterator[tuple[str, Any, Any]]:
    """The deck and the groups are compared key by key, and each rule as a whole."""
    for key, schema in forms.fields(one | other).items():
        ours, theirs = (each.get(key, schema.get("default")) for each in (one, other))
        inner = (*path, key)
        if inner[0] in LABELS or _folded(ours) == _folded(theirs):
            continue
        is_open = inner == ("deck",) or (inner[0] == "piles" and len(inner) <= 2)
        if is_open and ours is not None and theirs is not None:
            yield from _keys(inner, ours, theirs, Forms.of(schema))
        else:
            yield path_text(inner), ours, theirs


def _folded(value: Any) -> Any:
    """The value without what is mere spelling: `A`, `a` and `{rank: a}` are one pattern."""
    if isinstance(value, dict):
        folded = {key: _folded(each) for key, each in value.items()}
        return folded["rank"] if folded.keys() == {"rank"} else folded
    return list(map(_folded, value)) if isinstance(value, list) else as_word(str(value))
