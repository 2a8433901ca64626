"""Whether an engine's own deals are such as the rules could deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from kabale.conformance.engines.evidence import SIDES, Difference
from kabale.conformance.engines.likeness import families, table_fault
from kabale.conformance.mappings import Table, position_of
from kabale.conformance.positions import card_change, table_text
from kabale.conformance.results import Fault
from kabale.conformance.scenarios.notation import shape_of
from kabale.kernel.errors import PositionError, listing
from kabale.kernel.internal import pack_of, stacks_of, tables_of
from kabale.kernel.rules import Position, Rules

# An opening may depend on the cards, as when kings sink, so the rules' deals are sampled.
_SAMPLES, _FEW_SAMPLES = 800, 10
# What the sample never shows may just be rare. It is a fault in this many of the engine's deals.
_TOO_OFTEN = 4
# Ragged deals go on showing new places. If these last samples still do, the sample proves nothing.
_LAST_SAMPLES = 100
# Some shuffles give related deals for neighbouring numbers, so the sample is spread out.
_SAMPLE = Random(0).sample(range(1, 2**31), _SAMPLES)


@dataclass(eq=False)
class Deals:
    """The engine's deals. One with a number claims to be kabale's deal of that number."""

    numbered: dict[int, Table]
    own: list[Table]
    samples: int = _SAMPLES

    def roughly(self) -> Deals:
        """Evidence that is quick to judge, but less sure."""
        return Deals(dict(islice(self.numbered.items(), 2)), self.own[:2], _FEW_SAMPLES)

    def are_sound(self, rules: Rules) -> bool:
        """Whether a game from such a deal says anything about the other rules."""
        return not _dealer_fault(rules, [*self.numbered.values(), *self.own], _FEW_SAMPLES)

    def differences(self, rules: Rules) -> Iterator[Difference]:
        unlike = {
            number: fault
            for number, table in self.numbered.items()
            if (fault := table_fault(rules, rules.deal(number).to_dict(), table, SIDES))
        }
        doubtful = [*(self.numbered[number] for number in unlike), *self.own]
        if fault := _dealer_fault(rules, doubtful, self.samples) or _strange_deals(rules, self.own):
            yield Difference("state", ("the deal",), fault)
        elif unlike:
            number, fault = next(iter(unlike.items()))
            advice = 'an engine with other numbers answers "deal" with the error "unsupported"'
            cause = f"deal {number}: {fault.cause}\n{advice}"
            yield Difference("state", ("deal numbers",), Fault(cause))


def _dealer_fault(rules: Rules, tables: list[Table], samples: int) -> Fault | None:
    for table in tables:
        try:
            position = position_of(rules, table)
        except PositionError as error:
            return Fault(f"the engine's deal cannot be: {error}")
        cause = _wrong_shape(position, samples)
        if change := card_change(pack_of(rules.deck), position):
            cause = listing(filter(None, (cause, f"the deal {change}")))
        if cause:
            return Fault(f"{cause}\n{table_text(position)}")
    return None


def _wrong_shape(position: Position, samples: int) -> str:
    """Only like piles that have the same shapes in every sample are held to them."""
    rules = position.rules
    for family in families(tables_of(rules), False):
        ours, theirs = (_shapes(each, family) for each in (rules.deal(_SAMPLE[0]), position))
        if sorted(ours) != sorted(theirs) and all(
            sorted(_shapes(rules.deal(number), family)) == sorted(ours)
            for number in _SAMPLE[1:samples]
        ):
            missing, extra = Counter(ours) - Counter(theirs), Counter(theirs) - Counter(ours)
            name, found = next(pair for pair in zip(family, theirs, strict=True) if extra[pair[1]])
            return f"{name} is dealt {found} in the engine, but {next(iter(missing))} in the rules"
    return ""


def _shapes(position: Position, family: list[str]) -> list[str]:
    return [shape_of(position.pile(name)) for name in family]


def _strange_deals(rules: Rules, tables: list[Table]) -> Fault | None:
    """Deals with a card where the rules never put it, such as an ace that should be at home."""
    positions = [position_of(rules, table) for table in tables]
    unseen = [set(_places(position)) for position in positions]
    known: set[Hashable] = set()
    surprises = 0
    for at, number in enumerate(_SAMPLE):
        if sum(map(bool, unseen)) < _TOO_OFTEN:
            return None
        seen = set(_places(rules.deal(number)))
        for places in unseen:
            places -= seen
        surprises += at >= _SAMPLES - _LAST_SAMPLES and not seen <= known
        known |= seen
    if surprises >= _TOO_OFTEN:
        return None
    position, places = next(pair for pair in zip(positions, unseen, strict=True) if pair[1])
    name, height = next(where for place, where in _places(position).items() if place in places)
    card = position.pile(name)[height]
    cause = f"the engine deals {card} as card {height + 1} of {name}, which the rules never do"
    return Fault(f"{cause}\n{table_text(position)}")


def _places(position: Position) -> dict[Hashable, tuple[str, int]]:
    """Each card with its height in one of some like piles; and which pile that is."""
    tables, stacks = tables_of(position.rules), stacks_of(position)
    return {
        (family[0], height, card): (name, height)
        for family in families(tables, False)
        for name in family
        for height, card in enumerate(stacks[tables.index[name]])
    }
