"""Words for the fault that the referee found."""

from __future__ import annotations

from itertools import pairwise

from kabale.kernel.analysis.goals import wanting_cards
from kabale.kernel.card_rules import Relation
from kabale.kernel.errors import IllegalMove, listing
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.logic import conjuncts
from kabale.kernel.ir.operands import NO_CARD, PASS
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Accept, Check, Landing, Lift, Whole
from kabale.kernel.moves import Move
from kabale.kernel.play.referee import Fault, Referee

Reason = tuple[str, str]  # the words, and the spec key that decided


def refusal(referee: Referee, move: Move) -> IllegalMove:
    """Explain a move that is known to be illegal. No face-down card is ever named."""
    words, key = _deal_reason(referee) if move.is_deal else _Refused(referee, move).reason()
    return IllegalMove(words, str(move), key)


def cards_text(count: int) -> str:
    return "one card" if count == 1 else f"{count} cards"


def _deal_reason(referee: Referee) -> Reason:
    tables = referee.tables
    if tables.stock is None or not tables.deals:
        return "this game has no stock to deal from", ""
    has_cards = bool(referee.stacks[tables.stock])
    deal = tables.deals[0] if has_cards else tables.deals[-1]
    if not deal.redeal and not has_cards:
        return "the stock is empty, and there is no redeal", "stock.passes"
    if deal.redeal and referee.counters[PASS] == tables.passes:
        return f"no redeal is left: all {tables.passes} passes are used", "stock.passes"
    verb, key = ("redeal", "redeal_when") if deal.redeal else ("deal", "draw_when")
    return f"you can {verb} only {_unmet(referee, deal.when, NO_CARD)}", f"stock.{key}"


def _unmet(referee: Referee, checks: tuple[Check, ...], card: int) -> str:
    check = referee.failed(checks, card) or checks[0]
    check = referee.failed(check.clauses, card) or check
    return f"when {check.text}{_culprits(referee, check.test)}"


def _culprits(referee: Referee, test: Test) -> str:
    """Name the piles that stand in the way of a condition on many, where that is plain."""
    failed = [each for each in conjuncts(test) if not each.holds(referee, NO_CARD)]
    if len(conjuncts(test)) < 2:
        return ""
    piles = [referee.pile_at(pile) for each in failed for pile in wanting_cards(each)]
    empty = [referee.tables.piles[pile].name for pile in piles if not referee.stacks[pile]]
    if not empty or len(empty) < len(failed):
        return ""
    return f": {listing(empty)} {'is' if len(empty) == 1 else 'are'} empty"


class _Refused:
    """One refused move of cards."""

    def __init__(self, referee: Referee, move: Move) -> None:
        tables = referee.tables
        referee.source, referee.target = tables.index[move.source], tables.index[move.target]
        referee.size = move.size
        self.referee = referee
        self.move = move
        self.giver, self.taker = tables.piles[referee.source], tables.piles[referee.target]
        self.cards = referee.stacks[referee.source][-move.size :]
        self.landing = referee.stacks[referee.target]

    def reason(self) -> Reason:
        if reason := self._out_of_reach():
            return reason
        referee = self.referee
        lifts = [(referee.lift_fault(each, self.cards), each) for each in self.giver.lifts]
        lift_fault, lift = max(lifts, key=lambda pair: pair[0] or len(Fault) + 1)
        # Lack of room is worth saying only of a move that is otherwise right.
        if lift_fault and (
            lift_fault is not Fault.LIMIT
            or referee.taker(referee.source, referee.target, self.cards)
        ):
            return self._lift_words(lift_fault, lift), f"{self.giver.group}.unit"
        if not self.taker.accepts:
            return f"no card can be played to {self.taker.name}", f"{self.taker.group}.build"
        faults = [(referee.accept_fault(each, self.cards), each) for each in self.taker.accepts]
        nearest = max((fault for fault, _ in faults), key=lambda fault: fault or 0)
        reasons = [self._accept_reason(fault, each) for fault, each in faults if fault is nearest]
        if nearest is not Fault.CARD or not self.landing:
            return reasons[0]
        # A card that may be built, paired or swapped has failed each in its own way.
        return "; ".join(dict.fromkeys(words for words, _ in reasons)), reasons[0][1]

    def _out_of_reach(self) -> Reason | None:
        referee, name = self.referee, self.giver.name
        if referee.source == referee.target:
            return f"a move from {name} must go to another pile", ""
        if not self.cards:
            return f"{name} is empty", ""
        if len(self.cards) < self.move.size:
            return f"{name} holds only {cards_text(len(self.cards))}", ""
        if not self.giver.lifts:
            key = "take_back" if self.giver.role == "foundations" else "unit"
            return f"no card can be taken from {name}", f"{self.giver.group}.{key}"
        for pile in self.giver, self.taker:
            if over := [referee.tables.piles[p].name for p in pile.covered_by if referee.stacks[p]]:
                return f"{pile.name} is covered by {listing(over)}", f"{pile.group}.covered_by"
        if self.cards[0] < 0:
            return "a face-down card cannot move", f"{self.giver.group}.unit"
        return None

    def _lift_words(self, fault: Fault, lift: Lift) -> str:
        name, cards = self.giver.name, self._show(self.cards)
        if fault is Fault.SIZE:
            return f"{self._sizes(lift.least, lift.most)} can leave {name} at a time"
        if fault is Fault.HIDDEN:
            return "a face-down card cannot move"
        if fault is Fault.RUN and lift.run:
            return f"{cards} cannot move together: {self._run_fault(lift.run)}"
        if fault is Fault.WHOLE:
            return f"{cards} cannot move alone: " + (
                f"{name} moves only as a whole"
                if lift.whole is Whole.PILE
                else "a run is not split"
            )
        if fault is Fault.KEEP:
            return f"{name} must keep {cards_text(lift.keep)}"
        if fault is Fault.TARGET:
            return f"{cards} can go only to {lift.targets_text}"
        if fault is Fault.LIMIT and lift.limit:
            length = lift.limit.length(self.cards)
            counted = "runs" if lift.limit.units else "cards"
            room = lift.limit.room(self.referee.stacks, self.referee.target)
            return f"{length} {counted} need more room: only {room} can move now"
        return f"{cards} can leave {name} only {_unmet(self.referee, lift.when, self.cards[0])}"

    def _accept_reason(self, fault: Fault | None, accept: Accept) -> Reason:
        name, group, lead = self.taker.name, self.taker.group, self._show(self.cards[:1])
        if fault is Fault.SOURCE:
            return f"{name} takes cards only from {accept.sources_text}", f"{accept.key}.from"
        if fault is Fault.SIZE:
            sizes = self._sizes(accept.least, accept.most)
            return f"{name} takes {sizes} at a time", f"{accept.key}.size"
        if fault is Fault.RUN and accept.run:
            words = f"{name} does not take {self._show(self.cards)}: {self._run_fault(accept.run)}"
            return words, f"{accept.key}.run"
        if fault is Fault.FULL:
            room = cards_text(self.taker.capacity)
            full = "is full: it " if len(self.landing) >= self.taker.capacity else ""
            return f"{name} {full}holds only {room}", f"{group}.capacity"
        if fault is Fault.ONLY:
            return f"{name} takes only {self.taker.only.text}", f"{group}.only"
        if fault is Fault.WHEN:
            unmet = _unmet(self.referee, accept.when, self.cards[0])
            return f"{lead} can go to {name} only {unmet}", f"{accept.key}.when"
        if self.landing:
            return self._build_reason(accept)
        if fault is Fault.SHUT:
            return f"{name} is empty, and cannot be filled", f"{accept.key}.empty"
        return f"the empty {name} takes only {accept.empty.text}, not {lead}", f"{accept.key}.empty"

    def _build_reason(self, accept: Accept) -> Reason:
        verb, key = {
            Landing.PLACE: ("go on", "build"),
            Landing.PAIR: ("pair with", "pair"),
            Landing.SWAP: ("swap with", "swap"),
        }[accept.landing]
        lead, top = self.cards[0], self.landing[-1]
        if accept.build is None:
            words = f"no card can go on the top card of {self.taker.name}"
        elif top < 0:
            words = f"no card can {verb} a face-down card"
        else:
            part = accept.build.failed_part(lead, top)
            words = f"{self._show((lead,))} cannot {verb} {self._show((top,))}"
            words += f": {part.pair_fault}" if part else ""
        return words, f"{accept.key}.{key}"

    def _run_fault(self, run: Relation) -> str:
        if min(self.cards) < 0:
            return "some are face down"
        onto, card = next(pair for pair in pairwise(self.cards) if not run.allows(*pair[::-1]))
        part = run.failed_part(card, onto)
        return part.run_fault if part else "they are not a run"

    def _sizes(self, least: int, most: int) -> str:
        if least == most:
            return f"{'only' if least == 1 else 'exactly'} {cards_text(least)}"
        too_few = len(self.cards) < least
        return f"at least {cards_text(least)}" if too_few else f"at most {cards_text(most)}"

    def _show(self, cards: Stack) -> str:
        faces = self.referee.tables.deck._faces
        return " ".join(faces[card].label if card >= 0 else "##" for card in cards)
