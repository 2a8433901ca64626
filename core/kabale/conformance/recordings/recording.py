"""Recording seeded games as traces."""

from __future__ import annotations

import os
from itertools import pairwise
from typing import Any

from kabale._writing import check_writable
from kabale.conformance.recordings.trace_format import TRACES_FILE, listed, write_recording
from kabale.conformance.seeded.lines import playout
from kabale.conformance.subjects import DEALS, Target, bare_subject, check_deals
from kabale.kernel.internal import book_of, counters_of, dealer_of, tables_of
from kabale.kernel.ir.operands import SEED
from kabale.kernel.play.board import Board
from kabale.kernel.play.changes import Change, Reorder, Shift
from kabale.kernel.rules import Position, Rules
from kabale.plugins.names import slug
from kabale.plugins.registry import Registry

_STEPS = 200


def record_traces(
    target: Target,
    path: str | os.PathLike[str],
    *,
    deals: int = DEALS,
    registry: Registry | None = None,
) -> None:
    """Write a seeded game of each of the first `deals` deals to a file."""
    check_deals(deals)
    subject = bare_subject(target, registry)
    check_writable(path, TRACES_FILE)
    rules = subject.rules
    heading = {
        "game": subject.spec_file.stem if subject.spec_file else slug(rules.name),
        "name": rules.name,
        "family": rules.family,
        "decks": rules.deck.packs,
    }
    write_recording(path, heading | {"traces": [_trace(rules, n) for n in range(1, deals + 1)]})


def _trace(rules: Rules, number: int) -> dict[str, Any]:
    game = list(playout(rules.deal(number), number, _STEPS))
    steps = []
    for (before, move), (after, _) in pairwise(game):
        old = _mapping(before)
        changed = {key: value for key, value in _mapping(after).items() if value != old[key]}
        step = {"legal": sorted(listed(before)), "play": str(move), "after": changed}
        is_shuffled = counters_of(before)[SEED] != counters_of(after)[SEED]
        steps.append(step | {"shuffled": True} if is_shuffled else step)
    return {
        "deal": number,
        "deck": " ".join(_dealing_order(rules, number)),
        "start": _mapping(game[0][0]),
        "steps": steps,
        "legal": sorted(listed(game[-1][0])),
        "won": game[-1][0].is_won(),
    }


def _mapping(position: Position) -> dict[str, Any]:
    """A trace always has a stock, and gives the cards after a shuffle in place of a seed."""
    mapping = {"stock": ""} | position.to_dict()
    mapping.pop("seed", None)
    return mapping


def _dealing_order(rules: Rules, number: int) -> list[str]:
    """The cards in the order in which they leave the pack, and then the stock from its top."""
    tables, log = tables_of(rules), list[Change]()
    pack = dealer_of(rules).shuffled(number)[::-1]
    places: list[list[int]] = [[] for _ in range(len(tables.piles) + 1)]
    places[tables.pack] = list(range(len(pack)))
    stacks = [tuple(~pack[card] for card in place) for place in places]
    Board(book_of(rules), stacks, dealer_of(rules).counters(number), log).run(tables.opening)
    dealt: list[int] = []
    for change in log:
        if isinstance(change, Reorder):
            places[change.pile] = [places[change.pile][at] for at in change.order]
        elif isinstance(change, Shift):
            cards = places[change.source][change.at : change.at + change.size]
            del places[change.source][change.at : change.at + change.size]
            places[change.target][change.to : change.to] = cards
            dealt += cards[::-1] if change.source == tables.pack != change.target else []
    left = places[tables.pack][::-1]
    order = [card for card in dict.fromkeys(dealt) if card not in left] + left
    return [tables.deck.cards[pack[card]].code for card in order]
