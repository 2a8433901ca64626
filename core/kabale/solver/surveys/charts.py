"""The charts of a survey report, as inline SVG. The page's style sheet colours them."""

from __future__ import annotations

import itertools
import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from html import escape

from kabale.solver.surveys.comparing import SOLVER, AnySurvey, player_of
from kabale.solver.surveys.outcomes import Survey, interval, interval_text
from kabale.solver.surveys.played import PlayerSurvey, scores_of

COLOURS = 8

_WIDTH = 860
_ROW, _BAR_ROW = 62, 26
_PLOT_WIDTH, _PLOT_HEIGHT = 420, 260
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 18, 12, 44
_POINTS = 80

Point = tuple[float, float]  # each from 0 to 1, from the bottom left
Share = Callable[[list[int], float], float]  # of a series, at a value on the axis


def shares_chart(surveys: Sequence[Survey]) -> str:
    """A bar for each survey, split by verdict, with its interval underneath."""
    edge, height = 20, _ROW * len(surveys) + 24
    span = _WIDTH - 2 * edge
    parts = [
        _text(edge + span * step / 10, height - 6, f"{10 * step}%", "tick middle")
        for step in range(11)
    ]
    for row, survey in enumerate(surveys):
        y, x = row * _ROW + 22, float(edge)
        parts.append(_text(edge, y - 7, _shortened(survey.name), "name"))
        parts.append(_text(edge + span, y - 7, interval_text(survey.interval), "end"))
        for verdict in "winnable", "unknown", "unwinnable":
            count = getattr(survey, verdict)
            width = span * count / max(1, len(survey.outcomes))
            parts.append(
                f'<rect class="{verdict}" x="{x:.1f}" y="{y}" width="{width:.1f}" height="20">'
                f"<title>{count:,} {verdict}</title></rect>"
            )
            x += width
        low, high = (edge + span * bound for bound in survey.interval)
        path = f"M{low:.1f} {y + 23}v10m0 -5H{high:.1f}m0 -5v10"
        parts.append(f'<path class="whisker" d="{path}"/>')
    return _svg(_WIDTH, height, "The share of deals that can be won", parts)


def players_chart(surveys: Sequence[AnySurvey]) -> str:
    """For each rule set, a bar for the deals that can be won, and one for each player's wins."""
    left, span = 140, _WIDTH - 290
    parts, y = [], 0
    for name in dict.fromkeys(survey.name for survey in surveys):
        y += _BAR_ROW + 8
        parts.append(_text(4, y - 12, _shortened(name), "name"))
        for survey in (each for each in surveys if each.name == name):
            player = player_of(survey)
            won = survey.winnable if isinstance(survey, Survey) else survey.won
            width = span * won / max(1, len(survey.outcomes))
            low, high = (left + span * bound for bound in survey.interval)
            parts += [
                _text(left - 10, y + 14, "every card known" if player == SOLVER else player, "end"),
                f'<path class="track" d="M{left} {y}h{span}v18H{left}z"/>',
                f'<rect class="{player}" x="{left}" y="{y}" width="{width:.1f}" height="18">'
                f"<title>{won:,} of {len(survey.outcomes):,}</title></rect>",
                f'<path class="whisker" d="M{low:.1f} {y + 4}v10m0 -5H{high:.1f}m0 -5v10"/>',
                _text(_WIDTH - 4, y + 14, interval_text(survey.interval), "end"),
            ]
            y += _BAR_ROW
    parts += [_text(left + span * n / 4, y + 12, f"{25 * n}%", "tick middle") for n in range(5)]
    return _svg(_WIDTH, y + 20, "How often each player wins", parts)


def lengths_chart(surveys: Sequence[PlayerSurvey]) -> str:
    """The share of games that are over within a number of moves."""
    lengths = [sorted(outcome.moves for outcome in survey.outcomes) for survey in surveys]
    most = 4 * _round_step(max([4, *(each[-1] for each in lengths if each)]) / 4)
    label = "Games over within a number of moves"
    return _even_chart(lengths, 0, most, "moves", label, lambda s, at: bisect_right(s, at) / len(s))


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is at least so large."""
    steps = (factor * 10**power for power in itertools.count() for factor in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def scores_chart(surveys: Sequence[PlayerSurvey]) -> str:
    """The share of games that reach a score."""
    scores = [sorted(scores_of(survey)) for survey in surveys]
    least = min(each[0] for each in scores if each)
    span = max(1, max(each[-1] for each in scores if each) - least)
    label = "Games that reach a score"
    return _even_chart(
        scores, least, span, "score", label, lambda s, at: 1 - bisect_left(s, at) / len(s)
    )


def _even_chart(
    series: list[list[int]], least: int, span: int, unit: str, label: str, share: Share
) -> str:
    """A curve for each sorted series, on an axis that runs evenly from `least`."""
    parts = _grid([(n / 4, f"{least + span * n / 4:,.0f}") for n in range(5)], unit)
    steps = [step / _POINTS for step in range(_POINTS + 1)]
    for at, each in enumerate(series):
        shares = ((x, share(each, least + span * x)) for x in steps if each)
        parts.append(f'<polyline class="curve c{at % COLOURS}" points="{_points(shares)}"/>')
    return _svg(_PLOT_WIDTH, _PLOT_HEIGHT, label, parts)


def narrowing_chart(surveys: Sequence[Survey]) -> str:
    """Each survey's interval after its first deals, and after more and more."""
    most = max(10, *(len(survey.outcomes) for survey in surveys))
    parts = _axes(most, "deals surveyed")
    for at, survey in enumerate(surveys):
        marks = set(_steps(len(survey.outcomes)))
        lows: list[Point] = []
        highs: list[Point] = []
        counts: Counter[str] = Counter()
        for deals, outcome in enumerate(survey.outcomes, 1):
            counts[outcome.verdict] += 1
            if deals in marks:
                low, high = interval(counts["winnable"], counts["unwinnable"], counts["unknown"])
                lows.append((math.log(deals, most), low))
                highs.append((math.log(deals, most), high))
        points = _points(lows + highs[::-1])
        parts.append(f'<polygon class="band c{at % COLOURS}" points="{points}"/>')
    return _svg(_PLOT_WIDTH, _PLOT_HEIGHT, "The interval as deals are added", parts)


def effort_chart(surveys: Sequence[Survey]) -> str:
    """The share of deals that were decided within a number of states."""
    every = [[each.states for each in survey.outcomes] for survey in surveys]
    decided = [[o.states for o in survey.outcomes if o.verdict != "unknown"] for survey in surveys]
    most = max([10, *(cost for costs in every for cost in costs)])
    parts = _axes(most, "states searched")
    for at, (costs, whole) in enumerate(zip(map(sorted, decided), every, strict=True)):
        points = _points(
            (math.log(bound, most), bisect_right(costs, bound) / max(1, len(whole)))
            for bound in _steps(most)
        )
        parts.append(f'<polyline class="curve c{at % COLOURS}" points="{points}"/>')
    return _svg(_PLOT_WIDTH, _PLOT_HEIGHT, "Deals decided within a number of states", parts)


def _steps(most: int) -> list[int]:
    """From 1 to `most`, evenly on a logarithmic axis."""
    return sorted({round(most ** (step / _POINTS)) for step in range(_POINTS + 1)})


def _axes(most: int, title: str) -> list[str]:
    ticks = [
        (math.log(10**power, most), f"{10 ** (power % 3)}{' kMGTPE'[power // 3].strip()}")
        for power in range(len(str(most)))
    ]
    return _grid(ticks, title)


def _grid(ticks: Iterable[tuple[float, str]], title: str) -> list[str]:
    parts = [_text(_place((0.5, 0))[0], _PLOT_HEIGHT - 6, title, "tick middle")]
    for share in 0, 0.25, 0.5, 0.75, 1:
        x, y = _place((0, share))
        parts.append(f'<polyline class="grid" points="{_points([(0, share), (1, share)])}"/>')
        parts.append(_text(x - 6, y + 4, f"{share:.0%}", "tick end"))
    for along, label in ticks:
        x, y = _place((along, 0))
        parts.append(f'<polyline class="grid" points="{_points([(along, 0), (along, 1)])}"/>')
        parts.append(_text(x, y + 17, label, "tick middle"))
    return parts


def _place(point: Point) -> tuple[float, float]:
    width, height = _PLOT_WIDTH - _LEFT - _RIGHT, _PLOT_HEIGHT - _TOP - _BOTTOM
    return _LEFT + point[0] * width, _TOP + (1 - point[1]) * height


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in map(_place, points))


def _shortened(name: str) -> str:
    return name if len(name) <= 60 else f"{name[:28]}...{name[-29:]}"


def _text(x: float, y: float, text: str, classes: str) -> str:
    return f'<text class="{classes}" x="{x:.1f}" y="{y:.1f}">{escape(text)}</text>'


def _svg(width: int, height: int, label: str, parts: list[str]) -> str:
    body = "\n".join(parts)
    return f'<svg viewBox="0 0 {width} {height}" role="img" aria-label="{label}">\n{body}\n</svg>'
