"""`--notation`, with the standard notation of FreeCell."""

import json

import pytest
from click.testing import CliRunner

import kabale
from kabale.cli import main
from kabale.cli.playing.notation import Spelling, spell
from kabale.plugins.internal import find_notation
from kabale.solver import solve
from support import given, playout, rules_of

STANDARD = Spelling(*find_notation(kabale.Registry(), "standard"))
FREECELL = rules_of("freecell")
# Once the king of spades is out of the way, every card goes home by itself.
ENDGAME = "Foundations: C-T D-T H-T S-9\nTS KS\nKC QC JC\nKD QD JD\nKH QH JH\nQS JS\n:\n:\n:\n"


def run(*arguments, typed=""):
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)


@pytest.fixture
def play(tmp_path):
    (board := tmp_path / "board").write_text(ENDGAME)
    return lambda typed, *flags: run(
        "play", "freecell", "--board", board, "--notation", "standard", *flags, typed=typed
    )


@pytest.mark.parametrize(
    ("word", "move"),
    [
        ("12", "t1-t2x3"),
        ("13", "t1-t3x3"),
        ("13v2", "t1-t3x2"),
        ("13V1", "t1-t3"),
        ("1c", "t1-r3"),
        ("ah", "r1-f2"),
        ("h4/2H", "f1-t4"),
    ],
)
def test_what_a_word_means(word, move):
    position = given(FREECELL, t1="KS 9S 8H 7S", t2="TD", t4="3C", r1="AC", f1="AH 2H")
    assert str(STANDARD.read(position, word)) == move


@pytest.mark.parametrize("game", ["freecell", "eight-off", "seahaven-towers", "simple-simon"])
def test_every_legal_move_reads_back(game):
    positions = list(playout(rules_of(game).deal(3), 30))
    assert len(positions) > 3
    for position in positions:
        for move in position.legal_moves():
            word = STANDARD.write(position, move)
            again = STANDARD.read(position, word)
            assert again == move or (word[1] == "h" and again[::2] == move[::2])


def test_moves_that_are_all_written_out(play):
    result = play("1a 1h 2h 3h\n4h 5h 2h 3h 4h 5h\n2h 3h 4h ah\n")
    assert ("You won in 14 moves!" in result.stdout, result.stderr) == (True, "")


def test_automatic_moves_that_are_left_out(play):
    result = play("1a\n")
    assert "You won in 14 moves!" in result.stdout
    assert (
        result.stderr
        == "<stdin>:1:1: warning: the moves are taken to leave the automatic moves out\n"
    )


@pytest.mark.parametrize("flags", [(), ("--autoplay",)])
@pytest.mark.parametrize("is_automatic", [False, True])
@pytest.mark.slow
def test_a_whole_solution_replays_a_move_to_a_line(is_automatic, flags):
    position, words = FREECELL.deal(5), []
    while not position.is_won():
        moves = list(solve(position, compiled=False, states=20_000).moves)
        assert moves
        for move in moves:
            words.append(STANDARD.write(position, move))
            position = position.apply(move)
            if is_automatic and (automatic := STANDARD.automatic_moves(position)):
                for each in automatic:
                    position = position.apply(each)
                break
    result = run(
        "play", "freecell", "--deal", 5, "--notation", "standard", *flags, typed="\n".join(words)
    )
    assert "You won" in result.stdout.splitlines()[-1]
    assert "No:" not in result.stdout


def test_a_refusal_names_the_move_and_keeps_those_before():
    typed = "1a 2a 3b\n9a\nt3-r2\nundo\n4c\nhistory"
    output = run("play", "freecell", "--deal", 1, "--notation", "standard", typed=typed).stdout
    assert "No: move 2, '2a': " in output
    assert "this game has no column 9" in output
    assert output.splitlines()[-1] == "1a 4c"


def test_solve_prints_what_play_replays(tmp_path):
    (board := tmp_path / "board").write_text(ENDGAME)
    own, spelt = (
        json.loads(run("solve", "freecell", "--board", board, "--json", *flags).stdout)["moves"]
        for flags in (["--jobs=1"], ["--jobs=1", "--notation", "standard"])
    )
    start = FREECELL.read_board(ENDGAME)
    game = kabale.Game(FREECELL, position=start)
    for move in own:
        game.play(move)
    assert spelt == spell(STANDARD, start, game.moves) != own
    typed = " ".join(spelt)
    assert (
        "You won"
        in run("play", "freecell", "--board", board, "--notation", "standard", typed=typed).stdout
    )


@pytest.mark.parametrize(
    ("game", "name", "cause"),
    [("klondike", "standard", "does not fit 'Klondike'"), ("freecell", "standart", "'standard'?")],
)
def test_a_notation_that_cannot_be_used(game, name, cause):
    result = run("solve", game, "--notation", name)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_moves_may_be_numbered():
    typed = "1. 2h 2) 54\n3. 47\nhistory\n"
    output = run("play", "freecell", "--deal", 7, "--notation", "standard", typed=typed).output
    assert output.endswith("\n2h 54 47\n")
