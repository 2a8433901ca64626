"""Deals from the stock, and redeals."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.analysis.contents import Contents, left_in_pack
from kabale.kernel.messages import Message, listed, say, say_if
from kabale.kernel.naming import action_name
from kabale.kernel.prose import Paragraph
from kabale.spec.compiler.context import Context, Group
from kabale.spec.models.base import many
from kabale.spec.models.conditions import QUANTIFIERS
from kabale.spec.models.piles import GroupSpec
from kabale.spec.prose import piles
from kabale.spec.prose.conditions import ALWAYS, condition, quantity
from kabale.spec.prose.grammar import CARD, counted, joined, number, run_on
from kabale.spec.prose.knowledge import Knowledge
from kabale.spec.prose.piles import Here
from kabale.spec.prose.steps import steps


def stock_text(
    context: Context, known: Knowledge, group: Group, here: Here
) -> Iterator[Message | Paragraph]:
    spec, tables = group.spec, known.tables
    here = here._replace(pile=context.stock, name=piles.title(context, group.piles[0]))
    draws = any(not (deal.redeal or deal.label) for deal in tables.deals)
    if draws:
        texts = _draw(context, known, spec, here)
        yield from (Paragraph(text, f"{group.name}.draw") for text in texts)
    if tables.passes != 1:
        yield _redeal_when(context, known, spec, here, draws)
        yield Paragraph(_redeal(context, spec, here), f"{group.name}.redeal")
    elif draws:
        yield say(f"there-is-no-redeal{'.refilled' * (tables.pack in known.flow.forced_in)}")
    elif tables.deals:  # an action has the name `deal`
        yield say("to-deal-is-to-choose", action=action_name(tables.deals[0].label))
    else:
        yield say("you-never-deal-from-the-stock")


def _draw(context: Context, known: Contents, spec: GroupSpec, here: Here) -> Iterator[Message]:
    test = condition(context, spec.draw_when, here) if spec.draw_when else None
    if spec.draw_steps:
        when = say("only-when", condition=test) if test else say("at-any-time")
        yield say("while-the-stock-has-cards-you-may-deal", when=when)
        yield say("each-time", order=steps(context, spec.draw_steps, here))
        return
    first, *later = many(spec.draw)
    is_one, target = piles.is_one(context, spec.to), piles.each_of(context, spec.to, here)
    cards, is_fixed = counted(number(first), CARD), isinstance(first, int)
    meaning = say("letter-is", letter="N", amount=quantity(context, first, here))
    yield run_on(
        say("while-the-stock-has-cards-you-may-deal.to", cards=cards, piles=target),
        say_if(not is_fixed, "where-letters", meanings=meaning),
        say_if(test, "but-only", terms=say("when-clause", condition=test)),
    )
    if later:
        counts = (say("number-in-words", n=count) for count in later)
        yield say("in-the-later-passes-deal", numbers=listed(counts, "and-then"))
    if is_one and (not is_fixed or max([first, *later]) > 1):
        yield say("they-are-turned-one-by-one")
    elif not is_one and _may_run_short(known, spec):
        yield say("if-the-stock-runs-out")


def _may_run_short(known: Contents, spec: GroupSpec) -> bool:
    tables = known.tables
    left, stock = left_in_pack(tables), tables.piles[tables.pack]
    if left is None or tables.passes != 1 or tables.pack in known.drained:
        return True
    return bool(stock.lifts or stock.accepts or left % len(tables.deals[0].steps)) or spec.draw != 1


def _redeal_when(
    context: Context, known: Contents, spec: GroupSpec, here: Here, draws: bool
) -> Message:
    passes = known.tables.passes
    often = say("as-often-as-you-like") if passes is None else say("so-often", n=passes - 1)
    often = run_on(often, say_if(passes and draws, "making-passes-in-all", n=passes))
    if spec.redeal_when is not None:
        asked = condition(context, spec.redeal_when, here)
        is_implied = "stock" in many(spec.redeal_when.empty)
        is_implied &= not spec.redeal_when.given(*QUANTIFIERS)
        when = joined(
            [
                say_if(draws and not is_implied, "you-cannot-deal"),
                None if asked == ALWAYS.yes else asked,
            ]
        )
    else:
        when = say_if(draws or left_in_pack(known.tables) != 0, "the-stock-is-empty")
    if when and passes is None and spec.redeal_when is not None:
        return say("you-may-redeal.whenever", condition=when)  # which may be what counts them
    return say("you-may-redeal" if when else "you-may-redeal.anytime", condition=when, often=often)


def _redeal(context: Context, spec: GroupSpec, here: Here) -> Message:
    if spec.redeal is not None:
        return say("to-redeal", order=steps(context, spec.redeal, here))
    order = say_if(not piles.is_one(context, spec.to), "the-last-pile-first")
    return say("to-redeal.turn-over", piles=piles.all_of(context, spec.to, here), order=order)
