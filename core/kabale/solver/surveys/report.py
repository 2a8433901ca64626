"""Surveys as one HTML page that needs no other file and runs no script."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from statistics import median_low

import kabale
from kabale._writing import FileKind, text_matching
from kabale.kernel.errors import KabaleError, listing
from kabale.solver.surveys import charts
from kabale.solver.surveys.outcomes import Survey, contrast, interval_text

REPORT_FILE = FileKind(
    "a survey's report",
    text_matching(r"<!doctype html>.*<footer>Made by kabale \S+ Every win was replayed"),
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
<p>A deal counts as winnable if a player who knew every hidden card could win it. Each interval
holds the share of all deals with 95% confidence. Its low end counts the unknown deals as lost,
and its high end counts them as won.</p>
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
</div>
{details}
<footer>Made by kabale {version}. Every win was replayed move by move, and every unwinnable deal
was searched to the end.</footer>
</body>
</html>
"""


def survey_report(*surveys: Survey) -> str:
    """The text of a page that shows these surveys, and compares each with the first."""
    if not surveys or not all(isinstance(each, Survey) for each in surveys):
        raise KabaleError("a report needs one or more surveys, as from kabale.solver.survey")
    names = [each.name for each in surveys]
    subject = listing(names) if len(names) <= 3 else f"these {len(names)} games"
    colours = [(f"c{at % charts.COLOURS}", name) for at, name in enumerate(names)]
    return _PAGE.format(
        title=escape(f"How often can {subject} be won?"),
        style=files(__package__).joinpath("report.css").read_text(encoding="utf-8"),
        verdicts=_legend((word, word) for word in ("winnable", "unknown", "unwinnable")),
        shares=charts.shares_chart(surveys),
        table=_table(surveys),
        names=_legend(colours) if len(surveys) > 1 else "",
        narrowing=charts.narrowing_chart(surveys),
        effort=charts.effort_chart(surveys),
        details="\n".join(_details(each, surveys[0]) for each in surveys),
        version=kabale.__version__,
    )


def _legend(entries: Iterable[tuple[str, str]]) -> str:
    keys = (f'<span><i class="{colour}"></i>{escape(text)}</span>' for colour, text in entries)
    return f'<p class="legend">{"".join(keys)}</p>'


def _table(surveys: Sequence[Survey]) -> str:
    heads = "rule set", "deals", "winnable", "unwinnable", "unknown", "95% interval"
    rows = []
    for each in surveys:
        counts = len(each.outcomes), each.winnable, each.unwinnable, each.unknown
        cells = [*(f"{count:,}" for count in counts), interval_text(each.interval)]
        data = "".join(f"<td>{cell}</td>" for cell in cells)
        rows.append(f'<tr><th scope="row">{escape(each.name)}</th>{data}</tr>\n')
    head = "".join(f'<th scope="col">{text}</th>' for text in heads)
    return f"<table><thead><tr>{head}</tr></thead>\n<tbody>\n{''.join(rows)}</tbody></table>"


def _details(survey: Survey, first: Survey) -> str:
    facts = "\n".join(
        f"<dt>{escape(term)}</dt><dd>{escape(text)}</dd>"
        for term, text in _facts(survey, first).items()
        if text
    )
    rules = "\n".join(
        f"<h3>{escape(heading)}</h3><p>{escape(' '.join(sentences))}</p>"
        for heading, sentences in survey.rules.describe().items()
    )
    return (
        f'<h2>{escape(survey.name)}</h2>\n<p class="note">{escape(survey.rules.description)}</p>\n'
        f"<dl>\n{facts}\n</dl>\n<details><summary>Rules</summary>\n{rules}\n</details>"
    )


def _facts(survey: Survey, first: Survey) -> dict[str, str]:
    outcomes = survey.outcomes
    if not outcomes:
        return {"Deals": "none was finished"}
    wins = sorted((each for each in outcomes if each.verdict == "winnable"), key=lambda o: o.states)
    lengths = [each.moves or 0 for each in wins]
    limits = sorted({(each.limit, each.budget) for each in outcomes if each.limit and each.budget})
    facts = {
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
    if survey is not first and (difference := contrast(first, survey)):
        facts[f"Winnable here, not in {first.name}"] = _some(difference.only_second) or "none"
        facts[f"Winnable in {first.name}, not here"] = _some(difference.only_first) or "none"
    return facts


def _limit_text(limit: str, size: float) -> str:
    return f"{size / 2**20:,.0f} MB" if limit == "memory" else f"{size:,} {limit}"


def _some(deals: list[int]) -> str:
    more = len(deals) - _EXAMPLES
    return ", ".join(map(str, deals[:_EXAMPLES])) + (f" and {more:,} more" if more > 0 else "")
