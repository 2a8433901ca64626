"""The totals of surveys as rows of text, for the terminal and the report. Heads come first."""

from __future__ import annotations

from collections.abc import Sequence

from kabale.solver.surveys.outcomes import Survey, interval_text
from kabale.solver.surveys.played import PlayerSurvey, score_text

Rows = list[list[str]]


def verdicts_table(surveys: Sequence[Survey]) -> Rows:
    rows = [["", "deals", "winnable", "unwinnable", "unknown", "share winnable (95%)"]]
    for each in surveys:
        counts = len(each.outcomes), each.winnable, each.unwinnable, each.unknown
        rows.append([each.name, *(f"{count:,}" for count in counts), interval_text(each.interval)])
    return rows


def players_table(surveys: Sequence[PlayerSurvey]) -> Rows:
    rows = [["", "player", "deals", "won", "share won (95%)", "moves", "choices", "score"]]
    for each in surveys:
        wins = f"{len(each.outcomes):,}", f"{each.won:,}", interval_text(each.interval)
        games = f"{each.moves:,.0f}", f"{each.choices:.0%}", score_text(each)
        rows.append([each.name, each.player, *wins, *games])
    has_scores = any(each.score is not None for each in surveys)
    return rows if has_scores else [row[:-1] for row in rows]
