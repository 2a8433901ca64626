"""Surveys, their intervals, their files and their reports."""

import json
import math
import os
import re
import shutil
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from html.parser import HTMLParser

import pytest

import kabale
from kabale import KabaleError
from kabale.solver import survey, survey_report
from kabale.solver.surveys import jobs, survey_file
from kabale.solver.surveys.comparing import contrast
from kabale.solver.surveys.journal import Journal
from kabale.solver.surveys.outcomes import interval, interval_text
from small_games import HIDDEN, OPEN, small, winnable_among
from support import ROOT

ROOMY = OPEN.replace("Small", "Roomy").replace("count: 1", "count: 2")


@pytest.fixture
def searches(monkeypatch):
    """The budget of each search that is made."""
    made, solve = [], jobs.solve
    monkeypatch.setattr(
        jobs, "solve", lambda p, **budget: made.append(budget) or solve(p, **budget)
    )
    return made


@pytest.fixture
def file(tmp_path):
    return tmp_path / "results.jsonl"


def verdicts(found):
    return [(outcome.deal, outcome.verdict, outcome.states) for outcome in found.outcomes]


def test_a_survey_agrees_with_a_plain_search():
    told = []
    found = survey(small(), 30, progress=told.append)
    winnable = winnable_among(small(), range(1, 31))
    assert found.deals("winnable") == winnable
    assert (found.winnable, found.unwinnable, found.unknown) == (19, 11, 0)
    assert found.complete
    assert tuple(told) == found.outcomes
    assert survey(small(), [9, 2, 9]).deals("winnable") == [9]


def test_the_interval_is_wilsons_and_counts_unknown_deals_both_ways():
    # The roots of (p - won / n)**2 = 1.96**2 * p * (1 - p) / n.
    assert interval(81, 182, 0) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert interval(0, 20, 0) == pytest.approx((0, 0.1611), abs=5e-5)
    assert interval(70, 20, 10) == (interval(70, 30, 0)[0], interval(80, 20, 0)[1])
    assert interval(0, 0, 10) == interval(0, 0, 0) == (0, 1)


@pytest.mark.parametrize("share", [0.1, 0.45, 0.87])
def test_the_interval_holds_the_true_share_95_times_in_100(share):
    covered = sum(
        math.comb(500, won) * share**won * (1 - share) ** (500 - won)
        for won in range(501)
        if (bounds := interval(won, 500 - won, 0))[0] <= share <= bounds[1]
    )
    assert 0.94 < covered < 0.96


def test_intervals_are_rounded_outward_to_the_decimals_that_matter():
    assert interval_text((0.25529, 0.36621)) == "25.5% to 36.7%"
    assert interval_text((0.9999615, 0.9999995)) == "99.9961% to 100.0000%"


def test_any_executor_gives_the_same_outcomes_and_shares_the_memory(searches):
    with ThreadPoolExecutor(4) as pool:
        found = survey(small(), 60, executor=pool, jobs=4, memory=400_000_000)
    assert [budget["memory"] for budget in searches] == [100_000_000] * 60
    assert verdicts(found) == verdicts(survey(small(), 60))


class Flaky(Executor):
    def __init__(self, fails):
        self.fails, self.calls = fails, 0

    def submit(self, function, *arguments):
        self.calls += 1
        future = Future()
        if self.fails(self.calls):
            future.set_exception(ConnectionError("the worker is gone"))
        else:
            future.set_result(function(*arguments))
        return future


def test_the_deals_of_a_failed_batch_are_tried_again_but_not_for_ever():
    found = survey(small(), 30, executor=Flaky(lambda call: call in (1, 4, 6)))
    assert verdicts(found) == verdicts(survey(small(), 30))
    with pytest.raises(KabaleError, match=r"failed 4 times, at deal \d+.*the worker is gone"):
        survey(small(), 30, executor=Flaky(lambda call: True))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"deals": 0}, "from 1 to 10,000,000 deals"),
        ({"deals": range(10**15)}, "from 1 to 10,000,000 deals"),
        ({"deals": 2.5}, "a count or deal numbers"),
        ({"deals": [1, -1]}, "a deal number is"),
        ({"deals": 3, "jobs": 0}, "jobs must be"),
        ({"deals": 3, "seconds": math.nan}, "seconds must be"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(KabaleError, match=message):
        survey(small(), **options)


def test_a_stopped_survey_resumes_from_its_file(file, searches):
    told = []
    part = survey(small(), 30, results=file, progress=told.append, stop=lambda: len(told) == 12)
    assert (len(part.outcomes), part.complete) == (12, False)
    whole = survey(small(), 30, results=file)
    assert len(searches) == 30
    assert whole.outcomes[:12] == part.outcomes
    assert survey(small(), 5, results=file).outcomes == part.outcomes[:5]
    assert verdicts(whole) == verdicts(survey(small(), 30))


def test_a_stopped_survey_counts_no_deal_that_overtook_a_slower_one(file):
    survey(small(), [1, 2, 4, 5], results=file)
    part = survey(small(), 5, results=file, stop=lambda: True)
    assert [outcome.deal for outcome in part.outcomes] == [1, 2]


def test_each_of_many_surveys_in_a_file_reads_only_its_own_lines(file, monkeypatch):
    parsed, parse = [], survey_file._parsed
    monkeypatch.setattr(survey_file, "_parsed", lambda line: parsed.append(1) or parse(line))
    for deals in 5, 5, 10:  # start, resume with nothing left, and resume with more to do
        parsed.clear()
        monkeypatch.setattr(survey_file, "_last_reading", None)
        for setting in range(30):
            survey(small(), deals, results=file, name=f"setting {setting}")
        assert len(parsed) < 4 * len(file.read_bytes().splitlines())


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace('"deal": 1, "verdict": "winnable"', '"deal": 1, "verdict": "x"'),
        lambda text: text.replace('"Small", "deal": 1,', '"Other", "deal": 1,') + "\n",
        lambda text: text + '{"rules": "Other"}\n',
    ],
)
def test_a_file_that_is_edited_between_two_surveys_of_one_process_is_read_again(file, edit):
    for _ in range(2):
        survey(small(), 90, results=file)
    file.write_text(edit(file.read_text()))
    with pytest.raises(KabaleError, match="mend the line"):
        survey(small(), 90, results=file)


def test_a_file_cut_anywhere_after_its_heading_resumes(file):
    expected = verdicts(survey(small(), 3, results=file))
    data = file.read_bytes()
    ends = [match.end() for match in re.finditer(b"\n", data)]
    cuts = [data[: end + shift] for end in ends for shift in (-1, 0, 1, 30)]
    for torn in b"", data[:-9] + b"\0" * 40, *cuts:
        file.write_bytes(torn)
        assert verdicts(survey(small(), 3, results=file)) == expected
        assert len([json.loads(line) for line in file.read_bytes().splitlines()]) == 5


def test_only_a_larger_budget_retries_and_only_unknown_deals(file, searches):
    first = survey(small(), 30, states=8, results=file)
    assert 0 < first.unknown < 30
    assert survey(small(), 30, states=8, results=file) == first
    assert survey(small(), 30, states=4, seconds=100, results=file) == first
    assert len(searches) == 30
    assert survey(small(), 30, states=10_000, results=file).unknown == 0
    assert len(searches) == 30 + first.unknown
    assert survey(small(), 30, states=8, results=file).unknown == 0


def test_results_of_different_rules_are_never_mixed(file, searches):
    first = survey(small(), 10, results=file)
    before = file.read_bytes()
    with pytest.raises(KabaleError, match=r"results.jsonl:2:1: .* other rules .* 'Small'"):
        survey(small(OPEN.replace("false", "true")), 10, results=file)
    assert file.read_bytes() == before
    assert survey(small(ROOMY), 10, results=file).winnable == 9 != first.winnable
    reworded = small(OPEN.replace("colour", "color") + "description: The same game.")
    assert survey(reworded, 10, results=file).outcomes == first.outcomes
    assert len(searches) == 20


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"kabale-survey"', '"kabale-save"', "not a survey file"),
        ('survey", "format": 1', 'survey", "format": 2', "has format '2'.*later release"),
        ('"deal": 2,', '"deal": 2', ":4:1: this line is no result"),
        ('"deal": 2,', '"deal": "2",', ":4:1: 'deal' cannot be"),
        ('"deal": 2,', '"deal": 1,', ":4:1: an earlier line says deal 1 is winnable"),
        ('"unwinnable"', '"lost"', ":4:1: 'verdict' cannot be"),
        ('"Small", "deal": 2', '"Other", "deal": 2', ":4:1: no earlier line gives the rules"),
    ],
)
def test_a_damaged_file_is_refused_and_left_alone(file, old, new, message):
    survey(small(), 3, results=file)
    file.write_text(damaged := file.read_text().replace(old, new))
    with pytest.raises(KabaleError, match=message):
        survey(small(), 5, results=file)
    assert file.read_text() == damaged


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_can_be_added_to(file, encoding, searches):
    survey(small(), 3, results=file)
    file.write_bytes(file.read_text().strip().replace("\n", "\r\n").encode(encoding))
    assert survey(small(), 5, results=file) == survey(small(), 5, results=file)
    assert len(searches) == 5


def test_files_from_two_machines_can_be_joined(tmp_path, file, searches):
    survey(small(), range(1, 4), results=tmp_path / "a")
    survey(small(), range(3, 7), results=tmp_path / "b")
    file.write_bytes((tmp_path / "a").read_bytes() + (tmp_path / "b").read_bytes())
    assert survey(small(), 6, results=file).deals("winnable") == [1, 5, 6]
    assert len(searches) == 7


def test_a_file_of_format_1_still_resumes(file, searches):
    shutil.copy(ROOT / "tests/formats/survey-1.jsonl", file)
    found = survey(small(), 8, states=1, results=file)
    assert (found.deals("winnable"), found.deals("unknown")) == ([1, 5, 6], [7, 8])
    assert not searches


def test_rule_sets_that_deal_alike_are_compared_deal_by_deal():
    tight, roomy = survey(small(), 10), survey(small(ROOMY), 10)
    assert contrast(tight, roomy) == (10, [], [2, 4, 10])
    assert contrast(tight, survey(small(HIDDEN), 1)) is None


def test_marks_do_not_keep_deals_from_being_compared():
    spec = small().to_dict()
    marked = kabale.from_spec(spec | {"deck": spec["deck"] | {"marks": {"wet": {"cards": "A"}}}})
    assert contrast(survey(small(), 3), survey(marked, 3)) == (3, [], [])


def test_the_report_stands_alone_and_keeps_names_as_text():
    name = "<script>alert('&')</script> {title}"
    surveys = survey(small(), 30, states=8), survey(small(ROOMY), 30, name=name)
    nothing = survey(small(), 5, stop=lambda: True)
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(survey_report(*surveys, nothing))
    assert name in texts
    assert interval_text(surveys[1].interval) in texts
    assert not [tag for tag, given in tags if tag == "script" or "src" in given]
    assert [given["href"] for _, given in tags if "href" in given] == ["data:,"]
    widths = [float(given["width"]) for tag, given in tags if tag == "rect"][:3]
    counts = surveys[0].winnable, surveys[0].unknown, surveys[0].unwinnable
    assert [round(30 * width / sum(widths)) for width in widths] == list(counts)


def test_two_surveys_that_start_on_one_new_file_are_both_kept(file, monkeypatch):
    begin = Journal.begin

    def after_the_other(journal):
        monkeypatch.undo()
        survey(small(ROOMY), 5, results=file)
        begin(journal)

    monkeypatch.setattr(Journal, "begin", after_the_other)
    survey(small(), 5, results=file)
    kept = file.read_bytes()
    assert [survey(rules, 5, results=file).complete for rules in (small(), small(ROOMY))] == [1, 1]
    assert file.read_bytes() == kept


@pytest.mark.parametrize("harm", [lambda data: data + b'{"rules": "Ro', lambda data: b""])
def test_a_file_that_is_torn_or_emptied_under_a_survey_stays_readable(file, harm):
    def meddle(outcome):
        if outcome.deal == 2:
            file.write_bytes(harm(file.read_bytes()))

    expected = verdicts(survey(small(), 5, results=file, progress=meddle))
    assert verdicts(survey(small(), 5, results=file)) == expected


def test_damage_that_leaves_the_files_size_and_end_alone_is_found(file, monkeypatch):
    monkeypatch.setattr(survey_file, "_ENDING_BYTES", 8)
    survey(small(ROOMY), 1, results=file)
    for _ in range(2):  # the second reads all that the first wrote
        survey(small(), 1, results=file)
    written = file.stat().st_mtime
    file.write_bytes(file.read_bytes().replace(b'"deal": 1,', b'"deal": ?,', 1))
    os.utime(file, (written + 9, written + 9))
    with pytest.raises(KabaleError, match=r"results\.jsonl:3:"):
        survey(small(), 1, results=file)
