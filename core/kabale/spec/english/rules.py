"""A whole rule set in English, under headings."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from kabale.kernel.naming import Names
from kabale.kernel.prose import Paragraph, Prose, Section
from kabale.kernel.rules import Rules
from kabale.spec.compiler.context import Context
from kabale.spec.english import piles
from kabale.spec.english.actions import action_section
from kabale.spec.english.amounts import counter_text
from kabale.spec.english.conditions import condition, quantity, win_text
from kabale.spec.english.deck import deck_text
from kabale.spec.english.endings import meeting
from kabale.spec.english.grammar import sentence
from kabale.spec.english.groups import group_section
from kabale.spec.english.knowledge import Knowledge
from kabale.spec.english.macros import macro_notes
from kabale.spec.english.opening import deal_text
from kabale.spec.english.piles import Here
from kabale.spec.english.steps import steps
from kabale.spec.english.stock import stock_text
from kabale.spec.english.terms import terms
from kabale.spec.located import as_word

_TERMS_AT = 3  # after the goal, the cards and the deal


def rules_text(context: Context, rules: Rules) -> Prose:
    """The sections that have something to say, each under a heading of its own."""
    known = Knowledge(context, rules)
    sections = [_worded(context, each) for each in _sections(context, known)]
    said = " ".join(each.text for section in sections for each in section.paragraphs).lower()
    sections.insert(_TERMS_AT, _section("How cards move", terms(known, _in_our_words(sections))))
    names, headings, found = Names([site.title for site in context.sites]), list[str](), []
    for section in sections:
        kept = (each for each in section.paragraphs if _is_needed(context, each, said))
        if paragraphs := tuple(_with_piles(context, names, section, each) for each in kept):
            headings.append(section.heading)
            again = f" ({headings.count(section.heading)})" * (section.heading in headings[:-1])
            found.append(section._replace(heading=section.heading + again, paragraphs=paragraphs))
    return tuple(found)


def _in_our_words(sections: list[Section]) -> str:
    """An author's "the next four" is not the generator's "the next pile", and needs no note."""
    texts = (each for section in sections for each in section.paragraphs)
    return " ".join(each.text for each in texts if not each.generated).lower()


def _sections(context: Context, known: Knowledge) -> Iterator[Section]:
    spec, here = context.spec, Here(singles=known.singles, hidden=frozenset(known.hidden))
    yield _section("Goal", _goal(context, known, here))
    yield _section("Cards", deck_text(context))
    yield _section("Deal", deal_text(context, known.tables, here))
    for group in context.groups.values():
        if group.piles:
            section = group_section(context, known, group, here)
            first = stock_text(context, known, group, here) if group.role == "stock" else ()
            yield section._replace(paragraphs=_paragraphs([*first, *section.paragraphs]))
    for name, action in spec.actions.items():
        yield _section(*action_section(context, name, action, here), key=f"actions.{name}")
    if spec.after_move is not None:
        order = steps(context, spec.after_move, here)
        heading = "After every move" + " or deal" * bool(known.tables.deals)
        yield _section(heading, [order], key="after_move")
    yield _section("Score", _score(context, here), key="score")
    yield _section("Terms", macro_notes(context))


def _section(heading: str, texts: Iterable[str | Paragraph], key: str = "") -> Section:
    return Section(heading, _paragraphs(texts, key))


def _paragraphs(texts: Iterable[str | Paragraph], key: str = "") -> tuple[Paragraph, ...]:
    made = (Paragraph(each, key) if isinstance(each, str) else each for each in texts)
    return tuple(each._replace(text=sentence(each.text)) for each in made)


def _worded(context: Context, section: Section) -> Section:
    """The author's sentence for a rule stands where the first of its paragraphs stood."""
    found, wording = list[Paragraph](), context.spec.wording
    for each in section.paragraphs:
        same = [other for other in section.paragraphs if other.key == each.key]
        if each.key not in wording:
            found.append(each)
        elif each is same[0]:
            spoken_of = tuple(at for other in same for at in other.piles)
            claims = tuple(claim for other in same for claim in other.claims)
            generated = tuple(other.text for other in same)
            found.append(Paragraph(str(wording[each.key]), each.key, spoken_of, claims, generated))
    return section._replace(paragraphs=tuple(found))


def _is_needed(context: Context, paragraph: Paragraph, said: str) -> bool:
    """A counter's start is left out if only the author's sentences stand for the rules on it."""
    kind, _, name = paragraph.key.partition(".")
    if kind != "counters" or name not in context.spec.counters or not context.spec.wording:
        return True
    return said.count(counter_text(context, name).lower()) > 1


def _with_piles(context: Context, names: Names, section: Section, said: Paragraph) -> Paragraph:
    """Within its own section, a bare noun means the piles that the paragraph is about."""
    own = set(said.piles or section.piles)
    found = set(own)
    for mentioned in names.mentioned(said.text):
        is_bare = mentioned == piles.kin(context, mentioned[0])
        if not (is_bare and own <= set(mentioned)) or not own or "another" in said.text:
            found.update(mentioned)
    for role in re.findall(r"\bthe (tableau|reserve)\b(?! pile| place)", said.text):
        found.update(context.with_role(role))
    return said._replace(piles=tuple(sorted(found)))


def _goal(context: Context, known: Knowledge, here: Here) -> Iterator[Paragraph]:
    yield Paragraph(f"you win when {win_text(context, here)}", "win")
    yield from meeting(context, known.completion)
    if context.spec.lose is not None:
        yield Paragraph(
            f"you lose at once when {condition(context, context.spec.lose, here)}", "lose"
        )


def _score(context: Context, here: Here) -> Iterator[str]:
    score = context.spec.score
    if score is None:
        return
    is_amount_alone = score.model_fields_set == {"amount"}
    if not (score.cards or score.hidden or score.amount != 0):
        yield f"the score starts at {score.start}"
    elif score.start:  # the deal itself may score, so play need not open at this
        yield f"the base score is {score.start}"
    for points, thing in (score.cards, "card"), (score.hidden, "face-down card"):
        for where, each in points.items():
            yield f"each {thing} in {piles.any_of(context, as_word(where), here)} {_worth(each)}"
    if score.amount != 0:
        verb = "is" if is_amount_alone else "includes"
        yield f"the score {verb} {quantity(context, score.amount, here)}"
    if score.redeal:
        yield f"each redeal {_worth(score.redeal)}"
    if score.win:
        yield f"a win {_worth(score.win)}"


def _worth(points: int) -> str:
    return f"{'costs' if points < 0 else 'scores'} {abs(points)} point{'s' * (abs(points) != 1)}"
