"""Surveys by simulated players, settings of a spec, and files of a game that was respelt."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from statistics import fmean

import pytest
from click.testing import CliRunner

import kabale
from kabale import KabaleError
from kabale.cli import main
from kabale.solver import playout, survey, survey_report
from kabale.solver.surveys import jobs, journal
from kabale.solver.surveys.outcomes import interval, interval_text
from kabale.solver.surveys.settings import read_axis, settings
from small_games import HIDDEN, OPEN, small, winnable_among
from support import ROOT

SCORED = HIDDEN + "score: {amount: {of: {size: foundations}, times: 5}, start: -52}"


@pytest.fixture
def games(monkeypatch):
    """The player of each game that is played."""
    made = []
    monkeypatch.setattr(
        jobs, "playout", lambda p, who, **r: made.append(who) or playout(p, who, **r)
    )
    return made


@pytest.fixture
def file(tmp_path):
    return tmp_path / "results.jsonl"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "small.yaml").write_text(OPEN)

    def invoke(*arguments, status=0):
        given = ["survey", str(tmp_path / "small.yaml"), "--deals=10", "-j1", *map(str, arguments)]
        result = CliRunner().invoke(main, given)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in given and not status else result.output

    return invoke


def endings(found):
    return [outcome._replace(seconds=0) for outcome in found.outcomes]


def test_the_totals_are_those_of_the_playouts():
    runs = [playout(small(SCORED).deal(deal), "casual") for deal in range(1, 21)]
    data, won = survey(small(SCORED), 20, player="casual").to_dict(), sum(r.won for r in runs)
    assert 0 < data["won"] == won < data["deals"] == 20
    assert data["interval"] == list(interval(won, 20 - won, 0))
    assert data["moves"] == fmean(len(each.moves) for each in runs)
    assert data["choices"] == sum(r.choices for r in runs) / sum(len(r.moves) for r in runs)
    low, high = data["score_interval"]
    assert low < data["score"] == fmean(each.score for each in runs) < high


def test_each_player_resumes_from_its_own_part_of_one_file(file, games):
    searched = survey(small(SCORED), 5, results=file)
    first = survey(small(SCORED), 5, player="casual", results=file)
    survey(small(SCORED), 2, player="random", results=file)
    assert survey(small(SCORED), 8, player="casual", results=file).outcomes[:5] == first.outcomes
    assert survey(small(SCORED), 5, results=file) == searched
    assert (games.count("casual"), games.count("random")) == (8, 2)
    assert min(outcome.score for outcome in first.outcomes) < 0


def test_games_by_another_model_or_a_slow_player_are_played_again(file, games, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setenv("NUMBA_DISABLE_JIT", "1")
        for _ in range(2):
            assert "Numba" in survey(small(), 2, player="casual", results=file).fallback
    for _ in range(2):
        assert not survey(small(), 2, player="casual", results=file).outcomes[0].slow
    assert len(games) == 4
    monkeypatch.setattr(journal, "MODEL", journal.MODEL + 1)
    survey(small(), 2, player="casual", results=file)
    assert len(games) == 6


def test_the_sample_of_a_players_file_still_resumes(file, games, monkeypatch):
    monkeypatch.setattr(journal, "MODEL", 1)
    shutil.copy(ROOT / "tests/formats/survey-1-players.jsonl", file)
    found = survey(small(SCORED), 4, player="casual", results=file)
    assert [outcome.deal for outcome in found.outcomes if outcome.score is not None] == [1, 2, 3, 4]
    assert not games


def test_a_damaged_game_is_refused(file):
    survey(small(), 2, player="casual", results=file)
    file.write_text(file.read_text().replace('"slow": false', '"slow": 0'))
    with pytest.raises(KabaleError, match=":3:1: 'slow' cannot be"):
        survey(small(), 2, player="casual", results=file)


def test_workers_play_the_same_games():
    alone = endings(survey(small(HIDDEN), 8, player="casual"))
    with ThreadPoolExecutor(2) as pool:
        assert endings(survey(small(HIDDEN), 8, player="casual", executor=pool, jobs=2)) == alone


@pytest.mark.slow
def test_processes_and_a_cluster_play_the_same_games():
    distributed = pytest.importorskip("distributed")
    alone = endings(survey(small(HIDDEN), 8, player="expert"))
    assert endings(survey(small(HIDDEN), 8, player="expert", jobs=2)) == alone
    local = {"n_workers": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**local) as cluster, distributed.Client(cluster) as client:
        executor = client.get_executor()
        assert endings(survey(small(HIDDEN), 8, player="expert", executor=executor)) == alone


def test_a_game_that_was_cut_short_is_not_kept(file):
    assert survey(small(), 3, player="expert", results=file, stop=lambda: True).outcomes == ()
    with pytest.raises(KabaleError, match="effort is fixed"):
        survey(small(), 3, player="expert", states=5)


def test_the_report_sets_players_beside_the_solver_and_keeps_names_as_text():
    name, rules = "<script>{x}</script>", small(SCORED)
    surveys = [survey(rules, 20, player=who, name=name) for who in (None, "casual", "random")]
    nothing = survey(rules, 5, player="expert", stop=lambda: True)
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(survey_report(*surveys, nothing))
    assert {name, interval_text(surveys[1].interval), "score"} <= set(texts)
    assert "script" not in dict(tags)
    solver, casual = [float(given["width"]) for tag, given in tags if tag == "rect"][:2]
    assert casual / solver == pytest.approx(surveys[1].won / surveys[0].winnable, abs=0.01)


def test_the_command_prints_one_player_or_a_list(run, tmp_path):
    won = survey(small(), 10, player="casual").won
    for report in [], ["--report", tmp_path / "a.html"], ["--report", tmp_path / "a.html"]:
        assert run("--player", "casual", "--json", *report)["won"] == won
    assert "every card known" in (tmp_path / "a.html").read_text()
    both = run("--player", "casual,solver", "--json")["surveys"]
    assert (both[0]["winnable"], both[1]["won"]) == (
        len(winnable_among(small(), range(1, 11))),
        won,
    )
    assert f"Small  casual     10  {won:3}" in run("--player", "casual")


def test_vary_surveys_each_setting_on_the_same_deals(run):
    found = run("--vary", "piles.cells.count=0,1,2", "--json")["surveys"]
    for cells, each in enumerate(found):
        rules = small(OPEN.replace("count: 1", f"count: {cells}"))
        assert each["setting"] == {"piles.cells.count": cells}
        assert each["winnable"] == len(winnable_among(rules, range(1, 11)))
    assert found[2]["gained"] == found[2]["winnable"] - found[0]["winnable"] > 0


def test_vary_combines_keys_and_takes_any_yaml(run):
    keys = "piles.tableau.deal=[4,4,4,4],[8,8]", "piles.tableau.build.colour=alternate,same"
    found = run("--player", "casual", "--json", *(f"--vary={key}" for key in keys))["surveys"]
    assert [*found[3]["setting"].values()] == [[8, 8], "same"]
    same = small(OPEN.replace("[6, 5, 5]", "[4, 4, 4, 4]").replace("alternate", "same"))
    assert found[1]["moves"] == survey(same, 10, player="casual").moves


@pytest.mark.parametrize("key", ["actions.mix", "counters.oil", "deck.marks.wet", "piles.pocket"])
def test_null_takes_a_named_part_out(key):
    rules = kabale.loads(
        "format: 2\nname: Parts\nextends: klondike\ndeck: {marks: {wet: {}}}\ncounters: {oil: 1}\n"
        "piles: {pocket: {role: cells}}\nactions: {mix: {then: {shuffle: stock}}}"
    )
    (setting,) = settings(rules, [read_axis(f"{key}=null")], kabale.Registry())
    gone = [
        name for name in ("mix", "oil", "wet", "pocket") if name not in str(setting.rules.to_dict())
    ]
    assert gone == key.split(".")[-1:]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--player novice", "there is no player 'novice'"),
        ("--player casual --states 5", "effort is fixed"),
        ("--vary piles.cells.count", "takes a key and its values"),
        ("--vary piles.cels.count=1", "no group 'cels'; did you mean 'cells'"),
        ("--vary piles.cells.cont=1", "piles.cells.cont=1: unknown key 'cont'"),
        ("--vary piles.cells.count=1,many", "piles.cells.count=many: "),
        ("--vary piles.cells.count=[1", "--vary 'piles.cells.count=[1': "),
        ("--vary piles.tableau.unit.order=up", "'single' has no key 'order'"),
        ("--vary piles.tableau.deal.4=1", "from 1 to 3"),
        ("--vary piles.tableau.deal[4]=1", "from 1 to 3"),
        ("--vary counters.oyl.start=2,3", "there is no counter 'oyl'"),
        ("--vary actions.burn.label=A", "there is no action 'burn'"),
        ("--vary actions.burn=null", "there is no action 'burn'"),
        ("--vary cells.count=1,2", "starts at the top of the spec: piles.cells.count"),
        ("--vary piles.cells.count=1..3", "list each value"),
        ("--vary deck.packs=1 --vary deck.packs=2", "given twice"),
        ("--vary extends=golf", "cannot be varied"),
    ],
)
def test_a_bad_option_is_named_before_any_work(run, arguments, message):
    assert message in run(*arguments.split(), status=2)
