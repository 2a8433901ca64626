"""An error is marked on the line that is wrong, and says what would mend it."""

import pytest

import kabale
from kabale.conformance import check
from support import ROOT, faults

GAME = """\
format: 1
name: Steps
piles:
  tableau:
    deal: [1, 2, 3, 4]
    face: top
    build: {order: down, colour: same}  # not by suit
    empty: K

  foundations:
    take_back: true
  stock: {draw: 1}
after_deal:
- turn: up
  in: t4
"""


def shifts(text):
    lines = text.split("\n")
    for at, line in enumerate(lines):
        own = len(line) - len(line.lstrip())
        for depth in (own - 2, own - 1, own + 1, own + 2):
            if line.strip() and depth >= 0:
                shifted = " " * depth + line.lstrip()
                yield at + 1, "\n".join([*lines[:at], shifted, *lines[at + 1 :]])


@pytest.mark.filterwarnings("ignore::kabale.KabaleWarning")
@pytest.mark.parametrize(
    "name",
    [
        "whitehead",
        *(
            pytest.param(name, marks=pytest.mark.slow)
            for name in ("freecell", "klondike", "spider", "montana")
        ),
    ],
)
def test_a_shifted_line_is_the_only_one_marked(name):
    (path,) = [*ROOT.glob(f"rulesets/*/{name}.yaml"), *ROOT.glob(f"variants/*/*/{name}.yaml")]
    marks = []
    for number, text in shifts(path.read_text(encoding="utf-8")):
        try:
            kabale.loads(text)
        except kabale.SpecError as error:
            marks.append((number, {problem.line for problem in error.problems}))
    assert len(marks) > 25
    assert [(number, lines) for number, lines in marks if lines != {number}] == []


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            "  tableau:",
            "   tableau:",
            "4:4: wrong indentation: 'tableau' belongs under 'piles', with 2 spaces before it, "
            "not 3",
        ),
        ("    deal", "   deal", "5:4: wrong indentation: 'deal' belongs under 'tableau', with 4"),
        ("format", " format", "1:2: wrong indentation: 'format' belongs at the top level"),
        ("  stock", "stock", "12:1: wrong indentation: 'stock' belongs under 'piles'"),
        ("  in", "   in", "15:4: wrong indentation: 'in' belongs to the entry that starts on"),
        ("face: top", "face:top", "6:9: put a space after the colon of 'face'"),
        ("face: top", "face top", "6:9: put a colon after 'face'"),
        ("take_back: true", "take_back = true", "11:14: put a colon after 'take_back'"),
        ("same}", "same", "7:38: a closing '}' is missing"),
        ("3, 4]", "3, 4", "5:22: a closing ']' is missing"),
        ("same}", "same}}", "7:39: this '}' closes nothing"),
        ("{order", "order", "7:12: an opening '{' is missing"),
        ("down, colour", "down colour", "7:24: put a comma before 'colour'"),
        ("Steps", '"Steps', "2:7: this quotation mark is never closed"),
        ("same}", "'same}", "7:34: this quotation mark is never closed"),
        ("- turn", "-turn", "14:1: put a space after the dash"),
    ],
)
def test_a_slip_is_one_fault_on_its_own_line(old, new, fault, ending):
    (line,) = faults(GAME.replace(old, new).replace("\n", ending))
    assert line.startswith(f"<spec>:{fault}")


def test_a_slip_is_found_beside_another_fault():
    (line,) = faults(GAME.replace("  tableau:", "   tableau:").replace("draw", "darw"))
    assert line.startswith("<spec>:4:4: wrong indentation")


def test_a_faulty_line_is_not_hidden_in_the_text_above_it():
    text = GAME.replace("piles:", "description: >\n  Four columns.\nzzz: 1\npiles:")
    assert faults(text) == ["<spec>:5:1: unknown key 'zzz'"]


def test_a_slip_is_found_in_a_parent_and_in_a_scenario_file(tmp_path):
    (tmp_path / "parent.yaml").write_text(GAME.replace("  tableau:", "   tableau:"))
    with pytest.raises(kabale.SpecError, match=r"parent\.yaml:4:4: wrong indentation"):
        kabale.loads("format: 1\nname: Child\nextends: ./parent.yaml", base=tmp_path)
    file = tmp_path / "golf.scenarios.yaml"
    file.write_text(
        "format: 1\nruleset: golf\nscenarios:\n  - name: a\n     deal: 1\n    won: false\n"
    )
    with pytest.raises(kabale.SpecError, match=r"yaml:5:6: wrong indentation: 'deal'"):
        check(file)


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("piles:", "cells:\n  count: 2\npiles:", "unknown key 'cells'; it belongs under 'piles'"),
        ("piles:", "packs: 2\npiles:", "it belongs under 'deck'"),
        ("piles:", "passes: 2\npiles:", "it belongs in the stock, under 'piles'"),
        ("piles:", "refill: waste\npiles:", "it belongs in a group, under 'piles'"),
        ("face: top", "limit: supermove", "it belongs under 'unit'"),
        ("face: top", "wrap: true", "it belongs under a key such as 'build'"),
        ("face: top", "suit: same", ", or did you mean 'suits'?"),
        ("face: top", "win: {empty: stock}", "it belongs at the top level"),
        ("same}", "same, capacity: 5}", "it belongs directly under 'tableau'"),
        ("  stock", "  deck: {packs: 2}\n  stock", "'deck' belongs at the top level, not under"),
        ("  stock", "  win: {empty: t1}\n  stock", "'win' belongs at the top level, not under"),
        ("  tableau:", "  fan: down\n  tableau:", "the key 'fan' belongs in a group"),
    ],
)
def test_a_key_in_the_wrong_place_is_told_where_it_belongs(old, new, advice):
    (line,) = faults(GAME.replace(old, new))
    assert advice in line
