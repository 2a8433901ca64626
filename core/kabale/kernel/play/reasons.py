"""What the refusals of every kind of move share. No face-down card is ever named.

Compiled files carry the `refusal-` messages as templates, so the JavaScript runtime refuses a move
in the same words. Its `refusals.js` chooses among them as `kinds/` does here.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.goals import wanting_cards
from kabale.kernel.ir.conditions import Test
from kabale.kernel.ir.logic import conjuncts, is_opaque
from kabale.kernel.ir.operands import NO_CARD
from kabale.kernel.ir.scene import Stack
from kabale.kernel.ir.tables import Check, Tables
from kabale.kernel.messages import Message, Part, say
from kabale.kernel.naming import card_label
from kabale.kernel.play.referee import Referee

Reason = tuple[Message, str]  # the words, and the spec key that decided


def refusal(key: str, /, **blanks: Part | None) -> Message:
    return say(f"refusal-{key}", **blanks)


def joined(items: Iterable[Part], conjunction: str = "and") -> Part:
    """`a, b and c`."""
    *first, last = items
    return refusal(conjunction, first=tuple(first), last=last) if first else last


def together(reasons: Sequence[Reason]) -> Reason:
    """Each of several faults once, under the key of the first."""
    return say("reasons", reasons=tuple(words for words, _ in reasons)), reasons[0][1]


def cards_text(count: int) -> Message:
    return refusal("one_card" if count == 1 else "cards", count=count)


def sizes_text(least: int, most: int, given: int) -> Message:
    if least == most:
        return refusal("only" if least == 1 else "exactly", cards=cards_text(least))
    key, bound = ("at_least", least) if given < least else ("at_most", most)
    return refusal(key, cards=cards_text(bound))


def shown(referee: Referee, cards: Stack) -> Message:
    labels = _labels(referee.tables)
    return say("labels", cards=tuple(labels[card] if card >= 0 else "##" for card in cards))


@fact
def _labels(tables: Tables) -> list[Message]:
    return [card_label(tables.deck, card) for card in tables.deck.cards]


def covered(referee: Referee, at: int) -> Reason | None:
    """Why the pile is covered or not free, if it is."""
    piles = referee.tables.piles
    if over := [piles[each].title for each in piles[at].covered_by if referee.stacks[each]]:
        words = refusal("covered", pile=piles[at].title, piles=joined(over))
        return words, f"{piles[at].group}.covered_by"
    if referee.is_blocked(at):
        words = refusal("not_free", pile=piles[at].title, when=unmet(referee, (piles[at].free,)))
        return words, f"{piles[at].group}.free"
    return None


def unmet(referee: Referee, checks: tuple[Check, ...], card: int = NO_CARD) -> Message:
    """`when ...`, with the first of these conditions that does not hold."""
    check = referee.failed(checks, card) or checks[0]
    check = referee.failed(check.clauses, card) or check
    if empty := _culprits(referee, check.test):
        key = "when_many_empty" if empty[1:] else "when_one_empty"
        return refusal(key, condition=check.text, piles=joined(empty))
    return refusal("when", condition=check.text)


def _culprits(referee: Referee, test: Test) -> list[Message]:
    """Name the piles that stand in the way of a condition on many, where that is plain."""
    if len(conjuncts(test)) < 2 or (referee.tables.python_words and is_opaque(test)):
        return []
    failed = [each for each in conjuncts(test) if not each.holds(referee, NO_CARD)]
    piles = [referee.pile_at(pile) for each in failed for pile in wanting_cards(each)]
    empty = [referee.tables.piles[pile].title for pile in piles if not referee.stacks[pile]]
    return empty if len(empty) >= len(failed) else []
