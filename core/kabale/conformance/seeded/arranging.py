"""Positions that random play hardly ever reaches: long runs, spaces, last passes, near wins.

They are made by cheating. Cards are fetched from wherever they lie, but go only where the
rules or a deal could put them, so the whole deck is there and the result looks like a game.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations

from kabale.conformance.mappings import given
from kabale.conformance.seeded.lines import Line
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import board_for, position_from, tables_of
from kabale.kernel.ir.operands import UNBOUNDED
from kabale.kernel.ir.tables import Accept, Landing
from kabale.kernel.rules import Position, Rules
from kabale.kernel.shuffle import SplitMix64

Place = tuple[int, int]  # a pile, and a height in it

_MOST_DEALS = 400


def arranged_line(rules: Rules, seed: int) -> Line:
    return Line(given(arranged(rules, seed)))


def arranged(rules: Rules, seed: int) -> Position:
    """Odd seeds end close to a win."""
    generator = SplitMix64(~seed)
    start = _dealt_on(rules.deal(seed), generator)
    cheat = _Cheat(start, generator)
    size = len(rules.deck)
    cheat.send_home(size - generator.below(6) - 1 if seed % 2 else generator.below(size // 2 + 1))
    for _ in range(generator.below(6)):
        cheat.clear()
    for _ in range(1 + generator.below(5)):
        cheat.build()
    if seed % 2 == 0:
        cheat.lay_run()
    return cheat.position()


def _dealt_on(position: Position, generator: SplitMix64) -> Position:
    """Go through the stock for a while, often to where it is about to give out."""
    passed = [position]
    with suppress(KabaleError):  # `deal` is refused at last
        for _ in range(_MOST_DEALS if tables_of(position.rules).passes else _MOST_DEALS // 4):
            passed.append(passed[-1].apply("deal"))
    among = passed[-3:] if generator.below(2) else passed
    return among[generator.below(len(among))]


class _Cheat:
    def __init__(self, position: Position, generator: SplitMix64) -> None:
        self._tables = tables = tables_of(position.rules)
        self._rules, self._board = position.rules, board_for(position)
        self._generator = generator
        self._pairs = [
            a for pile in tables.piles for a in pile.accepts if a.landing is Landing.PAIR
        ]
        # Where cards are built on the waste and there is no foundation, the waste is home.
        self._homes = list(tables.with_role("foundations")) or [
            at for at in tables.with_role("waste") if tables.piles[at].accepts
        ]
        settled = {*self._homes, *tables.with_role("aside")}
        self._loose = [at for at in range(len(tables.piles)) if at not in settled]

    def position(self) -> Position:
        self._board.reveal()
        return position_from(self._rules, *self._board.state())

    def send_home(self, total: int) -> None:
        stacks, homes = self._board.stacks, self._homes.copy()
        while sum(len(stacks[at]) for at in self._homes) < total and (homes or self._pairs):
            if self._pairs and self._pair():
                continue
            if not homes:
                return
            home = homes[self._generator.below(len(homes))]
            if not self._extend(home):
                homes.remove(home)

    def clear(self) -> None:
        """Slip a pile's cards under another pile that could hold them."""
        piles, stacks = self._tables.piles, self._board.stacks
        givers = [at for at in self._loose if stacks[at] and piles[at].lifts]
        for source in self._in_any_order(givers)[:1]:
            takers = [
                at
                for at in self._loose
                if at != source
                and piles[at].group == piles[source].group
                and len(stacks[at]) > 1
                and piles[at].capacity == UNBOUNDED
            ]
            for target in self._in_any_order(takers)[:1]:
                self._board.shift(source, 0, len(stacks[source]), target, 0)

    def build(self) -> None:
        takers = [at for at in self._loose if self._tables.piles[at].accepts]
        for target in self._in_any_order(takers)[:1]:
            self._board.reveal()
            for _ in range(1 + self._generator.below(len(self._tables.deck.ranks))):
                if not self._extend(target):
                    return

    def lay_run(self) -> None:
        """Put cards that move as a unit on a pile, as a lucky deal might where no player can."""
        piles, stacks = self._tables.piles, self._board.stacks
        runs = [
            (at, lift.run)
            for at in self._loose
            for lift in piles[at].lifts
            if lift.run and piles[at].capacity == UNBOUNDED
        ]
        if not runs:
            return
        target, run = runs[self._generator.below(len(runs))]
        for laid in range(2 + self._generator.below(len(self._tables.deck.ranks))):
            places = self._places(target)
            fits = (p for p in places if not laid or run.allows(self._card(p), stacks[target][-1]))
            if place := next(fits, None):
                self._fetch([place], target)

    def _extend(self, target: int) -> bool:
        """Fetch cards that the pile takes, and if possible such as keep its run going."""
        pile, stack = self._tables.piles[target], self._board.stacks[target]
        runs = [lift.run for lift in pile.lifts if lift.run and stack]
        for keeps_run in (True, False) if runs else (False,):
            for accept in pile.accepts:
                for lead in self._places(target) if accept.landing is Landing.PLACE else ():
                    card = self._card(lead)
                    if keeps_run and not any(run.allows(card, stack[-1]) for run in runs):
                        continue
                    if self._fetch_unit(accept, lead, target):
                        return True
        return False

    def _fetch_unit(self, accept: Accept, lead: Place, target: int) -> bool:
        board, stack = self._board, self._board.stacks[target]
        if stack and not (accept.build and accept.build.allows(self._card(lead), stack[-1])):
            return False
        unit = [lead]
        while len(unit) < accept.least and (rider := self._rider(accept, unit, target)):
            unit.append(rider)
        if not accept.sources:
            return False
        board.source = lead[0] if lead[0] in accept.sources else min(accept.sources)
        board.target, board.size = target, len(unit)
        if board.accept_fault(accept, tuple(map(self._card, unit))):
            return False
        self._fetch(unit, target)
        return True

    def _rider(self, accept: Accept, unit: list[Place], target: int) -> Place | None:
        last = self._card(unit[-1])
        for place in self._places(target):
            if place not in unit and (not accept.run or accept.run.allows(self._card(place), last)):
                return place
        return None

    def _pair(self) -> bool:
        accept = self._pairs[self._generator.below(len(self._pairs))]
        places = list(self._places(accept.discard))
        for one, other in permutations(places, 2):
            if accept.build and accept.build.allows(self._card(one), self._card(other)):
                self._fetch([one, other], accept.discard)
                return True
        return False

    def _fetch(self, places: list[Place], target: int) -> None:
        stacks = self._board.stacks
        cards = tuple(map(self._card, places))
        for pile, at in sorted(places, reverse=True):
            stacks[pile] = stacks[pile][:at] + stacks[pile][at + 1 :]
        stacks[target] += cards

    def _places(self, but: int) -> Iterator[Place]:
        """Every loose card, from the top of each pile, starting at any pile."""
        first = self._generator.below(len(self._loose) or 1)
        for pile in self._loose[first:] + self._loose[:first]:
            if pile != but:
                yield from ((pile, at) for at in reversed(range(len(self._board.stacks[pile]))))

    def _card(self, place: Place) -> int:
        card = self._board.stacks[place[0]][place[1]]
        return max(card, ~card)

    def _in_any_order(self, piles: list[int]) -> list[int]:
        self._generator.shuffle(piles)
        return piles
