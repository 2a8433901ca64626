"""Rows in which each card must follow the one to its left, as in Montana.

Such a game is written place by place, but a player thinks of the run that starts each row.
"""

from __future__ import annotations

from kabale.kernel.messages import Message, say
from kabale.spec.compiler.context import Context, Group
from kabale.spec.compiler.selection import named
from kabale.spec.models import steps as specs
from kabale.spec.models.base import Model, many
from kabale.spec.models.cards import FollowsSpec, PatternSpec
from kabale.spec.models.conditions import ConditionSpec
from kabale.spec.prose import cards
from kabale.spec.prose.card_rules import (
    card_rule,
)

_AT_LEFT_END = {"not": {"exists": "left"}}
_SETTLED = [{"size": 0}, {"in_place": True}]


def win_by_rows(context: Context, spec: ConditionSpec) -> Message | None:
    """Where a place is empty, the next has nothing to follow, so each row is one unbroken run."""
    if _written(spec) != {"every": spec.every, "any": _SETTLED}:
        return None
    run = _run_of(context, _rows(context, spec.every))
    return run and say("the-cards-of-each-row-form-a-run", run=run)


def gathering(context: Context, step: specs.StepSpec) -> Message | None:
    """It goes from left to right, so all that follows a card out of place is picked up too."""
    if not isinstance(step, specs.GatherStep):
        return None
    if _written(step) != {"gather": step.gather, "where": {"in_place": False}}:
        return None
    run = _run_of(context, _rows(context, step.gather))
    return run and say("gather-all-but-the-runs-of-the-rows", run=run)


def refilling(
    context: Context, before: list[specs.StepSpec], step: specs.StepSpec
) -> Message | None:
    """It goes from right to left, and so skips the first of any empty places side by side."""
    if not isinstance(step, specs.FillStep) or not isinstance(step.to, str):
        return None
    places = named(context, step.to) or []
    is_so = _written(step) == {"fill": 1, "to": step.to, "where": {"some": "left", "size": 0}}
    group = context.sites[places[0]].group if places else None
    if not is_so or group is None or places != group.piles[::-1] or not _rows(context, group.name):
        return None
    if (
        before[1:]
        and _written(before[-1]) == {"shuffle": "stock"}
        and gathering(context, before[-2])
    ):
        return say("deal-with-a-gap-after-each-run")
    return say("deal-with-a-gap-after-each-card")


def _rows(context: Context, word: object) -> Group | None:
    piles = named(context, word) if isinstance(word, str) else None
    group = context.sites[piles[0]].group if piles else None
    if group is None or group.piles != piles or group.spec.each or group.spec.capacity != 1:
        return None
    places = [(context.sites[at].y, context.sites[at].x) for at in group.piles]
    is_whole = all(x == 0 or (y, x - 1) in places for y, x in places)
    return group if is_whole and places == sorted(places) else None


def _run_of(context: Context, group: Group | None) -> Message | None:
    """`built up in the same suit from a two`."""
    if group is None or group.spec.given("only", "when", "suits"):
        return None
    empty, ways = group.spec.empty, many(group.spec.also)
    if (
        not isinstance(empty, PatternSpec)
        or empty.model_fields_set != {"follows"}
        or len(ways) != 1
    ):
        return None
    rule = empty.follows
    if not isinstance(rule, FollowsSpec) or (rule.pile, rule.at) != ("left", "top"):
        return None
    if ways[0].model_fields_set != {"empty", "when"} or _written(ways[0].when) != _AT_LEFT_END:
        return None
    first = cards.pattern(context, ways[0].empty)
    return say("built-from", rule=card_rule(context, rule), card=first)


def _written(value: object) -> object:
    """Just the keys that the author gave, as plain data."""
    if isinstance(value, Model):
        return {key.rstrip("_"): _written(getattr(value, key)) for key in value.model_fields_set}
    return list(map(_written, value)) if isinstance(value, list) else value
