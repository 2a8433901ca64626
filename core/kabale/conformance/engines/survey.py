"""The games through which an engine is taken. A disagreement ends none of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from kabale.conformance.engines.dealing import Deals
from kabale.conformance.engines.driving import Driver
from kabale.conformance.engines.evidence import SIDES, Sight
from kabale.conformance.engines.likeness import has_other_home, is_idle, renamed, table_fault
from kabale.conformance.engines.remote import Breach, Crash
from kabale.conformance.engines.starts import Arranger, conceivable_moves, near_misses, way_to_win
from kabale.conformance.positions import refusal_of
from kabale.conformance.results import Progress
from kabale.conformance.scenarios.running import BoundScenario, move_text
from kabale.conformance.seeded.lines import Player
from kabale.kernel.internal import read_move, stacks_of, tables_of
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position
from kabale.kernel.shuffle import SplitMix64

_DEAL_STEPS, _ARRANGED_STEPS = 100, 12
_ARRANGED_FOR_EACH_DEAL = 6
_DEALS_INSPECTED, _STALE_DEAL = 24, 777_777
_TRIALS_FOR_EACH_DEAL = 16  # positions in which an engine with no list is tried on every move
_MOST_TRIED = 300
_DEATHS_BORNE = 3  # after these, the sort of move that caused them is no longer tried


def inspect_dealer(driver: Driver) -> Deals:
    deals = Deals({}, [])
    with driver.surviving():
        for number in range(1, _DEALS_INSPECTED + 1):
            if (state := driver.deal(number)) is None:
                break
            deals.numbered[number] = state.table
    # Protocol 1 asks no engine to deal without a number, so it may die of that, or do nothing.
    stale = driver.rules.deal(_STALE_DEAL).to_dict()
    with driver.surviving():
        driver.begin(stale)
    with driver.surviving():
        try:
            while len(deals.own) < _DEALS_INSPECTED and (state := driver.deal(None)):
                deals.own.append(state.table)
            if not any(table_fault(driver.rules, stale, table, SIDES) for table in deals.own):
                deals.own.clear()
        except Breach as breach:
            if deals.own or (isinstance(breach, Crash) and breach.op == "new"):
                raise
    return deals


class Survey:
    """It plays by the driver's rules, and leaves its evidence with the driver."""

    def __init__(self, driver: Driver, deals: Deals) -> None:
        self._driver = driver
        self._rules = driver.rules
        self._deals = deals
        self._generator = SplitMix64(0)
        self._played = Counter[Hashable]()
        self._deaths = Counter[Hashable]()  # by the sort of move; None for an illegal one
        self.arranger = Arranger(driver.rules)

    @property
    def avoids_moves(self) -> bool:
        return max(self._deaths.values(), default=0) >= _DEATHS_BORNE

    def follow(self, bound: BoundScenario) -> None:
        """Show the engine each position of a scenario, and try the moves that it names."""
        position = bound.start()
        sight = self._begin(position, is_arranged=bound.scenario.deal is None)
        for stage in bound.scenario.stages:
            named = [*map(move_text, stage.illegal), *stage.legal, *(stage.moves or ())]
            moves = [move for text in named for move in read_move(self._rules, text)]
            if sight:
                self._try(sight, (self._as_theirs(move, position, sight) for move in moves))
            for text in stage.play:
                if refusal_of(position, text):
                    return  # the scenario's own check reports it
                position, sight = self._step(position, sight, position.move(text))

    def play(self, games: int, progress: Progress) -> None:
        driver, first = self._driver, len(self._driver.evidence)
        deals = self._deals if self._deals.are_sound(self._rules) else Deals({}, [])
        for seed in range(1, games + 1):
            progress(f"game {seed} of {games}")
            sight = None
            with driver.surviving():
                if seed in deals.numbered or (deals.own and seed % 4 == 0):
                    sight = driver.begin(seed if seed in deals.numbered else None)
            self._wander(sight or self._begin(self._rules.deal(seed), False), seed, _DEAL_STEPS)
        for seed in range(1, _ARRANGED_FOR_EACH_DEAL * games + 1):
            progress(f"arranged position {seed} of {_ARRANGED_FOR_EACH_DEAL * games}")
            position = self.arranger.position(seed)
            sight = self._begin(position, True)
            if sight and seed % 4 == 1 and (moves := way_to_win(position)):
                for move in moves:
                    position, sight = self._step(position, sight, move)
            else:
                self._wander(sight, seed, _ARRANGED_STEPS)
        sights = [each for each in driver.evidence[first:] if isinstance(each, Sight)]
        self._generator.shuffle(sights)
        wanted = games // 2 + 1 if driver.lists_moves else _TRIALS_FOR_EACH_DEAL * games
        for number, sight in enumerate(sights[:wanted], 1):
            progress(f"trying every move in position {number} of {min(wanted, len(sights))}")
            position = sight.position(self._rules)
            if again := self._begin(position, sight.is_arranged):
                position = again.position(self._rules)
                self._try(again, conceivable_moves(position, self._generator, _MOST_TRIED))

    def _begin(self, position: Position, is_arranged: bool) -> Sight | None:
        with self._driver.surviving():
            return self._driver.begin(position.to_dict(), is_arranged)
        return None

    def _as_theirs(self, move: Move, position: Position, sight: Sight) -> Move:
        return renamed(self._rules, move, position.to_dict(), sight.table)

    def _step(
        self, position: Position, sight: Sight | None, move: Move
    ) -> tuple[Position, Sight | None]:
        """An engine that does not follow a move is given the position that should come of it."""
        after, is_arranged = position.apply(move), sight is None or sight.is_arranged
        sort = _sort(position, move)
        if sight and not is_idle(position, move) and self._deaths[sort] < _DEATHS_BORNE:
            move = self._as_theirs(move, position, sight)
            with self._risking(sort):
                if move in sight.position(self._rules).legal_moves() and (
                    followed := self._driver.advance(sight, move)
                ):
                    return after, followed
        return after, self._begin(after, is_arranged)

    def _wander(self, sight: Sight | None, seed: int, steps: int) -> None:
        player = Player(self._rules, seed)
        for _ in range(steps):
            if sight is None:
                return
            position = sight.position(self._rules)
            probes = islice(near_misses(position, self._generator), 1 if sight.listed else 3)
            self._try(sight, (move for move in probes if move not in position.legal_moves()))
            if position.is_won() or not (moves := _agreed_moves(position, sight)):
                return
            move = self._novel(position, moves) or player.choose(moves)
            _, sight = self._step(position, sight, move)

    def _novel(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """A move of a sort that has hardly been played yet, as its result may be wrong."""
        sort, move = min(
            ((_sort(position, move), move) for move in moves), key=lambda p: self._played[p[0]]
        )
        self._played[sort] += 1
        return move if self._played[sort] <= 3 else None

    def _try(self, sight: Sight, moves: Iterable[Move]) -> None:
        position = sight.position(self._rules)
        for move in moves:
            is_legal = move in position.legal_moves()
            if not is_legal and (has_other_home(position, move) or not _is_refused(position, move)):
                continue
            sort = _sort(position, move) if is_legal else None
            if self._deaths[sort] < _DEATHS_BORNE and not is_idle(position, move):
                with self._risking(sort):
                    self._driver.attempt(sight, move)

    @contextmanager
    def _risking(self, sort: Hashable) -> Iterator[None]:
        deaths = self._driver.remote.deaths
        with self._driver.surviving():
            yield
        self._deaths[sort] += self._driver.remote.deaths - deaths


def _is_refused(position: Position, move: Move) -> bool:
    """A legal set may be spelt in another order than it is listed."""
    return len(move.sources) < 2 or refusal_of(position, move) is not None


def _agreed_moves(position: Position, sight: Sight) -> list[Move]:
    moves = [move for move in position.legal_moves() if not is_idle(position, move)]
    if sight.listed is None:
        return moves
    return [move for move in moves if str(move) in sight.listed]


def _sort(position: Position, move: Move) -> Hashable:
    """The groups between which a move goes, what it lands on, and what it lays bare."""
    tables, stacks = tables_of(position.rules), stacks_of(position)
    if move.action:
        return move.action, tables.stock is not None and min(len(stacks[tables.stock]), 3)
    source, target = tables.index[move.sources[0]], tables.index[move.target]
    bared = [card < 0 for card in stacks[source][: -abs(move.size)][-1:]]
    groups = tables.piles[source].group, tables.piles[target].group
    return *groups, max(-1, min(move.size, 2)), bool(stacks[target]), *bared
