"""Words that the refusals of every kind of move share. No face-down card is ever named."""

from __future__ import annotations

from kabale.kernel.analysis.goals import wanting_cards
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.logic import conjuncts
from kabale.kernel.ir.operands import NO_CARD
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Check
from kabale.kernel.play.referee import Referee
from kabale.kernel.play.wording import joined, say

Reason = tuple[str, str]  # the words, and the spec key that decided


def cards_text(count: int) -> str:
    return say("one_card" if count == 1 else "cards", count=count)


def sizes_text(least: int, most: int, given: int) -> str:
    if least == most:
        return say("only" if least == 1 else "exactly", cards=cards_text(least))
    key, bound = ("at_least", least) if given < least else ("at_most", most)
    return say(key, cards=cards_text(bound))


def shown(referee: Referee, cards: Stack) -> str:
    faces = referee.tables.deck._faces
    return " ".join(faces[card].label if card >= 0 else "##" for card in cards)


def covered(referee: Referee, at: int) -> Reason | None:
    piles = referee.tables.piles
    if over := [piles[each].title for each in piles[at].covered_by if referee.stacks[each]]:
        words = say("covered", pile=piles[at].title, piles=joined(over))
        return words, f"{piles[at].group}.covered_by"
    return None


def unmet(referee: Referee, checks: tuple[Check, ...], card: int = NO_CARD) -> str:
    """`when ...`, with the first of these conditions that does not hold."""
    check = referee.failed(checks, card) or checks[0]
    check = referee.failed(check.clauses, card) or check
    if empty := _culprits(referee, check.test):
        key = "when_many_empty" if empty[1:] else "when_one_empty"
        return say(key, condition=check.text, piles=joined(empty))
    return say("when", condition=check.text)


def _culprits(referee: Referee, test: Test) -> list[str]:
    """Name the piles that stand in the way of a condition on many, where that is plain."""
    if len(conjuncts(test)) < 2:
        return []
    failed = [each for each in conjuncts(test) if not each.holds(referee, NO_CARD)]
    piles = [referee.pile_at(pile) for each in failed for pile in wanting_cards(each)]
    empty = [referee.tables.piles[pile].title for pile in piles if not referee.stacks[pile]]
    return empty if len(empty) >= len(failed) else []
