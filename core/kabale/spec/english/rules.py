"""A whole rule set in English, under headings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from kabale.kernel.cards import RANKS, SUITS
from kabale.kernel.errors import listing
from kabale.kernel.steps import SetBase, walk
from kabale.kernel.tables import Tables
from kabale.spec.compiler.context import Context, Group
from kabale.spec.english import cards, piles, steps
from kabale.spec.english.conditions import condition
from kabale.spec.english.grammar import capital, counted, number, plural, sentence
from kabale.spec.english.play import pile_rules
from kabale.spec.located import as_word
from kabale.spec.models.base import many
from kabale.spec.models.piles import GroupSpec

Sections = tuple[tuple[str, tuple[str, ...]], ...]


def rules_text(context: Context, tables: Tables) -> Sections:
    sections: list[tuple[str, Iterable[str]]] = [
        ("Goal", [f"you win when {win_text(context)}"]),
        ("Cards", _deck(context)),
        ("Deal", _deal(context, tables)),
    ]
    for group in context.groups.values():
        if group.piles:
            sections.append((_heading(context, group), _group(context, group, tables)))
    if context.spec.after_move is not None:
        sections.append(("After every move", [steps.steps(context, context.spec.after_move)]))
    sections.append(("Score", _score(context)))
    written = ((heading, tuple(map(sentence, text))) for heading, text in sections)
    return tuple(section for section in written if section[1])


def win_text(context: Context) -> str:
    if context.spec.win is not None:
        return condition(context, context.spec.win)
    homes = "a foundation" if len(context.with_role("foundations")) > 1 else "the foundation"
    return f"every card is on {homes}" + (" or set aside" if context.with_role("aside") else "")


def _deck(context: Context) -> Iterator[str]:
    deck, spec = context.deck, context.spec.deck
    yield f"the game uses {counted(deck.packs, 'pack')}, {len(deck)} cards in all"
    if deck.ranks != RANKS:
        yield f"the ranks, from low to high, are {listing(rank.name for rank in deck.ranks)}"
    if set(deck.suits) != set(SUITS):
        yield f"the suits are {listing(f'{suit.name} ({suit.colour})' for suit in deck.suits)}"
    if spec.without is not None:
        yield f"leave out every card that is {cards.pattern(context, spec.without)}"
    if deck.joker:
        jokers = counted(deck.pack().count(deck.joker), "joker")
        yield f"the deck has {jokers}" + (", and a joker fits anywhere in a run" * deck.wild)
    if context.uses_sums:
        named = [rank for rank in deck.ranks if rank.code not in (str(rank.value), "T")]
        values = listing(f"{rank.name} counts {rank.value}" for rank in named)
        yield f"in sums, a card counts its number{'; ' if values else ''}{values}"


def _deal(context: Context, tables: Tables) -> Iterator[str]:
    spec = context.spec
    if sum(isinstance(step, SetBase) for step in walk(tables.opening[:1])) and not spec.before_deal:
        yield "the rank of the first card of the shuffled pack is the base rank"
    if spec.before_deal is not None:
        yield f"first {steps.steps(context, spec.before_deal)}"
    starts = {
        at: cards.pattern(context, site.spec.start)
        for at, site in enumerate(context.sites)
        if site.spec.start not in (None, "none") and site.spec.start is not None
    }
    if starts:
        placed = [f"{card} on {piles.each_of(context, at)}" for card, at in _alike(starts).items()]
        yield f"take from the pack and place {listing(placed)}"
    for group in context.groups.values():
        dealt = [(at, context.sites[at].spec) for at in group.piles if context.sites[at].spec.deal]
        if dealt:
            counts = [count for _, each in dealt for count in many(each.deal)]
            where = (piles.each_of if len(set(counts)) == 1 else piles.all_of)(
                context, [at for at, _ in dealt]
            )
            faces = steps.faces([face for _, each in dealt for face in many(each.face)])
            yield f"deal {steps.amounts(counts)} to {where}, {faces}"
        if group.spec.shape and (rows := _rows(context, group)):
            yield f"{piles.all_of(context, group.piles)} lie in {rows}"
    if spec.after_deal is not None:
        yield f"then {steps.steps(context, spec.after_deal)}"
    if context.stock is not None and tables.deals and not tables.deals[0].redeal:
        face = context.sites[context.stock].spec.face
        yield f"the rest of the pack is the stock, {steps.faces(face)}"
    for name, value in spec.counters.items():
        yield f"the counter '{name}' starts at {value}"
    if tables.shuffle:
        yield tables.shuffle.text


def _rows(context: Context, group: Group) -> str:
    heights = [context.sites[at].y for at in group.piles]
    lengths = [heights.count(y) for y in sorted(set(heights))]
    if len(lengths) == 1 or any(y != int(y) for y in heights):
        return ""
    sizes = str(lengths[0]) if len(set(lengths)) == 1 else listing(map(str, lengths))
    return f"{counted(len(lengths), 'row')} of {sizes}"


def _heading(context: Context, group: Group) -> str:
    title = capital(group.name.replace("_", " "))
    names = piles.names(context, group.piles)
    if names == group.name:
        return title
    kind = piles.noun(context, group.piles[0])
    return f"{title} ({kind if len(group.piles) == 1 else plural(kind)} {names})".replace(
        f"({group.name} ", "("
    )


def _group(context: Context, group: Group, tables: Tables) -> Iterator[str]:
    if group.role == "stock":
        yield from _stock(context, group.spec, tables)
    said: dict[str, list[int]] = {}
    for at in group.piles:
        for text in pile_rules(context, context.sites[at], tables.piles[at]):
            said.setdefault(text, []).append(at)
    for text, who in said.items():
        yield text if len(who) >= len(group.piles) else f"{piles.names(context, who)}: {text}"


def _stock(context: Context, spec: GroupSpec, tables: Tables) -> Iterator[str]:
    when = f", but only when {condition(context, spec.draw_when)}" if spec.draw_when else ""
    if spec.draw_steps is not None:
        yield f"you may deal while the stock has cards{when}"
        yield f"to deal, {steps.steps(context, spec.draw_steps)}"
    elif spec.to != "none":
        first, *later = many(spec.draw)
        target = piles.each_of(context, spec.to)
        yield f"you may deal {counted(first, 'card')} from the stock to {target}, face up{when}"
        if later:
            yield f"in the later passes, deal {listing(map(number, later), 'and then')} at a time"
    if tables.passes == 1:
        yield "there is one pass through the stock, and no redeal"
        return
    passes = tables.passes
    often = "as often as you like" if passes is None else _times(passes - 1)
    when = condition(context, spec.redeal_when) if spec.redeal_when else "the stock is empty"
    always = when in ("nothing forbids it", "the stock is empty") and spec.to == "none"
    text = f"you may redeal {often}" + ("" if always else f", when {when}")
    yield text + (f" ({number(passes)} passes in all)" if passes and spec.to != "none" else "")
    usual = f"turn {piles.all_of(context, spec.to)} over, unshuffled, to make a new stock"
    yield f"to redeal, {usual if spec.redeal is None else steps.steps(context, spec.redeal)}"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, counted(count, "time"))


def _score(context: Context) -> Iterator[str]:
    score = context.spec.score
    if score is None:
        return
    yield f"the score starts from {score.start}"
    for points, thing in (score.cards, "card"), (score.hidden, "face-down card"):
        for where, each in points.items():
            yield f"each {thing} in {piles.any_of(context, as_word(where))} counts {each}"
    if score.redeal:
        yield f"each redeal counts {score.redeal}"
    if score.win:
        yield f"a win counts {score.win}"


def _alike(texts: dict[int, str]) -> dict[str, list[int]]:
    alike: dict[str, list[int]] = {}
    for pile, text in texts.items():
        alike.setdefault(text, []).append(pile)
    return alike
