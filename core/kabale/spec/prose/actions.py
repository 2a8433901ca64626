"""Named actions."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.messages import Message, say
from kabale.kernel.naming import action_name
from kabale.spec.compiler.actions import action_label
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.macros import action_of, macro_of
from kabale.spec.models.actions import ActionSpec
from kabale.spec.models.base import PluginUse
from kabale.spec.prose import piles
from kabale.spec.prose.choices import choice_text, of_chosen_cards
from kabale.spec.prose.conditions import condition, word_text
from kabale.spec.prose.definitions import spelt_out
from kabale.spec.prose.grammar import but_only, run_on
from kabale.spec.prose.piles import Here
from kabale.spec.prose.steps import by_labels


def action_section(
    context: Context, name: str, spec: ActionSpec, here: Here
) -> tuple[Message, Iterator[Message]]:
    """The heading and the paragraphs. A macro is put in its own words."""
    use = spec.use
    while (macro := spelt_out(context, "action", use)) and macro.action:
        use = macro.action.use
    while macro := macro_of(context, "action", spec.use):
        spec = action_of(spec, macro)
    label = action_name(action_label(name, spec))
    is_two = spec.choose is not None and spec.choose.size == 2
    texts = _action_text(context, label, spec, use, here)
    return label, (of_chosen_cards(text, is_two) for text in texts)


def _action_text(
    context: Context, label: Message, spec: ActionSpec, use: PluginUse | None, here: Here
) -> Iterator[Message]:
    pile = where = None
    if spec.piles is not None:
        where = say("on-pile", pile=(pile := piles.any_of(context, spec.piles, here)))
        here = piles.within(context, spec.piles, here)
        # Other piles are named in between, so `that pile` could be one that gives the cards.
        noun = piles.noun(context, here.pile) if spec.choose else piles.PILE
        here = here._replace(name=say("that", noun=noun))
    chosen = spec.choose and choice_text(context, spec.choose, pile, here)
    if text := word_text(context, "action", use, here):
        yield from [chosen] if chosen else []
        yield say("you-may-choose.to", action=label, where=where, order=text)
        return
    test = condition(context, spec.when, here) if spec.when else None
    when = say("only-when", condition=test) if test else say("at-any-time")
    if chosen:
        yield run_on(chosen, but_only([test and say("when-clause", condition=test)]))
    else:
        yield say("you-may-choose", action=label, where=where, when=when)
    first, *others = by_labels(context, spec.then, here)
    yield say("each-time", order=first) if first.key != "labelled" else first
    yield from others
