"""Testing an engine from first to last: every finding, and all that was not tested."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from textwrap import indent

from kabale.conformance.engines.driving import Driver
from kabale.conformance.engines.evidence import Evidence, Sight
from kabale.conformance.engines.features import Features, Test, Unsupported
from kabale.conformance.engines.findings import Finding, Shrinker
from kabale.conformance.engines.grouping import Case, cases_of, grouped
from kabale.conformance.engines.house_rules import Explainer, HouseRule, variant_text
from kabale.conformance.engines.remote import Breach, Connect, GivenUp, Remote
from kabale.conformance.engines.survey import Survey, inspect_dealer
from kabale.conformance.results import Progress, counted, silent
from kabale.conformance.seeded.lines import Line
from kabale.conformance.subjects import Subject
from kabale.kernel.errors import KabaleError, listing, quote
from kabale.kernel.rules import Rules

_CORE = ("hello", "new", "legal", "play", "position")
_NEEDS = {"redo": "undo", "save": "load"}
_MOST_ROUNDS = 3
_MOST_EXCUSES = 2
_LONGEST_LINE = 40

Failure = tuple[Breach, Line, Test]


@dataclass
class Verdict:
    """`variant` is the subject's rules with the house rules that were found."""

    variant: Rules
    extent: str = ""
    findings: list[Finding] = field(default_factory=list)
    untested: dict[str, str] = field(default_factory=dict)  # and why


def examine(subject: Subject, connect: Connect, deals: int, progress: Progress = silent) -> Verdict:
    verdict = Verdict(subject.rules)
    with Remote(subject, connect) as remote:
        try:
            remote.greet()
            examination = _Examination(subject, remote, deals, verdict, progress)
        except (Breach, GivenUp) as error:
            verdict.findings.append(Finding(getattr(error, "op", "new"), str(error)))
            verdict.untested["anything else"] = "the engine does not start"
        else:
            examination.run()
    return verdict


class _Examination:
    def __init__(
        self, subject: Subject, remote: Remote, games: int, verdict: Verdict, progress: Progress
    ) -> None:
        self._progress = progress
        self._subject = subject
        self._remote = remote
        self._games = games
        self._verdict = verdict
        self._driver = driver = Driver(subject.rules, remote)
        with driver.surviving():  # which shows the counters that it omits
            driver.begin(subject.rules.deal(1).to_dict())
        self._deals = inspect_dealer(driver)
        self._survey = Survey(driver, self._deals)

    def run(self) -> None:
        verdict, driver = self._verdict, self._driver
        with suppress(GivenUp):
            for scenario in self._subject.scenarios:
                self._survey.follow(scenario)
            self._survey.play(self._games, self._progress)
        house_rules, cases = self._explained()
        evidence = self._evidence()
        sights = [each for each in evidence if isinstance(each, Sight)]
        scenarios = counted(len(self._subject.scenarios), "scenario")
        verdict.extent = (
            f"{self._remote.name}, in {scenarios} and {counted(len(sights), 'position')}"
        )
        verdict.untested.update(self._gaps(sights))
        shrinker = Shrinker(driver, self._survey.arranger)
        self._progress("trying its other ops")
        broken = self._broken_features(sights)
        self._progress("shrinking what was found")
        verdict.findings += self._of_house_rules(house_rules, shrinker)
        by_name = defaultdict[str, list[Case]](list)
        for (rule, aspect), group in grouped(driver.rules, cases, evidence).items():
            by_name[f"the result of {rule}" if aspect == "result" else rule] += group
        texts = {
            name: shrinker.of_cases(name, by_name[name], driver.rules) for name in sorted(by_name)
        }
        # Last, as these may kill the engine once too often.
        for op, failure in broken.items():
            texts[op] = shrinker.of_breach(*failure)
        for op, mishap in list(driver.mishaps.items()):
            texts[op] = "\n".join(filter(None, (texts.get(op), shrinker.of_mishap(mishap))))
        verdict.findings += [Finding(*each) for each in texts.items()]

    def _evidence(self) -> list[Evidence]:
        return [*self._driver.evidence, self._deals]

    def _explained(self) -> tuple[list[HouseRule], list[Case]]:
        """The variant's own games test a house rule, and reach the faults that it was hiding."""
        driver, explainer = self._driver, Explainer(self._subject)
        self._progress("looking for house rules")
        house_rules, cases = explainer.explain(self._evidence())
        for _ in range(_MOST_ROUNDS):
            variant = house_rules[-1].after if house_rules else self._subject.rules
            if variant is driver.rules:
                break
            driver.rules, seen = variant, len(driver.evidence)
            with suppress(KabaleError):  # the engine was given up, or the variant cannot be played
                self._survey = Survey(driver, self._deals)
                self._survey.play(self._games // 2 + 1, self._progress)
            if cases_of(variant, driver.evidence[seen:]):
                self._progress("looking for more house rules")
                house_rules, cases = explainer.explain(self._evidence())
        if not any(isinstance(each, Sight) and each.tried for each in driver.evidence):
            # An engine that fails at the start fits any rules that would fail there too.
            house_rules, cases = [], cases_of(self._subject.rules, self._evidence())
        driver.rules = house_rules[-1].after if house_rules else self._subject.rules
        self._verdict.variant = driver.rules
        return house_rules, cases

    def _of_house_rules(self, rules: list[HouseRule], shrinker: Shrinker) -> Iterator[Finding]:
        for rule in rules:
            text = f"a house rule explains it: {rule.mutation.text}\n{shrinker.of_house_rule(rule)}"
            if rule is rules[-1]:
                which = "it" if len(rules) == 1 else f"all {len(rules)} house rules"
                spec = indent(variant_text(self._subject, rule.after).rstrip(), "  ")
                text += f"\nthe variant with {which}:\n{spec}"
            yield Finding(rule.mutation.rule, text)

    def _broken_features(self, sights: list[Sight]) -> dict[str, Failure]:
        untested, ops = self._verdict.untested, self._remote.ops
        has_dealer = bool(self._deals.numbered or self._deals.own)
        tests = Features(self._driver, 1 if self._deals.numbered else None, has_dealer).tests()
        lines, broken = _lines_of(sights, self._driver.rules, 2 * self._games), dict[str, Failure]()
        for op, test in tests.items():
            needed = _NEEDS.get(op, op)
            if op not in ops or needed not in ops:
                untested[op] = f"{needed} is not offered" if op in ops else "not offered"
            elif not lines:
                untested[op] = "the engine followed no game"
            else:
                try:
                    if failure := _first_failure(test, lines, {*broken, *self._driver.mishaps}):
                        broken[op] = failure
                    elif needed in broken:
                        untested[op] = f"{needed} fails"
                except (Unsupported, GivenUp) as error:
                    untested[op] = str(error)
        if others := [op for op in ops if op not in (*_CORE, *tests, *_NEEDS.values())]:
            untested["its other ops"] = listing(quote(op)[1:-1] for op in others)
        return broken

    def _gaps(self, sights: list[Sight]) -> Iterator[tuple[str, str]]:
        driver, rules = self._driver, self._driver.rules
        if self._remote.is_given_up:
            yield "some games", "the engine kept dying or hanging"
        elif self._survey.avoids_moves:
            yield "some moves", "the engine kept dying of them"
        if not any(sight.tried for sight in sights):
            yield "play", "the engine reached no position"
            return
        if not self._deals.numbered and len({*map(str, self._deals.own)}) == 1:
            yield "shuffling", "the engine deals the same cards each time"
        if not self._deals.numbered:
            if self._deals.own:
                yield "deal numbers", "the engine has its own"
            else:
                yield "the dealer", "the engine deals neither by number nor unasked"
        if not driver.lists_moves:
            yield "the list of moves", "there is none, so moves were tried"
        if driver.refuses_partial:
            yield "positions that lack cards", "the engine refuses them"
        if all(sight.won is None for sight in sights):
            yield "the win", "the engine does not say"
        elif not any(sight.won for sight in sights):
            yield "the win", "no game was won"
        is_scored = any(sight.score is not None for sight in sights)
        if is_scored != (rules.deal(1).score() is not None):
            yield "the score", "the rules keep none" if is_scored else "the engine gives none"
        for name in sorted(driver.omitted):
            yield f"the counter {name}", "the engine omits it"


def _lines_of(sights: list[Sight], rules: Rules, most: int) -> list[Line]:
    """Games with the whole deck that the engine followed, from all over the survey."""

    def is_whole(sight: Sight) -> bool:
        return sum(len(str(sight.table.get(pile.name, "")).split()) for pile in rules.piles) == len(
            rules.deck
        )

    longest: dict[str, Line] = {}
    for sight in sights:
        if is_whole(sight) and 0 < len(sight.line.moves) <= _LONGEST_LINE:
            line = longest.setdefault(str(sight.line.start), sight.line)
            if len(sight.line.moves) > len(line.moves):
                longest[str(sight.line.start)] = sight.line
    lines = list(longest.values())
    return lines[:: len(lines) // most + 1]


def _first_failure(test: Test, lines: list[Line], reported: set[str]) -> Failure | None:
    """An op that is known to fail says nothing of another, whose test happens to use it."""
    excuses = iter(range(_MOST_EXCUSES))
    for line in lines:
        try:
            test(line)
        except Breach as breach:
            if breach.op not in reported:
                return breach, line, test
            if next(excuses, None) is None:
                raise Unsupported(f"{breach.op} fails") from None
    return None
