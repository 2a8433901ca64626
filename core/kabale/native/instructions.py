"""The instructions that the solver understands. Anything else is left to the kernel."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from kabale.kernel.card_rules import Relation
from kabale.kernel.errors import listing
from kabale.kernel.ir import conditions, steps, tables
from kabale.kernel.ir.conditions import Count, Test
from kabale.kernel.ir.tables import Tables

# Before a new instruction or field is added here, `flatten` and `native` must carry it out, and
# `symmetry` must know the piles that it names and the cards that it tells apart.
_UNDERSTOOD: dict[type, str] = {
    conditions.Count: "tests least most",
    conditions.CardIn: "mask",
    conditions.CardAtBase: "masks",
    conditions.Follows: "relation piles place",
    conditions.Holds: "pile place test",
    conditions.Size: "piles least most hidden",
    conditions.Run: "pile relation",
    conditions.TopRun: "pile relation least most test",
    conditions.Worth: "piles values least most tops",
    conditions.Counter: "counter least most",
    conditions.CanPlay: "sources targets",
    steps.Transfer: "sources target count face cards from_bottom under",
    steps.Play: "source targets size cards otherwise",
    steps.Turn: "pile face_up count",
    steps.Shuffle: "pile",
    steps.CloseUp: "piles",
    steps.SetCounter: "counter value add",
    steps.SetBase: "pile",
    steps.If: "test then otherwise",
    steps.Repeat: "steps times",
    tables.Check: "test",
    tables.Limit: "table cells spaces units",
    tables.Lift: "least most run hidden whole keep targets when limit",
    tables.Accept: "sources least most empty build run when landing discard then",
    tables.PileRules: "name prefix role group capacity lifts accepts only covered_by turns_up "
    "after_leave",
    tables.Action: "name when steps redeal",
    Tables: "deck piles counters opening win stock passes actions after_move score shuffle",
    Relation: "rows",
}
_WORDS = {
    conditions.Place: "TOP BOTTOM ANYWHERE EVERYWHERE",
    steps.Face: "UP DOWN KEEP",
    tables.Whole: "NOTHING RUN PILE",
    tables.Landing: "PLACE PAIR SWAP",
}


def rule_fields(part: Any) -> list[str]:
    """The fields of an instruction that decide anything."""
    return [field.name for field in fields(part) if field.compare]


def parts(root: object) -> Iterator[Any]:
    """Every instruction, relation and rule in this one, or in a tuple of them."""
    waiting, seen = [root], set()
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += part if part and not isinstance(part[0], int) else ()
        elif is_dataclass(part) and id(part) not in seen:
            seen.add(id(part))
            yield part
            waiting += [getattr(part, name) for name in rule_fields(part)]


def rules_of_play(game: Tables) -> tuple[object, ...]:
    return game.piles, game.win, game.deals, game.after_move


def obstacle(game: Tables) -> str | None:
    """Why the solver can neither compile these tables nor reason about them, if so."""
    if game.python_words:
        return f"the rule set needs Python for {listing(game.python_words)}"
    for part in (game, *parts(rules_of_play(game))):
        kind = type(part)
        if kind not in _UNDERSTOOD:
            return f"the compiled search lacks the instruction {kind.__name__}"
        for field in (field for field in fields(part) if field.compare):
            value = getattr(part, field.name)
            is_known = field.name in _UNDERSTOOD[kind].split() or value == field.default
            if not is_known or (
                type(value) in _WORDS and value.name not in _WORDS[type(value)].split()
            ):
                return f"the compiled search lacks {kind.__name__}.{field.name}"
    return None


def goals(test: Test, answer: bool = True) -> Iterator[tuple[Test, bool]]:
    """The win, split into tests that must each give their answer."""
    if isinstance(test, Count):
        count = len(test.tests)
        is_all = test.least == count <= test.most
        is_none, is_any = test.least == test.most == 0, test.least == 1 and test.most >= count
        if (is_all or is_none) if answer else (is_any or (is_none and count == 1)):
            for each in test.tests:
                yield from goals(each, is_all if answer else is_none)
            return
    yield test, answer
