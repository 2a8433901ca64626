"""Moves as a player types them and reads them: by card as well as by pile."""

from __future__ import annotations

import re
from contextlib import suppress

from kabale.cli.playing.notation import Spelling
from kabale.game import Game
from kabale.kernel import Card, IllegalMove, Move, Position, PositionError
from kabale.kernel.errors import listing, quote
from kabale.kernel.internal import referee_of, tables_of
from kabale.kernel.ir.tables import Landing

Lift = tuple[str, int]  # a pile, and how many of its top cards

_FILLERS = {"to", "on", "onto", "with", "and", "move"}


def names_cards(position: Position, word: str) -> bool:
    """Whether a word is a pile or a card of this game."""
    return word.casefold() in tables_of(position.rules).index or _card(position, word) is not None


def read_move(game: Game, text: str) -> Move:
    """The legal move that `t1-t3x2`, `7d 8h`, `7d t3`, `t1 t3`, `7d` or `t1` means."""
    position = game.position
    words = [word for word in re.split(r"[\s,>–→-]+", text.casefold()) if word]
    words = [word for word in words if word not in _FILLERS or names_cards(position, word)]
    by_card = any(
        word not in tables_of(position.rules).index and _card(position, word) for word in words
    )
    if words == ["deal"] or ("-" in text and not by_card):
        return _by_notation(position, text)
    if len(words) == 1:
        return _to_best_place(game, words[0])
    if len(words) == 2:
        return _between(position, *words)
    raise IllegalMove(f"{quote(text)} is not a move; write 7d 8h, or 7d, or t1-t3")


def describe(position: Position, move: Move, spelling: Spelling | None = None) -> str:
    """A legal move in words, with its notation."""
    if move.is_deal:
        deal = referee_of(position).deal()
        return "deal (start a new pass)" if deal and deal.redeal else "deal"
    cards, onto = position.pile(move.source)[-move.size :], position.pile(move.target)[-1:]
    verb = {Landing.PLACE: "on", Landing.PAIR: "with", Landing.SWAP: "for"}[_action(position, move)]
    place = f"{verb} {_labels(onto)}" if onto else f"to {move.target}"
    return f"{_labels(cards)} {place} ({spelling.write(position, move) if spelling else move})"


def _by_notation(position: Position, text: str) -> Move:
    try:
        return position.move(text)
    except IllegalMove as error:
        piles = error.move.split("-")
        longer = [str(m) for m in position.legal_moves() if [m.source, m.target] == piles]
        if not longer:
            raise
        raise IllegalMove(f"{error}; did you mean {listing(longer, 'or')}?") from None


def _to_best_place(game: Game, word: str) -> Move:
    position = game.position
    moves = [move for lift in _lifts(position, word) if (move := game.tap(*lift))]
    if card := _card(position, word) if word not in tables_of(position.rules).index else None:
        moves = [move for move in moves if not move.is_deal]
        if not moves:
            raise IllegalMove(f"{card.label} has nowhere to go")
    if not moves:
        if tables_of(position.rules).index[word] == tables_of(position.rules).stock:
            return position.move("deal")
        raise IllegalMove(
            f"no card of {word} can move" if position.pile(word) else f"{word} is empty"
        )
    return _only(position, moves)


def _between(position: Position, first: str, second: str) -> Move:
    lifts, targets = _lifts(position, first), _targets(position, second)
    moves, refusals = [], []
    for pile, size in lifts:
        for target in targets:
            try:
                moves.append(position.move(Move(pile, target, size)))
                break
            except IllegalMove as error:
                refusals.append(error)
            with suppress(IllegalMove):  # it is all one which card of a pair is named first
                swapped = position.move(Move(target, pile, size))
                if _action(position, swapped) is Landing.PAIR:
                    return swapped
    if not moves:
        raise refusals[0]
    return _only(position, moves)


def _only(position: Position, moves: list[Move]) -> Move:
    """The longest move from one pile. Twin cards in two piles need the player's choice."""
    if len({move.source for move in moves}) > 1 and not _is_one_pair(position, moves):
        choices = listing([str(move) for move in moves], "or")
        raise IllegalMove(f"more than one such card can move: type {choices}")
    return max(moves, key=lambda move: move.size)


def _is_one_pair(position: Position, moves: list[Move]) -> bool:
    piles = {frozenset(move[:2]) for move in moves}
    return len(piles) == 1 and _action(position, moves[0]) is Landing.PAIR


def _lifts(position: Position, word: str) -> list[Lift]:
    """What a pile's name or a card could pick up, the fewest cards first."""
    if word in tables_of(position.rules).index:
        return [(word, size) for size in range(1, max(len(position.pile(word)), 1) + 1)]
    card = _card(position, word)
    if card is None:
        raise IllegalMove(f"{quote(word)} is neither a card nor a pile of this game")
    lifts = [
        (pile.name, size)
        for pile in position.rules.piles
        for size, each in enumerate(reversed(position.pile(pile.name)), 1)
        if each == card
    ]
    if not lifts:
        raise IllegalMove(f"{card.label} is not face up on the table")
    return sorted(lifts, key=lambda lift: lift[1])


def _targets(position: Position, word: str) -> list[str]:
    tables = tables_of(position.rules)
    if any(word in (pile.name, pile.prefix) for pile in tables.piles):
        return [word]
    places = _lifts(position, word)
    if places[0][1] > 1:
        raise IllegalMove(f"{position.rules.deck.card(word).label} is not on top of its pile")
    return [pile for pile, depth in places if depth == 1]


def _card(position: Position, word: str) -> Card | None:
    with suppress(PositionError):
        card = position.rules.deck.card(word)
        return card if card.face_up else None
    return None


def _action(position: Position, move: Move) -> Landing:
    index = tables_of(position.rules).index
    accept = referee_of(position).judge(index[move.source], index[move.target], move.size)
    return accept.landing if accept else Landing.PLACE


def _labels(cards: tuple[Card, ...]) -> str:
    labels = [card.label if card.face_up else "##" for card in cards]
    return " ".join(labels if len(labels) <= 4 else [*labels[:2], "...", labels[-1]])
