import json

import pytest
from click.testing import CliRunner

from kabale.cli import main
from support import rules_of


def show(board):
    return CliRunner().invoke(main, ["show", "freecell", "--board", str(board), "--json"])


def test_every_board_is_microsoft_deal_1(shared):
    boards = [json.loads(show(board).stdout) for board in (shared / "boards").glob("*.txt")]
    assert boards == [rules_of("freecell").deal(1).to_dict()] * 14


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("duplicate-card", "6D appears twice"),
        ("missing-card", "TC is missing"),
        ("not-a-card", "'QX' is not a card"),
        ("nine-columns", "9 columns"),
    ],
)
def test_a_bad_board_names_its_fault(shared, name, fault):
    result = show(shared / "boards" / "bad" / f"{name}.txt")
    assert (result.exit_code, fault in result.stderr) == (2, True)


@pytest.mark.parametrize("game", ["freecell", "simple-simon"])
def test_every_solution_replays_to_a_win(shared, game):
    rules = rules_of(game)
    lines = (shared / "verdicts" / f"{game}-solutions.jsonl").read_text("utf-8").splitlines()
    assert lines
    for record in map(json.loads, lines):
        position = (
            rules.deal(record["deal"]) if "board" in record else rules.position(record["position"])
        )
        for move in record["solution"]:
            position = position.apply(move)
        assert position.is_won()


def test_the_classics_are_shipped_and_tagged(shared):
    classics = (shared / "classics.txt").read_text("utf-8").split()
    result = CliRunner().invoke(main, ["list", "--classics", "--json"])
    assert {game["slug"] for game in json.loads(result.stdout)} == set(classics)
