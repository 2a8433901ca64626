"""`kabale export`, and the exported table's backend beside the server's."""

import json
import random
import subprocess

import pytest

import kabale
from conformance_support import run
from export_support import node
from kabale.export import dumps
from kabale.solver import solve
from kabale.web.gains import gains_of
from kabale.web.look import Words
from kabale.web.requests import Action
from kabale.web.scene import scene_of
from kabale.web.sources import Source
from kabale.web.tables import Table
from small_games import OPEN, plugged_files
from support import ROOT, rules_of

WORDS = Words(kabale.Registry(), "en")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_folder_has_the_table_the_runtime_and_each_game(tmp_path, monkeypatch):
    (tmp_path / "mine.yaml").write_text(OPEN)
    engine = [node(), "site/engine.mjs", "site/games/mine.json"]
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")  # export needs no Node
        for _ in range(2):  # it writes over its own files
            assert run("export", "mine.yaml", "Golf", "golf", "--to", "site").exit_code == 0
    written = {path.as_posix() for path in tmp_path.glob("site/**/*.*")}
    for name in "index.html kabale.js kabale.d.ts games/mine.json games/golf.json".split():
        assert (tmp_path / "site" / name).as_posix() in written
    reply = subprocess.run(engine, input=b'{"op": "new"}', capture_output=True, check=True)
    assert json.loads(reply.stdout) == {"ok": True}


def test_whitehead_is_one_small_file(tmp_path):
    assert run("export", "whitehead", "--to", "game.html").exit_code == 0
    assert (tmp_path / "game.html").stat().st_size <= 450_000


def test_nothing_of_another_kind_is_written_over(tmp_path):
    (tmp_path / "index.html").write_text("<title>kabale</title>")
    for destination in ".", "index.html", "index.html/site":
        result = run("export", "golf", "--to", destination)
        assert (result.exit_code, "index.html" in result.output) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert (tmp_path / "index.html").read_text() == "<title>kabale</title>"


def test_a_game_that_cannot_go_is_refused_before_any_is_written(tmp_path):
    spec, plugin = plugged_files(tmp_path)
    (tmp_path / "Golf.yaml").write_text(OPEN)
    for games, cause in (["--plugin", plugin, spec], "early"), (["Golf.yaml"], "would both be"):
        result = run("export", "golf", *games, "--to", "site")
        assert (result.exit_code, cause in result.output) == (2, True)
    assert not (tmp_path / "site").exists()


def test_all_leaves_out_what_cannot_go(tmp_path, monkeypatch):
    spec, plugin = plugged_files(tmp_path)
    monkeypatch.setattr(kabale.Registry, "rulesets", lambda _: ["golf", "freecell", str(spec)])
    result = run("export", "golf", "--all", "--plugin", plugin, "--to", "site")
    assert (result.exit_code, "is left out" in result.output) == (0, True)
    assert {path.stem for path in tmp_path.glob("site/games/*")} == {"golf", "freecell"}


@pytest.mark.slow
def test_the_listed_deals_are_winnable(tmp_path):
    assert run("export", "golf", "--winnable", "3", "--to", "golf.json").exit_code == 0
    listed = json.loads((tmp_path / "golf.json").read_text())["winnable"]
    assert len(listed) == 3
    for each in listed:
        assert solve(rules_of("golf").deal(each["deal"])).verdict == "winnable"
        assert 0 <= each["difficulty"] < 1


def random_action(chooser, table):
    state = table.state()
    pile, onto = chooser.choices(list(state["piles"]), k=2)
    size, move = chooser.choice([1, 1, 2]), chooser.choice(state["legal"] or ["deal"])
    actions = [{"do": "play", "move": move}] * 8 + [{"do": "undo"}, {"do": "redo"}, {"do": "deal"}]
    actions += [{"do": "drop", "pile": pile, "onto": onto, "size": size}, {"do": "back", "to": 4}]
    if len(table.game.drops(pile, size)) < 2:  # each chooses the best of several in its own way
        actions += [{"do": "tap", "pile": pile, "size": size}] * 4
    return chooser.choice(actions) | {"autoplay": True}


def at_a_seat(script, given):
    """What a script prints, which has `Rules`, the backend's `Seat`, and `given`."""
    imports = f"""
        import assert from "node:assert/strict";
        import {{ readFileSync }} from "node:fs";
        import {{ Rules }} from "{(ROOT / "core/kabale/export/runtime/rules.js").as_uri()}";
        import {{ Seat }} from "{(ROOT / "core/kabale/web/offline/seat.js").as_uri()}";
        import {{ Words }} from "{(ROOT / "core/kabale/web/static/words.js").as_uri()}";
        const [messages, given] = JSON.parse(readFileSync(0, "utf8"));
        const words = new Words({{ en: {{ messages }} }}, []);
    """
    command = [node(), "--input-type=module", "--eval", imports + script]
    text = json.dumps([WORDS.messages, given])
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_backend_answers_as_the_server_does():
    script = """
        for (const [file, scene, steps] of given) {
          const seat = new Seat(new Rules(file), scene, words, "3");
          for (const [action, reply] of steps) assert.deepEqual(await seat.act(action), reply);
        }
    """
    names = "klondike", "canfield", "montana", "fifteens", "flower-clock", "klondike-nouveau"
    games = [rules_of(name) for name in names]
    cases = []
    for rules in *games, kabale.load(ROOT / "tests" / "words" / "moves.yaml"):
        table, chooser, steps = Table(Source(rules, ""), 3, [], 0, WORDS), random.Random(1), []
        for _ in range(40):
            action = random_action(chooser, table)
            steps.append([action, table.act(Action(**action))])
        cases.append([dumps(rules), scene_of(rules, kabale.Registry()), steps])
    at_a_seat(script, cases)


def test_the_backend_finds_the_gains_that_the_server_does():
    script = """
        for (const [file, moves, gains] of given)
          assert.deepEqual(await new Seat(new Rules(file), {}, words, "3").gains(moves), gains);
    """
    cases = []
    for rules in map(rules_of, ("scoundrel", "three-peaks-scored")):
        moves = [*map(str, rules.deal(3).legal_moves()), "nonsense"]
        gains = gains_of(rules.deal(3), moves)
        assert any(gains)
        cases.append([dumps(rules), moves, gains])
    at_a_seat(script, cases)
