"""What a pile takes."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.ir.conditions import NEVER
from kabale.kernel.ir.operands import UNBOUNDED
from kabale.kernel.ir.tables import Landing, Lift, PileRules
from kabale.kernel.messages import Message, say, say_if, walk
from kabale.languages.measuring import size
from kabale.spec.compiler.context import Context
from kabale.spec.models.base import Between, many
from kabale.spec.models.conditions import ConditionSpec
from kabale.spec.models.piles import TakeSpec
from kabale.spec.prose import cards, piles
from kabale.spec.prose.card_rules import (
    card_rule,
    comparison,
    set_text,
)
from kabale.spec.prose.conditions import condition
from kabale.spec.prose.grammar import (
    ALSO,
    CARD,
    amount_of,
    but_only,
    counted,
    new_sentence,
    run_on,
)
from kabale.spec.prose.knowledge import Knowledge
from kabale.spec.prose.lines import GAP, Line, Topic
from kabale.spec.prose.piles import Here
from kabale.spec.prose.steps import steps
from kabale.spec.sugar.conditions import bounds

_WAYS = {
    "build": "is built on",
    "empty": "is filled",
    "pair": "is paired with",
    "swap": "is swapped with",
}
_LONG = 30  # words in a list of card rules past which each gets a sentence
_NOTHING: tuple[object, ...] = ("none", [], None)
_OF_ITS_SUIT = say("any-card-of-its-suit")


def _holds_when_empty(when: ConditionSpec | None) -> bool:
    """A bare upper bound on the pile's size, which is no condition on an empty one."""
    if when is None or when.model_fields_set != {"size"}:
        return False
    return when.size == 0 or (isinstance(when.size, Between) and not when.size.min)


def _least(take: TakeSpec) -> int:
    """The fewest cards that come at a time."""
    return 1 if take.size is None else bounds(take.size)[0]


def _takes(what: Message, also: object, only: object = False) -> Message:
    is_only = only and what not in (cards.ANY_CARD, _OF_ITS_SUIT)
    adverb = say_if(is_only, "only-adverb")
    return say("takes", pile=GAP, also=say_if(also, "also"), only=adverb, what=what)


class Taking:
    """The sentences for one pile, which serve for every pile with the same keys."""

    def __init__(self, context: Context, known: Knowledge, who: list[int], here: Here) -> None:
        self.context, self.known, self.here = context, known, here
        self.at, self.who = who[0], who
        self.never = frozenset.intersection(*(known.impossible[at] for at in who))
        self.spec, self.role = context.sites[self.at].spec, context.sites[self.at].group.role
        self.rules: PileRules = known.tables.piles[self.at]
        self.is_foundation = self.role == "foundations"
        self.is_discard = self.at in known.discards
        # Piles at the two ends may lack a neighbour that the others take cards from.
        self.arrivals: list[Lift] = [
            lift
            for at in (who[0], who[-1])
            for accept in known.tables.piles[at].accepts
            if accept.landing is Landing.PLACE and accept.empty.test != NEVER
            if self.rules.capacity > 1
            for lift in known.arrivals(accept)
        ]

    def lines(self) -> Iterator[Line]:
        spec, ways = self.spec, self.spec.ways
        for at, take in enumerate(ways):
            yield from self._way(take, ways[:at])
        if self.is_discard:
            yield Line(Topic.START, say("collects-the-pairs-that-are-removed", pile=GAP), "each")
        if not self.rules.accepts:
            if self.role not in ("stock", "aside") and not any(take.set for take in ways):
                key = f"no-card-may-be-played-to{'.other' * self.is_discard}"
                is_unasked = self.known.flow.forced_in.issuperset(self.who)
                if self.is_foundation and is_unasked and not self.is_discard:
                    key = "you-never-play-a-card-yourself-to"
                yield Line(Topic.BUILD, say(key, pile=GAP), "whole")
            return
        is_placed = any(accept.landing is Landing.PLACE for accept in self.rules.accepts)
        is_built = any(self._applies(take, "build") or take.set for take in ways)
        is_set = self.is_foundation and spec.size is not None
        if is_placed and not (is_built or is_set or self.rules.capacity == 1):
            yield Line(Topic.SPACE, say("no-card-may-be-put-on-another-in", pile=GAP), "whole")
        if not any(self._applies(take, "empty") for take in ways) and self._space_matters():
            text = say("no-card-may-be-played-to.emptied", pile=GAP, noun=self._noun())
            yield Line(Topic.SPACE, text, "any", "empty")
        if self._may_show_a_back() and all(take.on_face_down in _NOTHING for take in ways):
            yield Line(Topic.BOUNDS, say("no-card-on-a-face-down-card-in", pile=GAP), "any")
        if self.rules.capacity < UNBOUNDED and self.at not in self.known.completion.endings:
            sets = say_if(
                any(take.set for take in ways), "unless-it-takes-a-set", noun=self._noun()
            )
            text = say("holds-at-most", pile=GAP, n=self.rules.capacity, unless=sets)
            yield Line(Topic.CAPACITY, text, "each")

    def _noun(self) -> Message:
        return piles.noun(self.context, self.at)

    def _applies(self, take: TakeSpec, key: str) -> bool:
        """Whether the rule is given, and is not proved to be of no use."""
        if key in ("empty", "build") and _least(take) + (key == "build") > self.rules.capacity:
            return False
        if key == "empty" and take.when is not None and take.when.filled == "self":
            return False
        is_read = key == "empty" and self.known.asks_in_place
        return getattr(take, key) not in _NOTHING and (is_read or _WAYS[key] not in self.never)

    def _may_show_a_back(self) -> bool:
        """Whether a card could be offered to a face-down top card."""
        takes_on_top = any(each.build for each in self.rules.accepts)
        is_hidden = self.role == "stock" or not self.known.hidden.isdisjoint(self.who)
        return (
            takes_on_top
            and is_hidden
            and not self.rules.turns_up
            and not self.context.sites[self.who[0]].spec.after_turn_up
        )

    def _space_matters(self) -> bool:
        """Whether a player could find the pile empty, and wonder."""
        if self.role == "stock" or "is empty" in self.never:
            return False
        return self.role == "tableau" or (
            bool(self.rules.lifts) and self.spec.build not in _NOTHING
        )

    def _way(self, take: TakeSpec, earlier: list[TakeSpec]) -> Iterator[Line]:
        said = {key for way in earlier for key in _WAYS if self._applies(way, key)}
        lines = [*self._placing(take, said), *self._meeting(take, said), *self._others(take)]
        if lines and self.is_foundation and take.from_ == "all":
            lines.append(Line(Topic.BOUNDS, say("may-take-from-a-foundation", pile=GAP), "each"))
        if lines and take.then is not None:
            order = steps(self.context, take.then, piles.called(self.context, self.here, "that"))
            if earlier and not lines[1:]:
                sequel = new_sentence(say("after-such-a-move", order=order))
                lines[0] = lines[0]._replace(text=run_on(lines[0].text, sequel))
            else:
                key = f"after-a-card-is-played-to{'.so' * bool(self.spec.also)}"
                topic = max(line.topic for line in lines) if self.spec.also else Topic.SPACE
                lines.append(Line(topic, say(key, pile=GAP, order=order), "any", "then"))
        for line in lines:
            line = line._replace(key="also") if earlier else line
            yield line._replace(topic=Topic.ALSO) if said else line

    def _others(self, take: TakeSpec) -> Iterator[Line]:
        """Face-down top cards, and sets."""
        context = self.context
        if take.on_face_down not in _NOTHING:
            ways = [key for key in ("pair", "build", "swap") if getattr(take, key) not in _NOTHING]
            card = cards.pattern(context, take.on_face_down, self.here)
            text = say(f"may-{[*ways, 'build'][0]}-on-a-face-down-top-card", card=card, pile=GAP)
            yield Line(Topic.BUILD, run_on(text, self._terms(take)), "any")
        for at, spec in enumerate(many(take.set)):
            what, terms = set_text(context, spec, self.here), self._terms(take, several=True)
            yield Line(Topic.BUILD, run_on(_takes(what, at), terms), "each", "set")

    def _placing(self, take: TakeSpec, said: set[str]) -> Iterator[Line]:
        context, terms = self.context, self._terms(take)
        is_further = "empty" in said or self.is_discard
        if take.build == take.empty == "any" and all(
            self._applies(take, key) and _WAYS[key] not in self.never for key in ("build", "empty")
        ):
            text = _takes(self._any_card(), is_further, only=not terms and not is_further)
            text = run_on(text, self._singly(take), terms)
            is_batch = _least(take) > 1 and self.spec.only == "any"
            text = self._starter(take, is_further) if is_batch else text
            yield Line(Topic.BUILD, text, "each", "build")
            return
        if self._applies(take, "empty"):
            topic = Topic.START if self.is_foundation else Topic.SPACE
            yield Line(topic, self._starter(take, is_further), "empty", "empty")
        if not self._applies(take, "build"):
            return
        also = ALSO if "build" in said else None
        if take.build == "any":
            text = say("any-card-may-be-played-on", also=also, card=GAP)
            yield Line(Topic.BUILD, run_on(text, self._singly(take), terms), "top", "build")
            return
        rules = [card_rule(context, take.build)]
        if size(rules[0]) > _LONG:
            rules = [card_rule(context, each) for each in many(take.build)]
        is_sole = self.is_foundation and not self.spec.also and not rules[1:]
        is_shown = not self.is_foundation or (self.spec.empty == "none" and not self.spec.start)
        build = take.build if is_shown else "none"
        shown, claims = self.known.examples.of(build, self.who, Landing.PLACE)
        for rule in rules:
            text = say("is-built" if is_sole else "may-be-built", pile=GAP, also=also, rule=rule)
            text, also = run_on(text, shown, self._singly(take), terms), ALSO
            yield Line(Topic.BUILD, text, "each", "build", claims)

    def _any_card(self) -> Message:
        """What `any` comes to on this pile, so that no later sentence takes it back."""
        if self.context.sites[self.at].group.spec.suits:
            return _OF_ITS_SUIT
        return cards.pattern(self.context, self.spec.only, self.here)

    def _singly(self, take: TakeSpec) -> Message | None:
        """A foundation takes single cards, which is news only in a game where several can move."""
        is_news = self.is_foundation and take.size is None and self.known.has_groups
        return say_if(is_news, "one-card-at-a-time")

    def _starter(self, take: TakeSpec, also: bool) -> Message:
        """What an empty pile takes."""
        context, is_batch = self.context, _least(take) > 1
        card = cards.pattern(context, take.empty, self.here)
        if _holds_when_empty(take.when):
            take = take.model_copy(update={"when": None})
        terms = self._terms(take, shape=not is_batch)
        is_only = not (terms or self.spec.also or self.is_discard)
        if take.size is not None and is_batch:
            rule = None if take.run in _NOTHING else card_rule(context, take.run or "none")
            length = say("of-size", cards=amount_of(take.size, CARD))
            batch = say("a", noun=say("noun-run" if rule else "noun-group", size=length, rule=rule))
            lead = say_if(take.empty != "any", "starting-with", card=card)
            return run_on(_takes(batch, also, is_only), lead, terms)
        if self.arrivals and take.size != 1 and (take.size is not None or not self.is_foundation):
            kind = "run" if all(lift.run for lift in self.arrivals) else "group"
            if take.empty == "any":
                return run_on(_takes(say(f"any-card-or-{kind}"), also), terms)
            lead = card if size(card) <= 2 else say("such-a-card")
            card = say(f"a-card-or-a-{kind}-that-starts-so", card=card, lead=lead)
        elif take.empty == "any" and all(m.key != "that-is" for m in walk(self._any_card())):
            card = self._any_card()
        return run_on(_takes(card, also, is_only), terms)

    def _meeting(self, take: TakeSpec, said: set[str]) -> Iterator[Line]:
        context = self.context
        away = say("the-pair-goes-to", pile=piles.any_of(context, take.discard, self.here))
        for key, landing, sequel in ("pair", Landing.PAIR, away), ("swap", Landing.SWAP, None):
            if not self._applies(take, key):
                continue
            rules, also = [getattr(take, key)], ALSO if key in said else None
            if size(comparison(context, rules[0])) > _LONG:
                rules = many(rules[0])
            for rule in rules:
                test = comparison(context, rule)
                shown, claims = self.known.examples.of(rule, self.who, landing)
                clause = say_if(test, "if-clause.after", condition=test)
                text = say(f"a-card-may-{key}-with", also=also, card=GAP, test=clause)
                last = new_sentence(sequel if rule is rules[-1] else None)
                text, also = run_on(text, shown, self._terms(take), last), ALSO
                yield Line(Topic.BUILD, text, "top", key, claims)

    def _terms(self, take: TakeSpec, shape: bool = True, several: bool = False) -> Message | None:
        context, terms = self.context, []
        if shape and isinstance(take.size, int):
            terms.append(say("cards-at-a-time", cards=counted(take.size, CARD)))
        elif shape and take.size is not None:
            terms.append(say("cards-at-a-time.range", cards=amount_of(take.size, CARD)))
        if shape and take.run not in _NOTHING and take.run is not None:
            key = "in-a-run-built" if _least(take) > 1 else "singly-or-in-a-run-built"
            terms.append(say(key, rule=card_rule(context, take.run)))
        if take.from_ not in (None, "all") and take.from_ is not None:
            sources = piles.any_of(context, take.from_, self.here)
            terms.append(say(f"if-the-card-comes-from{'.several' * several}", piles=sources))
        if take.when is not None:
            test = condition(context, take.when, piles.called(context, self.here, "the"))
            terms.append(say("when-clause", condition=test))
        return but_only(terms)
