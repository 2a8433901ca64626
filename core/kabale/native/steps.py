"""Steps, as branching code, and a whole move with all that it forces."""

from __future__ import annotations

from kabale.kernel.ir.effects import Face
from kabale.kernel.ir.operands import NO_CARD
from kabale.kernel.ir.tables import Landing
from kabale.kernel.play.board import MAX_WORK
from kabale.native import records as op
from kabale.native.board import (
    cards_of,
    is_covered,
    pile_at,
    put,
    shift,
    shuffle_pile,
    turn,
    turn_up,
)
from kabale.native.jit import inlined, native
from kabale.native.moves import CARDS, action_of, kind_of, size_of, source_of, target_of
from kabale.native.records import YES, Accept, Board, Instruction, Meaning
from kabale.native.referee import holds, judge, meaning_of, taker

_UP, _DOWN = int(Face.UP), int(Face.DOWN)
_PAIR, _SWAP = int(Landing.PAIR), int(Landing.SWAP)


@native
def play(board: Board, move: int) -> bool:
    """Play a move if it is legal. The piles or the action that it names must exist."""
    game = board.game
    board.changes = source = target = first = second = third = 0
    if kind_of(move) == CARDS:
        source, target, size = source_of(move), target_of(move), size_of(move)
        accept = Accept(judge(board, source, target, size))
        if not accept.address:
            return False
        _act(board, accept, source, target, size)
        first, second = accept.then, game.piles[source].after_leave
        third = game.piles[target].after_leave if accept.landing == _PAIR else 0
    else:
        meaning = Meaning(meaning_of(board, action_of(move)))
        if not meaning.address:
            return False
        first = meaning.steps
    if first | second | third:
        for steps in first, second, third:
            run_steps(board, steps, source, target)
    turn_up(board, board.turns_everywhere != 0)
    if game.after_move:
        run_steps(board, game.after_move, source, target)
        turn_up(board, board.turns_everywhere != 0)
    return True


@inlined
def _act(board: Board, accept: Accept, source: int, target: int, size: int) -> None:
    top = board.sizes[target] - 1
    put(board, source, accept.discard if accept.landing == _PAIR else target, size)
    if accept.landing == _PAIR:
        put(board, target, accept.discard, 1)
    elif accept.landing == _SWAP:
        shift(board, target, top, source, board.sizes[source])


@native
def run_steps(board: Board, at: int, source: int, target: int) -> None:
    registers, work = board.registers, 0
    while at:
        step = Instruction(at)
        code, pile, at = step.op, pile_at(step.pile, source, target), step.yes
        work += 1
        if work + board.changes > MAX_WORK:
            board.is_endless = 1
            return
        if code == op.TRANSFER:
            _transfer(board, step, pile, source, target)
        elif code == op.BRANCH:
            at = step.yes if holds(board, step.test, NO_CARD, source, target) else step.no
        elif code == op.PLAY:
            at = step.yes if _play_top(board, step, pile, source, target) else step.no
        elif code == op.LOOP:
            registers[step.register], registers[step.register + 1] = 0, -1
        elif code == op.ROUND:
            rounds = registers[step.register]
            if rounds == step.most or registers[step.register + 1] == board.changes:
                at = step.no
            registers[step.register], registers[step.register + 1] = rounds + 1, board.changes
        elif code == op.CLOSE_UP:
            _close_up(board, step, source, target)
        else:
            _change_in_place(board, step, pile)


@inlined
def _transfer(board: Board, step: Instruction, to_pile: int, source: int, target: int) -> None:
    wanted = step.most
    for named in step.piles:
        pile = pile_at(named, source, target)
        cards, left = cards_of(board, pile), min(wanted, board.sizes[pile])
        while left > 0:
            size = board.sizes[pile]
            at = 0 if step.from_bottom else size - 1
            while step.test != YES and 0 <= at < size:
                if holds(board, step.test, max(cards[at], ~cards[at]), source, target):
                    break
                at += 1 if step.from_bottom else -1
            if at < 0 or at == size:
                break
            to = 0 if step.under else board.sizes[to_pile] - (pile == to_pile)
            shift(board, pile, at, to_pile, to)
            if step.mode in (_UP, _DOWN):
                turn(board, to_pile, to, step.mode == _UP)
            wanted -= 1
            left -= 1


@inlined
def _play_top(board: Board, step: Instruction, pile: int, source: int, target: int) -> bool:
    size, held, cards = step.most, board.sizes[pile], cards_of(board, pile)
    if held < size or is_covered(board, pile):
        return False
    lead = cards[held - size]
    if size == 1:
        lead = max(lead, ~lead)
    else:
        for at in range(held - size, held):
            if cards[at] < 0:
                return False
    if holds(board, step.test, lead, source, target):
        for named in step.targets:
            other = pile_at(named, source, target)
            accept = Accept(taker(board, pile, other, size, lead))
            if accept.address:
                turn(board, pile, held - 1, True)
                _act(board, accept, pile, other, size)
                return True
    return False


@inlined
def _close_up(board: Board, step: Instruction, source: int, target: int) -> None:
    filled = 0
    for named in step.piles:
        pile = pile_at(named, source, target)
        if board.sizes[pile]:
            put(board, pile, pile_at(step.piles[filled], source, target), board.sizes[pile])
            filled += 1


@inlined
def _change_in_place(board: Board, step: Instruction, pile: int) -> None:
    cards, size, counters = cards_of(board, pile), board.sizes[pile], board.counters
    if step.op == op.TURN:
        for at in range(max(0, size - step.most), size):
            turn(board, pile, at, step.mode == _UP)
    elif step.op == op.SHUFFLE:
        shuffle_pile(board, pile)
    else:
        old = value = counters[step.register]
        if step.op == op.SET_BASE:
            for at in range(size):
                height = step.values[cards[at]]
                value = height if height >= 0 else value
        else:
            value = min(max(step.amount + (old if step.op == op.ADD else 0), step.least), step.most)
        board.changes += value != old
        counters[step.register] = value
