"""Words for the fault that the referee found in a move of cards."""

from __future__ import annotations

from itertools import pairwise

from kabale.kernel.card_rules import Relation
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Accept, Landing, Lift, Whole
from kabale.kernel.moves import Move
from kabale.kernel.play.reasons import Reason, cards_text, covered, shown, sizes_text, unmet
from kabale.kernel.play.referee import Fault, Referee, unit


class Refused:
    """One refused move of cards."""

    def __init__(self, referee: Referee, move: Move) -> None:
        tables = referee.tables
        referee.source, referee.target = tables.index[move.source], tables.index[move.target]
        referee.size = move.size
        self.referee = referee
        self.move = move
        self.giver, self.taker = tables.piles[referee.source], tables.piles[referee.target]
        self.cards = unit(referee.stacks[referee.source], move.size)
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
            or referee.taker(referee.source, referee.target, self.cards, self.move.size)
        ):
            return self._lift_words(lift_fault, lift), f"{self.giver.group}.unit"
        if not self.taker.accepts:
            if any(way.target == referee.target for way in referee.tables.sets):
                words = f"{self.taker.name} takes cards only as a set, from several piles at once"
                return words, f"{self.taker.group}.set"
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
            held = len(referee.stacks[referee.source])
            return f"{name} holds only {cards_text(held)}" if held else f"{name} is empty", ""
        if not self.giver.lifts:
            key = "take_back" if self.giver.role == "foundations" else "unit"
            return f"no card can be taken from {name}", f"{self.giver.group}.{key}"
        if reason := covered(referee, referee.source) or covered(referee, referee.target):
            return reason
        if self.cards[0] < 0:
            return "a face-down card cannot move", f"{self.giver.group}.unit"
        return None

    def _lift_words(self, fault: Fault, lift: Lift) -> str:
        name, cards = self.giver.name, self._show(self.cards)
        if fault is Fault.BURIED:
            return f"{cards} lies under other cards, and cannot leave {name} alone"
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
        return f"{cards} can leave {name} only {unmet(self.referee, lift.when, self.cards[0])}"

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
            condition = unmet(self.referee, accept.when, self.cards[0])
            return f"{lead} can go to {name} only {condition}", f"{accept.key}.when"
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
        if top < 0 and accept.on_face_down:
            words, key = f"{self._show((lead,))} cannot {verb} a face-down card", "on_face_down"
        elif accept.build is None:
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
        return sizes_text(least, most, len(self.cards))

    def _show(self, cards: Stack) -> str:
        return shown(self.referee, cards)
