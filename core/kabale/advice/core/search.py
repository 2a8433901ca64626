"""The search itself, in slices. It expands every position, so running dry is a proof.

For a short win it is branch and bound: a position is queued again when a shorter way to it turns
up, and dropped when it cannot beat the best win known. For a score it drops nothing. A *lean*
search goes depth first, as the order matters little when every position must be seen.
"""

from __future__ import annotations

from kabale.advice.core import notes as status
from kabale.advice.core.asked import BEST_SCORE, SHORT_WIN, STATES
from kabale.advice.core.balances import tight_spots
from kabale.advice.core.estimate import estimate
from kabale.advice.core.frontier import (
    NODE_SIZE,
    STACKED_SIZE,
    allocate,
    push,
    stack,
    stage_after,
    take_next,
)
from kabale.advice.core.habits import drop_unlikely
from kabale.advice.core.identity import (
    commit_prints,
    fingerprint,
    first_place,
    note_prints,
    slot_of,
)
from kabale.advice.core.losses import is_proved_lost
from kabale.advice.core.moves import list_moves, make_move, moves_logged, write_logged
from kabale.advice.core.notes import (
    LANE,
    LANE_BITS,
    MIDDLE_WORTH,
    QUEUES,
    UNJUDGED,
    Node,
    Parent,
    Scout,
    Search,
)
from kabale.advice.core.novelty import familiarity
from kabale.advice.core.waiting import drop_waiting
from kabale.native.arena import scratch
from kabale.native.board import commit, pack, restore, unpack
from kabale.native.jit import inlined, native, prefetch
from kabale.native.memory import Bytes, Ints
from kabale.native.referee import distance, score_of

_TESTS_A_MOVE = 16
_PARENT_SIZE = Parent.width
_CACHED_SLOT_BITS = 18
_BURST = 64  # a lean search estimates one level in so many, so that its wins are not endless


@native
def search_slice(search: Search) -> int:
    """Use up the work at hand. The board holds the first position until there is a state."""
    scout, request, search.laid = search.scout, search.quest.request, 0
    while request.work > 0 and not search.quest.limit:
        depth, stage, count, is_resumed = 0, -1, 1, search.node != 0
        scout.moves[0] = 0
        if search.states:
            search.node = search.node or take_next(search)
            if not search.node:
                return status.EXHAUSTED
            node = Node(search.node)
            _go_to(search, node)
            depth = node.parent.depth + _cost(search)
            stage = stage_after(search, node.parent.stage)
            if node.move & UNJUDGED and not _left_to_do(search):
                search.win = node.address
                return status.WON
            count = _list_moves(search) if is_resumed or not _is_needless(search, depth) else 0
        else:
            commit(scout.board)
            note_prints(scout)
        request.work -= count + 4
        spend(search, count)
        if search.is_lean and search.states and depth & _BURST - 1:
            outcome = _expand_leanly(search, count, depth, stage)
        else:
            outcome = _expand(search, count, depth, stage)
        if outcome != status.PAUSED:
            return outcome
        if not search.states:  # the first position is lost as it stands
            return status.EXHAUSTED
        search.node = 0
        search.expanded += 1
    return status.PAUSED


@inlined
def spend(search: Search, moves: int) -> None:
    """Charge the quest for moves just listed, and for the rules' tests since the last charge.

    Under some rules a state costs a hundred times as much as under others, and this follows time
    more closely.
    """
    quest, board = search.quest, search.scout.board
    quest.effort, board.tests_run = quest.effort - moves - board.tests_run // _TESTS_A_MOVE, 0
    if quest.effort < 0 and not quest.limit:
        quest.limit = STATES


@native
def _load(search: Search, node: Node) -> None:
    unpack(search.scout.board, Bytes(node.parent[1].address))
    make_move(search.scout, node.move)


@inlined
def _go_to(search: Search, node: Node) -> None:
    """The next node is often a child of the last, and then the board is one move away."""
    scout = search.scout
    if node.parent.address == search.laid:
        make_move(scout, node.move)
        commit_prints(scout)
    else:
        _load(search, node)
        commit(scout.board)
        note_prints(scout)
    search.laid = 0


@inlined
def _left_to_do(search: Search) -> int:
    """A part of the deck only has to leave the piles that the win empties."""
    board, left = search.scout.board, 0
    if not search.part.address:
        return distance(board, True)
    for pile in range(board.pile_count):
        left += board.sizes[pile] * search.scout.plan.routes[pile].is_emptied
    return left


@inlined
def _cost(search: Search) -> int:
    return moves_logged(search.scout) if search.aim == SHORT_WIN else 1


@inlined
def _is_too_long(search: Search, depth: int, amiss: int) -> bool:
    stride = search.scout.plan.stride
    return search.aim == SHORT_WIN and depth + (amiss + stride - 1) // stride >= search.best


@inlined
def _is_needless(search: Search, depth: int) -> bool:
    scout = search.scout
    if search.aim == SHORT_WIN:
        is_overtaken = slot_of(search, fingerprint(scout))[1] < depth
        if is_overtaken or _is_too_long(search, depth, distance(scout.board, True)):
            return True
    if Node(search.node).move & UNJUDGED and scout.balances.address and tight_spots(scout) < 0:
        return True
    return is_proved_lost(search)


@inlined
def _list_moves(search: Search) -> int:
    count = list_moves(search.scout)
    if search.scout.uses.address:
        count = drop_waiting(search.scout, count)
    if search.scout.habits:
        count = drop_unlikely(search.scout, count)
    is_large = search.slot_bits > _CACHED_SLOT_BITS and search.aim != SHORT_WIN
    return _drop_repeats(search, count) if is_large or search.is_lean else count


@inlined
def _drop_repeats(search: Search, count: int) -> int:
    """Look all the children up in one go, so that the waits for memory overlap."""
    scout, board, kept = search.scout, search.scout.board, 0
    for at in range(count):
        key = scout.keys[at] = fingerprint(scout) if make_move(scout, scout.moves[at]) else 0
        prefetch(search.slots + first_place(search, key))
        restore(board)
    for at in range(count):
        key = scout.keys[kept] = scout.keys[at]
        scout.moves[kept] = scout.moves[at]
        kept += board.is_endless or (key != 0 and slot_of(search, key)[0] == 0)
    return kept


@inlined
def _shortage(search: Search) -> int:
    """What keeps one more position from being kept, or `PAUSED` if nothing does."""
    if search.states >= search.most_states:
        return status.OUT_OF_STATES
    if search.free + search.reserve > search.end:
        return status.NEEDS_ROOM
    return status.NEEDS_SLOTS if search.states * 3 >= 2 << search.slot_bits else status.PAUSED


@inlined
def _expand(search: Search, count: int, depth: int, stage: int) -> int:
    """Queue the new children. Whatever it stops for, it can just be called again."""
    scout, board = search.scout, search.scout.board
    for at in range(count - 1, -1, -1):  # of two that look as good, the later is expanded first
        move, slot = scout.moves[at], search.slots
        key = amiss = scores = worth = reached = level = tight = 0
        is_new, outcome = False, status.PAUSED
        if make_move(scout, move):
            key, reached = fingerprint(scout), depth + _cost(search)
            slot = slot_of(search, key)
            is_new = slot[0] == 0 or (search.aim == SHORT_WIN and reached < slot[1])
        if is_new:
            amiss = _left_to_do(search)
            tight = tight_spots(scout) if scout.balances.address else 0
            is_new = tight >= 0 and not _is_too_long(search, reached, amiss)
            outcome = _shortage(search) if is_new else outcome
        if is_new and outcome == status.PAUSED:
            level = stage_after(search, stage)
            scores = estimate(scout, amiss, reached) + tight * scout.taste.tight
            worth = -amiss - (scores >> QUEUES * LANE_BITS & LANE)
            if search.aim == BEST_SCORE:
                worth = worth_of(scout)
                scores += _shortfall(search, worth) * scout.taste.worth
            scores += familiarity(search, scores, level)
        restore(board)
        if board.is_endless or outcome != status.PAUSED:
            return status.NEVER_ENDS if board.is_endless else outcome
        if not is_new:
            continue
        slot[search.slot_shift] = reached
        slot[0] = key  # over that, if a slot is one word
        child = _new_child(search, move, depth, stage, NODE_SIZE)
        if search.aim != SHORT_WIN and (worth > search.best or not search.states):
            search.best, search.peak = worth, child.address
        search.states += 1
        if amiss:
            push(search, child, scores, reached, level)
        elif search.aim != BEST_SCORE or not search.win:
            search.win = child.address
            return status.WON
    return status.PAUSED


@inlined
def _expand_leanly(search: Search, count: int, depth: int, stage: int) -> int:
    """Stack the children, whose keys are at hand. Each is judged when its turn comes."""
    if search.scout.board.is_endless:
        return status.NEVER_ENDS
    for at in range(count):
        slot = slot_of(search, search.scout.keys[at])
        if not slot[0]:
            outcome = _shortage(search)
            if outcome != status.PAUSED:
                return outcome
            slot[0], move = search.scout.keys[at], search.scout.moves[at] | UNJUDGED
            stack(search, _new_child(search, move, depth, stage, STACKED_SIZE))
            search.states += 1
    return status.PAUSED


@inlined
def _new_child(search: Search, move: int, depth: int, stage: int, size: int) -> Node:
    """The first makes a parent of the position on the board."""
    if not search.laid:
        parent = Parent(allocate(search, _PARENT_SIZE))
        parent.node, parent.depth, parent.stage = search.node, depth, stage
        allocate(search, pack(search.scout.board, Bytes(search.free)))
        search.laid = parent.address
    child = Node(allocate(search, size))
    child.parent, child.move = Parent(search.laid), move
    return child


@inlined
def _shortfall(search: Search, worth: int) -> int:
    if not search.states:
        search.first_worth = worth
    gain = (worth - search.first_worth) * search.worth_scale >> 8
    return min(max(MIDDLE_WORTH - gain, 0), 2 * MIDDLE_WORTH)


@native
def worth_of(scout: Scout) -> int:
    """Twice the score, and 1 for a win. Where none is kept, nearness to the win is the score."""
    amiss = distance(scout.board, False)
    return 2 * (score_of(scout.board) if scout.plan.has_score else -amiss) + (amiss == 0)


@native
def traced(search: Search, address: int) -> Ints:
    """The plain moves that lead to a node. It leaves the first position on the board."""
    scout, node, count = search.scout, Node(address), 0
    while node.address:
        _load(search, node)
        node, count = Node(node.parent.node), count + moves_logged(scout)
    line, node = scratch(search.quest.arena, count), Node(address)
    while node.address:
        _load(search, node)
        node, count = Node(node.parent.node), count - moves_logged(scout)
        write_logged(scout, line + count)
    restore(scout.board)
    return line
