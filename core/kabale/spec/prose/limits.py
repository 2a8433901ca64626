"""A plugin's limit on the length of a run, as it works out in one game."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.kernel.ir.tables import Limit
from kabale.kernel.messages import Message, listed, say, say_if
from kabale.spec.compiler.context import Context
from kabale.spec.models.piles import UnitSpec
from kabale.spec.prose import piles
from kabale.spec.prose.card_rules import (
    card_rule,
)
from kabale.spec.prose.grammar import CARD, counted, new_sentence, run_on, such
from kabale.spec.prose.lines import GAP, Line, Topic

_EMPTY = say("empty-adjective")
_EMPTY_CELL = such(_EMPTY, say("noun-free-cell"))


def limit_line(context: Context, unit: UnitSpec, limit: Limit, described: Message) -> Line:
    """The plugin's words speak of cells and spaces, so where one plays no part the table speaks."""
    noun, table = CARD, limit.table
    if unit.limit_counts is not None and limit.units:
        noun = say("noun-stretch", rule=card_rule(context, unit.limit_counts))
    space = such(_EMPTY, piles.noun(context, next(iter(limit.spaces), None)))
    by_cells, by_spaces = len(set(table)) > 1, any(len(set(row)) > 1 for row in table)
    if by_cells == by_spaces:
        sequel: Message | None = say("which-in-this-game-is-always", n=table[0][0])
        if by_cells:
            n = min(2, len(limit.cells))
            cells = counted(n, _EMPTY_CELL)
            sequel = new_sentence(say("limit-for-example", cells=cells, space=space, n=table[n][1]))
        text = say("the-number-moved-together-is-at-most", noun=noun, pile=GAP, limit=described)
        return Line(Topic.MOVE, run_on(text, sequel), "any")
    if by_cells:
        growth = _growth(context, [row[0] for row in table], _EMPTY_CELL)
    else:
        is_all = list(limit.spaces) == context.with_role("tableau")
        among = say_if(not is_all, "among", piles=piles.names(context, limit.spaces))
        rest = say("other-than-the-one-that-the-run-goes-to", among=among, noun=space)
        growth = _growth(context, table[0], say("noun-with", noun=space, rest=rest))
    text = say("a-run-is-limited-to", pile=GAP, cards=counted(table[0][0], noun), growth=growth)
    return Line(Topic.MOVE, text, "any")


def _growth(context: Context, rooms: Sequence[int], thing: Message) -> Message:
    """How the room grows with the number of such things. It never exceeds the deck."""
    first, gain, most = rooms[0], rooms[1] - rooms[0], len(context.deck)
    each = say("each", noun=thing)
    if all(room == min(first << count, most) for count, room in enumerate(rooms)):
        return say("and-the-limit-doubles-for", each=each)
    if gain > 0 and all(room == min(first + gain * n, most) for n, room in enumerate(rooms)):
        return say("plus-so-many-for", n=gain, each=each)
    others = (say("room-with", room=room, n=count) for count, room in enumerate(rooms) if count)
    return say("or-these-counting", rooms=listed(others), each=each)
