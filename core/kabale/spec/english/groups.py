"""The section for one group of piles."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.analysis.contents import Contents, left_in_pack
from kabale.kernel.naming import plural
from kabale.spec.compiler.card_words import suits_named
from kabale.spec.compiler.context import Context, Group
from kabale.spec.english import cards, piles
from kabale.spec.english.examples import endings, sequence
from kabale.spec.english.giving import Giving
from kabale.spec.english.grammar import alike, capital, joined
from kabale.spec.english.lines import Line, Topic
from kabale.spec.english.piles import Here
from kabale.spec.english.taking import Taking
from kabale.spec.models.cards import PatternSpec
from kabale.spec.models.piles import PileSpec

_PLAY_KEYS = tuple(PileSpec.model_fields.keys() - {"deal", "face", "start", "fan", "only", "label"})


def heading(context: Context, contents: Contents, group: Group) -> str:
    """`Foundations`, or `Kings (foundations 5 to 8)` where the group's name is not enough."""
    is_idle = group.role == "stock" and all(deal.redeal for deal in contents.tables.deals)
    if is_idle and contents.tables.deals and left_in_pack(contents.tables) == 0:
        return "Redeal"
    title, kind = group.name.replace("_", " "), piles.noun(context, group.piles[0])
    names = piles.names(context, group.piles).removeprefix("the ")
    if group.piles == piles.kin(context, group.piles[0]):
        if kind != "column" or group.name != "tableau":
            return capital(plural(kind) if group.piles[1:] else kind)
    elif group.name == group.role or group.spec.label:
        return capital(names)
    return f"{capital(title)} ({names})"


def group_text(context: Context, contents: Contents, group: Group, here: Here) -> Iterator[str]:
    """By topic, and within a topic what all the piles share before what only some do."""
    said: dict[Line, list[int]] = {}
    for who in alike((at, _likeness(context, contents, group, at)) for at in group.piles).values():
        own = here._replace(pile=who[0], name="it")
        lines = [
            *Taking(context, contents, who, own).lines(),
            *_only(context, group, who[0], own),
            *Giving(context, contents, who, own).lines(),
        ]
        for line in dict.fromkeys(lines):
            said.setdefault(line, []).extend(who)
    runs = {
        at: run
        for at in group.piles
        if group.role == "foundations"
        and (run := sequence(context, context.sites[at], contents.tables.piles[at]))
    }
    texts = [
        (line.topic, line.topic != Topic.ALSO and len(who) < len(group.piles), text)
        for line, who in said.items()
        if not (line.topic is Topic.CAPACITY and runs.keys() >= set(who))
        for text in [line.about(context, sorted(who), here)]
    ]
    texts += [(Topic.BOUNDS, False, text) for text in _suits(context, group, here)]
    texts += [(Topic.CAPACITY, False, text) for text in endings(context, runs, here)]
    yield from (text for *_, text in sorted(texts, key=lambda each: each[:2]))


def _own_only(context: Context, group: Group, at: int) -> PileSpec:
    """The spec that gives a pile its `only`, apart from the suit that the group binds it to."""
    each = (group.spec.each or [])[context.sites[at].number :]
    return each[0] if each and each[0].given("only") else group.spec


def _likeness(context: Context, contents: Contents, group: Group, at: int) -> tuple[object, ...]:
    """Equal for piles that get the same sentences. Those made from one spec share its values."""
    spec = context.sites[at].spec
    keys = () if group.spec.each is None else tuple(id(getattr(spec, key)) for key in _PLAY_KEYS)
    only = id(_own_only(context, group, at))
    return (keys, only, context.sites[at].noun, at in contents.singles, at in contents.discards)


def _only(context: Context, group: Group, at: int, here: Here) -> Iterator[Line]:
    only, spec = _own_only(context, group, at).only, context.sites[at].spec
    if only != "any" and not spec.build == spec.empty == "any":
        here = here._replace(name=f"the {piles.short_noun(context, at)}")
        if isinstance(only, PatternSpec) and only.not_ and len(only.model_fields_set) == 1:
            card = joined(cards.ruled_out(context, only.not_, here), "or")
            yield Line(Topic.BOUNDS, "no card played to ", "any", f" may be {card}")
        else:
            card = cards.quality(context, only, here)
            yield Line(Topic.BOUNDS, "every card played to ", "any", f" must be {card}")


def _suits(context: Context, group: Group, here: Here) -> Iterator[str]:
    words = group.spec.suits
    if not words:
        return
    bound = alike(
        (at, suit.name)
        for place, at in enumerate(group.piles)
        for suit in suits_named(context.deck, words[place % len(words)])
    )
    kind = piles.noun(context, group.piles[0])
    shares = joined(f"{suit} on {piles.names(context, who)}" for suit, who in bound.items())
    yield f"each of these {plural(kind)} keeps to one suit: {shares}"
