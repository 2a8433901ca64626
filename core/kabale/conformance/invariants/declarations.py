"""Catching a plugin word that reads or writes more than it declares.

The word is asked again with everything that it claims not to read changed, and must do the same.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from kabale.kernel.errors import KabaleError, listing
from kabale.kernel.internal import board_for, position_from
from kabale.kernel.ir.plugged import Claim, Plugged
from kabale.kernel.ir.scene import Stack
from kabale.kernel.moves import Move
from kabale.kernel.play.board import Board
from kabale.kernel.rules import Position, Table
from kabale.kernel.shuffle import SplitMix64


def false_claim(call: Plugged, subject: Position | Table, move: Move | None, seed: int) -> str:
    """How the word broke its claim in this position, or nothing if it kept it."""
    claim = call.claim
    if claim is None:
        return ""
    position = subject.position if isinstance(subject, Table) else subject
    rules, real = position.rules, board_for(position)

    def outcome(board: Board, move: Move | None) -> tuple[Any, Board]:
        after = Board(board.book, board.stacks, board.counters)
        if not isinstance(subject, Table):
            return call.answer(position_from(rules, *after.state()), move), after
        call(Table(rules, after), move)
        piles = [after.stacks[at] for at in claim.piles_written]
        return (piles, [after.counters[at] for at in claim.counters_written]), after

    expected, after = outcome(real, move)
    if stray := _changed(real, after, claim):
        return f"changed {listing(stray)}, which its writes leave out"
    trials = [(what, board, move) for what, board in _disguises(real, claim, SplitMix64(seed))]
    if move and not claim.sees_move:
        trials.append(("the move", real, None))
    for what, board, told in trials:
        try:
            result, after = outcome(board, told)
        except KabaleError:
            result, after = None, board
        if result != expected or _changed(board, after, claim):
            return f"depends on {what}, which its reads leave out"
    return ""


def _changed(before: Board, after: Board, claim: Claim) -> list[str]:
    tables = before.tables
    return [
        pile.name
        for at, pile in enumerate(tables.piles)
        if at not in claim.piles_written and before.stacks[at] != after.stacks[at]
    ] + [
        counter.name
        for at, counter in enumerate(tables.counters)
        if at not in claim.counters_written and before.counters[at] != after.counters[at]
    ]


def _disguises(real: Board, claim: Claim, dice: SplitMix64) -> Iterator[tuple[str, Board]]:
    """Each changes one thing, so that a fault can name it."""
    tables = real.tables
    known = {*claim.piles_read, *claim.piles_written}
    others = [at for at in range(len(tables.piles)) if at not in known]

    def with_piles(changes: dict[int, Stack]) -> Board:
        stacks = [changes.get(at, stack) for at, stack in enumerate(real.stacks)]
        return Board(real.book, stacks, real.counters)

    spare = [max(card, ~card) for at in others for card in real.stacks[at]]
    for at in others:
        dice.shuffle(spare)
        cards = tuple(spare[: dice.below(len(real.stacks[at]) + 3)])
        yield tables.piles[at].name, with_piles({at: cards})
    yield "other piles", with_piles(dict.fromkeys(others, ()))
    for at in sorted(known - set(claim.piles_written)):
        kinds = len(tables.deck.cards)
        cards = tuple(card if card >= 0 else ~dice.below(kinds) for card in real.stacks[at])
        if cards != real.stacks[at]:
            yield f"the face-down cards of {tables.piles[at].name}", with_piles({at: cards})
    for at, counter in enumerate(tables.counters):
        if counter.shown and at not in (*claim.counters_read, *claim.counters_written):
            now = real.counters[at]
            for value in counter.least, now + 1, counter.most:
                board = with_piles({})
                board.set_counter(at, value)
                yield counter.name, board
