"""A quest for a verdict, and then for a shorter win; or for the best score."""

from __future__ import annotations

from kabale.advice.core import asked, notes
from kabale.advice.core.asked import Request
from kabale.advice.core.hunt import Hunt, close_hunt, is_open, new_hunt, take_turn
from kabale.advice.core.notes import ALL_SHORTCUTS, EXHAUSTED, LANE, LANE_BITS, WON, Quest, Search
from kabale.advice.core.records import BY_DEPTH, KEEPS_HOME, MAIN, ONE_LEVEL
from kabale.advice.core.runs import advance, close_search, line_to, open_search, take_style
from kabale.advice.core.search import worth_of
from kabale.native.arena import Arena, new, scratch
from kabale.native.jit import bit_length, inlined, native
from kabale.native.memory import Ints
from kabale.native.records import Board
from kabale.native.steps import play
from kabale.native.workbench import copy_position

_TURN, _ANY_EFFORT = 20_000, 1 << 62
_PROVER = 2  # the last of the searches for a short win


@native
def pursue(
    request: Request, arena: Arena, start: Board, aim: int, states: int, effort: int
) -> Quest:
    """An `effort` of 0 is no limit."""
    quest = new(arena, Quest, 1)
    quest.request, quest.arena, quest.start, quest.most_states = request, arena, start, states
    quest.moves, quest.effort = scratch(arena, 0), effort or _ANY_EFFORT
    hunt = new_hunt(quest, request.study.wins)
    if aim == asked.BEST_SCORE:
        _raise_score(hunt)
    else:
        while is_open(quest):
            take_turn(hunt)
    close_hunt(hunt)
    if aim == asked.SHORT_WIN and quest.verdict == asked.WINNABLE:
        _shorten(hunt)
    return quest


@inlined
def _shorten(hunt: Hunt) -> None:
    """Searches that use every shortcut find shorter wins. One that uses fewer can prove one."""
    quest, searches, rivals = hunt.quest, scratch(hunt.quest.arena, _PROVER + 1), _PROVER
    for at in range(len(searches)):
        searches[at] = _shortener(hunt, at).address
    at = 0
    while not quest.limit and not quest.is_best:
        search = Search(searches[at])
        if search.address:
            search.best = len(quest.moves)
            status = advance(search, _TURN // 4 if at == _PROVER and rivals else _TURN)
            if status == WON:
                quest.moves = line_to(search, search.win, False)
            elif status == EXHAUSTED:
                close_search(search)
                searches[at], rivals, quest.is_best = 0, rivals - 1, at == _PROVER
        at = (at + 1) % len(searches)
    for address in searches:
        close_search(Search(address))


@inlined
def _shortener(hunt: Hunt, at: int) -> Search:
    """Levels by depth compare lines of one length, and a greedy queue counts each move."""
    quest, is_prover = hunt.quest, at == _PROVER
    spared = notes.FORGOTTEN_DRAWS | (notes.SAFE_MOVES if is_prover else 0)
    search = open_search(quest, hunt.plan, quest.moves, 0, ALL_SHORTCUTS & ~spared)
    take_style(search, MAIN if is_prover else hunt.winner)
    scout, taste, queues = search.scout, search.scout.taste, search.queues
    taste.depth, taste.repeat, taste.stale = (taste.card & LANE) + 1, 0, 0
    scout.habits = 0 if is_prover else scout.habits | KEEPS_HOME
    queues[0].contour, queues[0].turn = ONE_LEVEL, 64 if is_prover else 256 * at
    queues[1].contour, queues[1].turn, queues[2].turn = BY_DEPTH, 256, 0
    search.aim, search.slot_shift, search.stage_levels = asked.SHORT_WIN, 1, 0
    search.depth_shift = bit_length(len(quest.moves) // notes.LEVELS)
    return search


@inlined
def _raise_score(hunt: Hunt) -> None:
    """A search that drops no position for being lost takes turns with the hunt for a verdict."""
    quest, plan = hunt.quest, hunt.quest.request.study.scores
    search = open_search(quest, plan, quest.moves, 0, ALL_SHORTCUTS)
    judge = open_search(quest, plan, quest.moves, 0, 0)
    take_style(search, MAIN)
    # The queue by progress keeps to the style's own estimate, and the others heed the score.
    search.aim, search.scout.taste.worth = asked.BEST_SCORE, 1 | 1 << LANE_BITS
    first = judge.best = worth_of(judge.scout)
    best, turn = quest.moves, 0
    while not quest.limit and not quest.is_best:
        if quest.verdict == asked.UNKNOWN and turn & 1:
            take_turn(hunt)
            best = _better(judge, best, quest.moves)
        else:
            # The gain so far is worth about as much as the rest of the estimate.
            search.worth_scale = 128 * notes.MIDDLE_WORTH // max(judge.best - first, 32) + 1
            status = advance(search, min(500 << min(turn, 16), 2 * _TURN))
            if status == WON:
                quest.verdict = asked.WINNABLE
                best = _better(judge, best, line_to(search, search.win, True))
            elif status == EXHAUSTED:
                quest.verdict = asked.WINNABLE if search.win else asked.UNWINNABLE
                quest.is_best = 1
            if search.peak and search.best > judge.best:
                best = _better(judge, best, line_to(search, search.peak, True))
        quest.is_best |= judge.best >= plan.ceiling - (quest.verdict == asked.UNWINNABLE)
        turn += 1
    quest.moves, quest.limit = best, asked.NO_LIMIT if quest.is_best else quest.limit
    close_search(search)
    close_search(judge)


@native
def _better(judge: Search, best: Ints, moves: Ints) -> Ints:
    """The better of two lines. `judge.best` is what the first is worth, and then the answer."""
    board = judge.scout.board
    copy_position(board, judge.quest.start)
    for move in moves:
        play(board, move)
    if worth_of(judge.scout) <= judge.best:
        return best
    judge.best = worth_of(judge.scout)
    return moves
