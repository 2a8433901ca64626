"""What the table says when a tap finds no move. offline/seat.js says the same."""

from __future__ import annotations

from kabale.game import Game
from kabale.kernel import IllegalMove, Move, Position
from kabale.kernel.internal import referee_of, tables_of, voice_of
from kabale.web.look import Words


def why_no_move(game: Game, pile: str, size: int, words: Words) -> str:
    position, tables = game.position, tables_of(game.rules)
    cards, at = position.pile(pile)[-size:], tables.index[pile]
    voice = voice_of(game.rules, words.code)
    if at == tables.stock and (error := _refusal(position, "deal")):
        return error.reason_in(words.code)
    if not cards:
        return words.say("is-empty", pile=voice.title(at))
    if referee_of(position).is_covered(at):
        return words.say("is-covered")
    if not cards[0].face_up:
        return words.say("is-face-down")
    # A refusal that is about these cards holds for every target. The others would mislead.
    group = tables.piles[at].group
    for target in tables.piles:
        error = _refusal(position, Move(pile, target.name, size))
        if error and error.rule in (f"{group}.{key}" for key in ("unit", "take_back", "free")):
            return error.reason_in(words.code)
    return words.say("nowhere-to-go", card=voice.label(cards[0]))


def _refusal(position: Position, move: Move | str) -> IllegalMove | None:
    try:
        position.move(move)
    except IllegalMove as error:
        return error
    return None
