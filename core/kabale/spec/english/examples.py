"""Examples of card rules, and the sequences of foundations, drawn from the game's own deck."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.analysis.passing import fixed_mask
from kabale.kernel.card_rules import Relation, kinds_in
from kabale.kernel.cards import Card, Rank
from kabale.kernel.errors import listing
from kabale.kernel.ir.operands import UNBOUNDED
from kabale.kernel.ir.tables import PileRules
from kabale.spec.compiler.card_words import meanings
from kabale.spec.compiler.context import Context, Site
from kabale.spec.english import piles
from kabale.spec.english.cards import card_name
from kabale.spec.english.grammar import alike, article, joined
from kabale.spec.english.lines import Line, Topic
from kabale.spec.english.piles import Here
from kabale.spec.models.base import many
from kabale.spec.models.cards import CardRules, CardRuleSpec

_MOST_SEQUENCES = 4  # more than this are given by their last cards alone


def example(context: Context, spec: CardRules, link: str = "on") -> str:
    """`a red seven on a black eight`, or nothing if the rule needs no example."""
    rules, relation = many(spec), context.relations.get(id(spec))
    rule = rules[0] if len(rules) == 1 else None
    if not isinstance(rule, CardRuleSpec) or rule.given("cards", "onto") or relation is None:
        return ""
    if rule.order in ("any", "same") and rule.sum is None and rule.relation is None:
        return ""
    found = _meeting(context, relation)
    if found is None:
        return ""
    onto, fits = found
    is_exact = rule.suit != "any" or rule.relation is not None

    def name(card: Card) -> str:
        colour = "" if rule.colour == "any" else f"{card.colour} "
        return card_name(card) if is_exact or not card.rank else article(colour + card.rank.name)

    by_rank = {card.rank: card for card in reversed(fits)}
    shown = list(reversed(by_rank.values()))[: 2 if rule.order == "either" else 1]
    return f"{listing(map(name, shown), 'or')} {link} {name(onto)}"


def _meeting(context: Context, relation: Relation) -> tuple[Card, list[Card]] | None:
    """A card from the middle of the deck, and those that go on it."""
    cards = context.deck.cards
    middle = len(cards) * 7 // 13
    for kind in (*range(middle, len(cards)), *range(middle)):
        fits = [cards[k] for k in kinds_in(relation.rows[kind]) if cards[k].rank and k != kind]
        if cards[kind].rank and fits:
            return cards[kind], fits
    return None


def sequence(context: Context, site: Site, rules: PileRules) -> tuple[Rank, ...]:
    """The ranks of a complete foundation, or nothing if the rules leave them open."""
    deck, spec = context.deck, site.spec
    rule = spec.build
    if not isinstance(rule, CardRuleSpec) or rule.order not in ("up", "down"):
        return ()
    if rule.given("cards", "onto", "sum", "relation") or len(rules.accepts) != 1:
        return ()
    if deck.wild or context.spec.deck.cards or any(suit.ranks for suit in deck.suits):
        return ()  # the suits may differ in length, and a wild card may come anywhere
    first = _first_rank(context, site, rules)
    if first is None or (rule.wrap and rules.capacity == UNBOUNDED):
        return ()
    stride, count = rule.step if rule.order == "up" else -rule.step, len(deck.ranks)
    present, ranks = {card.rank.code for card in deck.cards if card.rank}, []
    for place in range(rules.capacity):
        at = deck.ranks.index(first) + place * stride
        if not (rule.wrap or 0 <= at < count) or deck.ranks[at % count].code not in present:
            break
        ranks.append(deck.ranks[at % count])
    return tuple(ranks) if len(ranks) > 1 else ()


def _first_rank(context: Context, site: Site, rules: PileRules) -> Rank | None:
    spec, deck = site.spec, context.deck
    if spec.deal or not isinstance(spec.start, str | None):
        return None
    mask = fixed_mask(rules.accepts[0].empty.test)
    if spec.start not in (None, "none"):
        mask = next(iter(meanings(deck, str(spec.start)).values()), None)
    ranks = {deck.cards[kind].rank for kind in kinds_in(mask or 0)}
    return ranks.pop() if len(ranks) == 1 else None


def endings(context: Context, runs: dict[int, tuple[Rank, ...]], here: Here) -> Iterator[str]:
    """What these foundations hold when they are complete."""
    kinds = alike(runs.items())
    if len(kinds) <= _MOST_SEQUENCES or not all(_is_by_ones(context, run) for run in kinds):
        for run, who in kinds.items():
            line = Line(Topic.CAPACITY, "when complete, ", "each", f" runs {_run(context, run)}")
            yield line.about(context, who, here)
        return
    ends = [
        (piles.each_of(context, who, here), article(last.name))
        for last, who in alike((at, run[-1]) for at, run in runs.items()).items()
    ]
    (who_first, last_first), *others = ends
    yield "when complete, " + joined(
        [f"{who_first} ends on {last_first}", *(f"{who} on {last}" for who, last in others)]
    )


def _is_by_ones(context: Context, run: tuple[Rank, ...]) -> bool:
    ranks = context.deck.ranks
    gap = (ranks.index(run[1]) - ranks.index(run[0])) % len(ranks)
    return gap in (1, len(ranks) - 1) and len(run) <= len(ranks)


def _run(context: Context, run: tuple[Rank, ...]) -> str:
    names = [rank.name for rank in run]
    if len(run) > 5 and _is_by_ones(context, run):
        return f"{', '.join(names[:3])} and so on to {names[-1]}"
    return ", ".join(names)
