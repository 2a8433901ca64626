"""Takes the detours out of a line of moves.

A change is kept only if its moves are legal and reach the very position that the line reached, or
a win. So nothing here needs a proof.
"""

from __future__ import annotations

from kabale.advice.core.identity import print_of_cards
from kabale.advice.core.notes import Line, Scout
from kabale.advice.core.records import HOME
from kabale.native.arena import Arena, close_arena, new, open_arena, scratch
from kabale.native.board import (
    cards_of,
    commit,
    in_sketch,
    mix,
    next_state,
    pack,
    restore,
    unpack,
    wants_of,
)
from kabale.native.finder import legal_moves
from kabale.native.jit import bit_length, inlined, native
from kabale.native.memory import Bytes, Ints
from kabale.native.moves import (
    CARDS,
    action_move,
    cards_move,
    kind_of,
    size_of,
    source_of,
    target_of,
)
from kabale.native.records import Board
from kabale.native.referee import is_lost, is_won
from kabale.native.steps import play
from kabale.native.workbench import packed_size

_REACH = 200  # the two halves of a detour are no more moves apart
_WORTH_ANOTHER = 85  # per cent: a pass that leaves more of the line leaves few detours
_CARD_FIELD, _SIZE_AT, _SIZE_FIELD, _PILE_AT = 255, 8, 0xFFFF, 24  # an entry of `Line.tops`


@native
def tidied(arena: Arena, scout: Scout, moves: Ints, must_match: bool) -> Ints:
    """Moves from the position on the board, without their detours.

    Unless they `must_match` the position that they reached, they may end in another win.
    """
    own, room = open_arena(arena.purse), 1 << max(bit_length(len(moves)), 7)
    line, count = new(own, Line, 1), 2 * len(moves) + 1
    line.moves, line.count, line.must_match = scratch(own, room), len(moves), must_match
    line.trial, line.keys = scratch(own, room), scratch(own, room)
    line.tops, line.places = scratch(own, 2 * room), scratch(own, 2 * room)
    line.start = new(own, Bytes, packed_size(scout.board.game))
    pack(scout.board, line.start)
    copy_moves(line.moves, moves, len(moves))
    while line.count * 100 < count * _WORTH_ANOTHER:
        count = line.count
        _tidy(scout, line)
    kept = scratch(arena, line.count)
    copy_moves(kept, line.moves, line.count)
    close_arena(own)
    return kept


@native
def copy_moves(line: Ints, moves: Ints, count: int) -> None:
    for at in range(count):
        line[at] = moves[at]


@native
def _tidy(scout: Scout, line: Line) -> None:
    """Go through the line once."""
    board, moves, kept = scout.board, line.moves, 0
    _note_keys(scout, line)
    _begin(scout, line)
    for at in range(line.count):
        while moves[at] and (_skip_ahead(scout, line, at) or _mend_detour(scout, line, at)):
            pass
        if moves[at]:
            play(board, moves[at])
            _commit(scout)
            moves[kept] = moves[at]
            kept += 1
    line.count = kept


@inlined
def _print_of(board: Board, pile: int) -> int:
    return print_of_cards(cards_of(board, pile), board.sizes[pile], mix(next_state(pile)))


@native
def _key(scout: Scout) -> int:
    board, total = scout.board, scout.print
    for at in range(board.touches):
        total += _print_of(board, board.touched[at]) - scout.prints[board.touched[at]]
    for counter in board.game.counters:
        total = mix(next_state(total)) + board.counters[counter]
    return mix(total) | 1


@native
def _commit(scout: Scout) -> None:
    board = scout.board
    for at in range(board.touches):
        pile = board.touched[at]
        word = _print_of(board, pile)
        scout.print, scout.prints[pile] = scout.print + word - scout.prints[pile], word
    commit(board)


@native
def _begin(scout: Scout, line: Line) -> None:
    unpack(scout.board, line.start)
    scout.print = 0
    for pile in range(scout.board.pile_count):
        scout.prints[pile] = _print_of(scout.board, pile)
        scout.print += scout.prints[pile]


@inlined
def _note_keys(scout: Scout, line: Line) -> None:
    """Fingerprint each position of the line, which ends at its first win."""
    _begin(scout, line)
    for at in range(len(line.places)):
        line.places[at] = 0
    for at in range(line.count + 1):
        line.keys[at] = _key(scout)
        _place_of(line, line.keys[at])[0] = at + 1
        if at == line.count or is_won(scout.board):
            line.count = at
            return
        move = line.moves[at]
        play(scout.board, move)
        _commit(scout)
        is_cards = kind_of(move) == CARDS
        line.tops[2 * at] = _top_of(scout.board, source_of(move)) if is_cards else 0
        line.tops[2 * at + 1] = _top_of(scout.board, target_of(move)) if is_cards else 0


@inlined
def _place_of(line: Line, key: int) -> Ints:
    mask = len(line.places) - 1
    at = key >> 1 & mask
    while line.places[at] and line.keys[line.places[at] - 1] != key:
        at = at + 1 & mask
    return line.places + at


@native
def _skip_ahead(scout: Scout, line: Line, at: int) -> bool:
    """Go straight to a later position of the line, if this is one or a single move reaches one."""
    board = scout.board
    if _replace(line, at, _place_of(line, _key(scout))[0] - 1, 0):
        return True
    count = (
        _list_likely(scout, line, at) if scout.plan.is_quiet else legal_moves(board, scout.moves)
    )
    for number in range(count):
        end = _place_of(line, _key(scout))[0] - 1 if play(board, scout.moves[number]) else 0
        restore(board)
        if end > at + 1 and _replace(line, at, end, scout.moves[number]):
            return True
    return False


@inlined
def _list_likely(scout: Scout, line: Line, at: int) -> int:
    """Actions, and the moves that leave their target as some later move of the line leaves it."""
    board, count, shown = scout.board, 0, 0
    for number in range(len(board.game.actions)):
        scout.moves[count] = action_move(number)
        count += 1
    for pile in range(board.pile_count):
        scout.heights[pile] = _top_of(board, pile)
        shown |= (board.sizes[pile] != 0) << (scout.heights[pile] & 63)
        board.wants[pile] = wants_of(board, pile)
    for each in range(2 * at + 2, 2 * min(line.count, at + 4 * _REACH)):
        top = line.tops[each]
        target = top >> _PILE_AT
        size = (top >> _SIZE_AT & _SIZE_FIELD) - board.sizes[target]
        is_unit = (size > 1) & (size <= board.game.piles[target].longest_taken)
        if in_sketch(shown, top) & (is_unit | (size == 1) & in_sketch(board.wants[target], top)):
            for source in range(board.pile_count):
                is_alike = (scout.heights[source] ^ top) & _CARD_FIELD == 0
                if is_alike and board.sizes[source] >= size and count < len(scout.moves):
                    scout.moves[count] = cards_move(source, target, size)
                    count += 1
    return count


@inlined
def _top_of(board: Board, pile: int) -> int:
    size = board.sizes[pile]
    card = cards_of(board, pile)[size - 1] & _CARD_FIELD if size else 0
    return pile << _PILE_AT | size << _SIZE_AT | card


@inlined
def _replace(line: Line, at: int, end: int, move: int) -> bool:
    """Put one move, or none, in place of those before `end`, if that saves any."""
    count = 0
    for each in range(at, end):
        count += line.moves[each] != 0
    if count <= (move != 0):
        return False
    for each in range(at, end):
        line.moves[each] = line.keys[each] = 0
    line.moves[at] = move
    return True


@native
def _mend_detour(scout: Scout, line: Line, at: int) -> bool:
    """Cards that move twice may do with moving once, early or late. Others may not need to move."""
    move = line.moves[at]
    source, via = source_of(move), target_of(move)
    then = _next_move_of(line, at) if kind_of(move) == CARDS else 0
    if then:
        target = target_of(line.moves[then])
        return _try(scout, line, at, then, via, source) or _try(scout, line, at, then, via, target)
    if line.must_match or (kind_of(move) == CARDS and _is_progress(scout, source, via)):
        return False
    for each in range(at + 1, line.count):
        if line.moves[each] and not _play(scout.board, line.moves[each]):
            restore(scout.board)
            return False
    is_needless = is_won(scout.board)
    restore(scout.board)
    if is_needless:
        for each in range(at, line.count + 1):
            line.keys[each] = 0
        line.moves[at] = 0
    return is_needless


@inlined
def _is_progress(scout: Scout, source: int, target: int) -> bool:
    """Whether it sends a card home that the win needs out of its pile."""
    routes = scout.plan.routes
    is_due = routes.address != 0 and routes[source].is_emptied != 0
    return is_due and scout.plan.piles[target].role == HOME


@inlined
def _next_move_of(line: Line, at: int) -> int:
    """Where the lead card of a move seems to move on, or 0."""
    pile, cards = target_of(line.moves[at]), size_of(line.moves[at])
    for each in range(at + 1, min(at + _REACH, line.count)):
        move = line.moves[each]
        if kind_of(move) == CARDS:
            cards += size_of(move) * ((target_of(move) == pile) - (source_of(move) == pile))
            if cards <= 0:
                return each
    return 0


@inlined
def _play(board: Board, move: int) -> bool:
    return not is_lost(board) and play(board, move)


@native
def _try(scout: Scout, line: Line, at: int, last: int, via: int, instead: int) -> bool:
    """Play these moves with one pile for another. Those that then go nowhere drop out."""
    board, is_legal = scout.board, True
    for each in range(at, last + 1):
        move = line.moves[each]
        if kind_of(move) == CARDS:
            source = instead if source_of(move) == via else source_of(move)
            target = instead if target_of(move) == via else target_of(move)
            move = cards_move(source, target, size_of(move)) if source != target else 0
        line.trial[each] = move
        if move and ((line.must_match and is_won(board)) or not _play(board, move)):
            is_legal = False
            break
    is_same = is_legal and _key(scout) == line.keys[last + 1]
    restore(board)
    if is_same:
        for each in range(at, last + 1):
            line.moves[each], line.keys[each] = line.trial[each], 0
    return is_same
