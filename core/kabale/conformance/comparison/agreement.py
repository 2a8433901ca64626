"""What two rule sets must agree on, so that it need not be asked in every position."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kabale.kernel.internal import (
    counters_of,
    kinds_of,
    position_from,
    stacks_of,
    tables_of,
    with_tables,
)
from kabale.kernel.ir.effects import Reads, ReadsCounter
from kabale.kernel.ir.operands import parts
from kabale.kernel.ir.tables import Tables
from kabale.kernel.play.kinds import CHOICES, kind_of
from kabale.kernel.rules import Position, Rules


@dataclass(frozen=True)
class Agreement:
    """What some `other` rules are sure to say alike, wherever the cards lie as they do in ours."""

    other: Rules
    words: bool  # such positions have the same mapping
    wins: bool
    scores: bool
    choiceless: Rules | None  # the other rules less their choices, if those must be the same

    @classmethod
    def between(cls, rules: Rules, other: Rules) -> Agreement:
        ours, theirs = tables_of(rules), tables_of(other)
        return cls(
            other,
            words=_words(rules) == _words(other),
            wins=_must_agree(ours.win.test, theirs.win.test),
            scores=_must_agree(ours.score, theirs.score),
            choiceless=_without_same_choices(rules, other),
        )

    def covers(self, ours: Position, theirs: Position) -> bool:
        """Whether the two are the same position."""
        same_cards = self.words and stacks_of(ours) == stacks_of(theirs)
        return same_cards and counters_of(ours) == counters_of(theirs)

    def has_moves_of(self, ours: Position) -> bool:
        """Whether the other rules are seen to have the same moves, without listing the choices."""
        if self.choiceless is None:
            return False
        twin = position_from(self.choiceless, stacks_of(ours), counters_of(ours))
        return twin.legal_moves() == [m for m in ours.legal_moves() if kind_of(m) is not CHOICES]


def _words(rules: Rules) -> object:
    tables = tables_of(rules)
    return tables.index, [counter.name for counter in tables.counters], kinds_of(rules.deck)


def _must_agree(one: object, other: object) -> bool:
    """Equal instructions do, unless they ask the other rules or a plugin."""
    effects = (each for part in parts(one) for each in getattr(part, "effects", tuple)())
    return one == other and all(isinstance(each, Reads | ReadsCounter) for each in effects)


def _without_same_choices(rules: Rules, other: Rules) -> Rules | None:
    ours, theirs = tables_of(rules), tables_of(other)
    shapes = [[replace(way, then=()) for way in each.choices] for each in (ours, theirs)]
    if ours.choices and shapes[0] == shapes[1] and _must_agree(_asked(ours), _asked(theirs)):
        return with_tables(other, replace(theirs, choices=()))
    return None


def _asked(tables: Tables) -> object:
    """All that decides whether a choice is legal, beside its shape."""
    piles = tuple((pile.covered_by, pile.free) for pile in tables.piles)
    return piles, tuple((way.cards, way.when) for way in tables.choices), tables.lose
