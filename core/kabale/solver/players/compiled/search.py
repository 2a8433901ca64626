"""Looking ahead, best first, as far as the cards are known."""

from __future__ import annotations

from kabale.native.board import cards_of, commit, mix, pack, restore, unpack
from kabale.native.jit import inlined, native, remainder
from kabale.native.memory import WORD, Bytes, Ints
from kabale.solver.players.compiled.cost import appraise, fingerprint, is_surprise, take_notes
from kabale.solver.players.compiled.options import can_reach, list_options, make
from kabale.solver.players.compiled.records import (
    KNOWN,
    NO_COST,
    NODE_BITS,
    UNSEEN,
    Node,
    Note,
    Planner,
)
from kabale.solver.players.compiled.sight import attempt_print, slot_of, unseen_in

_LAST_NODE = (1 << NODE_BITS) - 1
_TRIES_TO_EXPAND = 2  # what listing the moves of a position counts for


@native
def begin(planner: Planner) -> None:
    """Make the position on the board the first node, and appraise it."""
    root = planner.nodes[0]
    planner.reaches = 1 if can_reach(planner) else 0
    root.notes = Note(planner.room.address)
    take_notes(planner, root.notes, True)
    commit(planner.board)
    planner.first_cost = planner.lowest_cost = appraise(planner, False)
    planner.best, planner.best_value, planner.best_wins = root, NO_COST, planner.is_won
    planner.leaf_count = 0


@native
def search(planner: Planner) -> None:
    """After `begin`: find the best node, and the best leaves. It ends on the first position."""
    board, slots, root = planner.board, planner.slots, planner.nodes[0]
    free = _keep(planner, root)
    node, nodes, waiting, tries = root, 1, 0, 0
    for at in range(len(slots)):
        slots[at] = 0
    slot_of(slots, fingerprint(planner))[0] = fingerprint(planner)
    while True:
        count = list_options(planner)
        here = fingerprint(planner) if planner.shown.address else 0
        tries += count + _TRIES_TO_EXPAND
        for at in range(min(count, len(planner.nodes) - nodes)):
            child = planner.nodes[nodes]
            child.parent, child.move, child.depth = node, planner.moves[at], node.depth + 1
            value = _try(planner, child, here)
            restore(board)
            if value <= NO_COST:
                if value < NO_COST:  # of two that look as good, the later is expanded first
                    _push(planner.queue, waiting, value << NODE_BITS | _LAST_NODE - nodes)
                    waiting += 1
                nodes += 1
        is_done = planner.best_wins != 0 and not planner.tactics.point
        is_full = free + planner.packed_size > planner.room.address + len(planner.room)
        limit = planner.enough_tries if planner.leaf_count else planner.most_tries
        if is_done or is_full or tries >= limit or not waiting:
            break
        waiting -= 1
        node = planner.nodes[_LAST_NODE - (_pop(planner.queue, waiting) & _LAST_NODE)]
        _load(planner, node.parent)
        make(planner, node.move)
        node.notes = Note(free)
        take_notes(planner, node.notes, False)
        free = _keep(planner, node)
    _load(planner, root)


@inlined
def _try(planner: Planner, child: Node, here: int) -> int:
    """The value of a child to expand; `NO_COST` for one just to keep, and more for one to drop."""
    move = child.move
    if not make(planner, move):
        return NO_COST + 1
    key, is_guess = fingerprint(planner), is_surprise(planner)
    slot = slot_of(planner.slots, key)
    if slot[0]:
        return NO_COST + 1
    if here and slot_of(planner.shown, attempt_print(here, move) if is_guess else key)[0]:
        return NO_COST + 1
    if planner.forgets and move == planner.tactics.deal:  # a casual player deals when at a loss
        return NO_COST + 1
    slot[0] = key
    cost = appraise(planner, is_guess)
    value = cost + planner.step * child.depth
    if move == planner.tactics.deal:
        value += planner.dealing if is_guess else 0
    if planner.noise:
        value += remainder(mix(key + planner.salt), planner.noise) - (planner.noise >> 1)
    planner.lowest_cost = min(planner.lowest_cost, cost)
    if value < planner.best_value:
        planner.best, planner.best_value, planner.best_wins = child, value, planner.is_won
    if is_guess:
        _offer_leaf(planner, child, value)
    is_end = is_guess or planner.is_won != 0 or child.depth >= planner.most_depth
    return NO_COST if is_end else value


@native
def _offer_leaf(planner: Planner, node: Node, value: int) -> None:
    """Two leaves are of one group if they turn up the same cards, and leave the same supply."""
    board, leaves, group, worst = planner.board, planner.leaves, 0, 0
    if not len(leaves):
        return
    for pile in range(board.pile_count):
        is_supply = planner.tactics.piles[pile].is_supply
        for at in range(board.sizes[pile] if is_supply else 0):
            card = cards_of(board, pile)[at]
            group += mix(1 + max(card, ~card))
        group += mix(pile + 1 << 20 | unseen_in(board, pile))
    for at in range(planner.leaf_count):
        if leaves[at].group == group:
            worst = at
            break
        worst = at if leaves[at].value > leaves[worst].value else worst
    else:
        if planner.leaf_count < len(leaves):
            worst = planner.leaf_count
            leaves[worst].value = NO_COST
            planner.leaf_count += 1
    if value < leaves[worst].value:
        leaf = leaves[worst]
        leaf.node, leaf.value, leaf.group = node, value, group


@native
def _keep(planner: Planner, node: Node) -> int:
    """Write the board after the node's notes, and return the address of the room that is left."""
    board = planner.board
    commit(board)
    packed = Bytes(node.notes[board.pile_count].address)
    at = 0
    for pile in range(board.pile_count if board.marks_at else 0):
        marks = cards_of(board, pile) + board.marks_at
        for place in range(board.sizes[pile]):
            marks[place] = packed[at + place] = UNSEEN if marks[place] == UNSEEN else KNOWN
        at += board.sizes[pile]
    at = len(planner.pool) if board.marks_at else 0
    return packed.address + (at + pack(board, packed + at) + WORD - 1 & -WORD)


@native
def _load(planner: Planner, node: Node) -> None:
    board, planner.notes = planner.board, node.notes
    packed = Bytes(node.notes[board.pile_count].address)
    unpack(board, packed + (len(planner.pool) if board.marks_at else 0))
    for pile in range(board.pile_count if board.marks_at else 0):
        marks = cards_of(board, pile) + board.marks_at
        for place in range(board.sizes[pile]):
            marks[place] = packed[place]
        packed = packed + board.sizes[pile]


@inlined
def _push(heap: Ints, size: int, key: int) -> None:
    while size and heap[size - 1 >> 1] > key:
        heap[size] = heap[size - 1 >> 1]
        size = size - 1 >> 1
    heap[size] = key


@inlined
def _pop(heap: Ints, size: int) -> int:
    """Take the least key from a binary heap, which then has this size."""
    least, key, at = heap[0], heap[size], 0
    while 2 * at + 1 < size:
        child = 2 * at + 1
        child += child + 1 < size and heap[child + 1] < heap[child]
        if heap[child] >= key:
            break
        heap[at], at = heap[child], child
    heap[at] = key
    return least


@native
def write_line(node: Node, line: Ints) -> int:
    """The options that lead to a node, and how many they are."""
    length = node.depth
    while node.depth:
        line[node.depth - 1], node = node.move, node.parent
    return length
