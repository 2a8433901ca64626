"""What the page needs in order to draw a game and to speak of it."""

from __future__ import annotations

from graphlib import CycleError, TopologicalSorter
from typing import Any

from kabale.game import Game
from kabale.kernel import Card, IllegalMove, Move, Position, Rules
from kabale.kernel.analysis.passing import candidates
from kabale.kernel.cards import Special, name_of
from kabale.kernel.internal import prose_of, referee_of, stacks_of, tables_of
from kabale.kernel.ir.conditions import NEVER
from kabale.plugins import Registry
from kabale.web.upright import upright_piles


def scene_of(rules: Rules, registry: Registry) -> dict[str, Any]:
    """All that stays the same throughout a game."""
    layers = _layers(rules)
    return {
        "name": rules.name,
        "description": rules.description,
        "rules": [(each.heading, each.texts(), each.links()) for each in prose_of(rules)],
        "labels": {each.name: each.label for each in tables_of(rules).counters if each.label},
        "can_lose": tables_of(rules).lose.test != NEVER,
        "cards": faces_of(rules),
        "ranks": {rank.code: rank.name for rank in rules.deck.ranks},
        "piles": [vars(pile) | {"layer": layers.get(at)} for at, pile in enumerate(rules.piles)],
        "actions": [
            {"move": action.name, "label": action.label}
            for action in tables_of(rules).actions
            if action.label and action.pile is None
        ],
        "upright": [
            {"x": pile.x, "y": pile.y, "fan": pile.fan, "room": pile.room}
            for pile in upright_piles(rules, registry)
        ],
    }


def faces_of(rules: Rules) -> dict[str, dict[str, Any]]:
    return {card.code: _face(card) for card in rules.deck.cards}


def titles_of(rules: Rules) -> dict[str, str]:
    """What players call each pile."""
    return {pile.name: pile.title for pile in rules.piles}


def why_no_move(game: Game, pile: str, size: int) -> str:
    """Why a tap on these cards does nothing."""
    position, tables = game.position, tables_of(game.rules)
    cards, at = position.pile(pile)[-size:], tables.index[pile]
    if at == tables.stock and (reason := game.refusal("deal")):
        return reason
    if not cards:
        return f"{tables.piles[at].title} is empty"
    if referee_of(position).is_covered(at):
        return "that card is still covered"
    if not cards[0].face_up:
        return "a face-down card cannot move"
    group = tables.piles[at].group
    for target in tables.piles:
        try:
            position.move(Move(pile, target.name, size))
        except IllegalMove as error:
            if error.rule in (f"{group}.unit", f"{group}.take_back"):
                return error.reason
    return f"{cards[0].label} has nowhere to go"


def marks_of(position: Position) -> dict[str, str]:
    """For each empty pile that can be filled, the rank and the suit that it wants, if only one."""
    referee, deck = referee_of(position), position.rules.deck
    marks = {}
    for pile, stack in zip(referee.tables.piles, stacks_of(position), strict=True):
        if stack:
            continue
        ways = [
            way.empty.test
            for way in pile.accepts
            if NEVER not in (way.empty.test, *(check.test for check in way.when))
        ]
        mask = 0
        for test in ways:
            mask |= candidates(test, referee) & candidates(pile.only.test, referee)
        wanted = [_face(card) for kind, card in enumerate(deck.cards) if mask >> kind & 1]
        if ways:
            marks[pile.name] = _shared(wanted, "rank") + _shared(wanted, "symbol")
            if len(wanted) == len(deck.cards):
                marks[pile.name] = ""
    return marks


def _shared(faces: list[dict[str, Any]], key: str) -> str:
    values = {face[key] or "" for face in faces}
    return str(values.pop()) if len(values) == 1 else ""


def _face(card: Card) -> dict[str, Any]:
    if card.rank is None or card.suit is None:
        symbol = card.symbol if isinstance(card, Special) else None
        return {"rank": card.code, "symbol": symbol, "colour": card.colour, "name": name_of(card)}
    return {
        "rank": card.label.removesuffix(card.suit.symbol),
        "rank_name": card.rank.name,
        "symbol": card.suit.symbol,
        "colour": card.suit.colour,
        "name": f"{card.rank.name} of {card.suit.name}",
    }


def _layers(rules: Rules) -> dict[int, int]:
    """How high each pile lies among those that cover one another."""
    under: dict[int, list[int]] = {}
    for at, pile in enumerate(tables_of(rules).piles):
        for over in pile.covered_by:
            under.setdefault(over, []).append(at)
    layers: dict[int, int] = {}
    try:
        for at in TopologicalSorter(under).static_order():
            layers[at] = max((layers[each] + 1 for each in under.get(at, ())), default=0)
    except CycleError:
        return {}
    return layers
