"""The one list of checks, which the command line, `check` and pytest all run."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, wraps
from typing import TYPE_CHECKING, TypedDict, TypeVar, Unpack, cast

from kabale.conformance.claims import check_claims
from kabale.conformance.engines.process import TIMEOUT
from kabale.conformance.invariants.playing import Inspector
from kabale.conformance.lints.findings import Linter
from kabale.conformance.mutation.strength import check_strength
from kabale.conformance.one_check import Check
from kabale.conformance.recordings.pins import read_pins, verify_pins
from kabale.conformance.recordings.replaying import trace_checks
from kabale.conformance.reports import Report, joined
from kabale.conformance.results import CheckFailed, Progress, silent
from kabale.conformance.subjects import DEALS, Subject, Target, check_deals, subject_of
from kabale.kernel.errors import KabaleError
from kabale.kernel.internal import voice_of
from kabale.kernel.voice import Voice
from kabale.plugins.registry import Registry

if TYPE_CHECKING:
    from kabale.conformance.engines.adapter import Adapter


F = TypeVar("F", bound=Callable[..., object])
StrPath = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """The options of `kabale check`. `checks_of` has their defaults."""

    deals: int
    mutate: bool
    replay: StrPath | Iterable[StrPath]
    engine: str | Sequence[str] | Adapter | None
    timeout: float
    known: StrPath | None
    lang: str | None


def report_of(subject: Subject, progress: Progress = silent, **options: Unpack[Options]) -> Report:
    """All bad input is found before any check runs."""
    reports = [Report((), subject.left_out)]
    for each in list(checks_of(subject, progress, **options)):
        progress(f"{each.kind}: {each.name}")
        reports.append(each._report())
    return joined(reports)


def checks_of(
    subject: Subject,
    progress: Progress = silent,
    *,
    deals: int = DEALS,
    mutate: bool = False,
    replay: StrPath | Iterable[StrPath] = (),
    engine: str | Sequence[str] | Adapter | None = None,
    timeout: float = TIMEOUT,
    known: StrPath | None = None,
    lang: str | None = None,
) -> Iterator[Check]:
    check_deals(deals)
    label = subject.label
    for each in subject.scenarios:
        spot = each.scenario.spot_of()
        yield Check(label, "scenario", str(each.scenario.name), each.run, spot.file, spot.line)
    if subject.whole:
        yield from _unwritten_checks(subject, deals)
    if lang is not None:
        voice = voice_of(subject.rules, lang)
        name = f"all that a player reads is in {voice.lang}"
        yield Check(label, "text", name, partial(_check_language, voice))
    for path in [replay] if isinstance(replay, str | os.PathLike) else replay:
        yield from trace_checks(subject, path)
    if mutate:
        name = "a scenario notices every change"
        yield Check(label, "mutations", name, partial(check_strength, subject, progress))
    if engine is not None:
        from kabale.conformance.engines.checking import engine_check

        yield engine_check(subject, engine, deals, timeout, known, progress)
    elif known is not None:
        raise KabaleError("known disagreements are those of an engine, but no engine is given")


def naming_options(function: F) -> F:
    """Make the `**options` keywords of its own: `help` shows them, and any other is refused."""
    *own, _ = (signature := inspect.signature(function)).parameters.values()
    options = map(inspect.signature(checks_of).parameters.__getitem__, Options.__annotations__)
    signature = signature.replace(parameters=[*own, *options])

    @wraps(function)
    def named(*arguments: object, **keywords: object) -> object:
        for key in keywords.keys() - signature.parameters.keys():
            raise TypeError(f"{function.__name__}() got an unexpected keyword argument {key!r}")
        return function(*arguments, **keywords)

    vars(named)["__signature__"] = signature
    return cast(F, named)


@naming_options
def checks(
    target: Target, *, registry: Registry | None = None, **options: Unpack[Options]
) -> list[Check]:
    """The checks of a rule set or of a scenario file, not yet run."""
    return list(checks_of(subject_of(target, registry), **options))


@naming_options
def check(
    target: Target, *, registry: Registry | None = None, **options: Unpack[Options]
) -> Report:
    """Run the checks of a rule set or of a scenario file. Bad input raises a `KabaleError`."""
    return report_of(subject_of(target, registry), **options)


def _check_language(voice: Voice) -> None:
    if gaps := voice.gaps():
        raise CheckFailed("\n".join(gaps))


def _unwritten_checks(subject: Subject, deals: int) -> Iterator[Check]:
    label, rules = subject.label, subject.rules
    for name, lint in Linter(rules, subject.spec_file).lints().items():
        yield Check(label, "lint", name, lint)
    for name, invariant in Inspector(rules, subject.registry, deals).invariants().items():
        yield Check(label, "invariant", name, invariant)
    yield Check(
        label, "text", "the English rules hold in play", partial(check_claims, rules, deals)
    )
    if (path := subject.pins_file) and path.exists():
        verify = partial(verify_pins, rules, read_pins(path), path)
        yield Check(label, "pins", "play is as pinned", verify, str(path), 1)
