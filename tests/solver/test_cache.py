"""The compiled search's cache on disk, and Numba's own switches."""

import os
import subprocess
import sys
from pathlib import Path

import numba
import pytest

from kabale.native.cache import CheckedFiles
from kabale.solver.search.compiled import entry

BLOCK = 4096


def zeroed(content, at):
    return content[:at] + bytes(len(content[at : at + BLOCK])) + content[at + BLOCK :]


def solve_golf(**environment):
    command = [sys.executable, "-m", "kabale", "solve", "golf", "--deal", "1", "--states", "2000"]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_no_zeroed_block_of_the_cache_is_loaded(tmp_path):
    cache = entry.load()._cache
    key = cache._index_key((numba.int64,) * 3, entry.load().targetctx.codegen())
    files = CheckedFiles(tmp_path / "run", "source")
    files.save(key, cache._cache_file.load(key))
    (file,) = tmp_path.iterdir()
    whole = file.read_bytes()
    assert len(whole) > 10 * BLOCK
    assert files.load(key) is not None
    for at in range(0, len(whole), BLOCK):
        file.write_bytes(damaged := zeroed(whole, at))
        assert damaged == whole or files.load(key) is None


def test_code_from_other_source_is_not_loaded_and_is_replaced(tmp_path):
    files, key = CheckedFiles(tmp_path / "run", "source"), ("signature", "processor", "old")
    files.save(key, "code")
    assert files.load(key) == "code"
    assert CheckedFiles(tmp_path / "run", "edited").load(key) is None
    assert files.load(("signature", "processor", "new")) is None
    files.save(("signature", "processor", "new"), "code")
    assert len(list(tmp_path.iterdir())) == 1
    files.flush()
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_damaged_cache_is_compiled_again_and_mended(tmp_path):
    first = solve_golf(NUMBA_CACHE_DIR=str(tmp_path))
    for file in Path(tmp_path).rglob("*.nbc"):
        file.write_bytes(zeroed(file.read_bytes(), 2 * BLOCK))
    second, third = (solve_golf(NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2))
    assert [run.returncode for run in (first, second, third)] == [0, 0, 0]
    assert ["Compiling" in run.stderr for run in (first, second, third)] == [True, True, False]


def test_with_numba_switched_off_the_slow_search_answers():
    run = solve_golf(NUMBA_DISABLE_JIT="1")
    assert run.returncode == 0
    assert "NUMBA_DISABLE_JIT" in run.stdout + run.stderr
