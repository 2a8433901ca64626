"""The opening deal, in English."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from kabale.kernel.analysis.contents import left_in_pack
from kabale.kernel.errors import listing
from kabale.kernel.ir.operands import MAX_COUNTER, WIDEST_COUNTER
from kabale.kernel.ir.steps import SetBase
from kabale.kernel.ir.tables import Tables
from kabale.kernel.prose import Paragraph
from kabale.spec.compiler.context import Context, Group
from kabale.spec.compiler.counters import counter_rules
from kabale.spec.compiler.roles import ROLES
from kabale.spec.english import cards, piles
from kabale.spec.english.amounts import counter_text
from kabale.spec.english.claims import StockStartsWith
from kabale.spec.english.grammar import alike, counted, in_sentences, joined, number
from kabale.spec.english.piles import Here
from kabale.spec.english.steps import faces, steps
from kabale.spec.models.base import many
from kabale.spec.models.steps import OneFace

_MOST_SHARES = 4  # a deal with more different sizes than this is given as a list


def deal_text(context: Context, tables: Tables, here: Here) -> Iterator[str | Paragraph]:
    spec, here = context.spec, here._replace(opening=True)
    starts = {
        at: site.spec.start
        for at, site in enumerate(context.sites)
        if site.spec.start is not None and site.spec.start != "none"
    }
    if any(isinstance(s, SetBase) and s.pile == tables.pack for s in tables.opening[:1]):
        first = next(iter(starts), 0)
        if (
            not spec.before_deal
            and starts.get(first) == "base"
            and context.sites[first].spec.only == "any"
        ):
            del starts[first]
            where = piles.any_of(context, [first], here)
            yield f"the first card dealt starts {where}, and its rank is the base rank"
        else:
            yield "the rank of the first card of the shuffled pack is the base rank"
    if spec.before_deal is not None:
        yield Paragraph(f"before dealing, {steps(context, spec.before_deal, here)}", "before_deal")
    wanted = alike(
        (at, "the next card" if card == "any" else cards.pattern(context, card, here))
        for at, card in starts.items()
    )
    if wanted:
        placed = [f"{piles.each_of(context, at, here)} with {card}" for card, at in wanted.items()]
        text = in_sentences([(f"start {each}", each) for each in placed])
        is_short = ". " not in text and len(text.split()) < 24
        yield (
            text
            + (", taken" if is_short else ". These cards are taken")
            + " from the pack and laid face up"
        )
    groups = sorted(context.groups.values(), key=lambda group: list(ROLES).index(group.role))
    dealt = [text for group in groups for text in _dealt(context, group, here)]
    yield from dealt
    yield from (text for group in groups for text in _rows(context, group, here))
    if spec.after_deal is not None:
        is_sequel = dealt or wanted or spec.before_deal
        text = "then " * bool(is_sequel) + steps(context, spec.after_deal, here)
        yield Paragraph(text, "after_deal")
    if context.stock is not None and (left := left_in_pack(tables)) != 0:
        rest = (
            "the cards left over form" if left is None else f"the other {number(left)} cards form"
        )
        rest = "the last card forms" if left == 1 else rest
        rest = f"all {number(left)} cards form" if left and left == len(context.deck) else rest
        text = f"{rest} the stock, {faces(context.sites[context.stock].spec.face)}"
        yield Paragraph(text, claims=() if left is None else (StockStartsWith(left),))
    for name in spec.counters:
        rules = counter_rules(context, name)
        ends = [f"below {rules.least:,}" * (rules.least > -WIDEST_COUNTER)]
        ends += [f"above {rules.most:,}" * (rules.most < WIDEST_COUNTER)]
        limits = "" if (rules.least, rules.most) == (0, MAX_COUNTER) else joined(ends, "or")
        text = f"{counter_text(context, name)} starts at {rules.start:,}"
        yield Paragraph(text + (limits and f" and never goes {limits}"), f"counters.{name}")
    if tables.shuffle:
        yield tables.shuffle.text


def _dealt(context: Context, group: Group, here: Here) -> Iterator[str]:
    specs = {at: context.sites[at].spec for at in group.piles if context.sites[at].spec.deal}
    if not specs:
        return
    counts = {at: many(spec.deal)[0] for at, spec in specs.items()}
    written = {at: many(spec.face)[0] for at, spec in specs.items()}
    lying = alike((at, _face(written[at], count)) for at, count in counts.items())
    text = f"deal {_shares(context, counts, here)}"
    if len(lying) == 1 or len(set(written.values())) == 1:
        face = next(iter(lying)) if len(lying) == 1 else next(iter(written.values()))
        yield f"{text}, {faces(face, len(specs) > 1)}"
    elif len(lying) > 2 and "alternate" not in written.values():
        shown = {"up": len(context.deck), "down": 0, "top": 1}
        down = [
            max(0, counts[at] - int(shown.get(str(face), face))) for at, face in written.items()
        ]
        hidden = f"the first {listing(map(str, down))} respectively are face down"
        yield f"{text}. Of these, {hidden}, and the rest face up"
    else:
        ways = (f"{faces(face)} in {piles.names(context, who)}" for face, who in lying.items())
        yield f"{text}. They lie {', and '.join(ways)}"


def _face(face: OneFace, count: int) -> OneFace:
    """The simplest word for how so many cards lie."""
    shown = face if isinstance(face, int) else 1 if face in ("top", "alternate") else 0
    return "up" if shown >= count else "down" if face == 0 else "top" if face == 1 else face


def _shares(context: Context, counts: dict[int, int], here: Here) -> str:
    shares, sizes, who = alike(counts.items()), list(counts.values()), list(counts)
    if len(shares) > _MOST_SHARES:
        if sizes != list(range(sizes[0], sizes[0] + len(sizes))) or who[-1] - who[0] >= len(who):
            return f"{listing(map(str, sizes))} cards to {piles.names(context, who)} respectively"
        first, second, *_, last = (context.sites[at].title for at in who)
        start = f"{counted(sizes[0], 'card')} to {first}, {number(sizes[1])} to {second}"
        return f"{start} and so on, up to {number(sizes[-1])} to {last}"
    parts = [(count, piles.each_of(context, at, here)) for count, at in shares.items()]
    return joined(
        f"{number(count) if place else counted(count, 'card')} to {who}"
        for place, (count, who) in enumerate(parts)
    )


def _rows(context: Context, group: Group, here: Here) -> Iterator[str]:
    heights = Counter(context.sites[at].y for at in group.piles)
    lengths = [heights[y] for y in sorted(heights)]
    if len(lengths) > 1 and all(y == int(y) for y in heights):
        sizes = number(lengths[0]) if len(set(lengths)) == 1 else listing(map(str, lengths))
        rows = f"{counted(len(lengths), 'row')} of {sizes}"
        places = [(context.sites[at].y, context.sites[at].x) for at in group.piles]
        order = ", numbered row by row" * (places == sorted(places))
        yield f"{piles.all_of(context, group.piles, here)} lie in {rows}{order}"
