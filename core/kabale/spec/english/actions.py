"""Named actions in English."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.spec.compiler.context import Context
from kabale.spec.compiler.macros import action_of, macro_of
from kabale.spec.english import piles
from kabale.spec.english.conditions import condition
from kabale.spec.english.grammar import capital
from kabale.spec.english.macros import word_text
from kabale.spec.english.piles import Here
from kabale.spec.english.steps import steps
from kabale.spec.models.base import PluginUse
from kabale.spec.models.ruleset import ActionSpec


def action_label(name: str, spec: ActionSpec) -> str:
    return str(spec.label or capital(name.replace("_", " ")))


def action_section(
    context: Context, name: str, spec: ActionSpec, here: Here
) -> tuple[str, Iterator[str]]:
    """The heading and the paragraphs. A macro is put in its own words."""
    use = spec.use
    while macro := macro_of(context, "action", spec.use):
        spec = action_of(spec, macro)
    return action_label(name, spec), _action_text(context, name, spec, use, here)


def _action_text(
    context: Context, name: str, spec: ActionSpec, use: PluginUse | None, here: Here
) -> Iterator[str]:
    where = ""
    if spec.piles is not None:
        where = f" on {piles.any_of(context, spec.piles, here)}"
        here = piles.within(context, spec.piles, here, "that pile")
    if text := word_text(context, "action", use, here):
        yield f"you may choose {action_label(name, spec)}{where} to {text}"
        return
    when = f"only when {condition(context, spec.when, here)}" if spec.when else "at any time"
    yield f"you may choose {action_label(name, spec)}{where} {when}"
    yield f"each time, {steps(context, spec.then, here)}"
