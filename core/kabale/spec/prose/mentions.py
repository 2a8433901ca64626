"""The phrases that refusals quote from the rules."""

from __future__ import annotations

from typing import Any

from kabale.kernel.messages import Message, listed, say
from kabale.languages.measuring import size
from kabale.spec.compiler.context import Context
from kabale.spec.compiler.mentions import Manner
from kabale.spec.prose import cards, piles
from kabale.spec.prose.card_rules import (
    card_rule,
    kinship,
    lone_card,
)
from kabale.spec.prose.choices import of_chosen_cards
from kabale.spec.prose.conditions import condition, win_text
from kabale.spec.prose.plugin_words import plugin_text

_NOTHING = say("as-is")
_LONGEST = 50  # words
_IN_SHORT: dict[Manner, Message] = {
    "condition": say("as-the-rules-say.condition"),
    "pattern": say("as-the-rules-say.card"),
    "card rule": say("as-the-rules-say"),
}


def phrase(context: Context, manner: Manner, part: Any) -> Message:
    """The rules text can give a long rule in parts, but a refusal can only point to it."""
    said = _in_full(context, manner, part)
    return _IN_SHORT.get(manner, said) if size(said) > _LONGEST else said


def _in_full(context: Context, manner: Manner, part: Any) -> Message:
    match manner:
        case "condition":
            return of_chosen_cards(condition(context, part))
        case "win":
            return win_text(context)
        case "pattern":
            return cards.pattern(context, part)
        case "qualities":
            return listed(cards.quality(context, each) for each in part) if part else _NOTHING
        case "card rule":
            return card_rule(context, part)
        case "relation":
            return plugin_text(context, "relation", part) or _NOTHING
        case "lone card":
            return lone_card(context, part)
        case "kinship":
            return kinship(context, part) or _NOTHING
        case "any pile":
            return piles.any_of(context, part)
        case "all piles":
            return piles.all_of(context, part)
