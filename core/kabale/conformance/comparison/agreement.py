"""What two rule sets must agree on, so that it need not be asked in every position."""

from __future__ import annotations

from dataclasses import replace

from kabale.kernel.internal import counters_of, position_from, stacks_of, tables_of, with_tables
from kabale.kernel.ir.effects import Reads, ReadsCounter
from kabale.kernel.ir.operands import parts
from kabale.kernel.ir.tables import Tables
from kabale.kernel.play.kinds import CHOICES, kind_of
from kabale.kernel.rules import Position, Rules


def must_agree(one: object, other: object) -> bool:
    """Equal instructions do, unless they ask the other rules or a plugin."""
    effects = (each for part in parts(one) for each in getattr(part, "effects", tuple)())
    return one == other and all(isinstance(each, Reads | ReadsCounter) for each in effects)


def without_same_choices(rules: Rules, other: Rules) -> Rules | None:
    """The other rules less their choices, if the same cards must offer the same ones in both."""
    ours, theirs = tables_of(rules), tables_of(other)
    shapes = [[replace(way, then=()) for way in each.choices] for each in (ours, theirs)]
    if ours.choices and shapes[0] == shapes[1] and must_agree(_asked(ours), _asked(theirs)):
        return with_tables(other, replace(theirs, choices=()))
    return None


def _asked(tables: Tables) -> object:
    """All that decides whether a choice is legal, beside its shape."""
    piles = tuple((pile.covered_by, pile.free) for pile in tables.piles)
    return piles, tuple((way.cards, way.when) for way in tables.choices), tables.lose


def has_the_other_moves(position: Position, rest: Rules) -> bool:
    """Whether rules with no choices have the position's other moves, where the cards lie alike."""
    twin = position_from(rest, stacks_of(position), counters_of(position))
    others = [move for move in position.legal_moves() if kind_of(move) is not CHOICES]
    return twin.legal_moves() == others
