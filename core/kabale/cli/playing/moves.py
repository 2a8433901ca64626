"""Moves as a player types them and reads them: by card as well as by pile."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress

from kabale.cli.playing.notation import Spelling
from kabale.game import Game
from kabale.kernel import Card, IllegalMove, Move, Position, PositionError
from kabale.kernel.errors import listing, quote
from kabale.kernel.internal import outline, tables_of
from kabale.kernel.ir.tables import Action

Lift = tuple[str, int]  # a pile, and a size as in `Move`

_FILLERS = {"to", "on", "onto", "with", "and", "move"}
_VERBS = {"place": "on", "pair": "with", "swap": "for"}


def names_cards(position: Position, word: str) -> bool:
    """Whether a word is a pile or a card of this game."""
    return word.casefold() in tables_of(position.rules).index or _card(position, word) is not None


def action_words(position: Position) -> dict[str, Action]:
    """The spec's own actions, by their names and by the first words of their labels."""
    own = [action for action in reversed(tables_of(position.rules).actions) if action.label]
    labels = {action.label.split()[0].casefold(): action for action in own}
    free = {word: action for word, action in labels.items() if not names_cards(position, word)}
    return free | {action.name: action for action in own}


def read_move(game: Game, text: str) -> Move:
    """The legal move that `t1-t3x2`, `7d 8h`, `7d t3`, `7d`, `7d 5h 3c` or `turn t3` means."""
    position = game.position
    words = [word for word in re.split(r"[\s,>–→+:-]+", text.casefold()) if word]
    actions = action_words(position)
    words = [w for w in words if w not in _FILLERS or w in actions or names_cards(position, w)]
    if words and words[0] in actions:
        return _action(position, actions[words[0]], words[1:])
    by_card = any(
        word not in tables_of(position.rules).index and _card(position, word) for word in words
    )
    if words == ["deal"] or ("-" in text and not by_card):
        return _by_notation(position, text)
    if len(words) == 1:
        return _to_best_place(game, words[0])
    if len(words) == 2 and "+" not in text and not _means_set(position, words):
        return _between(position, *words)
    if words and tables_of(position.rules).sets:
        return _set(position, words)
    raise IllegalMove(f"{quote(text)} is not a move; write 7d 8h, or 7d, or t1-t3")


def describe(position: Position, move: Move, spelling: Spelling | None = None) -> str:
    """A legal move in words, with its notation."""
    way, grips, target, label, _ = outline(position, move)
    if way == "action":
        words = {"Deal": "deal", "Redeal": "deal (start a new pass)"}.get(label, label)
        words = " ".join([words, *move.sources])
        return words if words.casefold().startswith(str(move)) else f"{words} ({move})"
    cards = tuple(card for pile, at, size in grips for card in position.pile(pile)[at : at + size])
    onto = position.pile(str(target))[-1:] if way in _VERBS else ()
    place = f"{_VERBS[way]} {_labels(onto)}" if onto else f"to {_title(position, str(target))}"
    shown = " ".join(card.label for card in cards) if way == "set" else _labels(cards)
    return f"{shown} {place} ({spelling.write(position, move) if spelling else move})"


def _action(position: Position, action: Action, words: list[str]) -> Move:
    words = [word for word in words if word not in action.label.casefold().split()[1:]]
    if words[1:]:
        raise IllegalMove(f"{action.name} is made on one pile at most")
    if words:
        pile = tables_of(position.rules).piles[_top(position, words[0])]
        return position.move(f"{action.name}:{pile.name}")
    choices = [move for move in position.legal_moves() if move.action == action.name]
    return choices[0] if len(choices) == 1 else position.move(action.name)


def _means_set(position: Position, words: list[str]) -> bool:
    """Whether two cards are a set, rather than a card and the one that it goes on."""
    tables = tables_of(position.rules)
    if not tables.sets or not all(_card(position, word) for word in words):
        return False
    with suppress(IllegalMove):
        _between(position, *words)
        return False
    with suppress(IllegalMove):
        return bool(_set(position, words))
    return not tables.piles[_top(position, words[1])].accepts


def _set(position: Position, words: list[str]) -> Move:
    """Cards or piles, and then perhaps the pile that takes them."""
    tables = tables_of(position.rules)
    takers = list(dict.fromkeys(tables.piles[way.target].name for way in tables.sets))
    givers = {tables.piles[at].name for way in tables.sets for at in way.sources}
    prefixes = {pile.prefix for pile in tables.piles}
    if words[2:] and (words[-1] in prefixes or (words[-1] in takers and words[-1] not in givers)):
        words, takers = words[:-1], words[-1:]
    taken: list[int] = []
    for word in words:
        taken.append(_top(position, word, but=taken))
    source = "+".join(tables.piles[at].name for at in taken)
    refusals = []
    for taker in takers:
        try:
            return position.move(f"{source}-{taker}")
        except IllegalMove as error:
            refusals.append(error)
    raise refusals[0]


def _top(position: Position, word: str, but: Collection[int] = ()) -> int:
    """The pile with this name, or with this card on top. Of twin cards, one not yet taken."""
    index = tables_of(position.rules).index
    piles = [index[word]] if word in index else [index[p] for p in _on_top(position, word)]
    return next((at for at in piles if at not in but), piles[0])


def _title(position: Position, pile: str) -> str:
    return position.rules.piles[tables_of(position.rules).index[pile]].title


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
        moves = [move for move in moves if not move.action]
        if not moves:
            raise IllegalMove(f"{card.label} has nowhere to go")
    if not moves:
        if tables_of(position.rules).index[word] == tables_of(position.rules).stock:
            return position.move("deal")
        title = _title(position, word)
        raise IllegalMove(
            f"no card of {title} can move" if position.pile(word) else f"{title} is empty"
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
                if outline(position, swapped).way == "pair":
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
    return len(piles) == 1 and outline(position, moves[0]).way == "pair"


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
    tables = tables_of(position.rules)
    inside = [
        (pile, -size)
        for pile, size in lifts
        if size > 1 and any(lift.inside for lift in tables.piles[tables.index[pile]].lifts)
    ]
    # The refusal of a card alone says more than that of all the cards on it.
    return sorted([*inside, *lifts], key=lambda lift: abs(lift[1]))


def _targets(position: Position, word: str) -> list[str]:
    tables = tables_of(position.rules)
    if any(word in (pile.name, pile.prefix) for pile in tables.piles):
        return [word]
    return _on_top(position, word)


def _on_top(position: Position, word: str) -> list[str]:
    places = _lifts(position, word)
    if places[0][1] != 1:
        raise IllegalMove(f"{position.rules.deck.card(word).label} is not on top of its pile")
    return [pile for pile, depth in places if depth == 1]


def _card(position: Position, word: str) -> Card | None:
    with suppress(PositionError):
        card = position.rules.deck.card(word)
        return card if card.face_up else None
    return None


def _labels(cards: tuple[Card, ...]) -> str:
    labels = [card.label if card.face_up else "##" for card in cards]
    return " ".join(labels if len(labels) <= 4 else [*labels[:2], "...", labels[-1]])
