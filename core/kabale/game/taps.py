"""Where a tap sends cards that have several places to go. `taps.js` chooses the same."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.game.history import Entry
from kabale.game.outlook import Outlook, appearance
from kabale.kernel import Move
from kabale.kernel.analysis.destinations import belonging
from kabale.kernel.internal import counters_of, position_from, stacks_of, tables_of

_RECALLED = 32  # tables, so that tapping again and again offers each place in turn


def best_place(history: Sequence[Entry], moves: Sequence[Move]) -> Move:
    """Home; a place where they have not just been; a column; a run that they join; any card.

    A foundation that the win wants for other cards comes last of all.
    """
    real = history[-1].position
    tables, stacks = tables_of(real.rules), stacks_of(real)
    # Where a move leads could tell what a plugin's word read, so that gets stand-ins. The copy is
    # for a position with cards written `??`, which would refuse to turn one up.
    copy = position_from(real.rules, stacks, counters_of(real))
    outlook = Outlook.of(history[-1]) if tables.python_words else Outlook(copy, ())
    shown = {appearance(entry.position) for entry in history[-_RECALLED:]}

    def merit(move: Move) -> tuple[bool, ...]:
        at, lead = tables.index[move.target], stacks[tables.index[move.source]][-abs(move.size)]
        pile, onto = tables.piles[at], stacks[at][-1:]
        joins = any(lift.run and lift.run.allows(lead, top) for lift in pile.lifts for top in onto)
        is_new = not (after := outlook.attempt(move)) or appearance(after) not in shown
        belongs = lead < 0 or belonging(tables, at) >> lead & 1 == 1
        is_home, is_column = pile.role == "foundations", pile.role == "tableau"
        return belongs, is_home, is_new, is_column, joins, bool(onto)

    return max(moves, key=merit)
