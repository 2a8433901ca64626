"""What may leave a pile, and what then happens to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kabale.kernel.ir.tables import Collect, Landing, Lift
from kabale.kernel.messages import Message, listed, say, say_if
from kabale.spec.compiler.context import Context
from kabale.spec.models.base import many
from kabale.spec.models.piles import UnitSpec
from kabale.spec.prose import piles
from kabale.spec.prose.card_rules import (
    card_rule,
)
from kabale.spec.prose.claims import GoesOnlyTo
from kabale.spec.prose.conditions import condition
from kabale.spec.prose.grammar import (
    CARD,
    amount_of,
    aside,
    but_only,
    counted,
    joined,
    new_sentence,
    run_on,
    such,
)
from kabale.spec.prose.knowledge import Knowledge
from kabale.spec.prose.limits import limit_line
from kabale.spec.prose.lines import GAP, Line, Topic
from kabale.spec.prose.piles import Here
from kabale.spec.prose.plugin_words import plugin_text
from kabale.spec.prose.steps import steps


class Giving:
    """The sentences for one pile, which serve for every pile with the same keys."""

    def __init__(self, context: Context, known: Knowledge, who: list[int], here: Here) -> None:
        self.context, self.known, self.who = context, known, who
        self.site, self.rules = context.sites[who[0]], known.tables.piles[who[0]]
        self.here = piles.called(context, here, "the")
        self.claims: list[GoesOnlyTo] = []  # of the lines so far

    def lines(self) -> Iterator[Line]:
        context, spec, role = self.context, self.site.spec, self.site.group.role
        units = [unit for unit in many(spec.unit) if unit != "none"]
        given: list[Line] = []
        for unit, lift in zip(units, self.rules.lifts, strict=True):
            lines = self._unit(UnitSpec.model_construct() if isinstance(unit, str) else unit, lift)
            given += (line._replace(key="unit") for line in lines)
        yield from given
        if not given and role == "aside" and not self._is_chosen_from():
            comes_back = any(self.known.flow.exits[at] for at in self.who)
            key = "cards-leave-only-as-another-rule-says" if comes_back else "cards-are-out-of-play"
            yield Line(Topic.MOVE, say(key, pile=GAP), "any")
        elif not given and role != "stock" and not self._is_chosen_from():
            key = f"no-card-may-be-taken-from{'.back' * (role == 'foundations')}"
            yield Line(Topic.MOVE, say(key, pile=GAP), "whole")
        if spec.covered_by is not None:
            yield from self._cover()
        if spec.free is not None:
            test = condition(context, spec.free, piles.called(context, self.here, "it"))
            text = say("is-free-only-when", pile=GAP, condition=test)
            yield Line(Topic.COVER, text, "any", "free")
        hidden = self.known.hidden
        if not spec.turn_up and not hidden.isdisjoint(self.who):
            if given or role != "aside":
                key = f"a-face-down-card-stays-so{'.unplayable' * bool(given)}"
                yield Line(Topic.COVER, say(key, pile=GAP), "any")
        elif spec.turn_up and role != "stock" and not hidden.isdisjoint(self.site.group.piles):
            yield Line(Topic.COVER, say("a-face-down-card-is-turned-up", pile=GAP), "whole")
        if sources := tuple(piles.any_of(context, word, self.here) for word in many(spec.refill)):
            if sources[3:]:
                sources = (say("the-first-to-have-one", piles=listed(sources)),)
            text = say("is-refilled-at-once", pile=GAP, noun=self.site.noun, sources=sources)
            yield Line(Topic.SPACE, text, "any", "refill")
        if spec.after_leave is not None:
            order = steps(context, spec.after_leave, piles.called(context, self.here, "that"))
            text = say("after-a-card-leaves", pile=GAP, order=order)
            yield Line(Topic.AFTER, text, "any", "after_leave")
        if spec.after_turn_up is not None:
            order = steps(context, spec.after_turn_up, piles.called(context, self.here, "that"))
            text = say("after-a-card-turns-up", pile=GAP, order=order)
            yield Line(Topic.AFTER, text, "any", "after_turn_up")

    def _cover(self) -> Iterator[Line]:
        context, rules = self.context, self.known.tables.piles
        if not (covered := [at for at in self.who if rules[at].covered_by]):
            return
        over = piles.any_of(context, self.site.spec.covered_by or "none", self.here)
        example = say_if(
            len({rules[at].covered_by for at in self.who}) > 1,
            "for-example-is-covered-by",
            pile=piles.title(context, covered[0]),
            piles=piles.names(context, rules[covered[0]].covered_by),
        )
        text = say("is-covered-and-out-of-play", pile=GAP, over=over, example=aside(example))
        yield Line(Topic.COVER, text, "each", "covered_by")

    def _unit(self, unit: UnitSpec, lift: Lift) -> Iterator[Line]:
        """Cards that no pile takes get no line."""
        terms = self._terms(unit)
        if lift.inside:
            if way := self._whither(unit, "played", 1, 1, False):
                is_bottom = unit.take == "bottom"
                key = "the-bottom-card-may-be" if is_bottom else "any-card-however-deep-may-be"
                text = say(key, pile=GAP, way=way)
                yield Line(Topic.MOVE, run_on(text, but_only(terms)), "any")
            if self._gives_to_sets():
                yield Line(Topic.MOVE, say("may-be", card=GAP, way=say("used-in-a-set")), "top")
            return
        is_single = lift.most == 1 or self.who[0] in self.here.singles
        is_single |= all("gives several cards" in self.known.impossible[at] for at in self.who)
        is_said = unit.whole and Lift(1, 1) in self.rules.lifts
        verb = "played-back" if self.site.group.role == "foundations" else "played"
        if lift.least == 1 and not is_said and (way := self._whither(unit, verb, 1, 1)):
            alone = say_if(unit.whole, f"if-it-is-the-whole-{unit.whole}")
            is_passive = unit.to is not None and self._pairs_only_passively(lift)
            sequel = new_sentence(say_if(is_passive, "so-play-the-other-card-on-it"))
            text = run_on(say("may-be", card=GAP, way=way), but_only([alone, *terms]), sequel)
            yield Line(Topic.MOVE, text, "top")
        if not is_single and (way := self._whither(unit, "moved", max(lift.least, 2), lift.most)):
            yield Line(Topic.MOVE, run_on(self._several(unit, lift, way), but_only(terms)), "any")
        if (
            lift.limit
            and not is_single
            and (said := plugin_text(self.context, "limit", unit.limit))
        ):
            yield limit_line(self.context, unit, lift.limit, said)

    def _several(self, unit: UnitSpec, lift: Lift, way: Message) -> Message:
        size = None if unit.size is None else say("of-size", cards=amount_of(unit.size, CARD))
        if lift.run is None and not unit.whole:
            faces = say_if(lift.hidden, "face-up-or-down")
            return say("any-card-with-all-on-it-may-be", pile=GAP, way=way, size=size, faces=faces)
        if lift.run:
            run = say("noun-run", size=size, rule=card_rule(self.context, unit.card_rule))
        else:
            run = say(
                "noun-group", size=size, faces=say(f"shown-{'first' if lift.hidden else 'all'}")
            )
        if unit.whole == "pile":
            return say("the-whole-pile-may-be", pile=GAP, noun=self.site.noun, way=way, run=run)
        return say(
            f"from-the-top-a-run-may-be{'.longest' * bool(unit.whole)}", pile=GAP, run=run, way=way
        )

    def _whither(
        self, unit: UnitSpec, verb: str, least: int, most: int, on_top: bool = True
    ) -> Message | None:
        """What may be done with so many cards: `paired, or played to a foundation`."""
        context = self.context
        if unit.to is not None:
            only = say_if(not (unit.keep or unit.when or self.rules.lifts[1:]), "only-adverb")
            return say(f"{verb}-to", only=only, piles=piles.any_of(context, unit.to, self.here))
        found = self.known.targets(self.who, least, most)
        exits = {at for source in self.who for at in self.known.flow.exits[source]}
        placed = [at for at in found.get(Landing.PLACE, ()) if at in exits]
        self.claims.append(GoesOnlyTo(tuple(self.who), frozenset(placed), least, most))
        places = [
            say("a", noun=such(say("other"), kind)).naming(piles.kin(context, at))
            if kind == self.site.noun
            else piles.any_of(context, piles.kin(context, at), self.here)
            for kind, at in {context.sites[at].noun: at for at in placed}.items()
        ]
        ways = [
            say_if(Landing.PAIR in found, "used-in-a-pair"),
            say_if(Landing.SWAP in found, "exchanged"),
            say_if(least == 1 and on_top and self._gives_to_sets(), "used-in-a-set"),
            say(f"{verb}-to", piles=listed(places, "or")) if places else None,
        ]
        return joined(ways, "or")

    def _pairs_only_passively(self, lift: Lift) -> bool:
        pairing = self.known.targets(self.who, 1, 1).get(Landing.PAIR, ())
        is_paired = any(each.landing is Landing.PAIR for each in self.rules.accepts)
        is_kept_off = self.rules.lifts == (lift,) and (lift.targets or set()).isdisjoint(pairing)
        return is_paired and is_kept_off

    def _gives_to_sets(self) -> bool:
        return self._gives_to(self.known.tables.sets)

    def _is_chosen_from(self) -> bool:
        return self._gives_to(self.known.tables.choices)

    def _gives_to(self, ways: Sequence[Collect]) -> bool:
        return any(at in way.sources for way in ways for at in self.who)

    def _terms(self, unit: UnitSpec) -> list[Message | None]:
        test = condition(self.context, unit.when, self.here) if unit.when else None
        return [
            say_if(unit.keep, "if-that-leaves-at-least", cards=counted(unit.keep, CARD)),
            say_if(test, "when-clause", condition=test),
        ]
