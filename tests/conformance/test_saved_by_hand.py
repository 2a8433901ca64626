"""Saves, pins and traces are read as people and other programs leave them."""

import json
import re
import shutil

import pytest

import kabale
from kabale.conformance import check
from kabale.conformance.recordings.pins import read_pins
from kabale.conformance.recordings.trace_format import read_recording
from support import ROOT

FORMATS = ROOT / "tests" / "formats"
READERS = {
    "save-1.json": lambda path: kabale.Game.load(path).dumps(),
    "sample-1.pins.json": lambda path: read_pins(path).model_dump(warnings=False),
    "traces-1.json": read_recording,
}


def respelt(name, respell, folder):
    text = json.dumps(json.loads((FORMATS / name).read_text(encoding="utf-8")), indent=1)
    (folder / name).write_bytes(respell(text).encode())
    return folder / name


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize(
    "respell",
    [
        lambda text: f"\ufeff```json\r\n{text}\r\n```\r\n",
        lambda text: re.sub(r"(?m)(?<=\d)(?=,?$)", ".0", text),
    ],
    ids=["code fence", "12.0 for 12"],
)
def test_another_spelling_gives_the_same_data(name, respell, tmp_path):
    assert READERS[name](respelt(name, respell, tmp_path)) == READERS[name](FORMATS / name)


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize(
    ("respell", "message"),
    [
        (lambda text: f"```\n// mine\n{text}\n```", ":2:1: .*a comment is not allowed"),
        (lambda text: f"{text[:-2]},\n}}", "remove the comma after the last item"),
        (lambda text: text[:-2], "stops before it is complete"),
    ],
)
def test_a_slip_in_json_is_named(name, respell, message, tmp_path):
    with pytest.raises(kabale.KabaleError, match=message):
        READERS[name](respelt(name, respell, tmp_path))


def test_the_files_beside_a_spec_are_found_in_any_letter_case(tmp_path):
    for ending in ".yaml", ".scenarios.yaml", ".pins.json":
        shutil.copy(FORMATS / f"sample-1{ending}", tmp_path / f"sample-1{ending.upper()}")
    found = check(tmp_path / "sample-1.YAML", deals=1)
    assert len(found.outcomes) == len(check(FORMATS / "sample-1.yaml", deals=1).outcomes)
