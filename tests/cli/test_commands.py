"""list, rules, new, validate, schema and show."""

import json
import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

import kabale
from kabale.cli import main
from support import ROOT, rules_of


def run(*arguments, status=0, **options):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def as_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_show_prints_exactly_the_mapping():
    assert as_json("show", "whitehead", "--deal", 617) == rules_of("whitehead").deal(617).to_dict()
    daily = as_json("show", "klondike", "--daily", "2026-12-25")
    assert daily == rules_of("klondike").deal(20261225).to_dict()
    assert as_json("show", "klondike", "--daily") == rules_of("klondike").daily().to_dict()


@pytest.mark.parametrize("game", ["freecell", "canfield", "montana"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_positions_own_json_is_a_board(game, encoding, tmp_path):
    text = run("show", game, "--deal", 5, "--json").stdout
    (tmp_path / "board").write_text(text, encoding=encoding)
    assert run("show", game, "--board", tmp_path / "board", "--json").stdout == text
    assert run("show", game, "--board", "-", "--json", input=text).stdout == text


def test_the_table_shows_no_hidden_card_and_no_colour_in_a_pipe():
    text = run("show", "klondike", "--deal", 1).stdout
    cards = [
        card for pile in ("t1", "t7", "stock") for card in rules_of("klondike").deal(1).pile(pile)
    ]
    assert all((card.label in text.split()) == card.face_up for card in cards)
    assert "\x1b" not in text


def test_a_wide_table_fits_a_narrow_terminal():
    text = run("show", "montana", env={"COLUMNS": "50"}).stdout
    assert max(map(len, text.splitlines())) <= 50
    assert {f"t{n}" for n in range(1, 53)} <= set(text.split())


def test_an_ascii_terminal_gets_letters(tmp_path):
    (tmp_path / "g.yaml").write_text("{format: 1, name: På, extends: freecell}", encoding="utf-8")
    command = [sys.executable, "-m", "kabale", "show", tmp_path / "g.yaml"]
    text = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert text.split()[:3] == [b"P?,", b"deal", b"1"]
    assert b"JD" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("shwo freecell", "did you mean 'show'"),
        ("show frecell", "did you mean 'freecell'"),
        ("show freecell --deal -1", "--deal"),
        ("show freecell --deal 1 --daily", "only one of"),
        ("show freecell --daily 25/12/2026", "is not a date"),
        ("show freecell --board gone.txt", "gone.txt: cannot read the file"),
        ("show klondike --board -", "<stdin>: the board is empty"),
        ("show freecell --plugin gone.py", "the plugin 'gone' failed to load"),
        ("list --mechanism pars", "did you mean 'pairs'"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arguments, message):
    result = run(*arguments.split(), status=2)
    assert (message in result.stderr, result.stdout) == (True, "")


def test_new_writes_a_spec_with_the_same_rules_and_overwrites_nothing(tmp_path):
    file = tmp_path / "my-game.yaml"
    run("new", file, "--from", "bakers-game")
    made = kabale.load(file)
    assert (made.name, made._tables) == ("My Game", rules_of("bakers-game")._tables)
    assert "exists already" in run("new", file, "--from", "golf", status=2).stderr
    assert kabale.load(file) == made


def test_a_file_named_without_its_suffix_is_suggested(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "light")
    assert "did you mean the file light.yaml?" in run("rules", "light", status=2).stderr


def test_validate_reports_every_file(tmp_path):
    good, bad = tmp_path / "good.yaml", tmp_path / "bad.yaml"
    good.write_text("{format: 1, name: Good, extends: golf}")
    bad.write_text("format: 1\nname: Bad\nextends: golf\nwni: {}")
    result = run("validate", bad, good, status=2)
    assert result.stderr == f"{bad}:4:1: unknown key 'wni'; did you mean 'win'?\n"
    assert "Good is valid" in result.stdout
    reports = json.loads(run("validate", bad, good, "--json", status=2).stdout)
    assert [(each["valid"], len(each["errors"])) for each in reports] == [(False, 1), (True, 0)]


def test_the_rules_text_follows_the_spec(tmp_path):
    file = tmp_path / "down.yaml"
    change = "foundations: {empty: K, build: {order: down, colour: same}}"
    file.write_text(f"{{format: 1, name: Down, extends: whitehead, piles: {{{change}}}}}")
    before, changed = (str(as_json("rules", game)["rules"]) for game in ("whitehead", file))
    assert ("an ace" in before, "up in the same suit" in before) == (True, True)
    assert ("an ace" in changed, "up in the same suit" in changed) == (False, False)
    assert "a king" in changed


def test_list_searches_and_filters():
    found = as_json("list", "suit", "--family", "Spider", "--packs", 2, "--mechanism", "whole suit")
    slugs = {game["slug"] for game in found}
    assert {"spider", "spider-1-suit"} <= slugs
    assert not {"spiderette", "forty-thieves"} & slugs


def test_plugin_goes_before_or_after_the_command():
    file = ROOT / "docs" / "examples" / "kabale-parity" / "kabale_parity" / "__init__.py"
    assert "Odds and Evens" in run("--plugin", file, "show", "odds-and-evens").stdout
    assert "other-parity" in run("schema", "--plugin", file).stdout


def test_daily_may_come_before_the_game():
    assert as_json("show", "--daily", "klondike") == rules_of("klondike").daily().to_dict()
    dated = as_json("show", "--daily", "2026-12-25", "klondike")
    assert dated == rules_of("klondike").deal(20261225).to_dict()
    assert "is not a date" in run("show", "klondike", "--daily", "tomorrow", status=2).stderr
    assert "RULESET" in run("show", "--daily", "2026-12-25", status=2).stderr


@pytest.mark.parametrize("line", ["check golf", "solve golf", "diff golf golf", "survey golf"])
def test_ctrl_c_has_one_exit_status(line, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(kabale, "Registry", interrupt)
    run(*line.split(), status=130)


@pytest.mark.parametrize("origin", ["golf", "old/golf.yaml"])
def test_a_new_game_never_takes_its_parents_name(origin, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old").mkdir()
    (tmp_path / "old/golf.yaml").write_text("format: 1\nname: Golf\nextends: golf\n")
    run("new", "golf.yaml", "--from", origin)
    assert kabale.load("golf.yaml").name == "My Golf"


def test_joiners_print_where_they_join_and_are_shown_where_they_hide(tmp_path):
    file, name = tmp_path / "game.yaml", "\u0645\u06cc\u200c\u0631\u0648\u0645 👨\u200d🔧"
    file.write_text(f"format: 1\nname: {name}\nextends: golf\n", encoding="utf-8")
    assert name in run("show", file, "--deal", 1).stdout
    file.write_text("format: 1\nname: X\nextends: go\u200dlf\n", encoding="utf-8")
    assert "go\\u200dlf" in run("validate", file, status=2).output


def test_wide_characters_keep_a_table_in_line(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 1\nname: X\npiles:\n  tableau: {names: [東, 南西北, c], deal: 1}\n"
        "  foundations: {}\n  stock: {}\n",
        encoding="utf-8",
    )
    lines = run("show", tmp_path / "game.yaml", "--deal", 1).stdout.splitlines()
    at = next(at for at, line in enumerate(lines) if "東" in line)
    names, cards = (
        [cell_len(line[: word.end()]) for word in re.finditer(r"\S+", line)]
        for line in lines[at : at + 2]
    )
    assert len(names) == 3
    assert names == cards
