"""What must hold of every position of every solitaire."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial

from kabale.conformance.invariants.purity import Impure
from kabale.conformance.positions import card_change, refusal_of
from kabale.conformance.results import Fault
from kabale.game import Game
from kabale.kernel.errors import KabaleError, PluginError, PositionError
from kabale.kernel.internal import adviser_of, pack_of, referee_of, stacks_of, tables_of
from kabale.kernel.moves import Move
from kabale.kernel.play.kinds import kind_of, listed_by_the_book
from kabale.kernel.rules import Position

# Asked of a position, and of the move that is made there if there is one.
Test = Callable[[Position, Move | None], Fault | None]


def conserves(position: Position, move: Move | None) -> Fault | None:
    if change := card_change(pack_of(position.rules.deck), position):
        return Fault(f"the table {change}")
    if move and (change := card_change(pack_of(position.rules.deck), position.apply(move))):
        return Fault(f"after {move} the table {change}")
    return None


def lists_what_it_accepts(position: Position, _: Move | None) -> Fault | None:
    listed = position.legal_moves()
    accepted = set(listed_by_the_book(referee_of(position)))
    for move in sorted(accepted.symmetric_difference(listed)):
        if move in accepted:
            return Fault(f"{move} is accepted, but not listed", {"illegal": [str(move)]})
        return Fault(f"{move} is listed, but refused", {"legal": [str(move)]})
    if len(listed) > len(accepted):
        return Fault("a move is listed twice", {"moves": list(map(str, listed))})
    for move in listed[:: len(listed) // 4 + 1]:
        if refusal := refusal_of(position, str(move)):
            return Fault(f"{move} is listed, but refused: {refusal}", {"legal": [str(move)]})
    return None


def keeps_hidden_cards_still(position: Position, _: Move | None) -> Fault | None:
    tables = tables_of(position.rules)
    for move in position.legal_moves():
        for pile, at, size in kind_of(move).grips(referee_of(position), move):
            source = tables.index[pile]
            cards = stacks_of(position)[source][at : at + size]
            may_ride = cards[:1] >= (0,) and any(lift.hidden for lift in tables.piles[source].lifts)
            if min(cards, default=0) < 0 and not may_ride:
                return Fault(f"{move} moves a face-down card", {"illegal": [str(move)]})
    return None


def undoes(position: Position, move: Move | None) -> Fault | None:
    if move is None:
        return None
    game, after = Game(position.rules, position=position), position.apply(move)
    seen = game.view()
    for verb, act, wanted in (
        ("playing", partial(game.play, move), after),
        ("undoing", game.undo, position),
        ("redoing", game.redo, after),
    ):
        act()
        if game.position != wanted or (verb == "undoing" and game.view() != seen):
            return Fault(f"{verb} {move} in a game gives another position or view than it should")
    return None


def survives_mapping(position: Position, move: Move | None) -> Fault | None:
    try:
        twin = position.rules.position(json.loads(json.dumps(position.to_dict())), partial=True)
    except PositionError as error:
        return Fault(f"its own mapping is refused: {error}")
    if twin != position or hash(twin) != hash(position):
        return Fault("its mapping reads back as another position")
    if twin.legal_moves() != position.legal_moves():
        moves = {"moves": list(map(str, twin.legal_moves()))}
        return Fault("its mapping reads back with other legal moves", moves)
    if move and twin.apply(move) != position.apply(move):
        return Fault(f"{move} does something else once the mapping is read back")
    return None


def finishes_every_move(position: Position, move: Move | None) -> Fault | None:
    for each in position.legal_moves():
        try:
            after = position.apply(each)
            if each == move:
                after.legal_moves()
                after.is_won()
        except KabaleError as error:
            return Fault(f"{each} cannot be carried out: {error}", {"play": [str(each)]})
    return None


def answers_alike(position: Position, move: Move | None) -> Fault | None:
    """With watched rules: no plugin word contradicts itself over a move."""
    try:
        after = position.apply(move) if move else position
        after.legal_moves()
        after.is_won()
        after.score()
    except Impure as error:
        return Fault(str(error), {"play": [str(move)], "stuck": False} if move else {})
    return None


def rates_alike(position: Position, move: Move | None) -> Fault | None:
    """With watched rules: the score and the adviser, which no move asks, neither fail nor waver."""
    try:
        position.score()
        if move and (adviser := adviser_of(position.rules)):
            adviser(position, move)
    except PluginError as error:
        return Fault(str(error))
    return None
