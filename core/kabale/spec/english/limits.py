"""A plugin's limit on the length of a run, as it works out in one game."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.kernel.errors import listing
from kabale.kernel.ir.tables import Limit
from kabale.kernel.naming import plural
from kabale.spec.compiler.context import Context
from kabale.spec.english import cards, piles
from kabale.spec.english.grammar import counted, number
from kabale.spec.english.lines import Line, Topic
from kabale.spec.english.piles import Here
from kabale.spec.models.piles import UnitSpec


def limit_line(context: Context, unit: UnitSpec, limit: Limit, described: str, here: Here) -> Line:
    """The plugin's words speak of cells and spaces, so where one plays no part the table speaks."""
    noun, kind, table = "card", "", limit.table
    if unit.limit_counts is not None and limit.units:
        noun, kind = "stretch", f" built {cards.card_rule(context, unit.limit_counts)}"
    column = piles.noun(context, next(iter(limit.spaces), None))
    by_cells, by_spaces = len(set(table)) > 1, any(len(set(row)) > 1 for row in table)
    if by_cells == by_spaces:
        text = f" is at most {described}"
        if by_cells:
            cells = min(2, len(limit.cells))
            shown = f"{counted(cells, 'empty free cell')} and one spare empty {column}"
            text += f". With {shown}, for example, that is {number(table[cells][1])}"
        else:
            text += f", which in this game is always {table[0][0]}"
        return Line(
            Topic.MOVE, f"the number of {plural(noun)}{kind} moved together from ", "any", text
        )
    text = f" is limited to {counted(table[0][0], noun)}{kind}, "
    if by_cells:
        text += _growth(context, [row[0] for row in table], "empty free cell")
    else:
        is_all = list(limit.spaces) == context.with_role("tableau")
        among = "" if is_all else f" among {piles.names(context, limit.spaces)}"
        text += (
            _growth(context, table[0], f"empty {column}{among}")
            + " other than the one that the run goes to"
        )
    return Line(Topic.MOVE, "a run moved from ", "any", text)


def _growth(context: Context, rooms: Sequence[int], thing: str) -> str:
    """How the room grows with the number of such things. It never exceeds the deck."""
    first, gain, most = rooms[0], rooms[1] - rooms[0], len(context.deck)
    if all(room == min(first << count, most) for count, room in enumerate(rooms)):
        return f"and the limit doubles for each {thing}"
    if gain > 0 and all(room == min(first + gain * n, most) for n, room in enumerate(rooms)):
        return f"plus {number(gain)} for each {thing}"
    others = [f"{room} with {number(count)}" for count, room in enumerate(rooms) if count]
    return f"or {listing(others)}, counting each {thing}"
