"""Reads the text of a move."""

from __future__ import annotations

import re

from kabale.kernel.errors import MOST_EXPECTED, nearest, quote
from kabale.kernel.ir.tables import Choose, Tables
from kabale.kernel.messages import Message, listed, say, say_if
from kabale.kernel.moves import DEAL, Move, action_move, choice_move
from kabale.kernel.play.rulebook import Rulebook

SIZED_TARGET = re.compile(r"(.+?) ?[x×] ?([0-9]{1,6})")
_DEEP_TARGET = re.compile(r"(.+?) ?@ ?([0-9]{1,6})")


def read_move(book: Rulebook, move: Move | str) -> list[Move]:
    """The moves that a text could mean, in order: several when its target is a bare prefix."""
    if not isinstance(move, Move | str):
        raise book.refusal(say("not-a-move", text=quote(move)))
    tables, text = book.tables, str(move)
    source, dash, target = (part.strip() for part in text.casefold().partition("-"))
    if not dash and (action := _read_action(book, source, text)):
        return [action]
    if not source or not target:
        words = say("not-a-move.write", text=quote(text), examples=_examples(tables))
        raise book.refusal(words, text)
    size = 1
    if not _targets(tables, target):
        if sized := SIZED_TARGET.fullmatch(target):
            target, size = sized[1], int(sized[2])
        elif deep := _DEEP_TARGET.fullmatch(target):
            target, size = deep[1], 1 if int(deep[2]) == 1 else -int(deep[2])
    sources = [name.strip() for name in source.split("+")]
    for name in sources:
        _check_pile(book, name, name in tables.index, text)
    _check_pile(book, target, bool(targets := _targets(tables, target)), text)
    if size == 0:
        raise book.refusal(say("a-move-takes-a-card"), text)
    if sources[1:] and (size != 1 or len(set(sources)) < len(sources)):
        raise book.refusal(say("a-set-has-each-pile-once"), text)
    source = "+".join(sorted(sources, key=tables.index.__getitem__))
    return [Move(source, name, size) for name in targets]


def _read_action(book: Rulebook, words: str, text: str) -> Move | None:
    tables = book.tables
    name, colon, pile = (part.strip() for part in words.partition(":"))
    if way := next((each for each in tables.choices if each.name == name), None):
        return _read_choice(book, way, pile, text)
    if name != "deal" and all(action.name != name for action in tables.actions):
        return None
    if colon:
        _check_pile(book, pile, pile in tables.index, text)
    return action_move(name, pile)


def _read_choice(book: Rulebook, way: Choose, words: str, text: str) -> Move:
    """The cards may come in any order, and a top card needs no depth."""
    tables, picks = book.tables, []
    for word in words.split("+") if words else ():
        deep = _DEEP_TARGET.fullmatch(word := word.strip())
        name, depth = (deep[1], int(deep[2])) if deep else (word, 1)
        _check_pile(book, name, name in tables.index, text)
        picks.append((tables.index[name], -depth))
    is_placed = way.pile is not None and picks and "@" not in words.partition("+")[0]
    pile = picks.pop(0)[0] if is_placed else None
    is_whole = picks and (pile is None) == (way.pile is None)
    if not is_whole or len(set(picks)) < len(picks) or not all(up for _, up in picks):
        example = str(_example(tables, way))
        raise book.refusal(say("refusal-choose_cards", action=way.name, example=example), text)
    return choice_move(tables, way.name, pile, sorted(picks))


def _example(tables: Tables, way: Choose) -> Move:
    return choice_move(tables, way.name, way.pile, way.slots[-max(way.least, min(way.most, 2)) :])


def _examples(tables: Tables) -> Message:
    actions = {
        action.name: action_move(action.name, "" if at is None else tables.piles[at].name)
        for action in reversed(tables.actions)
        for at in [action.pile]
    }
    others = [str(move) for move in reversed(actions.values()) if move != DEAL]
    others += {way.name: str(_example(tables, way)) for way in tables.choices}.values()
    return listed(["t1-t3", "t1-t3x2", *["t1+t2-f1"] * bool(tables.sets), *others, "deal"], "or")


def _targets(tables: Tables, name: str) -> list[str]:
    if name in tables.index:
        return [name]
    return [pile.name for pile in tables.piles if pile.prefix == name]


def _check_pile(book: Rulebook, name: str, is_known: bool, text: str) -> None:
    if not is_known:
        hint = _piles_hint(book.tables, name)
        raise book.refusal(say("no-such-pile", name=quote(name), hint=hint), text)


def _piles_hint(tables: Tables, name: str) -> Message | None:
    if alike := [pile.name for pile in tables.piles if pile.prefix == name.rstrip("0123456789")]:
        span = say("to", first=alike[0], last=alike[-1]) if alike[1:] else alike[0]
        return say("this-game-has", piles=span)
    if near := nearest(name, tables.index):
        return say("did-you-mean", words=quote(near))
    return say_if(len(tables.index) <= MOST_EXPECTED, "expected", words=listed(tables.index, "or"))
