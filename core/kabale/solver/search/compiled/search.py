"""The search itself, in slices. It expands every position once, so running dry is a proof."""

from __future__ import annotations

from kabale.native.board import commit, pack, restore, unpack
from kabale.native.jit import inlined, native
from kabale.native.memory import Bytes
from kabale.native.referee import distance
from kabale.solver.search.compiled import records as status
from kabale.solver.search.compiled.balances import tight_spots
from kabale.solver.search.compiled.estimate import estimate
from kabale.solver.search.compiled.frontier import NODE_SIZE, allocate, pop, push
from kabale.solver.search.compiled.identity import fingerprint, note_prints, slot_of
from kabale.solver.search.compiled.moves import list_moves, make_move
from kabale.solver.search.compiled.records import Node, Parent, Search

_PARENT_SIZE = Parent.width
_CACHED_SLOT_BITS = 18


@native
def search_slice(search: Search, work: int) -> int:
    """Try about so many moves. The board holds the first position until there is a state."""
    scout, board = search.scout, search.scout.board
    while work > 0:
        depth = count = 1
        scout.moves[0] = 0
        if search.states:
            search.node = search.node or pop(search)
            if not search.node:
                return status.EXHAUSTED
            node = Node(search.node)
            _load(search, node)
            depth, count = node.parent.depth + 1, list_moves(scout)
        commit(board)
        note_prints(scout)
        work -= count + 4
        if search.slot_bits > _CACHED_SLOT_BITS:
            count = _drop_repeats(search, count)
        outcome = _expand(search, count, depth)
        if outcome != status.PAUSED:
            return outcome
        if not search.states:  # the first position is lost as it stands
            return status.EXHAUSTED
        search.node = 0
    return status.PAUSED


@inlined
def _load(search: Search, node: Node) -> None:
    unpack(search.scout.board, Bytes(node.parent[1].address))
    make_move(search.scout, node.move)


@inlined
def _drop_repeats(search: Search, count: int) -> int:
    """Look all the children up in one go, so that the waits for memory overlap."""
    scout, board, kept = search.scout, search.scout.board, 0
    for at in range(count):
        scout.keys[at] = fingerprint(scout) if make_move(scout, scout.moves[at]) else 0
        restore(board)
    for at in range(count):
        scout.moves[kept] = scout.moves[at]
        kept += board.is_endless or (
            scout.keys[at] != 0 and slot_of(search, scout.keys[at])[0] == 0
        )
    return kept


@inlined
def _expand(search: Search, count: int, depth: int) -> int:
    """Queue the new children. When it must stop for memory, it can just be called again."""
    scout, board, parent = search.scout, search.scout.board, Parent(0)
    for at in range(count - 1, -1, -1):  # of two that look as good, the later is expanded first
        move, key, amiss, scores = scout.moves[at], 0, 0, 0
        slot = search.slots
        if make_move(scout, move):
            key = fingerprint(scout)
            slot = slot_of(search, key)
        is_new = key != 0 and slot[0] == 0
        tight = tight_spots(scout) if is_new and scout.plan.balances.address else 0
        if is_new and tight >= 0:
            amiss = distance(board)
            scores = estimate(scout, amiss, depth) + tight * scout.plan.tight_weight
        restore(board)
        if board.is_endless:
            return status.ENDLESS
        if not is_new or tight < 0:
            continue
        if search.states >= search.most_states:
            return status.OUT_OF_STATES
        if search.free + search.reserve > search.end:
            return status.NEEDS_ROOM
        if search.states * 3 >= len(search.slots) * 2:
            return status.NEEDS_SLOTS
        if not parent.address:
            parent = Parent(allocate(search, _PARENT_SIZE))
            parent.node, parent.depth = search.node, depth
            allocate(search, pack(board, Bytes(search.free)))
        slot[0] = key
        search.states += 1
        child = Node(allocate(search, NODE_SIZE))
        child.parent, child.move = parent, move
        if amiss == 0:
            search.node = child.address
            return status.WON
        push(search, child, scores, depth)
    return status.PAUSED


@native
def trace(search: Search) -> int:
    """Write the winning moves, last first, as far as they fit. Returns how many there are."""
    scout, node, count = search.scout, Node(search.node), 0
    while node.address:
        _load(search, node)
        while scout.logged:
            scout.logged -= 1
            if count < len(search.trace):
                search.trace[count] = scout.log[scout.logged]
            count += 1
        node = Node(node.parent.node)
    return count
