"""Small changes to a spec. They come from the language's schema, so every word has them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kabale.conformance.mutation.spec_data import (
    LABELS,
    Forms,
    KeyPath,
    language,
    path_text,
    written_out,
)
from kabale.conformance.seeded.lines import one_line
from kabale.kernel.cards import ladders_of
from kabale.kernel.internal import kinds_of, tables_of
from kabale.kernel.rules import Rules
from kabale.spec.compiler.card_words import ranks_named, suits_named
from kabale.spec.compiler.places import NEIGHBOURS
from kabale.spec.located import as_word
from kabale.spec.models.definitions import BODIES

LEFT_OUT = "left out"

_OFFSET = re.compile(r"(base|self)([+-][0-9]{1,4})?")


class Change(NamedTuple):
    path: KeyPath
    now: str  # what stands there, or `LEFT_OUT`
    before: str  # such as `in place of 1` or `added`, or nothing
    whole: Any  # the value that results

    def inside(self, step: str | int, whole: Any) -> Change:
        return Change((step, *self.path), self.now, self.before, whole)


@dataclass(frozen=True)
class Mutation:
    """One change, and the spec that results. That need not be valid."""

    path: KeyPath
    now: str
    before: str
    spec: dict[str, Any]
    twin: KeyPath = ()  # another key that is changed in the same way

    @property
    def rule(self) -> str:
        """The rule as it now is, such as `stock.draw: 3`."""
        return f"{' and '.join(map(path_text, filter(None, (self.path, self.twin))))}: {self.now}"

    @property
    def text(self) -> str:
        return f"{self.rule} {self.before}".rstrip()


def mutations(rules: Rules, reach: int = 1) -> Iterator[Mutation]:
    """A number moves by up to `reach`."""
    changes = Mutator(rules, reach).changes(written_out(rules), Forms.of(language()))
    for path, now, before, spec in changes:
        if path[0] not in LABELS and path[-1] != "label" and not _is_only_said(path):
            yield Mutation(path, now, before, spec)


def _is_only_said(path: KeyPath) -> bool:
    """A definition's texts say nothing about play, and nor does its name alone."""
    return path[0] == "define" and (len(path) < 3 or path[2] not in ("defaults", *BODIES.values()))


def is_written(value: Any, path: KeyPath) -> bool:
    for step in path:
        steps = range(len(value)) if isinstance(value, list) else value
        if not isinstance(steps, dict | range) or step not in steps:
            return False
        value = value[step]
    return True


class Mutator:
    def __init__(self, rules: Rules, reach: int = 1) -> None:
        self._reach = reach
        self._phases = [each.names for each in tables_of(rules).counters]
        self._deck = rules.deck
        self._piles = [pile.name for pile in rules.piles]
        self._groups = {as_word(pile.group): pile.name for pile in reversed(rules.piles)}

    def changes(self, value: Any, forms: Forms) -> Iterator[Change]:
        for other in self._others(value, forms):
            yield Change((), one_line(other), f"in place of {one_line(value)}", other)
        if isinstance(value, dict):
            yield from self._in_mapping(value, forms)
        elif isinstance(value, list):
            yield from self._in_list(value, forms.items())

    def _in_mapping(self, value: dict[str, Any], forms: Forms) -> Iterator[Change]:
        for key, schema in forms.fields(value).items():
            inner, now = Forms.of(schema), value.get(key, schema.get("default"))
            if key in value:
                yield Change((key,), LEFT_OUT, "", {k: v for k, v in value.items() if k != key})
            if now is None:
                # These are two ways to write one rule, so the new one must stand alone.
                rest = {k: v for k, v in value.items() if (key, k) != ("take_back", "unit")}
                for word in inner.words:
                    yield Change((key,), one_line(word), "added", rest | {key: word})
            else:
                for change in self.changes(now, inner):
                    yield change.inside(key, value | {key: change.whole})

    def _in_list(self, items: list[Any], forms: Forms) -> Iterator[Change]:
        for at, item in enumerate(items):
            before, after = items[:at], items[at + 1 :]
            yield Change((at,), LEFT_OUT, "", before + after)
            if after and after[0] != item:
                swapped = [*before, after[0], item, *after[1:]]
                yield Change((at,), "swapped with the next", "", swapped)
            for change in self.changes(item, forms):
                yield change.inside(at, [*before, change.whole, *after])

    def _others(self, value: Any, forms: Forms) -> list[Any]:
        others = forms.words + ["any", "none"] * forms.takes_patterns
        if names := next((each for each in self._phases if value in each), None):
            others += names
        elif isinstance(value, bool):
            others.append(not value)
        elif isinstance(value, int | float) and not forms.takes_names:
            others += [value + by * way for by in range(1, self._reach + 1) for way in (-1, 1)]
        elif isinstance(value, str | int) and forms.takes_names:
            others += self._names_near(as_word(str(value)), forms.takes_patterns)
        elif isinstance(value, str) and not forms.schemas:  # a word's option, of any kind
            first = as_word(value).partition("..")[0]
            is_ours = first in self._piles or first in self._groups or self._cards_near(first)
            others += self._names_near(as_word(value), is_pattern=False) if is_ours else []
        elif isinstance(value, str) and forms.takes_numbers:
            others += range(1, self._reach + 2)
        return [each for each in dict.fromkeys(others) if as_word(str(each)) != as_word(str(value))]

    def _names_near(self, word: str, is_pattern: bool) -> list[str]:
        """Words that an author might have written by mistake for this one."""
        first, dots, last = word.partition("..")
        if dots:
            starts, ends = (self._names_near(end, is_pattern)[:2] for end in (first, last))
            shifted = [f"{each}..{last}" for each in starts] + [f"{first}..{each}" for each in ends]
            return [f"{last}..{first}", *shifted]
        if offset := _OFFSET.fullmatch(word):
            return [f"{offset[1]}{int(offset[2] or 0) + step:+}" for step in (-1, 1)]
        if word in self._piles and word not in self._groups:
            return _beside(self._piles, word)
        if cards := self._cards_near(word):
            return cards
        if is_pattern:
            return [self._deck.ranks[0].code, self._deck.ranks[-1].code]
        near = _beside(list(NEIGHBOURS), word) if word in NEIGHBOURS else list(self._groups)
        return [*near, self._groups.get(word, self._piles[0]), "all", "none"]

    def _cards_near(self, word: str) -> list[str]:
        deck = self._deck
        colours = list(dict.fromkeys(suit.colour for suit in deck.suits))
        if ranks := ranks_named(deck, word):
            ladder = next(each for each in ladders_of(deck) if ranks[0] in each)
            return _beside([rank.code for rank in ladder], ranks[0].code)
        if suits := suits_named(deck, word):
            return _beside([suit.code for suit in deck.suits], suits[0].code)
        if word in (marks := [mark.name for mark in deck.marks]):
            return _beside(marks, word)
        if word in kinds_of(deck):
            return _beside(
                [card.code for card in deck.cards], deck.cards[kinds_of(deck)[word]].code
            )
        return _beside(colours, word) if word in colours else []


def _beside(names: Sequence[str], name: str) -> list[str]:
    at = names.index(name)
    return [names[at - 1], names[(at + 1) % len(names)]]
