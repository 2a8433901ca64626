"""Replaying recorded games against a rule set."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import partial
from typing import NoReturn

from kabale.conformance.mappings import Table, position_of, spelt
from kabale.conformance.one_check import Check
from kabale.conformance.positions import allowing_rule, refusal_of, table_text
from kabale.conformance.recordings.trace_format import Trace, listed, read_recording
from kabale.conformance.results import CheckFailed, counted
from kabale.conformance.scenarios.notation import shape_of
from kabale.conformance.subjects import Subject
from kabale.kernel.errors import PositionError, printable
from kabale.kernel.moves import DEAL
from kabale.kernel.rules import Position, Rules

_SAMPLE_DEALS = 60
_DERIVED = ("pass", "base")  # a rule set may do without these


def trace_checks(subject: Subject, path: str | os.PathLike[str]) -> Iterator[Check]:
    traces, file = read_recording(path).traces, os.fspath(path)
    shape = partial(_compare_deals, subject.rules, traces, file)
    yield Check(subject.label, "trace", "the deal has the recorded shape", shape, file)
    for trace in traces:
        replay = _Replay(subject.rules, trace, file).run
        yield Check(subject.label, "trace", f"deal {trace.deal} replays", replay, file)


def _shapes(position: Position) -> dict[str, str]:
    """The faces in each pile. Foundations count as one, since any of them may be started first."""
    piles = position.rules.piles
    shapes = {pile.name: shape_of(position.pile(pile.name)) for pile in piles}
    homes = sorted(shapes.pop(pile.name) for pile in piles if pile.role == "foundations")
    return shapes | {"the foundations": ", ".join(homes)}


def _compare_deals(rules: Rules, traces: list[Trace], file: str) -> None:
    """Deal numbers differ between programs, but a shape that every trace has must be dealt."""
    try:
        first, *others = (
            _shapes(position_of(rules, trace.start, partial=False)) for trace in traces
        )
    except PositionError as error:
        raise CheckFailed(f"{file}: a recorded start does not fit the rules: {error}") from None
    unseen = {key: s for key, s in first.items() if all(each[key] == s for each in others)}
    for number in range(1, _SAMPLE_DEALS + 1):
        starts = [rules.deal(number)]
        if traces[0].start.get("waste") and DEAL in starts[0].legal_moves():
            starts.append(starts[0].apply(DEAL))  # some programs make the first draw themselves
        for dealt in map(_shapes, starts):
            unseen = {key: shape for key, shape in unseen.items() if dealt[key] != shape}
        if not unseen:
            return
    key, shape = next(iter(unseen.items()))
    cause = f"every trace starts with {shape} in {key}, but the rules deal {dealt[key]}"
    raise CheckFailed(f"{file}: {cause}")


class _Replay:
    def __init__(self, rules: Rules, trace: Trace, file: str) -> None:
        self._rules = rules
        self._trace = trace
        self._file = file
        self._where = ""

    def run(self) -> str:
        trace, recorded = self._trace, dict(self._trace.start)
        self._where = "the start"
        position = self._read(recorded)
        for number, step in enumerate(trace.steps, 1):
            self._where = f"step {number} ({step.play})"
            self._compare_moves(position, step.legal)
            if refusal := refusal_of(position, step.play):
                self._fail(position, f"the move is refused: {refusal}", refusal.rule)
            rule = allowing_rule(position, position.move(step.play))
            position = position.apply(step.play)
            recorded |= step.after
            if step.shuffled:
                position = self._read(position.to_dict() | recorded)
            self._compare_cards(position, recorded, rule)
        self._where = "the end"
        if position.is_won() != trace.won:
            said = ("not won", "won") if trace.won else ("won", "not won")
            self._fail(position, "the game is {}, but is recorded as {}".format(*said), "win")
        if not trace.won:
            self._compare_moves(position, trace.legal)
        return counted(len(trace.steps), "step")

    def _read(self, recorded: Table) -> Position:
        try:
            return position_of(self._rules, recorded, partial=False)
        except PositionError as error:
            raise CheckFailed(f"{self._place()}: {error}") from None

    def _compare_moves(self, position: Position, recorded: list[str]) -> None:
        ours = listed(position)
        for text in sorted(ours.keys() - set(recorded)):
            cause = f"{text} is legal, but not in the recording"
            self._fail(position, cause, allowing_rule(position, ours[text]))
        for text in sorted(set(recorded) - ours.keys()):
            if refusal := refusal_of(position, text):
                cause = f"{text} is recorded as legal, but is refused: {refusal}"
                self._fail(position, cause, refusal.rule)
            self._fail(position, f"a trace does not list a move in the form {text}")

    def _compare_cards(self, position: Position, recorded: Table, rule: str) -> None:
        ours = position.to_dict()
        unlike = (each for each in recorded.items() if each not in ours.items())
        for key, value in (spelt(self._rules, *each) for each in unlike):
            if (found := ours.get(key, value if key in _DERIVED else "")) != value:
                found, value = ("empty" if each == "" else each for each in (found, value))
                now = f"is {found}" if key in ours else "is not in this game"
                self._fail(position, f"{key} {now}, but is recorded as {value}", rule)

    def _place(self) -> str:
        return f"{self._file}: deal {self._trace.deal}, {self._where}"

    def _fail(self, position: Position, cause: str, rule: str = "") -> NoReturn:
        lines = [printable(f"{self._place()}: {cause}"), *[f"rule: {rule}"] * bool(rule)]
        raise CheckFailed("\n".join([*lines, table_text(position)]))
