"""From the text of a move to the legal move, or to the reason why there is none."""

from __future__ import annotations

from dataclasses import replace

from kabale.kernel.analysis.peeking import lenient
from kabale.kernel.moves import Move
from kabale.kernel.play.kinds import kind_of
from kabale.kernel.play.notation import read_move
from kabale.kernel.play.reasons import refusal
from kabale.kernel.play.referee import Referee


def legal_move(referee: Referee, text: Move | str) -> Move:
    """Raises `IllegalMove`."""
    book = referee.book
    meant = read_move(book, text)
    if referee.is_lost():
        raise book.refusal(refusal("lost", condition=book.tables.lose.text), str(text), "lose")
    kind = kind_of(meant[0])
    for move in meant:
        if kind.judge(referee, move):
            return move
    # A test that may have read a face-down card is blamed only if nothing else is wrong.
    if (tables := lenient(book.tables)) is not book.tables:
        blind = Referee(replace(book, tables=tables), referee.stacks, referee.counters)
        if seeming := [move for move in meant if kind.judge(blind, move)]:
            meant = seeming
        else:
            referee = blind
    likeliest, (words, key) = kind.refusal(referee, meant)
    raise book.refusal(words, str(likeliest), key)
