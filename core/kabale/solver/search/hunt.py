"""The hunt for a verdict: the main search, which can prove a loss, takes turns with probes.

A probe starts from the first position, or from part of the way along the line that has got
furthest. So what a lucky probe gained is kept, and the next looks for its mistake.
"""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass, replace
from itertools import count

from kabale.kernel import Move, Position
from kabale.kernel.shuffle import SplitMix64
from kabale.solver.result import Verdict
from kabale.solver.search.compiled.records import EXHAUSTED, WON
from kabale.solver.search.planning import flat_plan
from kabale.solver.search.probes import opener, probe_styles
from kabale.solver.search.replay import end_of
from kabale.solver.search.run import Ledger, OutOfBudget, Run
from kabale.solver.search.setting import Setting, setting_of
from kabale.solver.search.styles import Style, main_style
from kabale.solver.search.terms import HURRIES_HOME
from kabale.solver.search.workspace import Workspace

# Turns are counted in states and never in time, so a budget of states repeats exactly.
_OPENING, _HEAD_START, _PROBE, _LARGEST_PROBE = 2_700, 20_000, 25_000, 2_000_000
_GROWTH = 1.08  # from one probe from the first position to the next
_FIRST_PROBES = 3  # each later one is followed by probes along the line, as long as those gain
_USUAL_YIELD = 0.35
_UNWINDING_COST = 2  # in the states of other searches
_PATIENCE = 8  # probes that gain nothing on a line before the next one found replaces it


@dataclass
class _Lead:
    """The line that has got furthest."""

    style: Style
    moves: tuple[Move, ...] = ()
    worth: int = 0
    hopeful: int = 0  # a probe has run dry from after so many of its moves
    failures: int = _PATIENCE


class Hunt:
    def __init__(self, start: Position, setting: Setting, ledger: Ledger, probes: bool) -> None:
        self.verdict: Verdict = "unknown"
        self.moves: tuple[Move, ...] = ()
        self.winner: Style | None = None  # the style that found the win
        self._start, self._setting, self._ledger, self._may_probe = start, setting, ledger, probes
        self._tables = setting.analysis.flat.tables
        self._lead = _Lead(main_style(self._tables))
        self._effort = self._probed = self._expanded = 0  # of the probes: lately, and in all
        self._dry_habits: set[int] = set()  # a probe that had them found no win anywhere
        self._turns = self._schedule()

    def take_turn(self) -> bool:
        """Run one search for a while, and say whether there is a verdict."""
        next(self._turns)
        if self.verdict != "unknown":
            self.end()
        return self.verdict != "unknown"

    def end(self) -> None:
        """Free the searches' memory."""
        self._turns.close()

    def _schedule(self) -> Generator[None, None, None]:
        if self._may_probe and (style := opener(self._tables)):
            run = Run.first(self._start, flat_plan(self._setting, style), self._ledger)
            self._advance(run, _OPENING)
            run.retire()
            yield
        plan = flat_plan(self._setting, main_style(self._tables))
        main = Run.first(self._start, plan, self._ledger)
        self._advance(main, _HEAD_START)
        if self.verdict != "unknown":
            main.retire()
        yield
        styles, chance = probe_styles(self._tables), SplitMix64(1)
        # Where each position has many children, it takes more states to get anywhere.
        size = _PROBE * min(max(_USUAL_YIELD / _yield_of(main), 1), 3)
        for number in count():
            self._effort = 0
            if self._may_probe:
                self._probe(styles[number % len(styles)], 0, int(size))
                yield
            is_gaining = number >= _FIRST_PROBES
            while is_gaining and self._may_probe and (lead := self._lead).hopeful > 1:
                style = styles[chance.next() % len(styles)] if chance.next() % 2 else lead.style
                self._probe(style, 1 + chance.next() % (lead.hopeful - 1), int(size) // 2)
                is_gaining = self._lead is not lead
                yield
            self._advance(main, int(max(self._effort, _PROBE) * self._share_of(main)))
            size = min(size * _GROWTH, _LARGEST_PROBE)
            yield

    def _share_of(self, main: Run) -> float:
        """The work that the main search gets for each unit of the probes'.

        Where searches expand nearly all that they find, or a probe has run dry for all its few
        habits, play is narrow and a proof is likely near.
        """
        done = max(_yield_of(main), self._expanded / max(self._probed, 1) - 0.1)
        share = 0.1 if done < 0.35 else 0.25 if done < 0.55 else 0.6 if done < 0.75 else 2
        return share * (4 if any(not dry & HURRIES_HOME for dry in self._dry_habits) else 1)

    def _probe(self, style: Style, cut: int, states: int) -> None:
        """Search on from after so many moves of the lead."""
        lead, habits = self._lead, style.habits
        while any(habits & dry == dry for dry in self._dry_habits):  # they would run dry again
            habits ^= 1 << habits.bit_length() - 1
        before = lead.moves[:cut]
        start = end_of(self._start, before, must_win=False)
        setting = setting_of(start) if cut else self._setting
        # A probe takes each deal as a move of its own, unless the passes never end.
        setting = replace(setting, stock=None) if self._tables.passes else setting
        run = Run(start, flat_plan(setting, replace(style, habits=habits)), self._ledger)
        try:
            status = self._advance(run, states, before)
        except OutOfBudget as out:
            if out.limit != "memory":
                raise
            self._may_probe = False  # what is left of that goes to the main search
            return
        self._effort += run.search.states * (_UNWINDING_COST if run.plan.plan.lifted_weight else 1)
        self._probed += run.search.states
        self._expanded += run.search.expanded
        if status == WON or not run.search.peak:
            return
        if status == EXHAUSTED and cut and not habits & HURRIES_HOME:
            lead.hopeful = cut
        worth = run.search.best
        if worth > lead.worth or (not cut and lead.failures >= _PATIENCE):
            moves = before + run.space.moves_to(run.search.peak, must_match=True)
            is_doomed = cut and lead.hopeful == cut
            self._lead = _Lead(style, moves, worth, cut if is_doomed else len(moves) * 7 // 8, 0)
        else:
            lead.failures += 1

    def _advance(self, run: Run, states: int, before: tuple[Move, ...] = ()) -> int:
        status, style = run.advance(states), run.plan.style
        if status == WON:
            self.verdict, self.winner = "winnable", style
            self.moves = run.space.moves_to(run.search.win)
            if before:
                space = Workspace(self._start, flat_plan(self._setting, style))
                self.moves = space.tidied(before + self.moves)
        elif status == EXHAUSTED and not before:  # later on, it shows only that the lead is lost
            if style.habits:
                self._dry_habits.add(style.habits)
            else:
                self.verdict = "unwinnable"
        return status


def _yield_of(run: Run) -> float:
    """The share of its positions that a search has expanded."""
    return max(run.search.expanded, 1) / max(run.search.states, 1)
