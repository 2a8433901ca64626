"""What `kabale survey` prints: tables for a reader, or data for a program."""

from __future__ import annotations

from typing import Any

from kabale.cli.output import padding, width_of
from kabale.cli.searching import slow_search_cost
from kabale.solver.surveys import PlayerSurvey, Survey
from kabale.solver.surveys.comparing import AnySurvey, contrasts, player_of
from kabale.solver.surveys.tables import Rows, players_table, verdicts_table


def results_data(
    surveys: list[AnySurvey], settings: dict[str, Any], is_list: bool
) -> dict[str, Any]:
    entries = {id(each): each.to_dict() for each in surveys}
    for each in surveys if settings else ():
        entries[id(each)]["setting"] = settings[each.name]
    for _, each, difference in contrasts(surveys):
        gained, lost = len(difference.only_second), len(difference.only_first)
        entries[id(each)] |= {"gained": gained, "lost": lost}
    return {"surveys": [*entries.values()]} if is_list or not surveys else entries[id(surveys[0])]


def results_text(surveys: list[AnySurvey], results: str | None) -> str:
    """`results` is the file that keeps each deal's result, if there is one."""
    return "\n".join(_tables(surveys) + _comparison(surveys) + _notes(surveys, results))


def _tables(surveys: list[AnySurvey]) -> list[str]:
    searched = [each for each in surveys if isinstance(each, Survey)]
    played = [each for each in surveys if isinstance(each, PlayerSurvey)]
    lines = _aligned(verdicts_table(searched)) if searched else []
    return lines + [""] * bool(lines) + _aligned(players_table(played)) if played else lines


def _aligned(rows: Rows) -> list[str]:
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([row[0] + padding(row[0], widths[0]), *map(str.rjust, row[1:], widths[1:])])
        for row in rows
    ]


def _comparison(surveys: list[AnySurvey]) -> list[str]:
    rows = [
        [each.name, player_of(each), f"{len(found.only_second):,}", f"{len(found.only_first):,}"]
        for _, each, found in contrasts(surveys)
        if found.decided
    ]
    if not rows:
        return []
    heading = f"On the same cards as {surveys[0].name}:"
    return ["", heading, *_aligned([["", "player", "wins gained", "wins lost"], *rows])]


def _notes(surveys: list[AnySurvey], results: str | None) -> list[str]:
    notes = []
    for each in surveys:
        if each.fallback:
            what = "search" if isinstance(each, Survey) else f"{each.player} player"
            notes.append(
                f"{each.name} had the slow {what}: {each.fallback}. {slow_search_cost(each.rules)}"
            )
    limits = {o.limit for each in surveys if isinstance(each, Survey) for o in each.outcomes}
    if flags := [f"--{limit}" for limit in ("states", "seconds", "memory") if limit in limits]:
        notes.append(
            f"The interval counts unknown deals both ways. Raise {' and '.join(flags)} to "
            + ("retry just those." if results else "decide more of them.")
        )
    return ["", *notes] if notes else []
