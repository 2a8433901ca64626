"""The mechanisms that a spec uses, read from its words, for searching the catalogue."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from kabale.plugins.registry import Registry
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.macros import MAX_NESTING, macro_of
from kabale.spec.compiler.vocabulary import find_word
from kabale.spec.definitions import Definition
from kabale.spec.located import as_key
from kabale.spec.models.actions import ActionSpec
from kabale.spec.models.base import PluginUse, many, name_and_options
from kabale.spec.models.conditions import AmountSpec, ConditionSpec
from kabale.spec.models.deferred import declared
from kabale.spec.models.definitions import BODIES
from kabale.spec.models.piles import SetSpec
from kabale.spec.models.ruleset import RuleSpec
from kabale.spec.models.steps import DoStep

# The key by which each model uses a definition, and the kind of word that it is.
_USES: dict[type, tuple[str, str]] = {
    ConditionSpec: ("test", "condition"),
    DoStep: ("do", "effect"),
    ActionSpec: ("use", "action"),
    AmountSpec: ("use", "amount"),
}


class _Uses:
    """Every value under each key, however deep in a spec or the definitions that it uses."""

    def __init__(self, spec: RuleSpec, registry: Registry) -> None:
        self.spec = spec
        self._registry = registry
        self._opened: set[tuple[str, int]] = set()
        self.groups = {name: group for name, group in spec.piles.items() if group}
        self.values: dict[str, list[Any]] = defaultdict(list)
        self._note("", spec)

    @cached_property
    def _context(self) -> Context:
        return Context(self.spec, self._registry)

    def _note(self, key: str, value: Any, depth: int = 0) -> None:
        if isinstance(value, list | dict):
            for item in value.values() if isinstance(value, dict) else value:
                self._note(key, item, depth)
            return
        self.values[key].append(value)
        if isinstance(value, BaseModel):
            for field in value.model_fields_set - {"define", "macros"}:
                self._note(field, getattr(value, field), depth)
            if declared(value) in _USES and depth < MAX_NESTING:
                self._note_meaning(key, value, depth + 1)

    def _note_meaning(self, key: str, user: BaseModel, depth: int) -> None:
        """What a definition stands for counts as if it were written where it is used."""
        field, kind = _USES[declared(user)]
        use = getattr(user, field)
        macro = use and self._is_defined(kind, use) and macro_of(self._context, kind, use)
        if macro and (key, id(macro)) not in self._opened:
            self._opened.add((key, id(macro)))
            self._note(key, getattr(macro, BODIES[kind]), depth)

    def _is_defined(self, kind: str, use: PluginUse) -> bool:
        """Listing games runs none of a plugin's Python words."""
        name = name_and_options(use)[0]
        if as_key(name) in self.spec.define:
            return True
        found = find_word(self._context, kind, name)
        return found is not None and isinstance(found[1], Definition)

    def has(self, *keys: str) -> bool:
        return any(value not in ("none", False) for key in keys for value in self.values[key])

    def role(self, role: str) -> list[Any]:
        return [g for name, g in self.groups.items() if (g.role or name) == role and g.count != 0]

    def reads_base(self) -> bool:
        words = (v for key in ("start", "empty", "rank", "cards") for v in self.values[key])
        return self.has("base") or any(str(word).startswith("base") for word in words)

    def foundation_orders(self) -> set[str]:
        piles = [p for group in self.role("foundations") for p in group.each or [group]]
        rules = [rule for pile in piles for rule in many(pile.build if pile.given("build") else "")]
        return {getattr(rule, "order", "up") for rule in rules}


MECHANISMS: dict[str, tuple[str, Callable[[_Uses], object]]] = {
    "actions": ("moves that have a name", lambda s: s.spec.actions),
    "choices": ("an action is made on chosen cards", lambda s: s.has("choose")),
    "any-group": ("any face-up cards move together", lambda s: "any" in s.values["unit"]),
    "base-rank": ("the deal picks the rank that foundations start from", _Uses.reads_base),
    "cells": ("free cells", lambda s: s.role("cells")),
    "counters": ("numbers beside the cards", lambda s: s.spec.counters),
    "covering": ("piles that cover others", lambda s: s.has("covered_by", "layers")),
    "deal-to-rows": (
        "the stock deals onto the tableau",
        lambda s: any(g.to not in ("waste", "none") or g.draw_steps for g in s.role("stock")),
    ),
    "forced-moves": (
        "the rules move cards after the player's move",
        lambda s: (
            s.has("after_move", "after_leave", "after_turn_up")
            or any(g.then for g in s.groups.values())
        ),
    ),
    "hidden-cards": (
        "face-down cards outside the stock",
        lambda s: any(
            set(many(g.face)) != {"up"} for g in s.groups.values() if g not in s.role("stock")
        ),
    ),
    "neighbours": ("a rule reads a card in another pile", lambda s: s.has("follows")),
    "other-win": ("a win other than every card home", lambda s: s.spec.win),
    "pairs": ("cards are removed in pairs", lambda s: s.has("pair")),
    "pulled-cards": (
        "cards are picked out before or during the deal",
        lambda s: s.has("divert", "sink") or any(g.start for g in s.groups.values()),
    ),
    "redeal": ("more than one pass", lambda s: any(g.passes != 1 for g in s.role("stock"))),
    "redeal-gather": ("a redeal rearranges the table", lambda s: s.has("redeal")),
    "redeal-shuffle": (
        "a redeal shuffles",
        lambda s: any(hasattr(step, "shuffle") for step in s.values["redeal"]),
    ),
    "refill": ("spaces are filled at once", lambda s: s.has("refill")),
    "reserve": ("a reserve", lambda s: s.role("reserve")),
    "score": ("a score", lambda s: s.spec.score),
    "sets": (
        "cards from several piles are played together",
        lambda s: any(isinstance(v, SetSpec) for v in s.values["set"]),
    ),
    "special-deck": (
        "other ranks or suits, or jokers",
        lambda s: s.spec.deck.given("ranks", "suits", "cards", "jokers", "without"),
    ),
    "steps": ("building by twos, threes and so on", lambda s: any(n > 1 for n in s.values["step"])),
    "stock": ("a stock to draw from", lambda s: any(g.to != "none" for g in s.role("stock"))),
    "supermove": ("free room limits the length of a run", lambda s: s.has("limit")),
    "swap": ("cards change places", lambda s: s.has("swap")),
    "two-way-foundations": (
        "foundations built up and others built down",
        lambda s: {"up", "down"} <= s.foundation_orders(),
    ),
    "up-or-down": ("building either way", lambda s: "either" in s.values["order"]),
    "whole-suit": (
        "a finished run goes home at once",
        lambda s: any(g.run for g in s.role("foundations")),
    ),
    "wrap": ("king and ace are neighbours", lambda s: s.has("wrap")),
}


def mechanisms_of(spec: RuleSpec, registry: Registry) -> tuple[str, ...]:
    uses = _Uses(spec, registry)
    return tuple(name for name, (_, is_used) in MECHANISMS.items() if is_used(uses))
