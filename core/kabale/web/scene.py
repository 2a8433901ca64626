"""What the page needs in order to draw a game and to speak of it."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from kabale.kernel import Rules
from kabale.kernel.analysis.symmetry import like_piles
from kabale.kernel.boards import is_on_board
from kabale.kernel.internal import labelled_tables, tables_of, voice_of
from kabale.kernel.ir.conditions import NEVER
from kabale.kernel.ir.labels import labels_in
from kabale.kernel.ir.operands import SEED
from kabale.kernel.ir.tables import Landing
from kabale.kernel.naming import rank_noun, suit_name, value_name
from kabale.kernel.voice import Voice
from kabale.plugins import Registry
from kabale.web.choices import buttons_of
from kabale.web.faces import badges_of, emblems_of, faces_of
from kabale.web.upright import is_spatial, spec_of, upright_piles


def scene_of(rules: Rules, registry: Registry, language: str = "en") -> dict[str, Any]:
    """All that stays the same throughout a game. static/contract.js describes it."""
    tables, written, voice = tables_of(rules), rules.to_dict(), voice_of(rules, language)
    spec = spec_of(rules, registry)
    faces, badges = faces_of(rules, language, spec.deck.look), badges_of(rules, language)
    counters = tables.counters
    return {
        "name": voice.name,
        "spec_name": rules.name,
        "description": voice.description,
        "rules": voice.rules(),
        "labels": {each.name: voice.counter(at) for at, each in enumerate(counters) if at > SEED},
        "step_labels": {each: voice.action(each) for each in labels_in(labelled_tables(rules))},
        "values": {name: voice.say(value_name(name)) for each in counters for name in each.names},
        "can_lose": tables.lose.test != NEVER,
        "score_needed": _score_needed(written.get("win")),
        "redeals_freely": not any("redeal_when" in group for group in written["piles"].values()),
        "spatial": is_spatial(rules),
        "look": spec.deck.look,
        "is_layered": any(pile.layer for pile in rules.piles),
        "cards": faces,
        "badges": badges,
        "emblems": emblems_of([*faces.values(), *badges.values()]),
        "ranks": {rank.code: voice.say(rank_noun(rank)) for rank in rules.deck.ranks},
        "suits": {suit.name: voice.say(suit_name(suit)) for suit in rules.deck.suits},
        "piles": list(_piles(rules, voice)),
        "actions": buttons_of(rules, voice),
        "upright": [
            {"x": pile.x, "y": pile.y, "fan": pile.fan, "room": pile.room}
            for pile in upright_piles(rules, spec, registry)
        ],
    }


def _piles(rules: Rules, voice: Voice) -> Iterator[dict[str, Any]]:
    tables, layers = tables_of(rules), _layers(rules)
    for at, pile in enumerate(rules.piles):
        is_shaded = is_on_board(rules, at)
        pairs = any(way.landing is Landing.PAIR for way in tables.piles[at].accepts)
        yield vars(pile) | {
            "layer": pile.layer or layers.get(at),  # it is drawn over those of lower layers
            "level": pile.layer,  # and raised, if the spec itself lays it in a layer
            "title": voice.title(at),
            "caption": voice.caption(at),
            "like": rules.piles[like_piles(tables)[at]].name,
            "is_hand": at in tables.hands,
            "is_shaded": is_shaded,
            "pairs_by_taps": is_shaded and pairs,
        }


def _score_needed(win: Any) -> int | None:
    """The least score that wins, where the spec asks for it in so many words."""
    if isinstance(win, list):
        return max((need for need in map(_score_needed, win) if need is not None), default=None)
    if not isinstance(win, dict):
        return None
    if win.get("amount") == "score" and isinstance(win.get("at_least"), int):
        return int(win["at_least"])
    return _score_needed(win.get("all"))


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
