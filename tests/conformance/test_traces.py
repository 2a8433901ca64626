import gzip
import json
from pathlib import Path

import pytest

import kabale
from conformance_support import failures, run, variation, write
from kabale.conformance import checks, record_traces
from support import ROOT, rules_of

FORMATS = ROOT / "tests" / "formats"


def recorded(name, deals=1):
    record_traces(name, "traces.json", deals=deals)
    return json.loads(Path("traces.json").read_text("utf-8"))


@pytest.mark.parametrize("name", ["freecell", "montana", "pyramid", "canfield"])
def test_recorded_games_replay(name):
    assert run("check", name, "--record", "games.json.gz", "--deals", 2).exit_code == 0
    assert json.loads(gzip.decompress(Path("games.json.gz").read_bytes()))["game"] == name
    assert failures(name, "trace", replay="games.json.gz") == {}


def test_a_trace_writes_moves_and_cards_as_other_programs_do():
    (trace,) = recorded("freecell")["traces"]
    assert trace["deck"].startswith("JD 2D 9H JC 5D 7H 7C 5H")
    assert trace["start"] == {"stock": ""} | rules_of("freecell").deal(1).to_dict()
    listed = {move for step in trace["steps"] for move in step["legal"]}
    assert {move.partition("-")[2] for move in listed if "-f" in move} <= {"f"}
    assert all(step["legal"] == sorted(step["legal"]) for step in trace["steps"])
    assert all(len(step["after"]) == 2 for step in trace["steps"])


def test_a_shuffle_is_marked_and_its_seed_left_out():
    traces = recorded("montana", deals=2)["traces"]
    assert {step["play"] for t in traces for step in t["steps"] if step.get("shuffled")} == {"deal"}
    assert "seed" not in json.dumps(traces)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("piles: {tableau: {build: {order: down}}}", "is legal, but not in the recording"),
        ("piles: {tableau: {build: none}}", "is recorded as legal, but is refused"),
        ("piles: {stock: {draw: 2}}", "(deal): stock is "),
        ("piles: {tableau: {face: up}}", "every trace starts with 1 down 1 up in t2"),
        ("piles: {tableau: {deal: [1, 2, 3]}}", "no pile or counter 't4'"),
        ("win: {filled: t7}", "the game is won, but is recorded as not won"),
    ],
)
def test_replay_finds_a_changed_rule(keys, cause):
    recorded("klondike")
    failed = failures(variation("klondike", keys), "trace", replay=["traces.json"])
    assert cause in "".join(failed.values())


def test_traces_of_format_1_still_replay():
    assert failures(FORMATS / "sample-1.yaml", "trace", replay=FORMATS / "traces-1.json") == {}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not valid JSON"),
        (b"[]", "not a file of traces"),
        (b'{"traces": []}', "at least 1 item"),
        (b'{"format": 2, "traces": []}', "newer than this kabale"),
        (b'{"traces": [{"deal": 1, "start": {}, "steps": [{}]}]}', r"traces\[0\].steps\[0\].legal"),
        (gzip.compress(b"{}" * 99)[:-12], "gzip data is damaged"),
        (gzip.compress(b" " * 2**20) * 33, "more than the limit of 32 MB"),
    ],
    ids=range(7),
)
def test_a_damaged_file_is_bad_input(data, cause):
    Path("bad.json").write_bytes(data)
    with pytest.raises(kabale.KabaleError, match=cause):
        checks("golf", replay="bad.json")


def test_a_file_that_cannot_be_written_is_bad_input():
    write("file", "")
    result = run("check", "golf", "--record", "file/traces.json", "--deals", 1)
    assert (result.exit_code, "cannot write the file" in result.stderr) == (2, True)


def test_cards_and_piles_may_be_spelt_as_in_any_position():
    record_traces("klondike", "games.json", deals=1)
    text = Path("games.json").read_text("utf-8")
    write("games.json", text.replace("TH", "10h").replace('"t1":', '"T1":'))
    assert failures("klondike", "trace", replay="games.json") == {}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("counters: {n: 5}", "n is 5, but is recorded as 0"), ("", "n is not in this game, but")],
)
def test_a_counter_that_differs_is_named_with_its_value(keys, cause):
    record_traces(variation("golf", "counters: {n: 0}"), "games.json", deals=1)
    game = variation("golf", keys and f"{keys}\nafter_move: {{set: {{n: 5}}}}")
    assert cause in failures(game, "trace", replay="games.json")["deal 1 replays"]
