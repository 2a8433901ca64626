"""Moves as a player types them and reads them: by card as well as by pile."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial

from kabale.cli.playing.choosing import only_choice, read_choice
from kabale.cli.playing.notation import Spelling
from kabale.cli.playing.words import Words
from kabale.game import Game
from kabale.kernel import Card, IllegalMove, Move, Position, PositionError
from kabale.kernel.analysis.destinations import belonging
from kabale.kernel.cards import Special
from kabale.kernel.errors import quote
from kabale.kernel.internal import outline, referee_of, refused, stacks_of, tables_of, words_of
from kabale.kernel.ir.tables import Action, Choose
from kabale.kernel.messages import Message, Part, listed, say
from kabale.kernel.naming import card_label
from kabale.kernel.voice import move_message

Lift = tuple[str, int]  # a pile, and a size as in `Move`


def names_cards(position: Position, word: str) -> bool:
    """Whether a word is a pile or a card of this game."""
    return word.casefold() in tables_of(position.rules).index or _card(position, word) is not None


def action_words(position: Position, own_words: Words) -> dict[str, Action | Choose]:
    """The spec's own actions, by their names and by the first words of their labels."""
    own = tables_of(position.rules).own_actions[::-1]
    labels = {action.label.split()[0].casefold(): action for action in own}
    labels |= {own_words.label_words(action)[0]: action for action in own}
    free = {word: action for word, action in labels.items() if not names_cards(position, word)}
    return free | {action.name: action for action in own}


def read_move(game: Game, text: str, own_words: Words | None = None) -> Move:
    """The legal move that `t1-t3x2`, `7d 8h`, `7d t3`, `7d`, `7d 5h 3c` or `turn t3` means."""
    position, own_words = game.position, own_words or Words(game.rules, "en")
    actions, fillers = action_words(position, own_words), own_words.fillers
    words = list(_words_in(position, text, own_words, actions))
    words = [w for w in words if w not in fillers or w in actions or names_cards(position, w)]
    if words and words[0] in actions:
        action = actions[words[0]]
        label = [*action.label.casefold().split()[1:], *own_words.label_words(action)[1:]]
        words = [word for word in words[1:] if word not in label or names_cards(position, word)]
        if isinstance(action, Choose):
            return read_choice(position, action, words, partial(_places, position))
        return _action(position, action, words)
    try:
        return _of_cards(game, text, words)
    except IllegalMove:
        ways = {way.name: way for way in tables_of(position.rules).choices}
        if not (ways and words and all(_card(position, word) for word in words)):
            raise
        return only_choice(position, ways.values(), words, partial(_places, position))


def _words_in(
    position: Position, text: str, own_words: Words, actions: Collection[str]
) -> Iterator[str]:
    """Cards come as their codes. A colon parts words, but not a card from its marks."""
    marks = "|".join(re.escape(mark.name) for mark in position.rules.deck.marks[::-1]) or "(?!)"
    for word, worn in re.findall(rf"([^\s,>–→+:-]+)((?::(?:{marks})\b)*)", text.casefold()):
        code = word if word in actions else own_words.card_code(word)
        if worn and _card(position, code + worn):
            yield code + worn
        else:
            yield from (code, *worn.split(":")[1:])


def _of_cards(game: Game, text: str, words: list[str]) -> Move:
    position = game.position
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
    raise _no(position, "not-a-move.write", text=quote(text), examples=say("typed-examples"))


def describe(
    words: Words, position: Position, move: Move, spelling: Spelling | None = None
) -> Message:
    """A legal move in words, with its notation unless the words are that."""
    said = move_message(position, move)
    typed = words.notation([str(move)])
    if move.action:
        text = words.voice.say(said).casefold()
        if text.startswith(str(move)) or words.command(words.split(text)[0]) == str(move) == "deal":
            return said
    elif spelling:
        typed = spelling.write(position, move)
    return say("run-on", parts=(said, f" ({typed})"))


def _no(position: Position, key: str, /, **args: Part) -> IllegalMove:
    return refused(position.rules, say(key, **args))


def _label(position: Position, card: Card) -> Message:
    return card_label(position.rules.deck, card)


def _action(position: Position, action: Action, words: list[str]) -> Move:
    if words[1:]:
        raise _no(position, "typed-one-pile", action=action.name)
    if words:
        pile = tables_of(position.rules).piles[_top(position, words[0])]
        return position.move(f"{action.name}:{pile.name}")
    choices = [move for move in position.legal_moves() if move.action == action.name]
    return choices[0] if len(choices) == 1 else position.move(action.name)


def _places(position: Position, word: str) -> list[str]:
    """Where the card lies that a word names, as a choice gives it."""
    if "@" in word or word in tables_of(position.rules).index:
        return [word if "@" in word else f"{word}@1"]
    specials = (card for card in position.rules.deck.cards if isinstance(card, Special))
    word = next((card.code for card in specials if card.name.casefold() == word), word)
    offering = {at for way in tables_of(position.rules).choices for at in (way.pile, *way.sources)}
    lifts = [(pile, size) for pile, size in _lifts(position, word) if size > 0]
    lifts.sort(key=lambda lift: tables_of(position.rules).index[lift[0]] not in offering)
    return [f"{pile}@{depth}" for pile, depth in lifts]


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


def _by_notation(position: Position, text: str) -> Move:
    try:
        return position.move(text)
    except IllegalMove as error:
        piles = error.move.split("-")
        longer = [str(m) for m in position.legal_moves() if [m.source, m.target] == piles]
        if not longer or not (said := words_of(error)):
            raise
        advice = say("did-you-mean", words=listed(longer, "or"))
        raise _no(position, "run-on", parts=(said.message, advice)) from None


def _to_best_place(game: Game, word: str) -> Move:
    position = game.position
    moves = [move for lift in _lifts(position, word) if (move := game.tap(*lift))]
    if card := _card(position, word) if word not in tables_of(position.rules).index else None:
        moves = [move for move in moves if not move.action]
        if not moves:
            raise _no(position, "typed-nowhere", card=_label(position, card))
    if not moves:
        tables = tables_of(position.rules)
        if tables.index[word] == tables.stock:
            return position.move("deal")
        key = "typed-none-can-move" if position.pile(word) else "refusal-empty"
        raise _no(position, key, pile=tables.piles[tables.index[word]].title)
    return _only(position, moves)


def _between(position: Position, first: str, second: str) -> Move:
    lifts, targets = _lifts(position, first), _targets(position, second)
    moves, refusals = [], []
    for pile, size in lifts:
        for target in targets:
            try:
                moves.append(_to_its_own(position, Move(pile, target, size)))
                if outline(position, moves[-1]).way == "pair":
                    continue  # which twin it pairs with is the player's to say
                break
            except IllegalMove as error:
                refusals.append(error)
            with suppress(IllegalMove):  # it is all one which card of a pair is named first
                swapped = position.move(Move(target, pile, size))
                if outline(position, swapped).way == "pair":
                    return swapped
    if not moves:
        raise min(refusals, key=lambda error: _unlikeliness(position, error))
    return _only(position, moves)


def _to_its_own(position: Position, typed: Move) -> Move:
    """`f` means the first foundation that takes the cards, unless the win wants them on another."""
    move, tables = position.move(typed), tables_of(position.rules)
    if typed.target in tables.index or move.source != typed.source:
        return move
    lead = stacks_of(position)[tables.index[move.source]][-abs(move.size)]
    for each in move, *position.legal_moves():
        if lead < 0 or (each.source, each.size, each.action) != (move.source, move.size, None):
            continue
        at = tables.index[each.target]
        if tables.piles[at].prefix == typed.target and belonging(tables, at) >> lead & 1:
            return each
    return move


def _unlikeliness(position: Position, error: IllegalMove) -> tuple[bool, int]:
    """Of twin cards, the player means two different ones, and sooner those that are in play."""
    index, referee = tables_of(position.rules).index, referee_of(position)
    ends = [index[name] for name in error.move.split("-") if name in index]
    obstacles = sum(referee.is_covered(at) + referee.is_blocked(at) for at in ends)
    return len(set(ends)) < len(ends), obstacles


def _only(position: Position, moves: list[Move]) -> Move:
    """The longest move from one pile. Twin cards in two piles need the player's choice."""
    moves = _each_pair_once(position, moves)
    pairs = [move for move in moves if outline(position, move).way == "pair"]
    if len({move.source for move in moves}) > 1 or pairs[1:]:
        raise _no(position, "typed-which", moves=listed(map(str, moves), "or"))
    return max(moves, key=lambda move: move.size)


def _each_pair_once(position: Position, moves: list[Move]) -> list[Move]:
    once: dict[object, Move] = {}
    for move in moves:
        is_pair = outline(position, move).way == "pair"
        once.setdefault(frozenset(move[:2]) if is_pair else move, move)
    return list(once.values())


def _lifts(position: Position, word: str) -> list[Lift]:
    """What a pile's name or a card could pick up, the fewest cards first."""
    if word in tables_of(position.rules).index:
        return [(word, size) for size in range(1, max(len(position.pile(word)), 1) + 1)]
    card = _card(position, word)
    if card is None:
        raise _no(position, "typed-neither", text=quote(word))
    lifts = [
        (pile.name, size)
        for pile in position.rules.piles
        for size, each in enumerate(reversed(position.pile(pile.name)), 1)
        if each.face_up and each.plain_code == card.plain_code and {*card.marks} <= {*each.marks}
    ]
    if not lifts:
        raise _no(position, "typed-not-shown", card=_label(position, card))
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
        raise _no(
            position, "typed-not-on-top", card=_label(position, position.rules.deck.card(word))
        )
    return [pile for pile, depth in places if depth == 1]


def _card(position: Position, word: str) -> Card | None:
    with suppress(PositionError):
        card = position.rules.deck.card(word)
        return card if card.face_up else None
    return None
