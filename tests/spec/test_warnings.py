"""A spec that loads, but is probably a mistake."""

import json
import pickle
import warnings

import pytest
from click.testing import CliRunner

import kabale
from kabale.cli import main

LOOSE_UNIT = """\
format: 1
name: Loose
extends: klondike
piles:
  tableau:
    unit: {to: tableau}
"""


@pytest.fixture
def loose(tmp_path):
    (tmp_path / "loose.yaml").write_text(LOOSE_UNIT)
    return str(tmp_path / "loose.yaml")


def test_every_load_warns_in_the_callers_name(loose):
    for _ in range(2):
        with pytest.warns(kabale.KabaleWarning) as caught:
            kabale.load(loose)
        (record,) = caught
        warning = record.message
        assert record.filename == __file__
        assert (warning.file, warning.line, warning.column) == (loose, 6, 11)
        assert str(warning) == f"{loose}:6:11: {warning.cause}"
        assert str(pickle.loads(pickle.dumps(warning))) == str(warning)


@pytest.mark.parametrize("command", ["validate", "rules", "show", "play"])
def test_a_command_prints_a_warning_once_and_succeeds(command, loose):
    files = [loose] * (2 if command == "validate" else 1)
    with warnings.catch_warnings(action="error"):
        result = CliRunner().invoke(main, [command, *files], input="", catch_exceptions=False)
    assert result.exit_code == 0
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"{loose}:6:11: warning: this unit has no card rule")


def test_validate_lists_warnings_as_json(loose):
    (report,) = json.loads(CliRunner().invoke(main, ["validate", loose, "--json"]).stdout)
    assert report["valid"]
    assert [(each["line"], each["column"]) for each in report["warnings"]] == [(6, 11)]


def test_a_saved_game_opens_without_its_specs_warnings():
    with pytest.warns(kabale.KabaleWarning):
        game = kabale.Game(kabale.loads(LOOSE_UNIT), 1)
    with warnings.catch_warnings(action="error"):
        assert kabale.Game.loads(game.dumps()).position == game.position
