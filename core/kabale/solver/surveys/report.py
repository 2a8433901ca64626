"""Surveys as one HTML page that needs no other file and runs no script."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from statistics import median_low

import kabale
from kabale._writing import FileKind, text_matching
from kabale.kernel.errors import KabaleError, listing
from kabale.solver.surveys import charts, tables
from kabale.solver.surveys.comparing import AnySurvey, Contrast, contrasts
from kabale.solver.surveys.outcomes import Survey
from kabale.solver.surveys.played import PlayerSurvey

REPORT_FILE = FileKind(
    "a survey's report",
    text_matching(
        r"<!doctype html>.*<footer>Made by kabale \S+ Every (win was replayed|game was played)"
    ),
)

_EXAMPLES = 12

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
{sections}
{details}
<footer>Made by kabale {version}. {method}</footer>
</body>
</html>
"""

_PLAYERS = """<p>The players know only the cards that they have seen. They are models, and were not
measured on people. Each interval holds the share of all deals with 95% confidence. A move was a
real choice if the player could have gone to two or more new tables.</p>
<div class="wide">{shares}</div>
<div class="wide">{table}</div>
<h2>How do the games go?</h2>
{names}
<div class="figures">
<figure>{lengths}<figcaption>The share of games that are over within a number of moves. A curve
rises early for a player who soon gives up, as for one who soon wins.</figcaption></figure>
{scores}
</div>"""
_SCORES = "<figure>{}<figcaption>The share of games that reach a score.</figcaption></figure>"

_VERDICTS = """<p>A deal counts as winnable if a player who knew every hidden card could win it.
Each interval holds the share of all deals with 95% confidence. Its low end counts the unknown deals
as lost, and its high end counts them as won.</p>
{verdicts}
<div class="wide">{shares}</div>
<div class="wide">{table}</div>
<h2>Would more deals help, or a larger budget?</h2>
{names}
<div class="figures">
<figure>{narrowing}<figcaption>The interval as deals are added. If it has stopped narrowing,
unknown deals are holding it open.</figcaption></figure>
<figure>{effort}<figcaption>The share of deals decided within a number of states. If it is still
rising, a larger budget will decide more.</figcaption></figure>
</div>"""

_SEARCHED = """Every win was replayed move by move, and every unwinnable deal
was searched to the end."""
_PLAYED = "Every game was played from what could be seen."
_BOTH = f"{_SEARCHED} The players went by what could be seen."


def survey_report(*surveys: Survey | PlayerSurvey) -> str:
    """The text of a page that shows these surveys, and compares each with its player's first."""
    if not surveys or not all(isinstance(each, Survey | PlayerSurvey) for each in surveys):
        raise KabaleError("a report needs one or more surveys, as from kabale.solver.survey")
    names = list(dict.fromkeys(each.name for each in surveys))
    subject = listing(names) if len(names) <= 3 else f"these {len(names)} games"
    searched = [each for each in surveys if isinstance(each, Survey)]
    played = [each for each in surveys if isinstance(each, PlayerSurvey)]
    sections = [_players_section(surveys, played)] if played else []
    if searched:
        sections += ["<h2>With every card known</h2>"] * bool(played) + [_verdicts(searched)]
    question = f"How often would a player win {subject}?"
    return _PAGE.format(
        title=escape(question if played else f"How often can {subject} be won?"),
        style=files(__package__).joinpath("report.css").read_text(encoding="utf-8"),
        sections="\n".join(sections),
        details="\n".join(_details(name, surveys) for name in names),
        version=kabale.__version__,
        method=_BOTH if played and searched else _PLAYED if played else _SEARCHED,
    )


def _players_section(surveys: Sequence[AnySurvey], played: Sequence[PlayerSurvey]) -> str:
    has_scores = any(each.score is not None for each in played)
    return _PLAYERS.format(
        shares=charts.players_chart(surveys),
        table=_table(tables.players_table(played)),
        names=_colours([f"{each.name}: {each.player}" for each in played]),
        lengths=charts.lengths_chart(played),
        scores=_SCORES.format(charts.scores_chart(played)) if has_scores else "",
    )


def _verdicts(surveys: Sequence[Survey]) -> str:
    return _VERDICTS.format(
        verdicts=_legend((word, word) for word in ("winnable", "unknown", "unwinnable")),
        shares=charts.shares_chart(surveys),
        table=_table(tables.verdicts_table(surveys)),
        names=_colours([each.name for each in surveys]),
        narrowing=charts.narrowing_chart(surveys),
        effort=charts.effort_chart(surveys),
    )


def _colours(names: list[str]) -> str:
    entries = [(f"c{at % charts.COLOURS}", name) for at, name in enumerate(names)]
    return _legend(entries) if len(names) > 1 else ""


def _legend(entries: Iterable[tuple[str, str]]) -> str:
    keys = (f'<span><i class="{colour}"></i>{escape(text)}</span>' for colour, text in entries)
    return f'<p class="legend">{"".join(keys)}</p>'


def _table(cells: tables.Rows) -> str:
    rows = []
    for name, *others in cells[1:]:
        data = "".join(f"<td>{escape(cell)}</td>" for cell in others)
        rows.append(f'<tr><th scope="row">{escape(name)}</th>{data}</tr>\n')
    head = "".join(f'<th scope="col">{text or "rule set"}</th>' for text in cells[0])
    return f"<table><thead><tr>{head}</tr></thead>\n<tbody>\n{''.join(rows)}</tbody></table>"


def _details(name: str, surveys: Sequence[AnySurvey]) -> str:
    own, told = [each for each in surveys if each.name == name], dict[str, str]()
    for survey in own:
        told |= _facts(survey) if isinstance(survey, Survey) else _player_facts(survey)
    for first, survey, difference in contrasts(surveys):
        if survey.name == name:
            told |= _differences(first, difference)
    facts = "\n".join(
        f"<dt>{escape(term)}</dt><dd>{escape(text)}</dd>" for term, text in told.items() if text
    )
    survey = own[0]
    rules = "\n".join(
        f"<h3>{escape(heading)}</h3><p>{escape(' '.join(sentences))}</p>"
        for heading, sentences in survey.rules.describe().items()
    )
    return (
        f'<h2>{escape(survey.name)}</h2>\n<p class="note">{escape(survey.rules.description)}</p>\n'
        f"<dl>\n{facts}\n</dl>\n<details><summary>Rules</summary>\n{rules}\n</details>"
    )


def _facts(survey: Survey) -> dict[str, str]:
    outcomes = survey.outcomes
    if not outcomes:
        return {"Deals": "none was finished"}
    wins = sorted((each for each in outcomes if each.verdict == "winnable"), key=lambda o: o.states)
    lengths = [each.moves or 0 for each in wins]
    limits = sorted({(each.limit, each.budget) for each in outcomes if each.limit and each.budget})
    return {
        "Deals": f"{len(outcomes):,}, numbered from {outcomes[0].deal} to {outcomes[-1].deal}"
        + ("" if survey.complete else f"; the survey was stopped short of {survey.asked:,}"),
        "Search": f"{sum(each.states for each in outcomes):,} states in "
        f"{sum(each.seconds for each in outcomes):,.1f} seconds"
        + (f"; it was the slow one, as {survey.fallback}" if survey.fallback else ""),
        "Median win found": f"{median_low(lengths):,} moves" if wins else "",
        "Easiest wins for the solver": ", ".join(str(each.deal) for each in wins[:5]),
        "Hardest wins for the solver": ", ".join(str(each.deal) for each in wins[5:][:-6:-1]),
        "Unwinnable deals": _some(survey.deals("unwinnable")),
        "Unknown deals": _some(survey.deals("unknown")),
        "Their searches ended at": listing([_limit_text(*each) for each in limits], "or"),
    }


def _player_facts(survey: PlayerSurvey) -> dict[str, str]:
    who = f"the {survey.player} player"
    stopped = "" if survey.complete else f"; the survey was stopped short of {survey.asked:,}"
    slow = f"; it was the slow one, as {survey.fallback}" if survey.fallback else ""
    return {
        f"Games by {who}": f"{len(survey.outcomes):,}{stopped}{slow}",
        f"Won by {who}": _some([outcome.deal for outcome in survey.outcomes if outcome.won]),
    }


def _differences(first: AnySurvey, difference: Contrast) -> dict[str, str]:
    won = f"Won by the {first.player} player" if isinstance(first, PlayerSurvey) else "Winnable"
    return {
        f"{won} here, not in {first.name}": _some(difference.only_second) or "none",
        f"{won} in {first.name}, not here": _some(difference.only_first) or "none",
    }


def _limit_text(limit: str, size: float) -> str:
    return f"{size / 2**20:,.0f} MB" if limit == "memory" else f"{size:,} {limit}"


def _some(deals: list[int]) -> str:
    more = len(deals) - _EXAMPLES
    return ", ".join(map(str, deals[:_EXAMPLES])) + (f" and {more:,} more" if more > 0 else "")
