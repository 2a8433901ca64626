"""Searches of easier games, whose loss is the real game's.

One has a single part of the deck, and `kernel.analysis.parts` says why that is easier. In the other
any card of the stock may be played at any time, so that most moves can wait (see `waiting`).
"""

from __future__ import annotations

from kabale.advice.core.notes import ALL_SHORTCUTS, Quest, Search, Uses
from kabale.advice.core.records import MAIN, Plan
from kabale.advice.core.runs import advance, close_search, open_search, take_style
from kabale.advice.core.scouting import settle
from kabale.native.arena import new
from kabale.native.board import cards_of, commit, turn_up
from kabale.native.jit import inlined, native
from kabale.native.records import Stock


@native
def open_free_search(quest: Quest, plan: Plan) -> Search:
    """With a free stock, or null if no move could wait. It must be closed."""
    search = open_search(quest, plan, quest.moves, 0, ALL_SHORTCUTS)
    scout = search.scout
    if not len(plan.bases) or not scout.needs.address or (plan.deal != 0 and scout.waste < 0):
        close_search(search)
        return Search(0)
    if scout.waste >= 0:
        free = scout.stock = new(search.arena, Stock, 1)
        free.stock, free.waste, free.draw = plan.stock.stock, plan.stock.waste, 1
        settle(scout, ALL_SHORTCUTS)
    scout.uses = new(search.arena, Uses, 1)
    take_style(search, MAIN)
    return search


@native
def search_part(quest: Quest, plan: Plan, number: int, states: int) -> int:
    """As `advance`."""
    search = open_search(quest, plan, quest.moves, 0, ALL_SHORTCUTS)
    take_style(search, MAIN)
    search.part = plan.parts[number].cards
    _take_out_the_rest(search)
    status = advance(search, states)
    close_search(search)
    return status


@inlined
def _take_out_the_rest(search: Search) -> None:
    board = search.scout.board
    for pile in range(board.pile_count):
        cards, kept = cards_of(board, pile), 0
        for at in range(board.sizes[pile]):
            card = cards[kept] = cards[at]
            kept += search.part[max(card, ~card)]
        board.sizes[pile] = kept
    turn_up(board, True)
    commit(board)
