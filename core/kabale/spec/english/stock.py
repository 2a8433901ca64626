"""Deals from the stock, and redeals, in English."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.analysis.contents import Contents, left_in_pack
from kabale.kernel.errors import listing
from kabale.kernel.prose import Paragraph
from kabale.spec.compiler.context import Context, Group
from kabale.spec.english import piles
from kabale.spec.english.conditions import ALWAYS, condition
from kabale.spec.english.grammar import counted, joined, number, times
from kabale.spec.english.knowledge import Knowledge
from kabale.spec.english.piles import Here
from kabale.spec.english.steps import steps
from kabale.spec.models.base import many
from kabale.spec.models.piles import GroupSpec


def stock_text(
    context: Context, contents: Knowledge, group: Group, here: Here
) -> Iterator[str | Paragraph]:
    spec = group.spec
    here, passes = here._replace(pile=context.stock, name="the stock"), contents.tables.passes
    draws = any(not (deal.redeal or deal.label) for deal in contents.tables.deals)
    if draws:
        texts = _draw(context, contents, spec, here)
        yield from (Paragraph(text, f"{group.name}.draw") for text in texts)
    if passes != 1:
        when, how = _redeal(context, contents, spec, here, draws)
        yield from (when, Paragraph(how, f"{group.name}.redeal"))
    elif draws and contents.tables.pack in contents.flow.forced_in:
        yield "there is no redeal: cards go back to the stock only as another rule says"
    elif draws:
        yield "you go through the stock only once: there is no redeal"
    else:
        yield "you never deal from the stock yourself, and there is no redeal"


def _draw(context: Context, contents: Contents, spec: GroupSpec, here: Here) -> Iterator[str]:
    when = f"when {condition(context, spec.draw_when, here)}" if spec.draw_when else ""
    if spec.draw_steps:
        yield f"while the stock has cards, you may deal {f'only {when}' if when else 'at any time'}"
        yield f"each time, {steps(context, spec.draw_steps, here)}"
        return
    first, *later = many(spec.draw)
    is_one = piles.is_one(context, spec.to)
    target = piles.each_of(context, spec.to, here)
    what = f"{counted(first, 'card')} from the stock, face up, to {target}"
    yield f"while the stock has cards, you may deal {what}" + (when and f", but only {when}")
    if later:
        yield f"in the later passes, deal {listing(map(number, later), 'and then')} at a time"
    if is_one and max([first, *later]) > 1:
        yield "they are turned one by one, so the last lies on top; if fewer are left, deal those"
    elif not is_one and _may_run_short(context, contents, spec):
        yield "if the stock runs out during a deal, the later piles go without"


def _may_run_short(context: Context, contents: Contents, spec: GroupSpec) -> bool:
    tables = contents.tables
    left, stock = left_in_pack(tables), tables.piles[tables.pack]
    if left is None or tables.passes != 1 or tables.pack in contents.drained:
        return True
    return bool(stock.lifts or stock.accepts or left % len(tables.deals[0].steps)) or spec.draw != 1


def _redeal(
    context: Context, contents: Contents, spec: GroupSpec, here: Here, draws: bool
) -> Iterator[str]:
    """Two sentences: when, and how."""
    passes = contents.tables.passes
    often = "as often as you like" if passes is None else times(passes - 1)
    if passes and draws:
        often += f", making {number(passes)} passes in all"
    if spec.redeal_when is not None:
        asked = condition(context, spec.redeal_when, here)
        when = joined(["you cannot deal" * draws, "" if asked == ALWAYS.yes else asked])
    else:
        when = "the stock is empty" if draws or left_in_pack(contents.tables) != 0 else ""
    if when and passes is None and spec.redeal_when is not None:
        yield f"you may redeal whenever {when}"  # the condition may itself be what counts them
    elif when:
        yield f"when {when}, you may redeal {often}"
    else:
        yield f"you may redeal {often}, at any point in the game"
    if spec.redeal is not None:
        yield f"to redeal, {steps(context, spec.redeal, here)}"
    else:
        order = "" if piles.is_one(context, spec.to) else ", the last pile first"
        where = piles.all_of(context, spec.to, here)
        yield f"to redeal, turn {where} over, without shuffling, to make a new stock{order}"
