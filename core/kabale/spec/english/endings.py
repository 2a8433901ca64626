"""Where the foundations end, as far as that is proved."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from kabale.kernel.analysis.completion import Completion
from kabale.kernel.cards import Rank
from kabale.kernel.prose import Paragraph
from kabale.spec.compiler.context import Context, Group
from kabale.spec.english import piles
from kabale.spec.english.claims import Ends, FallShort
from kabale.spec.english.deck import rank_names
from kabale.spec.english.grammar import alike, article, counted, in_sentences
from kabale.spec.english.lines import Line, Topic
from kabale.spec.english.piles import Here
from kabale.spec.models.base import many

_MOST_SEQUENCES = 4  # more than this are given by their last cards alone


def endings(context: Context, known: Completion, group: Group, here: Here) -> Iterator[Paragraph]:
    """What the foundations of a group hold when they are complete."""
    ends = {at: known.endings[at] for at in group.piles if at in known.endings}
    ends = {at: ending for at, ending in ends.items() if ending.length > 1}
    kinds = alike(ends.items())

    def claims(who: list[int]) -> tuple[Ends, ...]:
        return tuple(Ends(at, *ends[at]) for at in who)

    if len(kinds) > _MOST_SEQUENCES and all(_is_by_ones(context, each.ranks) for each in kinds):
        lasts = alike((at, ending.ranks[-1]) for at, ending in ends.items()).items()
        parts = [(piles.each_of(context, who, here), article(last.name)) for last, who in lasts]
        text = in_sentences([(f"{who} ends on {last}", f"{who} on {last}") for who, last in parts])
        yield Paragraph(f"when complete, {text}", claims=claims(list(ends)))
        return
    for (length, ranks), who in kinds.items():
        if ranks:
            line = Line(Topic.CAPACITY, "when complete, ", "each", f" runs {_run(context, ranks)}")
        else:
            line = Line(Topic.CAPACITY, "", "each", f" is complete with {counted(length, 'card')}")
        yield Paragraph(line.about(context, who, here), piles=tuple(who), claims=claims(who))


def meeting(context: Context, known: Completion) -> Iterator[Paragraph]:
    """Foundations that go up and others that go down, with too few cards for both."""
    rules = [rule for at in known.spare for rule in many(context.sites[at].spec.build)]
    ways = {(getattr(rule, "order", ""), getattr(rule, "wrap", False)) for rule in rules}
    if ways == {("up", False), ("down", False)} and not known.endings:
        text = (
            "the foundations that go up and those that go down share the same cards, "
            "so they meet in the middle, at no fixed rank"
        )
        yield Paragraph(text, claims=(FallShort(tuple(known.spare), sum(known.spare.values())),))


def _is_by_ones(context: Context, run: tuple[Rank, ...]) -> bool:
    ranks = context.deck.ranks
    if len(run) < 2 or not set(run) <= set(ranks):
        return False
    places = [ranks.index(rank) for rank in run]
    gaps = {(after - before) % len(ranks) for before, after in pairwise(places)}
    return gaps in ({1}, {len(ranks) - 1})


def _run(context: Context, run: tuple[Rank, ...]) -> str:
    names = rank_names(run)
    if len(run) > 5 and _is_by_ones(context, run):
        rounds = f", with {len(run)} cards in all" * (len(run) > len(context.deck.ranks))
        return f"{', '.join(names[:3])} and so on{' round' * bool(rounds)} to {names[-1]}{rounds}"
    return ", ".join(names)
