"""The compiled format is kept for good, and has a place for all that the tables can hold."""

import json
import re
import runpy
from dataclasses import fields, is_dataclass, replace

import jsonschema
import pytest

import kabale
from export_support import install, run_script
from kabale.export import ExportError, dumps, json_schema
from kabale.export.format import FAMILIES, RECORDS
from kabale.export.library import runtime
from kabale.export.lowering import LOWERED
from kabale.export.modules import without_comments
from kabale.kernel.internal import tables_of, voice_of
from kabale.kernel.ir import amounts, conditions, steps, tables
from small_games import OPEN, PLUGGED, plugged_files
from support import ROOT, rules_of

HOW = (
    "give it a place in core/kabale/export/format.py, run tools/write_format.py, carry it out in "
    "export/runtime/, and describe it in docs/format.md"
)
PAGE = (ROOT / "docs" / "format.md").read_text(encoding="utf-8")
SAMPLE = ROOT / "tests" / "formats" / "compiled-1.json"
INSTRUCTIONS = {(family, op): r for family, ops in FAMILIES.items() for op, r in ops.items()}
EVERY_RECORD = [*RECORDS.values(), *INSTRUCTIONS.values()]
ABSTRACT_OR_PYTHON = {conditions.Ranged, conditions.PluginTest, steps.PluginStep}


def subclasses(kind):
    for each in kind.__subclasses__():
        if each.__module__.startswith("kabale."):  # tests make their own
            yield from (each, *subclasses(each))


def test_every_instruction_and_rule_has_a_place():
    roots = conditions.Test, amounts.Amount, steps.Step
    needed = {each for root in roots for each in subclasses(root)}
    own = (each for each in vars(tables).values() if is_dataclass(each))
    needed |= {each for each in own if each.__module__ == tables.__name__}
    placed = {record.source for record in EVERY_RECORD} | LOWERED.keys() | ABSTRACT_OR_PYTHON
    assert needed - placed == set(), HOW


def test_every_field_has_a_place():
    lacking = [
        f"{record.source.__name__}.{field.name}"
        for record in EVERY_RECORD
        for field in (fields(record.source) if record.source else ())
        if field.name not in record.fields.values()
    ]
    assert lacking == [], HOW
    assert {kind.__name__: [field.name for field in fields(kind)] for kind in LOWERED} == {
        "Size": ["piles", "least", "most", "hidden"],
        "Counter": ["counter", "least", "most"],
        "Worth": ["piles", "values", "least", "most", "tops"],
    }, "carry the new field over in export/lowering.py"


def words_of(record):
    return {*record.shapes, *(w for s in record.shapes.values() if "|" in s for w in s.split("|"))}


def test_the_page_describes_every_instruction_and_key():
    for (family, op), record in INSTRUCTIONS.items():
        section = PAGE.partition(f"\n## {family.title()}s\n")[2].partition("\n## ")[0]
        row = re.search(rf"^\| `{op}` \|([^|]*)\|", section, re.MULTILINE)
        assert row, f"{op}: {HOW}"
        assert re.findall(r"`(\w+)`", row[1]) == list(record.shapes), f"{op}: {HOW}"
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", PAGE))))
    roles = set(RECORDS["pile_rules"].shapes["role"].split("|"))
    assert {word for r in EVERY_RECORD for word in words_of(r)} - named - roles == set(), HOW


def test_the_deals_on_the_page_are_right():
    rows = re.findall(r"^\| (\w+) \| (\d+) \| `(.*)` \|$", PAGE, re.MULTILINE)
    assert len(rows) == 5
    for name, deal, cards in rows:
        assert rules_of(name).deal(int(deal)).to_dict()["t4"] == cards


def test_the_runtime_reads_every_instruction_key_and_template():
    code = without_comments(runtime())
    assert [op for _, op in INSTRUCTIONS if f'case "{op}":' not in code] == [], HOW
    words = set(re.findall(r"\w+", code)) | {"peeks"}  # which the table's dead ends read
    for_hosts = {key for name in ("face", "section", "rated_deal") for key in RECORDS[name].shapes}
    for_hosts |= {"x", "y", "fan", "layer", "angle"}
    keys = {key for record in EVERY_RECORD for key in record.shapes}
    assert keys - words - for_hosts == set(), HOW
    built = tuple(re.findall(r"`(\w+_)\$\{", code))  # as in `verb_${landing}`
    wording = voice_of(rules_of("golf")).templates("refusal-")
    unused = [key for key in wording if key not in words and not key.startswith(built)]
    assert unused == [], "choose this template in export/runtime/refusals.js too"


def test_the_schema_and_the_types_are_current():
    for path, lines in runpy.run_path(ROOT / "tools" / "write_format.py")["FILES"].items():
        written = (ROOT / path).read_text(encoding="utf-8")
        assert written == "\n".join(lines()) + "\n", "run tools/write_format.py"


def test_files_fit_the_schema_and_a_faulty_one_does_not():
    jsonschema.Draft202012Validator.check_schema(json_schema())
    validator = jsonschema.Draft202012Validator(json_schema())
    validator.validate(json.loads(SAMPLE.read_text(encoding="utf-8")))
    for name in "amounts", "moves":
        file = json.loads(dumps(kabale.load(ROOT / "tests" / "words" / f"{name}.yaml")))
        validator.validate(file)
    file["win"]["test"] = {"op": "count", "tests": [{"op": "card_in"}], "least": 0, "most": 0}
    assert not validator.is_valid(file)


def test_a_file_of_format_1_still_plays(tmp_path):
    script = """
        const game = new Game(new Rules(given), { deal: 7 });
        for (let move; (move = game.position.legalMoves()[0]) && game.moves.length < 20; )
          game.play(move);
        return game.save();
    """
    text = SAMPLE.read_text(encoding="utf-8")
    game = kabale.Game.loads(run_script(install(tmp_path), script, text))
    assert (len(game.moves), game.start) == (20, game.rules.deal(7))


def test_a_file_of_format_2_still_plays(tmp_path):
    script = """
        const game = new Game(new Rules(given), { deal: 7 });
        for (let move; (move = game.position.legalMoves().at(-1)) && game.moves.length < 8; )
          game.play(move);
        return [game.save(), game.position.toJSON()];
    """
    text = SAMPLE.with_name("compiled-2.json").read_text(encoding="utf-8")
    jsonschema.validate(json.loads(text), json_schema())
    save, position = run_script(install(tmp_path), script, text)
    game = kabale.Game.loads(save)
    assert (len(game.moves), game.position.to_dict()) == (8, position)
    assert position["points"] > 0
    assert ":gold" in position["x1"]


def test_a_file_has_the_lowest_format_that_holds_its_game(monkeypatch):
    def written(name):
        return json.loads(dumps(rules_of(name)))

    assert written("klondike")["format"] == 1
    monkeypatch.setitem(
        RECORDS, "pile_rules", RECORDS["pile_rules"]._replace(later={"covered_by": 2})
    )
    golf, pyramid = written("golf"), written("pyramid")
    assert (golf["format"], pyramid["format"]) == (1, 2)
    assert not any("covered_by" in pile for pile in golf["piles"])
    assert pyramid["piles"][0]["covered_by"] == [1, 2]
    monkeypatch.setitem(
        FAMILIES["step"], "transfer", FAMILIES["step"]["transfer"]._replace(since=2)
    )
    assert written("golf")["format"] == 2


def test_a_python_word_is_refused_by_name(tmp_path):
    registry = kabale.Registry([str(each) for each in plugged_files(tmp_path)[1:]])
    with pytest.raises(ExportError, match=r"needs the plugin word '.*:early'"):
        dumps(kabale.loads(PLUGGED, registry=registry))
    opening = OPEN + "after_deal: [{when: {test: early}, shuffle: t1}]\n"
    with pytest.raises(ExportError, match=r"needs the plugin word '.*:early'"):
        dumps(kabale.loads(opening, registry=registry))


def test_a_number_that_javascript_would_round_is_refused():
    rules = rules_of("golf")
    huge = replace(tables_of(rules), score=amounts.Constant(2**53))
    with pytest.raises(ExportError, match="9,007,199,254,740,992 is too large"):
        dumps(replace(rules, _tables=huge))


@pytest.mark.parametrize("winnable", [[1, 2], {"1": 0.5}, {-1: 0}, {1: "easy"}, {1: float("nan")}])
def test_winnable_deals_need_a_number_and_a_difficulty(winnable):
    with pytest.raises(kabale.KabaleError, match=r"deal number|difficulty"):
        dumps(rules_of("golf"), winnable=winnable)
