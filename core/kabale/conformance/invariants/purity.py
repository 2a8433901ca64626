"""Catching a plugin function that gives two answers to one question."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from kabale.conformance.invariants.declarations import false_claim
from kabale.conformance.results import CheckFailed
from kabale.kernel.errors import SpecError, listing
from kabale.kernel.internal import adviser_of, board_for, spec_json, tables_of
from kabale.kernel.ir.operands import parts
from kabale.kernel.ir.plugged import Plugged, WordError
from kabale.kernel.rules import Rules, Table
from kabale.plugins.registry import Registry
from kabale.spec.loader import examine_data

_TABULATED = ("relation", "limit")
_ASKED_AGAIN = 2


class Impure(WordError):
    """A plugin function gave two answers to one question, or did more than it declares."""


def plugin_words(rules: Rules) -> list[str]:
    """The long names of the plugin words that decide how the rule set plays."""
    return sorted({*_tabulated(rules), *(call.name for call in _calls(rules))})


def tabulates_alike(rules: Rules, registry: Registry) -> list[str]:
    """Relations and limits are called only to make the tables, so make those again.

    Returns the words that could not be asked, as the rules came from another registry.
    """
    words = sorted(set(_tabulated(rules)))
    for _ in range(_ASKED_AGAIN if words else 0):
        try:
            again = examine_data(rules.to_dict(), registry=registry).rules
        except SpecError:
            return words
        if tables_of(again) != tables_of(rules):
            raise CheckFailed(f"{listing(words, 'or')} gave other answers when it was asked again")
    return []


def watched(rules: Rules, waiting: set[str] | None = None) -> Rules:
    """The same rules, but a word that contradicts itself in play raises `Impure`.

    The name of each word is put into `waiting`, and stays there until play calls it.
    """
    waiting = set() if waiting is None else waiting
    waiting.update(call.name for call in _calls(rules))
    watchers: dict[int, Any] = {
        id(call): replace(call, function=_watcher(call, waiting)) for call in _calls(rules)
    }
    if not watchers:
        return rules
    adviser = watchers.get(id(adviser_of(rules)))
    tables = copy.deepcopy(tables_of(rules), watchers | {id(rules.deck): rules.deck})
    return replace(rules, _tables=tables, _adviser=adviser)


def _tabulated(rules: Rules) -> list[str]:
    return re.findall(rf'"(?:{"|".join(_TABULATED)})": {{?"([^"]+:[^"]+)"', spec_json(rules))


def _calls(rules: Rules) -> Iterator[Plugged]:
    tables = tables_of(rules)
    inside = parts((tables.opening, tables.rules_of_play, tables.score))
    yield from (part for part in inside if isinstance(part, Plugged))
    yield from (call for call in (tables.shuffle, adviser_of(rules)) if call)


def _watcher(call: Plugged, waiting: set[str]) -> Callable[..., Any]:
    answers: dict[object, object] = {}

    def note(question: object, answer: object) -> None:
        if answers.setdefault(question, answer) != answer:
            raise Impure(f"the plugin word {call.name} gave two answers to one question")

    def watch(subject: Any, detail: Any) -> Any:
        waiting.discard(call.name)
        if cause := false_claim(call, subject, detail, len(answers)):
            raise Impure(f"the plugin word {call.name} {cause}")
        if not isinstance(subject, Table):
            asked = (tuple(subject) if isinstance(subject, list) else subject, detail)
            for _ in range(1 + _ASKED_AGAIN):
                note(asked, answer := call(copy.copy(subject), detail))
            return answer
        before = subject.position
        copies = [Table(before.rules, board_for(before)) for _ in range(_ASKED_AGAIN)]
        for each in *copies, subject:
            call(each, detail)
            note((before, detail), each.position)

    return watch
