import io
import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kabale
from kabale import solver
from kabale.adapters import jsonl
from support import ROOT, rules_of

PAGE = (ROOT / "docs" / "engine.md").read_text("utf-8")


@pytest.fixture
def engine():
    engine = jsonl.Engine(rules_of("klondike"), solver=solver)
    ask(engine, "new", position={"t1": "<2S> AS", "t2": "9H", "t3": "TC"}, partial=True)
    return engine


def ask(engine, op, **fields):
    reply = json.loads(engine.reply(json.dumps({"op": op, **fields})))
    assert reply.pop("ok"), reply
    return reply


def served(data, engine):
    replies = io.BytesIO()
    engine.serve(io.BytesIO(data), replies)
    return [json.loads(line) for line in replies.getvalue().decode("ascii").splitlines()]


def test_the_documented_conversation_with_the_real_command():
    command = [sys.executable, "-m", "kabale", "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        conversation = re.findall(r"^> (.*)\n< (.*)", PAGE, re.MULTILINE)
        for request, reply in conversation:
            process.stdin.write(request.encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline()) == json.loads(reply)
    assert (len(conversation), process.returncode) == (4, 0)


def test_hello_lists_the_ops_and_each_is_documented(engine):
    hello = ask(engine, "hello")
    assert hello["protocol"] == 1
    assert [op for op in hello["ops"] if f"`{op}`" not in PAGE] == []


def test_the_ops_of_a_front_end(engine):
    assert ask(engine, "pickups") == {"pickups": {"t1": [1], "t2": [1]}}
    assert ask(engine, "drops", pile="t2") == {"piles": ["t3"]}
    assert ask(engine, "tap", pile="t1", size=1) == {"move": "t1-f1"}
    assert ask(engine, "refusal", move="t1-t2x2") == {"reason": "a face-down card cannot move"}
    assert ask(engine, "hint")["move"] in ask(engine, "legal")["moves"]
    assert ask(engine, "rules")["cards"]["TH"]["label"] == "10♥"
    assert "freecell" in ask(engine, "list")["rulesets"]
    view = ask(engine, "view")
    assert "2S" not in json.dumps(view)
    events = ask(engine, "play", move="t1-f")
    assert ask(engine, "undo")["events"][0] == {"kind": "undone", "move": "t1-f1"}
    assert ask(engine, "status")["can_redo"]
    assert ask(engine, "redo") == events
    ask(engine, "restart")
    assert ask(engine, "view") == view


def test_a_save_moves_a_game_to_another_engine(engine):
    ask(engine, "play", move="t2-t3")
    other = jsonl.Engine()
    ask(other, "load", **ask(engine, "save"))
    assert ask(other, "position") == ask(engine, "position")
    assert ask(other, "position")["moves"] == ["t2-t3"]


@pytest.mark.parametrize(
    "rules",
    [
        {"ruleset": "FreeCell"},
        {"spec": "format: 1\nname: Mine\nextends: freecell"},
        {"spec": rules_of("freecell").to_dict(), "ruleset": "ignored"},
    ],
)
def test_ways_to_name_the_rules(rules, engine):
    ask(engine, "new", deal=617.0, position=None, **rules)
    assert ask(engine, "position")["position"] == rules_of("freecell").deal(617).to_dict()


def test_the_ops_that_search(engine, monkeypatch):
    monkeypatch.setattr(solver, "warm_up", lambda: None)
    ask(engine, "new", position={"t1": "<2S> AS"}, partial=True)
    assert ask(engine, "hint", search=True)["move"].startswith("t1-f")
    for move in ask(engine, "winnable", seconds=60)["moves"]:
        ask(engine, "play", move=move)
    assert ask(engine, "position")["won"]


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        (b"deal", "bad-line", "not JSON"),
        (b"[]", "bad-line", "one JSON object"),
        (b"\xff\xfe{\0}\0", "bad-line", "UTF-16"),
        (b'{"op": "caf\xe9"}', "bad-line", "UTF-8"),
        (b"[" * 100_000, "bad-line", "too large"),
        (b'{"op": "view", "id": NaN}', "bad-line", "number"),
        (b"{}", "bad-request", "no 'op'"),
        (b'{"op": "paly"}', "unknown-op", "did you mean 'play'"),
        (b'{"op": "play"}', "bad-request", "needs a 'move'"),
        (b'{"op": "play", "move": 7}', "bad-request", "must be text"),
        (b'{"op": "play", "move": "deal", "move": "t1-f"}', "bad-line", "given twice"),
        (b'{"op": "play", "move": "\\ud800"}', "illegal-move", "not a move"),
        (b'{"op": "new", "dael": 1}', "bad-request", "did you mean 'deal'"),
        (b'{"op": "new", "deal": true}', "bad-request", "whole number"),
        (b'{"op": "new", "ruleset": "golf", "deal": -1}', "bad-request", "deal number"),
        (b'{"op": "new", "position": {"t1": "AS"}}', "bad-position", "missing"),
        (b'{"op": "new", "ruleset": "klondyke"}', "bad-rules", "klondike"),
        (b'{"op": "new", "spec": {"extends": "./a.yaml"}}', "bad-rules", "is a path"),
        (b'{"op": "load", "save": "{}"}', "bad-save", "not a saved game"),
        (b'{"op": "winnable", "seconds": 0}', "bad-request", "above 0"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_bad_line_gets_an_error_and_the_game_goes_on(line, code, cause, engine):
    before, refused, after = served(b'{"op":"save"}\n' + line + b'\n{"op":"save"}', engine)
    assert (refused["ok"], refused["error"]["code"], after) == (False, code, before)
    assert cause in refused["error"]["message"]


def test_a_line_past_the_limit_gets_one_error(engine, monkeypatch):
    monkeypatch.setattr(jsonl, "MAX_LINE", 50)
    for length in range(48, 160):
        replies = served(b"x" * length + b'\n{"op": "legal"}\n', engine)
        assert [reply["ok"] for reply in replies] == [False, True]


def test_a_bom_crlf_and_blank_lines_are_accepted():
    replies = served(b'\xef\xbb\xbf{"op": "view", "id": "a"}\r\n\r\n', jsonl.Engine())
    assert [(reply["id"], reply["error"]["code"]) for reply in replies] == [("a", "no-game")]


@given(
    st.sampled_from(["new", "play", "drops", "tap", "refusal", "load", "hint"]),
    st.dictionaries(
        st.sampled_from(["spec", "deal", "position", "move", "pile", "size", "save", "id"]),
        st.integers() | st.sampled_from(["t1", "", "deal", None, [], {"t1": [{}]}, 1.5]),
        max_size=2,
    ),
)
def test_any_request_gets_a_reply(op, fields):
    engine = jsonl.Engine(rules_of("klondike"))
    ask(engine, "new", deal=1)
    reply = json.loads(engine.reply(json.dumps({"op": op, **fields})))
    assert reply["ok"] or reply["error"]["message"]


def test_what_a_plugin_prints_stays_out_of_the_replies(tmp_path):
    (tmp_path / "noisy.py").write_text(
        "from kabale.plugins import hookimpl\n"
        "@hookimpl\n"
        "def kabale_words():\n"
        "    print('hello from a plugin')\n"
        "    return []\n"
    )
    command = [sys.executable, "-m", "kabale", "engine", "--plugin", tmp_path / "noisy.py"]
    done = subprocess.run(command, input=b'{"op": "hello"}', capture_output=True)
    assert json.loads(done.stdout)["engine"] == f"kabale {kabale.__version__}"


def test_a_request_names_a_file_only_if_the_host_allows_it(tmp_path):
    (tmp_path / "secret.yaml").write_text("password: swordfish")
    (tmp_path / "mine.yaml").write_text("{format: 1, name: Mine, extends: golf}")

    def reply(engine, op, name):
        return json.loads(engine.reply(json.dumps({"op": op, "ruleset": str(tmp_path / name)})))

    engine = jsonl.Engine()
    engine.reply('{"op": "new", "ruleset": "golf"}')
    names = "secret.yaml", "mine.yaml", "missing"
    errors = [reply(engine, op, name)["error"] for op in ("new", "edit") for name in names]
    assert errors == [errors[0]] * 6
    assert "reads no file" in errors[0]["message"]
    assert reply(jsonl.Engine(paths=True), "new", "mine.yaml") == {"ok": True}


def test_a_named_game_is_loaded_once_for_many_deals_but_a_file_each_time(tmp_path, monkeypatch):
    loaded, load, engine = [], kabale.load, jsonl.Engine(paths=True)
    monkeypatch.setattr(kabale, "load", lambda name, **more: loaded.append(name) or load(name))
    file = tmp_path / "mine.yaml"
    file.write_text("{format: 2, name: Mine, extends: golf}")
    for name in "golf", "golf", "yukon", str(file), str(file):
        ask(engine, "new", ruleset=name)
    assert loaded == ["golf", "yukon", str(file), str(file)]
    assert ask(engine, "rules")["name"] == "Mine"


@pytest.mark.parametrize(("deal", "text"), [(2**53 - 1, None), (2**53 + 1, "9007199254740993")])
def test_a_deal_number_that_a_double_would_round_also_comes_as_text(engine, deal, text):
    ask(engine, "new", deal=deal)
    reply = ask(engine, "position")
    assert (reply["deal"], reply.get("deal_text")) == (deal, text)


def test_each_new_game_is_played_by_the_spec_that_it_came_with(engine):
    for name in "One", "Two", "Two", "One":
        ask(engine, "new", spec={"format": 2, "name": name, "extends": "golf"}, deal=1)
        assert ask(engine, "view")["view"]["name"] == name
