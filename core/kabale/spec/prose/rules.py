"""A whole rule set, under headings, in kabale's own words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from kabale.kernel.messages import Message, say, walk
from kabale.kernel.prose import Paragraph, Section
from kabale.kernel.rules import Rules
from kabale.spec.compiler.context import Context
from kabale.spec.located import as_word
from kabale.spec.prose import piles
from kabale.spec.prose.actions import action_section
from kabale.spec.prose.arranging import Draft
from kabale.spec.prose.conditions import condition, quantity, win_text
from kabale.spec.prose.deck import deck_text
from kabale.spec.prose.definitions import macro_notes
from kabale.spec.prose.endings import meeting
from kabale.spec.prose.grammar import such
from kabale.spec.prose.groups import group_section
from kabale.spec.prose.knowledge import Knowledge
from kabale.spec.prose.opening import deal_text
from kabale.spec.prose.parting import Parting
from kabale.spec.prose.piles import Here
from kabale.spec.prose.steps import by_labels
from kabale.spec.prose.stock import stock_text
from kabale.spec.prose.terms import Moves


def rules_draft(context: Context, rules: Rules) -> Draft:
    known, parting = Knowledge(context, rules), Parting()
    sections = [
        section._replace(
            paragraphs=tuple(
                _with_piles(context, section, part)
                for each in section.paragraphs
                for part in parting.paragraphs(each)
            )
        )
        for section in _sections(context, known)
    ]
    has_groups = not all("gives several cards" in each for each in known.impossible)
    return Draft(tuple(sections), Moves.of(known.tables, has_groups))


def _sections(context: Context, known: Knowledge) -> Iterator[Section]:
    spec, here = context.spec, Here(singles=known.singles, hidden=frozenset(known.hidden))
    yield _section(say("heading-goal"), _goal(context, known, here))
    yield _section(say("heading-cards"), deck_text(context))
    yield _section(say("heading-deal"), deal_text(context, known.tables, here))
    for group in context.groups.values():
        if group.piles:
            section = group_section(context, known, group, here)
            first = stock_text(context, known, group, here) if group.role == "stock" else ()
            yield section._replace(paragraphs=_paragraphs([*first, *section.paragraphs]))
    for name, action in spec.actions.items():
        yield _section(*action_section(context, name, action, here), key=f"actions.{name}")
    if spec.after_move is not None:
        heading = say(f"heading-after-every-move{'.or-deal' * bool(known.tables.deals)}")
        yield _section(heading, by_labels(context, spec.after_move, here), key="after_move")
    yield _section(say("heading-score"), _score(context, here), key="score")
    yield _section(say("heading-terms"), macro_notes(context, partial(quantity, context)))


def _section(heading: Message, texts: Iterable[Message | Paragraph], key: str = "") -> Section:
    return Section(heading, _paragraphs(texts, key))


def _paragraphs(texts: Iterable[Message | Paragraph], key: str = "") -> tuple[Paragraph, ...]:
    return tuple(Paragraph(each, key) if isinstance(each, Message) else each for each in texts)


def _with_piles(context: Context, section: Section, said: Paragraph) -> Paragraph:
    """Within its own section, a bare noun means the piles that the paragraph is about."""
    own = set(said.piles or section.piles)
    found = set(own)
    for name in (each for each in walk(said.text) if each.piles):
        is_other = say("other") in walk(name)
        is_bare = list(name.piles) == piles.kin(context, name.piles[0]) and not is_other
        if not (own and is_bare and own <= set(name.piles)):
            found.update(name.piles)
    return said._replace(piles=tuple(sorted(found)))


def _goal(context: Context, known: Knowledge, here: Here) -> Iterator[Paragraph]:
    yield Paragraph(say("you-win-when", condition=win_text(context, here)), "win")
    yield from meeting(context, known.completion)
    if context.spec.lose is not None:
        test = condition(context, context.spec.lose, here)
        yield Paragraph(say("you-lose-at-once-when", condition=test), "lose")


def _score(context: Context, here: Here) -> Iterator[Message]:
    score = context.spec.score
    if score is None:
        return
    if not (score.cards or score.hidden or score.amount != 0):
        yield say("the-score-starts-at", n=score.start)
    elif score.start:  # the deal itself may score, so play need not open at this
        yield say("the-base-score-is", n=score.start)
    for points, adjective in (score.cards, None), (score.hidden, say("face-down-adjective")):
        for where, each in points.items():
            card = say("each", noun=such(adjective, say("noun-card")))
            pile = piles.any_of(context, as_word(where), here)
            yield _worth(say("cards-in", cards=card, pile=pile), each)
    if score.amount != 0:
        key = "the-score-is" if score.model_fields_set == {"amount"} else "the-score-includes"
        yield say(key, amount=quantity(context, score.amount, here))
    if score.redeal:
        yield _worth(say("each-redeal"), score.redeal)
    if score.win:
        yield _worth(say("a-win"), score.win)


def _worth(thing: Message, points: int) -> Message:
    return say("costs-points" if points < 0 else "scores-points", thing=thing, n=abs(points))
