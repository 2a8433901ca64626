import json
import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

import kabale
from game_support import game_at
from kabale.cli import main
from kabale.cli.playing.moves import read_move
from support import rules_of


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(typed, *arguments, status=0):
    result = CliRunner().invoke(
        main, ["play", *map(str, arguments)], input=typed, catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result.output


def play_at(typed, name, **piles):
    game_at(name, **piles).save("start.json")
    return play(typed, "--resume", "start.json")


TABLE = {"t1": "<2C> 7D 6S", "t2": "8C", "t3": "8S", "t4": "AH", "t5": "TD", "t6": "JC"}


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *((text, "t1-t3x2") for text in ("7d 8s", "7♦ on 8♠", "7D-8S", "7d t3", "t1 t3", "t1 8s")),
        *((text, "t1-t3x2") for text in ("T1-T3x2", "t1 - t3 x2", "move 7d to 8s", "7d -> 8s")),
        *((text, "t4-f1") for text in ("ah", "t4", "ah f", "t4-f", "t4 f")),
        ("7d", "t1-t2x2"),
        ("10d jc", "t5-t6"),
    ],
)
def test_ways_to_write_a_move(typed, move):
    assert str(read_move(game_at("klondike", **TABLE), typed)) == move


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2c", "2♣ is not face up on the table"),
        ("3c", "3♣ is not face up on the table"),
        ("8c", "8♣ has nowhere to go"),
        ("6s 8c", "6♠ cannot go on 8♣"),
        ("ah 7d", "7♦ is not on top of its pile"),
        ("t1-t2", "did you mean t1-t2x2"),
        ("t7", "column 7 is empty"),
        ("7d zz", "neither a card nor a pile"),
        ("7d 8s 8c", "not a move"),
    ],
)
def test_a_refusal_says_why(typed, cause):
    with pytest.raises(kabale.IllegalMove, match=cause):
        read_move(game_at("klondike", **TABLE), typed)


def test_twin_cards_need_a_choice_only_when_both_can_move():
    with pytest.raises(kabale.IllegalMove, match="t1-t3 or t2-t3"):
        read_move(game_at("spider", t1="7S", t2="7S", t3="8S"), "7s 8s")
    assert str(read_move(game_at("spider", t1="7S KS", t2="7S", t3="8S"), "7s 8s")) == "t2-t3"


@pytest.mark.parametrize("typed", ["6h 7d", "7d 6h"])
def test_either_card_of_a_pair_may_come_first(typed):
    game = game_at("pyramid", t22="6H", stock="7D")
    game.play(read_move(game, typed))
    assert game.status() == "won"


def test_a_game_from_a_pipe_with_every_command():
    typed = (
        "moves\nhint\nnonsense\nt1-t1\n2s\nundo\nredo\nhistory\nrestart\nt1-r t1-f # two\nfinish"
    )
    output = play_at(typed, "freecell", t1="3S AS 2S")
    expected = (
        "2♠ to free cell 1 (t1-r1)|Hint: 2♠|'nonsense' is not a command"
        "|No: a move from column 1|Played 2♠ to column 2"
        "|Undone: t1-t2|Redone: t1-t2|\nt1-t2\n|Back at the start|type finish|You won in 4 moves!"
    )
    assert re.search(".*".join(map(re.escape, expected.split("|"))), output, re.DOTALL), output
    assert "\x1b" not in output


def test_a_random_deal_shows_its_number():
    number = re.search(r"Klondike, deal (\d+)", output := play("", "klondike"))[1]
    assert play("", "klondike", "--deal", number) == output


def test_endings_are_announced_when_they_are_certain():
    assert "stuck" in play_at("", "klondike", t1="<AS> 9S")
    first, second = play_at("deal\nhint", "klondike", t1="<AS> 9S", stock="<5H>").split("> deal")
    assert "dead end" not in first
    assert re.search("dead end.*No hint", second, re.DOTALL)


def test_deal_in_freecell_is_an_ordinary_refusal():
    assert "No: this game has no stock" in play("deal", "freecell", "--deal", 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_moves_as_windows_saves_it(encoding):
    typed = "# café\r\nt1-r\r\n\r\nt2-r, t3-r\r\n".encode(encoding)
    assert "deal 1, 3 moves" in play(typed, "freecell", "--deal", 1)


def test_a_hosts_edit_is_named_when_it_is_undone():
    game = kabale.Game(rules_of("golf"), 1)
    with game.edit() as table:
        table.move("t1", "t2")
    game.save("edited.json")
    output = play("undo\nredo", "--resume", "edited.json")
    assert "Undone: (an edit)." in output
    assert "Redone: (an edit)." in output


def test_save_and_resume():
    play("d\nd\nundo\nsave my game.json", "klondike", "--deal", 1)
    output = play("redo\nsave", "klondike", "--resume", "my game.json")
    assert "Klondike, deal 1, 2 moves" in output
    assert "deal 1, 2 moves" in play('load "my game.json"', "golf")


def test_the_save_option_keeps_every_move_of_its_own_game_alone():
    play("d\nd\nnew 2\nd", "klondike", "--deal", 1, "--save", "game.json")
    play("d", "--resume", "game.json", "--save", "game.json")
    game = kabale.Game.load("game.json")
    assert (game.deal, len(game.moves)) == (1, 3)
    assert "add --resume" in play("", "klondike", "--save", "game.json", status=2)
    assert kabale.Game.load("game.json") == game


def test_saving_never_replaces_a_file_of_another_kind(tmp_path):
    (tmp_path / "mine.yaml").write_text("name: Mine")
    output = play("save mine.yaml\nsave no/such/folder.json\nd", "klondike", "--deal", 1)
    assert re.search("left alone.*cannot write.*1 move", output, re.DOTALL)
    assert (tmp_path / "mine.yaml").read_text() == "name: Mine"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "name a RULESET"),
        ("--resume none.json", "cannot read"),
        ("--resume game.json --deal 2", "its own deal"),
        ("golf --resume game.json", "not 'Golf'"),
        ("game.json", "--resume"),
    ],
)
def test_bad_arguments(arguments, cause):
    game_at("freecell", t1="AS").save("game.json")
    assert cause in play("", *arguments.split(), status=2)


def test_a_board_is_played_with_autoplay(tmp_path):
    (tmp_path / "board.json").write_text(json.dumps(rules_of("klondike").deal(1).to_dict()))
    assert "and then t4-f1" in play("4h", "klondike", "--board", "board.json", "--autoplay")


def test_the_solver_names_the_move_that_lost_the_game():
    piles = {"waste": "8S", "t1": "8D 9H", "t2": "7C"}
    output = play_at("think\nwinnable\nsolution\n7c\nwinnable", "golf", **piles)
    expected = r"Hint: 9♥.*Yes:.*t1-waste t1-waste t2-waste.*"
    expected += r"Move 1, 7♣ on 8♠ \(t2-waste\), lost it: undo 1"
    assert re.search(expected, output, re.DOTALL), output


def test_an_ascii_terminal_gets_letters():
    done = subprocess.run(
        [sys.executable, "-m", "kabale", "play", "klondike", "--deal", "1"],
        input="hint\n4♥\n\x1b[2J é\nrules\nhelp".encode(),
        env=os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Played 4H on 5S" in done.stdout.decode("ascii")
    assert b"\x1b" not in done.stdout


def test_the_command_for_going_on_repeats_the_plugins(tmp_path):
    plugin = "from kabale.plugins import hookimpl\n@hookimpl\ndef kabale_words(): return []"
    for name in "one.py", "my words.py":
        (tmp_path / name).write_text(plugin, encoding="utf-8")
    output = play("d\nsave g.json", "golf", "--plugin", "one.py", "--plugin", "my words.py")
    words = re.search("To go on later: kabale play (.*)", output)[1]
    arguments = [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', words)]
    one, other = (os.path.abspath(name) for name in ("one.py", "my words.py"))
    assert arguments == ["--plugin", one, "--plugin", other, "--resume", "g.json"]
    assert "1 move" in play("", *arguments)


@pytest.mark.parametrize(("answer", "kept"), [("", "Klondike"), ("n", "Klondike"), ("y", "Golf")])
def test_a_person_is_asked_before_another_save_is_replaced(answer, kept, monkeypatch):
    play("save game.json", "klondike", "--deal", 1)
    monkeypatch.setattr("kabale.cli.playing.files.is_interactive", lambda: True)
    monkeypatch.setattr("kabale.cli.playing.session.input_lines", lambda: ["save game.json"])
    assert "holds another saved game" in play(answer + "\n", "golf", "--deal", 1)
    assert kabale.Game.load("game.json").rules.name == kept


def test_a_pipe_is_told_once_that_it_replaces_another_save():
    play("save game.json", "klondike", "--deal", 1)
    output = play("save game.json\nd\nsave ./game.json", "golf", "--deal", 1)
    assert output.count("This replaces the game") == 1
