"""What Python asks of the compiled players."""

from __future__ import annotations

from kabale.native.jit import native
from kabale.native.unit import Unit
from kabale.solver.players.compiled import records
from kabale.solver.players.compiled.lines import explore, spell, try_sample
from kabale.solver.players.compiled.records import Seat
from kabale.solver.players.compiled.turns import follow, play_at_random, play_casually, sit, size_up


@native
def serve(address: int, request: int, argument: int) -> int:
    seat = Seat(address)
    if request == records.SIZE_UP:
        return 1 if size_up(seat) else 0
    if request == records.EXPLORE:
        return explore(seat)
    if request == records.SIT:
        sit(seat)
    elif request == records.TRY_SAMPLE:
        try_sample(seat, argument)
    elif request == records.SPELL:  # a leaf, or with -1 the seat's own line
        leaf = seat.planner.leaves[max(argument, 0)]
        line, length = (leaf.line, leaf.length) if argument >= 0 else (seat.line, seat.length)
        spell(seat, line, length)
    elif request == records.FOLLOW:
        follow(seat)
    elif request == records.PLAY_CASUALLY:
        play_casually(seat)
    else:
        play_at_random(seat)
    return 0


UNIT = Unit("players", serve)
load, is_loaded = UNIT.load, UNIT.is_loaded
