"""The checked mode finds accesses out of bounds, and the engine and the search make none."""

import os
import subprocess
import sys

import pytest

import kabale
from kabale.native.bounds import FAULT_STATUS
from support import ROOT

pytestmark = pytest.mark.slow

DEALT = """
import kabale
from kabale.native.boards import Boards
from kabale.native.memory import Heap, Ints
boards, heap = Boards(kabale.load("klondike"), 1), Heap()
boards.deal([1])
print("dealt", flush=True)
"""


def checked(*arguments):
    command, environment = [sys.executable, *arguments], os.environ | {"KABALE_CHECKED": "1"}
    return subprocess.run(command, capture_output=True, text=True, env=environment, cwd=ROOT)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("boards.batch.moves = heap.new(Ints, 0)", "out of bounds: the allocation has 0"),
        ("boards.batch.scores += -1", "8 bytes at offset -8 are out of bounds"),
        ("boards.batch.scores = Heap().new(Ints)", "memory that was freed"),
        ("boards.batch.board.game.most_moves = 0", "legal_moves: an expectation failed"),
    ],
)
def test_a_bad_access_ends_the_process_with_its_place_and_cause(damage, complaint):
    run = checked("-c", f"{DEALT}\n{damage}\nboards.deal([2])")
    assert (run.returncode, run.stdout) == (FAULT_STATUS, "dealt\n"), run.stderr
    assert complaint in run.stderr


def test_pythons_own_accesses_are_checked_too():
    assert "IndexError" in checked("-c", f"{DEALT}\nheap.ints([1, 2])[2]").stderr


def test_the_engine_and_the_search_keep_within_bounds():
    files = ["tests/native/test_engine.py", "tests/solver/test_shortcuts.py"]
    files += ["tests/native/test_wide_words.py", "tests/solver/test_drawn_words.py"]
    run = checked("-m", "pytest", "-qsx", "-p", "no:cacheprovider", *files)
    assert run.returncode == 0, run.stdout + run.stderr


def test_every_game_keeps_within_bounds():
    run = checked("tests/benchmarks/engine.py", "sweep")
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_players_keep_within_bounds():
    games = kabale.rulesets()[::12]
    games += ["klondike", "spider", "scoundrel", "fifteens", "grand-duchess", "la-belle-lucie"]
    run = checked("tests/benchmarks/players.py", "sweep", *games)
    assert run.returncode == 0, run.stdout + run.stderr
