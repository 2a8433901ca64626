import json
import shutil
from pathlib import Path

import pytest

import kabale
from conformance_support import failures, run, variation, write
from kabale.conformance import checks, perft, write_pins
from support import ROOT, given, rules_of


def test_perft_counts_sequences_of_moves():
    # The ace goes to one of 4 foundations, and from there nowhere; the king to one of 6 spaces.
    position = given("klondike", waste="AS")
    assert [perft(position, depth) for depth in (0, 1)] == [1, 5]
    assert [perft(given("klondike", t1="KS"), depth) for depth in (1, 2, 3)] == [6, 36, 216]


def test_one_command_writes_pins_that_check_verifies():
    variation("klondike")
    assert run("check", "game.yaml", "--pin").stdout == "wrote game.pins.json\n"
    pins = json.loads(Path("game.pins.json").read_text("utf-8"))
    assert pins["perft"]["counts"][0] == len(rules_of("klondike").deal(1).legal_moves())
    assert "ok    pins" in run("check", "game.yaml", "--deals", 1).stdout


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("piles: {tableau: {build: {order: down}}}", "the perft of deal 1"),
        ("score: {win: 1, start: 1}", "play 1, from deal 1, no longer"),
        ("win: {total: foundations, size: 51}", "from an arranged position"),
    ],
)
def test_pins_notice_a_change(keys, cause):
    write_pins(variation("klondike"))
    (text,) = failures(variation("klondike", keys), "pins").values()
    assert cause in text


def test_pins_let_a_spec_be_reworded():
    write_pins(variation("klondike"))
    assert failures(variation("klondike", "piles: {tableau: {empty: king}}"), "pins") == {}


def test_pins_of_format_1_still_hold():
    for name in "sample-1.yaml", "sample-1.pins.json":
        shutil.copy(ROOT / "tests" / "formats" / name, ".")
    assert failures("sample-1.yaml", "pins") == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1,\n "perft": ', r"game.pins.json:2:11: this is not valid JSON"),
        ("[" * 100_000, "too deep"),
        ("[]", "expected a mapping"),
        ('{"format": 2}', "newer than this kabale"),
        ('{"format": 1, "perft": {"deal": 1, "counts": []}, "plays": []}', "at least 1"),
    ],
    ids=range(5),
)
def test_damaged_pins_are_bad_input(text, cause):
    write("game.pins.json", text)
    with pytest.raises(kabale.SpecError, match=cause):
        checks(variation("klondike"))


def test_perft_refuses_a_depth_below_zero():
    with pytest.raises(kabale.KabaleError, match="from 0 up, not '-1'"):
        perft(kabale.load("golf").deal(1), -1)
