"""The command line, with the start of Python. Each command runs once, and its children count."""

import os
import subprocess
import sys
from functools import cache

from cases import DEAL
from timing import CHORE, PAUSE, scene

import kabale

SCENES = []
PLUGIN = """
from pathlib import Path
from kabale.plugins import hookimpl

@hookimpl
def kabale_rulesets():
    return [Path(__file__).parent]
"""


@scene(SCENES, cards=10, file=10)
def authoring(case, clock):
    game, run = case.ruleset, _runner(case, clock)
    run("show", PAUSE, game, "--deal", DEAL)
    run("rules", PAUSE, game)
    run("rules --lang da", PAUSE, game)
    run("new", PAUSE, f"new {case.name}.yaml", "--from", game)
    run("validate", PAUSE, game)
    run("solve --states 2000", 2 * PAUSE, game, "--deal", DEAL)
    run("export", 2 * PAUSE, game, "--to", f"{case.name}.html")
    run("check", CHORE, game)


@scene(SCENES, cards=10, moves=10)
def playing(case, clock):
    run, moves = _runner(case, clock), "\n".join(case.moves[: max(40, len(case.moves) // 25)])
    run("play", PAUSE, case.ruleset, "--deal", DEAL, typed=moves)
    run("play --save", 2 * PAUSE, f"{case.name}.json", case.ruleset, "--deal", DEAL, typed=moves)
    case.game().save(case.folder / "save.json")
    run("play --resume", PAUSE, "save.json", typed="hint")


@scene(SCENES, games=10)
def handling_many(case, clock):
    run, folder = _runner(case, clock), case.folder / f"many beside {case.name}"
    folder.mkdir()
    for number in range(10 * case.games):
        spec = f"format: 2\nname: Game {number}\nextends: klondike\n"
        (folder / f"game-{number}.yaml").write_text(spec)
    (folder / "many.py").write_text(PLUGIN)
    run("--help", PAUSE)
    run("schema", PAUSE)
    run("list", PAUSE)
    run("list --plugin", PAUSE, folder / "many.py")
    run("show --plugin", PAUSE, folder / "many.py", "klondike")
    run("survey --states 2000", CHORE, case.ruleset, "--deals", case.games, "--jobs", 1)
    run("export --to", CHORE, folder / "site", *list(kabale.rulesets())[: case.games // 2])


@scene(SCENES, games=1)
def testing_something_else(case, clock):
    (case.folder / "test_other.py").write_text("def test_other():\n    assert 1 + 1 == 2\n")
    for name, options in ("with", ()), ("without", ("-p", "no:kabale")):
        if clock.wants(call := f"pytest {name} the plugin"):
            clock.note(call, PAUSE, _seconds(case.folder, "pytest", *options))


def _runner(case, clock):
    def run(command, expected, *arguments, typed=""):
        if clock.wants(call := f"kabale {command}"):
            _warm_up(case.folder, command.startswith(("solve", "survey")))
            seconds = _seconds(case.folder, *call.split(), *arguments, typed=typed)
            clock.note(call, expected, seconds)

    return run


@cache
def _warm_up(folder, searches):
    """Write the byte code and the compiled code that an installation would have."""
    _seconds(folder, "kabale", *(("solve", "golf") if searches else ("rules", "golf")))


def _seconds(folder, *arguments, typed=""):
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command, before = [sys.executable, "-m", *map(str, arguments)], os.times()
    done = subprocess.run(
        command, input=typed, env=environment, cwd=folder, capture_output=True, encoding="utf-8"
    )
    assert done.returncode in (0, 1), done.stderr  # 1 is a check's finding
    return sum(os.times()[2:4]) - sum(before[2:4])
