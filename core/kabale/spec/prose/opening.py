"""The opening deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from kabale.kernel.analysis.contents import left_in_pack
from kabale.kernel.ir.operands import MAX_COUNTER, WIDEST_COUNTER
from kabale.kernel.ir.steps import SetBase
from kabale.kernel.ir.tables import Tables
from kabale.kernel.messages import Message, listed, say, say_if
from kabale.kernel.naming import value_name
from kabale.kernel.prose import Paragraph
from kabale.languages.measuring import size
from kabale.spec.compiler.context import Context, Group
from kabale.spec.compiler.counters import counter_rules, counter_title
from kabale.spec.compiler.roles import ROLES
from kabale.spec.models.base import many
from kabale.spec.models.steps import OneFace
from kabale.spec.prose import cards, piles
from kabale.spec.prose.claims import StockStartsWith
from kabale.spec.prose.grammar import (
    again,
    alike,
    all_joined,
    in_sentences,
    joined,
    new_sentence,
    run_on,
)
from kabale.spec.prose.orders import faces
from kabale.spec.prose.piles import Here
from kabale.spec.prose.plugin_words import plugin_text
from kabale.spec.prose.steps import steps

_MOST_SHARES = 4  # a deal with more different sizes than this is given as a list
_SHORT = 24  # words in a sentence that can take one more clause


def deal_text(context: Context, tables: Tables, here: Here) -> Iterator[Message | Paragraph]:
    spec, here = context.spec, here._replace(opening=True)
    starts = {
        at: site.spec.start
        for at, site in enumerate(context.sites)
        if site.spec.start is not None and site.spec.start != "none"
    }
    if any(isinstance(s, SetBase) and s.pile == tables.pack for s in tables.opening[:1]):
        first = next(iter(starts), 0)
        is_first = not spec.before_deal and starts.get(first) == "base"
        if is_first and context.sites[first].spec.only == "any":
            del starts[first]
            yield say("the-first-card-starts-a-pile", pile=piles.any_of(context, [first], here))
        else:
            yield say("the-first-card-gives-the-base-rank")
    if spec.before_deal is not None:
        order = steps(context, spec.before_deal, here)
        yield Paragraph(say("before-dealing", order=order), "before_deal")
    wanted = alike(
        (at, say("the-next-card") if card == "any" else cards.pattern(context, card, here))
        for at, card in starts.items()
    )
    if wanted:
        placed = [
            say("start-with", pile=piles.each_of(context, at, here), card=card)
            for card, at in wanted.items()
        ]
        is_short = size(tuple(placed)) < _SHORT
        taken = say("taken-from-the-pack" if is_short else "taken-from-the-pack.sentence")
        yield run_on(in_sentences(placed), taken if is_short else new_sentence(taken))
    groups = sorted(context.groups.values(), key=lambda group: list(ROLES).index(group.role))
    dealt = [text for group in groups for text in _dealt(context, group, here)]
    yield from dealt
    yield from (text for group in groups for text in _rows(context, group, here))
    if spec.after_deal is not None:
        order = steps(context, spec.after_deal, here)
        is_sequel = dealt or wanted or spec.before_deal
        yield Paragraph(say("then", order=order) if is_sequel else order, "after_deal")
    if context.stock is not None and (left := left_in_pack(tables)) != 0:
        form = ".unknown" if left is None else ".all" if left == len(context.deck) > 1 else ""
        lying = faces(context.sites[context.stock].spec.face)
        text = say(f"the-rest-form-the-stock{form}", n=left, faces=lying).naming([context.stock])
        if context.sites[context.stock].spec.label:
            name = say("the-stock-is-called", name=piles.title(context, context.stock))
            text = run_on(text, new_sentence(name))
        yield Paragraph(text, claims=() if left is None else (StockStartsWith(left),))
    yield from (_counter(context, name) for name in spec.counters)
    if shuffle := plugin_text(context, "shuffle", spec.shuffle):
        yield shuffle


def _counter(context: Context, name: str) -> Paragraph:
    rules = counter_rules(context, name)
    if names := [value_name(each) for each in rules.names]:
        title, every = counter_title(context, name), listed(names, "or")
        text = say("has-named-values", counter=title, values=every, first=names[0])
        return Paragraph(text, f"counters.{name}")
    ends = [
        say_if(rules.least > -WIDEST_COUNTER, "below-number", n=rules.least),
        say_if(rules.most < WIDEST_COUNTER, "above-number", n=rules.most),
    ]
    spec = context.spec.counters[name]
    is_usual = rules.least == 0 and rules.most in (MAX_COUNTER, WIDEST_COUNTER)
    is_stated = not isinstance(spec, int | list) and spec.given("min") and rules.most != MAX_COUNTER
    limits = None if is_usual and not is_stated else joined(ends, "or")
    never = say_if(limits, "and-never-goes", limits=limits)
    text = say("starts-at", counter=counter_title(context, name), n=rules.start, limits=never)
    return Paragraph(text, f"counters.{name}")


def _dealt(context: Context, group: Group, here: Here) -> Iterator[Message]:
    specs = {at: context.sites[at].spec for at in group.piles if context.sites[at].spec.deal}
    if not specs:
        return
    counts = {at: many(spec.deal)[0] for at, spec in specs.items()}
    written = {at: many(spec.face)[0] for at, spec in specs.items()}
    lying = alike((at, _face(written[at], count)) for at, count in counts.items())
    sequel: Message | None
    if len(lying) == 1 or len(set(written.values())) == 1:
        face = next(iter(lying)) if len(lying) == 1 else next(iter(written.values()))
        sequel = say("comma", text=faces(face, len(specs) > 1))
    elif len(lying) > 2 and "alternate" not in written.values():
        shown = {"up": len(context.deck), "down": 0, "top": 1}
        down = [
            max(0, counts[at] - int(shown.get(str(face), face))) for at, face in written.items()
        ]
        sequel = new_sentence(say("the-first-so-many-are-face-down", numbers=listed(down)))
    else:
        ways = [
            say("faces-in", faces=faces(face), piles=piles.names(context, who))
            for face, who in lying.items()
        ]
        if size(longest := max(ways, key=size)) > _SHORT:
            ways.remove(longest)
            ways.append(say("faces-in.the-others", faces=longest.get("faces")))
        sequel = new_sentence(say("they-lie", ways=listed(ways, "and-apart")))
    yield run_on(say("deal-shares", shares=_shares(context, counts, here)), sequel)


def _face(face: OneFace, count: int) -> OneFace:
    """The simplest word for how so many cards lie."""
    shown = face if isinstance(face, int) else 1 if face in ("top", "alternate") else 0
    return "up" if shown >= count else "down" if face == 0 else "top" if face == 1 else face


def _shares(context: Context, counts: dict[int, int], here: Here) -> Message:
    shares, sizes, who = alike(counts.items()), list(counts.values()), list(counts)
    if len(shares) <= _MOST_SHARES:
        first, *rest = (
            say("cards-to", n=count, piles=piles.each_of(context, at, here))
            for count, at in shares.items()
        )
        return all_joined([first, *map(again, rest)])
    if sizes != list(range(sizes[0], sizes[0] + len(sizes))) or who[-1] - who[0] >= len(who):
        return say("cards-to.respectively", n=listed(sizes), piles=piles.names(context, who))
    first, second, *_, last = (
        say("cards-to", n=count, piles=piles.title(context, at)) for at, count in counts.items()
    )
    return say("and-so-on-up-to", first=first, second=again(second), last=again(last))


def _rows(context: Context, group: Group, here: Here) -> Iterator[Message]:
    layers = Counter(context.sites[at].place.layer for at in group.piles)
    if len(layers) > 1:
        whole = piles.all_of(context, group.piles, here)
        yield say("lie-in-layers", piles=whole, n=len(layers), sizes=listed(list(layers.values())))
        for layer, shape in enumerate(group.spec.shapes, 1):
            rows = [row for row in shape if isinstance(row, int)]
            if rows[1:]:
                sizes = rows[0] if len(set(rows)) == 1 else listed(rows)
                more = say_if(
                    layers[layer] > sum(rows), "and-more-beside", n=layers[layer] - sum(rows)
                )
                yield say("layer-has-rows", layer=layer, n=len(rows), sizes=sizes, more=more)
        return
    heights = Counter(context.sites[at].y for at in group.piles)
    lengths = [heights[y] for y in sorted(heights)]
    if len(lengths) > 1 and all(y == int(y) for y in heights):
        places = [(context.sites[at].y, context.sites[at].x) for at in group.piles]
        yield say(
            "lie-in-rows",
            piles=piles.all_of(context, group.piles, here),
            n=len(lengths),
            sizes=lengths[0] if len(set(lengths)) == 1 else listed(lengths),
            order=say_if(places == sorted(places), "numbered-row-by-row"),
        )
