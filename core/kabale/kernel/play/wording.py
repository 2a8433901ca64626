"""Every sentence of a refusal, as a template.

Compiled files carry this table, so the JavaScript runtime refuses a move in the same words. Its
`refusals.js` chooses among them as `kinds/` does here. A blank is a plain `{name}`.
"""

from __future__ import annotations

from collections.abc import Iterable

WORDING = {
    # Parts of sentences.
    "and": "{first} and {last}",
    "or": "{first} or {last}",
    "one_card": "one card",
    "cards": "{count} cards",
    "only": "only {cards}",
    "exactly": "exactly {cards}",
    "at_least": "at least {cards}",
    "at_most": "at most {cards}",
    "when": "when {condition}",
    "when_one_empty": "when {condition}: {piles} is empty",
    "when_many_empty": "when {condition}: {piles} are empty",
    "because": "{refusal}: {fault}",
    "run_face_down": "some are face down",
    "not_a_run": "they are not a run",
    "verb_place": "go on",
    "verb_pair": "pair with",
    "verb_swap": "swap with",
    # Any move.
    "lost": "the game is lost: {condition}",
    "empty": "{pile} is empty",
    "covered": "{pile} is covered by {piles}",
    "face_down": "a face-down card cannot move",
    # Cards that cannot leave.
    "same_pile": "a move from {pile} must go to another pile",
    "too_few": "{pile} holds only {cards}",
    "gives_none": "no card can be taken from {pile}",
    "buried": "{cards} lies under other cards, and cannot leave {pile} alone",
    "lift_size": "{size} can leave {pile} at a time",
    "lift_run": "{cards} cannot move together: {fault}",
    "whole_pile": "{cards} cannot move alone: {pile} moves only as a whole",
    "whole_run": "{cards} cannot move alone: a run is not split",
    "keep": "{pile} must keep {cards}",
    "lift_target": "{cards} can go only to {targets}",
    "lift_when": "{cards} can leave {pile} only {when}",
    "limit_cards": "{length} cards need more room: only {room} can move now",
    "limit_runs": "{length} runs need more room: only {room} can move now",
    # Cards that cannot arrive.
    "takes_none": "no card can be played to {pile}",
    "takes_sets": "{pile} takes cards only as a set, from several piles at once",
    "accept_source": "{pile} takes cards only from {sources}",
    "accept_size": "{pile} takes {size} at a time",
    "accept_run": "{pile} does not take {cards}: {fault}",
    "full": "{pile} is full: it holds only {cards}",
    "no_room": "{pile} holds only {cards}",
    "accept_only": "{pile} takes only {wanted}",
    "accept_when": "{cards} can go to {pile} only {when}",
    "stays_empty": "{pile} is empty, and cannot be filled",
    "empty_takes": "the empty {pile} takes only {wanted}, not {card}",
    "no_building": "no card can go on the top card of {pile}",
    "none_on_face_down": "no card can {verb} a face-down card",
    "not_on_face_down": "{card} cannot {verb} a face-down card",
    "not_on_card": "{card} cannot {verb} {top}",
    # Sets.
    "takes_no_set": "{pile} takes no set of cards",
    "set_source": "{pile} takes a set only from {sources}",
    "set_card": "each card of a set must be {wanted}",
    "set_alike": "{cards} are not a set: {fault}",
    "set_size": "such a set has {size}",
    "set_total": "{cards} add up to {total}, not {totals}",
    # Actions.
    "action_when": "{label} is allowed only {when}",
    "action_on_when": "{label} on {pile} is allowed only {when}",
    "action_needs_no_pile": "{action} is not made on a pile; write just {action}",
    "action_needs_pile": "{action} is made on a pile; write it as {action}:{pile}",
    "action_elsewhere": "{action} is made on {piles}, not on {pile}",
    "piles_such_as": "piles such as {pile}",
    "no_stock": "this game has no stock to deal from",
    "no_redeal": "the stock is empty, and there is no redeal",
    "no_passes": "no redeal is left: all {passes} passes are used",
    "deal_when": "you can deal only {when}",
    "redeal_when": "you can redeal only {when}",
}


def say(key: str, /, **blanks: object) -> str:
    """A template with its blanks filled in. It need not use them all."""
    return WORDING[key].format_map(blanks)


def joined(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *first, last = map(str, items)
    return say(conjunction, first=", ".join(first), last=last) if first else last
