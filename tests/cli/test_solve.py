import json
import re
import signal
from dataclasses import replace
from functools import reduce

import pytest
from click.testing import CliRunner

import kabale
from kabale.cli import main
from kabale.solver import solving
from support import rules_of


def run(*arguments, status=0, **options):
    result = CliRunner().invoke(main, ["solve", *arguments], catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def test_the_moves_that_it_prints_win_the_deal():
    heading, *lines = run("freecell", "--deal", "617").stdout.splitlines()
    moves = " ".join(lines).split()
    assert heading.startswith(f"FreeCell, deal 617: winnable in {len(moves)} moves (")
    assert reduce(kabale.Position.apply, moves, rules_of("freecell").deal(617)).is_won()


def test_json_has_the_verdict_the_moves_and_the_states():
    answer = json.loads(run("freecell", "--deal", "781948", "--json").stdout)
    assert answer.pop("seconds") > 0
    assert answer.pop("states") > 1000
    assert answer == {
        "ruleset": "FreeCell",
        "deal": 781948,
        "verdict": "unwinnable",
        "moves": [],
        "limit": None,
        "fallback": None,
    }


def test_ctrl_c_prints_the_best_line_so_far(monkeypatch):
    def interrupted(position, stop, **options):
        first = solving.solve(position)
        signal.raise_signal(signal.SIGINT)
        return replace(first, limit="stop") if stop() else first

    monkeypatch.setattr("kabale.cli.commands.solve.solve", interrupted)
    answer = json.loads(run("freecell", "--aim", "short", "--json", status=130).stdout)
    assert answer["limit"] == "stop"
    assert reduce(kabale.Position.apply, answer["moves"], rules_of("freecell").deal(1)).is_won()


def test_a_board_is_read_from_standard_input():
    board = json.dumps(rules_of("golf").deal(3).to_dict())
    given, dealt = (
        run("golf", "--board", "-", "--json", "--jobs=1", input=board),
        run("golf", "--deal", "3", "--json", "--jobs=1"),
    )
    assert json.loads(given.stdout)["moves"] == json.loads(dealt.stdout)["moves"]
    assert json.loads(given.stdout)["deal"] is None


@pytest.mark.parametrize(
    ("option", "value"), [("--states", "1"), ("--seconds", "0"), ("--memory", "1K")]
)
def test_a_budget_that_runs_out_names_its_option(option, value):
    printed = run("freecell", option, value).stdout
    assert ": unknown (" in printed
    assert f"allow more with {option}" in printed


@pytest.mark.parametrize(
    ("option", "value"), [("--states", "-1"), ("--seconds", "nan"), ("--memory", "5")]
)
def test_a_bad_budget_is_bad_input(option, value):
    assert option[2:] in run("freecell", option, value, status=2).stderr


def test_the_slow_search_is_noted_on_standard_error(monkeypatch):
    monkeypatch.setattr(solving, "fallback_reason", lambda rules: "of a test")
    assert "slow search, because of a test" in run("freecell", "--states", "5").stderr


def test_an_aim_says_what_it_reached_and_whether_that_is_proved_best():
    answer = json.loads(run("klondike", "--aim", "short", "--states", "50000", "--json").stdout)
    assert (answer["verdict"], answer["limit"], answer["proved_best"]) == (
        "winnable",
        "states",
        False,
    )
    assert len(answer["moves"]) <= 140
    lost, won = (run("golf", "--aim", "score", "--deal", deal).stdout for deal in "12")
    assert re.search(r"unwinnable; no score is kept, .* in \d+ moves, proved best \(", lost)
    assert re.search(r": winnable in \d+ moves, and these rules keep no score \(", won)
    scored = "three-peaks-scored", "--aim", "score", "--states", "1"
    assert " without a win in " in run(*scored).stdout
    assert json.loads(run(*scored, "--json").stdout)["won"] is False
    assert "--aim" in run("golf", "--aim", "long", status=2).stderr
