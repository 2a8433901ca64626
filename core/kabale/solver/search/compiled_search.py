"""Shares a budget among compiled searches: those for a verdict, and those for a better line."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from kabale.kernel import Move, Position
from kabale.solver.budget import Budget
from kabale.solver.result import Aim, Limit, Result, Verdict
from kabale.solver.search import styles
from kabale.solver.search.compiled.records import (
    BEST_SCORE,
    EXHAUSTED,
    LEVELS,
    MIDDLE_WORTH,
    SHORT_WIN,
    WON,
)
from kabale.solver.search.hunt import Hunt
from kabale.solver.search.planning import flat_plan
from kabale.solver.search.replay import end_of, highest_worth, worth
from kabale.solver.search.run import Endless, Ledger, OutOfBudget, Run
from kabale.solver.search.setting import Keeps, Setting, setting_of

# Turns are counted in states and never in time, so a budget of states repeats exactly.
_TURN = 20_000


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
    finally:
        quest.hunt.end()
    states, is_best = quest.ledger.states, quest.is_best
    return Result(quest.verdict, quest.moves, states, limit=limit, proved_best=is_best)


class _Quest:
    """Holds the best that is known, so that the budget may run out at any moment."""

    def __init__(self, start: Position, ledger: Ledger, prune: bool) -> None:
        self.start, self.ledger, self.prune = start, ledger, prune
        self.hunt = Hunt(start, self._setting("wins"), ledger, prune)
        self.verdict: Verdict = "unknown"
        self.moves: tuple[Move, ...] = ()
        self.is_best = False

    def pursue(self, aim: Aim) -> None:
        if aim == "score":
            return self._raise_score()
        while not self._take_turn():
            pass
        if aim == "short" and self.hunt.winner:
            self._shorten(self.hunt.winner)

    def _take_turn(self) -> bool:
        """Let the hunt for a verdict go on, and say whether it has one."""
        if self.hunt.take_turn():
            self.verdict, self.moves = self.hunt.verdict, self.hunt.moves
        return self.verdict != "unknown"

    def _setting(self, keeps: Keeps) -> Setting:
        return setting_of(self.start, keeps if self.prune else "positions")

    def _run(self, setting: Setting, style: styles.Style, aim: int) -> Run:
        return Run(self.start, flat_plan(setting, style), self.ledger, aim)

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
        setting = self._setting("scores")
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
                    self._take_turn()
                    consider(self.moves, must_win=self.hunt.winner is not None)
                else:
                    # The gain so far is worth about as much as the rest of the estimate.
                    run.search.worth_scale = 256 * MIDDLE_WORTH // 2 // max(best - first, 32) + 1
                    status = run.advance(min(500 << turn, 2 * _TURN) if turn < 16 else 2 * _TURN)
                    if status == WON:
                        self.verdict = "winnable"
                        consider(run.space.moves_to(run.search.win, True), must_win=True)
                    elif status == EXHAUSTED:
                        self.verdict = "winnable" if run.search.win else "unwinnable"
                        self.is_best = True
                    if run.search.best > best:
                        consider(run.space.moves_to(run.search.peak, True), must_win=False)
                self.is_best |= best >= ceiling - (self.verdict == "unwinnable")
                if self.is_best:
                    return
        finally:
            if run.search.peak and run.search.best > best:
                consider(run.space.moves_to(run.search.peak, True), must_win=False)
            self.moves = best_moves
