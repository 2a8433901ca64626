"""Like piles, such as four free cells, which an engine may keep in any order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable

from kabale.conformance.mappings import Table, table_difference
from kabale.conformance.results import Fault
from kabale.kernel.analysis.facts import fact
from kabale.kernel.analysis.symmetry import like_piles
from kabale.kernel.internal import read_move, stacks_of, tables_of
from kabale.kernel.ir.tables import Tables
from kabale.kernel.moves import Move
from kabale.kernel.play.kinds import CHOICES, kind_of
from kabale.kernel.rules import Position, Rules


@fact
def families(tables: Tables, with_deals: bool = True) -> list[list[str]]:
    """The names of the piles, with those that are alike together."""
    found = defaultdict(list)
    for pile, first in zip(tables.piles, like_piles(tables, with_deals=with_deals), strict=True):
        found[first, pile.role].append(pile.name)
    return list(found.values())


@fact
def family_of(tables: Tables) -> dict[str, list[str]]:
    return {name: family for family in families(tables) for name in family}


def counterparts(rules: Rules, ours: Table, theirs: Table) -> dict[str, str]:
    """For each of our piles, the like pile of theirs with the same cards, or one left over."""
    pairs = {}
    for family in families(tables_of(rules)):
        moved = [name for name in family if ours.get(name, "") != theirs.get(name, "")]
        free = moved.copy()
        for name in moved:
            if same := [each for each in free if theirs.get(each, "") == ours.get(name, "")]:
                pairs[name] = same[0]
                free.remove(same[0])
        unpaired = [name for name in moved if name not in pairs]
        pairs.update(zip(unpaired, free, strict=True))
    return pairs


def table_fault(rules: Rules, ours: Table, theirs: Table, names: tuple[str, str]) -> Fault | None:
    """How two tables differ, other than in the order of like piles."""
    if ours == theirs:
        return None
    pairs = counterparts(rules, ours, theirs)
    aligned = theirs | {name: theirs.get(other, "") for name, other in pairs.items()}
    return table_difference(ours, aligned, names)


def renamed(rules: Rules, move: Move, ours: Table, theirs: Table) -> Move:
    """Our move as it is made on their table, which has its like piles in another order."""
    if ours == theirs or not move.source:
        return move
    pairs, index = counterparts(rules, ours, theirs), tables_of(rules).index
    if kind_of(move) is CHOICES:
        parts = (part.partition("@") for part in move.source.split("+"))
        source = "+".join(pairs.get(name, name) + sign + depth for name, sign, depth in parts)
        return read_move(rules, move._replace(source=source))[0]
    sources = sorted((pairs.get(name, name) for name in move.sources), key=index.__getitem__)
    target = move.target if move.action else pairs.get(move.target, move.target)
    return Move("+".join(sources), target, move.size)


def essence(position: Position, move: Move) -> Hashable:
    """Equal for moves that differ only in which of some like piles with the same cards they use."""
    tables, stacks = tables_of(position.rules), stacks_of(position)

    def kind(name: str) -> tuple[str, tuple[int, ...]]:
        family = family_of(tables).get(name)
        return (family[0], stacks[tables.index[name]]) if family else (name, ())

    if kind_of(move) is CHOICES:
        return move
    sources = move.sources
    return tuple(sorted(map(kind, sources))), kind(move.target), move.size, move.target in sources


def is_idle(position: Position, move: Move) -> bool:
    """Whether the move only takes a whole pile to an empty one of its like."""
    tables, stacks = tables_of(position.rules), stacks_of(position)
    if move.size < 1 or move.target not in family_of(tables).get(move.source, ()):
        return False
    source, target = (stacks[tables.index[name]] for name in (move.source, move.target))
    return not target and len(source) == move.size


def has_other_home(position: Position, move: Move) -> bool:
    """Whether a like foundation or cell takes the cards, so that an engine may send them there."""
    tables = tables_of(position.rules)
    if move.action or tables.piles[tables.index[move.target]].role not in ("foundations", "cells"):
        return False
    legal = position.legal_moves()
    return any(move._replace(target=name) in legal for name in family_of(tables)[move.target])
