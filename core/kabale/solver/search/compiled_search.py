"""Shares a budget among compiled searches: the main one, probes, and those that better a line."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from kabale.kernel import Move, Position
from kabale.solver.budget import Budget
from kabale.solver.result import Aim, Limit, Result, Verdict
from kabale.solver.search import styles
from kabale.solver.search.compiled.records import (
    ANY_WIN,
    BEST_SCORE,
    EXHAUSTED,
    LEVELS,
    MIDDLE_WORTH,
    SHORT_WIN,
    WON,
)
from kabale.solver.search.planning import flat_plan
from kabale.solver.search.probes import probes
from kabale.solver.search.replay import end_of, highest_worth, worth
from kabale.solver.search.run import Endless, Ledger, OutOfBudget, Run
from kabale.solver.search.setting import Keeps, Setting, setting_of
from kabale.solver.search.terms import HURRIES_HOME

# Turns are counted in states and never in time, so a budget of states repeats exactly.
_HEAD_START, _TURN = 20_000, 20_000


def search(position: Position, budget: Budget, prune: bool, aim: Aim) -> Result | None:
    """None if a move sets off steps that seem never to end: the kernel has the last word."""
    quest = _Quest(position, Ledger(budget), prune)
    limit: Limit | None = None
    try:
        quest.pursue(aim)
    except OutOfBudget as out:
        limit = out.limit
    except Endless:
        return None
    states, is_best = quest.ledger.states, quest.is_best
    return Result(quest.verdict, quest.moves, states, limit=limit, proved_best=is_best)


class _Quest:
    """Holds the best that is known, so that the budget may run out at any moment."""

    def __init__(self, start: Position, ledger: Ledger, prune: bool) -> None:
        self.start, self.ledger, self.prune = start, ledger, prune
        self.verdict: Verdict = "unknown"
        self.moves: tuple[Move, ...] = ()
        self.is_best = False
        self.dry_habits: set[int] = set()  # a probe that had them found no win anywhere
        self.winner: styles.Style | None = None  # the style that found the first win

    def pursue(self, aim: Aim) -> None:
        if aim == "score":
            return self._raise_score()
        for _ in self._decide():
            pass
        if aim == "short" and self.winner:
            self._shorten(self.winner)

    def _setting(self, keeps: Keeps) -> Setting:
        return setting_of(self.start, keeps if self.prune else "positions")

    def _run(self, setting: Setting, style: styles.Style, aim: int = ANY_WIN) -> Run:
        return Run(self.start, flat_plan(setting, style), self.ledger, aim)

    def _decide(self) -> Iterator[None]:
        """The main search takes turns with probes until one has a verdict. It yields after each."""
        setting = self._setting("wins")
        tables = setting.analysis.flat.tables
        main = self._run(setting, styles.main_style(tables))
        if self._settles(main, _HEAD_START):
            return
        while not self.prune:
            yield
            if self._settles(main, _TURN):
                return
        # A probe takes each deal as a move of its own, unless the passes never end.
        dealing = replace(setting, stock=None) if tables.passes else setting
        for style, states in probes(tables):
            yield
            # Habits that have run dry once would do so again.
            habits = style.habits
            while any(habits & dry == dry for dry in self.dry_habits):
                habits ^= 1 << habits.bit_length() - 1
            try:
                if self._settles(self._run(dealing, replace(style, habits=habits)), states):
                    return
            except OutOfBudget as out:
                if out.limit != "memory":  # what is left of that goes to the main search
                    raise
            yield
            if self._settles(main, int(states * self._share_of(main))):
                return

    def _share_of(self, main: Run) -> float:
        """The states that the main search gets for each of a probe's.

        Where it has expanded nearly all that it has found, or probes have run dry for all their
        few habits, play is narrow and a proof is likely near.
        """
        done = main.search.expanded / main.search.states
        share = 0.15 if done < 0.35 else 0.4 if done < 0.6 else 1 if done < 0.75 else 3
        return share * (4 if any(not dry & HURRIES_HOME for dry in self.dry_habits) else 1)

    def _settles(self, run: Run, states: int) -> bool:
        status, style = run.advance(states), run.plan.style
        if status == WON:
            self.verdict, self.winner = "winnable", style
            self.moves = run.space.moves_to(run.search.win)
        elif status == EXHAUSTED and style.habits:
            self.dry_habits.add(style.habits)
        elif status == EXHAUSTED:
            self.verdict = "unwinnable"
        return self.verdict != "unknown"

    def _shorten(self, winner: styles.Style) -> None:
        """Searches that use every shortcut find shorter wins. One that uses fewer can prove one."""
        exact = self._setting("lengths")
        quick = replace(self._setting("wins"), forgets_draws=False)
        main = styles.main_style(exact.analysis.flat.tables)
        prover = self._run(exact, styles.shortening(main, 0), SHORT_WIN)
        runs = [self._run(quick, styles.shortening(winner, n), SHORT_WIN) for n in (1, 2)]
        runs.append(prover)
        for run in runs:
            run.search.depth_shift = (len(self.moves) // LEVELS).bit_length()
        while True:
            for run in runs.copy():
                run.search.best = len(self.moves)
                status = run.advance(_TURN // 4 if run is prover and runs[1:] else _TURN)
                if status == WON:
                    self.moves = run.space.moves_to(run.search.win)
                elif status == EXHAUSTED and run is prover:
                    self.is_best = True
                    return
                elif status == EXHAUSTED:
                    runs.remove(run)

    def _raise_score(self) -> None:
        """A search that drops no position for being lost takes turns with that for a verdict."""
        setting, deciding = self._setting("scores"), self._decide()
        style = styles.scoring(styles.main_style(setting.analysis.flat.tables))
        run, ceiling = self._run(setting, style, BEST_SCORE), highest_worth(self.start)
        first = best = worth(self.start)
        best_moves: tuple[Move, ...] = ()

        def consider(moves: tuple[Move, ...], must_win: bool) -> None:
            nonlocal best, best_moves
            if (reached := worth(end_of(self.start, moves, must_win=must_win))) > best:
                best, best_moves = reached, moves

        try:
            for turn in count():
                if self.verdict == "unknown" and turn % 2:
                    next(deciding, None)
                    consider(self.moves, must_win=self.winner is not None)
                else:
                    # The gain so far is worth about as much as the rest of the estimate.
                    run.search.worth_scale = 256 * MIDDLE_WORTH // 2 // max(best - first, 32) + 1
                    status = run.advance(min(500 << turn, 2 * _TURN) if turn < 16 else 2 * _TURN)
                    if status == WON:
                        self.verdict = "winnable"
                        consider(run.space.moves_to(run.search.win), must_win=True)
                    elif status == EXHAUSTED:
                        self.verdict = "winnable" if run.search.win else "unwinnable"
                        self.is_best = True
                    if run.search.best > best:
                        consider(run.space.moves_to(run.search.peak), must_win=False)
                self.is_best |= best >= ceiling - (self.verdict == "unwinnable")
                if self.is_best:
                    return
        finally:
            if run.search.peak and run.search.best > best:
                consider(run.space.moves_to(run.search.peak), must_win=False)
            self.moves = best_moves
