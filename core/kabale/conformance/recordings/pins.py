"""Pinned behaviour: perft counts and digests of seeded play, kept beside a spec."""

from __future__ import annotations

import hashlib
import json
import os
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from kabale._files import read_text
from kabale._writing import FileKind, text_matching, write_text
from kabale.conformance.recordings.json_files import read_json_model
from kabale.conformance.results import CheckFailed
from kabale.conformance.seeded.arranging import arranged_line
from kabale.conformance.seeded.lines import Line, playout
from kabale.conformance.subjects import bare_subject
from kabale.kernel.errors import KabaleError, PositionError, quote
from kabale.kernel.rules import Position, Rules
from kabale.kernel.shuffle import MAX_DEAL
from kabale.plugins.registry import Registry
from kabale.spec.models.base import Model, Scalar, Word
from kabale.spec.models.ruleset import Format

FORMAT = 1

_DEALS, _DEAL_STEPS = (1, 2, 3), 40
_ARRANGED, _ARRANGED_STEPS = (1, 2, 3, 4), 12
_PERFT_DEPTH, _PERFT_POSITIONS = 8, 100
_MOST_POSITIONS = 10**7
# Not by parsing: pinning again is how a merge conflict in the file is mended.
_PINS_FILE = FileKind("a file of pins", text_matching(r'.*"perft"\s*:\s*\{'))

_Deal = Annotated[int, Scalar(0, MAX_DEAL)]


class _Perft(Model):
    deal: _Deal
    counts: list[Annotated[int, Scalar(0, _MOST_POSITIONS)]] = Field(max_length=100)


class _Play(Model):
    deal: _Deal | None = None
    given_: dict[str, Any] | None = Field(None, alias="given")
    seed: _Deal
    steps: Annotated[int, Scalar(0, 10_000)]
    digest: Word

    @model_validator(mode="after")
    def _has_one_start(self) -> Self:
        if (self.given_ is None) == (self.deal is None):
            raise ValueError("a play starts from either given or deal")
        return self


class Pins(Model):
    format: Format
    perft: _Perft
    plays: list[_Play] = Field(min_length=1, max_length=1000)


def perft(position: Position, depth: int) -> int:
    """How many sequences of `depth` legal moves there are from a position."""
    if not isinstance(depth, int) or depth < 0:
        raise KabaleError(f"a depth is a whole number from 0 up, not {quote(depth)}")
    count, waiting = 0, [(position, depth)]
    while waiting:
        position, left = waiting.pop()
        if left <= 1:
            count += len(position.legal_moves()) if left == 1 else 1
        else:
            waiting += [(position.apply(move), left - 1) for move in position.legal_moves()]
    return count


def digest(start: Position, seed: int, steps: int) -> str:
    """Stands for the mapping, legal moves, win and score of each position of a seeded game."""
    summary = hashlib.sha256()
    for position, _ in playout(start, seed, steps):
        moves = sorted(map(str, position.legal_moves()))
        seen = [position.to_dict(), moves, position.is_won(), position.score()]
        summary.update(json.dumps(seen, sort_keys=True).encode())
    return summary.hexdigest()[:12]


def pins_text(rules: Rules) -> str:
    """Arranged positions are stored whole, so that pins do not depend on how they were found."""
    counts, start = list[int](), rules.deal(_DEALS[0])
    while len(counts) < _PERFT_DEPTH and sum(counts) <= _PERFT_POSITIONS and 0 not in counts:
        counts.append(perft(start, len(counts) + 1))
    starts = [(Line(number), number, _DEAL_STEPS) for number in _DEALS]
    starts += [(arranged_line(rules, seed), seed, _ARRANGED_STEPS) for seed in _ARRANGED]
    plays = [
        {
            "seed": seed,
            "steps": steps,
            "digest": digest(line.opening(rules), seed, steps),
            "deal" if isinstance(line.start, int) else "given": line.start,
        }
        for line, seed, steps in starts
    ]
    head = json.dumps({"format": FORMAT, "perft": {"deal": _DEALS[0], "counts": counts}})
    body = ",\n ".join(json.dumps(play, ensure_ascii=False) for play in plays)
    return f'{head[:-1]}, "plays": [\n {body}\n]}}\n'


def write_pins(target: str | os.PathLike[str], *, registry: Registry | None = None) -> Path:
    """Pin how a rule set plays now, in a file beside its spec. Returns the file's path."""
    subject = bare_subject(target, registry)
    if subject.pins_file is None:
        raise KabaleError("pins are kept beside a spec, so give its name or its path")
    write_text(subject.pins_file, pins_text(subject.rules), _PINS_FILE)
    return subject.pins_file


def read_pins(path: Path) -> Pins:
    return read_json_model(Pins, read_text(path), str(path))


def verify_pins(rules: Rules, pins: Pins, path: Path) -> str:
    if change := _change(rules, pins):
        raise CheckFailed(
            f"{path}: {change}\nIf that is meant, write the pins again: kabale check --pin"
        )
    return f"perft to depth {len(pins.perft.counts)}, {len(pins.plays)} seeded games"


def _change(rules: Rules, pins: Pins) -> str | None:
    start = rules.deal(pins.perft.deal)
    for depth, pinned in enumerate(pins.perft.counts, 1):
        if (count := perft(start, depth)) != pinned:
            where = f"deal {pins.perft.deal} at depth {depth}"
            return f"the perft of {where} is {count:,}, but {pinned:,} is pinned"
    for number, play in enumerate(pins.plays, 1):
        line = Line(play.given_ or {} if play.deal is None else play.deal)
        try:
            start = line.opening(rules)
        except PositionError as error:
            return f"the position of play {number} no longer fits the rules: {error}"
        if digest(start, play.seed, play.steps) != play.digest:
            return f"play {number}, from {line}, no longer goes as it is pinned"
    return None
