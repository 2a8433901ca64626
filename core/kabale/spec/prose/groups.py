"""The section for one group of piles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from kabale.kernel.analysis.contents import Contents, left_in_pack
from kabale.kernel.messages import Message, own, rewritten, say, swapped, walk
from kabale.kernel.naming import suit_name
from kabale.kernel.prose import Paragraph, Section
from kabale.spec.compiler.card_words import suits_named
from kabale.spec.compiler.context import Context, Group
from kabale.spec.compiler.roles import ROLES
from kabale.spec.models.base import many, models_in
from kabale.spec.models.cards import CardRuleSpec, PatternSpec
from kabale.spec.models.piles import PileSpec
from kabale.spec.prose import cards, piles
from kabale.spec.prose.endings import endings
from kabale.spec.prose.giving import Giving
from kabale.spec.prose.grammar import alike, all_joined, in_sentences, run_on
from kabale.spec.prose.knowledge import Knowledge
from kabale.spec.prose.lines import GAP, Line, Topic
from kabale.spec.prose.piles import Here
from kabale.spec.prose.taking import Taking

_STEPWISE = ("up", "down", "either")
_SERIES, _MOST_SUITS = 4, 6
# The messages that have the form `again`.
_LISTABLE = ("takes-when-empty", "every-card-played-must-be", "is-complete-with")
_NOT_OF_PLAY = {"deal", "face", "start", "fan", "only", "label"}


def _heading(context: Context, known: Contents, group: Group) -> Message:
    """`Foundations`, or `Kings (foundations 5 to 8)` where the group's name is not enough."""
    is_idle = group.role == "stock" and all(deal.redeal for deal in known.tables.deals)
    if is_idle and known.tables.deals and left_in_pack(known.tables) == 0:
        return say("action-redeal")
    kind, names = piles.noun(context, group.piles[0]), piles.names(context, group.piles)
    is_mixed = piles.shared_noun(context, group.piles) != kind
    if group.piles == piles.kin(context, group.piles[0]):
        if kind != piles.COLUMN or group.name != "tableau":
            return say("heading-of-kind", noun=kind, n=len(group.piles))
    elif (group.name == group.role or group.spec.label) and not is_mixed:
        return say("heading-of-piles", piles=names)
    name = group.name.replace("_", " ")
    title = say(f"role-{name}") if name in ROLES else own("name", name)
    return say("heading-of-group", name=title, piles=names)


def group_section(context: Context, known: Knowledge, group: Group, here: Here) -> Section:
    """By topic, and within a topic what all the piles share before what only some do."""
    said: dict[Line, list[int]] = {}
    claims: dict[Line, tuple[object, ...]] = {}
    firsts: dict[Line, Line] = {}  # one pile's main rule may be a further rule of another's
    grounds: list[object] = [*known.claims(group.piles)]
    for who in alike((at, _likeness(context, known, group, at)) for at in group.piles).values():
        its = piles.within(context, who, here)
        giving, taking = Giving(context, known, who, its), Taking(context, known, who, its)
        lines = [*taking.lines(), *_only(context, group, who[0], its), *giving.lines()]
        grounds += giving.claims
        for found, inferred in {each._replace(claims=()): each.claims for each in lines}.items():
            gist = found._replace(topic=Topic.ALSO, text=rewritten(found.text, _without_example))
            line = firsts.setdefault(gist, found)
            said[line] = list(dict.fromkeys([*said.get(line, ()), *who]))
            claims[line] = claims.get(line, ()) + inferred
    texts = [
        (
            (line.topic, line.topic != Topic.ALSO and len(who) < len(group.piles)),
            Paragraph(text, line.key and f"{group.name}.{line.key}", tuple(who), claims[line]),
        )
        for line, who in said.items()
        for text in [line.about(context, sorted(who), here)]
    ]
    texts += [((Topic.BOUNDS, False), Paragraph(text)) for text in _suits(context, group)]
    ends = endings(context, known.completion, group, here)
    texts += [((Topic.CAPACITY, False), each) for each in ends]
    paragraphs = _wrapping_once(context, group, [p for _, p in sorted(texts, key=itemgetter(0))])
    paragraphs = tuple(_in_series(paragraphs))
    return Section(_heading(context, known, group), paragraphs, tuple(group.piles), tuple(grounds))


def _without_example(message: Message) -> Message | None:
    """Piles with one rule share a sentence, whichever examples play has found on each."""
    if message.key in ("such-as-on", "such-as-with"):
        return None
    parts = message.get("parts")
    return run_on(*parts) if message.key == "run-on" and isinstance(parts, tuple) else message


def _in_series(said: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """One sentence that comes for pile after pile is said once, and goes on as a list."""

    def sort(each: Paragraph) -> object:
        text = each.text
        return text.key, each.key, text.get("also"), text.get("only")

    for _, group in groupby(said, sort):
        same = list(group)
        if len(same) < _SERIES or same[0].text.key not in _LISTABLE:
            yield from same
            continue
        who = tuple(at for each in same for at in each.piles)
        claims = tuple(claim for each in same for claim in each.claims)
        yield Paragraph(in_sentences([each.text for each in same]), same[0].key, who, claims)


def _wrapping_once(context: Context, group: Group, said: list[Paragraph]) -> tuple[Paragraph, ...]:
    """Where several rules wrap, and no rule of the group does not, one sentence says so."""
    specs = [context.sites[at].spec for at in group.piles]
    written = [each for spec in {id(s): s for s in specs}.values() for each in models_in(spec)]
    rules = [each for each in written if isinstance(each, CardRuleSpec)]
    rules += [rule for at in group.piles for rule in many(context.sites[at].spec.build)]
    stops = any(getattr(rule, "order", "") in _STEPWISE and not rule.wrap for rule in rules)
    found = [
        (at, m) for at, each in enumerate(said) for m in walk(each.text) if m.key == "wrapping"
    ]
    if stops or len(found) < 2 or len({wrapping for _, wrapping in found}) > 1:
        return tuple(said)
    last, wrapping = found[-1]
    remark = say("aside", text=wrapping)
    said = [each._replace(text=swapped(each.text, remark, None)) for each in said]
    note = say("in-all-of-these-rules-the-ranks-wrap", way=wrapping.get("way"))
    return (*said[: last + 1], Paragraph(note, piles=tuple(group.piles)), *said[last + 1 :])


def _likeness(context: Context, known: Knowledge, group: Group, at: int) -> tuple[object, ...]:
    """Equal for piles that get the same sentences. Those made from one spec share its values."""
    spec = context.sites[at].spec
    names = () if group.spec.each is None else PileSpec.model_fields
    keys = tuple(id(getattr(spec, key)) for key in names if key not in _NOT_OF_PLAY)
    only = id(context.sites[at].giver_of("only"))
    return (
        keys,
        only,
        context.sites[at].noun,
        at in known.singles,
        at in known.discards,
        at in known.completion.rooted,
        at in known.completion.endings,
    )


def _only(context: Context, group: Group, at: int, here: Here) -> Iterator[Line]:
    only, spec = context.sites[at].giver_of("only").only, context.sites[at].spec
    if only != "any" and (group.spec.suits or not spec.build == spec.empty == "any"):
        here, form = piles.called(context, here, "the"), ".lead" * bool(spec.only_lead)
        if isinstance(only, PatternSpec) and only.not_ and len(only.model_fields_set) == 1:
            if cards.is_mark(context, only.not_) and not form:
                card = cards.pattern(context, only.not_, here)
                yield Line(Topic.BOUNDS, say("may-not-go-to", pile=GAP, card=card), "any")
                return
            card = all_joined(cards.ruled_out(context, only.not_, here), "or")
            yield Line(
                Topic.BOUNDS, say(f"no-card-played-may-be{form}", pile=GAP, quality=card), "any"
            )
        else:
            card = cards.quality(context, only, here)
            yield Line(
                Topic.BOUNDS, say(f"every-card-played-must-be{form}", pile=GAP, quality=card), "any"
            )


def _suits(context: Context, group: Group) -> Iterator[Message]:
    if not (words := group.spec.suits):
        return
    bound = alike(
        (at, suit_name(suit))
        for place, at in enumerate(group.piles)
        for suit in suits_named(context.deck, words[place % len(words)])
    )
    shares = [say("suit-on", suit=s, piles=piles.names(context, who)) for s, who in bound.items()]
    whole = all_joined(shares)
    in_order = zip(map(suit_name, context.deck.suits), ([at] for at in group.piles), strict=False)
    if len(shares) > _MOST_SUITS and list(bound.items()) == list(in_order):
        whole = say("and-so-on-through-the-suits", first=tuple(shares[:2]), last=shares[-1])
    yield say("each-keeps-to-one-suit", noun=piles.shared_noun(context, group.piles), shares=whole)
