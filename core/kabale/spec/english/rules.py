"""A whole rule set in English, under headings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain

from kabale.kernel.analysis.contents import Contents
from kabale.kernel.ir.tables import Landing, Tables
from kabale.spec.compiler.context import Context
from kabale.spec.english import piles
from kabale.spec.english.actions import action_section
from kabale.spec.english.conditions import BELONGS, condition, quantity
from kabale.spec.english.deck import deck_text
from kabale.spec.english.grammar import sentence
from kabale.spec.english.groups import group_text, heading
from kabale.spec.english.macros import macro_notes
from kabale.spec.english.opening import deal_text
from kabale.spec.english.piles import ANYWHERE, Here
from kabale.spec.english.steps import steps
from kabale.spec.english.stock import stock_text
from kabale.spec.located import as_word

Sections = tuple[tuple[str, tuple[str, ...]], ...]


def rules_text(context: Context, tables: Tables) -> Sections:
    contents = Contents(tables)
    here = Here(singles=contents.singles)
    sections: list[tuple[str, Iterable[str]]] = [
        ("Goal", _goal(context, here)),
        ("Cards", deck_text(context)),
        ("Deal", deal_text(context, tables, here)),
    ]
    for group in context.groups.values():
        if group.piles:
            text: Iterable[str] = group_text(context, contents, group, here)
            if group.role == "stock":
                text = chain(stock_text(context, contents, group.spec, here), text)
            sections.append((heading(context, contents, group), text))
    for name, action in context.spec.actions.items():
        sections.append(action_section(context, name, action, here))
    if context.spec.after_move is not None:
        sections.append(
            ("After every move or deal", [steps(context, context.spec.after_move, here)])
        )
    sections += [("Score", _score(context, here)), ("Terms", macro_notes(context))]
    written = [(title, tuple(map(sentence, text))) for title, text in sections]
    terms = tuple(
        map(sentence, _terms(context, contents, [text for _, texts in written for text in texts]))
    )
    written.insert(3, ("How cards move", terms))
    return tuple(section for section in written if section[1])


def _goal(context: Context, here: Here) -> Iterator[str]:
    yield f"you win when {win_text(context, here)}"
    if context.spec.lose is not None:
        yield f"you lose at once when {condition(context, context.spec.lose, here)}"


def win_text(context: Context, here: Here = ANYWHERE) -> str:
    if context.spec.win is not None:
        return condition(context, context.spec.win, here)
    homes = context.with_role("foundations") + context.with_role("aside")
    return f"every card is on {piles.any_of(context, homes, here)}"


def _terms(context: Context, contents: Contents, said: list[str]) -> Iterator[str]:
    """The words of the trade that the rest of the text uses."""
    accepts = [accept for pile in contents.tables.piles for accept in pile.accepts]
    actions = {accept.landing for accept in accepts if accept.build}
    yield "the top card of a pile is the one that has no other card on it"
    if Landing.PLACE in actions:
        yield (
            "to build is to play a card on a top card: building up goes to a higher rank and "
            "building down to a lower, by one rank unless the rule says otherwise"
        )
    if Landing.PAIR in actions:
        yield "to pair two cards, play one on the other, and both are removed"
    if Landing.SWAP in actions:
        yield "to exchange two cards, play one on the other, and they change places"
    if contents.has_groups:
        yield (
            "cards that move together keep their order, and only the first of them, "
            "on which the others lie, has to fit where they go"
        )
    elif not contents.tables.sets:
        yield "cards move one at a time"
    if any(BELONGS in text for text in said):
        yield "a card belongs where it lies if that place, were it empty, would take it"


def _score(context: Context, here: Here) -> Iterator[str]:
    score = context.spec.score
    if score is None:
        return
    yield f"the score starts at {score.start}"
    for points, thing in (score.cards, "card"), (score.hidden, "face-down card"):
        for where, each in points.items():
            yield f"each {thing} in {piles.any_of(context, as_word(where), here)} {_worth(each)}"
    if score.amount != 0:
        yield f"add to it {quantity(context, score.amount, here)}"
    if score.redeal:
        yield f"each redeal {_worth(score.redeal)}"
    if score.win:
        yield f"a win {_worth(score.win)}"


def _worth(points: int) -> str:
    return f"{'costs' if points < 0 else 'scores'} {abs(points)} point{'s' * (abs(points) != 1)}"
