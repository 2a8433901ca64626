"""Actions, sets and buried cards at the terminal."""

import pytest
from click.testing import CliRunner

import kabale
from kabale.cli import main
from kabale.cli.playing.moves import read_move
from support import ROOT, given

TABLE = {"t1": "4H", "t2": "<5S>", "t3": "AS", "r1": "2H", "r2": "3S 5H", "stock": "<2S>"}


def play(tmp_path, typed, name="moves", table=TABLE):
    rules = kabale.load(ROOT / "tests/words" / f"{name}.yaml")
    kabale.Game(rules, position=given(rules, **table)).save(tmp_path / "start.json")
    arguments = ["play", "--resume", str(tmp_path / "start.json")]
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False).output


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("4h as", "Played 4♥ A♠ to the foundation (t1+t3-f1)"),
        ("as+4h", "(t1+t3-f1)"),
        ("t3 t1 f", "(t1+t3-f1)"),
        ("t1+t3-f1", "(t1+t3-f1)"),
        ("4h 2h", "(t1+r1-r1)"),
        ("4h as 2h", "No: 4♥ A♠ 2♥ add up to 7, not 5"),
        ("3s 4h", "Played 3♠ on 4♥ (r2-t1@2)"),
        ("3s t4", "(r2-t4@2)"),
        ("r2-t1@2", "(r2-t1@2)"),
        ("turn t2", "Played Turn up t2 (turn:t2)"),
        ("turn up t2", "(turn:t2)"),
        ("turn", "(turn:t2)"),
        ("t2", "(turn:t2)"),
        ("turn 4h", "No: Turn up on column 1 is allowed only when"),
        ("flee turn:t2", "Played Flee.\nPlayed Turn up t2"),
        ("refill", "Played Refill (deal)"),
        ("d", "Played Refill (deal)"),
        ("fle", "did you mean 'flee'?"),
        ("help", "turn PILE    Turn up"),
    ],
)
def test_what_is_typed(tmp_path, typed, said):
    assert said in play(tmp_path, typed + "\n")


def test_a_loss_is_announced(tmp_path):
    assert "You lost: " in play(tmp_path, "5s f\n", "amounts", {"t1": "5S", "health": 4})


@pytest.mark.parametrize("name", ["finish", "undo", "save", "exit"])
def test_an_action_comes_before_the_command_of_its_name(tmp_path, name):
    (spec := tmp_path / "game.yaml").write_text(
        f"format: 1\nname: X\nextends: golf\nactions: {{{name}: {{then: {{shuffle: stock}}}}}}"
    )
    typed = f"{name}\n/undo\nhelp\n"
    output = CliRunner().invoke(main, ["play", str(spec)], input=typed).output
    assert f"Played {name.capitalize()}." in output
    assert f"Undone: {name}." in output
    assert (f"type /{name} for the command" in output) == (name != "exit")


@pytest.mark.parametrize(
    ("typed", "move"),
    [("5s:ice-cold 6h", "t1-t3"), ("5S:Ice t3", "t2-t3"), ("5s:ice-cold-6h", "t1-t3")],
)
def test_marks_tell_twin_cards_apart(typed, move):
    deck = "{cards: [any, 5S:ice, 5S:ice-cold], marks: {ice: {}, ice-cold: {}}}"
    rules = kabale.loads(f"format: 2\nname: Twins\nextends: klondike\ndeck: {deck}")
    game = kabale.Game(rules, position=given(rules, t1="5S:ice-cold", t2="5S:ice", t3="6H"))
    assert str(read_move(game, typed)) == move
