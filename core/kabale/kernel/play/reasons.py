"""Words that the refusals of every kind of move share. No face-down card is ever named."""

from __future__ import annotations

from kabale.kernel.analysis.goals import wanting_cards
from kabale.kernel.errors import listing
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.logic import conjuncts
from kabale.kernel.ir.operands import NO_CARD
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Check
from kabale.kernel.play.referee import Referee

Reason = tuple[str, str]  # the words, and the spec key that decided


def cards_text(count: int) -> str:
    return "one card" if count == 1 else f"{count} cards"


def sizes_text(least: int, most: int, given: int) -> str:
    if least == most:
        return f"{'only' if least == 1 else 'exactly'} {cards_text(least)}"
    return f"at least {cards_text(least)}" if given < least else f"at most {cards_text(most)}"


def shown(referee: Referee, cards: Stack) -> str:
    faces = referee.tables.deck._faces
    return " ".join(faces[card].label if card >= 0 else "##" for card in cards)


def covered(referee: Referee, at: int) -> Reason | None:
    piles = referee.tables.piles
    if over := [piles[each].name for each in piles[at].covered_by if referee.stacks[each]]:
        return f"{piles[at].name} is covered by {listing(over)}", f"{piles[at].group}.covered_by"
    return None


def unmet(referee: Referee, checks: tuple[Check, ...], card: int = NO_CARD) -> str:
    """`when ...`, with the first of these conditions that does not hold."""
    check = referee.failed(checks, card) or checks[0]
    check = referee.failed(check.clauses, card) or check
    return f"when {check.text}{_culprits(referee, check.test)}"


def _culprits(referee: Referee, test: Test) -> str:
    """Name the piles that stand in the way of a condition on many, where that is plain."""
    if len(conjuncts(test)) < 2:
        return ""
    failed = [each for each in conjuncts(test) if not each.holds(referee, NO_CARD)]
    piles = [referee.pile_at(pile) for each in failed for pile in wanting_cards(each)]
    empty = [referee.tables.piles[pile].name for pile in piles if not referee.stacks[pile]]
    if not empty or len(empty) < len(failed):
        return ""
    return f": {listing(empty)} {'is' if len(empty) == 1 else 'are'} empty"
