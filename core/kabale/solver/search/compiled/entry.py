"""What Python asks of the compiled search."""

from __future__ import annotations

from kabale.native.board import pack
from kabale.native.jit import native
from kabale.native.unit import Unit
from kabale.solver.search.compiled import records
from kabale.solver.search.compiled.identity import rehash
from kabale.solver.search.compiled.moves import list_moves, make_move
from kabale.solver.search.compiled.records import Search
from kabale.solver.search.compiled.search import search_slice, trace
from kabale.solver.search.compiled.tidying import tidy


@native
def serve(address: int, request: int, argument: int) -> int:
    search = Search(address)
    if request == records.SEARCH:
        return search_slice(search, argument)
    if request == records.TRACE:
        return trace(search, argument)
    if request == records.PACK_START:
        return pack(search.scout.board, search.line.start)
    if request == records.TIDY:
        return tidy(search.scout, search.line)
    if request == records.REHASH:
        rehash(search, argument)
        return 0
    if request == records.LIST_MOVES:
        return list_moves(search.scout)
    return 1 if make_move(search.scout, argument) else 0


UNIT = Unit("search", serve)
load, is_loaded = UNIT.load, UNIT.is_loaded
