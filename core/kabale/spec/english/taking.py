"""What a pile takes, in English."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.ir.conditions import NEVER
from kabale.kernel.ir.operands import UNBOUNDED
from kabale.kernel.ir.tables import Landing, Lift, PileRules
from kabale.spec.compiler.context import Context
from kabale.spec.english import cards, piles
from kabale.spec.english.conditions import condition
from kabale.spec.english.grammar import amount_of, but_only, counted, spaced
from kabale.spec.english.knowledge import Knowledge
from kabale.spec.english.lines import Line, Topic
from kabale.spec.english.piles import Here
from kabale.spec.english.steps import steps
from kabale.spec.models.base import Between, many
from kabale.spec.models.conditions import ConditionSpec
from kabale.spec.models.piles import TakeSpec

_WAYS = {
    "build": "is built on",
    "empty": "is filled",
    "pair": "is paired with",
    "swap": "is swapped with",
}
_LONG = 30  # words in a list of card rules, past which each gets a sentence
_NOTHING: tuple[object, ...] = ("none", [], None)


def _holds_when_empty(when: ConditionSpec | None) -> bool:
    """A bare upper bound on the pile's size, which is no condition on an empty one."""
    if when is None or when.model_fields_set != {"size"}:
        return False
    return when.size == 0 or (isinstance(when.size, Between) and not when.size.min)


class Taking:
    """The sentences for one pile, which serve for every pile with the same keys."""

    def __init__(self, context: Context, contents: Knowledge, who: list[int], here: Here) -> None:
        self.context, self.contents, self.here = context, contents, here
        self.at, self.who = who[0], who
        self.never = frozenset.intersection(*(contents.impossible[at] for at in who))
        self.spec, self.role = context.sites[self.at].spec, context.sites[self.at].group.role
        self.rules: PileRules = contents.tables.piles[self.at]
        self.is_foundation = self.role == "foundations"
        # Piles at the two ends may lack a neighbour that the others take cards from.
        self.arrivals: list[Lift] = [
            lift
            for at in (who[0], who[-1])
            for accept in contents.tables.piles[at].accepts
            if accept.landing is Landing.PLACE and accept.empty.test != NEVER
            if self.rules.capacity > 1
            for lift in contents.arrivals(accept)
        ]

    def lines(self) -> Iterator[Line]:
        spec, ways = self.spec, [self.spec, *many(self.spec.also)]
        for at, take in enumerate(ways):
            yield from self._way(take, ways[:at])
        if self.at in self.contents.discards:
            yield Line(Topic.START, "", "each", " collects the pairs that are removed")
        if not self.rules.accepts:
            if self.role not in ("stock", "aside") and not any(take.set for take in ways):
                card = "no other card" if self.at in self.contents.discards else "no card"
                if card == "no card" and self.is_foundation and self._gets_cards_unasked():
                    yield Line(Topic.BUILD, "you never play a card yourself to ", "whole")
                else:
                    yield Line(Topic.BUILD, f"{card} may be played to ", "whole")
            return
        is_placed = any(accept.landing is Landing.PLACE for accept in self.rules.accepts)
        is_built = any(self._applies(take, "build") or take.set for take in ways)
        is_set = self.is_foundation and spec.size is not None
        if is_placed and not (is_built or is_set or self.rules.capacity == 1):
            yield Line(Topic.SPACE, "no card may be put on another in ", "whole")
        if not any(self._applies(take, "empty") for take in ways) and self._space_matters():
            yield Line(
                Topic.SPACE, "no card may be played to ", "any", " once it is empty", "empty"
            )
        if self._may_show_a_back() and all(take.on_face_down in _NOTHING for take in ways):
            yield Line(Topic.BOUNDS, "no card may be played on a face-down card in ", "any")
        if self.rules.capacity < UNBOUNDED and self.at not in self.contents.completion.endings:
            yield Line(Topic.CAPACITY, "", "each", f" {self._capacity()}")

    def _gets_cards_unasked(self) -> bool:
        return self.contents.flow.forced_in.issuperset(self.who)

    def _applies(self, take: TakeSpec, key: str) -> bool:
        """Whether the rule is given, and is not proved to be of no use."""
        is_read = key == "empty" and self.contents.asks_in_place
        return getattr(take, key) not in _NOTHING and (is_read or _WAYS[key] not in self.never)

    def _may_show_a_back(self) -> bool:
        """Whether a card could be offered to a face-down top card."""
        takes_on_top = any(each.build for each in self.rules.accepts)
        is_hidden = self.role == "stock" or not self.contents.hidden.isdisjoint(self.who)
        return takes_on_top and is_hidden and not self.rules.turns_up

    def _capacity(self) -> str:
        room = self.rules.capacity
        text = f"holds {'only' if room == 1 else 'at most'} {counted(room, 'card')}"
        takes_sets = any(take.set for take in [self.spec, *many(self.spec.also)])
        return text + ", unless it takes a set" * takes_sets

    def _space_matters(self) -> bool:
        """Whether a player could find the pile empty, and wonder."""
        if self.role == "stock" or "is empty" in self.never:
            return False
        return self.role == "tableau" or (
            bool(self.rules.lifts) and self.spec.build not in _NOTHING
        )

    def _way(self, take: TakeSpec, earlier: list[TakeSpec]) -> Iterator[Line]:
        said = {key for way in earlier for key in _WAYS if self._applies(way, key)}
        also = {key: "also" * (key in said) for key in _WAYS}
        lines = [*self._placing(take, also), *self._meeting(take, also), *self._others(take)]
        if lines and take.from_ is not None and self.is_foundation and take.from_ == "all":
            lines.append(Line(Topic.BOUNDS, "", "each", " may take a card from another foundation"))
        if lines and take.then is not None:
            order = steps(self.context, take.then, self._named("that"))
            if earlier and not lines[1:]:
                lines[0] = lines[0]._replace(after=f"{lines[0].after}. After such a move, {order}")
            else:
                when = f"after a card is played {'in this way ' * bool(self.spec.also)}to "
                topic = max(line.topic for line in lines) if self.spec.also else Topic.SPACE
                lines.append(Line(topic, when, "any", f", {order}", "then"))
        for line in lines:
            line = line._replace(key="also") if earlier else line
            yield line._replace(topic=Topic.ALSO) if said else line

    def _others(self, take: TakeSpec) -> Iterator[Line]:
        """Face-down top cards, and sets."""
        context, terms = self.context, self._terms(take)
        if take.on_face_down not in _NOTHING:
            verbs = [key for key in ("pair", "build", "swap") if getattr(take, key) not in _NOTHING]
            verb = {"pair": "paired with", "swap": "exchanged with"}.get([*verbs, ""][0], "put on")
            card = cards.pattern(context, take.on_face_down, self.here)
            yield Line(Topic.BUILD, f"{card} may be {verb} a face-down top card in ", "any", terms)
        for at, spec in enumerate(many(take.set)):
            text = f" {'also ' * (at > 0)}takes {cards.set_text(context, spec, self.here)}"
            yield Line(
                Topic.BUILD, "", "each", text + terms.replace("card comes", "cards come"), "set"
            )

    def _named(self, determiner: str) -> Here:
        kind = piles.short_noun(self.context, self.at)
        return self.here._replace(name=f"{determiner} {kind}")

    def _placing(self, take: TakeSpec, further: dict[str, str]) -> Iterator[Line]:
        context, terms, also = self.context, self._terms(take), further["build"]
        is_further = further["empty"] or self.at in self.contents.discards
        takes = f" {'also ' * bool(is_further)}takes "
        if take.build == take.empty == "any" and self.never.isdisjoint(
            ["is filled", "is built on"]
        ):
            card = self._any_card()
            only = "only " * (not card.startswith("any ") and not terms and not is_further)
            card = only + card + self._singly(take) + terms
            is_batch = self._is_batch(take) and self.spec.only == "any"
            yield Line(
                Topic.BUILD,
                "",
                "each",
                takes + (self._starter(take) if is_batch else card),
                "build",
            )
            return
        if self._applies(take, "empty"):
            topic = Topic.START if self.is_foundation else Topic.SPACE
            yield Line(topic, "", "empty", takes + self._starter(take), "empty")
        if not self._applies(take, "build"):
            return
        if take.build == "any":
            card = f"any card may {spaced(also, 'be')} played on "
            yield Line(Topic.BUILD, card, "top", self._singly(take) + terms, "build")
        else:
            verb = "is" if self.is_foundation and not self.spec.also else spaced("may", also, "be")
            rules = [cards.card_rule(context, take.build)]
            if len(rules[0].split()) > _LONG:
                rules = [cards.card_rule(context, each) for each in many(take.build)]
                verb = spaced("may", also, "be")
            is_shown = not self.is_foundation or (self.spec.empty == "none" and not self.spec.start)
            build = take.build if is_shown else "none"
            shown, claims = self.contents.examples.of(build, self.who, Landing.PLACE)
            for rule in rules:
                text = f" {verb} built {rule}{shown and f', such as {shown}'}{self._singly(take)}"
                yield Line(Topic.BUILD, "", "each", text + terms, "build", claims)
                verb = "may also be"

    def _any_card(self) -> str:
        """What `any` comes to on this pile, so that no later sentence takes it back."""
        if self.context.sites[self.at].group.spec.suits:
            return "any card of its suit"
        return cards.pattern(self.context, self.spec.only, self.here)

    def _singly(self, take: TakeSpec) -> str:
        """A foundation takes single cards, which is news only in a game where several can move."""
        is_news = self.is_foundation and take.size is None and self.contents.has_groups
        return ", one card at a time" * is_news

    def _starter(self, take: TakeSpec) -> str:
        """What an empty pile takes."""
        context = self.context
        card = cards.pattern(context, take.empty, self.here)
        if _holds_when_empty(take.when):
            take = take.model_copy(update={"when": None})
        terms = self._terms(take, shape=not self._is_batch(take))
        only = "" if terms or self.spec.also or self.at in self.contents.discards else "only "
        if take.size is not None and self._is_batch(take):
            size = amount_of(take.size, "card")
            batch = f"a group of {size}"
            if take.run is not None and take.run not in _NOTHING:
                batch = f"a run of {size} built {cards.card_rule(context, take.run)}"
            return only + batch + f", starting with {card}" * (take.empty != "any") + terms
        if self.arrivals and take.size != 1 and (take.size is not None or not self.is_foundation):
            kind = "run" if all(lift.run for lift in self.arrivals) else "group"
            such = card if card.count(" ") == 1 else "such a card"
            card += (
                f" or {kind}" if take.empty == "any" else f", or a {kind} that starts with {such}"
            )
        elif take.empty == "any" and " that " not in self._any_card():
            card = self._any_card()
        return only * (not card.startswith("any ")) + card + terms

    @staticmethod
    def _is_batch(take: TakeSpec) -> bool:
        """Whether cards come only several at a time."""
        return (
            take.size is not None
            and (take.size if isinstance(take.size, int) else take.size.min) > 1
        )

    def _meeting(self, take: TakeSpec, further: dict[str, str]) -> Iterator[Line]:
        context = self.context
        away = piles.any_of(context, take.discard, self.here)
        ways = (
            ("pair", Landing.PAIR, "paired", f". The pair goes to {away}"),
            ("swap", Landing.SWAP, "exchanged", ""),
        )
        for key, landing, verb, sequel in ways:
            if self._applies(take, key):
                rule, also = getattr(take, key), further[key]
                test = cards.comparison(context, rule)
                shown, claims = self.contents.examples.of(rule, self.who, landing)
                text = (test and f" if {test}") + (shown and f", such as {shown}")
                before = f"a card may {spaced(also, 'be')} {verb} with "
                yield Line(
                    Topic.BUILD, before, "top", text + self._terms(take) + sequel, key, claims
                )

    def _terms(self, take: TakeSpec, shape: bool = True) -> str:
        context, terms = self.context, []
        if shape and take.size is not None:
            exact = counted(take.size, "card") if isinstance(take.size, int) else ""
            terms.append(f"{exact or 'with ' + amount_of(take.size, 'card')} at a time")
        if shape and take.run not in _NOTHING and take.run is not None:
            singly = "" if self._is_batch(take) else "singly or "
            terms.append(f"{singly}in a run built {cards.card_rule(context, take.run)}")
        if take.from_ not in (None, "all") and take.from_ is not None:
            terms.append(f"if the card comes from {piles.any_of(context, take.from_, self.here)}")
        if take.when is not None:
            terms.append(f"when {condition(context, take.when, self._named('the'))}")
        return but_only(terms)
