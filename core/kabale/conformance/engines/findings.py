"""One finding for each group of cases, with the smallest case that still shows it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from textwrap import indent
from typing import NamedTuple

from kabale.conformance.engines.driving import Driver, Mishap
from kabale.conformance.engines.evidence import Difference, Layout, Sight
from kabale.conformance.engines.grouping import Case
from kabale.conformance.engines.house_rules import HouseRule
from kabale.conformance.engines.likeness import renamed
from kabale.conformance.engines.remote import Breach
from kabale.conformance.engines.starts import Arranger
from kabale.conformance.mappings import Table, filled, given, position_of
from kabale.conformance.positions import table_text
from kabale.conformance.results import Fault, counted
from kabale.conformance.seeded.lines import Line, shrink
from kabale.kernel.errors import KabaleError, printable
from kabale.kernel.internal import is_readable, read_move, tables_of
from kabale.kernel.moves import DEAL
from kabale.kernel.rules import Rules

_MOVES_FOR_SHRINKING = 4000


class Finding(NamedTuple):
    """`name` is the same in every run, so that a file of known findings can hold it."""

    name: str
    text: str


Shows = Callable[[Line], Fault | None]


class Shrinker:
    def __init__(self, driver: Driver, arranger: Arranger) -> None:
        self._driver = driver
        self._arranger = arranger

    def of_house_rule(self, rule: HouseRule) -> str:
        def is_explained(sight: Sight, difference: Difference) -> bool:
            return all(
                each.identity != difference.identity for each in sight.differences(rule.after)
            )

        return self.of_cases(rule.mutation.rule, rule.cases, rule.before, is_explained)

    def of_cases(
        self,
        name: str,
        cases: Sequence[Case],
        rules: Rules,
        fits: Callable[[Sight, Difference], bool] = lambda *_: True,
    ) -> str:
        """The smallest case of each aspect, as when a rule allows too much and also too little."""
        texts = []
        for aspect in dict.fromkeys(case.difference.aspect for case in cases):
            alike = [case for case in cases if case.difference.aspect == aspect]
            evidence, difference = min(alike, key=_size)
            if isinstance(evidence, Sight) and difference.fault.claims:
                texts.append(self._of_sight(name, evidence, difference, rules, fits))
            elif isinstance(evidence, Layout):
                texts.append(f"{difference.fault.cause}\n{_table_text(evidence.sent)}")
            else:
                texts.append(difference.fault.cause)
        sights = {case.evidence for case in cases if isinstance(case.evidence, Sight)}
        if sights:
            doubt = "; only where cards were arranged"
            is_doubtful = all(sight.is_arranged for sight in sights)
            texts.insert(0, f"seen in {counted(len(sights), 'position')}{doubt * is_doubtful}")
        return "\n".join(texts)

    def of_mishap(self, mishap: Mishap) -> str:
        """The line may end in an illegal move, so it is shrunk up to its last."""
        breach, line = mishap
        if line is None:
            return str(breach)
        last = line.moves[-1:]

        def test(trial: Line) -> None:
            if sight := self._reach(trial):
                for move in last:
                    self._driver.attempt(sight, move)

        return self.of_breach(breach, Line(line.start, line.moves[:-1]), test)

    def of_breach(self, breach: Breach, line: Line, test: Callable[[Line], None]) -> str:
        kind = breach.op, type(breach)

        def shows(trial: Line) -> Fault | None:
            try:
                test(trial)
            except Breach as again:
                return Fault(str(again)) if (again.op, type(again)) == kind else None
            return None

        line, fault = self._shrunk(line, Fault(str(breach)), shows)
        if (
            isinstance(line.start, dict)
            and not line.start.keys() & tables_of(self._driver.rules).index
        ):
            return fault.cause  # it shows whatever the cards
        start = f"deal {line.start}" if isinstance(line.start, int) else _table_text(line.start)
        moves = f"\nmoves: {' '.join(map(str, line.moves))}" if line.moves else ""
        return f"{fault.cause}\n{start}{moves}"

    def _of_sight(
        self,
        name: str,
        first: Sight,
        wanted: Difference,
        rules: Rules,
        fits: Callable[[Sight, Difference], bool],
    ) -> str:
        claims, shown = wanted.fault.claims.keys(), first

        def shows(trial: Line) -> Fault | None:
            nonlocal shown
            if not (sight := self._reach(trial)):
                return None
            if wanted.move and is_readable(self._driver.rules, wanted.move):
                move = read_move(self._driver.rules, wanted.move)[0]
                if not trial.moves and isinstance(trial.start, dict):
                    move = renamed(self._driver.rules, move, trial.start, sight.table)
                if wanted.move in first.tried:
                    self._driver.attempt(sight, move)
            for each in sight.differences(rules):
                is_same = each[:2] == wanted[:2] and each.fault.claims.keys() == claims
                if is_same and fits(sight, each):
                    shown = sight
                    return each.fault
            return None

        found = ((line, _shown(shows, line)) for line in _shortcuts(first, wanted, rules))
        line, fault = next(((line, f) for line, f in found if f), (first.line, wanted.fault))
        line, fault = self._shrunk(line, fault, shows)
        if not line.moves and isinstance(line.start, dict):
            with suppress(KabaleError):  # the fault speaks of the piles as the engine has them
                line = Line(given(shown.position(rules)))
        table = f"\nthe last {table_text(shown.position(rules))}" if line.moves else ""
        return f"{fault.cause}{table}\n{indent(line.scenario(name, fault.claims), '  ')}"

    def _reach(self, line: Line) -> Sight | None:
        sights = list(self._driver.along(line))
        return sights[-1] if len(sights) > len(line.moves) else None

    def _shrunk(self, line: Line, fault: Fault, shows: Shows) -> tuple[Line, Fault]:
        rules, whole, budget = self._driver.rules, line.start, _MOVES_FOR_SHRINKING

        def holds(trial: Line) -> bool:
            nonlocal fault, budget
            if (budget := budget - 1 - len(trial.moves)) < 0:
                return False
            if trial.start != whole and not self._is_plausible(trial.start):
                return False
            found = shows(trial)
            fault = found or fault
            return found is not None

        with suppress(KabaleError):  # a position can lose cards, and a deal cannot
            if isinstance(whole, int) and holds(laid := Line(given(rules.deal(whole)), line.moves)):
                line = laid
        return shrink(line, rules, holds), fault

    def _is_plausible(self, start: int | Table) -> bool:
        rules = self._driver.rules
        return isinstance(start, int) or self._arranger.is_plausible(position_of(rules, start))


def _shortcuts(sight: Sight, difference: Difference, rules: Rules) -> Iterator[Line]:
    """The position alone; or, as an engine may count passes in secret, one card dealt round."""
    yield Line(filled(sight.table))
    tables = tables_of(rules)
    if difference.move == str(DEAL) and tables.stock is not None:
        start = {tables.piles[tables.stock].name: f"<{rules.deck.pack()[0].code}>"}
        yield from (Line(start, (DEAL,) * times) for times in range(1, 12))


def _shown(shows: Shows, line: Line) -> Fault | None:
    with suppress(KabaleError):
        return shows(line)
    return None


def _size(case: Case) -> tuple[bool, bool, int]:
    """A case from a real game is better than one that was arranged, and an early one shorter."""
    evidence = case.evidence
    if isinstance(evidence, Sight):
        return not case.difference.fault.claims, evidence.is_arranged, len(evidence.line.moves)
    return isinstance(evidence, Layout), False, -1


def _table_text(table: Table) -> str:
    return "\n".join(["table:", *(printable(f"  {key}: {each}") for key, each in table.items())])
