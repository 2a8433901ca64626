"""Which cards are chosen for an action."""

from __future__ import annotations

from kabale.kernel.messages import Message, listed, rewritten, say, say_if
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.hands import is_hand
from kabale.spec.compiler.selection import named
from kabale.spec.models.actions import ChoiceSpec
from kabale.spec.models.base import Range, many
from kabale.spec.prose import cards, piles
from kabale.spec.prose.card_rules import (
    kinship,
    summing,
)
from kabale.spec.prose.grammar import CARD, amount_of, counted, joined
from kabale.spec.prose.piles import Here

_CHOICE = say("the-choice")
# Phrases about the cards of a pile, and what they come to for the chosen cards.
_PLAINER = {
    say("the-face-up-cards-of", piles=_CHOICE): say("the-chosen-cards"),
    say("cards-of", cards=say("all-the-cards"), pile=_CHOICE): say("the-chosen-cards"),
    say("the-size-of-the-cards", piles=_CHOICE): say("the-number-of-chosen-cards"),
    say("the-value-of-the-cards", piles=_CHOICE): say("the-value-of-the-chosen-cards"),
    say("over-each-card", piles=_CHOICE): say("each-chosen-card"),
}
_ROTATIONS = {
    "move-the-bottom-card-to-the-other-end": "pass-the-chosen-cards-back",
    "move-the-top-card-to-the-other-end": "pass-the-chosen-cards-on",
}


def of_chosen_cards(text: Message, are_two: bool = False) -> Message:
    """The text with the choice spoken of as cards, and not as a pile."""

    def plainer(each: Message) -> Message:
        if each.key in _ROTATIONS and each.get("piles") == _CHOICE:
            return say("swap-the-chosen-cards" if are_two else _ROTATIONS[each.key])
        among = each.get("pile")
        if each.key == "cards-of" and isinstance(among, Message) and among.key == "and":
            other = among.get("last")
            if among.get("first") == (_CHOICE,) and other is not None:
                theirs = (
                    say("cards-of", cards=each.get("cards"), pile=pile) for pile in (_CHOICE, other)
                )
                return listed(map(plainer, theirs))
        return _PLAINER.get(each, each)

    return rewritten(text, plainer)


def choice_text(context: Context, spec: ChoiceSpec, pile: Message | None, here: Here) -> Message:
    """`choose one to five cards from the hand`. The action may be made on a `pile`."""
    each = None if spec.cards is None else cards.quality(context, spec.cards, here)
    what = _how_many(spec.size)
    if spec.size == 1 and spec.cards is not None:
        what, each = cards.pattern(context, spec.cards, here), None
    return say(
        "choose-cards" if pile is None else "choose-cards.on",
        pile=pile,
        cards=what,
        likeness=kinship(context, spec),
        sum=summing(spec, "that-add-up"),
        piles=joined(_offer(context, spec, word, here) for word in many(spec.from_)),
        each=say_if(each, "each-being", quality=each),
    )


def _how_many(size: Range | None) -> Message:
    """At least one card is always chosen."""
    if isinstance(size, int):
        return counted(size, CARD)
    if size is None or (size.min <= 1 and size.max in (None, 2)):
        return say("one-or-two-cards" if size and size.max else "one-or-more-cards")
    return amount_of(size.model_copy(update={"min": max(size.min, 1)}), CARD)


def _offer(context: Context, spec: ChoiceSpec, word: str, here: Here) -> Message:
    found = named(context, word) or ([] if here.pile is None else [here.pile])
    whole = piles.all_of(context, word, here)
    if all(at in here.singles or is_hand(context, spec, at) for at in found):
        return whole
    return say("the-top-cards-of", piles=whole)
