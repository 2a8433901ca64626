"""What the foundations hold once the game is won, where that can be proved.

Each pile has a longest possible run. If the runs of some piles add up to just the number of cards
that the win needs there, then every won game has each of those runs in full.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from kabale.kernel.analysis.flow import Flow
from kabale.kernel.analysis.footprint import footprint, in_play
from kabale.kernel.analysis.foundations import build_rows
from kabale.kernel.analysis.goals import emptied_to_win, sizes_to_win
from kabale.kernel.analysis.passing import fixed_mask
from kabale.kernel.card_rules import kinds_in
from kabale.kernel.cards import Rank
from kabale.kernel.ir.conditions import Holds, Place
from kabale.kernel.ir.logic import conjuncts
from kabale.kernel.ir.operands import BASE
from kabale.kernel.ir.steps import SetBase, Transfer
from kabale.kernel.ir.tables import Landing, Tables
from kabale.kernel.marks import marks_change


class Ending(NamedTuple):
    """A foundation in every won game."""

    length: int
    ranks: tuple[Rank, ...]  # from the bottom; none if they differ from game to game


class Completion:
    """`endings` has only what is proved, and `spare` the foundations that cannot all be full."""

    def __init__(self, flow: Flow) -> None:
        self._flow, self._tables = flow, flow.tables
        tables = flow.tables
        self._opening = footprint(tables, tables.opening)
        self._homes = tables.with_role("foundations")
        bases = range(len(tables.deck.ranks)) if tables.counters[BASE].shown else (0,)
        started = [_first_dealt(tables, base) for base in bases]
        self.rooted = frozenset(
            at for at in set(started[0]).intersection(*started) if self._keeps_its_bottom(at)
        )
        layers = [self._all_layers(base, dealt) for base, dealt in zip(bases, started, strict=True)]
        first, *others = map(self._endings, layers)
        self.endings = {
            at: ending if all(each[at] == ending for each in others) else Ending(ending.length, ())
            for at, ending in first.items()
            if all(at in each and each[at].length == ending.length for each in others)
        }
        self.spare = {} if others else self._spare(layers[0])

    def _keeps_its_bottom(self, at: int) -> bool:
        pile, playing = self._tables.piles[at], in_play(self._tables)
        return (
            at not in self._opening.drained | playing.drained
            and all(lift.keep and not lift.inside for lift in pile.lifts)
            and all(accept.landing is Landing.PLACE for accept in pile.accepts)
        )

    def _all_layers(self, base: int, dealt: dict[int, int]) -> dict[int, list[int]]:
        """For each plain foundation, the cards that could lie at each height."""
        plain = [at for at in self._homes if self._is_plain(at, dealt)]
        # Where as many piles start from some cards as the deck has of them, all stay there.
        wanted = Counter(dealt[at] for at in plain if at in self.rooted)
        locked = (mask for mask, count in wanted.items() if count == _copies(self._tables, mask))
        free = ~reduce(or_, () if marks_change(self._tables.deck) else locked, 0)
        return {at: self._layers(at, base, dealt.get(at, 0), free) for at in plain}

    def _is_plain(self, at: int, dealt: dict[int, int]) -> bool:
        """It gets at most its first card unasked, and the rest one by one, by its own rules."""
        unasked = [c for c in self._opening.carries if at in c.targets and not c.judged]
        accepts = self._tables.piles[at].accepts
        return (
            at not in self._flow.forced_in | self._opening.changed | in_play(self._tables).changed
            and sum(carry.count for carry in unasked) == (at in dealt)
            and all(a.landing is Landing.PLACE and a.most == 1 for a in accepts)
            and not any(a.on_face_down for a in accepts)
            and not any(lift.inside for lift in self._tables.piles[at].lifts)
        )

    def _layers(self, at: int, base: int, dealt: int, free: int) -> list[int]:
        pile = self._tables.piles[at]
        taken = free & self._flow.held[at] & pile.only.test.passing(base, None)[1]
        fills = reduce(or_, (each.empty.test.passing(base, None)[1] for each in pile.accepts), 0)
        layer, rows = dealt | (0 if at in self.rooted else fills & taken), build_rows(pile)
        layers, room = list[int](), self._flow.room(at)
        while layer and len(layers) < room:
            layers.append(layer)
            layer = taken & reduce(or_, (rows[card] for card in kinds_in(layer) if rows), 0)
        return layers

    def _endings(self, layers: dict[int, list[int]]) -> dict[int, Ending]:
        lengths = dict(self._by_top_card(layers))
        for piles, needed in self._needs():
            if sum(self._longest(at, layers) for at in piles) == needed:
                lengths |= {at: len(layers[at]) for at in piles if at in layers}
        return {at: Ending(n, self._ranks(layers[at][:n])) for at, n in lengths.items() if n}

    def _longest(self, at: int, layers: dict[int, list[int]]) -> int:
        return len(layers[at]) if at in layers else self._flow.room(at)

    def _needs(self) -> Iterator[tuple[set[int], int]]:
        """Piles, and how many cards they hold at least when the game is won."""
        tables = self._tables
        yield set(range(len(tables.piles))) - emptied_to_win(tables), len(tables.deck)
        for size in sizes_to_win(tables):
            if len(set(size.piles)) == len(size.piles):
                yield set(size.piles), size.least

    def _by_top_card(self, layers: dict[int, list[int]]) -> Iterator[tuple[int, int]]:
        for test in conjuncts(self._tables.win.test):
            if isinstance(test, Holds) and test.place is Place.TOP and test.pile in layers:
                wanted = fixed_mask(test.test) or 0
                heights = [n for n, layer in enumerate(layers[test.pile], 1) if layer & wanted]
                if len(heights) == 1:
                    yield test.pile, heights[0]

    def _ranks(self, layers: list[int]) -> tuple[Rank, ...]:
        cards = self._tables.deck.cards
        found = [{cards[kind].rank for kind in kinds_in(layer)} for layer in layers]
        ranks = tuple(rank for each in found for rank in each if rank and len(each) == 1)
        return ranks if len(ranks) == len(layers) else ()

    def _spare(self, layers: dict[int, list[int]]) -> dict[int, int]:
        """Their longest runs, if each is one of ranks, and together they exceed the deck."""
        lengths = {at: len(each) for at, each in layers.items() if self._ranks(each)}
        return lengths if sum(lengths.values()) > len(self._tables.deck) else {}


def _copies(tables: Tables, mask: int) -> int:
    return sum(mask >> kind & 1 for kind in tables.deck._pack)


def _first_dealt(tables: Tables, base: int) -> dict[int, int]:
    """The piles that the opening surely deals a card to, with the cards that the first may be."""
    firsts: dict[int, int] = {}
    gone: Counter[int] = Counter()  # how many cards have left the pack, by what they could be
    for step in tables.opening:
        if isinstance(step, SetBase) and not gone:
            continue
        if not isinstance(step, Transfer) or step.sources != (tables.pack,) or step.under:
            break
        sure, possible = step.cards.passing(base, None)
        if _copies(tables, sure) > sum(count for cards, count in gone.items() if cards & sure):
            is_first = step.count > 0 and step.target != tables.pack
            if is_first and step.target not in firsts:
                firsts[step.target] = possible & (1 << len(tables.deck.cards)) - 1
        gone[possible] += step.count
    return firsts
