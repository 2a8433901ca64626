"""Faults of a spec that loads. Each finding is certain, so there is no way to silence one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from kabale.conformance.lints.dead_rules import Finding, dead_rules
from kabale.conformance.lints.farming import farmed_scores, has_history
from kabale.conformance.results import CheckFailed
from kabale.kernel.analysis.flow import Flow
from kabale.kernel.analysis.goals import emptied_to_win, sizes_to_win
from kabale.kernel.analysis.passing import may_pass
from kabale.kernel.errors import KabaleError, Problem, SpecError, listing
from kabale.kernel.internal import pack_of, stacks_of, tables_of
from kabale.kernel.ir.conditions import ALWAYS
from kabale.kernel.rules import Position, Rules
from kabale.spec.document import parse_document, read_document
from kabale.spec.located import Entries, Spot

_SAMPLE_DEALS = 3
_HOPELESS_DEALS = 100


def lint_problems(rules: Rules, text: str) -> list[Problem]:
    """What every lint finds in rules that were loaded from this text."""
    linter = Linter(rules, text)
    return [problem for lint in linter.searches.values() for problem in linter.placed(lint())]


class Linter:
    """The lints of one rule set, which share one analysis. Findings are placed in `source`."""

    def __init__(self, rules: Rules, source: Path | str | None = None) -> None:
        self._rules = rules
        self._tables = tables_of(rules)
        self._source = source
        self.searches: dict[str, Callable[[], Iterator[Finding]]] = {
            "the foundations can hold the deck": self._lack_of_room,
            "every card can get home": self._homeless,
            "every pile can be reached": self._out_of_reach,
            "every rule has an effect": self._dead_rules,
            "deals can be played": self._over_at_once,
        }
        if has_history(self._tables):
            self.searches["the score cannot be farmed"] = partial(farmed_scores, rules)

    def lints(self) -> dict[str, Callable[[], None]]:
        """Each raises `CheckFailed` with what it finds."""
        return {name: partial(self._run, search) for name, search in self.searches.items()}

    def placed(self, findings: Iterable[Finding]) -> list[Problem]:
        return [
            _spot(self._written or Entries(), path)[0].problem(cause) for path, cause in findings
        ]

    def _run(self, search: Callable[[], Iterable[Finding]]) -> None:
        if problems := self.placed(search()):
            raise CheckFailed("\n".join(map(str, problems)))

    @cached_property
    def _flow(self) -> Flow:
        return Flow(self._tables)

    @cached_property
    def _homes(self) -> list[int]:
        """The piles that may hold cards in a won game."""
        emptied = emptied_to_win(self._tables)
        return [at for at in range(len(self._tables.piles)) if at not in emptied]

    @cached_property
    def _demands(self) -> list[tuple[list[int], int]]:
        """Piles, and how many cards the win needs in them."""
        counted = [
            (list(size.piles), size.least) for size in sizes_to_win(self._tables) if size.least
        ]
        all_may_stay = len(self._homes) == len(self._tables.piles)
        return counted if all_may_stay else [(self._homes, len(self._tables.deck)), *counted]

    @cached_property
    def _filled(self) -> set[int]:
        """The piles to which every sample deal gives cards."""
        deals = list(self._deals(_SAMPLE_DEALS))
        piles = range(len(self._tables.piles))
        return {at for at in piles if deals and all(stacks_of(deal)[at] for deal in deals)}

    @cached_property
    def _buried(self) -> set[int]:
        """The piles that are covered for ever."""
        piles, flow = self._tables.piles, self._flow
        buried = {at for at, pile in enumerate(piles) if pile.covered_by}
        while buried:
            fixed = {
                at
                for at in self._filled - flow.forced_out
                if at in buried or not flow.exits[at] - {at}
            }
            freed = {at for at in buried if fixed.isdisjoint(piles[at].covered_by)}
            if not freed:
                break
            buried -= freed
        return buried

    def _lack_of_room(self) -> Iterator[Finding]:
        for piles, needed in self._demands:
            room = sum(map(self._flow.room, piles))
            if room < needed:
                where = self._names(piles) or "no pile"
                cause = f"the win needs {needed} cards in {where}, where at most {room} can ever be"
                yield Finding(self._path(piles), cause)
                return

    def _homeless(self) -> Iterator[Finding]:
        flow, deck = self._flow, self._tables.deck
        if not may_pass(self._tables.win.test):
            yield Finding(("win",), "the win can never hold")
        for piles, needed in self._demands:
            left = Counter(pack_of(deck))
            for at in piles:
                most = 1 if flow.holds_no_twins(at) else len(deck)
                left -= Counter({kind: most for kind in left if flow.held[at] >> kind & 1})
            if len(deck) - left.total() < needed:
                cards = _some([deck.cards[kind].code for kind in sorted(left.elements())])
                cause = f"{cards} can never get to {self._names(piles) or 'a pile that may stay'}"
                yield Finding(self._path(piles), cause)
                return
        homes = set(self._homes)
        stranded = [at for at in sorted(self._filled - homes) if homes.isdisjoint(flow.reach(at))]
        if stranded:
            cause = f"the cards of {self._names(stranded)} can never get to {self._names(homes)}"
            yield Finding(self._path(stranded), cause)

    def _out_of_reach(self) -> Iterator[Finding]:
        piles, held = list(enumerate(self._tables.piles)), self._flow.held
        # The cells of a board that are never dealt to still give it its shape.
        boards = {pile.group for at, pile in piles if held[at] and pile.free.test != ALWAYS}
        if unused := [at for at, pile in piles if not held[at] and pile.group not in boards]:
            yield Finding(self._path(unused), f"no card can ever get to {self._names(unused)}")
        if buried := sorted(self._buried - self._flow.forced_out):
            cause = f"the cards that cover {self._names(buried)} can never leave"
            yield Finding((*self._path(buried), "covered_by"), cause)

    def _dead_rules(self) -> Iterator[Finding]:
        for finding in dead_rules(self._rules, self._flow):
            # A variation often makes a rule of its parent idle, and need not remove it.
            if self._written is None or _spot(self._written, finding.path)[1]:
                yield finding

    def _over_at_once(self) -> Iterator[Finding]:
        endings = set()
        for deal in self._deals(_HOPELESS_DEALS):
            if deal.legal_moves() and not deal.is_won():
                return
            endings.add("won" if deal.is_won() else "lost" if deal.is_lost() else "stuck")
        if endings:
            ends = listing(sorted(endings), "or")
            cause = f"each of the first {_HOPELESS_DEALS} deals is {ends} before any move"
            yield Finding(
                ("win" if "won" in endings else "lose" if "lost" in endings else "piles",), cause
            )

    def _deals(self, count: int) -> Iterator[Position]:
        for number in range(1, count + 1):
            with suppress(KabaleError):  # an invariant reports a deal that fails
                yield self._rules.deal(number)

    @cached_property
    def _written(self) -> Entries | None:
        with suppress(SpecError):
            if isinstance(self._source, str):
                return parse_document(self._source, "<spec>").root
            return read_document(self._source).root if self._source else None
        return None

    def _path(self, piles: list[int]) -> tuple[str, ...]:
        return ("piles", self._tables.piles[piles[0]].group) if piles else ("win",)

    def _names(self, piles: Iterable[int]) -> str:
        return _some([self._tables.piles[at].name for at in sorted(piles)])


def _some(names: list[str], most: int = 8) -> str:
    fits = len(names) <= most + 1
    return listing(names if fits else [*names[:most], f"{len(names) - most} more"])


def _spot(root: Entries, path: tuple[str, ...]) -> tuple[Spot, bool]:
    """The place of the last key of the path that is written, and whether they all are."""
    value: Any = root
    spot = root.spot
    for key in path:
        if not isinstance(value, Entries) or key not in value:
            return spot, False
        spot, value = value.key_spot(key), value[key]
    return spot, True
