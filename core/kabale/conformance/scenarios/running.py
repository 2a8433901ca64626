"""Running a scenario against a rule set."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NoReturn

from kabale.conformance.positions import allowing_rule, card_change, refusal_of, table_text
from kabale.conformance.quoting import says
from kabale.conformance.results import CheckFailed
from kabale.conformance.scenarios.format import Refusal, Scenario, Stage
from kabale.conformance.scenarios.notation import (
    check_key,
    piles_named,
    read_shape,
    shape_of,
    spelt_out,
    with_rest,
)
from kabale.kernel.errors import (
    IllegalMove,
    KabaleError,
    PositionError,
    Problem,
    SpecError,
    listing,
    quote,
)
from kabale.kernel.internal import read_move, stacks_of
from kabale.kernel.moves import Move
from kabale.kernel.rules import Position, Rules
from kabale.spec.located import Spot, spot_of


class ScenarioFailed(CheckFailed):
    """`rule` is the spec key that decided, or empty."""

    def __init__(self, text: str, rule: str = "") -> None:
        super().__init__(text)
        self.rule = rule


@dataclass
class _Table:
    """What a stage says of the table: values by key of the mapping, and shapes by pile."""

    values: list[tuple[Spot, str, Any]] = field(default_factory=list)
    shapes: list[tuple[Spot, str, int | str]] = field(default_factory=list)


class BoundScenario:
    """A scenario whose piles, cards and moves all exist in a rule set; if not, `SpecError`."""

    def __init__(self, scenario: Scenario, rules: Rules) -> None:
        self.scenario = scenario
        self.rules = rules
        self._problems: list[Problem] = []
        self._given = self._read_given()
        self._tables = [self._read_stage(stage) for stage in scenario.stages]
        if self._problems:
            raise SpecError(self._problems)

    def start(self) -> Position:
        return self._given or self.rules.deal(self.scenario.deal or 0)

    def run(self) -> None:
        """Raises `CheckFailed` at the first claim that does not hold."""
        run = _Run(self.start())
        for stage, table in zip(self.scenario.stages, self._tables, strict=True):
            run.ask_moves(stage)
            run.play(stage)
            run.ask_table(table)
            run.ask_standing(stage)

    @contextmanager
    def _reading(self, spot: Spot) -> Iterator[None]:
        try:
            yield
        except (PositionError, IllegalMove) as error:
            self._problems.append(spot.problem(str(error)))

    def _read_given(self) -> Position | None:
        scenario, position = self.scenario, None
        if scenario.given_ is not None:
            values = {key: value for _, key, value in self._read_values(scenario, scenario.given_)}
            with self._reading(scenario.spot_of("given")):
                position = self.rules.position(values, partial=True)
        if position and scenario.rest:
            with self._reading(scenario.spot_of("rest")):
                position = with_rest(position, scenario.rest)
        return position

    def _read_values(self, stage: Stage, values: dict[str, Any]) -> list[tuple[Spot, str, Any]]:
        read = []
        for key, value in values.items():
            spot = spot_of(value, spot_of(key, stage.spot_of()))
            with self._reading(spot):
                check_key(self.rules, key)
                alone = self.rules.position({key: spelt_out(self.rules.deck, value)}, partial=True)
                read.append((spot, key, alone.to_dict()[key]))
        return read

    def _read_stage(self, stage: Stage) -> _Table:
        for move in *stage.legal, *map(move_text, stage.illegal), *(stage.moves or ()), *stage.play:
            with self._reading(spot_of(move, stage.spot_of())):
                read_move(self.rules, move)
        table = _Table(self._read_values(stage, stage.expect))
        for key, value in stage.shape.items():
            spot = spot_of(value, stage.spot_of("shape"))
            with self._reading(spot):
                piles = piles_named(self.rules, key)
                shapes = value if isinstance(value, list) else [value] * len(piles)
                if len(shapes) != len(piles):
                    noun = "pile" if len(piles) == 1 else "piles"
                    raise PositionError(f"{key} has {len(piles)} {noun}, not {len(shapes)}")
                table.shapes += zip(
                    [spot] * len(piles), piles, map(read_shape, shapes), strict=True
                )
        return table


def move_text(illegal: str | Refusal) -> str:
    return illegal.move if isinstance(illegal, Refusal) else illegal


class _Run:
    """The position that a scenario has reached, and the questions that can be put to it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.played: list[Move] = []
        self.before = position

    def fail(self, spot: Spot, cause: str, rule: str = "") -> NoReturn:
        lines = [str(spot.problem(cause))]
        lines += [f"rule: {rule}"] if rule else []
        lines += [f"after: {' '.join(map(str, self.played))}"] if self.played else []
        raise ScenarioFailed("\n".join([*lines, table_text(self.position)]), rule)

    def legal(self, text: str) -> Move:
        try:
            return self.position.move(text)
        except IllegalMove as error:
            cause = f"{text} should be legal, but is refused: {error.reason}"
            self.fail(spot_of(text), cause, error.rule)

    def ask_moves(self, stage: Stage) -> None:
        for text in stage.legal:
            self.legal(text)
        for illegal in stage.illegal:
            self._ask_refusal(illegal)
        if stage.moves is None:
            return
        for text in stage.moves:
            self.legal(text)
        meant = {move for text in stage.moves for move in read_move(self.position.rules, text)}
        if extra := [move for move in self.position.legal_moves() if move not in meant]:
            cause = f"{listing(map(str, extra))} {'are' if extra[1:] else 'is'} legal too"
            self.fail(stage.spot_of("moves"), cause, allowing_rule(self.position, extra[0]))

    def _ask_refusal(self, illegal: str | Refusal) -> None:
        text = move_text(illegal)
        refusal = refusal_of(self.position, text)
        if refusal is None:
            rule = allowing_rule(self.position, self.position.move(text))
            self.fail(spot_of(text), f"{text} should be refused, but is legal", rule)
        if not isinstance(illegal, Refusal):
            return
        if illegal.reason and not says(refusal, illegal.reason):
            cause = f"the reason for refusing {text} should say {quote(illegal.reason, 200)}"
            self.fail(illegal.spot_of("reason"), f"{cause}, but is: {refusal}", refusal.rule)
        if illegal.rule and illegal.rule.casefold() != refusal.rule.casefold():
            cause = f"{text} should be refused by {illegal.rule}, but the reason is: {refusal}"
            self.fail(illegal.spot_of("rule"), cause, refusal.rule)

    def play(self, stage: Stage) -> None:
        for text in stage.play:
            move = self.legal(text)
            try:
                self.before, self.position = self.position, self.position.apply(move)
            except KabaleError as error:  # a plugin that fails, or steps that never end
                self.fail(spot_of(text), f"{text} cannot be carried out: {error}")
            self.played.append(move)
            if change := card_change(chain(*stacks_of(self.before)), self.position):
                self.fail(spot_of(text), f"the table {change}", self._last_rule())

    def ask_table(self, table: _Table) -> None:
        mapping = self.position.to_dict() if table.values else {}
        for spot, key, value in table.values:
            if mapping[key] != value:
                wanted, found = (
                    quote(v, 400) if v != "" else "empty" for v in (value, mapping[key])
                )
                self.fail(spot, f"{key} should be {wanted}, but is {found}", self._last_rule())
        for spot, pile, shape in table.shapes:
            cards = self.position.pile(pile)
            if shape != (len(cards) if isinstance(shape, int) else shape_of(cards)):
                cause = f"{pile} should have {shape}, but has {shape_of(cards)}"
                group = next(each.group for each in self.position.rules.piles if each.name == pile)
                self.fail(spot, cause, self._last_rule() or f"{group}.deal")

    def ask_standing(self, stage: Stage) -> None:
        position = self.position
        if stage.won is not None and stage.won != position.is_won():
            cause = "should be won, but is not" if stage.won else "should not be won, but is"
            self.fail(stage.spot_of("won"), f"the game {cause}", "win")
        if stage.lost is not None and stage.lost != position.is_lost():
            cause = "should be lost, but is not" if stage.lost else "should not be lost, but is"
            self.fail(stage.spot_of("lost"), f"the game {cause}", "lose")
        if stage.stuck is not None and stage.stuck != position.is_stuck():
            cause, rule = "should not be stuck, but no move is legal", ""
            if position.is_won():
                cause, rule = "should be stuck, but is won", "win"
            elif moves := position.legal_moves():
                cause = f"should be stuck, but {moves[0]} is legal"
                rule = allowing_rule(position, moves[0])
            self.fail(stage.spot_of("stuck"), f"the game {cause}", rule)
        if stage.score is not None and stage.score != position.score():
            found = "the game keeps none" if position.score() is None else f"is {position.score()}"
            cause = f"the score should be {stage.score}, but {found}"
            self.fail(stage.spot_of("score"), cause, "score")

    def _last_rule(self) -> str:
        return allowing_rule(self.before, self.played[-1]) if self.played else ""
