"""What may leave a pile, and what then happens to it, in English."""

from __future__ import annotations

from collections.abc import Iterator

from kabale.kernel.errors import listing
from kabale.kernel.ir.tables import Landing, Lift
from kabale.spec.compiler.context import Context
from kabale.spec.english import cards, piles
from kabale.spec.english.claims import GoesOnlyTo
from kabale.spec.english.conditions import condition
from kabale.spec.english.grammar import amount_of, but_only, counted, joined, spaced
from kabale.spec.english.knowledge import Knowledge
from kabale.spec.english.limits import limit_line
from kabale.spec.english.lines import Line, Topic
from kabale.spec.english.piles import Here
from kabale.spec.english.steps import steps
from kabale.spec.models.base import many
from kabale.spec.models.piles import UnitSpec

_NOWHERE = "\0"  # in a line for cards that no pile takes, which is then left out


class Giving:
    """The sentences for one pile, which serve for every pile with the same keys."""

    def __init__(self, context: Context, contents: Knowledge, who: list[int], here: Here) -> None:
        self.context, self.contents, self.who = context, contents, who
        self.site, self.rules = context.sites[who[0]], contents.tables.piles[who[0]]
        self.kind = piles.noun(context, who[0])
        self.short = piles.short_noun(context, who[0])
        self.here = here._replace(name=f"the {self.short}")
        self.claims: list[GoesOnlyTo] = []  # of the lines so far

    def lines(self) -> Iterator[Line]:
        context, spec, role = self.context, self.site.spec, self.site.group.role
        units = [unit for unit in many(spec.unit) if unit != "none"]
        given: list[Line] = []
        for unit, lift in zip(units, self.rules.lifts, strict=True):
            lines = self._unit(UnitSpec.model_construct() if isinstance(unit, str) else unit, lift)
            given += (line._replace(key="unit") for line in lines if _NOWHERE not in line.after)
        yield from given
        if not given and role == "aside":
            yield Line(Topic.MOVE, "cards on ", "any", " are out of play")
        elif not given and role != "stock":
            back = " back" * (role == "foundations")
            yield Line(Topic.MOVE, f"no card may be taken{back} from ", "whole")
        if spec.covered_by is not None:
            yield from self._cover()
        if not spec.turn_up and not self.contents.hidden.isdisjoint(self.who):
            if given or role != "aside":
                text = " stays so when it is uncovered" + ", and cannot be played" * bool(given)
                yield Line(Topic.COVER, "a face-down card in ", "any", text)
        elif (
            spec.turn_up
            and role != "stock"
            and not self.contents.hidden.isdisjoint(self.site.group.piles)
        ):
            turned = " is turned up as soon as nothing covers it"
            yield Line(Topic.COVER, "a face-down card in ", "whole", turned)
        if sources := [piles.any_of(context, word, self.here) for word in many(spec.refill)]:
            text = f", it is filled at once from {', or failing that from '.join(sources)}"
            yield Line(Topic.SPACE, "when a move empties ", "any", f"{text}, while cards last")
        if spec.after_leave is not None:
            order = steps(context, spec.after_leave, self.here._replace(name=f"that {self.short}"))
            yield Line(Topic.AFTER, "after a card leaves ", "any", f", {order}", "after_leave")

    def _cover(self) -> Iterator[Line]:
        context, piles_rules = self.context, self.contents.tables.piles
        covered = [at for at in self.who if piles_rules[at].covered_by]
        if not covered:
            return
        over = piles.any_of(context, self.site.spec.covered_by or "none", self.here)
        text = f" is covered, and out of play, while {over} holds a card"
        if len({piles_rules[at].covered_by for at in self.who}) > 1:
            first = piles_rules[covered[0]]
            covers = piles.names(context, first.covered_by)
            text += f" ({first.title}, for example, is covered by {covers})"
        yield Line(Topic.COVER, "", "each", text)

    def _unit(self, unit: UnitSpec, lift: Lift) -> Iterator[Line]:
        terms = self._terms(unit)
        if lift.inside:
            text = f", however deep it lies, may be {self._whither(unit, 'played', 1, 1, False)}"
            yield Line(Topic.MOVE, "any one face-up card in ", "any", text + but_only(terms))
            if self._gives_to_sets():
                yield Line(Topic.MOVE, "", "top", " may be used in a set")
            return
        is_single = lift.most == 1 or self.who[0] in self.here.singles
        is_single |= all("gives several cards" in self.contents.impossible[at] for at in self.who)
        is_said = unit.whole and Lift(1, 1) in self.rules.lifts
        if lift.least == 1 and not is_said:
            alone = {"pile": "if it is the only card", "run": "if it is not part of a longer run"}
            provisos = [alone[unit.whole]] if unit.whole else []
            verb = "played back" if self.site.group.role == "foundations" else "played"
            text = f" may be {self._whither(unit, verb, 1, 1)}{but_only([*provisos, *terms])}"
            if unit.to is not None and self._pairs_only_passively(lift):
                text += ". So to pair it, play the other card on it, and not the other way round"
            yield Line(Topic.MOVE, "", "top", text)
        if not is_single:
            way = self._whither(unit, "moved", max(lift.least, 2), lift.most)
            yield self._several(unit, lift, way, but_only(terms))
        if lift.limit and not is_single and (call := self.context.plugged("limit", unit.limit)):
            yield limit_line(self.context, unit, lift.limit, call.text, self.here)

    def _several(self, unit: UnitSpec, lift: Lift, way: str, terms: str) -> Line:
        size = "" if unit.size is None else amount_of(unit.size, "card")
        if lift.run is None and not unit.whole:
            group = f"a group{size and f' of {size}'}, in sequence or not"
            group += ", face up or down" * lift.hidden
            text = f" may be {way} with all the cards on it, as {group}{terms}"
            return Line(Topic.MOVE, "any face-up card in ", "any", text)
        if lift.run:
            run = spaced("run", size and f"of {size}", "built", cards.card_rule(self.context, unit))
        else:
            faces = "whose first card is face up" if lift.hidden else "with every card face up"
            run = spaced("group", size and f"of {size}", faces)
        if unit.whole == "pile":
            return Line(
                Topic.MOVE, "the whole of ", "any", f" may be {way} if it is a {run}{terms}"
            )
        text = f", {'the longest' if unit.whole else 'a'} {run} may be {way}{terms}"
        return Line(Topic.MOVE, "from the top of ", "any", text)

    def _whither(
        self, unit: UnitSpec, verb: str, least: int, most: int, on_top: bool = True
    ) -> str:
        """What may be done with so many cards: `paired, or played to a foundation`."""
        context = self.context
        if unit.to is not None:
            only = "" if unit.keep or unit.when or self.rules.lifts[1:] else "only "
            return f"{verb} {only}to {piles.any_of(context, unit.to, self.here)}"
        found = self.contents.targets(self.who, least, most)
        exits = {at for source in self.who for at in self.contents.flow.exits[source]}
        placed = [at for at in found.get(Landing.PLACE, ()) if at in exits]
        self.claims.append(GoesOnlyTo(tuple(self.who), frozenset(placed), least, most))
        kinds = {context.sites[at].noun: at for at in placed}
        places = [
            f"another {kind}"
            if kind == self.kind
            else piles.any_of(context, piles.kin(context, at), self.here)
            for kind, at in kinds.items()
        ]
        ways = ["used in a pair" * (Landing.PAIR in found), "exchanged" * (Landing.SWAP in found)]
        ways.append("used in a set" * (least == 1 and on_top and self._gives_to_sets()))
        ways.append(f"{verb} to {listing(places, 'or')}" if places else "")
        return joined(ways, "or") or _NOWHERE

    def _pairs_only_passively(self, lift: Lift) -> bool:
        pairing = self.contents.targets(self.who, 1, 1).get(Landing.PAIR, ())
        is_paired = any(each.landing is Landing.PAIR for each in self.rules.accepts)
        is_kept_off = self.rules.lifts == (lift,) and (lift.targets or set()).isdisjoint(pairing)
        return is_paired and is_kept_off

    def _gives_to_sets(self) -> bool:
        return any(at in way.sources for way in self.contents.tables.sets for at in self.who)

    def _terms(self, unit: UnitSpec) -> list[str]:
        terms = []
        if unit.keep:
            terms.append(f"if that leaves at least {counted(unit.keep, 'card')}")
        if unit.when is not None:
            terms.append(f"when {condition(self.context, unit.when, self.here)}")
        return terms
