"""The standard notation of FreeCell: a character for the source, and one for the target."""

from __future__ import annotations

import re

from kabale.kernel import Card, IllegalMove, KabaleError, Move, Position, Rules

_COLUMNS = "1234567890"
_CELLS = "abcdefgijklm"  # h is home
_MOVE = re.compile(r"([0-9a-m])([0-9a-m])(?:v([0-9a-f]{1,3})|/(.+))?")


def fits(rules: Rules) -> bool:
    """Whether every pile has a character."""
    return (
        all(pile.role in ("tableau", "cells", "foundations") for pile in rules.piles)
        and len(_named(rules, "tableau")) <= len(_COLUMNS)
        and len(_named(rules, "cells")) <= len(_CELLS)
    )


def read(position: Position, text: str) -> Move:
    """Without a count, the longest run that can make the move."""
    found = _MOVE.fullmatch(text.casefold())
    if not found:
        raise IllegalMove("a move is a source and a target, such as 3a, a7, 72, 2h or 73v4", text)
    sources, targets = _piles(position.rules, found[1]), _piles(position.rules, found[2])
    if found[4]:
        sources = [pile for pile in sources if _top_code(position, pile) == found[4]]
        if not sources:
            raise IllegalMove(f"{found[4].upper()} is not on top there", text)
    size = int(found[3], 16) if found[3] else None
    moves = [
        move
        for move in position.legal_moves()
        if move.source in sources and move.target in targets and size in (None, move.size)
    ]
    if not moves:
        target = _likeliest_target(position, sources[0], targets)
        return position.move(Move(sources[0], target, 1 if size is None else size))
    if len({move.source for move in moves}) > 1:
        choices = dict.fromkeys(f"{text}/{position.pile(move.source)[-1]}" for move in moves)
        if len(choices) > 1:
            raise IllegalMove(f"more than one card could move: write {' or '.join(choices)}", text)
    return max(moves, key=lambda move: move.size)


def write(position: Position, move: Move) -> str:
    rules = position.rules
    text = _character(rules, move.source) + _character(rules, move.target)
    if text[0] == "h":
        return f"{text}/{position.pile(move.source)[-1]}"  # the standard has no way to say which
    # Programs differ on what a bare move to an empty column takes, so a run is always counted.
    is_run_to_space = move.size > 1 and text[1] in _COLUMNS and not position.pile(move.target)
    is_clear = not is_run_to_space and read(position, text).size == move.size
    return text if is_clear else f"{text}v{move.size:x}"


def automatic(position: Position) -> Move | None:
    """The next card that Microsoft FreeCell would send home by itself."""
    homes = _named(position.rules, "foundations")
    at_home = {card for pile in homes for card in position.pile(pile)}
    for move in position.legal_moves():
        if move.target in homes and move.source not in homes:
            lead = position.pile(move.source)[-move.size]
            if move.size == 1 and _needing(position.rules, lead) <= at_home:
                return move
    return None


def _needing(rules: Rules, card: Card) -> set[Card]:
    """The cards that could be built on this one. An ace never needs to be."""
    ranks = (card.suit and card.suit.ranks) or rules.deck.ranks
    if not card.rank or (height := ranks.index(card.rank)) < 2:
        return set()
    below = ranks[height - 1]
    return {each for each in rules.deck.cards if each.rank == below and each.colour != card.colour}


def _named(rules: Rules, role: str) -> list[str]:
    return [pile.name for pile in rules.piles if pile.role == role]


def _characters(rules: Rules) -> dict[str, str]:
    """The character of each pile."""
    return (
        dict(zip(_named(rules, "tableau"), _COLUMNS, strict=False))
        | dict(zip(_named(rules, "cells"), _CELLS, strict=False))
        | dict.fromkeys(_named(rules, "foundations"), "h")
    )


def _character(rules: Rules, pile: str) -> str:
    if pile not in (characters := _characters(rules)):
        raise KabaleError("the standard notation has only moves between columns, cells and home")
    return characters[pile]


def _piles(rules: Rules, character: str) -> list[str]:
    piles = [pile for pile, each in _characters(rules).items() if each == character]
    if not piles:
        kind = "column" if character in _COLUMNS else "home" if character == "h" else "cell"
        raise IllegalMove(f"this game has no {kind} {character}")
    return piles


def _top_code(position: Position, pile: str) -> str:
    return "".join(card.code for card in position.pile(pile)[-1:]).casefold()


def _likeliest_target(position: Position, source: str, targets: list[str]) -> str:
    """Of several foundations, the one whose refusal says most: the card's suit, or an empty one."""
    suits = [card.suit for card in position.pile(source)[-1:]]

    def distance(pile: str) -> tuple[bool, bool]:
        cards = position.pile(pile)
        return not (cards and cards[-1].suit in suits), bool(cards)

    return min(targets, key=distance)
